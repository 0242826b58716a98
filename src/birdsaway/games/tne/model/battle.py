"""The whole state of a battle, which each step of the turn works on."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.board import BOARDS
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.names import fold
from birdsaway.core.pieces import (
    BOGEY,
    BOGEY_NAME,
    IDENTIFIED,
    UNSEEN,
    in_view,
    last_named,
    on_table,
)
from birdsaway.core.scenario import Scenario, Setting
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.ruleset.battlefield import Battlefield

# A course depends on its question alone, so every scenario can share one memory of them.
_AUTOPILOT: Final = Autopilot()


class Game:
    """What every battle of a scenario shares, until one of them gains a side."""

    def __init__(
        self,
        scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet],
        sides: list[str] | None = None,
    ) -> None:
        self.scenario: Final = scenario
        self.setting: Final = Setting(scenario, BOARDS["hex"])
        self.has_destinations: Final = bool(self.setting.destinations or self.setting.exits)
        self.rules: Final = Rules(scenario.tables)
        self.turns: Final[i64] = scenario.turns
        self.sides: Final[list[str]] = sides or scenario.sides
        self.seats: Final = [*self.sides, SPECTATOR]
        # For each side: the places in `sides` of itself and its allies, and whether it is neutral.
        alliances = self.setting.alliances
        self.teams: Final[list[list[int]]] = [
            [at for at, other in enumerate(self.sides) if alliances.allied(side, other)]
            for side in self.sides
        ]
        self._leaders: Final[list[int]] = [team[0] for team in self.teams]
        self.neutral: Final[list[bool]] = [side in alliances.neutral for side in self.sides]
        self.designs: Final = {
            name: Design(name, design, scenario.tables)
            for name, design in scenario.missiles.items()
        }
        self.any_guided: Final = any(design.guided for design in self.designs.values())
        self.autopilot: Final = _AUTOPILOT

    def allied(self, side: i64, other: i64) -> bool:
        return side == other or self._leaders[side] == self._leaders[other]

    def hostile(self, side: i64, other: i64) -> bool:
        return not (self.allied(side, other) or self.neutral[side] or self.neutral[other])


class BattleState(Battlefield[Ship, Missile]):
    def __init__(self, game: Game, ships: list[Ship], by_name: list[Ship]) -> None:
        super().__init__(game.setting, game.sides, ships)
        self.game = game
        self.rules: Final = game.rules
        # The ships on the table, in the order they act. The missiles are in launch order.
        self.ships = on_table(by_name)
        self._index = _indexed(self.ships)
        # How many of each design each side has launched, and how many contacts each seat has had.
        self.numbers: list[dict[str, int]] = [{} for _ in game.sides]
        self.contacts: list[int] = [0] * len(game.seats)
        self.added: i64 = 0
        # T25: whether any ship was ever secret; and each seat's bogeys by true name, in the order
        # of their numbers.
        self.hiding = False
        self.bogeys: dict[str, list[str]] = {}
        for ship in ships:
            self.welcome(ship)

        # The rest lasts for one turn.
        self.watched = True
        self.attackers: list[Missile] = []
        self._names: dict[str, dict[str, Missile]] | None = None

    def begin(self, dice: Dice, log: Log | None) -> None:
        super().begin(dice, log)
        self.missiles = [missile for missile in self.missiles if not missile.end]
        self.attackers = []
        self._names = None

    def ship(self, name: str) -> Ship | None:
        return self._index.get(name)

    def muster(self, ships: list[Ship]) -> None:
        self.everyone, self.ships = ships, name_order(on_table(ships))
        self._index = _indexed(self.ships)

    def welcome(self, ship: Ship) -> None:
        """Note a ship that is hidden (T25) or due (T27). Allies know a hidden one at once."""
        if ship.arrives is not None:
            self.hiding = True
        if ship.sightings is not None:
            self.hiding = True
            for side in self.game.teams[ship.side_index]:
                ship.sight(self.game.sides[side])

    def add_side(self, side: str) -> None:
        """Add a side that knows what the shared screen does of ships, and has seen no missile."""
        place = len(self.game.sides)
        super().add_side(side)
        self.game = Game(self.game.scenario, self.sides)
        self.numbers.append({})
        self.contacts.insert(place, 0)
        for missile in self.missiles:
            missile.seats = self.game.seats
            missile.contacts.insert(place, 0)
        self.bogeys[side] = self.bogeys.get(SPECTATOR, []).copy()
        for ship in self.everyone:
            if ship.sightings is not None and SPECTATOR in ship.sightings:
                ship.sight(side, ship.sightings[SPECTATOR])

    def lose_target(self, gone: Ship) -> None:
        """Make the missiles that were after a ship lose it, now that it has left the table."""
        for missile in self.missiles:
            if missile.target is gone:
                missile.lose_target()

    def new_contacts(self) -> None:
        self._names = None

    def vessel(self, name: str, seat: str = REFEREE) -> Ship | None:
        """Return the ship that the name means to a seat, on the table or not."""
        ship = self.ship(name)
        if ship is not None and ship.step(seat) != UNSEEN:
            return ship
        return last_named(self.everyone, name, seat)

    def target(self, side: str, name: str) -> Ship | None:
        """Return the ship or bogey that a side's order names, if it is on the table."""
        ship = self.meant(side, name)
        return ship if ship is not None and ship.presence == "present" else None

    def meant(self, side: str, name: str) -> Ship | None:
        """Return the ship that a name in a side's order means, on the table or not.

        A bogey takes over no name that the side knows, as that would tell it the bogey's own.
        """
        true_name = self.true_name(side, name)
        ship = self.vessel(true_name, side)
        if ship is None or true_name != name or ship.step(side) != BOGEY:
            return ship
        identified = [each for each in self.everyone if each.step(side) == IDENTIFIED]
        return last_named(identified, name) or ship

    def target_name(self, side: str, name: str) -> str:
        """Return what the side now calls the ship that its order names, or "" if it is unseen."""
        return _name_for(side, name, self.meant(side, name) if self.hiding else None)

    def name_for(self, seat: str, name: str) -> str:
        """Return what a seat calls a ship, or "" if unseen. Any other name is unchanged."""
        return _name_for(seat, name, self.vessel(name, seat) if self.hiding else None)

    def true_name(self, side: str, name: str) -> str:
        """Return the true name of the ship that a side calls `name`, which may be a bogey's."""
        if not self.hiding:
            return name
        for at, ship in enumerate(self.bogeys.get(side, [])):
            if ship and name == f"{BOGEY_NAME} {at + 1}":
                return ship
        return name

    def classes(self, seat: str = REFEREE) -> dict[str, str]:
        """Return the class of each ship that a seat has identified, by the ship's name."""
        return {ship.name: ship.hull.class_key for ship in in_view(self.everyone, seat)}

    def designs_known(self, side: str) -> list[str]:
        """T24: list the designs that a side knows: those that it carries or has launched."""
        own = [ship for ship in self.everyone if ship.side == side and ship.presence != "removed"]
        carried = [name for ship in own for name in ship.magazine]
        return [*carried, *self.numbers[self.game.sides.index(side)]]

    def missile(self, name: str, side: str) -> Missile | None:
        """Return the missile that an order names, if the side has seen it."""
        if self._names is None:
            self._names = {}
        if side not in self._names:
            self._names[side] = self._named(side)
        return self._names[side].get(fold(name))

    def _named(self, side: str) -> dict[str, Missile]:
        """Index the missiles that a side has seen by every name that its orders may use.

        That is the side's name for one, or the referee's, or its owner's if the side lacks the
        design.
        """
        index, own = self.game.sides.index(side), set(self.designs_known(side))
        seen = [missile for missile in self.missiles if missile.seen_by(index)]
        foreign = [missile for missile in seen if missile.design.name not in own]
        # Where two enemies have a missile of one name, it is the one seen first.
        foreign.sort(key=lambda missile: -missile.contacts[index])
        names = {fold(missile.known_as(missile.side)): missile for missile in foreign}
        for seat in (REFEREE, side):
            names.update({fold(missile.known_as(seat)): missile for missile in seen})
        return names


def _name_for(seat: str, name: str, ship: Ship | None) -> str:
    if ship is None:
        return name
    return "" if ship.step(seat) == UNSEEN else ship.known_as(seat)


def _indexed(ships: list[Ship]) -> dict[str, Ship]:
    return {ship.name: ship for ship in ships}


def name_order(ships: list[Ship]) -> list[Ship]:
    return sorted(ships, key=lambda ship: ship.hull.name_key)
