"""News of a missile's flight. The dice of its tasks go to the referee alone."""

from birdsaway.core.hexes import length, write_hex, write_offset
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.events.facts import difficulty, motion, task, tell_of, tell_owner, working
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import LOST_TRACK, TRACKING, Missile
from birdsaway.games.tne.model.ships import Ship


def defender(missile: Missile) -> str:
    """T13: the other side that may steer a lost missile, if it has seen it."""
    target = missile.target
    if missile.state != LOST_TRACK or missile.fate or target is None:
        return ""
    return target.side if missile.contacts[target.side_index] else ""


def launched(battle: Battle, missile: Missile) -> None:
    mission = missile.mission
    facts = {
        "ship": missile.launcher,
        "order": {key: value for key, value in mission.order.items() if key != "count"},
        "slots": mission.slots(battle.rules.slots),
        "memory": missile.design.memory,
    }
    secret = {}
    if missile.programmed:
        facts["believed"] = missile.believed
        secret = {"asset": missile.asset, "fault": missile.fault}
    tell_owner(battle, missile, "T8", "launch", facts, secret)


def locked(battle: Battle, missile: Missile, target: Ship) -> None:
    facts = {
        "target": target.name,
        "range": length(target.q - missile.q, target.r - missile.r),
        "sensor_range": missile.design.sensor_range,
    }
    tell_owner(battle, missile, "T9", "locked", facts)


def burned(battle: Battle, missile: Missile, burn: tuple[int, int]) -> None:
    facts = {"burn": write_offset(burn), "fuel": missile.fuel, **motion(missile)}
    tell_owner(battle, missile, "T23", "burn", facts)


def woke(battle: Battle, missile: Missile) -> None:
    facts = {"at": write_hex((missile.q, missile.r)), "active": missile.active}
    tell_owner(battle, missile, "T10", "woke", facts)


def detection(
    battle: Battle, missile: Missile, ship: Ship, distance: int, level: int, roll: int, found: bool
) -> None:
    again = missile.state == LOST_TRACK
    facts = {"target": ship.name, "range": distance, "found": found, "again": again}
    secret = {"task": task(battle, missile.asset, level, roll)}
    tell_owner(battle, missile, "T11", "detection", facts, secret)


def lost_track(battle: Battle, missile: Missile, target: Ship) -> None:
    distance = length(target.q - missile.q, target.r - missile.r)
    facts = {
        "target": target.name,
        "range": distance,
        "too_far": distance > missile.design.sensor_range,
        "nose": missile.nose,
    }
    tell_owner(battle, missile, "T12", "lost_track", facts)


def empty_cone(battle: Battle, missile: Missile, target: Ship) -> None:
    tell_owner(battle, missile, "T13", "empty_cone", {"target": target.name})


def regain(
    battle: Battle, missile: Missile, target: Ship, level: int, roll: int, kept: bool, steered: bool
) -> None:
    """Whether the defender gave a move is its own secret; the owner sees only the burn."""
    facts = {"target": target.name, "difficulty": difficulty(level), "kept": kept}
    steps = working(battle.rules.regain, tries=level - battle.rules.regain)
    secret = {"task": task(battle, missile.asset, level, roll, steps), "steered": steered}
    tell_owner(battle, missile, "T13", "regain", facts, secret)
    if not kept and (side := defender(missile)):
        tell_of(battle, missile, [side], "T13", "shaken_off", {"steered": steered})


def shown_as_lost(battle: Battle) -> list[tuple[str, Missile]]:
    """The missiles that defenders may steer, by contact number: launch order is a secret."""
    lost = [(side, missile) for missile in battle.missiles if (side := defender(missile))]
    return sorted(lost, key=lambda each: each[1].contacts[battle.game.sides.index(each[0])])


def regained(battle: Battle, lost: list[tuple[str, Missile]]) -> None:
    for side, missile in lost:
        if missile.state == TRACKING:
            tell_of(battle, missile, [side], "T13", "regained", {})


def open_to_steering(battle: Battle) -> None:
    lost = [m for m in battle.missiles if m.state == LOST_TRACK and not m.fate]
    owners = [(seat, missile) for missile in lost for seat in (REFEREE, missile.side)]
    for seat, missile in owners + shown_as_lost(battle):
        if missile.target is not None:
            tell_of(battle, missile, [seat], "T13", "steerable", {"target": missile.target.name})


def stranded(battle: Battle, missile: Missile) -> None:
    tell_owner(battle, missile, "T23", "stranded", {})
