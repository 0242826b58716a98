"""T24: which seats are told."""

from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import LOST_TRACK, Missile


def everyone(battle: BattleState) -> list[str]:
    return [REFEREE, *battle.game.seats]


def owner(side: str) -> list[str]:
    """Return the seats that are told a side's secrets: the side and the referee."""
    return [side, REFEREE]


def others(battle: BattleState, side: str) -> list[str]:
    return [seat for seat in battle.game.seats if seat != side]


def watchers(missile: Missile) -> list[str]:
    """List the seats that have the missile as a contact."""
    return [seat for seat, number in zip(missile.seats, missile.contacts, strict=True) if number]


def defender(missile: Missile) -> str:
    """T13: return the other side that may steer a lost missile, or "" unless it has seen it."""
    target = missile.target
    if missile.state != LOST_TRACK or missile.fate or target is None:
        return ""
    return target.side if missile.contacts[target.side_index] else ""


def defenders(battle: BattleState) -> list[tuple[str, Missile]]:
    """List each missile that a defender may steer, by contact number: launch order is secret."""
    lost = [(side, missile) for missile in battle.missiles if (side := defender(missile))]
    return sorted(lost, key=lambda each: each[1].contacts[battle.game.sides.index(each[0])])
