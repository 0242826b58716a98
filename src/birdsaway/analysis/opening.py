"""The table before the first turn, for a scenario or for a draft with any faults."""

from birdsaway.analysis.report import turn_view
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import ShipSheet
from birdsaway.core.views import ShipView, TurnView
from birdsaway.games import game
from birdsaway.scenario.drafts.draft import Draft, Unchecked


def opening(scenario: Scenario) -> TurnView:
    return turn_view(game(scenario.rules).prepare(scenario).start(), [], REFEREE)


def draft_opening(draft: Draft) -> TurnView:
    """Return a draft's opening position, or only a sketch while a ship or design has faults."""
    landmarks = draft.sound_landmarks()
    try:
        return {**opening(draft.check_fleets()), "landmarks": landmarks}
    except BadInput:
        sketch: TurnView = {
            "turn": 0,
            "sides": draft.sides,
            "allies": draft.allies,
            "neutral": draft.neutral,
            "landmarks": landmarks,
            "ships": [_sketch(draft, ship) for ship in draft.ships],
            "bogeys": [],
            "missiles": [],
            "designs": draft.missiles,
            "events": [],
        }
        # A mistyped figure must not take the boxes for damage to systems out of the forms.
        return {**sketch, "system_damage": True} if draft.system_damage is True else sketch


def _sketch(draft: Draft, ship: Unchecked) -> ShipView:
    board, (xy, vxy) = draft.game.board, draft.course(ship)
    name, side, at, velocity = ship["name"], ship["side"], board.place(xy), board.offset(vxy)
    return {
        "name": name,
        "side": side,
        "at": at,
        "velocity": velocity,
        "xy": xy,
        "vxy": vxy,
        "zones": [],
        "details": [],
        "damage": 0,
        "hull": 1,
        "disabled": False,
        "sheet": ShipSheet(name=name, side=side, at=at, velocity=velocity, damage=0, magazine={}),
    }
