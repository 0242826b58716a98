"""Y8 to Y14: a missile's attack, as sums."""

from birdsaway.games.yags.model.design import LASER, Design
from birdsaway.games.yags.model.movement import further_steps, whole
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.model.tasks import EXCELLENT, GOOD


def available(thrust: float, burned: float, fuel: float) -> float:
    """Y8: the inches that it can still close, having burned so much this turn."""
    return max(0.0, min(thrust - burned, fuel))


def agility_used(design: Design, fuel: float) -> int:
    """Y9: `fuel` is its delta-v as the turn began. At 0 it cannot attack."""
    return max(0, min(design.agility, whole(min(design.thrust, fuel))))


def dodge_score(figures: Rules, design: Design, agility: int) -> int:
    """Y11: what a dodging missile adds to its d20 against each shot."""
    return agility * design.skill + figures.missile_dodge


def range_penalty(figures: Rules, design: Design, distance: float) -> int:
    """Y13: what a pumped laser's attack loses to distance."""
    if design.effect != LASER:
        return 0
    return figures.attack_loss * further_steps(distance, design.increment)


def attack_score(
    figures: Rules, design: Design, agility: int, dodging: bool, distance: float
) -> int:
    """Y10: what the missile adds to its d20."""
    score = agility * design.skill + design.attack_bonus - range_penalty(figures, design, distance)
    return score + figures.missile_attack if dodging else score


def warhead_damage(figures: Rules, design: Design, hit: int, distance: float) -> int:
    """Y12 and Y13: the damage before its d20, for a hit of that quality."""
    damage = design.damage
    if design.effect == LASER:
        damage -= figures.damage_loss * further_steps(distance, design.short_range)
    if hit == EXCELLENT:
        return damage + design.excellent_damage
    return damage + design.good_damage if hit == GOOD else damage


def systems_shut_down(figures: Rules, hit: int, working: int) -> int:
    """Y14: how many of a ship's working systems an ECM hit takes out."""
    return min(working, figures.ecm_systems[hit])
