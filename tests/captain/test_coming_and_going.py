"""Captains make for exits, give up, spare those who have, and command ships that arrive."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.simulation.batches import first_seed
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from tests.captain.mirrors import SCALES, hasty
from tests.captain.positions import started
from tests.captain.test_briefs import first_reason
from tests.captain.test_goals import table

pytestmark = pytest.mark.parametrize("rules", SCALES)


def door(rules, x, y, radius=1):
    scale = 1 if rules == "tne" else 4
    at = game(rules).board.place((x * scale, y * scale))
    return {"name": "Door", "at": at, "radius": radius, "exit": True}


def chase(rules, ours, theirs=None, **keys):
    return table(
        rules,
        ("Ours", "Blue", "Freighter", 20, ours),
        ("Theirs", "Red", "Frigate", 30, theirs or {}),
        **{"captains": {"Blue": "computer"}, "turns": 14, **keys},
    )


def events(scenario, kind, seed=1):
    turns = birdsaway.run(scenario, seed=seed)["turns"]
    return [(t["turn"], e["text"]) for t in turns for e in t["events"] if e["kind"] == kind]


@pytest.mark.parametrize("seed", range(6))
def test_a_fleeing_ship_leaves_by_an_exit_wherever_it_lies(rules, seed):
    chance = random.Random(seed)
    way_out = door(rules, chance.randint(-8, 16), chance.randint(10, 30), chance.choice([0, 1, 3]))
    brief = chance.choice([{"flee": True}, {"break_off": 1}, {"surrender_at": 1}])
    scenario = chase(rules, {"brief": brief, "damage": 1, "thrust": 2}, landmarks=[way_out])
    assert [text for _, text in events(scenario, "left")] == ["Ours leaves the battle by Door."]
    assert events(scenario, "stayed") == []
    assert "toward Door" in events(scenario, "captain")[0][1]


def test_a_runner_leaves_by_the_exit_that_is_its_goal(rules):
    goal = {"side": "Blue", "reach": "Door", "ships": ["Ours"], "protect": ["Ours"]}
    scenario = chase(rules, {"thrust": 2}, landmarks=[door(rules, 0, 10)], victory=[goal])
    assert len(events(scenario, "left")) == 1
    assert birdsaway.simulate(scenario, trials=3, seed=1)["wins"]["Blue"]["count"] == 3


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_a_beaten_ship_surrenders_only_if_it_cannot_flee(rules, kind):
    def beaten(thrust, damage=2, **keys):
        ours = {"brief": {"surrender_at": 2}, "damage": damage, "thrust": thrust}
        return chase(rules, ours, {"thrust": 2}, captains={"Blue": kind}, turns=3, **keys)

    assert events(beaten(1), "surrendered") == [(1, "Ours surrenders.")]
    assert first_reason(beaten(1)) == (
        "Ours cannot flee, and gives up: its damage is 2, and its brief says 2."
    )
    assert events(beaten(1, landmarks=[door(rules, 0, 900)]), "surrendered") != []
    assert events(beaten(1, damage=1), "surrendered") == []
    assert events(beaten(4), "surrendered") == []


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_a_ship_that_has_surrendered_is_left_alone(rules, kind):
    def harmed(surrender):
        orders = [{"turn": 1, "ship": "Ours", "surrender": surrender}]
        scenario = chase(rules, {}, {"arrives": 2}, captains={"Red": kind}, orders=orders)
        return birdsaway.run(scenario, seed=1)["missiles"] != []

    assert harmed(False)
    assert not harmed(True)


def test_a_captain_commands_a_ship_in_the_turn_that_it_arrives(rules):
    scenario = chase(rules, {"arrives": 3, "brief": {"flee": True}, "thrust": 2})
    turns = birdsaway.run(replace(scenario, turns=3), seed=1)["turns"]
    assert [any(turn["ships"][0]["vxy"]) for turn in turns] == [False, False, True]


def test_a_simulation_gives_what_each_run_does(rules):
    scenario = table(
        rules,
        ("Ours", "Blue", "Freighter", 20, {"brief": {"surrender_at": 1}, "thrust": 1}),
        ("Help", "Blue", "Corvette", 12, {"arrives": 4}),
        ("Theirs", "Red", "Frigate", 28, {}),
        landmarks=[door(rules, 0, 4)],
        victory=[{"side": "Red", "disable": ["Ours"]}, {"side": "Blue", "protect": ["Ours"]}],
        captains={"Blue": "computer", "Red": "computer"},
        turns=7,
    )
    first = first_seed(1, "simulate")
    runs = [birdsaway.run(scenario, seed=first + n) for n in range(5)]
    simulation = birdsaway.simulate(scenario, trials=5, seed=1, jobs=1)
    wins = Counter({side: won["count"] for side, won in simulation["wins"].items()})
    assert wins == Counter(run["result"]["winner"] for run in runs)
    for at, estimate in enumerate(simulation["ships"].values()):
        ends = [run["turns"][-1]["ships"][at] for run in runs]
        assert estimate["mean_damage"] == sum(min(s["damage"], s["hull"]) for s in ends) / 5


def test_a_ship_that_has_left_still_counts_toward_a_goal(rules):
    plan = table(
        rules,
        ("Gone", "Blue", "Freighter", 20, {}),
        ("Ours", "Blue", "Frigate", 24, {"brief": {"guard": "Gone"}}),
        ("Theirs", "Red", "Frigate", 60, {"brief": {"attack": "Ours"}}),
        landmarks=[door(rules, 20, 20, 100)],
        victory=[{"side": "Blue", "reach": "Door", "ships": ["Gone"]}],
    )
    fight, captains = started(plan), game(rules).captain.captains(plan)
    fight.play(SeededDice(1), None, {"Blue": [{"turn": 1, "ship": "Gone", "leave": True}]})
    assert "Gone has left" in captains.reasons(fight, "Blue")[0].text()
    assert captains.computer(fight, "Blue").situation.winning
    assert all(order["ship"] == "Ours" for order in hasty(plan, 8).orders(fight, "Blue", "veteran"))
    fight.play(SeededDice(1), None, {"Blue": [{"turn": 2, "ship": "Ours", "surrender": True}]})
    assert "Ours has surrendered" in captains.reasons(fight, "Red")[0].text()


def test_a_ship_with_no_thrust_leaves_by_an_exit_that_it_drifts_into(rules):
    velocity = game(rules).board.offset((0, -3 if rules == "tne" else -12))
    drifting = {"thrust": 0, "velocity": velocity, "brief": {"flee": True}}
    way_out = {
        **door(rules, 0, 0),
        "at": game(rules).board.place((10, 21 if rules == "tne" else 54)),
    }
    scenario = chase(rules, drifting, {"thrust": 0}, landmarks=[way_out])
    assert events(scenario, "left") == [(3, "Ours leaves the battle by Door.")]
