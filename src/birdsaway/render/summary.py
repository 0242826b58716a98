"""What every written report says, whatever it is written in."""

from dataclasses import dataclass

from birdsaway.core.board import BOARDS, Grid
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.views import MissileView, PieceView, Report, ShipView, TurnView
from birdsaway.render.tally import listed

QUIET = "Nothing to report."


@dataclass(frozen=True)
class Listing:
    """A titled table whose rows each start with a name and a side."""

    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


def turn_words(turn: int) -> str:
    return f"Turn {turn}" if turn else "Start"


def seat_words(seat: str) -> str:
    return {REFEREE: "Referee's view", SPECTATOR: "Spectators' view"}.get(seat, f"Seen by {seat}")


def seen_by(report: Report) -> str:
    seed = "" if report["seed"] is None else f" · Seed {report['seed']}"
    return seat_words(report["seat"]) + seed


def latest(report: Report) -> TurnView:
    return report["turns"][-1] if report["turns"] else report["start"]


def flying(view: TurnView) -> list[MissileView]:
    return [missile for missile in view["missiles"] if missile["fate"] is None]


def logged(report: Report) -> list[TurnView]:
    """Every turn; and the start too, if the referee changed something there."""
    return [report["start"], *report["turns"]] if report["start"]["events"] else report["turns"]


def result_words(report: Report) -> str:
    """Empty until the battle is over."""
    result = report["result"]
    if result is None:
        return ""
    return f"Draw. {result['text']}" if result["winner"] is None else f"Won by {result['text']}"


def damage_words(ship: ShipView) -> str:
    return f"{ship['damage']:,} of {ship['hull']:,}" + (", disabled" if ship["disabled"] else "")


def course(grid: Grid, piece: PieceView) -> tuple[str, str]:
    board = BOARDS[grid]
    return board.place_words(piece["at"]), board.offset_words(piece["velocity"])


def notes(piece: PieceView) -> str:
    return "; ".join(f"{label}: {value}" for label, value in piece["details"])


def ships(grid: Grid, view: TurnView) -> Listing:
    rows: list[tuple[str, ...]] = [
        (ship["name"], ship["side"], damage_words(ship), *course(grid, ship), notes(ship))
        for ship in view["ships"]
    ]
    return Listing("Ships", ("Ship", "Side", "Damage", "At", "Velocity", "Notes"), rows)


def in_flight(grid: Grid, view: TurnView) -> Listing:
    rows = _merged([(m, (m["status"], *course(grid, m), notes(m))) for m in flying(view)])
    columns = ("Missile", "Side", "Status", "At", "Velocity", "Notes")
    return Listing("Missiles in flight", columns, rows)


def fates(report: Report) -> Listing:
    listed_now = {missile["name"] for missile in latest(report)["missiles"]}
    rows = _merged([(m, (_fate(m, m["name"] in listed_now),)) for m in report["missiles"]])
    return Listing("Missiles", ("Missile", "Side", "Fate"), rows)


def _fate(missile: MissileView, listed_now: bool) -> str:
    if missile["fate"] is not None:
        return missile["status"]
    return f"{'in flight' if listed_now else 'last seen'}: {missile['status']}"


def _merged(missiles: list[tuple[MissileView, tuple[str, ...]]]) -> list[tuple[str, ...]]:
    """Missiles of which the same is said share a row."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for missile, cells in missiles:
        alike.setdefault((missile["side"], *cells), []).append(missile["name"])
    return [(listed(names), *cells) for cells, names in alike.items()]


def closing(report: Report) -> list[Listing]:
    """Each ship as it stands, and each missile's fate."""
    return [part for part in (ships(report["grid"], latest(report)), fates(report)) if part.rows]
