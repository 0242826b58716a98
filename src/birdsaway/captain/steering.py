"""Where a ship steers, once it has taken its stance."""

from typing import Any, Final

from birdsaway.captain import helm
from birdsaway.captain.commander import Commander
from birdsaway.captain.doctrine import Move, Stance
from birdsaway.captain.helm import Span
from birdsaway.captain.sweep import SearchPattern, first_heading
from birdsaway.captain.view import Contact, KnownShip, Track, apart, nearest_to, parting, size

# More than a landmark's place can have been rounded by.
_ROUNDING: Final = 0.002


def course(commander: Commander[Any], thrust: float, fuel: float) -> Span:
    """Return the burn that takes the ship where it wants to be."""
    ship, stance, move = commander.ship, commander.stance, commander.move
    if move is Move.DASH:
        x, y = commander.doctrine.heading
        return x * thrust, y * thrust
    if move is Move.COAST or not thrust:
        return 0.0, 0.0
    mark, charge, turns = commander.mark, commander.charge, commander.situation.turns_left
    if mark is not None and move is Move.CHARGE:
        return helm.close(ship, mark.target.ship, mark.station, thrust, fuel, turns)
    if move is Move.RETREAT or (commander.is_retiring() and commander.bound_for is None):
        return helm.flee(ship, _threats(commander), thrust)
    if mark is not None and stance is Stance.ATTACKING:
        stands_off = commander.opening is not None and not (commander.hurried and mark.harm)
        station = commander.habits.station if stands_off else mark.station
        return helm.close(ship, mark.target.ship, station, thrust, fuel, turns)
    if charge is not None and stance is Stance.GUARDING:
        return helm.close(ship, charge, 0.0, thrust, fuel, turns)
    point = _search_point(commander) if stance is Stance.SEARCHING else None
    if point is not None:
        return helm.close(ship, point, 0.0, thrust, fuel, turns)
    place = commander.bound_for
    return (0.0, 0.0) if place is None else commander.make_for(place, thrust, fuel)


def _threats(commander: Commander[Any]) -> list[Track]:
    """List what to run from: armed enemies and bogeys, or else any enemy, or a missile."""
    situation, missile = commander.situation, commander.threat
    threats = situation.armed or situation.enemies
    return [missile] if missile is not None and not threats else threats


def failing_to_flee(commander: Commander[Any]) -> bool:
    """Say whether a ship briefed to flee is getting no farther from some near threat."""
    briefed = commander.is_retiring() and commander.stance is not Stance.WITHDRAWING
    if not briefed or commander.bound_for is not None:
        return False
    ship, threats = commander.ship, _threats(commander)
    near = [each for each in threats if apart(ship, each) <= commander.habits.menace]
    return any(parting(ship, each) <= 0.0 for each in near or threats)


def late(commander: Commander[Any], thrust: float) -> bool:
    """Say whether the ship must burn to reach its landmark in time, or can escape now."""
    place = commander.bound_for
    if place is None:
        return False
    ship, turns = commander.ship, commander.situation.turns_left
    if place.is_exit and helm.can_reach(ship, place, thrust, 1):
        return True
    short = size(place.x - ship.x - ship.vx * turns, place.y - ship.y - ship.vy * turns)
    return short > thrust * (turns - 2) * (turns - 1) / 4.0


def nearest_bogey(commander: Commander[Any]) -> Contact | None:
    return nearest_to(commander.ship, commander.situation.view.bogeys)


def escorted(commander: Commander[Any]) -> KnownShip | None:
    """Return the friend that this ship stays with while it knows of no enemy."""
    return None if commander.sent_hunting else commander.situation.nearest_ward(commander.ship)


def _search_point(commander: Commander[Any]) -> Track | None:
    ship, terms = commander.ship, commander.situation.view.terms
    known: Track | None = nearest_bogey(commander) or escorted(commander)
    if known is not None or not commander.sight():
        return known
    if commander.sweep is None:
        start = terms.starts.get(ship.name)
        # The landmarks are of no use to a ship that cannot say where it began.
        landmarks = list(terms.landmarks.values()) if start else []
        start = start or ((0.0, 0.0), (0.0, 0.0))
        thrust = commander.stores.steady_thrust
        commander.sweep = SearchPattern(
            start, landmarks, search_heading(commander), thrust, commander.sight()
        )
    point = commander.sweep.point(commander.situation.turn)
    if ship.name not in terms.starts:
        # One that joined in play makes the spiral's moves from wherever it is.
        point.x, point.y = ship.x, ship.y
    return point


def search_heading(commander: Commander[Any]) -> int:
    view = commander.situation.view
    armed = [s for s in view.ships if s.side == view.side and (s.guns or s.launchers)]
    start = view.terms.starts.get(armed[0].name)
    return first_heading(start[1] if start else (0.0, 0.0), armed.index(commander.ship), len(armed))


def _leaves(commander: Commander[Any]) -> bool:
    """Say whether the ship's burn ends in the exit that it wants, with nothing left to do."""
    ship, place = commander.ship, commander.bound_for
    if place is None or not (place.is_exit and ship.can_leave):
        return False
    if commander.stance is Stance.RUNNING:
        done, goals = [*ship.reached, place.name], commander.destinations
        if commander.situation.must_attack() or any(each.name not in done for each in goals):
            return False
    return commander.range_after_moving(place) <= place.radius + _ROUNDING


def add_parting(commander: Commander[Any]) -> None:
    """Add to a ship's order that it surrenders or leaves, if it does so in this turn."""
    if commander.stance is Stance.SURRENDERING:
        commander.extras["surrender"] = True
    elif _leaves(commander):
        commander.extras["leave"] = True
