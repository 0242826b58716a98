"""Random battles, part played, in which Blue alone launches."""

import random
from dataclasses import dataclass
from functools import cache

from birdsaway.core.dice import SeededDice
from birdsaway.core.hexes import write_offset
from birdsaway.games import game
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.scenario.load import check_scenario, load_scenario

TNE_DESIGNS = {
    "Dart": {
        "tl": 12,
        "airframe": "standard",
        "warhead": "medium",
        "sensors": ["passive", "active"],
    },
    "Mole": {"tl": 13, "airframe": "standard", "warhead": "light", "sensors": ["passive"]},
}
YAGS_DESIGNS = {
    "Dart": {"tl": 11, "class": "light", "warhead": "nuclear", "drive": "fast"},
    "Slug": {"tl": 10, "class": "light", "warhead": "kinetic", "drive": "standard"},
    "Hush": {"tl": 12, "class": "light", "warhead": "ecm", "drive": "standard"},
    "Lance": {"tl": 12, "class": "heavy", "warhead": "laser", "drive": "standard"},
    "Far": {"tl": 11, "class": "light", "warhead": "nuclear", "drive": "standard", "booster": True},
}
FOES = ("Red 1", "Red 2", "Red 3", "Grey")


@dataclass
class Position:
    """`orders` are Blue's for the coming turn."""

    scenario: object
    state: dict
    orders: list

    def __post_init__(self):
        self.rules = game(self.scenario.rules)
        self.setup = self.rules.prepare(self.scenario)
        view = self.fight().view("Blue")
        self.known = Knowledge("Blue", view, self.scenario.tables, self.scenario.turns)

    def fight(self):
        return self.setup.resume(self.state)

    def flown(self, dice):
        """The real battle to its end, with every ship coasting after Blue's orders."""
        fight, idle = self.fight(), {side: [] for side in self.scenario.sides}
        fight.play(dice, None, idle | {"Blue": self.orders})
        while fight.turn < self.scenario.turns and "in flight" in fates(fight):
            fight.play(dice, None, idle)
        return fight


def fates(fight):
    return [missile["fate"] or "in flight" for missile in fight.missiles_seen("referee")]


def opening(name, side, orders=None):
    """A library scenario before turn 1, as a side sees it, with its orders for that turn."""
    scenario = load_scenario(name)
    rules = game(scenario.rules)
    view = rules.prepare(scenario).start().view(side)
    own = [o for o in scenario.orders if o["turn"] == 1 and scenario.side_of[o["ship"]] == side]
    return rules, Knowledge(side, view, scenario.tables, scenario.turns), orders or own


def after(scenario, side="Blue", turns=1, dice=None):
    """The scenario so many turns on, with the side's orders for the next."""
    rules = game(scenario.rules)
    fight = rules.prepare(scenario).start()
    for _ in range(turns):
        fight.play(dice or SeededDice(1), None, None)
    due = [o for o in scenario.orders if o["turn"] == turns + 1]
    known = Knowledge(side, fight.view(side), scenario.tables, scenario.turns)
    return rules, known, [order for order in due if scenario.side_of[order["ship"]] == side]


@cache
def position(rules, seed):
    chance = random.Random(seed)
    ships, orders = {"tne": _tne, "yags": _yags}[rules](chance)
    ships[-1]["side"] = "Grey"
    bond = chance.choice([{}, {"allies": [["Red", "Grey"]]}, {"neutral": ["Grey"]}])
    designs = TNE_DESIGNS if rules == "tne" else YAGS_DESIGNS
    outline = {"rules": rules, "turns": 6, "missiles": designs, **bond}
    scenario = check_scenario(outline | {"ships": ships, "orders": orders})
    fight, dice = game(rules).prepare(scenario).start(), SeededDice(seed)
    for _ in range(chance.randint(0, 3)):
        fight.play(dice, None, None)
    due = [o for o in scenario.orders if o["turn"] == fight.turn + 1 and o["ship"] not in FOES]
    return Position(scenario, fight.dump(), due)


