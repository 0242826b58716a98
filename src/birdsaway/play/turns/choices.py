"""Choices in a saved battle: answers replayed until the turn needs one that is missing."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.choices import Answer, ChoiceKind, Chooser, Decision, Item, Question
from birdsaway.core.data import KeyPath
from birdsaway.core.names import Spellings, by_fold, fold
from birdsaway.core.schema import Named, Size, cached
from birdsaway.core.seats import REFEREE
from birdsaway.ruleset.choices import STOP, Choice
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.raw import peek
from birdsaway.validation.checker import Checker


class ChoiceNeeded(Exception):
    """Stops the turn."""

    def __init__(self, question: Question) -> None:
        super().__init__(question["rule"])
        self.question = question


class TableChooser(Chooser):
    """Replays the `answers` given so far, in order, and stops the turn when it needs another.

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


def choice_of(rules: RuleSet, question: Question) -> Choice:
    return STOP if question["kind"] == "stop" else rules.choices[question["kind"]]


@cached
def _with_keys(answer: Any, *keys: str) -> Any:
    """Return a TypedDict of just these of the answer's keys."""
    make: Any = TypedDict
    return make(answer.__name__, {key: answer.__annotations__[key] for key in keys})


def check_answer(rules: RuleSet, question: Question, typed: object, path: KeyPath = ()) -> Answer:
    """Check a typed answer to a question. Whatever it leaves out is left to the autopilot."""
    checker, items = Checker(limits.REQUEST_VALUES), {i["name"]: i for i in question["items"]}
    checker.know("missile or gun", _spellings(items))
    choice, answer = choice_of(rules, question), {}
    sheet: Any = _Items
    for name, given in checker.require(sheet, typed, path).items():
        item = items[name]
        decision = _read(checker, choice, item, given, (*path, name))
        if decision is not None and decision != item["default"]:
            for key, limit, bound in choice.limits(item):
                changed = decision[key] != item["default"][key]
                if changed and (message := limit.fault(rules.board, decision[key], bound)):
                    checker.fault((*path, name, key), message, question["rule"])
            answer[name] = decision
    checker.finish()
    return answer


def _spellings(names: Collection[str]) -> Spellings:
    """Return spellings in which "Stalker 1" finds "Stalker 1 (Blue)", if that is unambiguous."""
    short = {name: fold(name.partition(" (")[0]) for name in names}
    counts = Counter(short.values())
    alone = {spelling: name for name, spelling in short.items() if counts[spelling] == 1}
    return Spellings(alone | by_fold(names))


def _read(
    checker: Checker, choice: Choice, item: Item, given: object, path: KeyPath
) -> Decision | None:
    checker.know("target", _spellings(item.get("targets", ())))
    if isinstance(given, dict):
        left = {key: value for key, value in item["default"].items() if peek(given, key) is None}
        given = {key: value for key, value in given.items() if value is not None} | left
    decision: Decision | None = checker.read(
        _with_keys(choice.answer, *item["default"]), given, path
    )
    return decision
