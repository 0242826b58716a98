"""A ship: its systems, how it is built, and how it stands now."""

from typing import Final

from birdsaway.core.pieces import Vessel, name_key
from birdsaway.core.sheets import unbroken
from birdsaway.games.yags.model.damage import band, hull_boxes
from birdsaway.games.yags.model.guns import Gun, fit_damper, fit_gun, killing_range
from birdsaway.games.yags.model.launchers import mount_rates, salvoes, sheet_salvoes
from birdsaway.games.yags.model.orders import Order, pair
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.ship import SandcasterSheet, ShipSheet
from birdsaway.games.yags.schema.tables import Tables

Strength = tuple[tuple[bool, int, bool, float, str, str], tuple[int, int, int, float, int]]


def system_names(ship: ShipSheet) -> list[str]:
    """Name a ship's dampers, guns, launchers and sandcasters, and last its drive if it has one."""
    counts = [
        ("damper", ship["dampers"]),
        ("gun", sum([entry["count"] for entry in ship["guns"]])),
        ("launcher", sum([entry["count"] for entry in ship["launchers"]])),
        ("sandcaster", sum([entry["count"] for entry in ship.get("sandcasters", [])])),
    ]
    names = [f"{kind} {n + 1}" for kind, count in counts for n in range(count)]
    return [*names, "drive"] if ship["thrust"] else names


def less_broken(ship: ShipSheet) -> ShipSheet:
    """Return the sheet with only the guns, launchers and thrust that orders can still call on."""
    broken = ship.get("broken")
    if not broken:
        return ship
    left = ship.copy()
    guns = unbroken("gun", [entry["count"] for entry in ship["guns"]], broken)
    left["guns"] = [{**ship["guns"][n], "count": count} for n, count in enumerate(guns) if count]
    # A mount stays on the list with none left, since to list no launcher is to need none (Y2).
    mounts = unbroken("launcher", [entry["count"] for entry in ship["launchers"]], broken)
    left["launchers"] = [{**ship["launchers"][n], "count": count} for n, count in enumerate(mounts)]
    if "drive" in broken:
        left["thrust"] = 0.0
    return left


class Hull:
    """What no turn changes, shared by every fight. `sheet` is the ship as a scenario has it.

    Its systems (Y14) are numbered in the order of `system_names`.
    """

    def __init__(self, tables: Tables, rules: Rules, sheet: ShipSheet) -> None:
        self.sheet: Final = sheet
        self.name: Final = sheet["name"]
        self.side: Final = sheet["side"]
        self.key: Final = name_key(self.name)
        self.hidden: Final = sheet.get("hidden", False)
        self.arrives: Final[int | None] = sheet.get("arrives")
        self.by_hand: Final = sheet.get("by_hand", False)
        self.size: Final = sheet["size"]
        self.soak: Final = sheet.get("soak", 0)
        self.armour: Final = sheet["armour"]
        self.heavy_armour: Final = sheet["heavy_armour"]
        self.thrust: Final = float(sheet["thrust"])
        self.gunnery: Final = sheet["gunnery"]
        self.evasion: Final = sheet.get("evasion")
        # With none, it keeps no damage.
        self.boxes: Final = hull_boxes(rules, self.size) if "soak" in sheet else 0

        self.at: Final = pair(sheet["at"])
        self.velocity: Final = pair(sheet["velocity"])
        self.damage: Final = sheet["damage"]
        self.magazine: Final = sheet["magazine"]

        self.dampers: Final = sheet["dampers"]
        weapons = [fit_damper(tables)] * self.dampers
        for entry in sheet["guns"]:
            weapons += [fit_gun(tables, entry)] * entry["count"]
        self.weapons: Final[list[Gun]] = weapons
        # Y16: dampers, and then guns from the weakest, however the ship lists them.
        ranked = sorted([(_strength(gun), n) for n, gun in enumerate(weapons)])
        self.firing_order: Final = [n for _, n in ranked]
        # Y15: the guns alone, from the strongest.
        ranked.sort(key=_first, reverse=True)
        self.battery: Final = [n for _, n in ranked if n >= self.dampers]
        self.rates: Final = mount_rates(tables, sheet["launchers"])
        self.salvoes: Final = sheet_salvoes(tables, sheet)
        self.casters: Final[list[SandcasterSheet]] = [
            entry for entry in sheet.get("sandcasters", []) for _ in range(entry["count"])
        ]
        self.first_caster: Final = len(weapons) + len(self.rates)
        self.drive: Final = self.first_caster + len(self.casters)
        self.system_names: Final = system_names(sheet)
        self.systems: Final = len(self.system_names)
        broken = set(sheet.get("broken", []))
        self.lost: Final = [name in broken for name in self.system_names]
        self.guard: Final = _guard(tables, rules, weapons, self.gunnery)

    def system_kinds(self) -> list[object]:
        """Return a key for each system, which is equal for systems that are alike."""
        kinds: list[object] = [_strength(gun) for gun in self.weapons]
        sand = [caster["armour"] for caster in self.casters]
        return [*kinds, *self.rates, *sand, "drive"][: self.systems]


def _strength(gun: Gun) -> Strength:
    """Rank a gun. The second part tells apart guns that differ only in figures of their own."""
    return (
        (not gun.is_damper, gun.damage, gun.piercing, gun.short_range, gun.weapon, gun.mount),
        (gun.attack_size, gun.attack, -gun.aims_as, gun.increment, -gun.damage_loss),
    )


