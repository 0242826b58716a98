"""A ship: how it is built, and how it stands now."""

from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.pieces import Piece, name_key
from birdsaway.games.yags.model.guns import Gun, fit_damper, fit_gun, killing_range
from birdsaway.games.yags.model.hull import band, hull_boxes
from birdsaway.games.yags.model.launchers import mount_rates, salvoes
from birdsaway.games.yags.model.orders import Order, pair
from birdsaway.games.yags.model.tables import Rules

Strength = tuple[bool, int, float, str, str]


class Hull:
    """What no turn changes, shared by every fight. `written` is the ship as a scenario has it.

    Its systems (Y14) are numbered: dampers, guns, launchers, and last the drive if it has one.
    """

    def __init__(self, tables: Json, figures: Rules, written: Json) -> None:
        self.written: Final = written
        self.name: Final[str] = written["name"]
        self.side: Final[str] = written["side"]
        self.key: Final = name_key(self.name)
        self.size: Final[int] = written["size"]
        self.soak: Final[int] = written["soak"]
        self.armour: Final[int] = written["armour"]
        self.heavy_armour: Final[bool] = written["heavy_armour"]
        self.thrust: Final = float(written["thrust"])
        self.gunnery: Final[int] = written["gunnery"]
        self.evasion: Final[int | None] = written.get("evasion")
        self.boxes: Final = hull_boxes(figures, self.size)

        self.at: Final = pair(written["at"])
        self.velocity: Final = pair(written["velocity"])
        self.damage: Final[int] = written["damage"]
        self.magazine: Final[dict[str, int]] = written["magazine"]

        self.dampers: Final[int] = written["dampers"]
        weapons = [fit_damper(tables)] * self.dampers
        for entry in written["guns"]:
            weapons += [fit_gun(tables, entry)] * entry["count"]
        self.weapons: Final[list[Gun]] = weapons
        # Y16: dampers, and then guns from the weakest, however the ship lists them.
        ranked = sorted([(_strength(gun), n) for n, gun in enumerate(weapons)])
        self.firing_order: Final = [n for _, n in ranked]
        # Y15: the guns alone, from the strongest.
        ranked.sort(key=_first, reverse=True)
        self.battery: Final = [n for _, n in ranked if n >= self.dampers]
        self.rates: Final = mount_rates(tables, written["launchers"])
        self.salvoes: Final = salvoes(self.rates)
        self.drive: Final = len(weapons) + len(self.rates)
        self.systems: Final = self.drive + (1 if self.thrust > 0.0 else 0)
        self.guard: Final = _guard(tables, figures, weapons, self.gunnery)


def _strength(gun: Gun) -> Strength:
    return not gun.is_damper, gun.damage, gun.short_range, gun.weapon, gun.mount


def _first(ranked: tuple[Strength, int]) -> Strength:
    return ranked[0]


def _guard(tables: Json, figures: Rules, weapons: list[Gun], gunnery: int) -> float:
    """No weapon can harm any missile beyond this, so farther ones need not be looked at."""
    best = gunnery + max(0, max(figures.band_modifier))
    farthest = -1.0
    for gun in dict.fromkeys(weapons):
        if gun.is_damper:
            farthest = max(farthest, gun.short_range)
            continue
        for body in tables["classes"].values():
            for size in [body["size"], figures.booster_size]:
                farthest = max(farthest, killing_range(figures, gun, best, size, body["soak"]))
    return farthest


class Ship(Piece):
    def __init__(self, build: Hull, figures: Rules) -> None:
        super().__init__(build.side, build.key)
        self.build = build
        self.name: Final = build.name
        self.x = build.at[0]
        self.y = build.at[1]
        self.vx = build.velocity[0]
        self.vy = build.velocity[1]
        self.damage = build.damage
        self.magazine = build.magazine.copy()
        # For each system, the last turn for which ECM has shut it down.
        self.down = [0] * build.systems

        # What hull damage and ECM had left of it when the last turn ended.
        self.disabled = False
        self.modifier = 0
        self.thrust = 0.0

        # Within a turn: its order, the turn in which each weapon last had a task, and the names of
        # the ships that it must dodge.
        self.order: Order | None = None
        self.tasked = [0] * len(build.weapons)
        self.dodging: list[str] = []
        self.take_stock(figures, 1)

    def known_as(self, seat: str) -> str:
        return self.name

    def take_stock(self, figures: Rules, turn: int) -> None:
        """Y19 and Y20: let hull damage and ECM take effect, ready for that turn."""
        build = self.build
        state = band(build.boxes, self.damage)
        self.disabled = self.damage >= build.boxes
        self.modifier = figures.band_modifier[state] if self.damage else 0
        share = figures.band_thrust[state] if self.damage else 1.0
        driven = build.thrust > 0.0 and self.working(build.drive, turn)
        self.thrust = build.thrust * share if driven else 0.0

    def may_turn(self) -> bool:
        """Y21: whether its course can yet change, by its drive or by the referee's hand (Y2)."""
        if self.order is not None and self.order.move_to is not None:
            return True
        return self.build.thrust > 0.0 and not self.disabled

    def working(self, system: int, turn: int) -> bool:
        return not self.disabled and self.down[system] < turn

    def gunnery(self) -> int:
        return self.build.gunnery + self.modifier

    def evasion(self) -> int | None:
        """Y10: None unless it has a score and a working drive."""
        score = self.build.evasion
        return None if score is None or self.thrust == 0.0 else score + self.modifier

    def salvoes(self, turn: int) -> tuple[int, ...]:
        """Y6: what its working launchers can send, as `launchers.salvoes` gives it."""
        build = self.build
        first = len(build.weapons)
        for system in range(first, build.drive):
            if not self.working(system, turn):
                rates = [r for n, r in enumerate(build.rates) if self.working(first + n, turn)]
                return salvoes(tuple(rates))
        return build.salvoes
