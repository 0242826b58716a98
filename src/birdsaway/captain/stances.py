"""What a ship sets out to do in a turn, by its brief or by its own judgement."""

from math import sqrt
from typing import Any

from birdsaway.captain import helm
from birdsaway.captain.commander import Commander
from birdsaway.captain.doctrine import Move, Stance, move_in
from birdsaway.captain.matchup import Matchup
from birdsaway.captain.situation import Destination
from birdsaway.captain.view import KnownShip, apart, nearest_to, now_or_never, parting


def take_stance(commander: Commander[Any]) -> None:
    """Choose a ship's stance and move, and any landmark to make for. A brief overrides doctrine."""
    mark = commander.mark
    commander.hurried = mark is not None and _short_of_time(commander, mark)
    briefed = commander.briefed_stance = _briefed_stance(commander) if commander.briefed else None
    if briefed is None:
        commander.stance = _own_stance(commander)
        commander.move = move_in(commander.doctrine, commander.situation.turn)
    else:
        commander.stance = briefed
    if commander.stance is Stance.RUNNING:
        commander.bound_for = _destination(commander)
    elif commander.is_retiring():
        commander.bound_for = _way_out(commander)


def _briefed_stance(commander: Commander[Any]) -> Stance | None:
    """Return the stance that a ship's brief calls for now, or None if the ship is free."""
    brief, mark, charge = commander.brief, commander.mark, commander.charge
    if is_beaten(commander):
        return Stance.BREAKING_OFF if _can_flee(commander) else Stance.SURRENDERING
    if brief.get("flee"):
        return Stance.FLEEING
    if 0 < brief.get("break_off", 0) <= commander.ship.damage:
        return Stance.BREAKING_OFF
    quiet = "quiet_until" in brief and commander.threat is None
    if quiet and not _enemy_within(commander, float(brief["quiet_until"])):
        return Stance.LYING_QUIET
    if charge is not None and not charge.disabled:
        return Stance.GUARDING
    return Stance.ATTACKING if mark is not None and mark.target is commander.prey else None


def is_beaten(commander: Commander[Any]) -> bool:
    """Say whether a ship is damaged enough to surrender, and an armed enemy remains."""
    damaged = 0 < commander.stores.brief.get("surrender_at", 0) <= commander.ship.damage
    return damaged and len(commander.situation.armed) > 0


def _enemy_within(commander: Commander[Any], reach: float) -> bool:
    ship = commander.ship
    near = nearest_to(ship, commander.situation.enemies)
    return near is not None and commander.distance(near.x - ship.x, near.y - ship.y) <= reach + 1e-6


def _can_flee(commander: Commander[Any]) -> bool:
    """Say whether the ship can reach an exit, or has more thrust than every armed enemy."""
    armed = commander.situation.armed
    fastest = max([0.0, *[each.thrust for each in armed if isinstance(each, KnownShip)]])
    return commander.full_thrust() > fastest or _way_out(commander) is not None


def _way_out(commander: Commander[Any]) -> Destination | None:
    """Return the exit that the ship can reach soonest, if any."""
    ship, situation = commander.ship, commander.situation
    best: Destination | None = None
    soonest = situation.turns_left + 1
    for place in situation.exits:
        turn = helm.arrival_turn(ship, place, commander.full_thrust(), situation.turns_left)
        if turn < soonest and ship.can_leave and commander.can_reach(place):
            best, soonest = place, turn
    return best


def _own_stance(commander: Commander[Any]) -> Stance:
    mark, situation = commander.mark, commander.situation
    if _destination(commander) is not None:
        return Stance.RUNNING
    if mark is not None and not commander.ward:
        return Stance.ATTACKING
    in_danger = len(situation.armed) > 0
    if mark is not None:
        shuns = in_danger and _shuns(commander, mark)
        return Stance.WITHDRAWING if shuns else Stance.ATTACKING
    if commander.holds_fire and not commander.ward:
        return Stance.HOLDING
    unfound = situation.blind or len(situation.view.bogeys) > 0
    if (commander.sent_hunting or (unfound and not commander.ward)) and _armed(commander):
        return Stance.SEARCHING
    return Stance.WITHDRAWING if in_danger else Stance.HOLDING


def _armed(commander: Commander[Any]) -> bool:
    if commander.holds_fire:
        return False
    loaded = any(supply.stock.held > 0 for supply in commander.supplies)
    return commander.ship.guns or (commander.ship.launchers and loaded)


def _destination(commander: Commander[Any]) -> Destination | None:
    for place in commander.destinations:
        if place.name not in commander.ship.reached:
            return place
    return None


def lie_in_wait(commander: Commander[Any]) -> None:
    """Keep a hidden ship still while the enemy comes on, until the ship has a shot."""
    ship, mark = commander.ship, commander.mark
    if not commander.stores.hidden or ship.damage or commander.opening or commander.threat:
        return
    if commander.stance is not Stance.ATTACKING or mark is None or commander.hurried:
        return
    enemy = mark.target.ship
    in_reach = not mark.loaded and apart(ship, enemy) <= commander.habits.station
    if parting(ship, enemy) < 0.0 and not in_reach and commander.move is Move.USUAL:
        commander.stance = Stance.LYING_QUIET


def _shuns(commander: Commander[Any], mark: Matchup) -> bool:
    """Say whether a ship whose loss could lose the battle should stay out of the fight."""
    situation = commander.situation
    if situation.winning:
        return True
    if mark.loaded:
        return False
    return situation.escorts > 0 and not (commander.ship.launchers and mark.target.quarry)


def _short_of_time(commander: Commander[Any], mark: Matchup) -> bool:
    """Say whether being careful could leave the mark in action when the battle ends."""
    situation, ship, enemy = commander.situation, commander.ship, mark.target.ship
    if situation.winning:
        return False
    needed = 3.0
    if not mark.loaded:
        firing = mark.target.left() / mark.harm
        if firing > 3.0 * situation.turns_left * situation.fleet:
            return False
        # It cannot count on keeping the mark in range.
        thrust, drifting = commander.cruising_thrust(), ship.vx != enemy.vx or ship.vy != enemy.vy
        if drifting and (not thrust or now_or_never(ship, enemy, thrust)):
            return True
        needed += 3.0 * firing
    if ship.thrust:
        distance = apart(ship, enemy)
        opening = max(0.0, parting(ship, enemy) / distance) if distance else 0.0
        needed += 2.0 * (sqrt(distance / ship.thrust) + opening / ship.thrust)
    return needed >= situation.turns_left
