"""Saving and resuming, and the referee's edits."""

import json
from copy import deepcopy

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.scenario.load import check_scenario, load_scenario
from tests.sweep import seeds
from tests.yags.battles import RULES, SEATS, TURRET, Battle, data, faults, fight, launch, written

FAR = {"at": [200, 0], "thrust": 1}
BIRD = {"ship": "Archer", "missile": "Bird", "target": "Mark"}


def melee():
    designs = {
        "Bird": written(warhead="nuclear", booster=True),
        "Jam": written(warhead="ecm", drive="fast"),
        "Lance": written(kind="heavy", warhead="laser", drive="long-range"),
    }
    armed = {"thrust": 2, "evasion": 12, "guns": [TURRET], "dampers": 1, "size": 34, "soak": 90}
    stock = {"magazine": dict.fromkeys(designs, 6), "magazine_tons": 9}
    more = [
        {"name": "Zealot", "side": "Red", "at": [25, 9], **armed, **stock},
        {"name": "Bowman", "side": "Blue", "at": [-9, 30], "velocity": [1, -2], **armed, **stock},
    ]
    orders = [
        launch(count=2, arrive=6),
        launch(2, missile="Jam", target="Zealot", count=4, dodge=True),
        launch(1, "Zealot", missile="Lance", target="Bowman", count=3, standoff=9),
        launch(4, "Zealot", missile="Jam", target="Archer", count=3),
        launch(1, "Bowman", boost=[3, 0], count=2),
        {"turn": 3, "ship": "Zealot", "burn": [1, 1], "fire": "Archer"},
        {"turn": 3, "ship": "Mark", "burn": [0, -2]},
    ]
    return data(orders, designs=designs, archer=armed, mark={**armed, "at": [170, 0]}, more=more)


@pytest.mark.parametrize("seed", seeds(6))
@pytest.mark.parametrize("source", ["duel", "melee"])
def test_resuming_at_every_turn_equals_playing_straight_through(source, seed):
    scenario = check_scenario(melee()) if source == "melee" else load_scenario(source)
    untouched = deepcopy(scenario)
    straight, resumed = Battle(scenario, {}, seed), Battle(scenario, {}, seed)
    straight.dice = resumed.dice = SeededDice(seed)
    unlogged = straight.setup.start()
    for _ in range(10):
        straight.play()
        unlogged.play(SeededDice(seed), None, None)
        state = json.loads(json.dumps(resumed.play().fight.dump()))
        resumed.fight = RULES.prepare(scenario).resume(state)
        assert resumed.fight.dump() == straight.fight.dump() == unlogged.dump()
        assert all(resumed.fight.view(seat) == straight.fight.view(seat) for seat in SEATS)
    assert all(resumed.bytes_for(seat) == straight.bytes_for(seat) for seat in SEATS)
    assert scenario == untouched


def test_shuffling_the_ships_and_orders_changes_nothing():
    shuffled = melee()
    shuffled["ships"].reverse()
    shuffled["orders"].reverse()
    one, other = (Battle(scenario, {}, 3).play(10) for scenario in (melee(), shuffled))
    assert [event["text"] for event in one.log] == [event["text"] for event in other.log]


def test_a_sides_orders_replace_the_scenarios_for_that_side_alone():
    orders = [launch(), {"turn": 1, "ship": "Mark", "burn": [1, 0]}]
    battle = fight(orders, mark={"thrust": 1}).play(Blue=[])
    assert (battle.missiles(), battle.ship()["at"]) == ([], [21, 0])


def test_a_fight_is_settled_once_no_order_or_missile_is_left():
    battle = fight([launch(2)])
    assert [battle.play().fight.settled() for _ in range(3)] == [False, False, True]


