"""A YAGS battle, as the rest of the program meets it."""

from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight, Setup, Standing
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import MissileView, Position
from birdsaway.yags import edits, saving, views
from birdsaway.yags.engine.orders import Order
from birdsaway.yags.engine.ships import Build, Ship
from birdsaway.yags.engine.table import Game, Table
from birdsaway.yags.engine.turn import play_turn
from birdsaway.yags.telling import Teller


def _by_ship(order: Order) -> str:
    return order.ship


class YagsSetup(Setup):
    def __init__(self, scenario: Scenario) -> None:
        game = Game(scenario.tables, scenario.missiles, scenario.sides)
        self.game: Final = game
        self.builds: Final = [Build(game.tables, game.figures, ship) for ship in scenario.ships]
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
        return YagsFight(self, Table(self.game, 0, ships))

    def resume(self, state: Json) -> Fight:
        return YagsFight(self, saving.restore(self.game, state))


class YagsFight(Fight):
    def __init__(self, setup: YagsSetup, table: Table) -> None:
        super().__init__(table.turn)
        self.setup: Final = setup
        self.table: Final = table

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[Json]] | None) -> None:
        script = self.setup.orders
        due = script[self.turn] if self.turn < len(script) else []
        if orders:
            due = [order for order in due if order.side not in orders]
            for side, given in orders.items():
                due += [Order(side, written) for written in given]
            due.sort(key=_by_ship)
        play_turn(self.table, dice, due, None if log is None else Teller(self.table, log))
        self.turn = self.table.turn

    def view(self, seat: str) -> Position:
        return views.position(self.table, seat)

    def missiles_seen(self, seat: str) -> list[MissileView]:
        return views.missiles_seen(self.table, seat)

    def dump(self) -> Json:
        return saving.dump(self.table)

    def edit(self, edit: Json, log: Log) -> None:
        edits.apply(self.table, edit, Teller(self.table, log))

    def standing(self) -> list[Standing]:
        return [(s.name, s.side, s.damage, s.disabled) for s in self.table.ships.values()]

    def fates(self) -> list[str]:
        return [missile.true_fate() for missile in self.table.launched]

    def settled(self) -> bool:
        if self.turn < len(self.setup.orders):
            return False
        return not any(missile.live() for missile in self.table.missiles)


def prepare(scenario: Scenario) -> Setup:
    return YagsSetup(scenario)
