"""Everything on the table."""

from typing import Final

from birdsaway.core.board import BOARDS
from birdsaway.core.choices import AUTOPILOT, Chooser
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.pieces import IDENTIFIED, last_named, on_table
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.setting import Setting
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables

_NO_DICE: Final = Dice()
_NO_LOG: Final = Log()


class Game:
    """What a battle is played with: the tables, the designs, the sides and the landmarks."""

    def __init__(self, scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet]) -> None:
        tables = scenario.tables
        self.tables: Final = tables
        self.rules: Final = Rules(tables)
        self.designs: Final = {n: Design(tables, n, d) for n, d in scenario.missiles.items()}
        self.sides: Final = scenario.sides
        self.setting: Final = Setting(scenario, BOARDS["inch"])
        self.alliances: Final = self.setting.alliances
        self.neutral: Final[list[str]] = self.alliances.neutral
        self.has_allies: Final[bool] = bool(self.alliances.allies)
        self.has_destinations: Final[bool] = bool(self.setting.destinations or self.setting.exits)

    def allied(self, side: str, other: str) -> bool:
        """Y24: say whether two sides are allies. A side is its own ally."""
        return side == other or (self.has_allies and self.alliances.allied(side, other))


class BattleState:
    """Everything on the table. `turn` is the one being played, or else the last one played."""

    def __init__(self, game: Game, turn: int, ships: list[Ship]) -> None:
        self.game: Final = game
        self.rules: Final = game.rules
        self.turn = turn
        # The scenario's, and any that the referee has brought in.
        self.sides = game.sides.copy()
        # Every ship as the scenario lists them; and those on the table, by name and in order.
        self.everyone: list[Ship] = []
        self.ships: dict[str, Ship] = {}
        self.in_order: list[Ship] = []
        # Y23: those that were hidden when last mustered. Most battles have none.
        self.hidden: list[Ship] = []
        # By contact number. One that ends stays until the next turn begins.
        self.missiles: list[Missile] = []
        self.contacts = 0
        self.launched: Final[list[Missile]] = []
        self._seats: list[str] | None = None
        # The rest lasts for one turn.
        self.dice: Dice = _NO_DICE
        self.log: Log = _NO_LOG
        self.logging = False
        self.chooser: Chooser = AUTOPILOT
        self.muster(ships)

    def begin(self, dice: Dice, log: Log | None) -> None:
        self.turn += 1
        dice.begin(self.turn)
        self.dice = dice
        self.write_to(log)
        if any(missile.fate != FLYING for missile in self.missiles):
            self.missiles = [missile for missile in self.missiles if missile.fate == FLYING]

    def write_to(self, log: Log | None) -> None:
        self.logging = log is not None
        self.log = _NO_LOG if log is None else log

    def muster(self, ships: list[Ship]) -> None:
        """Set the battle's ships. They act in name order, so a file's order decides nothing."""
        self.everyone = ships
        self.ships = {ship.name: ship for ship in on_table(ships)}
        self.in_order = [self.ships[name] for name in sorted(self.ships)]
        self.hidden = [ship for ship in self.in_order if ship.sightings is not None]
        for ship in ships:
            if ship.sightings is not None:
                for ally in self.game.alliances.team(ship.side):
                    ship.sight(ally)
        self._seats = None

    def seats(self) -> list[str]:
        if self._seats is None:
            self._seats = [REFEREE, SPECTATOR, *self.sides]
        return self._seats

    def is_enemy(self, ship: Ship, name: str) -> bool:
        target = self.ships.get(name)
        if target is None or target.step(ship.side) != IDENTIFIED:
            return False
        return not self.game.allied(target.side, ship.side)

    def knows_of(self, seat: str, name: str) -> bool:
        """Y23: say whether a ship, on the table or not, can be named to a seat."""
        ship = last_named(self.everyone, name, seat)
        return ship is None or ship.step(seat) == IDENTIFIED

    def add(self, missile: Missile) -> None:
        self.contacts = missile.number
        self.missiles.append(missile)
        self.launched.append(missile)

    def by_number(self) -> dict[int, Missile]:
        return {missile.number: missile for missile in self.missiles}
