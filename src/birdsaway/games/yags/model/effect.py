"""Y7: what a kind of warhead does. Each kind is a subclass, in its own file in `effects/`."""

from typing import ClassVar

from birdsaway.core.faults import Fault
from birdsaway.games.yags.schema.tables import Tables

# A label, and what is printed beside it.
Line = tuple[str, str]


class Effect:
    """One effect at one tech level. Unless a subclass says more, a hit is a damage roll (Y18)."""

    # Whether a hit rolls the warhead's damage. If not, it is measured in systems shut down.
    damages: ClassVar[bool] = True
    # Whether it attacks from a distance. If not, it must reach its target.
    stands_off: ClassVar[bool] = False
    # Y26: whether it is a laser, which sand weakens.
    is_laser: ClassVar[bool] = False
    # The rule by which it declares its attack.
    rule: ClassVar[str] = "Y8"

    def __init__(self, tables: Tables, tl: int) -> None:
        # Added to its attack, and taken from point defence's rolls against it.
        self.attack_bonus = 0
        self.jamming = 0
        # If it stands off: where it fires from unless told, and the step by which its aim worsens.
        self.short_range = 0.0
        self.increment = 0.0
        # How long the systems that it shuts down stay so; 0 if it shuts none down.
        self.shutdown_turns = 0

    def attack_loss(self, distance: float) -> int:
        return 0

    def damage_loss(self, distance: float) -> int:
        return 0

    def least_damage_loss(self, distance: float) -> int:
        """Y16: return the loss that an enemy can count on, not knowing the tech level."""
        return 0

    def systems(self, hit: int) -> int:
        """Return how many systems a hit of that quality shuts down, if so many are working."""
        return 0

    def figures(self) -> dict[str, float]:
        """Return what the effect adds to a design's figures."""
        return {}

    def lines(self) -> list[Line]:
        """Return what the effect adds to a design's sheet."""
        return []

    def summary(self, damage: str) -> str:
        """Describe a hit for a design's sheet. `damage` describes the warhead's damage roll."""
        return damage

    @staticmethod
    def faults(tables: Tables, tl: int) -> list[Fault]:
        """List why the warhead cannot be made at a tech level."""
        return []

    @staticmethod
    def modifiers(tables: Tables) -> list[Line]:
        """Return what the effect adds to the reference sheet's table of rolls."""
        return []
