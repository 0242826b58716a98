"""T28 and T29: fire control and pilots."""

import pytest

from birdsaway.api.odds import attack_odds
from birdsaway.core.faults import BadInput
from tests.odds.every_roll import every_roll
from tests.odds.scenarios import tne
from tests.tne.table import EYES, LASER, TNE, Table, gunship, launch, order, scenario, trader

SEEN = {"sighting": {1: 1}, "contact": None}


@pytest.mark.parametrize(
    ("control", "evade", "size", "difficulty"),
    [
        (0, 4, 0, "impossible"),
        (1, 4, 0, "formidable"),
        (2, 2, 1, "difficult"),
        (5, 2, 0, "difficult"),
        (5, 0, 0, "difficult"),
        (5, 2, -1, "average"),
    ],
)
def test_t28_fire_control_cancels_added_levels_but_not_range(control, evade, size, difficulty):
    ships = [gunship(lasers={**LASER, "fire_control": control}), trader(size_levels=size)]
    table = Table(ships, [order(fire="Prey"), order(1, "Prey", evade=evade)]).play()
    assert table.difficulties("fire") == [difficulty]
    assert table.told("fire")[0]["task"]["base"] == "difficult"


def test_t28_it_cancels_the_level_for_a_missile():
    prey = trader(sensor=EYES, lasers={**LASER, "fire_control": 3})
    text = Table([gunship(), prey], [launch(target="Prey")]).play().text("Blue")
    assert "Average (Average at range 0, 1 harder for a missile, 1 easier for fire control)" in text


@pytest.mark.parametrize(
    ("typed", "damage"),
    [
        ({"damage": "4:1/9-27"}, "1/9-27"),
        ({"Damage": " 4 : 1/9 – 27", "Range": "4"}, "1/9-27"),
        ({"damage": "4:1/9-27 8:1/5-14, 16:1/2-7"}, ["1/9-27", "1/5-14", "1/2-7"]),
        ({"damage": ["4:1/9-27", "8:1/5-14"], "range": 4.0}, ["1/9-27", "1/5-14"]),
    ],
)
def test_t28_a_rating_may_be_typed_with_its_range(typed, damage):
    (laser,) = scenario([gunship(lasers={**typed, "asset": 9})]).ships[0]["lasers"]
    assert laser == {"damage": damage, "range": 4, "asset": 9, "count": 1}


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ({"damage": "4:1/9-27", "range": 2}, "range"),
        ({"damage": "4:1/9-27 9:1/5-14"}, "damage"),
        ({"damage": "4:1/9-27 1/5-14"}, "damage"),
        ({"damage": "x:1/9-27"}, "damage"),
        ({"damage": "1/9-27", "range": 2, "fire_control": -1}, "fire_control"),
    ],
)
def test_t28_bad_figures_name_their_key(typed, key):
    with pytest.raises(BadInput) as refused:
        scenario([gunship(lasers={**typed, "asset": 9})])
    assert [fault.path[-1] for fault in refused.value.faults] == [key]


@pytest.mark.parametrize(
    ("roll", "difficulty"),
    [(8, "formidable"), (9, "difficult"), (18, "difficult"), (19, "average")],
)
def test_t29_the_pilots_roll_decides_the_levels(roll, difficulty):
    orders = [launch(target="Prey", count=2), order(1, "Prey", evade=2)]
    table = Table([gunship(), trader(pilot=9)], orders, pilot=roll).play()
    assert table.difficulties("attack") == [difficulty] * 2
    assert table.ship()["sheet"]["fuel"] == 38
    assert (len(table.told("piloting", "Blue")), table.told("piloting", "Red")) == (1, [])


def test_t29_a_pilot_who_does_not_evade_does_not_roll():
    table = Table([gunship(), trader(pilot=9)], [order(1, "Prey", evade=1)]).play(2)
    assert table.dice.asked == []


def test_the_odds_follow_one_pilots_roll_for_the_whole_salvo():
    target = {"pilot": 7, "lasers": {**LASER, "asset": 6, "fire_control": 1}}
    plan = tne(2, target=target, evade=2, house_rules={"attack": {"hits_die": 2}})
    weights = {"pilot": {4: 4, 5: 10, 15: 6}, "laser": {12: 12, 13: 8}}
    weights["attack"] = {5: 5, 10: 5, 19: 9, 20: 1}
    brute = every_roll(plan, weighted=SEEN | weights | {"attacker": None})
    assert attack_odds(plan, "Dart", "Hulk", 2, evade=2)["damage"] == pytest.approx(brute, rel=1e-9)


def test_the_printed_card_says_what_a_pilot_and_a_gunner_roll():
    table = Table([gunship(pilot=9, lasers={**LASER, "asset": 6, "fire_control": 1})])
    card = TNE.cards.ship_card(TNE.tables, table.fight.view("Red"), "Hunter")
    assert ("Pilot", "asset 9; roll at most 18, or 8 for extra evasion") in card.lines
    assert card.tables[0].rows[0][:2] == ("Hit a missile", "12")
