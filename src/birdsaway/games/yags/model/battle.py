"""Everything on the table."""

from typing import Final

from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import Design as DesignSpec
from birdsaway.games.yags.schema.tables import Tables


class Game:
    """What a battle is played with: the tables, the designs and the sides."""

    def __init__(self, tables: Tables, designs: dict[str, DesignSpec], sides: list[str]) -> None:
        self.tables: Final = tables
        self.rules: Final = Rules(tables)
        self.figures = self.rules  # GOING
        self.designs: Final = {name: Design(tables, name, d) for name, d in designs.items()}
        self.sides: Final = sides


class Battle:
    """`turn` is the turn being played, or between turns the last one played."""

    def __init__(self, game: Game, turn: int, ships: list[Ship]) -> None:
        self.game: Final = game
        self.rules: Final = game.rules
        self.figures = self.rules  # GOING
        self.turn = turn
        self.ships: dict[str, Ship] = {}
        self.in_order: list[Ship] = []
        # By contact number. One that ends stays until the next turn begins.
        self.missiles: list[Missile] = []
        self.contacts = 0
        self.launched: Final[list[Missile]] = []
        self.muster(ships)

    def muster(self, ships: list[Ship]) -> None:
        """Ships act in the order of their names, so that a scenario's order decides nothing."""
        self.ships = {ship.name: ship for ship in ships}
        self.in_order = [self.ships[name] for name in sorted(self.ships)]

    def add(self, missile: Missile) -> None:
        self.contacts = missile.number
        self.missiles.append(missile)
        self.launched.append(missile)

    def by_number(self) -> dict[int, Missile]:
        return {missile.number: missile for missile in self.missiles}
