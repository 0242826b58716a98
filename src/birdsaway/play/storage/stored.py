"""The shapes of the records in a battle file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from birdsaway.analysis.report import LoggedEvent
from birdsaway.core.choices import Answer, ChoiceKind, Question
from birdsaway.core.data import Json
from birdsaway.core.edits import Edit
from birdsaway.core.sheets import OrderSheet
from birdsaway.play.roster import Roster
from birdsaway.play.turns.dice import Request, Thrown

StepKind = Literal["start", "turn", "edit"]
# Settings that are on or off for the whole table. Automatic turns are "paused" by an undo, until a
# side sends orders or the referee runs a turn.
Switch = Literal["revealed", "auto_turn", "one_screen", "no_advice", "playing_on", "paused"]
OrdersBySide = dict[str, list[OrderSheet]]


@dataclass(frozen=True)
class SeatRecord:
    """A stored seat. `revision` counts only the changes that this seat was told of."""

    place: int
    name: str
    token: str
    revision: int
    real_dice: bool
    captain: str | None
    # The choices that it is asked to make in mid-turn.
    ask: Sequence[ChoiceKind] = ()
    # It has said that it will give no more orders in this battle.
    no_more_orders: bool = False
    # By turn: its ships that were `by_hand` when given their orders, and so needed no referee.
    by_hand: Mapping[str, Sequence[str]] = field(default_factory=dict)


class TurnCause(TypedDict):
    orders: OrdersBySide
    dice: list[Thrown]
    # It is one of the last turns, which were played all at once.
    played_out: NotRequired[bool]
    # It stopped before its attacks, so its missiles' counters were moved then.
    stopped: NotRequired[bool]


class EditCause(TypedDict):
    edit: Edit
    seen_by: list[str]


@dataclass(frozen=True)
class Step:
    """The battle's start, a turn or an edit, with the table as it was left.

    A start has no cause.
    """

    turn: int
    kind: StepKind
    cause: TurnCause | EditCause | None
    events: list[LoggedEvent]
    state: Json
    roster: Roster


class Rolling(TypedDict):
    """A turn that waits for a real roll or a choice."""

    orders: OrdersBySide
    # The seats that have left the rest of the turn's dice to the computer.
    resting: list[str]
    # The answers to its questions so far.
    choices: list[Answer]
    # Either a roll is asked for, with the faces that the computer would throw, or a question.
    key: NotRequired[str]
    request: NotRequired[Request]
    ours: NotRequired[list[int]]
    question: NotRequired[Question]


class Ending(TypedDict):
    """Where the battle stood when it was ended early."""

    turn: int
    step: int


class OrderFault(TypedDict):
    """Why a ship's order, legal when it was given, can no longer be carried out."""

    ship: str
    message: str
    rule: str | None


class TurnReview(TypedDict):
    """What the table as it stands means for the next turn. Stored, so that a status is cheap."""

    # Nothing can change the result any more.
    decided: bool
    # By side: the scenario's orders, and what is wrong with those in force.
    planned: OrdersBySide
    faults: dict[str, list[OrderFault]]
    # The sides whose only ships are due after that turn.
    still_due: NotRequired[list[str]]
