"""Choices in a saved battle: answers replayed until the turn needs one that is missing."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.board import Board
from birdsaway.core.choices import Answer, ChoiceKind, Chooser, Decision, Item, Question
from birdsaway.core.data import Path
from birdsaway.core.names import Spellings, by_fold, fold
from birdsaway.core.schema import Named, Range, Size, cached
from birdsaway.core.seats import REFEREE
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.raw import peek
from birdsaway.validation.checker import Checker


class ChoiceNeeded(Exception):
    """Stops the turn."""

    def __init__(self, question: Question) -> None:
        super().__init__(question["rule"])
        self.question = question


class TableChooser(Chooser):
    """A turn is always replayed the same way, so the `answers` given so far come in order.

    Those that the `captains` give are added to them, so that no replay has to think again.
    If the turn is `automatic`, the autopilot answers whatever the referee would in a side's place.
    """

    def __init__(
        self,
        asked: Mapping[str, Collection[str]],
        captains: Chooser,
        answers: Sequence[Answer],
        automatic: bool,
    ) -> None:
        self._automatic = automatic
        self._asked = asked
        self._captains = captains
        self.answers = list(answers)
        self._used = 0
        # Whether the turn has stopped before its attacks.
        self.stopped = False

    def asks(self, kind: ChoiceKind, side: str) -> bool:
        return kind in self._asked.get(side, ()) or self._captains.asks(kind, side)

    def referee_stands_in(self, side: str) -> bool:
        return side in self._asked

    def choose(self, question: Question) -> Answer:
        if self._used == len(self.answers):
            self.answers.append(self._computers_answer(question))
        self._used += 1
        self.stopped = self.stopped or question["kind"] == "stop"
        return self.answers[self._used - 1]

    def _computers_answer(self, question: Question) -> Answer:
        kind, side = question["kind"], question["side"]
        if self._captains.asks(kind, side):
            return self._captains.choose(question)
        if self._automatic and side == REFEREE and not self.asks(kind, side):
            return {}
        raise ChoiceNeeded(question)


_Items = Annotated[dict[Annotated[str, Named("missile or gun")], object], Size(limits.MISSILES)]
_VALUES: dict[str, object] = {
    "nose": Annotated[int, Range(1, 12)],
    "attack": bool,
    "standoff": Annotated[float, Range(0, 1_000_000)],
    "fire_at": Annotated[list[Annotated[str, Named("target")]], Size(limits.MISSILES)],
    "stopped": bool,
}


@cached
def _decision(order: Any, *keys: str) -> Any:
    """A TypedDict of just these keys. A burn is typed as it is in the game's orders."""
    values = {"burn": order.__annotations__["burn"], **_VALUES}
    make: Any = TypedDict
    return make("Decision", {key: values[key] for key in keys})


def check_answer(rules: RuleSet, question: Question, typed: object, path: Path = ()) -> Answer:
    """Whatever is left out is as the autopilot would have it."""
    checker, items = Checker(limits.REQUEST_VALUES), {i["name"]: i for i in question["items"]}
    checker.know("missile or gun", _spellings(items))
    answer = {}
    sheet: Any = _Items
    for name, given in checker.require(sheet, typed, path).items():
        item = items[name]
        decision = _read(checker, rules, item, given, (*path, name))
        if decision is not None and decision != item["default"]:
            for key, message in _faults(rules.board, item, decision):
                checker.fault((*path, name, key), message, question["rule"])
            answer[name] = decision
    checker.finish()
    return answer


def _spellings(names: Collection[str]) -> Spellings:
    """The side in a name such as "Stalker 1 (Blue)" may be left out, unless it is needed."""
    short = {name: fold(name.partition(" (")[0]) for name in names}
    counts = Counter(short.values())
    alone = {spelling: name for name, spelling in short.items() if counts[spelling] == 1}
    return Spellings(alone | by_fold(names))


def _read(
    checker: Checker, rules: RuleSet, item: Item, given: object, path: Path
) -> Decision | None:
    checker.know("target", _spellings(item.get("targets", ())))
    if isinstance(given, dict):
        left = {key: value for key, value in item["default"].items() if peek(given, key) is None}
        given = {key: value for key, value in given.items() if value is not None} | left
    decision: Decision | None = checker.read(
        _decision(rules.schema.order, *item["default"]), given, path
    )
    return decision


def _faults(board: Board, item: Item, decision: Decision) -> Iterator[tuple[str, str]]:
    if "burn" in decision:
        spent, most = board.distance((0, 0), board.offset_xy(decision["burn"])), item["most_burn"]
        if spent > most:
            yield "burn", f"That burn is {spent:g}, and it can spend at most {most}."
    if "standoffs" in item and decision["standoff"] != item["default"]["standoff"]:
        least, farthest = item["standoffs"]
        if not least <= decision["standoff"] <= farthest:
            yield "standoff", f"Must be from {least:g} to {farthest:g} inches."
    if len(set(targets := decision.get("fire_at", ()))) < len(targets):
        yield "fire_at", "A missile is named twice; keep one."
