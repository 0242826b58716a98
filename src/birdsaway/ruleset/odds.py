"""Exact odds: how a rule set describes a salvo, and the answers that come back.

A rule set lifts its own rules over the dice for one shot and one missile. `analysis` sums the rest.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Any, Generic, NamedTuple, Protocol, TypedDict

from typing_extensions import TypeVar

from birdsaway.core.sheets import DesignT, OrderIn, ShipT, TablesIn, TablesT
from birdsaway.core.views import ViewIn
from birdsaway.ruleset.charts import Chart
from birdsaway.ruleset.forms import Field

T = TypeVar("T", bound=Hashable)
# Shared code only carries a game's options from the checker back to that game.
_OptionsT = TypeVar("_OptionsT", default=Any)

MISSED = "missed"
NO_DAMAGE = "hit, with no damage"


def die(sides: int) -> dict[int, float]:
    return dict.fromkeys(range(1, sides + 1), 1 / sides)


def gathered(cases: Iterable[tuple[T, float]]) -> dict[T, float]:
    """Sum the chances of equal results, leaving out any that is impossible."""
    chances: defaultdict[T, float] = defaultdict(float)
    for result, chance in cases:
        if chance:
            chances[result] += chance
    return dict(chances)


def lift(rule: Callable[..., T], *dice: Mapping[int, float]) -> dict[T, float]:
    """Return the chance of each result of a rule, over every combination of its dice's faces."""
    faces = product(*dice)
    chances = map(prod, product(*(each.values() for each in dice)))
    return gathered((rule(*roll), chance) for roll, chance in zip(faces, chances, strict=True))


class Shots(NamedTuple):
    """A `number` of like shots, each with a `chance` to destroy the missile that it is fired at."""

    by: str
    number: int
    chance: float


@dataclass(frozen=True)
class Volley:
    """`count` like missiles. One that arrives and is not shot down has one of `outcomes`.

    An outcome is the strength of its blow, or the words for how it came to nothing. Each blow
    spends one of the target's sandcasters: `sanded` has the outcomes while the first is still to
    fire, then those while the second is, and so on.
    """

    count: int
    outcomes: Mapping[int | str, float]
    arrives: float = 1.0
    sanded: Sequence[Mapping[int | str, float]] = ()


@dataclass(frozen=True)
class Salvo:
    """Missiles that arrive in a random order. Each shot is fired at the first that is left.

    The target can take `most` more. `strike(taken, blow)` is what it has taken after a blow;
    without it, blows add up. A salvo that does something other than damage names that in `effect`.
    """

    volleys: Sequence[Volley]
    shots: Sequence[Shots]
    most: int
    strike: Callable[[int, int], int] | None = None
    effect: str = ""
    # Label and value, ready to show, and what the answer takes for granted.
    working: Sequence[tuple[str, str]] = ()
    notes: Sequence[str] = ()
    # The volleys again, if every doubt that the notes raise went the attacker's way.
    at_best: Sequence[Volley] = ()
    # Where one roll bears on every missile, as a pilot's does: the salvo after each result of that
    # roll, with its chance. These are then summed in place of this one, which gives only the words.
    cases: Sequence[tuple[float, "Salvo"]] = ()

    def each_case(self) -> Sequence[tuple[float, "Salvo"]]:
        return self.cases or [(1.0, self)]

    def hoped_for(self) -> "Salvo":
        """Return the salvo with `at_best` in place of its volleys."""
        cases = [(chance, case.hoped_for()) for chance, case in self.cases]
        return replace(self, volleys=self.at_best, cases=cases)

    def counting_hits(self) -> "Salvo":
        """Return this salvo against a ship that keeps no damage: each blow counts as one hit."""

        def counted(volley: Volley) -> Volley:
            cases = volley.outcomes.items()
            outcomes = gathered((1 if isinstance(blow, int) else blow, p) for blow, p in cases)
            return replace(volley, outcomes=outcomes, sanded=())

        most = sum(volley.count for volley in self.volleys)
        return replace(self, volleys=list(map(counted, self.volleys)), most=most, effect="hits")


@dataclass(frozen=True)
class OddsQuery(Generic[TablesT, DesignT, ShipT]):
    """`count` missiles of the design called `missile`, against the ship whose sheet is `target`."""

    tables: TablesT
    missile: str
    design: DesignT
    count: int
    target: ShipT


class EffectOdds(TypedDict):
    """What a warhead does in place of damage, such as "systems shut down"."""

    name: str
    most: int
    mean: float
    chances: dict[int, float]


class AttackOdds(TypedDict):
    """The exact odds of one salvo.

    `damage` is what this salvo adds, capped at `most_damage`, where the ship is disabled.
    """

    # What every figure here supposes.
    headline: str
    missile: str
    target: str
    count: int
    options: dict[str, object]
    disabled: float
    # The same, if the doubts in `notes` all went the attacker's way; None if there are none.
    disabled_at_best: float | None
    mean_damage: float
    damage: dict[int, float]
    most_damage: int
    damage_unit: str
    effect: EffectOdds | None
    # The mean number of missiles that meet each fate. They sum to `count`.
    fates: dict[str, float]
    chart: Chart
    working: list[tuple[str, str]]
    notes: list[str]


class ProgrammingOdds(TypedDict):
    """One way to program a missile. `hits` is its chance to hit, by how hard the attack is."""

    asset: dict[int, float]
    misguided: dict[int, float]
    mean_asset: float
    worse: float
    hits: dict[str, float]
    chart: Chart


class Advice(TypedDict):
    """The odds of programming a missile at each difficulty.

    `best` is one of `difficulties`, and is `worthwhile` if it beats not programming at all. `why`
    and `tables` are for people. Each table's first row holds its headings.
    """

    title: str
    difficulties: dict[str, ProgrammingOdds]
    unprogrammed: ProgrammingOdds
    best: str
    worthwhile: bool
    why: list[str]
    tables: dict[str, list[list[str]]]
    notes: list[str]


class Adviser(Protocol[TablesIn, _OptionsT]):
    """Advises on programming, in a game whose crews program missiles."""

    @property
    def option_keys(self) -> type[_OptionsT]: ...

    def fields(self, tables: TablesIn) -> list[Field]: ...

    def advise(self, tables: TablesIn, options: _OptionsT) -> Advice: ...


class Odds(Protocol[TablesT, DesignT, ShipT, OrderIn, ViewIn, _OptionsT]):
    """A rule set's `odds` module. `--help` reads its fields, so it must be quick to import."""

    @property
    def option_keys(self) -> type[_OptionsT]:
        """The TypedDict that declares what else a question may say, such as evasion."""

    @property
    def adviser(self) -> Adviser[TablesT] | None: ...

    def fields(self, tables: TablesT, ships: Sequence[ShipT]) -> list[Field]:
        """Return the options as a form."""

    def salvo(
        self,
        question: OddsQuery[TablesT, DesignT, ShipT],
        options: _OptionsT,
        ships: Sequence[ShipT],
    ) -> Salvo:
        """Describe a salvo for the referee, who knows every ship."""

    def launched(
        self,
        question: OddsQuery[TablesT, DesignT, ShipT],
        options: _OptionsT,
        view: ViewIn,
        order: OrderIn,
    ) -> Salvo:
        """Describe the salvo of an order with one launch, for a side that knows only its view."""
