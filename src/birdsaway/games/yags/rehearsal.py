"""A YAGS battle played forward from one side's view, which lacks nothing that matters to it."""

from typing import Final

from birdsaway.core.data import XY
from birdsaway.core.dice import Dice, Why
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.pieces import name_key
from birdsaway.games.yags.fight import YagsFight, YagsSetup, battle_of
from birdsaway.games.yags.model import rolls
from birdsaway.games.yags.model.battle import BattleState, Game
from birdsaway.games.yags.model.booster import Booster
from birdsaway.games.yags.model.missiles import HIT, MISSED, Missile
from birdsaway.games.yags.model.movement import length
from birdsaway.games.yags.model.orders import Order, pair
from birdsaway.games.yags.model.ships import Hull, Ship
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileView, Position
from birdsaway.ruleset.rehearsal import (
    Ending,
    Knowledge,
    Rehearsal,
    Stage,
    aimed_at,
    flyable,
    number_of,
)
from birdsaway.ruleset.script import Script

# Inches: far more than a ship's place can differ by, worked out in one step and turn by turn.
_MARGIN: Final = 0.01


def _read(sheet: OrderSheet, side: str) -> Order:
    return Order(side, sheet)


class _KnownMissile:
    """A missile in flight, read once from the view."""

    def __init__(self, game: Game, view: MissileView) -> None:
        sheet = view["sheet"]
        self.side: Final = view["side"]
        self.key: Final = name_key(view["name"])
        self.number: Final = number_of(view)
        self.contact: Final = sheet["number"]
        self.design: Final = game.designs[sheet["design"]]
        self.ship: Final = sheet.get("ship", "")
        self.launched: Final = sheet["launched"]
        self.at: Final = pair(sheet["at"])
        self.velocity: Final = pair(sheet["velocity"])
        self.fuel: Final = float(sheet.get("fuel", self.design.delta_v))
        self.target: Final = sheet.get("target") or ""
        self.dodge: Final = sheet.get("dodge", False)
        standoff = sheet.get("standoff")
        self.standoff: Final = (
            self.design.effect.short_range if standoff is None else float(standoff)
        )
        self.arrive: Final = sheet.get("arrive") or 0
        self.booster: Final = sheet.get("booster")

    def copy(self, battle: BattleState) -> Missile:
        made = Missile(self.side, self.key, self.number, self.design, self.ship, self.launched)
        made.contact, made.fuel = self.contact, self.fuel
        made.place(self.at[0], self.at[1])
        made.vx, made.vy = self.velocity
        made.target = battle.ships.get(self.target)
        made.dodge, made.standoff, made.arrive = self.dodge, self.standoff, self.arrive
        if booster := self.booster:
            x, y = pair(booster["boost"])
            made.booster = Booster(x, y, float(booster["fuel"]), booster["lights"])
        return made


class YagsRehearsal(Rehearsal[OrderSheet, Position]):
    def __init__(self, known: Knowledge[Tables, Position]) -> None:
        super().__init__(known.turn)
        view = known.view
        sheets: list[ShipSheet] = [
            {"magazine": {}, **ship["sheet"], "hidden": False} for ship in view["ships"]
        ]
        setup = YagsSetup(known.scenario("yags", view["designs"], sheets))
        self.setup: Final = setup
        self.hulls: Final = {hull.name: hull for hull in setup.hulls}
        self.sides: Final = {hull.name: hull.side for hull in setup.hulls}
        # For each ship with systems shut down, every system's last turn down.
        self.down: Final[dict[str, list[int]]] = {}
        for ship in view["ships"]:
            if down := ship["now"]["shut_down"]:
                hull = self.hulls[ship["name"]]
                self.down[hull.name] = [
                    down.get(hull.system_name(n), 0) for n in range(hull.systems)
                ]
        self.missiles: Final = [
            _KnownMissile(setup.game, m) for m in view["missiles"] if flyable(m)
        ]
        self.contacts: Final[int] = max(
            [max(number_of(m), m["sheet"]["number"]) for m in view["missiles"]], default=0
        )
        # The ships that play a part, and the rest.
        self.present: list[Hull] = []
        self.absent: list[Hull] = setup.hulls

    def bring_in(self, names: list[str]) -> None:
        wanted = set(names)
        self.present = self.present + [hull for hull in self.absent if hull.name in wanted]
        self.absent = [hull for hull in self.absent if hull.name not in wanted]

    def stage(self, orders: list[OrderSheet]) -> Stage[OrderSheet, Position]:
        self.bring_in([order["ship"] for order in orders] + self.targets(orders))
        return _Stage(self, orders)

    def targets(self, orders: list[OrderSheet]) -> list[str]:
        names = [missile.target for missile in self.missiles]
        names += [name for order in orders for name in aimed_at(order)]
        return [name for name in names if name in self.hulls]

    def endings(self, fight: Fight[OrderSheet, Position]) -> list[Ending]:
        return [(missile.true_fate(), _ended_by(missile)) for missile in battle_of(fight).launched]

    def places(self, fight: Fight[OrderSheet, Position]) -> dict[str, XY]:
        return {ship.name: (ship.x, ship.y) for ship in battle_of(fight).in_order}

    def lucky_face(self, why: Why) -> int:
        return 1 if why is rolls.GUN or why is rolls.DAMPER else why.sides

    def run(self, ship: str, turn: int, heading: XY, evading: bool) -> OrderSheet:
        """Y10: a ship dodges without being told to, and it costs no thrust."""
        thrust = self.hulls[ship].thrust
        order: OrderSheet = {"turn": turn, "ship": ship}
        if thrust and (heading[0] or heading[1]):
            order["burn"] = [heading[0] * thrust, heading[1] * thrust]
        return order


