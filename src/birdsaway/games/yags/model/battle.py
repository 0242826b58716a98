"""Everything on the table."""

from typing import Final

from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import Design as DesignSpec
from birdsaway.games.yags.schema.tables import Tables

_NO_DICE: Final = Dice()
_NO_LOG: Final = Log()


class Game:
    """What a battle is played with: the tables, the designs and the sides."""

    def __init__(self, tables: Tables, designs: dict[str, DesignSpec], sides: list[str]) -> None:
        self.tables: Final = tables
        self.rules: Final = Rules(tables)
        self.designs: Final = {name: Design(tables, name, d) for name, d in designs.items()}
        self.sides: Final = sides


class Battle:
    """`turn` is the turn being played, or between turns the last one played."""

    def __init__(self, game: Game, turn: int, ships: list[Ship]) -> None:
        self.game: Final = game
        self.rules: Final = game.rules
        self.turn = turn
        self.ships: dict[str, Ship] = {}
        self.in_order: list[Ship] = []
        # By contact number. One that ends stays until the next turn begins.
        self.missiles: list[Missile] = []
        self.contacts = 0
        self.launched: Final[list[Missile]] = []
        self._seats: list[str] | None = None
        # The rest lasts for one turn.
        self.dice: Dice = _NO_DICE
        self.log: Log = _NO_LOG
        self.logging = False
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
        """Ships act in the order of their names, so that a scenario's order decides nothing."""
        self.ships = {ship.name: ship for ship in ships}
        self.in_order = [self.ships[name] for name in sorted(self.ships)]
        self._seats = None

    def seats(self) -> list[str]:
        """Every seat, those of sides that the referee has added included."""
        if self._seats is None:
            sides = self.game.sides + [ship.side for ship in self.ships.values()]
            self._seats = [REFEREE, SPECTATOR, *dict.fromkeys(sides)]
        return self._seats

    def is_enemy(self, ship: Ship, name: str) -> bool:
        target = self.ships.get(name)
        return target is not None and target.side != ship.side

    def add(self, missile: Missile) -> None:
        self.contacts = missile.number
        self.missiles.append(missile)
        self.launched.append(missile)

    def by_number(self) -> dict[int, Missile]:
        return {missile.number: missile for missile in self.missiles}
