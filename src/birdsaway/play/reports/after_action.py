"""The after-action sheet of a saved battle."""

from birdsaway.analysis.after_action import AfterAction, accounts
from birdsaway.analysis.forecasting.prospects import chances_by_turn
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.from_here import turn_by_turn
from birdsaway.play.history import history
from birdsaway.play.reader import Reader
from birdsaway.play.storage.reading import reading


def after_action(battle: Reader, *, side: str | None = None) -> AfterAction:
    """Return what became of each ship, who disabled whom, and what was spent and suffered.

    A `side` gets its own sheet, and spectators get no missiles or fuel. With no `side` it is the
    referee's, which has every side's sheet and gives every missile its true name. Once the battle
    is over, that also has each side's chance turn by turn, which rests on every secret.
    """
    seat = battle.seat(side)
    seen = accounts(battle.rules, battle.scenario.tables, history(battle, seat))
    status = battle.status(seat)
    starts = []
    if seat == REFEREE and status["turn"] >= status["turns"]:
        with reading(battle.path) as records:
            starts = turn_by_turn(records, battle.scenario)
    return {
        "title": battle.scenario.title,
        "turn": status["turn"],
        "seat": seat,
        "sides": [each for each in seen if seat in (each["side"], REFEREE, SPECTATOR)],
        "chances": chances_by_turn(starts),
    }