def _first(ranked: tuple[Strength, int]) -> Strength:
    return ranked[0]


def _guard(tables: Tables, rules: Rules, weapons: list[Gun], gunnery: int) -> float:
    """Return the range beyond which no weapon can harm any missile, so none need be looked at."""
    best = gunnery + max(0, max(rules.band_modifier))
    farthest = -1.0
    for gun in dict.fromkeys(weapons):
        if gun.is_damper:
            farthest = max(farthest, gun.short_range)
            continue
        for body in (tables["classes"]["light"], tables["classes"]["heavy"]):
            for size in [body["size"], rules.booster_size]:
                farthest = max(farthest, killing_range(rules, gun, best, size, body["soak"]))
    return farthest


class Ship(Vessel):
    def __init__(self, hull: Hull, rules: Rules) -> None:
        super().__init__(hull.side, hull.key, hull.name, hull.hidden, hull.arrives)
        self.hull: Final = hull
        self.x = hull.at[0]
        self.y = hull.at[1]
        self.vx = hull.velocity[0]
        self.vy = hull.velocity[1]
        self.damage = hull.damage
        self.magazine = hull.magazine.copy()
        # For each system, the last turn for which it is shut down.
        self.down = [0] * hull.systems
        # For each system, whether it is broken; and for each sandcaster, its canisters.
        self.lost = hull.lost.copy()
        self.canisters = [caster["canisters"] for caster in hull.casters]

        # What hull damage and shutdowns had left of it when the last turn ended.
        self.modifier = 0
        self.thrust = 0.0
        self.old_damage = 0
        # Y26: the sandcasters that can still fire in this turn, the best last.
        self.ready_casters: list[int] = []

        # Within a turn: its order, the turn in which each weapon last had a task, and the names of
        # the ships that it must dodge.
        self.order: Order | None = None
        self.tasked = [0] * len(hull.weapons)
        self.dodging: list[str] = []
        self.take_stock(rules, 1)
        self.began_disabled = self.disabled

    @property
    def at(self) -> list[float]:
        return [self.x, self.y]

    @property
    def velocity(self) -> list[float]:
        return [self.vx, self.vy]

    @property
    def hidden(self) -> bool | None:
        """True for a hidden ship. None, which takes the key off its sheet, once it is found."""
        return None if self.sightings is None else True

    @property
    def broken(self) -> list[str] | None:
        return [name for n, name in enumerate(self.hull.system_names) if self.lost[n]] or None

    @property
    def sandcasters(self) -> list[SandcasterSheet] | None:
        """The ship's sandcasters as a scenario would write them now."""
        entries: list[SandcasterSheet] = []
        for n, caster in enumerate(self.hull.casters):
            left, full = self.canisters[n], caster.get("full_canisters", caster["canisters"])
            entry: SandcasterSheet = {"armour": caster["armour"], "canisters": left, "count": 1}
            if left < full:
                entry["full_canisters"] = full
            if entries and {**entries[-1], "count": 1} == entry:
                entries[-1]["count"] += 1
            else:
                entries.append(entry)
        return entries or None

    def take_stock(self, rules: Rules, turn: int) -> None:
        """Y19 and Y20: let hull damage and shutdowns take effect, ready for that turn."""
        hull = self.hull
        state = band(hull.boxes, self.damage)
        self.disabled = 0 < hull.boxes <= self.damage
        self.modifier = rules.band_modifier[state] if self.damage else 0
        share = rules.band_thrust[state] if self.damage else 1.0
        driven = hull.thrust > 0.0 and self.working(hull.drive, turn)
        self.thrust = hull.thrust * share if driven and not self.surrendered else 0.0
        self.old_damage = self.damage
        if hull.casters:
            ranked = [
                (caster["armour"], self.canisters[n], -n)
                for n, caster in enumerate(hull.casters)
                if self.canisters[n] and self.working(hull.first_caster + n, turn)
            ]
            self.ready_casters = [-each[2] for each in sorted(ranked)]

    def may_turn(self) -> bool:
        """Y21: say whether the ship's course can yet change, by its drive or by hand (Y2)."""
        if self.hull.by_hand or (self.order is not None and self.order.by_hand):
            return True
        driven = self.hull.thrust > 0.0 and not self.lost[self.hull.drive]
        return driven and not (self.disabled or self.surrendered)

    def working(self, system: int, turn: int) -> bool:
        return not self.disabled and self.down[system] < turn and not self.lost[system]

    def free(self, weapon: int, turn: int) -> bool:
        return self.tasked[weapon] != turn and self.working(weapon, turn)

    def gunnery(self) -> int:
        return self.hull.gunnery + self.modifier

    def evasion(self) -> int | None:
        """Y10: return the ship's dodge score, or None unless it has one and a working drive."""
        score = self.hull.evasion
        return None if score is None or self.thrust == 0.0 else score + self.modifier

    def salvoes(self, turn: int) -> tuple[int, ...]:
        """Y6: return what the working launchers can send, as `launchers.salvoes` gives it."""
        hull = self.hull
        first = len(hull.weapons)
        for system in range(first, hull.first_caster):
            if not self.working(system, turn):
                rates = [r for n, r in enumerate(hull.rates) if self.working(first + n, turn)]
                return salvoes(tuple(rates))
        return hull.salvoes
