"""The shared screen, and a side's own view, are the same with and without an unseen enemy."""

import json
from random import Random

import pytest

from birdsaway.analysis.report import turn_view, worded
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario
from tests.play.battles import DUEL, lurker, typed
from tests.sweep import seeds
from tests.tne.table import gunship, launch, scenario, trader


def shown(loaded, seat, seed, turns=5, edits=()):
    fight, dice, views = game(loaded.rules).prepare(loaded).start(), SeededDice(seed), []
    for edit in edits:
        fight.edit(edit, Log())
    for _ in range(turns):
        log = Log()
        fight.play(dice, log, None)
        views.append(turn_view(fight, worded(log), seat))
    return json.loads(json.dumps(views))


def watcher(random):
    """A hidden ship that the hunter cannot find, and that may or may not sight its missiles."""
    sensor = {"range": random.choice([0.5, 8, 30]), "asset": random.randint(4, 16)}
    at = [random.randint(-30, -15), random.randint(-20, 20)]
    return trader("Watcher", at, hidden=True, sensor=sensor, signature_levels=5)


def search(random):
    toward = [random.randint(25, 40), random.randint(5, 30)]
    return launch(random.randint(1, 2), count=3, seek=["Corsair"], toward=toward)


@pytest.mark.parametrize("seed", seeds(12))
def test_the_only_enemy_changes_nothing_while_it_is_unseen(seed):
    random = Random(seed)
    hunter = gunship(sensor={"range": 0.5, "asset": 1}, hidden=seed % 4 == 3)
    orders, enemy = [search(random)], watcher(random)
    alone, watched = scenario([hunter], orders), scenario([hunter, enemy], orders)
    expected = shown(alone, "spectator", seed)
    assert len(expected[2]["missiles"]) == (0 if hunter["hidden"] else 3)
    assert shown(watched, "spectator", seed) == expected
    assert shown(watched, "spectator", seed, edits=[{"remove_ship": "Watcher"}]) == expected


def test_a_reveal_to_an_unseen_side_puts_nothing_on_the_shared_screen():
    data = typed(DUEL) | {"orders": [], "victory": []}
    data["ships"] = [lurker(DUEL, "Red"), lurker(DUEL, "Blue", "Other") | {"at": [0, 0]}]
    hidden = [gunship(hidden=True), trader("Other", "9999", hidden=True)]
    for loaded in (check_scenario(data), scenario(hidden)):
        reveal = {"ship": "Other", "set": {"reveal_to": ["Red"]}}
        assert shown(loaded, "Red", 1, 1, [reveal])[0]["ships"][-1]["name"] == "Other"
        assert shown(loaded, "spectator", 1, 1, [reveal])[0]["ships"] == []


def test_a_missiles_exposure_says_nothing_of_a_hidden_ship_elsewhere():
    sensor = {"range": 4, "asset": 8}
    ships = [
        gunship(),
        trader("Wreck", "1020", structure=10, damage=10),
        trader("Friend", "1022", side="Green", sensor=sensor),
    ]
    lurking = trader("Lurker", [900, 900], side="Green", hidden=True)
    orders, allies = [launch(target="Friend")], [["Blue", "Green"]]
    without, beside = (
        shown(scenario(fleet, orders, allies=allies), "Red", 1, 1)
        for fleet in (ships, [*ships, lurking])
    )
    assert len(without[0]["missiles"]) == 1
    assert beside == without
