"""The way in: a scenario made ready, and a battle as the rest of the program sees it."""

from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight, Setup, ShipStatus
from birdsaway.core.names import fold
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import MissileView, Position
from birdsaway.games.tne import edits, naming, views
from birdsaway.games.tne import saving as saves
from birdsaway.games.tne.engine.turn import play_turn
from birdsaway.games.tne.model.battle import Battle, Game
from birdsaway.games.tne.model.missiles import FATES
from birdsaway.games.tne.model.orders import Order
from birdsaway.games.tne.model.ships import Hull, Ship

_NO_ORDERS: Final[list[Order]] = []
_FATES: Final[list[str]] = list(FATES)


class TneSetup(Setup):
    def __init__(self, scenario: Scenario) -> None:
        self.game: Final = Game(scenario)
        self.hulls: Final = [Hull(sheet, self.game.sides) for sheet in scenario.ships]
        keys = [hull.name_key for hull in self.hulls]
        self.name_order: Final = sorted(range(len(keys)), key=keys.__getitem__)
        self.classes: Final = {hull.name: hull.class_key for hull in self.hulls}
        sides = {hull.name: hull.side for hull in self.hulls}
        self.orders: Final[dict[int, list[Order]]] = {}
        self.last_shot = 0
        for order in sorted(scenario.orders, key=lambda order: fold(order["ship"])):
            read = Order(order, sides[order["ship"]], self.classes)
            self.orders.setdefault(order["turn"], []).append(read)
            if read.launches or read.fire:
                self.last_shot = max(self.last_shot, order["turn"])

    def start(self) -> Fight:
        ships = [Ship(hull) for hull in self.hulls]
        return TneFight(
            self, Battle(self.game, ships, [ships[at] for at in self.name_order]), False
        )

    def resume(self, state: Json) -> Fight:
        battle = saves.restore(self.game, state)
        return TneFight(self, battle, battle.classes() != self.classes)


class TneFight(Fight):
    """`recast` is set once edits may have changed which ships and classes orders speak of."""

    def __init__(self, setup: TneSetup, battle: Battle, recast: bool) -> None:
        super().__init__(battle.turn)
        self.setup: Final = setup
        self.battle: Final = battle
        self.recast = recast

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[Json]] | None) -> None:
        self.battle.begin(dice, log)
        self.turn = self.battle.turn
        standing = self.setup.orders.get(self.turn, _NO_ORDERS)
        if orders or self.recast:
            standing = self._with_given(standing, orders or {})
        play_turn(self.battle, standing)

    def _with_given(self, standing: list[Order], given: dict[str, list[Json]]) -> list[Order]:
        classes = self.battle.classes()
        sheets = [(order.sheet, order.side) for order in standing if order.side not in given]
        sheets += [(sheet, side) for side, sides_orders in given.items() for sheet in sides_orders]
        sheets.sort(key=lambda each: fold(each[0]["ship"]))
        return [Order(sheet, side, classes) for sheet, side in sheets]

    def view(self, seat: str) -> Position:
        return views.position(self.battle, seat)

    def missiles_seen(self, seat: str) -> list[MissileView]:
        return views.missiles_seen(self.battle, seat)

    def as_known(self, side: str, orders: list[Json]) -> list[Json]:
        return [naming.known_order(self.battle, side, order) for order in orders]

    def dump(self) -> Json:
        return saves.dump(self.battle)

    def edit(self, edit: Json, log: Log) -> None:
        self.battle.write_to(log)
        edits.apply(self.battle, edit)
        self.recast = True

    def standing(self) -> list[ShipStatus]:
        return [(ship.name, ship.side, ship.damage, ship.disabled) for ship in self.battle.listed]

    def fates(self) -> list[str]:
        return [_FATES[missile.fate] for missile in self.battle.launched]

    def settled(self) -> bool:
        if self.turn < self.setup.last_shot:
            return False
        return all(missile.fate != 0 for missile in self.battle.missiles)
