"""T9 to T13: finding a target, keeping it in the cone, and finding it again."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import by_lot
from birdsaway.core.hexes import length
from birdsaway.core.pieces import BOGEY, UNSEEN
from birdsaway.games.tne.engine.sighting import reveal
from birdsaway.games.tne.events.misguided import FaultShown
from birdsaway.games.tne.events.seeker import Detection, EmptyCone, LostTrack, Regained, defenders
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import in_cone, nose_on, passes
from birdsaway.games.tne.model.knowledge import quiet_levels
from birdsaway.games.tne.model.missiles import LOST_TRACK, REFUSED, SEARCHING, TRACKING, Missile
from birdsaway.games.tne.model.orders import CLASS, DESCRIPTION, EXTENDED, IFF, Profile
from birdsaway.games.tne.model.ships import Ship, outranks
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import ATTACKER_LOTS, task_roll

_NO_MATCH: Final = 1_000_000


def regain_level(rules: Rules, tries: i64) -> i64:
    """T13: return the task's difficulty, which is harder for each try already made."""
    return rules.regain + tries * rules.regain_levels


def fits(profile: Profile, ship: Ship) -> bool:
    """T9: say whether a ship matches a profile. Profiles know no sides."""
    if profile.kind == DESCRIPTION:
        return ship.hull.tons >= profile.min_tons
    if profile.kind == IFF:
        return ship.transponder_on and ship.transponder_key in profile.keys
    key = ship.hull.name_key if profile.kind == EXTENDED else ship.hull.class_key
    return key == profile.keys[0]


def in_sight(missile: Missile, nose: i64, q: i64, r: i64) -> bool:
    """T12: say whether an offset from the missile is in its cone and within sensor range."""
    design = missile.design
    return length(q, r) <= design.sensor_range and in_cone(nose, q, r, design.cone_edge)


def nearer(ship: Ship, distance: i64, best: Ship | None, least: i64) -> bool:
    """T9: say whether a ship beats the `best` so far: by range, then size, then name."""
    return best is None or distance < least or (distance == least and outranks(ship, best))


def track(missile: Missile, ship: Ship, by_class: bool) -> None:
    missile.state, missile.target, missile.by_class, missile.tries = TRACKING, ship, by_class, 0
    missile.nose = nose_on(ship.q - missile.q, ship.r - missile.r, missile.nose)


def refuse_to_engage(battle: BattleState, missile: Missile) -> None:
    """T17, result 4: give up a missile that has lost its only profile, now that it is needed."""
    missile.fault_shown = True
    missile.drop(REFUSED, battle.turn)
    if battle.logging:
        battle.log.add(FaultShown(missile, "refused"))


def run_seekers(battle: BattleState) -> None:
    lost = defenders(battle) if battle.logging else None
    for missile in battle.missiles:
        if missile.fate:
            continue
        target = missile.target
        if missile.state == SEARCHING:
            _search(battle, missile)
        elif missile.state == TRACKING and target is not None:
            _keep_track(battle, missile, target)
        elif missile.state == LOST_TRACK and target is not None:
            _search_again(battle, missile, target)
    if lost:
        battle.log.add(*[Regained(m, [side]) for side, m in lost if m.state == TRACKING])
    if len(battle.attackers) > 1:
        # T19: no ship knows one attacker from another, so they arrive in a random order.
        lots: list[int] = [battle.dice.draw(ATTACKER_LOTS, m, m) for m in battle.attackers]
        battle.attackers = by_lot(battle.attackers, lots)


def reaches(missile: Missile, target: Ship) -> bool:
    """T14: say whether the move just made came near enough to attack."""
    # The relative path, from its end back to its start.
    q, r = target.q - missile.q, target.r - missile.r
    return passes(q, r, missile.vq - target.vq, missile.vr - target.vr)


def _keep_track(battle: BattleState, missile: Missile, target: Ship) -> None:
    q, r = target.q - missile.q, target.r - missile.r
    if reaches(missile, target):
        close_in(battle, missile, target)
    elif in_sight(missile, missile.nose, q, r):
        missile.nose = nose_on(q, r, missile.nose)
    else:
        missile.state = LOST_TRACK
        if battle.logging:
            battle.log.add(LostTrack(missile, target))


