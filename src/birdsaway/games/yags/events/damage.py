"""Y14, Y18, Y19, Y26 and Y27: what hits do to a ship."""

from typing import TypedDict

from birdsaway.core.events import Event, MissileEvent
from birdsaway.core.words import counted, joined_with_and
from birdsaway.games.yags.labels import figure, signed, term
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.damage import is_minor, multiple, soak_total
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules


class DamageRoll(TypedDict):
    """A damage roll's working. `base` is the damage before range or a good hit changed it."""

    base: int
    damage: int
    damage_face: int
    soak: int
    armour: int
    soak_face: int
    soak_total: int
    size_gap: int


def damage_roll(
    rules: Rules, base: int, damage: int, soak: int, armour: int, faces: tuple[int, int], gap: int
) -> DamageRoll:
    return {
        "base": base,
        "damage": damage,
        "damage_face": faces[0],
        "soak": soak,
        "armour": armour,
        "soak_face": faces[1],
        "soak_total": soak_total(rules, soak + armour + faces[1], gap),
        "size_gap": gap,
    }


def working(roll: DamageRoll, pierced: bool = False) -> str:
    change = roll["damage"] - roll["base"]
    damage = f"{roll['base']}{term(change, 'range' if change < 0 else 'for the hit')}"
    armour = term(roll["armour"], "pierced armour" if pierced else "armour")
    rolled = roll["soak"] + roll["armour"] + roll["soak_face"]
    soak = f"soak {roll['soak']}{armour} + d20 ({roll['soak_face']}) = {rolled}"
    if roll["soak_total"] != rolled:
        soak += f", cut to {roll['soak_total']} by size ({signed(roll['size_gap'])})"
    total = figure(roll["damage"] + roll["damage_face"])
    return f"{damage} + d20 ({roll['damage_face']}) = {total} against {soak}."


class Damage(Event):
    rule = "Y18"

    def __init__(
        self, battle: BattleState, ship: Ship, roll: DamageRoll, sand: int, levels: int, boxes: int
    ) -> None:
        self.seats = battle.seats()
        self.ship, self.roll = ship.name, roll
        self.pierced = roll["armour"] != ship.hull.armour + sand
        self.multiple = multiple(battle.rules, roll["size_gap"])
        self.minor = is_minor(battle.rules, roll["size_gap"])
        self.levels, self.boxes = levels, boxes
        self.marked, self.hull = ship.damage, ship.hull.boxes

    def text(self) -> str:
        if not self.boxes and self.marked >= self.hull:
            return f"{self.ship} is hit again, but its hull has no box left to mark."
        roll = f"Damage to {self.ship}: {working(self.roll, self.pierced)}"
        if not self.multiple:
            return f"{roll} The attack is too small ({signed(self.roll['size_gap'])}) to do harm."
        if not self.levels:
            return f"{roll} No damage."
        levels = counted(self.levels // self.multiple, "minor level" if self.minor else "level")
        if self.multiple > 1:
            levels += f" × {self.multiple} for size"
        boxes = counted(self.boxes, "box", "boxes")
        return f"{roll} {levels}: {boxes} marked, making {self.marked} of {self.hull}."


class Blow(Event):
    """A hit on a ship that keeps no damage, for the group's own rules to take further."""

    kind = "damage"
    rule = "Y18"

    def __init__(
        self, battle: BattleState, ship: Ship, damage: int, face: int, size: int, piercing: bool
    ) -> None:
        self.seats = battle.seats()
        self.ship, self.damage, self.face = ship.name, damage, face
        self.attack_size, self.piercing = size, piercing
        self.boxes = self.marked = self.hull = 0

    def text(self) -> str:
        roll = f"{figure(self.damage)} + d20 ({self.face}) = {figure(self.damage + self.face)}"
        kind = f"size {self.attack_size}{', piercing' if self.piercing else ''}"
        return f"Damage to {self.ship}: {roll}, {kind}."


class Band(Event):
    rule = "Y19"

    def __init__(self, battle: BattleState, ship: Ship, band: str) -> None:
        self.seats = battle.seats()
        self.ship, self.band = ship.name, band

    def text(self) -> str:
        state = "is disabled" if self.band == "disabled" else f"has {self.band} damage"
        return f"{self.ship} {state}, from the end of this turn."


class ShutDown(MissileEvent):
    kind = "shut down"
    rule = "Y14"

    # How many more stop, of those that the group keeps for itself.
    others = 0

    def __init__(
        self,
        battle: BattleState,
        missile: Missile,
        ship: Ship,
        systems: list[int],
        others: int,
        until: int,
    ) -> None:
        super().__init__(missile, battle.seats())
        self.target, self.until = ship.name, until
        self.systems = [ship.hull.system_names[system] for system in systems]
        if others:
            self.others = others

    def text(self) -> str:
        if not (self.systems or self.others):
            return f"{self.missile} finds nothing to shut down on {self.target}."
        if self.systems:
            more = [f"{self.others} more of its systems"] if self.others else []
            systems = f"{self.target}'s {joined_with_and([*self.systems, *more])}"
        else:
            systems = f"{self.others} of {self.target}'s systems"
        return f"{self.missile} shuts down {systems} until the end of turn {self.until}."


class Sand(Event):
    rule = "Y26"

    def __init__(self, battle: BattleState, ship: Ship, caster: int) -> None:
        self.seats = battle.seats()
        self.ship, self.caster = ship.name, ship.hull.system_names[ship.hull.first_caster + caster]
        self.armour, self.canisters = ship.hull.casters[caster]["armour"], ship.canisters[caster]

    def text(self) -> str:
        left = counted(self.canisters, "canister") if self.canisters else "no canister"
        return f"{self.ship}'s {self.caster} adds {self.armour} armour, and has {left} left."


class Broken(Event):
    rule = "Y27"

    def __init__(self, battle: BattleState, ship: Ship, bands: int, systems: list[int]) -> None:
        self.seats = battle.seats()
        self.ship, self.bands = ship.name, bands
        self.systems = [ship.hull.system_names[system] for system in systems]

    def text(self) -> str:
        filled = f"{self.ship} has filled {counted(self.bands, 'band')} of its hull"
        return f"{filled}, and loses its {joined_with_and(self.systems)}."


class Restarted(Event):
    rule = "Y14"

    def __init__(self, battle: BattleState, ship: Ship) -> None:
        self.seats = battle.seats()
        self.ship = ship.name
        back = [system for system, until in enumerate(ship.down) if until == battle.turn]
        self.systems = [ship.hull.system_names[system] for system in back]

    def text(self) -> str:
        return f"{self.ship} has its {joined_with_and(self.systems)} working again."
