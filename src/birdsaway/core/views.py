"""What one seat may know, as plain data. Every page, export, hint, error and captain reads these.

A rule set builds a view up from what the seat may know. It may add keys of its own.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict, TypeVar

from birdsaway.core import sheets
from birdsaway.core.board import Grid
from birdsaway.core.data import XY, Json
from birdsaway.core.sheets import Landmark
from birdsaway.core.standing import Presence

# What a side knows of a hidden ship. It only ever rises.
Awareness = Literal["unseen", "bogey", "identified"]


class Zone(TypedDict):
    """An area around a piece. A cone has `heading` (degrees clockwise from up) and `width`."""

    kind: Literal["cone", "reach", "damper"]
    radius: float
    heading: NotRequired[float]
    width: NotRequired[float]


class PieceView(TypedDict):
    """A ship or missile as a seat sees it.

    `at` and `velocity` are as a scenario writes them. `xy` and `vxy` are the same on the drawn map.
    """

    name: str
    side: str
    at: ReadOnly[sheets.Place]
    velocity: ReadOnly[sheets.Offset]
    xy: XY
    vxy: XY
    zones: list[Zone]
    # Label and value, ready to show: ("Fuel", "9 of 12").
    details: list[tuple[str, str]]


_PieceT = TypeVar("_PieceT", bound=PieceView)


class ShipView(PieceView):
    damage: int
    # The damage at which it is disabled.
    hull: int
    disabled: bool
    # The ship as a scenario would write it now, with only the keys that the seat may know.
    sheet: ReadOnly[sheets.ShipSheet]
    # The landmarks that a goal has it reach and that it has reached, if any.
    reached: NotRequired[list[str]]
    # Given only if it is "due" or has "left". It is `off_table` unless it is due next turn.
    presence: NotRequired[Presence]
    off_table: NotRequired[bool]
    surrendered: NotRequired[bool]
    captured_from: NotRequired[str]
    # Those in a few words, such as "due in turn 4".
    status: NotRequired[str]
    # For the referee alone, of a hidden ship: what each side outside its alliance knows of it,
    # and what the spectator does, if that is less.
    known: NotRequired[dict[str, Awareness]]
    # For a side: a hidden ship that has given itself away, so that the shared screen shows it.
    exposed: NotRequired[bool]
    # For a side's look-ahead: what it may know of the ship that is no key of the sheet.
    state: NotRequired[Json]


def takes_orders(ship: ShipView) -> bool:
    """Return whether a ship can follow orders in the coming turn."""
    return not (ship["disabled"] or ship.get("surrendered") or ship.get("off_table"))


def why_no_orders(ship: ShipView) -> str:
    """Return the words that follow the name of a ship that cannot follow orders."""
    return "is not on the table" if ship.get("off_table") else "is out of action"


class LandmarkView(Landmark):
    xy: XY


class SettingView(TypedDict):
    # Those that the seat knows of. A side's place here picks its colour.
    sides: list[str]
    allies: list[list[str]]
    neutral: list[str]
    landmarks: list[LandmarkView]
    # Present if hits break systems in this battle.
    system_damage: NotRequired[bool]


class MissileView(PieceView):
    """A missile, listed from its launch to the turn in which it ends. Its name never changes."""

    # Where this turn's move began.
    from_xy: XY
    # A few words: "tracking Warden", "contact", "shot down by Warden".
    status: str
    # One of the rule set's few fates ("hit", "missed", "shot down", ...); None while it flies.
    fate: str | None
    # For the referee alone: its fate is sealed, but to its enemy it still flies.
    adrift: NotRequired[bool]
    # In companion play: the number of its counter on the group's one map, the same for every seat.
    counter: NotRequired[int]
    # The game's own values, as far as the seat may know them: design, fuel, target and so on.
    sheet: ReadOnly[sheets.MissileSheet]


class Position(SettingView):
    """The table after `turn` turns."""

    turn: int
    # Only those that the seat has identified, with any that have left and its own that are due.
    ships: ReadOnly[Sequence[ShipView]]
    # The names of ships that it knew, and that the referee has since removed.
    removed: NotRequired[list[str]]
    # Found but not identified. Each has a lasting name, such as "Bogey 1", and no side.
    bogeys: list[PieceView]
    missiles: ReadOnly[Sequence[MissileView]]
    # The designs that the seat may know, as a scenario writes them.
    designs: ReadOnly[Mapping[str, sheets.DesignSpec]]


ViewT = TypeVar("ViewT", bound=Position, default=Position)
ViewIn = TypeVar("ViewIn", bound=Position, default=Position, contravariant=True)


class EventView(TypedDict):
    rule: str
    kind: str
    text: str
    facts: Json


class TurnView(Position):
    events: list[EventView]


class Verdict(TypedDict):
    """Who has won.

    `winner` is None for a draw. If allies won together, `winners` names them all.
    """

    winner: str | None
    winners: NotRequired[list[str]]
    # Whether each neutral side that has a goal has met it. The text says so too.
    neutrals: NotRequired[dict[str, bool]]
    text: str


class LaterVerdict(Verdict):
    """The verdict after playing on past the scenario's last turn.

    `edited` is true if no turn has been played since the result, and only edits changed it.
    """

    turn: int
    edited: bool


class Result(Verdict):
    """The verdict at the scenario's last turn.

    Playing on adds `later`, and changes nothing else.
    """

    later: NotRequired[LaterVerdict]


class Report(TypedDict):
    """A battle so far, for one seat. Only the referee's has the seed."""

    title: str
    briefing: str
    rules: str
    grid: Grid
    seat: str
    sides: list[str]
    seed: int | None
    start: TurnView
    turns: list[TurnView]
    # Each missile that the seat ever knew of, as last seen.
    missiles: list[MissileView]
    result: Result | None


def named(pieces: Iterable[_PieceT], name: str) -> _PieceT:
    """Return the piece of that name, which must be among `pieces`."""
    return next(piece for piece in pieces if piece["name"] == name)


def flying(view: Position) -> list[MissileView]:
    """List the missiles in a view that are still in flight."""
    return [missile for missile in view["missiles"] if missile["fate"] is None]


def ahead(piece: PieceView) -> XY:
    """Return where a piece will be after a turn of coasting."""
    return piece["xy"][0] + piece["vxy"][0], piece["xy"][1] + piece["vxy"][1]
