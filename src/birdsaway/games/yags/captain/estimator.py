"""What each warhead and each gun would do to each ship, from the exact odds."""

from typing import Final

from birdsaway.captain.estimates import Memo, lethality, nuisance, per_tables
from birdsaway.captain.lethality import Gunnery
from birdsaway.games.yags.captain.arms import LaunchSetting
from birdsaway.games.yags.captain.guns import gunnery
from birdsaway.games.yags.captain.view import SeenShip
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.guns import fit_gun
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.odds.salvoes import describe
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.ship import GunSheet, ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.ruleset.odds import OddsQuery

# Dodging is taken to cost nothing while a missile still lands this often.
_SURE: Final = 0.9


class Estimator:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rules = Rules(tables)
        self._designs: Memo[Design] = Memo()
        self._settings: Memo[LaunchSetting] = Memo()
        self._gunnery: Memo[Gunnery | None] = Memo()

    def design(self, sheet: DesignSpec) -> Design:
        return self._designs.recall(sheet, lambda: Design(self.tables, "", sheet))

    def setting(self, design: Design, target: SeenShip) -> LaunchSetting:
        """Return the dodge and standoff that need the fewest missiles against a target."""
        question = design.sheet, target.likeness, target.state()
        return self._settings.recall(question, lambda: self._choose(design, target))

    def _choose(self, design: Design, target: SeenShip) -> LaunchSetting:
        state, hull = target.state(), target.hull
        sheet: ShipSheet = {**target.sheet, "damage": 0, "gunnery": state.gunnery}
        sheet.setdefault("soak", 0)
        sheet["broken"] = list(state.broken)
        sheet["sandcasters"] = [
            {"armour": armour, "canisters": int(armour > 0), "count": 1} for armour in state.sand
        ]
        sheet.pop("evasion", None)
        if state.evasion is not None:
            sheet["evasion"] = state.evasion
        question = OddsQuery(self.tables, "", design.sheet, 1, sheet)

        def tried(dodge: bool, standoff: float | None = None) -> LaunchSetting:
            salvo = describe(question, dodge, standoff, state.shut_down)
            odds = lethality(salvo) if design.effect.damages else nuisance(salvo, hull)
            return LaunchSetting(dodge, standoff, odds)

        settings = [tried(True)]
        dodging = settings[0].odds
        if not dodging.stopped or dodging.lands < _SURE:
            settings.insert(0, tried(False))
        if design.effect.stands_off and dodging.stopped > 1:
            settings.append(tried(True, design.effect.short_range * 2))
        useful = [setting for setting in settings if setting.odds.lands]
        return min(useful, key=lambda setting: setting.odds.needed(hull), default=settings[0])

    def gunnery(self, entries: list[GunSheet], skill: int, target: SeenShip) -> Gunnery | None:
        """Return how well some guns do together against a ship, or None if they cannot hurt it."""

        def work_out() -> Gunnery | None:
            guns = [(fit_gun(self.tables, entry), entry["count"]) for entry in entries]
            return gunnery(self.rules, guns, skill, target.sheet, target.state())

        return self._gunnery.recall((entries, skill, target.likeness, target.state()), work_out)


estimator = per_tables(Estimator)
