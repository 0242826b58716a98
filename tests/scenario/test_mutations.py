"""Whatever is done to sound input, it gives a battle or a clear refusal."""

import copy
import json
import shutil
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import birdsaway
from birdsaway.games import GAMES
from birdsaway.render.map import report_svg
from birdsaway.scenario.load import built_in, check_scenario
from birdsaway.scenario.write import to_toml
from tests.sweep import cases

NUMBERS = [0, 1, -1, 2, 7, 20, 99, 1000, 10**6, 10**30, 0.5, 1e-300, float("nan"), float("inf")]
OTHERS = [True, "", " ", "Warden", "Picket", "0000", "9999", "light", [], [1], [[]], {}, {"x": 1}]


def places(data, path=()):
    inside = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in inside:
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


def mutate(data, draw):
    *parents, last = draw(st.sampled_from(list(places(data))))
    for key in parents:
        data = data[key]
    how = draw(st.sampled_from(["number", "number", "other", "drop", "wrap"]))
    if how == "drop":
        del data[last]
    elif how == "wrap":
        data[last] = [data[last], copy.deepcopy(data[last])]
    else:
        data[last] = copy.deepcopy(draw(st.sampled_from(NUMBERS if how == "number" else OTHERS)))


def assert_clear(refused):
    assert refused.faults
    assert all(fault.message.endswith((".", "?")) for fault in refused.faults)


def battle_or_refusal(data):
    try:
        scenario = check_scenario(data)
    except birdsaway.BadInput as refused:
        assert_clear(refused)
    else:
        report = birdsaway.run(scenario, seed=1)
        assert len(json.loads(json.dumps(report, allow_nan=False))["turns"]) == scenario.turns
        assert report_svg(report).startswith("<")


def sound(name):
    return tomllib.loads(built_in()[name].read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["convoy", "duel"])
@settings(max_examples=cases(250))
@given(choices=st.data())
def test_a_mutated_scenario(name, choices):
    data = sound(name)
    for _ in range(choices.draw(st.integers(1, 2))):
        mutate(data, choices.draw)
    battle_or_refusal(data)


@pytest.mark.parametrize("name", ["convoy", "duel"])
@settings(max_examples=cases(200))
@given(choices=st.data())
def test_mutated_house_rules(name, choices):
    data = sound(name)
    data["house_rules"] = copy.deepcopy(GAMES[data["rules"]].tables)
    mutate(data["house_rules"], choices.draw)
    battle_or_refusal(data)


# For the turn after the first. Between them they use nearly every key.
IN_PLAY = {
    "convoy": """
        [[orders]]
        turn = 2
        ship = "Night Tariff"
        burn = { 4 = 1 }
        evade = 1
        transponder = "Owl"
        program = { missile = "Stalker", difficulty = "average", keep = 2 }
        launch = [
            { missile = "Stalker", seek = ["Far trader"], silent_until = "1010", budget = 2 },
            { missile = "Stalker", count = 1, any = true, min_tons = 9, toward = [9, 9], face = 4 },
        ]
        [[edits]]
        ship = "Warden"
        [edits.set]
        at = [15, 9]
        velocity = { 8 = 1 }
        damage = 1
        structure = 90
        fuel = 3
        thrust = 2
        launchers = 2
        blocked = 1
        magazine = { Stalker = 2 }
        sensor = { range = 2, asset = 9 }
        lasers = [{ damage = "1/9-27", range = 2, asset = 10, count = 2 }]
        [[edits]]
        missile = "Lurker 1 (Raiders)"
        set = { at = "1009", velocity = { 4 = 2 }, fuel = 2, target = "Warden", true_asset = 3 }
        [[edits]]
        add_ship = { name = "Picket", side = "Convoy", at = "1210", structure = 9, tons = 50 }
        [[edits]]
        add_missile = { ship = "Night Tariff", missile = "Lurker", target = "Picket", nose = 4 }
        [[edits]]
        remove_ship = "Amber Dawn"
        """,
    "duel": """
        [[orders]]
        turn = 2
        ship = "Resolute"
        burn = [1, 0.5]
        hold_fire = true
        steer = [{ missile = "Sprinter 1", burn = [1, 1] }]
        launch = [
            { missile = "Sunrise", count = 1, target = "Iron Margin", dodge = true, arrive = 5 },
            { missile = "Lancet", target = "Iron Margin", standoff = 4, burn = [1, 0] },
        ]
        [[edits]]
        ship = "Iron Margin"
        [edits.set]
        at = [20, 5]
        velocity = [-1, 0]
        damage = 1
        thrust = 1
        gunnery = 9
        evasion = 20
        soak = 30
        armour = 10
        restart = true
        [[edits]]
        missile = "Sprinter 1"
        set = { at = [9, 2], velocity = [5, 1], fuel = 7.5, dodge = true, arrive = 3 }
        [[edits]]
        add_ship = { name = "Picket", side = "Red", at = [9, 9], size = 20, soak = 30, dampers = 1 }
        [[edits]]
        add_missile = { ship = "Resolute", missile = "Lancet", target = "Picket", standoff = 2 }
        [[edits]]
        remove_ship = "Iron Margin"
        """,
}


@pytest.fixture(scope="module", params=IN_PLAY)
def under_way(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("battles") / request.param
    birdsaway.new_battle(request.param, path, seed=1).run_turn()
    return path


def copy_of(path):
    return birdsaway.open_battle(shutil.copy(path, path.with_name("copy")))


def hand_in(battle, kind, data):
    text = to_toml(data)
    return battle.edit(text) if kind == "edits" else battle.give_orders(battle.sides[0], text)


@pytest.mark.parametrize("kind", ["orders", "edits"])
def test_what_is_mutated_starts_sound(under_way, kind):
    battle = copy_of(under_way)
    before = battle.status()
    hand_in(battle, kind, {kind: tomllib.loads(IN_PLAY[under_way.name])[kind]})
    assert battle.status() != before


@pytest.mark.parametrize("kind", ["orders", "edits"])
@settings(max_examples=cases(120))
@given(choices=st.data())
def test_mutated_orders_and_edits(under_way, kind, choices):
    data = {kind: tomllib.loads(IN_PLAY[under_way.name])[kind]}
    mutate(data, choices.draw)
    battle = copy_of(under_way)
    try:
        hand_in(battle, kind, data)
    except birdsaway.BadInput as refused:
        assert_clear(refused)
        assert battle.path.read_bytes() == under_way.read_bytes()
        return
    for side in battle.sides:
        assert tomllib.loads(battle.template(side)).keys() <= {"orders"}
    for _ in range(3):
        battle.run_turn()
    assert len(json.loads(battle.export())["turns"]) == 4
    assert report_svg(battle.report(battle.sides[0])).startswith("<")
