"""Where a draft's ships stand. It can be drawn whatever faults it has."""

from birdsaway.analysis.report import turn_view
from birdsaway.core.data import XY, Json
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import ShipView, TurnView
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.drafts.draft import Draft
from birdsaway.validation.checker import Checker


def course(rules: RuleSet, ship: Json) -> tuple[XY, XY]:
    """Its place and velocity on the map. One that cannot be read counts as nought."""
    at, velocity = (_read(rules, ship, key) for key in ("at", "velocity"))
    board, nought = rules.board, (0.0, 0.0)
    return board.place_xy(at) if at else nought, board.offset_xy(velocity) if velocity else nought


def _read(rules: RuleSet, ship: Json, key: str) -> object:
    form = Checker().read(rules.schema.ship_edit, {key: ship.get(key)})
    return form and form.get(key)


def opening(scenario: Scenario) -> TurnView:
    return turn_view(game(scenario.rules).prepare(scenario).start(), [], REFEREE)


def fleets(draft: Draft) -> Scenario:
    """The draft's designs and ships alone, checked."""
    keep = {"rules", "house_rules", "missiles", "ships"}
    return Draft(**draft.model_dump(include=keep)).check()


def start(draft: Draft) -> TurnView:
    """The table before the first turn; only a sketch while a ship or a design has faults."""
    try:
        return opening(fleets(draft))
    except BadInput:
        ships = [_sketch(draft.game, ship) for ship in draft.ships]
        return {"turn": 0, "ships": ships, "missiles": [], "designs": draft.missiles, "events": []}


def _sketch(rules: RuleSet, ship: Json) -> ShipView:
    xy, vxy = course(rules, ship)
    return {
        "name": ship["name"],
        "side": ship["side"],
        "at": rules.board.place(xy),
        "velocity": rules.board.offset(vxy),
        "xy": xy,
        "vxy": vxy,
        "zones": [],
        "details": [],
        "damage": 0,
        "hull": 1,
        "disabled": False,
        "sheet": {},
    }
