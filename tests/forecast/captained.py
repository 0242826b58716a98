"""Positions from random battles between captains, each with its true state."""

import random
from dataclasses import dataclass

from birdsaway.analysis.simulation.trials import count_trials
from birdsaway.core.dice import SeededDice
from birdsaway.core.faults import BadInput
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_orders
from birdsaway.ruleset.lookahead.rollout import Rollout, last_shot
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import mirrored

CAPTAINS = {"West": "computer", "East": "computer"}


@dataclass
class Captained:
    """`orders` are those that the side's captain is about to give."""

    scenario: object
    state: dict
    known: Knowledge
    orders: list

    @property
    def rules(self):
        return game(self.scenario.rules)

    def true_rollout(self):
        """The likely figure's policy, from the true state."""
        setup = self.rules.prepare(self.scenario)
        like, captains = setup.resume(self.state), self.rules.captain.captains(self.scenario)
        policy = captains.without_launches().policy({self.known.side: self.orders})
        turns, shots_end = self.scenario.turns, last_shot(self.orders)
        return Rollout(lambda _: setup.resume(self.state, like), policy, turns, shots_end)

    def truth(self, trials):
        return count_trials(self.true_rollout(), range(10**9, 10**9 + trials))


def random_battle(rules, seed):
    """Two in three have East armed with designs of its own, which West has no way to know."""
    chance, data = random.Random(seed), mirrored(rules, seed) | {"captains": CAPTAINS}
    if not seed % 3:
        return check_scenario(data)
    designs = dict(data["missiles"])
    for name, design in data["missiles"].items():
        designs[f"East {name}"] = _variant(rules, design, chance)
    ships = [
        ship | {"magazine": {f"East {name}": n for name, n in ship.get("magazine", {}).items()}}
        if ship["side"] == "East"
        else ship
        for ship in data["ships"]
    ]
    return check_scenario(data | {"missiles": designs, "ships": ships})


def _variant(rules, design, chance):
    tables = game(rules).tables
    levels, body = ("packages", "airframe") if rules == "tne" else ("missiles", "drive")
    for _ in range(20):
        variant = design | {
            "tl": int(chance.choice(list(tables[levels]))),
            "warhead": chance.choice(list(tables["warheads"])),
            body: chance.choice(list(tables[f"{body}s"])),
        }
        try:
            ship = {"name": "A", "side": "A", "at": [1, 1]} | (
                {} if rules == "tne" else {"size": 9}
            )
            check_scenario({"rules": rules, "missiles": {"Trial": variant}, "ships": [ship]})
        except BadInput:
            continue
        return variant
    return design


def positions(rules, seed):
    """Each side's position before each turn in which it launches, or sees a missile flying."""
    scenario, found = random_battle(rules, seed), []
    fight, views = game(rules).prepare(scenario).start(), {side: [] for side in CAPTAINS}
    while fight.turn < scenario.turns:
        orders, state = captains_orders(game(rules), scenario, fight), fight.dump()
        for side, earlier in views.items():
            view = fight.view(side)
            if launches(orders[side]) or any(not m["fate"] for m in view["missiles"]):
                known = Knowledge(side, view, scenario.tables, scenario.turns, (), earlier[-8:])
                found.append(Captained(scenario, state, known, orders[side]))
            earlier.append(view)
        fight.play(SeededDice(seed), None, orders)
    return found


def launches(orders):
    return any("launch" in order for order in orders)
