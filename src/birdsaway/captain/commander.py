"""What a captain knows of one ship, and has decided for it in a turn.

`targeting`, `stances`, `weapons` and `steering` make those decisions, in that order.
"""

from enum import Enum
from typing import Final, Generic, NamedTuple, cast

from birdsaway.captain import helm
from birdsaway.captain.doctrine import HABIT, Doctrine, Move, Stance
from birdsaway.captain.fire_plan import Arm, Supply, Target
from birdsaway.captain.helm import Span
from birdsaway.captain.matchup import BatteryShot, Matchup
from birdsaway.captain.situation import Destination, Situation
from birdsaway.captain.sweep import SearchPattern
from birdsaway.captain.view import Contact, OwnShip, Track, size
from birdsaway.core.sheets import OrderT
from birdsaway.ruleset.keys import Brief

_RETIRING: Final = (Stance.WITHDRAWING, Stance.FLEEING, Stance.BREAKING_OFF, Stance.SURRENDERING)


class Habits(NamedTuple):
    """The distances and flight times that a game's captains judge by, in its own units."""

    # Where a ship that has a shot with its missiles stops closing.
    station: float
    # An enemy's launchers that are this near may strike with no warning.
    menace: float
    # A contact is a threat if it would coast that near within `warning` turns.
    threat: float
    warning: float
    # The longest flight that it tries while it could still close.
    longest: int


