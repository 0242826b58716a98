"""One ship's thinking in a turn: whom to attack, and where to steer."""

from math import sqrt
from typing import Final, Generic

from birdsaway.captain import helm
from birdsaway.captain.doctrine import CHARGE, COAST, DASH, HABIT, RETREAT, USUAL, Doctrine, Stance
from birdsaway.captain.fire_plan import Arm, Supply, Target
from birdsaway.captain.helm import Span
from birdsaway.captain.matchup import BatteryShot, Matchup
from birdsaway.captain.situation import Destination, Situation
from birdsaway.captain.sweep import SearchPattern, first_heading
from birdsaway.captain.view import Contact, KnownShip, OwnShip, Track, apart, closes, parting, size
from birdsaway.core.sheets import OrderT
from birdsaway.ruleset.keys import Brief

# A ship weighs only so many enemies, which keeps a large battle quick.
_WEIGHED: Final = 5
# Added to a target's rank to put it behind all of a more important kind.
_TIER: Final = 1e7
# More than there are ships, conditions of a ship, or shots; and more than there are moves.
_KEYS: Final = 1 << 20
_MOVES: Final = 1 << 36
# More than a landmark's place can have been rounded by.
_ROUNDING: Final = 0.002
# So many orders are remembered for a ship.
_REMEMBERED: Final = 5000


class Habits:
    """The distances and flight times that a game's captains judge by, in its own units."""

    def __init__(
        self, station: float, menace: float, threat: float, warning: float, longest: int
    ) -> None:
        # Where a ship that has a shot with its missiles stops closing.
        self.station: Final = station
        # An enemy's launchers that are this near may strike with no warning.
        self.menace: Final = menace
        # A contact is a threat if it would coast that near within `warning` turns.
        self.threat: Final = threat
        self.warning: Final = warning
        # The longest flight that it tries while it could still close.
        self.longest: Final = longest


