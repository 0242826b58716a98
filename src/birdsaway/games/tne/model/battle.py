"""The whole state of a battle, which each step of the turn works on."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.names import fold
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.schema.design import Design as DesignSpec
from birdsaway.games.tne.schema.order import Order as OrderSheet
from birdsaway.games.tne.schema.ship import Ship as ShipSheet
from birdsaway.games.tne.schema.tables import Tables

_NO_DICE: Final = Dice()
_NO_LOG: Final = Log()
# A course depends on its question alone, so every scenario can share one memory of them.
_AUTOPILOT: Final = Autopilot()


class Game:
    """What every battle of a scenario shares."""

    def __init__(self, scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet]) -> None:
        self.rules: Final = Rules(scenario.tables)
        self.turns: Final[i64] = scenario.turns
        self.sides: Final[list[str]] = scenario.sides
        self.seats: Final = [*self.sides, SPECTATOR]
        self.designs: Final = {
            name: Design(name, design, scenario.tables)
            for name, design in scenario.missiles.items()
        }
        self.autopilot: Final = _AUTOPILOT


class Battle:
    def __init__(self, game: Game, ships: list[Ship], by_name: list[Ship]) -> None:
        self.game: Final = game
        self.rules: Final = game.rules
        self.turn: i64 = 0
        # As the scenario lists them, and in the order in which they act.
        self.listed = ships
        self.ships = by_name
        # In launch order. One that ends stays until the next turn begins, to be shown.
        self.missiles: list[Missile] = []
        self.launched: Final[list[Missile]] = []
        # How many of each design each side has launched, and how many contacts each seat has had.
        self.numbers: list[dict[str, int]] = [{} for _ in game.sides]
        self.contacts: list[int] = [0] * len(game.seats)
        self.added: i64 = 0
        # The rest lasts for one turn.
        self.dice: Dice = _NO_DICE
        self.log: Log = _NO_LOG
        self.logging = False
        self.attackers: list[Missile] = []
        self._names: dict[str, dict[str, Missile]] | None = None

    def begin(self, dice: Dice, log: Log | None) -> None:
        self.turn += 1
        dice.begin(self.turn)
        self.dice = dice
        self.write_to(log)
        self.missiles = [missile for missile in self.missiles if not missile.end]
        self.attackers = []
        self._names = None

    def write_to(self, log: Log | None) -> None:
        self.logging = log is not None
        self.log = _NO_LOG if log is None else log

    def ship(self, name: str) -> Ship | None:
        for ship in self.ships:
            if ship.name == name:
                return ship
        return None

    def classes(self) -> dict[str, str]:
        return {ship.name: ship.hull.class_key for ship in self.ships}

    def designs_known(self, side: str) -> list[str]:
        """T24: a side knows the designs that it carries or has launched."""
        carried = [name for ship in self.listed if ship.side == side for name in ship.magazine]
        return [*carried, *self.numbers[self.game.sides.index(side)]]

    def missile(self, name: str, side: str) -> Missile | None:
        """The missile that an order names, if the side has seen it."""
        if self._names is None:
            self._names = {}
        if side not in self._names:
            self._names[side] = self._named(side)
        return self._names[side].get(fold(name))

    def _named(self, side: str) -> dict[str, Missile]:
        """By the side's name or the referee's; or by its owner's, if the side lacks the design."""
        index, own = self.game.sides.index(side), set(self.designs_known(side))
        seen = [missile for missile in self.missiles if missile.seen_by(index)]
        foreign = [missile for missile in seen if missile.design.name not in own]
        # Where two enemies have a missile of one name, it is the one seen first.
        foreign.sort(key=lambda missile: -missile.contacts[index])
        names = {fold(missile.known_as(missile.side)): missile for missile in foreign}
        for seat in (REFEREE, side):
            names.update({fold(missile.known_as(seat)): missile for missile in seen})
        return names

    def new_contacts(self) -> None:
        self._names = None


def name_order(ships: list[Ship]) -> list[Ship]:
    return sorted(ships, key=lambda ship: ship.hull.name_key)
