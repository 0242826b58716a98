"""On any one seed, a simulation fights the battle that `run` tells."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.simulation.batches import first_seed
from birdsaway.core.victory import winners
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SCALES, mirrored
from tests.sweep import seeds


def random_goals(chance, ships):
    names, goals = [ship["name"] for ship in ships], []
    for side in chance.sample(["West", "East"], chance.randint(0, 2)):
        own = [name for name in names if name.startswith(side)]
        foes = [name for name in names if name not in own]
        parts = [
            {"disable": foes, "at_least": chance.randint(1, len(foes))},
            {"protect": own[:1]},
            {"reach": "Buoy", "ships": own[-1:]},
        ]
        picked = chance.sample(parts, chance.randint(1, 2))
        goals.append({"side": side, **picked[0], **picked[-1]})
    return goals


def random_scenario(rules, seed):
    """Each side has a captain, or launches and burns to a script."""
    chance, data = random.Random(seed), mirrored(rules, seed, fleet=1 + seed % 2)
    ships = data["ships"]
    kinds = {side: chance.choice([None, "computer", "reckless"]) for side in ("West", "East")}
    orders = [
        {
            "turn": chance.randint(1, 3),
            "ship": ship["name"],
            "launch": [{"missile": next(iter(ship["magazine"])), "target": foe["name"]}],
            "burn": {"4": 1} if rules == "tne" else [0.5, 0],
        }
        if ship.get("thrust")
        else {"turn": 1, "ship": ship["name"]}
        for ship, foe in (ships[:2], ships[1::-1])
    ]
    buoy = {"name": "Buoy", "at": chance.choice(ships)["at"], "radius": chance.randint(0, 6)}
    data |= {"turns": 7, "orders": orders, "landmarks": [buoy], "system_damage": seed % 4 > 1}
    data["captains"] = {side: kind for side, kind in kinds.items() if kind and seed % 3}
    return check_scenario(data | {"victory": random_goals(chance, ships)})


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("seed", seeds(12))
def test_a_simulation_adds_up_the_battles_that_run_fights(rules, seed):
    assert_simulate_is_run(random_scenario(rules, seed), seed)


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("seed", seeds(4))
def test_it_does_so_with_a_veteran_too(rules, seed, monkeypatch):
    monkeypatch.setattr("birdsaway.captain.veteran._MOST_TRIALS", 4)
    monkeypatch.setattr("birdsaway.captain.veteran._FEWEST_TRIALS", 4)
    monkeypatch.setattr("birdsaway.captain.veteran._HYPOTHESES", 2)
    scenario = random_scenario(rules, seed)
    captains = {**scenario.captains, "West": "veteran"}
    assert_simulate_is_run(replace(scenario, captains=captains, turns=4), seed)


def assert_simulate_is_run(scenario, seed):
    first = first_seed(seed, "simulate")
    simulation = birdsaway.simulate(scenario, trials=3, seed=seed, jobs=1)
    reports = [birdsaway.run(scenario, seed=first + n) for n in range(3)]
    wins = Counter(side for report in reports for side in winners(report["result"]))
    assert wins == Counter({side: won["count"] for side, won in simulation["wins"].items()})
    for name, estimate in simulation["ships"].items():
        ends = [s for report in reports for s in report["turns"][-1]["ships"] if s["name"] == name]
        assert estimate["disabled_count"] == sum(ship["disabled"] for ship in ends)
        assert estimate["mean_damage"] == sum(min(s["damage"], s["hull"]) for s in ends) / 3
    fates = Counter(m["fate"] or "in flight" for report in reports for m in report["missiles"])
    assert fates == {fate: met["count"] for fate, met in simulation["fates"].items()}
