"""A YAGS battle, as the rest of the program sees it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.dice import Dice
from birdsaway.core.edits import Edit
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight, MissileEnd, Setup
from birdsaway.core.pieces import Vessel
from birdsaway.core.scenario import Scenario
from birdsaway.core.standing import ShipStatus
from birdsaway.games.yags import saving, views
from birdsaway.games.yags.edits import YagsEditor
from birdsaway.games.yags.engine.sighting import as_known
from birdsaway.games.yags.engine.turn import play_turn
from birdsaway.games.yags.model.battle import BattleState, Game
from birdsaway.games.yags.model.missiles import HIT, MISSED, Missile
from birdsaway.games.yags.model.orders import Order
from birdsaway.games.yags.model.ships import Hull, Ship
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileView, Position
from birdsaway.ruleset.script import Script, ScriptedFight


def _read(sheet: OrderSheet, side: str) -> Order:
    return Order(side, sheet)


class YagsSetup(Setup[OrderSheet, Position]):
    def __init__(
        self,
        scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet],
        like: "YagsSetup | None" = None,
    ) -> None:
        game = like.game if like else Game(scenario)
        self.scenario: Final = scenario
        self.game: Final[Game] = game
        self.hulls: Final[list[Hull]] = (
            like.hulls if like else [Hull(game.tables, game.rules, each) for each in scenario.ships]
        )
        self.script: Final = Script(scenario.orders, scenario.side_of, str, _read)

    def with_orders(self, orders: list[OrderSheet]) -> Setup[OrderSheet, Position]:
        return YagsSetup(replace(self.scenario, orders=orders), self)

    def start(self) -> Fight[OrderSheet, Position]:
        ships = [Ship(hull, self.game.rules) for hull in self.hulls]
        return YagsFight(self, BattleState(self.game, ships))

    def resume(
        self, state: Json, like: Fight[OrderSheet, Position] | None = None
    ) -> Fight[OrderSheet, Position]:
        battle = saving.restore(self.game, state, None if like is None else battle_of(like))
        return YagsFight(self, battle)


class YagsFight(ScriptedFight[Order, OrderSheet, Position]):
    def __init__(self, setup: YagsSetup, battle: BattleState) -> None:
        super().__init__(battle.turn, setup.script)
        self.battle: Final = battle

    def read(self, sheet: OrderSheet, side: str) -> Order:
        return _read(sheet, side)

    def carry_out(self, dice: Dice, log: Log | None, due: list[Order]) -> None:
        self.turn += 1
        self.battle.chooser = self.chooser
        play_turn(self.battle, dice, due, log)

    def as_known(self, side: str, orders: list[OrderSheet]) -> list[OrderSheet]:
        known = [as_known(self.battle, side, order) for order in orders]
        # An order with nothing left in it would hint at what was taken out.
        return [new for new, old in zip(known, orders, strict=True) if new == old or len(new) > 2]

    def view(self, seat: str) -> Position:
        return views.position(self.battle, seat)

    def missiles_seen(self, seat: str) -> Sequence[MissileView]:
        return views.missiles_seen(self.battle, seat)

    def dump(self) -> Json:
        return saving.dump(self.battle)

    def edit(self, edit: Edit, log: Log) -> None:
        YagsEditor(self.battle, log).apply(edit)

    def standing(self) -> list[ShipStatus]:
        return [ship.status(ship.damage) for ship in self.battle.everyone]

    def everyone(self) -> Sequence[Vessel]:
        return self.battle.everyone

    def vessels(self) -> Sequence[Vessel]:
        return list(self.battle.ships.values())

    def armed(self) -> Sequence[Vessel]:
        ships = self.battle.ships.values()
        return [ship for ship in ships if any(ship.magazine.values()) or _has_a_gun(ship)]

    def any_in_flight(self) -> bool:
        return any(missile.live() for missile in self.battle.missiles)

    def endings(self) -> list[MissileEnd]:
        return [(missile.true_fate(), _ended_by(missile)) for missile in self.battle.launched]

    def settled(self) -> bool:
        if self.turn < self.script.last_turn or self.battle.game.has_destinations:
            return False
        return not (self.any_in_flight() or self.any_due())


def _ended_by(missile: Missile) -> str:
    if missile.fate in (HIT, MISSED) and missile.target is not None:
        return missile.target.name
    return missile.stopped_by if missile.spent < 0 else ""


def _has_a_gun(ship: Ship) -> bool:
    return not all(ship.lost[gun] for gun in ship.hull.battery)


def battle_of(fight: Fight[OrderSheet, Position]) -> BattleState:
    assert isinstance(fight, YagsFight)
    return fight.battle
