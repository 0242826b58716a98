"""Everything on the table."""

from typing import Final

from birdsaway.core.board import BOARDS
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.pieces import IDENTIFIED, last_named, on_table
from birdsaway.core.scenario import Scenario, Setting
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.ruleset.battlefield import Battlefield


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


class BattleState(Battlefield[Ship, Missile]):
    def __init__(self, game: Game, ships: list[Ship]) -> None:
        super().__init__(game.setting, game.sides, ships)
        self.game: Final = game
        self.rules: Final = game.rules
        # The ships on the table, by name and in order. The missiles are in order of contact number.
        self.ships: dict[str, Ship] = {}
        self.in_order: list[Ship] = []
        # Y23: those that were hidden when last mustered. Most battles have none.
        self.hidden: list[Ship] = []
        self.contacts = 0
        self.muster(ships)

    def begin(self, dice: Dice, log: Log | None) -> None:
        super().begin(dice, log)
        if any(missile.fate != FLYING for missile in self.missiles):
            self.missiles = [missile for missile in self.missiles if missile.fate == FLYING]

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