class Commander(Generic[OrderT]):
    """Decides one ship's order.

    It lasts as long as its side's view, but decides afresh each turn.
    """

    def __init__(self, situation: Situation, own: OwnShip, habits: Habits) -> None:
        self.situation: Final = situation
        self.ship: Final = own.ship
        self._stores: Final = own
        self.habits: Final = habits
        self.supplies: Final[list[Supply]] = []
        self.ward: Final = own.ship in situation.wards
        brief = own.brief
        self.briefed: Final = bool(brief)
        self.prey: Final = situation.target_named.get(brief.get("attack", ""))
        charge = situation.view.named.get(brief.get("guard", ""))
        self.charge: Final = None if charge is own.ship else charge
        self.holds_fire: Final = brief.get("hold_fire", False)
        self._flees: Final = brief.get("flee", False)
        self._quiet_until: Final = float(brief.get("quiet_until", -1.0))
        self._break_off: Final = brief.get("break_off", 0)
        self._surrender_at: Final = brief.get("surrender_at", 0)
        # Its brief names a ship that its side has not found.
        self._sent_hunting: Final = (
            "attack" in brief and brief["attack"] not in situation.view.named
        )
        self._sweep: SearchPattern | None = None
        self._destinations: Final = situation.destinations(own.ship)
        self._matchups: Final[dict[int, Matchup]] = {}
        self._shots_known = 0
        # By `order_key`: orders that it has given, as the engine holds them.
        self.read: Final[dict[int, object]] = {}

        self.doctrine = HABIT
        self.stance = Stance.HOLDING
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

    def tricks(self) -> list[int]:
        """List the game's own departures from habit that could serve this ship."""
        raise NotImplementedError

    def order(self) -> OrderT:
        """Return the order that has been decided on."""
        raise NotImplementedError

    def order_key(self) -> int:
        """Return a number for the order: 0 if there is none, -1 if it is not worth caching."""
        raise NotImplementedError

    def remember(self, key: int, order: object) -> None:
        if key > 0 and len(self.read) < _REMEMBERED:
            self.read[key] = order

    # Taking stock.

    def clear(self, doctrine: Doctrine) -> None:
        """Begin a turn with nothing ordered."""
        self.doctrine = doctrine
        self.stance = Stance.HOLDING
        self.mark = self.threat = self.opening = self.bound_for = None
        self.attacked = self.menaced = self.hurried = False
        self.burn = (0.0, 0.0)
        self.targets.clear()
        self.shots.clear()
        for supply in self.supplies:
            supply.sent = supply.kept = 0

    def look_around(self) -> None:
        ship, situation, habits = self.ship, self.situation, self.habits
        least = 0.0
        for contact in situation.view.contacts:
            if closes(ship, contact, habits.threat, habits.warning):
                self.attacked = self.attacked or closes(ship, contact, habits.threat, 1.0)
                distance = apart(ship, contact)
                if self.threat is None or distance < least:
                    self.threat, least = contact, distance
        armed = situation.nearest(ship, True, False)
        self.menaced = armed is not None and apart(ship, armed) <= habits.menace
        if self.holds_fire:
            return
        prey = self.prey
        if prey is not None and not prey.ship.disabled:
            self._weigh(prey)
        if not self.targets:
            for target in situation.targets:
                if target.hostile and not target.ship.disabled:
                    self._weigh(target)
        if self.targets and self.targets[0].damages():
            self.mark = self.targets[0]

    def matchup(self, target: Target) -> Matchup:
        key = (self.ship.condition * _KEYS + target.ship.condition) * _KEYS + target.ship.index
        matchup = self._matchups.get(key)
        if matchup is None:
            matchup = self._matchups[key] = self.match(target)
            for shot in matchup.shots:
                if shot is not None:
                    shot.serial = self._shots_known = self._shots_known + 1
        return matchup

    def _weigh(self, target: Target) -> None:
        """Rank a target: first those needed to win, then the nearest for their worth."""
        targets, first = self.targets, self.doctrine.target
        rank = (apart(self.ship, target.ship) + 1.0) / target.worth
        if not first or first != target.ship.name:
            rank += _TIER if target.quarry else 2.0 * _TIER
        if len(targets) == _WEIGHED and rank >= targets[-1].rank:
            return
        matchup = self.matchup(target)
        if not matchup.take_stock() and not matchup.harm:
            return
        matchup.rank = rank if matchup.damages() else rank + 3.0 * _TIER
        at = len(targets)
        targets.append(matchup)
        while at and targets[at - 1].rank > matchup.rank:
            targets[at] = targets[at - 1]
            at -= 1
        targets[at] = matchup
        if len(targets) > _WEIGHED:
            targets.pop()

    def take_stance(self) -> None:
        mark = self.mark
        self.hurried = mark is not None and self._short_of_time(mark)
        stance = self.briefed_stance() if self.briefed else None
        self.stance = self._own_stance() if stance is None else stance
        if self.stance is Stance.RUNNING:
            self.bound_for = self.destination()
        elif self.is_retiring():
            self.bound_for = self._way_out()

    def briefed_stance(self) -> Stance | None:
        """Return the stance that the ship's brief calls for now, or None if the ship is free."""
        mark, charge = self.mark, self.charge
        if self.is_beaten():
            return Stance.BREAKING_OFF if self._can_flee() else Stance.SURRENDERING
        if self._flees:
            return Stance.FLEEING
        if 0 < self._break_off <= self.ship.damage:
            return Stance.BREAKING_OFF
        quiet = self._quiet_until >= 0.0 and not self._stores.stirred
        if quiet and self.threat is None and not self._enemy_is_near():
            return Stance.LYING_QUIET
        if charge is not None and not charge.disabled:
            return Stance.GUARDING
        return Stance.ATTACKING if mark is not None and mark.target is self.prey else None

    def is_retiring(self) -> bool:
        """Say whether the ship is making off or giving up."""
        stance = self.stance
        return (
            stance is Stance.WITHDRAWING
            or stance is Stance.FLEEING
            or stance is Stance.BREAKING_OFF
            or stance is Stance.SURRENDERING
        )

    def has_broken_cover(self) -> bool:
        """Say whether the ship was briefed to lie quiet, and has since given itself away."""
        return self._quiet_until >= 0.0 and self._stores.stirred

    @property
    def brief(self) -> Brief:
        """The parts of the ship's brief that are still in force."""
        brief = self._stores.brief.copy()
        if self.has_broken_cover():
            del brief["quiet_until"]
        return brief

    def is_beaten(self) -> bool:
        """Say whether the ship is damaged enough to surrender, and an armed enemy remains."""
        return 0 < self._surrender_at <= self.ship.damage and len(self.situation.enemies(True)) > 0

    def _can_flee(self) -> bool:
        """Say whether the ship can reach an exit, or has more thrust than every armed enemy."""
        armed = [each for each in self.situation.enemies(True) if isinstance(each, KnownShip)]
        fastest = max([0.0, *[each.thrust for each in armed]])
        return self.full_thrust() > fastest or self._way_out() is not None

    def _way_out(self) -> Destination | None:
        """Return the exit that the ship can reach soonest, if any."""
        ship, situation = self.ship, self.situation
        best: Destination | None = None
        soonest = situation.turns_left + 1
        for place in situation.exits:
            turn = helm.arrival_turn(ship, place, self.full_thrust(), situation.turns_left)
            if turn < soonest and ship.can_leave and self.can_reach(place):
                best, soonest = place, turn
        return best

    def leaves(self) -> bool:
        """Say whether the ship's burn ends in the exit that it wants, with nothing left to do."""
        ship, place = self.ship, self.bound_for
        if place is None or not (place.is_exit and ship.can_leave):
            return False
        if self.stance is Stance.RUNNING:
            done = [*ship.reached, place.name]
            if self.situation.must_attack() or any(p.name not in done for p in self._destinations):
                return False
        return self.range_after_moving(place) <= place.radius + _ROUNDING

    def parts(self) -> bool:
        """Say whether the ship leaves or surrenders in this turn."""
        return self.stance is Stance.SURRENDERING or self.leaves()

    def add_parting(self, order: OrderT) -> None:
        if self.stance is Stance.SURRENDERING:
            order["surrender"] = True
        elif self.leaves():
            order["leave"] = True

    def keeps_silent(self) -> bool:
        return self.stance in (Stance.LYING_QUIET, Stance.SURRENDERING)

    def _enemy_is_near(self) -> bool:
        enemy, ship = self.situation.nearest(self.ship, False, False), self.ship
        if enemy is None:
            return False
        return self.distance(enemy.x - ship.x, enemy.y - ship.y) <= self._quiet_until + 1e-6

    def _own_stance(self) -> Stance:
        mark, situation = self.mark, self.situation
        if self.destination() is not None:
            return Stance.RUNNING
        if mark is not None and not self.ward:
            return Stance.ATTACKING
        in_danger = situation.nearest(self.ship, True, True) is not None
        if mark is not None:
            shuns = in_danger and self._shuns(mark)
            return Stance.WITHDRAWING if shuns else Stance.ATTACKING
        if self.holds_fire and not self.ward:
            return Stance.HOLDING
        unfound = situation.blind or len(situation.view.bogeys) > 0
        if (self._sent_hunting or (unfound and not self.ward)) and self._armed():
            return Stance.SEARCHING
        return Stance.WITHDRAWING if in_danger else Stance.HOLDING

    def _armed(self) -> bool:
        if self.holds_fire:
            return False
        loaded = any(supply.stock.held > 0 for supply in self.supplies)
        return self.ship.guns or (self.ship.launchers and loaded)

    def destination(self) -> Destination | None:
        for place in self._destinations:
            if place.name not in self.ship.reached:
                return place
        return None

    def lie_in_wait(self) -> None:
        """Keep a hidden ship still while the enemy comes on, until the ship has a shot."""
        ship, mark = self.ship, self.mark
        if not self._stores.hidden or ship.damage or self.opening or self.threat:
            return
        if self.stance is not Stance.ATTACKING or mark is None or self.hurried:
            return
        enemy = mark.target.ship
        in_reach = not mark.loaded and apart(ship, enemy) <= self.habits.station
        if parting(ship, enemy) < 0.0 and not in_reach and self.move() == USUAL:
            self.stance = Stance.LYING_QUIET

    def _shuns(self, mark: Matchup) -> bool:
        """Say whether a ship whose loss could lose the battle should stay out of the fight."""
        situation = self.situation
        if situation.winning:
            return True
        if mark.loaded:
            return False
        return situation.escorts > 0 and not (self.ship.launchers and mark.target.quarry)

    def _short_of_time(self, mark: Matchup) -> bool:
        """Say whether being careful could leave the mark in action when the battle ends."""
        situation, ship, enemy = self.situation, self.ship, mark.target.ship
        if situation.winning:
            return False
        needed = 3.0
        if not mark.loaded:
            firing = mark.target.left() / mark.harm
            if firing > 3.0 * situation.turns_left * situation.fleet:
                return False
            # It cannot count on keeping the mark in range.
            thrust, drifting = self.cruising_thrust(), ship.vx != enemy.vx or ship.vy != enemy.vy
            if drifting and (not thrust or now_or_never(ship, enemy, thrust)):
                return True
            needed += 3.0 * firing
        if ship.thrust:
            distance = apart(ship, enemy)
            opening = max(0.0, parting(ship, enemy) / distance) if distance else 0.0
            needed += 2.0 * (sqrt(distance / ship.thrust) + opening / ship.thrust)
        return needed >= situation.turns_left

    # Steering.

    def move(self) -> int:
        """Return the move that the ship's doctrine calls for in this turn. A brief overrides it."""
        doctrine, turn = self.doctrine, self.situation.turn
        move = doctrine.move
        if move >= DASH and not doctrine.dash_turn <= turn < doctrine.dash_ends:
            move = COAST if turn < doctrine.dash_turn else USUAL
        return USUAL if self.briefed and self.briefed_stance() is not None else move

    def course(self, thrust: float, fuel: float) -> Span:
        """Return the burn that takes the ship where it wants to be."""
        ship, situation, stance, move = self.ship, self.situation, self.stance, self.move()
        if move >= DASH:
            return helm.heading(move - DASH, thrust)
        if move == COAST or not thrust:
            return 0.0, 0.0
        mark, charge, turns = self.mark, self.charge, situation.turns_left
        if mark is not None and move == CHARGE:
            return helm.close(ship, mark.target.ship, mark.station, thrust, fuel, turns)
        if move == RETREAT or (self.is_retiring() and self.bound_for is None):
            threats = self._threats()
            return helm.flee(ship, threats, thrust) if threats else (0.0, 0.0)
        if mark is not None and stance is Stance.ATTACKING:
            stands_off = self.opening is not None and not (self.hurried and mark.harm)
            station = self.habits.station if stands_off else mark.station
            return helm.close(ship, mark.target.ship, station, thrust, fuel, turns)
        if charge is not None and stance is Stance.GUARDING:
            return helm.close(ship, charge, 0.0, thrust, fuel, turns)
        point = self._search_point() if stance is Stance.SEARCHING else None
        if point is not None:
            return helm.close(ship, point, 0.0, thrust, fuel, turns)
        place = self.bound_for
        return (0.0, 0.0) if place is None else self.make_for(place, thrust, fuel)

    def make_for(self, place: Destination, thrust: float, fuel: float) -> Span:
        """Return the burn toward a landmark. A game that counts fuel has its own way."""
        return helm.arrive(self.ship, place, thrust, self.situation.turns_left)

    def _threats(self) -> list[Track]:
        """List what to run from: armed enemies and bogeys, or else any enemy, or a missile."""
        threats = self.situation.enemies(True) or self.situation.enemies(False)
        return [self.threat] if self.threat is not None and not threats else threats

    def failing_to_flee(self) -> bool:
        """Say whether a ship briefed to flee is getting no farther from some near threat."""
        if (
            not self.is_retiring()
            or self.stance is Stance.WITHDRAWING
            or self.bound_for is not None
        ):
            return False
        ship, threats = self.ship, self._threats()
        near = [each for each in threats if apart(ship, each) <= self.habits.menace]
        return any(parting(ship, each) <= 0.0 for each in near or threats)

    def nearest_bogey(self) -> Contact | None:
        nearest: Contact | None = None
        for bogey in self.situation.view.bogeys:
            if nearest is None or apart(self.ship, bogey) < apart(self.ship, nearest):
                nearest = bogey
        return nearest

    def escorted(self) -> KnownShip | None:
        """Return the friend that this ship stays with while it knows of no enemy."""
        return None if self._sent_hunting else self.situation.nearest_ward(self.ship)

    def _search_point(self) -> Track | None:
        ship, terms = self.ship, self.situation.view.terms
        known: Track | None = self.nearest_bogey() or self.escorted()
        if known is not None or not self.sight():
            return known
        if self._sweep is None:
            start = terms.starts.get(ship.name)
            # The landmarks are of no use to a ship that cannot say where it began.
            landmarks = list(terms.landmarks.values()) if start else []
            start = start or ((0.0, 0.0), (0.0, 0.0))
            thrust = self._stores.steady_thrust
            self._sweep = SearchPattern(
                start, landmarks, self.search_heading(), thrust, self.sight()
            )
        point = self._sweep.point(self.situation.turn)
        if ship.name not in terms.starts:
            # One that joined in play makes the spiral's moves from wherever it is.
            point.x, point.y = ship.x, ship.y
        return point

    def search_heading(self) -> int:
        view = self.situation.view
        armed = [s for s in view.ships if s.side == view.side and (s.guns or s.launchers)]
        start = view.terms.starts.get(armed[0].name)
        return first_heading(start[1] if start else (0.0, 0.0), armed.index(self.ship), len(armed))

    def late(self, thrust: float) -> bool:
        """Say whether the ship must burn to reach its landmark in time, or can escape now."""
        place = self.bound_for
        if place is None:
            return False
        ship, turns = self.ship, self.situation.turns_left
        if place.is_exit and helm.can_reach(ship, place, thrust, 1):
            return True
        short = size(place.x - ship.x - ship.vx * turns, place.y - ship.y - ship.vy * turns)
        return short > thrust * (turns - 2) * (turns - 1) / 4.0

    def range_after_moving(self, enemy: Track) -> float:
        """Return the range after both have moved, if the enemy coasts.

        It errs a hair on the near side.
        """
        ship = self.ship
        x = enemy.x + enemy.vx - ship.x - ship.vx - self.burn[0]
        return self.distance(x, enemy.y + enemy.vy - ship.y - ship.vy - self.burn[1]) - 1e-6

    def signature(self, burn: int) -> int:
        """Return a number that identifies the ship's gunfire and its numbered move, `burn`."""
        key = 1
        for shot in self.shots:
            key = key * _KEYS + 2 * shot.serial + (shot.firing == shot.count)
        return key * _MOVES + burn


def now_or_never(ship: KnownShip, target: KnownShip, thrust: float) -> bool:
    """Say whether a ship with so much thrust cannot expect to get any nearer."""
    opening = parting(ship, target)
    return thrust <= target.thrust if opening > 0.0 else opening == 0.0 and thrust == 0.0
