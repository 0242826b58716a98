"""Small TNE battles for tests, built through the real checks."""

from birdsaway.analysis.report import worded
from birdsaway.core.events import Log
from birdsaway.games import game
from birdsaway.scenario.edits import check_edit
from birdsaway.scenario.load import check_scenario
from birdsaway.scenario.orders import check_orders
from tests.loaded_dice import LoadedDice

TNE = game("tne")
DESIGNS = {
    "Dart": {"tl": 12, "airframe": "standard", "warhead": "medium", "sensors": ["active"]},
    "Mole": {"tl": 12, "airframe": "cruise", "warhead": "light", "sensors": ["passive"]},
}
LASER = {"damage": "1/9-36", "range": 2, "asset": 12}
EYES = {"range": 4, "asset": 12}
# Every task succeeds, and every hit scores three.
SURE = dict.fromkeys(("detection", "regain", "attack", "sighting", "programming", "check"), 1)
SURE["hits"] = 3


def gunship(**keys):
    return {
        "name": "Hunter",
        "side": "Red",
        "class": "Corsair",
        "at": "1010",
        "thrust": 4,
        "fuel": 20,
        "structure": 500,
        "launchers": 3,
        "robotics": {"skill": 3, "education": 8},
        "magazine": {"Dart": 6, "Mole": 3},
        **keys,
    }


def trader(name="Prey", at="1014", **keys):
    ship = {"name": name, "side": "Blue", "class": "Trader", "at": at, "armour": 10}
    return {**ship, "thrust": 12, "fuel": 40, "structure": 1000, **keys}


def order(turn=1, ship="Hunter", **keys):
    return {"turn": turn, "ship": ship, **keys}


def launch(turn=1, missile="Dart", **keys):
    return order(turn, launch=[{"missile": missile, **keys}])


def scenario(ships, orders=(), house_rules=None, designs=DESIGNS, **sides):
    data = {"title": "Test", "rules": "tne", "turns": 12, "missiles": designs, "ships": ships}
    return check_scenario(
        {**data, **sides, "orders": list(orders), "house_rules": house_rules or {}}
    )


class Table:
    def __init__(self, ships, orders=(), house_rules=None, designs=DESIGNS, **faces):
        sides = {
            key: faces.pop(key)
            for key in ("allies", "neutral", "system_damage", "landmarks")
            if key in faces
        }
        self.scenario = scenario(ships, orders, house_rules, designs, **sides)
        self.fight = TNE.prepare(self.scenario).start()
        self.dice = LoadedDice(SURE | faces)
        self.events = []

    def play(self, turns=1, **given):
        for _ in range(turns):
            orders = {
                side: check_orders(TNE, self.scenario.tables, self.fight.view(side), side, typed)
                for side, typed in given.items()
            }
            log = Log()
            self.fight.play(self.dice, log, orders)
            self.events += worded(log)
        return self

    def edit(self, **edit):
        log = Log()
        self.fight.edit(
            check_edit(TNE, self.scenario.tables, self.fight.view("referee"), edit), log
        )
        self.events += worded(log)
        return self

    def ship(self, name="Prey", seat="referee"):
        return next(ship for ship in self.fight.view(seat)["ships"] if ship["name"] == name)

    def missiles(self, seat="referee"):
        return self.fight.view(seat)["missiles"]

    @property
    def missile(self):
        return self.missiles()[0]

    def told(self, kind, seat="referee"):
        return [e["facts"] for e in self.events if e["kind"] == kind and seat in e["seats"]]

    def text(self, seat="referee"):
        return "\n".join(e["text"] for e in self.events if seat in e["seats"])

    def difficulties(self, kind):
        return [facts["task"]["difficulty"] for facts in self.told(kind)]
