"""Y18: the damage roll. `gap` is always the attack's size less the target's."""

from birdsaway.games.yags.model.tables import Rules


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
