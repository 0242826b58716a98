"""The after-action sheet of a saved battle."""

from birdsaway.analysis.after_action import AfterAction, accounts
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.history import history
from birdsaway.play.reader import Reader


def after_action(battle: Reader, *, side: str | None = None) -> AfterAction:
    """Return what became of each ship, who disabled whom, and what was spent and suffered.

    A `side` gets its own sheet, and spectators get no missiles or fuel. With no `side` it is the
    referee's, which has every side's sheet and gives every missile its true name.
    """
    seat = battle.seat(side)
    seen = accounts(battle.rules, battle.scenario.tables, history(battle, seat))
    return {
        "title": battle.scenario.title,
        "turn": battle.status(seat)["turn"],
        "seat": seat,
        "sides": [each for each in seen if seat in (each["side"], REFEREE, SPECTATOR)],
    }
