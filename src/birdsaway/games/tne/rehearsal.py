"""A TNE battle played forward from one side's view."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.dice import Dice, Why
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.hexes import length, nearest_hex, to_xy, write_offset
from birdsaway.core.names import fold
from birdsaway.games.tne.engine.attack import attack_level
from birdsaway.games.tne.engine.defence import defence_level
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.engine.seeker import fits, in_sight
from birdsaway.games.tne.engine.sighting import sighting_level
from birdsaway.games.tne.fight import TneFight, TneSetup, battle_of
from birdsaway.games.tne.guesswork import Guesses, KnownMissile
from birdsaway.games.tne.model.autopilot import escapes
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.memory import Mission
from birdsaway.games.tne.model.missiles import FATES, LOST, Missile
from birdsaway.games.tne.model.orders import Order
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.model.tasks import IMPOSSIBLE
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset.rehearsal import Ending, Knowledge, Rehearsal, Stage, aimed_at, flyable
from birdsaway.ruleset.script import Script

_FATES: Final[list[str]] = list(FATES)
_NO_TWIN: Final = 1 << 40


def _filled(sheet: ShipSheet) -> ShipSheet:
    """Another side's ship is taken to have fuel enough, and nothing to launch."""
    fuel = sheet["thrust"] * limits.TURNS
    secrets: ShipSheet = {
        "fuel": fuel,
        "magazine": {},
        "blocked": 0,
        "transponder_on": True,
        **sheet,
    }
    return {**secrets, "hidden": False}


