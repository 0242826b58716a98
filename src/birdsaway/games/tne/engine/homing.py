"""T12 and T23: the burn of a missile that has a track, and would like to keep it."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length
from birdsaway.games.tne.engine.seeker import in_sight
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.geometry import double_dot, square
from birdsaway.games.tne.model.intercept import Course
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship

# How far from the plotted burn to look for one as good.
_LEEWAY: Final = 6


def course_at(battle: Battle, missile: Missile, q: i64, r: i64, vq: i64, vr: i64) -> Course:
    """To intercept something that has just moved by (vq, vr) to (q, r), if it coasts from there."""
    design = missile.design
    return battle.game.autopilot.course(
        missile.q - q + vq,
        missile.r - r + vr,
        missile.vq - vq,
        missile.vr - vr,
        design.thrust,
        missile.fuel,
        design.reserve,
    )


def homing_burn(battle: Battle, missile: Missile, target: Ship) -> Hex:
    """Of the intercepts that are as early and as cheap, one that keeps the target in sight."""
    turn, spent, burn_q, burn_r = course_at(
        battle, missile, target.q, target.r, target.vq, target.vr
    )
    # Where the target would lie after this move, with no burn.
    q, r = target.q - missile.q - missile.vq, target.r - missile.r - missile.vr
    if turn < 2 or in_sight(missile, missile.nose, q - burn_q, r - burn_r):
        return burn_q, burn_r
    thrust, vq, vr = missile.design.thrust, missile.vq - target.vq, missile.vr - target.vr
    for bq, br in _near(burn_q, burn_r, q, r):
        size = length(bq, br)
        if size > min(thrust, spent):
            continue
        if in_sight(missile, missile.nose, q - bq, r - br):
            rest = battle.game.autopilot.course(
                bq - q, br - r, vq + bq, vr + br, thrust, spent - size, 0
            )
            if rest[0] == turn - 1:
                return bq, br
    return burn_q, burn_r


def _near(burn_q: i64, burn_r: i64, q: i64, r: i64) -> list[Hex]:
    """Burns around one, the nearest first. Ties go by the offset (q, r), to turn with the map."""
    steps: list[tuple[i64, i64, i64, i64, i64]] = [
        (square(dq, dr), -double_dot(dq, dr, q, r), dq * r - dr * q, dq, dr)
        for dq in range(-_LEEWAY, _LEEWAY + 1)
        for dr in range(-_LEEWAY, _LEEWAY + 1)
        if length(dq, dr) <= _LEEWAY
    ]
    return [(burn_q + step[3], burn_r + step[4]) for step in sorted(steps)]
