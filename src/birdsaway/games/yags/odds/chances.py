"""One shot and one attack: the engine's rules, over every face of their dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from birdsaway.games.yags.model.attack import (
    D20,
    MISS,
    attack_score,
    crowding,
    dodge,
    dodge_score,
    outcome,
    size_modifier,
    warhead_damage,
)
from birdsaway.games.yags.model.damage import armour_against, levels
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.guns import Gun, gun_damage, shot_target
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.ruleset.odds import MISSED, die, gathered, lift

_D20 = die(D20)


@dataclass(frozen=True)
class DeclaredAttack:
    """A missile as it declares its attack on a ship, which no other ship is attacking."""

    rules: Rules
    design: Design
    agility: int
    dodging: bool
    distance: float
    ship: Ship

    def stopped_by(self, gun: Gun) -> float:
        """Y16 and Y17: return the chance that one shot destroys the missile."""
        rules, design, size = self.rules, self.design, self.design.size
        score = dodge_score(rules, design, self.agility) if self.dodging else None
        needed = lift(lambda d: shot_target(rules, gun, d, size, self.distance), self._dodge(score))
        gunnery = self.ship.gunnery() + gun.attack - design.effect.jamming
        hits = lift(partial(outcome, rules, gunnery), _D20, needed)
        if gun.is_damper:
            return _some(hits)
        damage = gun_damage(gun, self.distance)
        return _some(hits) * _some(self._levels(damage, design.soak, gun.attack_size - size))

    @property
    def score(self) -> int:
        return attack_score(self.rules, self.design, self.agility, self.dodging, self.distance)

    @property
    def gap(self) -> int:
        return self.design.attack_size - self.ship.hull.size

    def hits(self) -> dict[int, float]:
        """Y10: return the chance of a miss, and of each quality of hit."""
        rules, evasion = self.rules, self.ship.evasion()
        defence = self._dodge(None if evasion is None else evasion + crowding(rules, 1))
        sized = size_modifier(rules, self.design.aims_as, self.ship.hull.size)
        return lift(lambda face, d: outcome(rules, self.score, face, d + sized), _D20, defence)

    def blows(self, hit: int, sand: int) -> Mapping[int | str, float]:
        """Y14 and Y18: return the chances of a hit's levels, or of the systems it shuts down.

        `sand` is the armour that a sandcaster adds against it.
        """
        rules, design, hull = self.rules, self.design, self.ship.hull
        if hit == MISS:
            return {MISSED: 1.0}
        if not design.effect.damages:
            return {design.effect.systems(hit): 1.0}
        armour = armour_against(rules, hull.armour + sand, design.piercing, hull.heavy_armour)
        damage = warhead_damage(design, hit, self.distance)
        return gathered(self._levels(damage, hull.soak + armour, self.gap).items())

    def _dodge(self, score: int | None) -> dict[int, float]:
        if score is None:
            return {self.rules.base_target: 1.0}
        return lift(partial(dodge, self.rules, score), _D20)

    def _levels(self, damage: int, soak: int, gap: int) -> dict[int, float]:
        return lift(lambda d, s: levels(self.rules, damage + d, soak + s, gap), _D20, _D20)


def _some(chances: Mapping[int, float]) -> float:
    """Return the chance of anything but a miss, or of any level at all."""
    return sum(chance for result, chance in chances.items() if result)
