"""Every roll that the rules ask for. None is made for a reason that its roller may not know."""

from typing import Final

from birdsaway.core.dice import Why
from birdsaway.games.yags.model.tasks import D20

ATTACK: Final = Why("Y10", "attack", D20, "{who} attacks {against}")
EVADE: Final = Why("Y10", "evade", D20, "{who} dodges {against}")
EVADE_GUN: Final = Why("Y10", "evade gun", D20, "{who} dodges gun {nth} of {against}")
DODGE_GUN: Final = Why("Y11", "dodge gun", D20, "{who} dodges gun {nth} of {against}")
DODGE_DAMPER: Final = Why("Y11", "dodge damper", D20, "{who} dodges damper {nth} of {against}")
GUN: Final = Why("Y15", "gun", D20, "Gun {nth} of {who} fires at {against}")
DAMPER: Final = Why("Y17", "damper", D20, "Damper {nth} of {who} fires at {against}")
DAMAGE: Final = Why("Y18", "damage", D20, "Damage done by {who} to {against}")
SOAK: Final = Why("Y18", "soak", D20, "{who} soaks the hit from {against}")
GUN_DAMAGE: Final = Why("Y18", "gun damage", D20, "Damage done by gun {nth} of {who} to {against}")
GUN_SOAK: Final = Why("Y18", "gun soak", D20, "{who} soaks the hit from gun {nth} of {against}")

_SYSTEM: Final[dict[int, Why]] = {}


def system_roll(working: int) -> Why:
    """Y14: return a roll of a die with a face for each working system."""
    if working not in _SYSTEM:
        words = "Which working system of {against} is shut down by {who} (pick {nth})"
        _SYSTEM[working] = Why("Y14", "system", working, words)
    return _SYSTEM[working]


_BREAK: Final[dict[int, Why]] = {}


def break_roll(sound: int) -> Why:
    """Y27: return a roll of a die with a face for each system that is not broken yet."""
    if sound not in _BREAK:
        words = "Which unbroken system of {who} breaks (pick {nth})"
        _BREAK[sound] = Why("Y27", "breakage", sound, words)
    return _BREAK[sound]
