"""Whatever is done to a sound scenario, it gives a battle or a clear refusal."""

import copy
import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import birdsaway
from birdsaway.games import GAMES
from birdsaway.render.map import report_svg
from birdsaway.scenario.load import built_in, check_scenario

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


def battle_or_refusal(data):
    try:
        scenario = check_scenario(data)
    except birdsaway.BadInput as refused:
        assert refused.faults
        assert all(fault.message.endswith((".", "?")) for fault in refused.faults)
    else:
        report = birdsaway.run(scenario, seed=1)
        assert len(json.loads(json.dumps(report, allow_nan=False))["turns"]) == scenario.turns
        assert report_svg(report).startswith("<")


def sound(name):
    return tomllib.loads(built_in()[name].read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["convoy", "duel"])
@settings(max_examples=250)
@given(choices=st.data())
def test_a_mutated_scenario(name, choices):
    data = sound(name)
    for _ in range(choices.draw(st.integers(1, 2))):
        mutate(data, choices.draw)
    battle_or_refusal(data)


@pytest.mark.parametrize("name", ["convoy", "duel"])
@settings(max_examples=200)
@given(choices=st.data())
def test_mutated_house_rules(name, choices):
    data = sound(name)
    data["house_rules"] = copy.deepcopy(GAMES[data["rules"]].tables)
    mutate(data["house_rules"], choices.draw)
    battle_or_refusal(data)
