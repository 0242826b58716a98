"""Small YAGS battles for tests."""

import json

import pytest

from birdsaway.analysis.report import turn_view, worded
from birdsaway.core.events import Log
from birdsaway.core.faults import BadInput
from birdsaway.games import game
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.tables import Rules
from birdsaway.scenario.edits import check_edit
from birdsaway.scenario.load import check_scenario
from birdsaway.scenario.orders import check_orders
from tests.loaded_dice import LoadedDice

RULES = game("yags")
TABLES = RULES.tables
FIGURES = Rules(TABLES)
SEATS = ("referee", "spectator", "Blue", "Red")
TURRET = {"weapon": "pulse laser", "mount": "light turret", "tl": 12}
HEAVY_TURRET = {**TURRET, "mount": "heavy turret"}


def written(tl=12, kind="light", warhead="kinetic", drive="standard", booster=False):
    return {"tl": tl, "class": kind, "warhead": warhead, "drive": drive, "booster": booster}


def design(**choices):
    return Design(TABLES, "Bird", written(**choices))


def launch(turn=1, ship="Archer", **line):
    return {"turn": turn, "ship": ship, "launch": [{"missile": "Bird", "target": "Mark", **line}]}


def data(orders=None, *, archer=(), mark=(), more=(), designs=None, house=None, **bird):
    """Blue's Archer, with 20 of each design, and Red's Mark 20" away with no defences."""
    designs = designs or {"Bird": written(**bird)}
    hull = {"size": 24, "soak": 36, "armour": 10}
    bay = {"launchers": [{"mount": "small bay"}], "magazine_tons": 200}
    stock = {"magazine": dict.fromkeys(designs, 20)}
    return {
        "rules": "yags",
        "turns": 30,
        "house_rules": house or {},
        "missiles": designs,
        "ships": [
            {
                "name": "Archer",
                "side": "Blue",
                "at": [0, 0],
                **hull,
                **bay,
                **stock,
                **dict(archer),
            },
            {"name": "Mark", "side": "Red", "at": [20, 0], **hull, **dict(mark)},
            *({**hull, **bay, **ship} for ship in more),
        ],
        "orders": [launch()] if orders is None else orders,
    }


def faults(job):
    with pytest.raises(BadInput) as refused:
        job()
    return refused.value.faults


class Battle:
    """A fight with its log. Unless `faces` says otherwise, an attack rolls 10."""

    def __init__(self, scenario, faces=None, seed=0):
        self.scenario = check_scenario(scenario) if isinstance(scenario, dict) else scenario
        self.setup = RULES.prepare(self.scenario)
        self.fight = self.setup.start()
        self.dice = LoadedDice({"attack": 10} if faces is None else faces, seed)
        self.log = []
        self.seen = {seat: [self.fight.view(seat)] for seat in (*SEATS, *self.scenario.sides)}

    def _record(self, log):
        events = worded(log)
        self.log += [{**event, "turn": self.fight.turn} for event in events]
        for seat, seen in self.seen.items():
            seen.append(turn_view(self.fight, events, seat))
        return self

    def play(self, turns=1, **orders):
        for _ in range(turns):
            log = Log()
            given = {side: self.check(side, typed) for side, typed in orders.items()}
            self.fight.play(self.dice, log, given)
            self._record(log)
        return self

    def finish(self):
        while self.fight.turn < self.scenario.turns and not self.fight.settled():
            self.play()
        return self

    def check(self, side, orders):
        return check_orders(RULES, self.scenario.tables, self.fight.view(side), side, orders)

    def edit(self, **edit):
        log = Log()
        checked = check_edit(RULES, self.scenario.tables, self.fight.view("referee"), edit)
        self.fight.edit(checked, log)
        return self._record(log)

    def events(self, kind, seat="referee"):
        return [e for e in self.log if e["kind"] == kind and seat in e["seats"]]

    def facts(self, kind, key):
        return [event["facts"][key] for event in self.events(kind)]

    def turns(self, kind):
        return [event["turn"] for event in self.events(kind)]

    def texts(self, kind, seat="referee"):
        return [event["text"] for event in self.events(kind, seat)]

    def ship(self, name="Mark", seat="referee"):
        return next(ship for ship in self.fight.view(seat)["ships"] if ship["name"] == name)

    def missiles(self, seat="referee"):
        return self.fight.view(seat)["missiles"]

    def missile(self, seat="referee"):
        return self.missiles(seat)[0]

    def bytes_for(self, seat):
        return json.dumps(self.seen[seat], allow_nan=False)


def fight(orders=None, faces=None, **parts):
    return Battle(data(orders, **parts), faces)
