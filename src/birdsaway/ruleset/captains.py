"""Computer captains: each reads its side's view and nothing else."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, Literal, get_args

from birdsaway.core.choices import AUTOPILOT, Answer, ChoiceKind, Chooser, Question
from birdsaway.core.events import Event
from birdsaway.core.faults import pick
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import TRACK

COMPUTER: Final = "computer"
# Fires everything at the nearest ship: the yardstick for the others, and an easy opponent.
RECKLESS: Final = "reckless"
# Plays each of its ideas forward before it chooses.
VETERAN: Final = "veteran"
CaptainKind = Literal["computer", "reckless", "veteran"]
KINDS: Final[tuple[CaptainKind, ...]] = get_args(CaptainKind)
# What each is called for someone who plays alone.
LEVELS: Final[dict[CaptainKind, str]] = {RECKLESS: "Easy", COMPUTER: "Normal", VETERAN: "Hard"}
# By side, its views of the turns just before the present one.
EarlierViews = Mapping[str, Sequence[Any]]
# The mid-turn choices for which a veteran has answers to try. The autopilot makes any other.
_VETERANS_CHOICES: Final[tuple[ChoiceKind, ...]] = ("steer", "attack", "defence")


def pick_captain(typed: str) -> CaptainKind:
    """Return the kind of captain that `typed` means, whether it names a kind or a level."""
    meant: dict[str, CaptainKind] = {kind: kind for kind in KINDS}
    meant |= {level.lower(): kind for kind, level in LEVELS.items()}
    return meant[pick("captain", typed, meant, "captain")]


def captain_words(kind: str) -> str:
    """Return a kind of captain as the table names it, such as "Hard captain"."""
    return f"{LEVELS[pick_captain(kind)]} captain"


def all_normal(scenario: Scenario[Any, Any, Any, Any], side: str) -> Scenario[Any, Any, Any, Any]:
    """Return the scenario with the Normal captain for that side, and for all but the neutrals."""
    sides = [each for each in scenario.sides if each not in scenario.neutral or each == side]
    captains: dict[str, str] = dict.fromkeys(sides, COMPUTER)
    return replace(scenario, captains=captains)


def remembered(
    earlier: EarlierViews, kinds: Mapping[str, str], fight: Fight[Any, Any]
) -> EarlierViews:
    """Return each veteran's earlier views for the next turn. Call it before this one is played."""
    veterans = [side for side, kind in kinds.items() if kind == VETERAN]
    return {side: [*earlier.get(side, ()), fight.view(side)][-TRACK:] for side in veterans}


def captains_orders(
    rules: RuleSet,
    scenario: Scenario,
    fight: Fight,
    given: Collection[str] = (),
    earlier: EarlierViews | None = None,
) -> dict[str, list[OrderSheet]]:
    """Return the next turn's orders for each side that the computer plays, unless in `given`."""
    return {
        side: rules.captain.captains(scenario).orders(
            fight, side, kind, (earlier or {}).get(side, ())
        )
        for side, kind in scenario.captains.items()
        if side not in given
    }


def captains_reasons(
    rules: RuleSet, scenario: Scenario, fight: Fight, given: Collection[str] = ()
) -> list[Event]:
    """Return an event for each briefed ship of the computer's, saying why it acts as it does."""
    sides = [side for side in scenario.captains if side not in given]
    return [why for side in sides for why in rules.captain.captains(scenario).reasons(fight, side)]


class _Veterans(Chooser):
    def __init__(self, sides: list[str], answer: Callable[[Question], Answer]) -> None:
        self._sides = sides
        self._answer = answer

    def asks(self, kind: ChoiceKind, side: str) -> bool:
        return kind in _VETERANS_CHOICES and side in self._sides

    def referee_stands_in(self, side: str) -> bool:
        return False

    def choose(self, question: Question) -> Answer:
        return self._answer(question)


def captains_chooser(
    kinds: Mapping[str, str | None], answer: Callable[[Question], Answer]
) -> Chooser:
    """Return a chooser that answers mid-turn questions for the sides whose captain is a veteran."""
    sides = [side for side, kind in kinds.items() if kind == VETERAN]
    return _Veterans(sides, answer) if sides else AUTOPILOT
