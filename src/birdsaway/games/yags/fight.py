"""A YAGS battle, as the rest of the program meets it."""

from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight, Setup, ShipStatus
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import MissileView, Position
from birdsaway.games.yags import edits, saving, views
from birdsaway.games.yags.engine.turn import play_turn
from birdsaway.games.yags.events.teller import Teller
from birdsaway.games.yags.model.battle import Battle, Game
from birdsaway.games.yags.model.orders import Order
from birdsaway.games.yags.model.ships import Hull, Ship


def _by_ship(order: Order) -> str:
    return order.ship


class YagsSetup(Setup):
    def __init__(self, scenario: Scenario) -> None:
        game = Game(scenario.tables, scenario.missiles, scenario.sides)
        self.game: Final = game
        self.builds: Final = [Hull(game.tables, game.figures, ship) for ship in scenario.ships]
        sides = {build.name: build.side for build in self.builds}
        last = max([order["turn"] for order in scenario.orders], default=0)
        # The scenario's orders for turn 1, turn 2 and so on, to the last that has any.
        self.orders: Final[list[list[Order]]] = [[] for _ in range(last)]
        for written in scenario.orders:
            self.orders[written["turn"] - 1].append(Order(sides[written["ship"]], written))
        for orders in self.orders:
            orders.sort(key=_by_ship)

    def start(self) -> Fight:
        ships = [Ship(build, self.game.figures) for build in self.builds]
        return YagsFight(self, Battle(self.game, 0, ships))

    def resume(self, state: Json) -> Fight:
        return YagsFight(self, saving.restore(self.game, state))


class YagsFight(Fight):
    def __init__(self, setup: YagsSetup, battle: Battle) -> None:
        super().__init__(battle.turn)
        self.setup: Final = setup
        self.battle: Final = battle

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[Json]] | None) -> None:
        script = self.setup.orders
        due = script[self.turn] if self.turn < len(script) else []
        if orders:
            due = [order for order in due if order.side not in orders]
            for side, given in orders.items():
                due += [Order(side, written) for written in given]
            due.sort(key=_by_ship)
        play_turn(self.battle, dice, due, log)
        self.turn = self.battle.turn

    def view(self, seat: str) -> Position:
        return views.position(self.battle, seat)

    def missiles_seen(self, seat: str) -> list[MissileView]:
        return views.missiles_seen(self.battle, seat)

    def dump(self) -> Json:
        return saving.dump(self.battle)

    def edit(self, edit: Json, log: Log) -> None:
        edits.apply(self.battle, edit, Teller(self.battle, log))

    def standing(self) -> list[ShipStatus]:
        return [(s.name, s.side, s.damage, s.disabled) for s in self.battle.ships.values()]

    def fates(self) -> list[str]:
        return [missile.true_fate() for missile in self.battle.launched]

    def settled(self) -> bool:
        if self.turn < len(self.setup.orders):
            return False
        return not any(missile.live() for missile in self.battle.missiles)
