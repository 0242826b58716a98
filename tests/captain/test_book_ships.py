"""Captains allow for directors, sand, pilots and broken weapons."""

from itertools import product
from math import prod

import pytest

import birdsaway
from birdsaway.captain.lethality import through_sand
from birdsaway.core.events import Log
from birdsaway.games import game
from tests.captain.mirrors import SCALES
from tests.captain.positions import started
from tests.captain.test_goals import table
from tests.tne.table import LASER, TNE, scenario, trader
from tests.tne.test_guidance import DIRECTOR, GUIDED, in_flight, raider


def commander(plan, fight=None, side="Blue"):
    captains = game(plan.rules).captain.captains(plan)
    computer = captains.computer(fight or started(plan), side)
    computer.decide({})
    return computer.commanders[0]


def test_a_ship_that_keeps_away_still_stays_in_range_of_its_missiles():
    ours = raider(directors=DIRECTOR | {"range": 12}, magazine={"Lance": 2})
    prey = trader(at="1021", thrust=0, structure=5000, lasers=[LASER | {"range": 0.2}])
    goal = [{"side": "Blue", "disable": ["Hunter"]}]
    plan = scenario([ours, prey], designs=GUIDED, captains={"Red": "computer"}, victory=goal)
    events = [e for turn in birdsaway.run(plan, seed=1)["turns"] for e in turn["events"]]
    assert [e["kind"] for e in events if e["kind"] in ("attack", "control_lost")] == ["attack"] * 2


@pytest.mark.parametrize("end", ["surrenders", "is captured"])
def test_a_controlled_missile_is_called_off_a_ship_that_is_no_longer_an_enemy(end):
    flying = in_flight(magazine={"Lance": 2}).edit(remove_ship="Other")
    if end == "surrenders":
        flying.play(Blue=[{"ship": "Prey", "surrender": True}])
    else:
        flying.edit(ship="Prey", set={"side": "Red"})
    orders = TNE.captain.captains(flying.scenario).orders(flying.fight, "Red", "computer")
    assert flying.play(Red=orders).play(3).told("attack") == []
    assert [each["cause"] for each in flying.told("control_lost")] == ["dropped"] * 2


@pytest.mark.parametrize(("shots", "sanded"), [(1, [4.0]), (3, [3.0, 7.0]), (1, [5.0, 6.0])])
def test_the_harm_through_sand_is_the_mean_of_every_way_to_hit(shots, sanded):
    mean = sum(
        prod(0.3 if hit else 0.7 for hit in hits) * sum([*sanded, *[10] * shots][: sum(hits)])
        for hits in product((0, 1), repeat=shots)
    )
    assert through_sand(shots, 0.3, 10.0, sanded) == pytest.approx(mean)


@pytest.mark.parametrize(
    ("rules", "gun", "defence"),
    [
        ("tne", {"lasers": [LASER]}, {"sandcasters": {"canisters": 3, "armour": 900, "asset": 14}}),
        ("tne", {"lasers": [LASER]}, {"pilot": 16}),
        (
            "yags",
            {"guns": [{"weapon": "beam laser", "mount": "heavy turret", "tl": 12}]},
            {"sandcasters": [{"canisters": 3, "armour": 200}]},
        ),
    ],
)
def test_guns_are_expected_to_do_less_to_such_a_ship_but_are_still_fired(rules, gun, defence):
    def harm(keys):
        ours = ("Ours", "Blue", "Frigate", 20, gun)
        plan = table(rules, ours, ("Theirs", "Red", "Freighter", 21, {"thrust": 2, **keys}))
        return commander(plan).targets[0].harm

    assert 0 < harm(defence) < harm({})


@pytest.mark.parametrize("rules", SCALES)
def test_nobody_runs_from_a_ship_whose_weapons_are_all_broken(rules):
    plan = table(
        rules,
        ("Ours", "Blue", "Freighter", 20, {"lasers" if rules == "tne" else "guns": []}),
        ("Theirs", "Red", "Frigate", 30, {}),
        system_damage=True,
    )
    fight, forms = started(plan), game(rules).forms
    assert commander(plan, fight).menaced
    view = fight.view("referee")
    fields = {
        field.key: field for field in forms.ship_edit_fields(plan.tables, view, view["ships"][1])
    }
    systems = [value for value, _ in fields["break"].options if value != "drive"]
    fight.edit({"ship": "Theirs", "set": {"break": systems}}, Log())
    ours = commander(plan, fight)
    assert not ours.menaced and ours.situation.armed == []
