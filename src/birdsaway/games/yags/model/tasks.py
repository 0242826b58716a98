"""Y1 and Y10: a d20 check, and the number that it must reach."""

from typing import Final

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
