"""Y15 to Y17: guns and nuclear dampers, as sums."""

from typing import Final

from birdsaway.games.yags.model.attack import D20, size_modifier
from birdsaway.games.yags.model.damage import multiple, soak_total
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import further_steps, within
from birdsaway.games.yags.model.orders import Fire
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.ship import GunFigures, GunSheet
from birdsaway.games.yags.schema.tables import Tables

_UNLIMITED: Final = 1e18
_NEVER: Final = -1.0


class Gun:
    """A gun or a damper. A damper does no damage, and its `short_range` is its whole range."""

    def __init__(
        self, weapon: str, mount: str, figures: GunFigures, defends: bool, piercing: bool
    ) -> None:
        self.weapon: Final = weapon
        self.mount: Final = mount
        self.is_damper: Final = not mount
        self.is_laser: Final = "laser" in weapon.lower()
        self.aims_as: Final = figures["aims_as"]
        self.attack_size: Final = figures["size"]
        self.attack: Final = figures["attack"]
        self.increment: Final = float(figures["increment"])
        self.short_range: Final = float(figures["short_range"])
        self.damage: Final = figures["damage"]
        self.damage_loss: Final = figures["damage_loss"]
        self.point_defence: Final = defends
        self.piercing: Final = piercing


def gun_figures(tables: Tables, sheet: GunSheet) -> GunFigures:
    """Lay a gun's own figures over those in the tables. An unchecked gun may still lack some."""
    weapon, tl = sheet["weapon"], str(sheet.get("tl"))
    figures: GunFigures = {"damage_loss": tables["range"]["damage_loss"]}
    if weapon in tables["weapons"]:
        figures["damage_loss"] = tables["weapons"][weapon]["damage_loss"]
    row = tables["guns"].get(weapon, {}).get(sheet["mount"])
    if row is not None:
        figures["attack"], figures["increment"] = row["attack"], row["increment"]
        figures["size"], figures["aims_as"] = row["size"], row["aims_as"]
        if tl in row["damage"]:
            figures["damage"], figures["short_range"] = row["damage"][tl], row["short_range"][tl]
    figures.update(sheet)
    return figures


def fit_gun(tables: Tables, sheet: GunSheet) -> Gun:
    """Make a gun from an entry in a ship's `guns`."""
    weapon, mount = sheet["weapon"], sheet["mount"]
    pierces = weapon in tables["weapons"] and tables["weapons"][weapon]["piercing"]
    defends = tables["mounts"][mount]["point_defence"]
    return Gun(weapon, mount, gun_figures(tables, sheet), defends, sheet.get("piercing", pierces))


def fit_damper(tables: Tables) -> Gun:
    row = tables["damper"]
    figures: GunFigures = {
        "attack": row["attack"],
        "aims_as": row["aims_as"],
        "increment": row["increment"],
        "short_range": row["range"],
        "damage": 0,
        "damage_loss": 0,
        "size": 0,
    }
    return Gun("damper", "", figures, True, False)


def range_modifier(rules: Rules, gun: Gun, distance: float) -> int:
    """Y15: return what range adds to the target number."""
    return rules.attack_loss * further_steps(distance, gun.increment)


def shot_target(rules: Rules, gun: Gun, defence: int, size: int, distance: float) -> int:
    """Y15: return a shot's target number. `defence` is the base number or a dodge."""
    sized = defence + size_modifier(rules, gun.aims_as, size)
    return sized + range_modifier(rules, gun, distance)


def gun_damage(gun: Gun, distance: float) -> int:
    """Y15: return a gun's damage before its d20."""
    return gun.damage - gun.damage_loss * further_steps(distance, gun.short_range)


def _range_for(spare: int, loss: int, step: float) -> float:
    if spare < 0:
        return _NEVER
    return (spare // loss + 1) * step if loss else _UNLIMITED


def killing_range(rules: Rules, gun: Gun, gunnery: int, size: int, soak: int) -> float:
    """Y16: return the farthest that the best dice destroy a missile; negative if they never do."""
    gap = gun.attack_size - size
    if multiple(rules, gap) == 0:
        return _NEVER
    to_hit = gunnery + gun.attack + D20 - shot_target(rules, gun, rules.base_target, size, 0.0)
    to_harm = gun.damage + D20 - soak_total(rules, soak + 1, gap)
    return min(
        _range_for(to_hit, rules.attack_loss, gun.increment),
        _range_for(to_harm, gun.damage_loss, gun.short_range),
    )


def can_engage(rules: Rules, gun: Gun, gunnery: int, size: int, soak: int, distance: float) -> bool:
    """Y16 and Y17: say whether a missile is worth a shot, judging only by what can be seen."""
    if gun.is_damper:
        return within(distance, gun.short_range)
    return within(distance, killing_range(rules, gun, gunnery, size, soak))


def can_stop(
    rules: Rules, gun: Gun, gunnery: int, design: Design, size: int, distance: float
) -> bool:
    """Y16 and Y17: say whether a gun is point defence that can affect an attacking missile."""
    if not gun.point_defence or (gun.is_damper and not design.damped_attacking):
        return False
    return can_engage(rules, gun, gunnery - design.effect.jamming, size, design.soak, distance)


def lay(guns: list[tuple[str, str]], lines: list[Fire], ties: list[int]) -> list[list[int]]:
    """Y15: share a ship's guns among the lines of its order, as indexes into `guns`.

    `guns` are weapons and mounts, the strongest first. Lines with a count are served first, then
    the more particular, then in the order of `ties`. Each takes the guns that the fewest lines call
    for, so `ties` never changes how many are laid.
    """
    if len(lines) == 1:
        return [_taken(guns, lines[0], list(range(len(guns))))]
    wanted = [
        (len([line for line in lines if line.calls_for(gun[0], gun[1])]), n)
        for n, gun in enumerate(guns)
    ]
    free = [n for _, n in sorted(wanted)]
    laid: list[list[int]] = [[] for _ in lines]
    for _, _, n in sorted([(_claim(lines[n]), place, n) for place, n in enumerate(ties)]):
        laid[n] = _taken(guns, lines[n], free)
        free = [gun for gun in free if gun not in laid[n]]
    return laid


def _claim(line: Fire) -> tuple[bool, bool, bool, str, str]:
    return not line.count, not line.mount, not line.weapon, line.mount, line.weapon


def _taken(guns: list[tuple[str, str]], line: Fire, free: list[int]) -> list[int]:
    suited = [n for n in free if line.calls_for(guns[n][0], guns[n][1])]
    return suited[: line.count] if line.count else suited
