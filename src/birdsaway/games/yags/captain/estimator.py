"""What each warhead would do to each ship, from the exact odds."""

from typing import Final, cast

from birdsaway.captain.cache import Memo, per_tables
from birdsaway.captain.fire_plan import Prospect, nuisance, prospect
from birdsaway.core.data import Json
from birdsaway.core.views import ShipView
from birdsaway.games.yags.model.design import ECM, LASER, Design
from birdsaway.games.yags.model.hull import hull_boxes
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.odds.salvoes import describe
from birdsaway.games.yags.views import YagsShipView
from birdsaway.ruleset.odds import Question

_DEFENCES: Final = (
    *("size", "soak", "armour", "heavy_armour"),
    *("thrust", "guns", "dampers", "launchers"),
)
_NOWHERE: Final = {"name": "", "side": "", "at": [0, 0], "velocity": [0, 0], "damage": 0}
# Dodging is taken to cost nothing while a missile still lands this often.
_SURE: Final = 0.9
# The launch's settings, and what comes of them.
Choice = tuple[Json, Prospect]


def now(ship: ShipView) -> Json:
    return cast("YagsShipView", ship)["now"]


class Estimator:
    def __init__(self, tables: Json) -> None:
        self.tables = tables
        self.figures = Rules(tables)
        self._designs: Memo[Design] = Memo()
        self._choices: Memo[Choice] = Memo()

    def design(self, written: Json) -> Design:
        return self._designs.recall(lambda sheet: Design(self.tables, "", sheet), written)

    def choice(self, design: Design, target: ShipView) -> Choice:
        """The dodge and standoff that take the fewest missiles against its working defences."""
        state = now(target)
        sheet = {key: target["sheet"][key] for key in _DEFENCES}
        sheet.update(gunnery=state["gunnery"], evasion=state["evasion"])
        return self._choices.recall(self._choose, design.written, sheet, list(state["shut_down"]))

    def _choose(self, written: Json, sheet: Json, shut_down: list[str]) -> Choice:
        design, hull = self.design(written), hull_boxes(self.figures, sheet["size"])
        question = Question(self.tables, "", written, 1, _NOWHERE | sheet, {})

        def tried(settings: Json) -> Choice:
            salvo = describe(question, "dodge" in settings, settings.get("standoff"), shut_down)
            return settings, nuisance(salvo, hull) if design.effect == ECM else prospect(salvo)

        choices = [tried({"dodge": True})]
        toll, lands, _ = choices[0][1]
        if not toll or lands < _SURE:
            choices.insert(0, tried({}))
        if design.effect == LASER and toll > 1:
            choices.append(tried({"dodge": True, "standoff": design.short_range * 2}))
        useful = [choice for choice in choices if choice[1].lands]
        return min(useful, key=lambda choice: choice[1].needed(hull), default=choices[0])


estimator = per_tables(Estimator)
