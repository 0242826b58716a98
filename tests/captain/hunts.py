"""Random hunts: one ship has a goal to disable, and the plainest tactics to be measured against."""

import math
import random
from dataclasses import replace

from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.dice import SeededDice
from birdsaway.core.hexes import nearest_hex, write_offset
from birdsaway.games import game
from birdsaway.games.tne.engine.movement import limited
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SAMPLES


def _tne_ships(chance):
    pick = chance.choice
    laser = lambda: {  # noqa: E731
        "damage": pick(["1/6-20", "1/9-27", "1/20-62"]),
        "range": pick([1, 2, 4]),
        "asset": pick([9, 12]),
        "count": pick([1, 2, 3]),
    }
    hunter = {"thrust": pick([0, 1, 2, 2, 3, 4, 5]), "structure": 400, "launchers": pick([0, 1, 3])}
    hunter |= {"lasers": [laser() for _ in range(pick([0, 1, 1, 2]))]}
    hunter |= pick([{}, {}, {"fuel": pick([4, 9, 20])}])
    goal = {"structure": pick([60, 150, 400]), "armour": pick([0, 40, 250, 620])}
    goal |= {"launchers": pick([0, 1]), "thrust": pick([0, 2]), "size_levels": pick([0, 0, 2])}
    goal |= {"lasers": pick([[], [], [laser()]]), "sensor": {"range": 2, "asset": 10}}
    return hunter, goal, {"structure": pick([100, 9000]), "armour": pick([0, 9000]), "launchers": 1}


def _yags_ships(chance):
    pick = chance.choice
    gun = lambda: {  # noqa: E731
        "weapon": pick(["pulse laser", "beam laser"]),
        "mount": pick(["light turret", "heavy turret"]),
        "tl": pick([10, 11, 12]),
        "count": pick([1, 3]),
    }
    hunter = {"size": 24, "soak": 36, "thrust": pick([0, 0.5, 1, 2, 3.5]), "magazine_tons": 20}
    hunter |= {"launchers": pick([[], ["light turret"], ["barbette"]])}
    hunter |= {"guns": [gun() for _ in range(pick([0, 1, 1, 2]))]}
    goal = {"size": pick([14, 20, 26]), "soak": pick([15, 30]), "armour": pick([0, 20, 60])}
    goal |= {"launchers": pick([[], ["light turret"]]), "thrust": pick([0, 2])}
    goal |= {"guns": pick([[], [], [gun()]]), "dampers": pick([0, 0, 1])}
    other = {"size": pick([20, 40]), "soak": pick([20, 500]), "launchers": ["light turret"]}
    return hunter, goal, other


def hunt(rules, seed):
    """The Hunter must disable the Goal, which only coasts and defends itself."""
    chance, board = random.Random(seed), game(rules).board
    hunter, goal, other = (_tne_ships if rules == "tne" else _yags_ships)(chance)
    scale, missiles = 1 if rules == "tne" else 4, SAMPLES[rules]["missiles"]
    if hunter["launchers"]:
        light = hunter["launchers"] == ["light turret"]
        names = chance.sample(["Dart", "Ember", "Static"] if light else list(missiles), 2)
        hunter["magazine"] = {name: chance.choice([0, 0, 1, 3, 6]) for name in names}

    def somewhere(far, fast):
        x, y, vx, vy = (chance.uniform(-most, most) * scale for most in (far, far, fast, fast))
        return {"at": board.place((x + 50, y + 50)), "velocity": board.offset((vx, vy))}

    far = chance.choice([8, 20, 40])
    ships = [
        {"name": "Hunter", "side": "Ours", **hunter, **somewhere(0, 1)},
        {"name": "Goal", "side": "Theirs", **goal, **somewhere(far, chance.choice([0, 2]))},
        {"name": "Other", "side": "Theirs", **other, **somewhere(4, 0)},
    ]
    victory = [
        {"side": "Ours", "disable": ["Goal"], **chance.choice([{}, {"protect": ["Hunter"]}])}
    ]
    return check_scenario({
        "rules": rules,
        "turns": chance.choice([6, 12, 24]),
        "missiles": missiles,
        "ships": ships[: chance.choice([2, 3])],
        "victory": victory,
    })  # fmt: skip


def plain_order(scenario, view):
    """Close on the goal and fire everything. The engine cuts each part down to what can be done."""
    ships = {ship["name"]: ship for ship in view["ships"]}
    hunter, goal, sheet = ships["Hunter"], ships["Goal"], ships["Hunter"]["sheet"]
    gap = complex(*goal["xy"]) - complex(*hunter["xy"])
    speed = min(abs(gap), math.sqrt(sheet["thrust"] * abs(gap)))
    burn = gap / (abs(gap) or 1) * speed + complex(*goal["vxy"]) - complex(*hunter["vxy"])
    order = {"turn": view["turn"] + 1, "ship": "Hunter", "fire": [{"target": "Goal"}]}
    order["burn"] = [burn.real, burn.imag]
    if scenario.rules == "tne":
        order["burn"] = write_offset(limited(nearest_hex(*order["burn"]), sheet["thrust"]))
    held = sheet["magazine"].items()
    order["launch"] = [{"missile": name, "count": n, "target": "Goal"} for name, n in held if n]
    return order


def won(fight):
    return next(ship.disabled for ship in fight.standing() if ship.name == "Goal")


def plain_wins(scenario, trials):
    """Whether the plainest tactics win every one of so many trials."""
    setup = game(scenario.rules).prepare(scenario)
    for seed in range(trials):
        fight, dice = setup.start(), SeededDice(seed)
        while fight.turn < scenario.turns and not won(fight):
            fight.play(dice, None, {"Ours": [plain_order(scenario, fight.view("Ours"))]})
        if not won(fight):
            return False
    return True


def computer_wins(scenario, trials):
    """The share of so many trials."""
    runner = TrialRunner(replace(scenario, captains={"Ours": "computer"}))
    return sum(won(runner.fight(seed)) for seed in range(trials)) / trials
