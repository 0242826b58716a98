"""Y18: the damage roll. `gap` is always the attack's size less the target's."""

from birdsaway.games.yags.model.tables import Rules


def armour_against(figures: Rules, armour: int, piercing: bool, heavy_armour: bool) -> int:
    return armour // figures.piercing_divisor if piercing and not heavy_armour else armour


def soak_total(figures: Rules, rolled: int, gap: int) -> int:
    """`rolled` is soak + armour + d20; a much larger attack halves or ignores it."""
    if gap >= figures.ignored_from:
        return 0
    return rolled // 2 if gap >= figures.halved_from else rolled


def multiple(figures: Rules, gap: int) -> int:
    """What the levels are multiplied by: 0 for an attack too small to do harm."""
    if gap >= figures.ignored_from:
        return figures.ignored_times + (gap - figures.ignored_from) // figures.further
    if gap >= figures.halved_from:
        return figures.halved_times
    return 0 if gap <= figures.none_to else 1


def is_minor(figures: Rules, gap: int) -> bool:
    return gap <= figures.minor_to


def levels(figures: Rules, damage: int, soak: int, gap: int) -> int:
    """`damage` and `soak` each include their d20, and `soak` the armour."""
    over = damage - soak_total(figures, soak, gap)
    if over < 0:
        return 0
    return (1 + over // figures.per_level) * multiple(figures, gap)
