"""Y8 to Y14: a missile's attack, as sums."""

from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import whole
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.model.tasks import EXCELLENT, GOOD


def available(thrust: float, burned: float, fuel: float) -> float:
    """Y8: return the inches that a missile can still close, having `burned` so much this turn."""
    return max(0.0, min(thrust - burned, fuel))


def agility_used(design: Design, fuel: float) -> int:
    """Y9: return a missile's Agility, given its delta-v as the turn began.

    At 0 it cannot attack.
    """
    return max(0, min(design.agility, whole(min(design.thrust, fuel))))


def dodge_score(rules: Rules, design: Design, agility: int) -> int:
    """Y11: return what a dodging missile adds to its d20 against each shot."""
    return agility * design.skill + rules.missile_dodge


def attack_score(rules: Rules, design: Design, agility: int, dodging: bool, distance: float) -> int:
    """Y10: return what an attacking missile adds to its d20."""
    score = agility * design.skill + design.attack_bonus - design.effect.attack_loss(distance)
    return score + rules.missile_attack if dodging else score


def warhead_damage(design: Design, hit: int, distance: float) -> int:
    """Y12 and Y13: return a warhead's damage before its d20, for a hit of that quality."""
    damage = design.damage - design.effect.damage_loss(distance)
    if hit == EXCELLENT:
        return damage + design.excellent_damage
    return damage + design.good_damage if hit == GOOD else damage
