"""The shapes of the records in a battle file."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypedDict

from birdsaway.analysis.report import LoggedEvent
from birdsaway.core.choices import Answer, ChoiceKind, Question
from birdsaway.core.data import Json
from birdsaway.core.edits import Edit
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.standing import ShipStatus
from birdsaway.core.victory import result
from birdsaway.core.views import Result
from birdsaway.play.turns.dice import Request, Thrown

StepKind = Literal["start", "turn", "edit"]
# Settings that are on or off for the whole table. Automatic turns are "paused" by an undo, until a
# side sends orders or the referee runs a turn.
Switch = Literal["revealed", "auto_turn", "one_screen", "no_advice", "playing_on", "paused"]
OrdersBySide = dict[str, list[OrderSheet]]


@dataclass(frozen=True)
class Roster:
    """Every ship so far, and who knows of it. It is stored so that a status is quick to read."""

    ships: list[ShipStatus] = field(default_factory=list)
    # By seat: the ids of the ships that it has not identified.
    unknown: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, fight: Fight) -> "Roster":
        ships = fight.standing()
        seats = dict.fromkeys([*(side for ship in ships for side in ship.sides), SPECTATOR])
        return cls(ships, {seat: fight.unknown_to(seat) for seat in seats})

    @classmethod
    def from_json(cls, stored: Json) -> "Roster":
        ships = [ShipStatus(*map(_frozen, row)) for row in stored["ships"]]
        return cls(ships, stored["unknown"])

    def unknown_to(self, seat: str) -> list[str]:
        """List the ships unknown to a seat. A side yet to join knows what a spectator does."""
        return [] if seat == REFEREE else self.unknown.get(seat, self.unknown.get(SPECTATOR, []))

    def known_to(self, seat: str) -> list[ShipStatus]:
        unknown = set(self.unknown_to(seat))
        return [ship for ship in self.ships if ship.id not in unknown]

    def sides(self, scenario: Scenario, seat: str = REFEREE) -> list[str]:
        """Return the sides that the seat knows of: the scenario's, then any that joined in play."""
        known = dict.fromkeys(side for ship in self.known_to(seat) for side in ship.sides)
        return list(dict.fromkeys([*(side for side in scenario.sides if side in known), *known]))

    def in_action(self, seat: str = REFEREE) -> set[str]:
        """Return the sides that still have a ship to command, as far as the seat knows."""
        return {ship.side for ship in self.known_to(seat) if ship.takes_orders}

    def result(self, scenario: Scenario, known: Collection[str]) -> Result:
        """Return the true result, in words for a seat that knows of those sides."""
        return scenario.result(self.ships, self.unknown_to(SPECTATOR), known)

    def result_as_known(self, scenario: Scenario, seat: str) -> Result:
        """Return the result if the ships that the seat knows of were all that there are."""
        goals = scenario.goals_less(self.unknown_to(seat), self.sides(scenario, seat))
        return result(goals, self.known_to(seat), scenario.alliances)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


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