def _tne(chance):
    def place(column, spread):
        return [column + chance.randint(-spread, spread), 30 + chance.randint(-spread, spread)]

    def offset(most):
        return write_offset((chance.randint(-most, most), chance.randint(-most, most)))

    def launch():
        line = {"missile": chance.choice(list(TNE_DESIGNS)), "count": chance.randint(1, 2)}
        aim = {"target": chance.choice(FOES[:2])}
        return line | chance.choice(
            [
                aim,
                aim,
                aim | {"extended": True},
                aim | {"silent_until": place(38, 2)},
                {"any": True},
            ]
        )

    crew = {"robotics": {"skill": 3, "education": 7}, "launchers": 2}
    blue = {"name": "Blue", "side": "Blue", "at": place(28, 4), "thrust": 2, "structure": 200}
    ships = [blue | crew | {"magazine": dict.fromkeys(TNE_DESIGNS, 12)}]
    orders = []
    for name in FOES:
        ship = {"name": name, "side": "Red", "class": chance.choice(["Trader", "Cutter"])}
        ship |= {"at": place(44, 4 if name in FOES[:2] else 22), "structure": 150, "armour": 20}
        ship["sensor"] = {"range": chance.randint(1, 2), "asset": chance.randint(6, 14)}
        ship["lasers"] = [{"damage": "1/9-27", "range": 1, "asset": 10}] * chance.randint(0, 1)
        ship["dampers"] = [{"range": 1, "asset": 9}] * chance.randint(0, 1)
        if chance.random() < 0.15:
            ship |= {"by_hand": True, "heading": chance.randint(1, 12), "speed": 1}
        else:
            ship |= {"thrust": 2, "velocity": offset(1)}
            orders += [{"turn": turn, "ship": name, "burn": offset(1)} for turn in (1, 2)]
        ships.append(ship)
    ready = None
    for turn in range(1, 5):
        order = {
            "turn": turn,
            "ship": "Blue",
            "burn": offset(1),
            "launch": [launch() | (ready or {})],
        }
        ready = chance.choice([None, {"missile": "Dart"}])
        if ready:
            difficulty = chance.choice(["average", "difficult", "impossible"])
            order["program"] = ready | {"difficulty": difficulty, "keep": 4}
        orders.append(order)
    return ships, orders


def _yags(chance):
    def pair(x, spread):
        return [round(x + chance.uniform(-spread, spread), 1), chance.randint(-spread, spread)]

    def launch(turn):
        line = {"missile": chance.choice(list(YAGS_DESIGNS)), "target": chance.choice(FOES[:2])}
        line |= {"count": chance.randint(1, 2), "dodge": chance.random() < 0.5}
        return line | chance.choice([{}, {}, {"arrive": turn + 2}])

    blue = {"name": "Blue", "side": "Blue", "at": pair(0, 5), "size": 24, "soak": 36, "thrust": 2}
    blue |= {"launchers": [{"mount": "large bay"}], "magazine_tons": 200}
    ships, orders = [blue | {"magazine": dict.fromkeys(YAGS_DESIGNS, 8)}], []
    for name in FOES:
        ship = {"name": name, "side": "Red", "at": pair(30, 10 if name in FOES[:2] else 60)}
        ship |= {"velocity": pair(0, 3), "size": chance.randint(12, 20), "soak": 60, "thrust": 2}
        ship["guns"] = [{"weapon": "pulse laser", "mount": "light turret", "tl": 12}]
        ship |= {"dampers": chance.randint(0, 1), "gunnery": chance.randint(4, 12), "evasion": 10}
        ships.append(ship)
        orders += [{"turn": turn, "ship": name, "burn": pair(0, 1)} for turn in (1, 2)]
    for turn in range(1, 5):
        orders.append({"turn": turn, "ship": "Blue", "burn": pair(0, 1), "launch": [launch(turn)]})
    return ships, orders
