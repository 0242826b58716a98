"""Read how a saved battle's ships fared, step by step, and sum that up for each side."""

from collections.abc import Iterator

from birdsaway.analysis.after_action import AfterAction, accounts
from birdsaway.analysis.report import LoggedEvent, turn_view
from birdsaway.analysis.simulation.simulate import chances_by_turn
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.standing import ShipStatus
from birdsaway.core.views import TurnView
from birdsaway.play.from_here import turn_by_turn
from birdsaway.play.reader import Reader
from birdsaway.play.storage.records import reading
from birdsaway.play.storage.store import unpack


def history(battle: Reader, seat: str = REFEREE) -> Iterator[tuple[TurnView, list[ShipStatus]]]:
    """Yield the start and then each turn and edit: the seat's view, and how every ship stood.

    A view holds only its own step's events, and holds missiles only if one of them attacked.
    """
    with reading(battle.path) as records:
        steps = [step for turn in range(records.turn + 1) for step in records.packed(turn)]
        rosters = [records.roster(step) for step in range(len(steps))]
    setup = battle.rules.prepare(battle.scenario)
    for (packed_events, packed_state), roster in zip(steps, rosters, strict=True):
        events: list[LoggedEvent] = unpack(packed_events)
        state = unpack(packed_state)
        if not any(event["facts"].get("mark") in ("hit", "miss") for event in events):
            state["missiles"] = []
        # Of the time before a side joined, it sees what the shared screen did.
        shown_as = seat if seat in (REFEREE, *roster.sides(battle.scenario)) else SPECTATOR
        yield turn_view(setup.resume(state), events, shown_as), roster.ships


def after_action(battle: Reader, *, side: str | None = None) -> AfterAction:
    """Return what became of each ship, who disabled whom, and what was spent and suffered.

    A `side` gets its own sheet, and spectators get no missiles or fuel. With no `side` it is the
    referee's, which has every side's sheet and gives every missile its true name. Once the battle
    is over, that also has each side's chance turn by turn, which rests on every secret. Every seat
    gets the referee's while all is revealed.
    """
    seat = battle.seat(side)
    with reading(battle.path) as records:
        shown_as = records.shown_as(seat)
    seen = accounts(battle.rules, battle.scenario.tables, history(battle, shown_as))
    status = battle.status(seat)
    starts = []
    # Where the group keeps all the damage, no simulated battle could be won or lost by fire.
    keeps_damage = any(ship["hull"] for each in seen for ship in each["ships"])
    if shown_as == REFEREE and status["turn"] >= status["turns"] and keeps_damage:
        with reading(battle.path) as records:
            starts = turn_by_turn(records, battle.scenario)
    return {
        "title": battle.scenario.title,
        "turn": status["turn"],
        "seat": seat,
        "sides": [each for each in seen if shown_as in (each["side"], REFEREE, SPECTATOR)],
        "chances": chances_by_turn(starts),
    }
