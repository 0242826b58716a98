"""The part of a great battle that the planner flies."""

from dataclasses import replace

import pytest

from birdsaway.analysis.planner.vicinity import vicinity
from birdsaway.analysis.trials import TrialRunner
from tests.odds.scenarios import PULSE, tne, yags

LASER = {"damage": "1/9-27", "range": 1, "asset": 10}


def lines(pair, place):
    """Twenty of that pair side by side, each firing at the ship opposite."""
    ships, orders = [], []
    launching = next(order for order in pair.orders if "launch" in order)
    for n in range(20):
        for column, ship in enumerate(pair.ships):
            ships.append(ship | {"name": f"{ship['name']} {n}", "at": place(column, n)})
        launch = [line | {"target": f"Hulk {n}"} for line in launching["launch"]]
        orders.append(launching | {"ship": f"Tender {n}", "launch": launch})
    return replace(pair, turns=4, ships=ships, orders=orders)


def tne_lines():
    return lines(tne(2, target={"lasers": [LASER]}), lambda c, n: [10 + 8 * c, 10 + 8 * n])


def yags_lines():
    pair = yags("nuclear", 2, target={"guns": [PULSE]})
    return lines(pair, lambda c, n: [50.0 * c, 8.0 * n])


def part_of(scenario):
    return vicinity(scenario, *scenario.ships[20:22], [scenario.orders[10:11]] * 3)


@pytest.mark.parametrize("made", [tne_lines, yags_lines])
def test_the_target_fares_the_same_on_dice_that_did_not_choose_the_part(made):
    whole = made()
    part = part_of(whole)
    assert len(part.ships) < len(whole.ships) / 2
    few, every = (
        [
            next(ship for ship in runner.fight(seed).standing() if ship[0] == "Hulk 10")
            for seed in range(100, 125)
        ]
        for runner in (TrialRunner(part), TrialRunner(whole))
    )
    assert few == every
    assert len(set(few)) > 1


def test_a_distant_ship_whose_guns_reach_the_salvo_is_kept():
    whole = tne_lines()
    far = {"sensor": {"range": 50, "asset": 20}, "lasers": [LASER | {"range": 50, "count": 99}]}
    whole = replace(whole, ships=[*whole.ships[:-1], whole.ships[-1] | far])
    assert "Hulk 19" in part_of(whole).side_of
