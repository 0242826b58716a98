"""Y1 and Y8 to Y14: a d20 check, the number that it must reach, and a missile's attack."""

from typing import Final

from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import whole
from birdsaway.games.yags.model.tables import Rules

D20: Final = 20

MISS: Final = 0
STANDARD: Final = 1
GOOD: Final = 2
EXCELLENT: Final = 3
QUALITIES: Final = ("miss", "standard", "good", "excellent")

# The number to beat before modifiers, and the dodge's score and face; the face is 0 for no dodge.
Defence = tuple[int, int, int]
# A roll to hit: the defence, the target number, the die's face and the outcome.
Check = tuple[Defence, int, int, int]


def outcome(rules: Rules, score: int, face: int, target: int) -> int:
    """Y1: judge a check. A tie succeeds and a natural 1 fails."""
    margin = score + face - target
    if face == 1 or margin < 0:
        return MISS
    if margin >= rules.excellent:
        return EXCELLENT
    return GOOD if margin >= rules.good else STANDARD


def size_modifier(rules: Rules, aims_as: int, size: int) -> int:
    """Y10: return what size adds to the target number."""
    modifier = rules.per_size * (aims_as - size)
    floor = rules.size_floor
    return modifier if floor is None else max(floor, modifier)


def dodge(rules: Rules, score: int, face: int) -> int:
    """Y10: return the number that replaces the base target number, and is never worse than it."""
    return rules.base_target if face == 1 else max(rules.base_target, score + face)


def crowding(rules: Rules, ships: int) -> int:
    """Y10: return the penalty on every dodge in a turn in which so many ships attack."""
    return rules.crowding[min(ships, len(rules.crowding)) - 1]


def available(thrust: float, burned: float, fuel: float) -> float:
    """Y8: return the inches that a missile can still close, having `burned` so much this turn."""
    return max(0.0, min(thrust - burned, fuel))


def agility_used(design: Design, fuel: float) -> int:
    """Y9: return a missile's Agility, given its delta-v as the turn began.

    At 0 it cannot attack.
    """
    return max(0, min(design.agility, whole(min(design.thrust, fuel))))


def dodge_score(rules: Rules, design: Design, agility: int) -> int:
    """Y11: return what a dodging missile adds to its d20 against each shot."""
    return agility * design.skill + rules.missile_dodge


def attack_score(rules: Rules, design: Design, agility: int, dodging: bool, distance: float) -> int:
    """Y10: return what an attacking missile adds to its d20."""
    score = agility * design.skill + design.attack_bonus - design.effect.attack_loss(distance)
    return score + rules.missile_attack if dodging else score


def warhead_damage(design: Design, hit: int, distance: float) -> int:
    """Y12 and Y13: return a warhead's damage before its d20, for a hit of that quality."""
    damage = design.damage - design.effect.damage_loss(distance)
    if hit == EXCELLENT:
        return damage + design.excellent_damage
    return damage + design.good_damage if hit == GOOD else damage