def close_in(battle: BattleState, missile: Missile, target: Ship) -> None:
    missile.attacking = target
    battle.attackers.append(missile)


def _search(battle: BattleState, missile: Missile) -> None:
    if missile.profiles:
        _search_among(battle, missile, missile.profiles)
    elif _best_match(battle, missile, missile.mission.profiles, False)[0] is not None:
        refuse_to_engage(battle, missile)


def _search_among(battle: BattleState, missile: Missile, profiles: list[Profile]) -> bool:
    """Roll for a missile's best match, and say whether its side knows of any.

    T25: after missing an unseen ship it rolls for the best of the rest, or the gap would show.
    """
    best, rank = _best_match(battle, missile, profiles, True)
    if best is not None and best.step(missile.side) == UNSEEN:
        if detect(battle, missile, best, profiles[rank]):
            return True
        best, rank = _best_match(battle, missile, profiles, False)
    if best is not None:
        detect(battle, missile, best, profiles[rank])
    return best is not None


def _best_match(
    battle: BattleState, missile: Missile, profiles: list[Profile], unseen_too: bool
) -> tuple[Ship | None, i64]:
    """Return a missile's best match and its rank: by profile, and then by range.

    A ship that the missile was sent at comes before its twins.
    """
    sent_at = battle.ship(missile.mission.target)
    if sent_at is not None:
        rank = _rank(missile, profiles, sent_at, unseen_too)
        if rank != _NO_MATCH:
            return sent_at, rank
    best: Ship | None = None
    best_rank: i64 = _NO_MATCH
    least: i64 = 0
    for ship in battle.ships:
        distance = length(ship.q - missile.q, ship.r - missile.r)
        if best_rank == 0 and distance > least:
            continue
        rank = _rank(missile, profiles, ship, unseen_too)
        if rank == _NO_MATCH:
            continue
        if rank < best_rank or (rank == best_rank and nearer(ship, distance, best, least)):
            best, best_rank, least = ship, rank, distance
    return best, best_rank


def _rank(missile: Missile, profiles: list[Profile], ship: Ship, unseen_too: bool) -> i64:
    """Return the index of the first profile that a ship fits, if the missile could find it."""
    if not in_sight(missile, missile.nose, ship.q - missile.q, ship.r - missile.r):
        return _NO_MATCH
    if ship.name == missile.launcher or (not unseen_too and ship.step(missile.side) == UNSEEN):
        return _NO_MATCH
    for rank in range(len(profiles)):
        if fits(profiles[rank], ship):
            return rank
    return _NO_MATCH


def _search_again(battle: BattleState, missile: Missile, target: Ship) -> None:
    """T13: look again for a lost target, after the attacker's move."""
    if missile.by_class:
        looked = _search_among(battle, missile, [Profile(CLASS, [target.hull.class_key])])
    elif any(profile.kind in (IFF, DESCRIPTION) for profile in missile.profiles):
        looked = _search_among(battle, missile, missile.profiles)
    else:
        looked = in_sight(missile, missile.nose, target.q - missile.q, target.r - missile.r)
        if looked:
            detect(battle, missile, target, None)
    if not looked and battle.logging:
        battle.log.add(EmptyCone(missile, target))


def detect(battle: BattleState, missile: Missile, ship: Ship, matched: Profile | None) -> bool:
    """T11: roll to detect a ship. `matched` is the profile that picked it out, if one did."""
    rules = battle.rules
    distance = length(ship.q - missile.q, ship.r - missile.r)
    quiet = quiet_levels(battle, ship, missile.side)
    harder = ship.hull.signature_levels + quiet - (rules.radiating_levels if ship.radiates() else 0)
    level = rules.tasks.band(distance, missile.design.short_range) + harder
    roll = task_roll(battle.dice, rules.rolls.detection, missile, ship, level, 0)
    found = rules.tasks.succeeds(missile.asset, level, roll)
    if found:
        reveal(battle, ship, [missile.side], BOGEY, "track")
    if battle.logging:
        battle.log.add(Detection(rules, missile, ship, level, roll, quiet))
    if found:
        by_class = matched is not None and matched.kind == CLASS and not missile.mission.target
        track(missile, ship, by_class)
        if distance == 0:
            close_in(battle, missile, ship)
    return found
