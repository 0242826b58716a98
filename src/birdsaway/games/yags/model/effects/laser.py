"""Y13: a pumped laser fires from a distance, and is the weaker for it."""

from typing import ClassVar, Final

from birdsaway.core.faults import Fault
from birdsaway.games.yags.labels import figure, tech_levels
from birdsaway.games.yags.model.effect import Effect, Line
from birdsaway.games.yags.model.movement import further_steps
from birdsaway.games.yags.schema.tables import Tables


class Laser(Effect):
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
