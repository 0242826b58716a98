"""Y10 and Y15 to Y17: rolls to hit. Each shows its working, so that a player can check it."""

from birdsaway.core.events import Event, MissileEvent
from birdsaway.games.yags.events.damage import DamageRoll, damage_roll, working
from birdsaway.games.yags.labels import figure, term
from birdsaway.games.yags.model.attack import MISS, QUALITIES, Check, crowding, size_modifier
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.guns import gun_damage, range_modifier
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules


class _ToHit(Event):
    crowding = 0
    range_modifier = 0

    def _rolled(self, rules: Rules, check: Check, aims_as: int, size: int) -> None:
        (self.defence, self.dodge_score, dodge_face), self.needed, self.face, _ = check
        self.dodge_face = dodge_face or None
        self.size_modifier = size_modifier(rules, aims_as, size)

    def _against(self) -> str:
        """Describe the target number, and where it came from."""
        start = str(self.defence)
        if self.dodge_face:
            score = figure(self.dodge_score - self.crowding) + term(self.crowding, "outnumbered")
            dodge = f"dodge {score} + d20 ({self.dodge_face})"
            counts = self.defence == self.dodge_score + self.dodge_face
            start = dodge if counts else f"{dodge} fails, so {start}"
        parts = start + term(self.size_modifier, "size") + term(self.range_modifier, "range")
        needed = figure(self.needed)
        return f"against {needed}" if parts == needed else f"against {needed} ({parts})"

    def _missed(self) -> str:
        return "A natural 1 misses." if self.face == 1 else "Miss."


class _Gunfire(_ToHit):
    jamming = 0

    def _fired(
        self, rules: Rules, ship: Ship, weapon: int, size: int, distance: float, check: Check
    ) -> None:
        gun = ship.hull.weapons[weapon]
        self._rolled(rules, check, gun.aims_as, size)
        self.ship, self.weapon = ship.name, ship.hull.system_names[weapon]
        self.gunnery, self.hull_modifier, self.bonus = ship.hull.gunnery, ship.modifier, gun.attack
        self.distance, self.range_modifier = distance, range_modifier(rules, gun, distance)
        self.hit = check[-1] != MISS
        self.from_xy = ship.at

    def _gunnery(self) -> str:
        total = self.gunnery + self.hull_modifier + self.bonus - self.jamming + self.face
        terms = term(self.hull_modifier, "hull damage") + term(self.bonus, "weapon")
        roll = f"gunnery {self.gunnery}{terms}{term(-self.jamming, 'jamming')} + d20 ({self.face})"
        return f"{roll} = {figure(total)} {self._against()}."


class Shot(_Gunfire, MissileEvent):
    """A gun or a damper fires at a missile. `faces` are its damage and soak dice, or zeros."""

    roll: DamageRoll | None = None

    def __init__(
        self,
        battle: BattleState,
        ship: Ship,
        weapon: int,
        missile: Missile,
        distance: float,
        check: Check,
        faces: tuple[int, int],
    ) -> None:
        super().__init__(missile, battle.seats())
        rules, gun, size = battle.rules, ship.hull.weapons[weapon], missile.size(battle.rules)
        self.rule = "Y17" if gun.is_damper else "Y16"
        self._fired(rules, ship, weapon, size, distance, check)
        self.point_defence, self.jamming = missile.attacking, missile.jamming()
        self.destroyed = missile.fate != FLYING
        self.mark, self.xy = "kill" if self.destroyed else "beam", missile.at
        if any(faces):
            damage, gap = gun_damage(gun, distance), gun.attack_size - size
            self.roll = damage_roll(rules, gun.damage, damage, missile.design.soak, 0, faces, gap)

    def text(self) -> str:
        away = f' at {figure(self.distance)}"' if round(self.distance, 2) else ""
        verb = "defends against" if self.point_defence else "fires at"
        shot = f"{self.ship}'s {self.weapon} {verb} {self.missile}{away}: {self._gunnery()}"
        if not self.hit:
            return f"{shot} {self._missed()}"
        hit = f"Hit: damage {working(self.roll)}" if self.roll else "Hit."
        return f"{shot} {hit} {self.missile} is {'destroyed' if self.destroyed else 'unharmed'}."


class Stopped(MissileEvent):
    """A missile is stopped by point defence that the group has rolled for itself."""

    rule = "Y20"

    def __init__(self, battle: BattleState, missile: Missile) -> None:
        super().__init__(missile, battle.seats())
        self.ship, self.mark, self.xy = missile.stopped_by, "kill", missile.at

    def text(self) -> str:
        return f"{self.ship} stops {self.missile} before it attacks."


class Bombard(_Gunfire):
    """A gun fires at a ship."""

    rule = "Y15"

    def __init__(
        self,
        battle: BattleState,
        ship: Ship,
        weapon: int,
        target: Ship,
        distance: float,
        check: Check,
    ) -> None:
        self.seats = battle.seats()
        self._fired(battle.rules, ship, weapon, target.hull.size, distance, check)
        self.target, self.crowding = target.name, crowding(battle.rules, len(target.dodging))
        self.mark, self.xy = "beam", target.at

    def text(self) -> str:
        shot = f"{self.ship}'s {self.weapon} fires at {self.target} at {figure(self.distance)}\""
        return f"{shot}: {self._gunnery()} {'Hit.' if self.hit else self._missed()}"


class Attack(_ToHit, MissileEvent):
    rule = "Y10"

    def __init__(
        self, battle: BattleState, missile: Missile, target: Ship, score: int, check: Check
    ) -> None:
        super().__init__(missile, battle.seats())
        rules, design, hit = battle.rules, missile.design, check[-1]
        self._rolled(rules, check, design.aims_as, target.hull.size)
        self.target, self.crowding = target.name, crowding(rules, len(target.dodging))
        self.agility, self.skill = missile.agility, design.skill
        self.warhead, self.bonus = design.warhead, design.attack_bonus
        self.dodging = rules.missile_attack if missile.dodge else 0
        self.range_penalty = design.effect.attack_loss(missile.distance)
        self.total, self.quality = score + self.face, QUALITIES[hit]
        self.mark = "miss" if hit == MISS else "hit"
        self.xy, self.from_xy = target.at, missile.at

    def text(self) -> str:
        terms = term(self.bonus, self.warhead) + term(self.dodging, "dodging")
        terms += term(-self.range_penalty, "range")
        roll = f"Agility {self.agility} × skill {self.skill}{terms} + d20 ({self.face})"
        result = self._missed() if self.mark == "miss" else f"{self.quality.capitalize()} hit."
        attack = f"{self.missile} attacks {self.target}"
        return f"{attack}: {roll} = {figure(self.total)} {self._against()}. {result}"