class TneRehearsal(Rehearsal[OrderSheet, Position]):
    def __init__(self, known: Knowledge[Tables, Position]) -> None:
        super().__init__(known.turn)
        view = known.view
        sheets = [_filled(ship["sheet"]) for ship in view["ships"]]
        setup = TneSetup(known.scenario("tne", view["designs"], sheets))
        self.setup: Final = setup
        self.hulls: Final = {hull.name: hull for hull in setup.hulls}
        self.sides: Final = {hull.name: hull.side for hull in setup.hulls}
        self.guesses: Final = Guesses(setup.game, setup.hulls)
        trackable = {None, *self.hulls}
        self.missiles: Final = [
            KnownMissile(setup.game, setup.classes, missile, known.side)
            for missile in view["missiles"]
            if flyable(missile) and missile["side"] in setup.game.sides
            # Nothing is known of a bogey, so nothing can be said of a missile that tracks one.
            if missile["sheet"].get("target") in trackable
        ]
        # In the order in which they act: every ship, those that play a part, and the rest.
        self.everyone: Final = [setup.hulls[at] for at in setup.name_order]
        self.present: list[Hull] = []
        self.absent: list[Hull] = self.everyone
        self.bring_in([hull.name for hull in self.everyone if hull.heading or hull.sees_all])

    def bring_in(self, names: list[str]) -> None:
        wanted = set(names)
        if not any(hull.name in wanted for hull in self.absent):
            return
        self.absent = [hull for hull in self.absent if hull.name not in wanted]
        absent = set(self.absent)
        self.present = [hull for hull in self.everyone if hull not in absent]

    def stage(self, orders: list[OrderSheet]) -> Stage[OrderSheet, Position]:
        self.bring_in([order["ship"] for order in orders] + self.targets(orders))
        launches = [missile.first.mission.order for missile in self.missiles]
        launches += [launch for order in orders for launch in order.get("launch", [])]
        if any("target" not in launch for launch in launches):
            # T9, T25: where a search begins, and when it is given up, may depend on any ship.
            self.bring_in(list(self.hulls))
        return _Stage(self, orders)

    def targets(self, orders: list[OrderSheet]) -> list[str]:
        names = [missile.target for missile in self.missiles]
        names += [missile.first.mission.target for missile in self.missiles]
        names += [name for order in orders for name in aimed_at(order)]
        return [name for name in names if name in self.hulls]

    def read(self, sheet: OrderSheet, side: str) -> Order:
        return Order(sheet, side, self.setup.classes)

    def endings(self, fight: Fight[OrderSheet, Position]) -> list[Ending]:
        return [
            (_FATES[missile.fate], missile.ended_by if missile.end == missile.fate else "")
            for missile in battle_of(fight).launched
        ]

    def places(self, fight: Fight[OrderSheet, Position]) -> dict[str, XY]:
        return {ship.name: to_xy((ship.q, ship.r)) for ship in battle_of(fight).ships}

    def lucky_face(self, why: Why) -> int:
        return why.sides if why.rule == "T19" else 1

    def run(self, ship: str, turn: int, heading: XY, evading: bool) -> OrderSheet:
        rules, hull = self.setup.game.rules, self.hulls[ship]
        order: OrderSheet = {"turn": turn, "ship": ship}
        useful: i64 = IMPOSSIBLE + 1 - attack_level(rules, 0, hull.size_levels, False)
        levels: i64 = max(0, min(useful, hull.thrust // rules.evade_per_level)) if evading else 0
        if levels:
            order["evade"] = levels * rules.evade_per_level
        spare: i64 = hull.thrust - levels * rules.evade_per_level
        far = 2.0 * float(spare)
        if burn := write_offset(limited(nearest_hex(heading[0] * far, heading[1] * far), spare)):
            order["burn"] = burn
        return order


class _Stage(Stage[OrderSheet, Position]):
    def __init__(self, rehearsal: TneRehearsal, orders: list[OrderSheet]) -> None:
        self.rehearsal: Final = rehearsal
        self.script: Final = Script(orders, rehearsal.sides, fold, rehearsal.read)
        shots = [o["turn"] for o in orders if o.get("launch") or o.get("fire")]
        self.last_shot: Final[int] = max(shots, default=0)
        # Moves that no absent ship could touch. Trials repeat the same few.
        self._clear: Final[set[tuple[Mission, i64, i64, i64, i64, i64]]] = set()

    def set_out(self, seed: int | None, everyone: bool) -> Fight[OrderSheet, Position]:
        rehearsal = self.rehearsal
        ships = [Ship(hull) for hull in (rehearsal.everyone if everyone else rehearsal.present)]
        battle = BattleState(rehearsal.setup.game, ships, ships.copy())
        battle.turn = rehearsal.turn
        rehearsal.guesses.fill_in(battle, rehearsal.missiles, seed)
        return _Trial(self, battle)

    def call_in(self, fight: Fight[OrderSheet, Position]) -> bool:
        rehearsal, battle = self.rehearsal, battle_of(fight)
        if not rehearsal.absent:
            return False
        for missile in battle.missiles:
            doing = _doing(battle, missile)
            move = (missile.mission, doing, missile.q, missile.r, missile.from_q, missile.from_r)
            if move in self._clear and not _given_up(battle, missile):
                continue
            ships = [_coasted(hull, battle.turn - rehearsal.turn) for hull in rehearsal.absent]
            if wanted := _touching(battle, missile, ships):
                rehearsal.bring_in([ship.name for ship in wanted])
                return True
            self._clear.add(move)
        return False


def _doing(battle: BattleState, missile: Missile) -> i64:
    """All that `_touching` depends on besides its mission and its move, as one number."""
    target = missile.target
    doing: i64 = (0 if target is None else target.key) * 256 + battle.turn
    doing = (doing * 16 + missile.fate) * 16 + missile.fault
    return (doing * 16 + missile.from_nose) * 2 + (1 if missile in battle.attackers else 0)


def _given_up(battle: BattleState, missile: Missile) -> bool:
    """T23: in this turn, and not for being shaken off."""
    return missile.fate == LOST and missile.fate_turn == battle.turn and not missile.tries


def _coasted(hull: Hull, turns: i64) -> Ship:
    ship = Ship(hull)
    ship.q += ship.vq * turns
    ship.r += ship.vr * turns
    return ship


def _touching(battle: BattleState, missile: Missile, absent: list[Ship]) -> list[Ship]:
    """Those that might have seen it, fired on it, drawn its seeker or kept it in play."""
    attacked, target = missile in battle.attackers, missile.target
    slack: i64 = 0
    if attacked and not missile.end:
        # T14: it was fired on in its target's hex, but is no longer there.
        slack = length(missile.vq, missile.vr) + max([length(s.vq, s.vr) for s in battle.ships])
    wanted = [ship for ship in absent if _guards(battle, ship, missile, slack)]
    # T9: the ship that it was sent at comes before any other.
    if missile.fault or target is None or target.name != missile.mission.target:
        wanted += [ship for ship in absent if _draws(ship, missile)]
    if attacked and target is not None and missile.mission.confusable:
        others = [s for s in battle.ships if s is not target and s.name != missile.mission.target]
        least = min([_twin_distance(ship, missile, target) for ship in others + absent])
        if least < _NO_TWIN:
            wanted += [ship for ship in absent if _twin_distance(ship, missile, target) == least]
    if not wanted and _given_up(battle, missile):
        return [ship for ship in absent if not _escaped(battle, ship, missile)][:1]
    return wanted


def _guards(battle: BattleState, ship: Ship, missile: Missile, slack: i64) -> bool:
    """T18, T19."""
    if battle.game.allied(ship.side_index, missile.side_index):
        return False
    rules, distance = battle.rules, max(0, length(ship.q - missile.q, ship.r - missile.r) - slack)
    for sensor in ship.hull.sensors:
        if sighting_level(rules, distance, sensor.range, missile.design.active) <= IMPOSSIBLE:
            return True
    return any(defence_level(rules, gun, distance) <= IMPOSSIBLE for gun in ship.hull.guns)


def _draws(ship: Ship, missile: Missile) -> bool:
    """T9, T17."""
    if length(ship.q - missile.q, ship.r - missile.r) > missile.design.sensor_range:
        return False
    return bool(missile.fault) or any(fits(profile, ship) for profile in missile.profiles)


def _twin_distance(ship: Ship, missile: Missile, target: Ship) -> i64:
    """T15."""
    q, r = ship.q - ship.vq - missile.from_q, ship.r - ship.vr - missile.from_r
    twin = ship.hull.class_key == target.hull.class_key and ship.name != missile.launcher
    return length(q, r) if twin and in_sight(missile, missile.from_nose, q, r) else _NO_TWIN


def _escaped(battle: BattleState, ship: Ship, missile: Missile) -> bool:
    """T23: a missile is given up only when every ship has escaped it."""
    q, r, vq, vr = (
        missile.q - ship.q,
        missile.r - ship.r,
        missile.vq - ship.vq,
        missile.vr - ship.vr,
    )
    left, reach = max(0, battle.game.turns - battle.turn), missile.design.sensor_range
    return escapes(q, r, vq, vr, missile.fuel, reach, ship.hull.thrust, left)


class _Trial(TneFight):
    def __init__(self, stage: _Stage, battle: BattleState) -> None:
        super().__init__(stage.rehearsal.setup, battle, False)
        self._stage: Final = stage
        self.watched = False

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[OrderSheet]] | None) -> None:
        script, turn = self._stage.script, self.turn + 1
        due = script.joined(turn, orders, self.read) if orders else script.planned(turn)
        self.carry_out(dice, log, due)

    def settled(self) -> bool:
        return self.turn >= self._stage.last_shot and super().settled()
