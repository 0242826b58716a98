"""T20, T30, T33 and T34: damage, sand, broken systems and repairs.

Everyone sees which system is hit, but not what a tank or magazine held.
"""

from birdsaway.core.events import Event
from birdsaway.core.seats import owner
from birdsaway.core.words import broken_words, counted
from birdsaway.games.tne.events.phrases import dice
from birdsaway.games.tne.events.tasks import Task, succeeded, working
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.fittings import Sandcaster
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.systems import DRIVE, JUMP_DRIVE
from birdsaway.games.tne.model.tables import Rating


class Damage(Event):
    rule = "T20"
    # The working, for those who may know it.
    rating: list[int] | None = None
    armour = 0
    sand = 0
    dice: list[int] | None = None
    die = 0

    def __init__(
        self, seats: list[str], target: Ship, hits: int, each: int, rating: Rating | None, sand: int
    ) -> None:
        self.seats = seats
        self.target, self.hits, self.each = target.name, hits, each
        self.damage, self.hull = target.damage, target.hull.structure
        if rating:
            self.rating, self.armour = list(rating), target.hull.armour
        if sand:
            self.sand = sand

    def text(self) -> str:
        hits, each = counted(self.hits, "hit"), counted(self.each, "point")
        if self.dice:
            early = sum(self.dice) - self.hits
            less = f" − {early} for exploding early" if early else ""
            hits = f"{dice(self.dice, self.die)}{less} = {hits}"
        total = f", {self.hits * self.each} in all" if self.hits != 1 else ""
        if self.rating:
            x, y = self.rating
            sand = f" − sand {self.sand}" if self.sand else ""
            total += f": each is ({x} × {y} − armour {self.armour}{sand}) ÷ {x}, "
            total += "rounded down" if self.armour + self.sand <= x * y else "but no less than 0"
        kept = f" Damage {self.damage} of {self.hull}." if self.hull else ""
        return f"{self.target} takes {hits} of {each}{total}.{kept}"


def warhead_damage(
    battle: BattleState,
    missile: Missile,
    target: Ship,
    faces: list[int],
    hits: int,
    each: int,
    sand: int,
) -> list[Damage]:
    """Return a warhead's damage events. Other sides get only the points, not the telling rating."""
    own = Damage(owner(missile.side), target, hits, each, missile.design.rating, sand)
    own.dice, own.die = faces, battle.rules.rolls.hits.sides
    return [own, Damage(battle.others(missile.side), target, hits, each, None, sand)]


class Sand(Event):
    rule = "T30"

    def __init__(self, battle: BattleState, ship: Ship, caster: Sandcaster, roll: Task) -> None:
        self.seats = battle.seats()
        self.ship, self.caster, self.task = ship.name, caster.name, roll
        self.armour, self.canisters = caster.armour, ship.canisters[caster.nth]

    def text(self) -> str:
        result = f"It adds {self.armour} armour" if succeeded(self.task) else "The sand misses"
        left = counted(self.canisters, "canister")
        return f"{self.ship} fires {self.caster}: {working(self.task)}. {result}; {left} left."


class Disabled(Event):
    rule = "T20"

    def __init__(self, battle: BattleState, ship: Ship) -> None:
        self.seats = battle.seats()
        self.ship, self.structure = ship.name, ship.hull.structure

    def text(self) -> str:
        return f"{self.ship} is disabled: its damage has reached {self.structure}."


class HitsLocated(Event):
    rule = "T33"

    def __init__(
        self, battle: BattleState, ship: Ship, faces: list[int], places: list[str]
    ) -> None:
        self.seats = battle.seats()
        self.ship, self.places = ship.name, places
        self.dice, self.die = faces, battle.rules.rolls.location.sides

    def text(self) -> str:
        crew = " The referee settles what happens to the crew." if "crew" in self.places else ""
        rolled = dice(self.dice, self.die)
        return f"Where {self.ship} is hit, on {rolled}: {', '.join(self.places)}.{crew}"


class Broken(Event):
    rule = "T33"

    def __init__(self, battle: BattleState, ship: Ship, systems: list[str]) -> None:
        self.seats = battle.seats()
        self.ship, self.systems, self.thrust = ship.name, systems, ship.hull.thrust

    def text(self) -> str:
        words = f"{self.ship} loses: {broken_words(self.systems)}."
        words += f" Its thrust is now {self.thrust} G." if DRIVE in self.systems else ""
        return words + (" It cannot leave by an exit." if JUMP_DRIVE in self.systems else "")


class StoreLost(Event):
    """A ship loses some `fuel`, or one missile of a `design`."""

    rule = "T33"

    def __init__(self, ship: Ship, fuel: int, design: str) -> None:
        self.seats = owner(ship.side)
        self.ship, self.fuel, self.design = ship.name, fuel, design
        self.left = ship.magazine[design] if design else ship.fuel

    def text(self) -> str:
        lost = f"one {self.design}" if self.design else f"{counted(self.fuel, 'G-turn')} of fuel"
        return f"{self.ship} loses {lost}, and has {self.left} left."


class Repair(Event):
    rule = "T34"

    def __init__(self, ship: Ship, system: str, roll: Task) -> None:
        self.seats = owner(ship.side)
        self.ship, self.system, self.task = ship.name, system, roll

    def text(self) -> str:
        result = "Success" if succeeded(self.task) else "Failure"
        work = f"works on its {self.system}: {working(self.task)}"
        return f"The engineer of {self.ship} {work}. {result}."


class Repaired(Event):
    rule = "T34"

    def __init__(self, battle: BattleState, ship: Ship, system: str) -> None:
        self.seats = battle.seats()
        self.ship, self.system, self.thrust = ship.name, system, ship.hull.thrust

    def text(self) -> str:
        thrust = f" Its thrust is now {self.thrust} G." if self.system == DRIVE else ""
        return f"{self.ship} repairs its {self.system}.{thrust}"
