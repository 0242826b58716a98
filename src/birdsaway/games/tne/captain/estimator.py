"""What each missile would do to each ship, and how best to program it, from the exact odds."""

from operator import itemgetter
from typing import Final

from birdsaway.captain.cache import Memo, per_tables
from birdsaway.captain.fire_plan import Lethality, lethality
from birdsaway.core.hexes import read_hex, read_offset
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.odds.advice import advise
from birdsaway.games.tne.odds.options import AdviceOptions, AttackOptions
from birdsaway.games.tne.odds.salvoes import describe
from birdsaway.games.tne.schema.design import Design as DesignSpec
from birdsaway.games.tne.schema.ship import Robotics, Ship
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES, DifficultyName
from birdsaway.games.tne.schema.view import MissileView, ShipView
from birdsaway.ruleset.odds import Question

_defences: Final = itemgetter("thrust", "armour", "structure", "size_levels", "lasers", "dampers")


def relative(
    piece: ShipView | MissileView, target: ShipView | MissileView
) -> tuple[int, int, int, int]:
    """The piece's place and velocity, as seen from the target."""
    (q, r), (vq, vr) = read_hex(piece["at"]), read_offset(piece["velocity"])
    (at_q, at_r), (at_vq, at_vr) = read_hex(target["at"]), read_offset(target["velocity"])
    return q - at_q, r - at_r, vq - at_vq, vr - at_vr


class Estimator:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rules = Rules(tables)
        self.autopilot = Autopilot()
        self._designs: Memo[Design] = Memo()
        self._odds: Memo[Lethality] = Memo()
        self._difficulties: Memo[DifficultyName | None] = Memo()

    def design(self, sheet: DesignSpec) -> Design:
        return self._designs.recall(sheet, lambda: Design("", sheet, self.tables))

    def odds(self, design: Design, target: ShipView) -> Lethality:
        """Against an undamaged ship that evades for one level if it can."""
        sheet = target["sheet"]
        return self._odds.recall(
            (design.sheet, _defences(sheet)), lambda: self._work_out(design, sheet)
        )

    def _work_out(self, design: Design, target: Ship) -> Lethality:
        options = AttackOptions(evade=min(target["thrust"], self.rules.evade_per_level), twin=False)
        undamaged: Ship = {**target, "damage": 0}
        return lethality(
            describe(Question(self.tables, "", design.sheet, 1, undamaged), options, ())
        )

    def difficulty(self, design: Design, robotics: Robotics, keep: int) -> DifficultyName | None:
        """The adviser's choice; None if the missile is better left alone."""
        options: AdviceOptions = {"tl": design.sheet["tl"], "keep": keep, **robotics}
        return self._difficulties.recall(options, lambda: self._advise(options))

    def _advise(self, options: AdviceOptions) -> DifficultyName | None:
        advice = advise(self.tables, options)
        return DIFFICULTIES[DIFFICULTIES.index(advice["best"])] if advice["worthwhile"] else None


estimator = per_tables(Estimator)
