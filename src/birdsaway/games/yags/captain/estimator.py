"""What each warhead would do to each ship, from the exact odds."""

from operator import itemgetter
from typing import Final, NamedTuple

from birdsaway.captain.cache import Memo, per_tables
from birdsaway.captain.fire_plan import Lethality, lethality, nuisance
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.odds.salvoes import describe
from birdsaway.games.yags.schema.design import Design as DesignSpec
from birdsaway.games.yags.schema.ship import Ship
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import ShipView
from birdsaway.ruleset.odds import Question

_defences: Final = itemgetter(
    "size", "soak", "armour", "heavy_armour", "thrust", "guns", "dampers", "launchers"
)
# Dodging is taken to cost nothing while a missile still lands this often.
_SURE: Final = 0.9


class Choice(NamedTuple):
    """A launch's settings, and what comes of them."""

    dodge: bool
    standoff: float | None
    odds: Lethality


class Estimator:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rules = Rules(tables)
        self._designs: Memo[Design] = Memo()
        self._choices: Memo[Choice] = Memo()

    def design(self, sheet: DesignSpec) -> Design:
        return self._designs.recall(sheet, lambda: Design(self.tables, "", sheet))

    def choice(self, design: Design, target: ShipView) -> Choice:
        """The dodge and standoff that take the fewest missiles against its working defences."""
        now = target["now"]
        defences = _defences(target["sheet"]), now["gunnery"], now["evasion"], [*now["shut_down"]]
        return self._choices.recall((design.sheet, defences), lambda: self._choose(design, target))

    def _choose(self, design: Design, target: ShipView) -> Choice:
        now, hull = target["now"], target["hull"]
        sheet: Ship = {**target["sheet"], "damage": 0, "gunnery": now["gunnery"]}
        sheet.pop("evasion", None)
        if now["evasion"] is not None:
            sheet["evasion"] = now["evasion"]
        question = Question(self.tables, "", design.sheet, 1, sheet)

        def tried(dodge: bool, standoff: float | None = None) -> Choice:
            salvo = describe(question, dodge, standoff, now["shut_down"])
            odds = lethality(salvo) if design.effect.damages else nuisance(salvo, hull)
            return Choice(dodge, standoff, odds)

        choices = [tried(True)]
        stopped, lands, _ = choices[0].odds
        if not stopped or lands < _SURE:
            choices.insert(0, tried(False))
        if design.effect.stands_off and stopped > 1:
            choices.append(tried(True, design.effect.short_range * 2))
        useful = [choice for choice in choices if choice.odds.lands]
        return min(useful, key=lambda choice: choice.odds.needed(hull), default=choices[0])


estimator = per_tables(Estimator)
