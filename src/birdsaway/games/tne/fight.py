"""A TNE battle, as the rest of the program sees it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.dice import Dice
from birdsaway.core.edits import Edit
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight, MissileEnd, Setup
from birdsaway.core.names import fold
from birdsaway.core.pieces import Vessel
from birdsaway.core.scenario import Scenario
from birdsaway.core.standing import ShipStatus
from birdsaway.games.tne import saving, views
from birdsaway.games.tne.edits import TneEditor
from birdsaway.games.tne.engine.turn import play_turn
from birdsaway.games.tne.events.hidden import Veil
from birdsaway.games.tne.model.battle import BattleState, Game
from birdsaway.games.tne.model.knowledge import known_order
from birdsaway.games.tne.model.missiles import FATES, FLYING
from birdsaway.games.tne.model.orders import Order
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import MissileView, Position
from birdsaway.ruleset.script import Script, ScriptedFight

_FATES: Final[list[str]] = list(FATES)
# The orders that can change how a ship stands.
_DECISIVE: Final = {"launch", "fire", "leave", "surrender"}


def _reader(classes: dict[str, str]) -> Callable[[OrderSheet, str], Order]:
    return lambda sheet, side: Order(sheet, side, classes)


class TneSetup(Setup[OrderSheet, Position]):
    def __init__(
        self,
        scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet],
        like: "TneSetup | None" = None,
    ) -> None:
        self.game: Final[Game] = like.game if like else Game(scenario)
        self.hulls: Final[list[Hull]] = (
            like.hulls if like else [Hull(sheet, self.game.sides) for sheet in scenario.ships]
        )
        keys = [hull.name_key for hull in self.hulls]
        self.name_order: Final = sorted(range(len(keys)), key=keys.__getitem__)
        self.classes: Final = {hull.name: hull.class_key for hull in self.hulls}
        self.script: Final = Script(scenario.orders, scenario.side_of, fold, _reader(self.classes))
        shots = [o["turn"] for o in scenario.orders if o.keys() & _DECISIVE]
        self.last_shot: Final[int] = max(shots, default=0)

    def with_orders(self, orders: list[OrderSheet]) -> Setup[OrderSheet, Position]:
        return TneSetup(replace(self.game.scenario, orders=orders), self)

    def start(self) -> Fight[OrderSheet, Position]:
        ships = [Ship(hull) for hull in self.hulls]
        return TneFight(
            self, BattleState(self.game, ships, [ships[at] for at in self.name_order]), False
        )

    def resume(
        self, state: Json, like: Fight[OrderSheet, Position] | None = None
    ) -> Fight[OrderSheet, Position]:
        battle = saving.restore(self.game, state, None if like is None else battle_of(like))
        return TneFight(self, battle, battle.classes() != self.classes)


class TneFight(ScriptedFight[Order, OrderSheet, Position]):
    """A TNE battle. `ships_edited` is set once edits may have changed its ships or classes."""

    def __init__(self, setup: TneSetup, battle: BattleState, ships_edited: bool) -> None:
        super().__init__(battle.turn, setup.script)
        self.setup: Final = setup
        self.battle: Final = battle
        self.ships_edited = ships_edited

    def planned(self) -> list[Order]:
        if self.ships_edited:
            return self.script.joined(self.turn + 1, {}, self.read)
        return super().planned()

    def read(self, sheet: OrderSheet, side: str) -> Order:
        battle = self.battle
        classes = battle.classes(side) if self.ships_edited or battle.hiding else self.setup.classes
        return Order(sheet, side, classes)

    def carry_out(self, dice: Dice, log: Log | None, due: list[Order]) -> None:
        battle = self.battle
        battle.begin(dice, Veil(battle, log) if log is not None and battle.hiding else log)
        battle.chooser, battle.watched = self.chooser, self.watched
        self.turn = battle.turn
        play_turn(battle, due)

    def view(self, seat: str) -> Position:
        return views.position(self.battle, seat)

    def missiles_seen(self, seat: str) -> Sequence[MissileView]:
        return views.missiles_seen(self.battle, seat)

    def as_known(self, side: str, orders: list[OrderSheet]) -> list[OrderSheet]:
        return [known_order(self.battle, side, order) for order in orders]

    def dump(self) -> Json:
        return saving.dump(self.battle)

    def edit(self, edit: Edit, log: Log) -> None:
        TneEditor(self.battle, log).apply(edit)
        self.ships_edited = True

    def standing(self) -> list[ShipStatus]:
        return [ship.status(min(ship.damage, ship.hull.structure)) for ship in self.battle.everyone]

    def everyone(self) -> Sequence[Vessel]:
        return self.battle.everyone

    def vessels(self) -> Sequence[Vessel]:
        return self.battle.ships

    def armed(self) -> Sequence[Vessel]:
        return [
            s for s in self.battle.ships if any(s.magazine.values()) or s.hull.working["lasers"]
        ]

    def any_in_flight(self) -> bool:
        return any(missile.fate == FLYING for missile in self.battle.missiles)

    def endings(self) -> list[MissileEnd]:
        return [
            (_FATES[missile.fate], missile.ended_by if missile.end == missile.fate else "")
            for missile in self.battle.launched
        ]

    def settled(self) -> bool:
        if self.turn < self.setup.last_shot or self.setup.game.has_destinations:
            return False
        return not (self.any_in_flight() or self.any_due())


def battle_of(fight: Fight[OrderSheet, Position]) -> BattleState:
    assert isinstance(fight, TneFight)
    return fight.battle
