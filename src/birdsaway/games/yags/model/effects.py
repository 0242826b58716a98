"""Y7: what each kind of warhead does. The tables call each by its class name, in lower case."""

from typing import ClassVar, Final

from birdsaway.core.faults import Fault
from birdsaway.games.yags.labels import figure, signed, tech_levels
from birdsaway.games.yags.model.movement import further_steps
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


class Blast(Effect):
    """Y8: a warhead that must reach its target, and only does damage."""


class Laser(Effect):
    """Y13: a pumped laser fires from a distance, and is the weaker for it."""

    stands_off: ClassVar[bool] = True
    is_laser: ClassVar[bool] = True
    rule: ClassVar[str] = "Y13"

    def __init__(self, tables: Tables, tl: int) -> None:
        super().__init__(tables, tl)
        beams = tables["pumped_lasers"]
        beam = beams[str(tl)]
        self.attack_bonus = beam["attack"]
        self.increment = float(beam["increment"])
        self.short_range = float(beam["short_range"])
        self._longest: Final = max([float(each["short_range"]) for each in beams.values()])
        self._attack_loss: Final = tables["range"]["attack_loss"]
        self._damage_loss: Final = tables["range"]["damage_loss"]

    def attack_loss(self, distance: float) -> int:
        return self._attack_loss * further_steps(distance, self.increment)

    def damage_loss(self, distance: float) -> int:
        return self._damage_loss * further_steps(distance, self.short_range)

    def least_damage_loss(self, distance: float) -> int:
        return self._damage_loss * further_steps(distance, self._longest)

    def figures(self) -> dict[str, float]:
        return {"increment": self.increment, "short_range": self.short_range}

    def lines(self) -> list[Line]:
        ranges = f'increment {figure(self.increment)}", short range {figure(self.short_range)}"'
        return [("Range", ranges)]

    @staticmethod
    def faults(tables: Tables, tl: int) -> list[Fault]:
        if str(tl) in tables["pumped_lasers"]:
            return []
        levels = tech_levels(tables["pumped_lasers"])
        return [Fault(f"There is no TL{tl} pumped laser. Choose from: {levels}.", ("tl",), "Y13")]


class Ecm(Effect):
    """Y14: ECM jams point defence, and shuts down systems in place of doing damage."""

    damages: ClassVar[bool] = False

    def __init__(self, tables: Tables, tl: int) -> None:
        super().__init__(tables, tl)
        row = tables["ecm"]
        self.jamming = row["jamming"]
        self.shutdown_turns = row["turns"]
        self._systems: Final = [0, row["standard"], row["good"], row["excellent"]]

    def systems(self, hit: int) -> int:
        return self._systems[hit]

    def summary(self, damage: str) -> str:
        _, standard, good, excellent = self._systems
        systems = f"{standard}, {good} or {excellent} systems for {self.shutdown_turns} turns"
        jams = f"; point defence is at {signed(-self.jamming)}" if self.jamming else ""
        return f"none; shuts down {systems}{jams}"

    @staticmethod
    def modifiers(tables: Tables) -> list[Line]:
        jamming = tables["ecm"]["jamming"]
        return [("Point defence against ECM", signed(-jamming))] if jamming else []


def effects() -> dict[str, type[Effect]]:
    return {effect.__name__.lower(): effect for effect in Effect.__subclasses__()}
