"""Y19: the hull track."""

from typing import Final

from birdsaway.games.yags.model.tables import BANDS, Rules

SUPERFICIAL: Final = 0
MODERATE: Final = 1
CRITICAL: Final = 2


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