class Commander(Generic[OrderT]):
    """Decides one ship's order.

    It lasts as long as its side's view, but decides afresh each turn.
    """

    def __init__(self, situation: Situation, own: OwnShip, habits: Habits) -> None:
        self.situation: Final = situation
        self.ship: Final = own.ship
        self.stores: Final = own
        self.habits: Final = habits
        self.supplies: Final[list[Supply]] = []
        self.ward: Final = own.ship in situation.wards
        brief = own.brief
        self.briefed: Final = bool(brief)
        self.prey: Final = situation.target_named.get(brief.get("attack", ""))
        charge = situation.view.named.get(brief.get("guard", ""))
        self.charge: Final = None if charge is own.ship else charge
        self.holds_fire: Final = brief.get("hold_fire", False)
        # Its brief names a ship that its side has not found.
        self.sent_hunting: Final = "attack" in brief and brief["attack"] not in situation.view.named
        self.sweep: SearchPattern | None = None
        self.destinations: Final = situation.destinations(own.ship)
        self._matchups: Final[dict[tuple[int, int, int], Matchup]] = {}
        # By `routine`, the orders that it has given in trials, as the engine holds them.
        self.given: Final[dict[object, list[object]]] = {}

        self.doctrine = HABIT
        self.stance = Stance.HOLDING
        # The stance that its brief calls for, or None if the ship is free.
        self.briefed_stance: Stance | None = None
        self.move = Move.USUAL
        # The landmark that it is making for: a goal's, or an exit by which to get away.
        self.bound_for: Destination | None = None
        # The enemies that it could hurt, best first. It steers for its `mark`.
        self.targets: Final[list[Matchup]] = []
        self.mark: Matchup | None = None
        # The nearest missile that is coming for it; and whether any may attack in this turn.
        self.threat: Contact | None = None
        self.attacked = False
        # Whether enemy launchers are near, and whether it has no time to be careful.
        self.menaced = False
        self.hurried = False
        # The cheapest launch that it could make.
        self.opening: Arm | None = None
        self.shots: Final[list[BatteryShot]] = []
        self.burn: Span = (0.0, 0.0)
        # The thrust that it spends on evading, in a game where that costs any.
        self.evade = 0
        # The rest of its order, if it does more than move and fire.
        self.extras = cast(OrderT, {})

    # What each game fills in.

    def match(self, target: Target) -> Matchup:
        raise NotImplementedError

    def distance(self, x: float, y: float) -> float:
        """Return the length of a vector, as the rules measure it."""
        return size(x, y)

    def cruising_thrust(self) -> float:
        """Return the thrust that the ship will spend when it sees no attack coming."""
        return self.ship.thrust

    def full_thrust(self) -> float:
        """Return the most thrust that the ship could spend in this turn."""
        return self.ship.thrust

    def can_reach(self, place: Destination) -> bool:
        """Say whether the ship can get to a landmark before the battle ends."""
        return helm.can_reach(self.ship, place, self.full_thrust(), self.situation.turns_left)

    def make_for(self, place: Destination, thrust: float, fuel: float) -> Span:
        """Return the burn toward a landmark."""
        return helm.arrive(self.ship, place, thrust, self.situation.turns_left)

    def short_of_fuel(self) -> bool:
        """Say whether the ship has so few burns left that their timing matters."""
        return False

    def dash_lengths(self) -> list[int]:
        """List the numbers of turns for which it may be worth burning on one heading."""
        return [1]

    def sight(self) -> float:
        """Return how far off the ship can expect to find a hidden ship."""
        raise NotImplementedError

    def manoeuvre(self) -> None:
        """Decide the ship's `burn`, and whatever else is left to decide after its launches."""
        raise NotImplementedError

    def launch_blindly(self, target: Target) -> None:
        """Order every missile that can go, with the plainest settings."""
        raise NotImplementedError

    def tricks(self) -> list[Enum]:
        """List the game's own departures from habit that could serve this ship."""
        raise NotImplementedError

    def write_launches(self) -> None:
        """Add the launches that have been decided on to the `extras`."""
        raise NotImplementedError

    def order(self) -> OrderT:
        """Return the order decided on, which may hold nothing but its turn and ship."""
        raise NotImplementedError

    # What every game shares.

    def clear(self, doctrine: Doctrine) -> None:
        """Begin a turn with nothing ordered."""
        self.doctrine = doctrine
        self.stance, self.move = Stance.HOLDING, Move.USUAL
        self.briefed_stance = self.mark = self.threat = self.opening = self.bound_for = None
        self.attacked = self.menaced = self.hurried = False
        self.burn, self.evade = (0.0, 0.0), 0
        if self.extras:
            self.extras = cast(OrderT, {})
        self.targets.clear()
        self.shots.clear()
        for supply in self.supplies:
            supply.sent = supply.kept = 0

    def routine(self) -> object:
        """Return a key for an order that only moves and fires, or None if the order does more."""
        if self.extras:
            return None
        shots = tuple([(shot, shot.firing) for shot in self.shots]) if self.shots else None
        return self.burn[0], self.burn[1], self.evade, shots

    def matchup(self, target: Target) -> Matchup:
        key = (self.ship.condition, target.ship.index, target.ship.condition)
        matchup = self._matchups.get(key)
        if matchup is None:
            matchup = self._matchups[key] = self.match(target)
        return matchup

    def is_retiring(self) -> bool:
        """Say whether the ship is making off or giving up."""
        return self.stance in _RETIRING

    def keeps_silent(self) -> bool:
        return self.stance in (Stance.LYING_QUIET, Stance.SURRENDERING)

    def has_broken_cover(self) -> bool:
        """Say whether the ship was briefed to lie quiet, and has since given itself away."""
        return "quiet_until" in self.stores.brief and self.stores.stirred

    @property
    def brief(self) -> Brief:
        """The parts of the ship's brief that are still in force."""
        brief = self.stores.brief.copy()
        if self.has_broken_cover():
            del brief["quiet_until"]
        return brief

    def range_after_moving(self, enemy: Track) -> float:
        """Return the range after both have moved, if the enemy coasts.

        It errs a hair on the near side.
        """
        ship = self.ship
        x = enemy.x + enemy.vx - ship.x - ship.vx - self.burn[0]
        return self.distance(x, enemy.y + enemy.vy - ship.y - ship.vy - self.burn[1]) - 1e-6
