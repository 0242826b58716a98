"""Read how a saved battle's ships fared, step by step, without the work of its missiles."""

from collections.abc import Iterator

from birdsaway.analysis.report import LoggedEvent, turn_view
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.standing import ShipStatus
from birdsaway.core.views import TurnView
from birdsaway.play.reader import Reader
from birdsaway.play.storage.reading import reading
from birdsaway.play.storage.store import unpack


def standing_now(battle: Reader) -> list[ShipStatus]:
    """Return every ship that has been in the battle, as it truly stands."""
    with reading(battle.path) as records:
        return records.roster().ships


def history(battle: Reader, seat: str = REFEREE) -> Iterator[tuple[TurnView, list[ShipStatus]]]:
    """Yield the start and then each turn and edit: the seat's view, and how every ship stood.

    A view holds only its own step's events, and holds missiles only if one of them attacked.
    """
    with reading(battle.path) as records:
        steps = [step for turn in range(records.latest()[0] + 1) for step in records.packed(turn)]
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
