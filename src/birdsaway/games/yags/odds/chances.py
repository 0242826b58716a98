"""One shot and one attack: the engine's rules, over every face of their dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from birdsaway.games.yags.model.attack import (
    attack_score,
    dodge_score,
    systems_shut_down,
    warhead_damage,
)
from birdsaway.games.yags.model.damage import armour_against, levels
from birdsaway.games.yags.model.design import ECM, Design
from birdsaway.games.yags.model.guns import Gun, gun_damage, shot_target
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.model.tasks import D20, MISS, crowding, dodge, outcome, size_modifier
from birdsaway.ruleset.odds import MISSED, die, gathered, lift

_D20 = die(D20)


@dataclass(frozen=True)
class Attack:
    """A missile as it declares its attack on a ship, which no other ship is attacking."""

    figures: Rules
    design: Design
    agility: int
    dodging: bool
    distance: float
    ship: Ship

    def stopped_by(self, gun: Gun) -> float:
        """Y16 and Y17: the chance that one shot destroys it."""
        figures, design, size = self.figures, self.design, self.design.size
        score = dodge_score(figures, design, self.agility) if self.dodging else None
        needed = lift(
            lambda d: shot_target(figures, gun, d, size, self.distance), self._dodge(score)
        )
        gunnery = self.ship.gunnery() + gun.attack - design.jamming
        hits = lift(partial(outcome, figures, gunnery), _D20, needed)
        if gun.is_damper:
            return _some(hits)
        damage = gun_damage(figures, gun, self.distance)
        return _some(hits) * _some(self._levels(damage, design.soak, gun.attack_size - size))

    @property
    def score(self) -> int:
        return attack_score(self.figures, self.design, self.agility, self.dodging, self.distance)

    @property
    def gap(self) -> int:
        return self.design.attack_size - self.ship.build.size

    def hits(self) -> dict[int, float]:
        """Y10: the chance of a miss, and of each quality of hit."""
        figures, evasion = self.figures, self.ship.evasion()
        defence = self._dodge(None if evasion is None else evasion + crowding(figures, 1))
        sized = size_modifier(figures, self.design.aims_as, self.ship.build.size)
        return lift(lambda face, d: outcome(figures, self.score, face, d + sized), _D20, defence)

    def blows(self, hit: int) -> Mapping[int | str, float]:
        """Y14 and Y18: the systems that a hit of that quality shuts down, or its levels."""
        figures, design, build = self.figures, self.design, self.ship.build
        if hit == MISS:
            return {MISSED: 1.0}
        if design.effect == ECM:
            return {systems_shut_down(figures, hit, build.systems): 1.0}
        armour = armour_against(figures, build.armour, design.piercing, build.heavy_armour)
        damage = warhead_damage(figures, design, hit, self.distance)
        return gathered(self._levels(damage, build.soak + armour, self.gap).items())

    def _dodge(self, score: int | None) -> dict[int, float]:
        if score is None:
            return {self.figures.base_target: 1.0}
        return lift(partial(dodge, self.figures, score), _D20)

    def _levels(self, damage: int, soak: int, gap: int) -> dict[int, float]:
        return lift(lambda d, s: levels(self.figures, damage + d, soak + s, gap), _D20, _D20)


def _some(chances: Mapping[int, float]) -> float:
    """The chance of anything but a miss, or of any level at all."""
    return sum(chance for result, chance in chances.items() if result)
