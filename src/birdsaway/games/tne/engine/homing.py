"""T12 and T23: choosing the burn with which a missile intercepts a ship and keeps its track."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length
from birdsaway.games.tne.engine.seeker import in_sight
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import double_dot, square
from birdsaway.games.tne.model.intercept import Course
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship

# How far from the plotted burn to look for one as good.
_LEEWAY: Final = 6
# How far ahead a zigzag is followed. Farther off, a straight course is near enough to start on.
_ZIGZAG_TURNS: Final = 12


def course_at(battle: BattleState, missile: Missile, at: Hex, move: Hex, swing: Hex) -> Course:
    """Return the course to intercept something that has just made `move` to `at`, and holds on.

    T4: with a `swing`, every second move from the next one on differs by that much.
    """
    if swing[0] or swing[1]:
        for turn in range(1, _ZIGZAG_TURNS + 1):
            # The straight course that is the same as the true one in that turn.
            aside: i64 = turn // 2 if turn % 2 else 1 - turn // 2
            q, r = at[0] + aside * swing[0], at[1] + aside * swing[1]
            vq, vr = move if turn % 2 else (move[0] + swing[0], move[1] + swing[1])
            course = _straight(battle, missile, q, r, vq, vr)
            if course[0] == turn:
                return course
    return _straight(battle, missile, at[0], at[1], move[0], move[1])


def _straight(battle: BattleState, missile: Missile, q: i64, r: i64, vq: i64, vr: i64) -> Course:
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


def blind_burn(battle: BattleState, missile: Missile, at: Hex, move: Hex, swing: Hex) -> Hex:
    """Return the burn for a missile with no track: to stop in the hex if it can.

    With no track, passing through the hex is no attack (T14).
    """
    course = course_at(battle, missile, at, move, swing)
    stop_q, stop_r = at[0] - missile.q - missile.vq, at[1] - missile.r - missile.vr
    if course[0] == 1 and length(stop_q, stop_r) <= missile.most_burn():
        return stop_q, stop_r
    return course[2], course[3]


def homing_burn(battle: BattleState, missile: Missile, target: Ship) -> Hex:
    """Return the burn of the best intercept, preferring an equal that keeps the target in sight."""
    turn, spent, burn_q, burn_r = course_at(
        battle, missile, (target.q, target.r), (target.vq, target.vr), target.swing()
    )
    # Where the target would lie after this move, with no burn.
    q, r = target.q - missile.q - missile.vq, target.r - missile.r - missile.vr
    if turn < 2 or in_sight(missile, missile.nose, q - burn_q, r - burn_r):
        return burn_q, burn_r
    thrust, vq, vr = missile.design.thrust, missile.vq - target.vq, missile.vr - target.vr
    for dq, dr in _near(q, r):
        bq, br = burn_q + dq, burn_r + dr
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


# Sorting the steps costs more than the rest of a turn, and trials ask for the same few.
@lru_cache(maxsize=1000)
def _near(q: int, r: int) -> list[Hex]:
    """List changes to a burn, the least first. Ties go by the offset, to turn with the map."""
    steps: list[tuple[i64, i64, i64, i64, i64]] = [
        (square(dq, dr), -double_dot(dq, dr, q, r), dq * r - dr * q, dq, dr)
        for dq in range(-_LEEWAY, _LEEWAY + 1)
        for dr in range(-_LEEWAY, _LEEWAY + 1)
        if length(dq, dr) <= _LEEWAY
    ]
    return [(step[3], step[4]) for step in sorted(steps)]
