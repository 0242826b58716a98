"""Y18 and Y19: the damage roll and the hull track. `gap` is the attack's size less the target's."""

from typing import Final

from birdsaway.games.yags.model.tables import BANDS, Rules

SUPERFICIAL: Final = 0
MODERATE: Final = 1
CRITICAL: Final = 2


def armour_against(rules: Rules, armour: int, piercing: bool, heavy_armour: bool) -> int:
    return armour // rules.piercing_divisor if piercing and not heavy_armour else armour


def soak_total(rules: Rules, rolled: int, gap: int) -> int:
    """Return the soak that counts of `rolled` (soak + armour + d20), given the gap in size."""
    if gap >= rules.ignored_from:
        return 0
    return rolled // 2 if gap >= rules.halved_from else rolled


def multiple(rules: Rules, gap: int) -> int:
    """Return what the levels are multiplied by: 0 for an attack too small to do harm."""
    if gap >= rules.ignored_from:
        return rules.ignored_times + (gap - rules.ignored_from) // rules.further
    if gap >= rules.halved_from:
        return rules.halved_times
    return 0 if gap <= rules.none_to else 1


def is_minor(rules: Rules, gap: int) -> bool:
    return gap <= rules.minor_to


def levels(rules: Rules, damage: int, soak: int, gap: int) -> int:
    """Return the levels done. `damage` and `soak` each include their d20, and `soak` the armour."""
    over = damage - soak_total(rules, soak, gap)
    if over < 0:
        return 0
    return (1 + over // rules.per_level) * multiple(rules, gap)


def hull_boxes(rules: Rules, size: int) -> int:
    """Return how many hull boxes a size has. The last of them is "disabled"."""
    divisor = rules.hull_divisor
    return (2 * size * size + divisor) // (2 * divisor) + rules.hull_extra


def band_boxes(boxes: int) -> tuple[int, int, int]:
    """Return the superficial, moderate and critical boxes. Spare ones go to the earlier bands."""
    return (boxes + 1) // 3, boxes // 3, (boxes - 1) // 3


def band(boxes: int, marked: int) -> int:
    """Return the band of the last box marked. The disabled box counts as critical."""
    superficial, moderate, _ = band_boxes(boxes)
    if marked <= superficial:
        return SUPERFICIAL
    return MODERATE if marked <= superficial + moderate else CRITICAL


def bands_filled(boxes: int, marked: int) -> int:
    """Y27: count the bands that have every box marked."""
    superficial, moderate, critical = band_boxes(boxes)
    filled = 0
    for size in [superficial, moderate, critical]:
        marked -= size
        if size > 0 and marked >= 0:
            filled += 1
    return filled


def hull_state(boxes: int, marked: int) -> str:
    if 0 < boxes <= marked:
        return "disabled"
    return BANDS[band(boxes, marked)] if marked else "unharmed"


def mark(rules: Rules, boxes: int, marked: int, levels: int, minor: bool) -> int:
    """Return the boxes marked after one more hit. Minor levels too few for a box are lost."""
    if not minor:
        return min(boxes, marked + levels)
    while marked < boxes:
        levels -= rules.band_minor[band(boxes, marked + 1)]
        if levels < 0:
            break
        marked += 1
    return marked