def _ended_by(missile: Missile) -> str:
    if missile.fate in (HIT, MISSED) and missile.target is not None:
        return missile.target.name
    return missile.stopped_by if missile.spent < 0 else ""


class _Stage(Stage[OrderSheet, Position]):
    def __init__(self, rehearsal: YagsRehearsal, orders: list[OrderSheet]) -> None:
        self.rehearsal: Final = rehearsal
        self.script: Final = Script(orders, rehearsal.sides, str, _read)
        shots = [o["turn"] for o in orders if o.get("launch") or o.get("fire")]
        self.last_shot: Final[int] = max(shots, default=0)
        # Places that no absent ship could fire on. Trials repeat the same few.
        self._clear: Final[set[tuple[str, int, float, float]]] = set()

    def set_out(self, seed: int | None, everyone: bool) -> Fight[OrderSheet, Position]:
        rehearsal = self.rehearsal
        game = rehearsal.setup.game
        hulls = rehearsal.setup.hulls if everyone else rehearsal.present
        battle = BattleState(game, rehearsal.turn, [Ship(hull, game.rules) for hull in hulls])
        for name, down in rehearsal.down.items():
            if ship := battle.ships.get(name):
                ship.down = down.copy()
                ship.take_stock(game.rules, battle.turn + 1)
        for known in rehearsal.missiles:
            battle.add(known.copy(battle))
        battle.contacts = rehearsal.contacts
        return _Trial(self, battle)

    def call_in(self, fight: Fight[OrderSheet, Position]) -> bool:
        rehearsal, battle = self.rehearsal, battle_of(fight)
        if not rehearsal.absent:
            return False
        turns = battle.turn - rehearsal.turn
        for missile in battle.missiles:
            place = (missile.side, turns, missile.x, missile.y)
            if missile.attacking or place in self._clear:
                continue
            if wanted := [hull.name for hull in rehearsal.absent if _covers(hull, turns, missile)]:
                rehearsal.bring_in(wanted)
                return True
            self._clear.add(place)
        return False


def _covers(hull: Hull, turns: int, missile: Missile) -> bool:
    """Y16: whether a ship that has coasted for `turns` could fire on it."""
    x, y = hull.at[0] + hull.velocity[0] * turns, hull.at[1] + hull.velocity[1] * turns
    return (
        hull.side != missile.side and length(x - missile.x, y - missile.y) <= hull.guard + _MARGIN
    )


class _Trial(YagsFight):
    def __init__(self, stage: _Stage, battle: BattleState) -> None:
        super().__init__(stage.rehearsal.setup, battle)
        self._stage: Final = stage
        self.watched = False

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[OrderSheet]] | None) -> None:
        script, turn = self._stage.script, self.turn + 1
        due = script.joined(turn, orders, _read) if orders else script.planned(turn)
        self.carry_out(dice, log, due)

    def settled(self) -> bool:
        return self.turn >= self._stage.last_shot and super().settled()