def test_an_edit_to_a_ship_lasts_and_its_missiles_follow_it():
    values = {"at": [0, 60], "velocity": [1, 0], "damage": 21, "thrust": 4, "armour": 0}
    battle = fight(mark=FAR).play().edit(ship="Mark", set=values)
    assert battle.texts("edited", "Blue") == [
        "The referee changes Mark: at = [0, 60]; velocity = [1, 0]; armour = 0; thrust = 4; "
        "damage = 21."
    ]
    battle.fight = battle.setup.resume(battle.fight.dump())
    assert (battle.play().ship()["at"], battle.ship()["now"]["thrust"]) == ([1, 60], 2)
    assert battle.finish().ship()["disabled"]


def test_the_referee_can_restock_and_restart():
    battle = fight(warhead="ecm", mark={"thrust": 1}).finish()
    assert battle.ship()["now"]["shut_down"] == {"drive": 5}
    assert battle.edit(ship="Mark", set={"restart": True}).ship()["now"]["thrust"] == 1
    assert battle.texts("edited", "Blue") == ["The referee changes Mark: shut down = none."]
    battle.edit(ship="Archer", set={"magazine": {"bird": 2}})
    assert battle.ship("Archer")["sheet"]["magazine"] == {"Bird": 2}


def test_an_edit_to_a_missile_tells_the_enemy_only_where_it_is():
    battle = fight(mark=FAR).play()
    battle.edit(
        missile="Bird 1", set={"at": [195, 0], "velocity": [0, 0], "fuel": 5, "dodge": True}
    )
    assert battle.texts("edited", "Red") == [
        "The referee changes Contact 1: at = [195, 0]; velocity = [0, 0]."
    ]
    assert (battle.play().facts("attack", "agility"), battle.facts("attack", "dodging")) == (
        [5],
        [-10],
    )


def test_an_edit_that_changes_nothing_is_told_to_nobody():
    battle = fight(mark=FAR).play().edit(ship="Mark", set={"damage": 0})
    assert [battle.texts("edited", seat) for seat in SEATS] == [[] for _ in SEATS]


def test_adding_and_removing():
    ship = {"name": "Late", "side": "Red", "size": 20, "soak": 30, "at": [5, 0]}
    battle = fight(mark=FAR).play().edit(add_ship=ship)
    battle.edit(add_missile={**BIRD, "target": "Late"}).edit(add_missile=BIRD)
    battle.edit(remove_missile="Bird 3").edit(remove_ship="Mark").play()
    assert battle.fight.fates() == ["spent", "hit", "removed"]
    assert [ship.name for ship in battle.fight.vessels()] == ["Archer", "Late"]


def test_orders_for_and_against_a_removed_ship_lapse():
    orders = [launch(), {"turn": 1, "ship": "Archer", "fire": "Mark"}]
    orders.append({"turn": 1, "ship": "Mark", "burn": [1, 0]})
    battle = fight(orders, archer={"guns": [TURRET]}, mark=FAR).edit(remove_ship="Mark").play()
    assert [event["text"] for event in battle.seen["Blue"][-1]["events"]] == [
        "Archer launches none of the 1 Bird ordered: its target is gone.",
        "Archer fires no gun at Mark: its target is gone.",
    ]
    assert battle.texts("unheeded", "Red") == ["Mark is gone, and cannot follow its orders."]


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        ({"ship": "Mark", "set": {"damage": 32}}, "Y19"),
        ({"ship": "Mark", "set": {"magazine": {"Bird": 1}}}, "Y6"),
        ({"missile": "Bird 1", "set": {"fuel": 46}}, "Y4"),
        ({"missile": "Bird 1", "set": {"standoff": 4}}, "Y13"),
        ({"missile": "Bird 1", "set": {"target": "Archer"}}, "Y20"),
        ({"add_missile": {**BIRD, "boost": [1, 0]}}, "Y5"),
    ],
)
def test_an_illegal_edit_is_refused(edit, rule):
    battle = fight(mark=FAR).play()
    assert [fault.rule for fault in faults(lambda: battle.edit(**edit))] == [rule]
