"""What every written report says, whatever it is written in."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from birdsaway.core.board import BOARDS, Grid
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.views import (
    EventView,
    MissileView,
    PieceView,
    Report,
    Result,
    ShipView,
    TurnView,
    Verdict,
    flying,
)

QUIET = "Nothing to report."
_NUMBERED = re.compile(r"(.* )([1-9][0-9]{0,8})")


@dataclass(frozen=True)
class Listing:
    """A titled table. Those made here have a name and a side at the start of each row."""

    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


def turn_words(turn: int) -> str:
    return f"Turn {turn}" if turn else "Start"


def span_words(first: int, last: int) -> str:
    return f"Turns {first}–{last}" if first < last else turn_words(last)


def seat_words(seat: str) -> str:
    return {REFEREE: "Referee's view", SPECTATOR: "Spectators' view"}.get(seat, f"Seen by {seat}")


def seen_by(report: Report) -> str:
    seed = "" if report["seed"] is None else f" · Seed {report['seed']}"
    return seat_words(report["seat"]) + seed


def latest(report: Report) -> TurnView:
    return report["turns"][-1] if report["turns"] else report["start"]


def vessels(view: TurnView) -> list[PieceView]:
    """List every ship that the seat knows of, identified or not."""
    return [*view["ships"], *view["bogeys"]]


def logged(start: TurnView, played: Iterable[TurnView]) -> Iterator[tuple[str, list[EventView]]]:
    """Yield each turn's heading and events, with quiet turns run together.

    The start is among them if the referee changed something there.
    """
    views = chain([start], played) if start["events"] else played
    for eventful, run in groupby(views, lambda view: bool(view["events"])):
        if eventful:
            yield from ((turn_words(view["turn"]), view["events"]) for view in run)
        else:
            turns = [view["turn"] for view in run]
            yield span_words(turns[0], turns[-1]), []


def verdicts(result: Result | None) -> list[str]:
    """List the result in words once the battle is over, with a second if play has gone on."""
    if result is None:
        return []
    if (later := result.get("later")) is None:
        return [_verdict(result)]
    since = "the referee's edits" if later["edited"] else f"playing on to turn {later['turn']}"
    return [_verdict(result), f"After {since}: {_verdict(later)}"]


def _verdict(verdict: Verdict) -> str:
    return f"Won by {verdict['text']}" if verdict["winner"] else f"Draw. {verdict['text']}"


def _damage_words(ship: ShipView) -> str:
    if not ship["hull"]:
        return "disabled" if ship["disabled"] else "not kept"
    return f"{ship['damage']:,} of {ship['hull']:,}" + (", disabled" if ship["disabled"] else "")


def hidden_from(ship: ShipView) -> str:
    """Describe which sides have yet to identify a ship. Only the referee's view holds that."""
    known = ship.get("known", {}).items()
    parts = []
    for step, words in (("unseen", "unseen by"), ("bogey", "a bogey to")):
        if sides := [side for side, awareness in known if awareness == step]:
            parts.append(f"{words} {', '.join(sides)}")
    return "; ".join(parts)


def course(grid: Grid, piece: PieceView) -> tuple[str, str]:
    board = BOARDS[grid]
    return board.place_words(piece["at"]), board.offset_words(piece["velocity"])


def notes(piece: PieceView, old: Collection[tuple[str, str]] = ()) -> str:
    return "; ".join(": ".join(detail) for detail in piece["details"] if detail not in old)


def ships(grid: Grid, view: TurnView, since: Sequence[ShipView] = ()) -> Listing:
    """Return the table of ships. Its notes omit what has not changed `since` an earlier view."""
    old = {ship["name"]: ship["details"] for ship in since}
    rows: list[tuple[str, ...]] = [
        (s["name"], s["side"], _damage_words(s), *course(grid, s), notes(s, old.get(s["name"], ())))
        for s in view["ships"]
    ]
    rows += [(b["name"], "", "not known", *course(grid, b), notes(b)) for b in view["bogeys"]]
    return Listing("Ships", ("Ship", "Side", "Damage", "At", "Velocity", "Notes"), rows)


def landmarks(grid: Grid, view: TurnView) -> str:
    """Describe the landmarks in one sentence, or return "" if there are none."""
    unit = {"hex": "", "inch": '"'}[grid]
    places = (
        f"{each['name']} at {BOARDS[grid].place_words(each['at'])}"
        + (f", radius {each['radius']:.10g}{unit}" if each["radius"] else "")
        + (", an exit" if each.get("exit") else "")
        for each in view["landmarks"]
    )
    return f"Landmarks: {'; '.join(places)}." if view["landmarks"] else ""


def in_flight(grid: Grid, view: TurnView) -> Listing:
    rows = _merged([(m, (m["status"], *course(grid, m), notes(m))) for m in flying(view)])
    columns = ("Missile", "Side", "Status", "At", "Velocity", "Notes")
    return Listing("Missiles in flight", columns, rows)


def fates(report: Report) -> Listing:
    """Return a table of every missile that is no longer in flight, as far as the seat knows."""
    still = {missile["name"] for missile in flying(latest(report))}
    gone = [missile for missile in report["missiles"] if missile["name"] not in still]
    rows = _merged(
        [(m, (m["status"] if m["fate"] else f"last seen: {m['status']}",)) for m in gone]
    )
    return Listing("Missiles' fates", ("Missile", "Side", "Fate"), rows)


def _merged(missiles: list[tuple[MissileView, tuple[str, ...]]]) -> list[tuple[str, ...]]:
    """Return the missiles' rows, merging those of which the same is said."""
    alike: dict[tuple[str, ...], list[MissileView]] = {}
    for missile, cells in missiles:
        alike.setdefault((missile["side"], *cells), []).append(missile)
    return [(piece_names(same), *cells) for cells, same in alike.items()]


def closing(report: Report) -> list[Listing]:
    """Return the tables that end a report: each ship as it stands, and each missile's fate."""
    grid, view = report["grid"], latest(report)
    since = report["start"]["ships"] if report["result"] else ()
    listings = ships(grid, view, since), in_flight(grid, view), fates(report)
    return [listing for listing in listings if listing.rows]


def piece_names(pieces: Iterable[PieceView]) -> str:
    """List pieces' names briefly and without their side, for use where that is shown already."""
    return listed(piece["name"].removesuffix(f" ({piece['side']})") for piece in pieces)


def listed(names: Iterable[str]) -> str:
    """Join names with their numbers run together, as in `Stalker 1–3, 7; Lurker 2`."""
    stems: dict[str, list[int]] = {}
    plain = []
    for name in names:
        if match := _NUMBERED.fullmatch(name):
            stems.setdefault(match[1], []).append(int(match[2]))
        else:
            plain.append(name)
    return "; ".join([*(stem + _runs(numbers) for stem, numbers in stems.items()), *plain])


def _runs(numbers: list[int]) -> str:
    parts = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)
