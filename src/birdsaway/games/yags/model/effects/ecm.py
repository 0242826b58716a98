"""Y14: ECM jams point defence, and shuts down systems in place of doing damage."""

from typing import ClassVar, Final

from birdsaway.games.yags.labels import signed
from birdsaway.games.yags.model.effect import Effect, Line
from birdsaway.games.yags.schema.tables import Tables


class Ecm(Effect):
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
