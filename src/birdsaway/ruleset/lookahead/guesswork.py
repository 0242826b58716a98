"""What a game can tell of the contacts and bogeys in a side's view, from all that it has seen."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, hypot, inf
from typing import Any, NamedTuple, Protocol

from birdsaway.core.data import XY, Json
from birdsaway.core.sheets import DesignSpec
from birdsaway.core.views import PieceView, Position, ShipView
from birdsaway.ruleset.lookahead.sample import flyable

# How far a contact is believed to be of a design like the side's own, one of the editor's samples,
# or any other that the rules allow.
_OWN, _SAMPLE, _OTHER = 0.4, 0.25, 0.35
# How far an enemy ship is believed to be loaded as the side's own are.
_LIKE_OURS = 0.85


class ContactGuess(NamedTuple):
    """One thing that a contact may be. With no `design`, it is adrift and can do no harm."""

    weight: float
    # What tells it apart for a player, such as "nuclear".
    warhead: str = ""
    design: DesignSpec | None = None
    # What its owner's view would add to its sheet, for a sampler to read.
    sheet: Json | None = None
    target: str = ""
    # The turn in which it would attack if its target coasted, or 0.
    due: int = 0


class BogeyGuess(NamedTuple):
    """One ship that a bogey may be, under the bogey's name. `kind` is such as "Corvette"."""

    weight: float
    kind: str
    ship: ShipView


class MagazineGuess(NamedTuple):
    """What an enemy ship may hold, counting any of its missiles that are now in flight."""

    weight: float
    held: list[tuple[DesignSpec, int]]


class Endurance(NamedTuple):
    """The most thrust and fuel that a contact may have, and how near it must come to do harm."""

    thrust: float
    fuel: float
    standoff: float


class Guesswork(Protocol):
    """One side's guesses about its contacts and bogeys, each passed in as the side now sees it."""

    def contact(self, contact: Any) -> list[ContactGuess]:
        """Return what a contact may be. Weights are relative, and there is always a guess."""

    def unseen(self, contact: Any) -> float:
        """Return how many more missiles are likely to fly unseen beside this one."""

    def reach(self, contact: Any) -> list[Endurance]:
        """Return the limits of every missile that the side could suspect a contact to be."""

    def bogey(self, bogey: Any) -> list[BogeyGuess]: ...

    def magazines(self, ship: Any) -> list[MagazineGuess]:
        """Return what another side's ship may hold. Weights are relative."""


def design_name(design: DesignSpec) -> str:
    """Return a name for a guessed design. No scenario's name can begin with a space."""
    return f" {sorted(design.items())}"


def design_weights(
    own: Iterable[Any], samples: Iterable[Any], others: Sequence[tuple[Any, float]]
) -> list[tuple[Any, float]]:
    """Return each design that an enemy may use, with its chance before any has been seen."""
    groups = (
        (_OWN, [(design, 1.0) for design in own]),
        (_SAMPLE, [(design, 1.0) for design in samples]),
        (_OTHER, others),
    )
    found: dict[str, tuple[Any, float]] = {}
    for share, group in groups:
        total = sum(weight for _, weight in group)
        for design, weight in group:
            _, before = found.get(design_name(design), (design, 0.0))
            found[design_name(design)] = design, before + share * weight / total
    return list(found.values())


def magazine_guesses(
    view: Any, side: str, ship: Any, rate: Callable[[Any], int], designs: Sequence[Any]
) -> list[MagazineGuess]:
    """Guess that a ship in a view is loaded like the side's own, or with one launch of a design.

    `rate` gives the missiles that a ship launches in a turn. `designs` are those of the samples and
    of the side's own that this ship could use.
    """
    launchers = ship["sheet"]["launchers"]
    own = [each for each in view["ships"] if each["side"] == side and rate(each)]
    alike = [each for each in own if each["sheet"]["launchers"] == launchers] or own
    names = [each["name"] for each in alike]
    held = Counter(m["sheet"]["design"] for m in view["missiles"] if _sent_by(m, names))
    for each in alike:
        held.update(each["sheet"]["magazine"])
    ours = [
        (view["designs"][name], ceil(count * rate(ship) / sum(map(rate, alike))))
        for name, count in held.items()
        if view["designs"][name] in designs
    ]
    guesses = [MagazineGuess(_LIKE_OURS, ours)] if ours else []
    return guesses + [
        MagazineGuess((1 - _LIKE_OURS) / len(designs), [(d, rate(ship))]) for d in designs
    ]


def _sent_by(missile: Any, ships: list[str]) -> bool:
    return flyable(missile) and missile["sheet"].get("ship") in ships


def tracks(views: Iterable[Position]) -> Mapping[str, dict[int, Any]]:
    """Return, by name, each ship, bogey and missile as it was seen at the end of each turn."""
    found: dict[str, dict[int, Any]] = {}
    for view in views:
        pieces: list[PieceView] = [*view["ships"], *view["bogeys"], *view["missiles"]]
        for piece in pieces:
            found.setdefault(piece["name"], {})[view["turn"]] = piece
    return found


def nearest_time(xy: XY, vxy: XY, earliest: float, latest: float) -> float:
    """Return the moment, between these two, at which a coasting piece is nearest to the origin."""
    (x, y), (vx, vy) = xy, vxy
    speed = vx * vx + vy * vy
    return min(max(-(x * vx + y * vy) / speed if speed > 1e-12 else 0.0, earliest), latest)


def nearest_pass(piece: PieceView, ship: PieceView) -> float:
    """Return how near two pieces will come, from now on, if both coast."""
    x, y = (ship["xy"][axis] - piece["xy"][axis] for axis in (0, 1))
    vx, vy = (ship["vxy"][axis] - piece["vxy"][axis] for axis in (0, 1))
    time = nearest_time((x, y), (vx, vy), 0.0, inf)
    return hypot(x + vx * time, y + vy * time)
