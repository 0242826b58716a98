"""What each missile would do to each ship, and how best to program it, from the exact odds."""

from typing import Final

from birdsaway.captain.cache import Memo, per_tables
from birdsaway.captain.fire_plan import Prospect, prospect
from birdsaway.core.data import Json
from birdsaway.core.hexes import read_hex, read_offset
from birdsaway.core.views import PieceView, ShipView
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.odds import fields
from birdsaway.games.tne.odds.advice import advise
from birdsaway.games.tne.odds.salvoes import describe
from birdsaway.ruleset.odds import Question

_DEFENCES: Final = ("thrust", "armour", "structure", "size_levels", "lasers", "dampers")


def relative(piece: PieceView, target: PieceView) -> tuple[int, int, int, int]:
    """The piece's place and velocity, as seen from the target."""
    (q, r), (vq, vr) = read_hex(piece["at"]), read_offset(piece["velocity"])
    (at_q, at_r), (at_vq, at_vr) = read_hex(target["at"]), read_offset(target["velocity"])
    return q - at_q, r - at_r, vq - at_vq, vr - at_vr


class Estimator:
    def __init__(self, tables: Json) -> None:
        self.tables = tables
        self.rules = Rules(tables)
        self.autopilot = Autopilot()
        self._designs: Memo[Design] = Memo()
        self._odds: Memo[Prospect] = Memo()
        self._difficulties: Memo[str] = Memo()

    def design(self, written: Json) -> Design:
        return self._designs.recall(lambda sheet: Design("", sheet, self.tables), written)

    def odds(self, design: Design, target: ShipView) -> Prospect:
        """Against a ship that evades for one level if it can."""
        sheet = {key: target["sheet"][key] for key in _DEFENCES}
        return self._odds.recall(self._work_out, design.sheet, sheet)

    def _work_out(self, design: Json, sheet: Json) -> Prospect:
        options = {field.key: field.default for field in fields(self.tables, ())}
        options["evade"] = min(sheet["thrust"], self.rules.evade_per_level)
        question = Question(self.tables, "", design, 1, {"name": "", "damage": 0, **sheet}, options)
        return prospect(describe(question, ()))

    def difficulty(self, design: Design, robotics: Json, keep: int) -> str:
        """The adviser's choice; empty if the missile is better left alone."""
        return self._difficulties.recall(
            self._advise, {"tl": design.sheet["tl"], "keep": keep, **robotics}
        )

    def _advise(self, options: Json) -> str:
        advice = advise(self.tables, options)
        return advice["best"] if advice["worthwhile"] else ""


estimator = per_tables(Estimator)
