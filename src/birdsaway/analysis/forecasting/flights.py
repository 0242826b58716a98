"""One missile's path, if every other ship coasts, it finds whatever it can, and no gun hits it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, cast

from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.dice import Dice, Why
from birdsaway.core.events import Log
from birdsaway.core.pieces import Piece
from birdsaway.core.sheets import LaunchSheet, OrderSheet
from birdsaway.core.views import Position, ShipView
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.hypotheses import Unknowns
from birdsaway.ruleset.lookahead.sample import HORIZON, Knowledge, Sampler
from birdsaway.ruleset.preview import Circumstances

_ATTACKED = ("hit", "missed")


class _LuckyDice(Dice):
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules

    def begin(self, turn: int) -> None:
        pass

    def face(self, why: Why, who: Piece, against: Piece, nth: int, die: int) -> int:
        return self._rules.preview.lucky_face(why)


class PathShot(NamedTuple):
    turn: int
    ship: str
    xy: XY


@dataclass(frozen=True)
class Flight:
    """Where a missile starts and ends each turn and, if it attacks, its target and the turn."""

    path: list[XY]
    # Each ship that can fire on it, in each turn.
    shots: Sequence[PathShot] = ()
    target: str | None = None
    turn: int | None = None
    # Where the target is now, and where it will have coasted to.
    course: Sequence[XY] = ()
    circumstances: Circumstances = field(default_factory=Circumstances)
    # It was still flying when the plot stopped.
    endless: bool = False


class Plotter:
    """Flies single missiles on the table as a side sees it, cleared of other missiles."""

    def __init__(self, rules: RuleSet, known: Knowledge) -> None:
        view: Position = {**known.view, "missiles": []}
        self._rules, self._known = rules, known.seeing(view)
        self._sampler = rules.sampler(self._known)
        self._dice = _LuckyDice(rules)
        self.bogeys = {bogey["name"] for bogey in view["bogeys"]}

    @cached_property
    def _with_bogeys(self) -> Sampler[Any, Any]:
        """A sampler with some ship standing in for each bogey, for a missile to fly at."""
        whole = Unknowns(self._rules, self._known).hypotheses()[0].view
        return self._rules.sampler(self._known.seeing(whole))

    def ends(self, orders: Sequence[OrderSheet]) -> dict[str, XY]:
        """Return where every ship is after the coming turn."""
        fight = self._sampler.believed([self._flown(order, []) for order in orders])
        fight.play(self._dice, None, None)
        return self._rules.preview.places(fight)

    def fly(self, ship: ShipView, order: OrderSheet, launch: LaunchSheet) -> Flight:
        """Fly one missile of a launch. It has no path if it cannot be launched."""
        places = self._rules.preview.places
        sampler = self._with_bogeys if launch.get("target") in self.bogeys else self._sampler
        fight = sampler.believed([self._flown(order, [{**launch, "count": 1}])])
        before, path = places(fight), [ship["xy"]]
        shots: list[PathShot] = []
        while fight.turn < min(self._known.turn + HORIZON, limits.TURNS):
            log = Log()
            fight.play(self._dice, log, None)
            seen = fight.missiles_seen(ship["side"])
            if not seen:
                return Flight([])
            missile = seen[0]
            path.append(missile["xy"])
            firing = (str(event.facts["ship"]) for event in log.events if event.kind == "shot")
            known = (name for name in dict.fromkeys(firing) if name not in self.bogeys)
            shots += [PathShot(fight.turn, name, missile["xy"]) for name in known]
            if missile["fate"] in _ATTACKED and (target := missile["sheet"].get("target")):
                course = before[target], places(fight)[target]
                circumstances = self._rules.preview.circumstances(log.events)
                return Flight(path, shots, target, fight.turn, course, circumstances)
            if missile["fate"]:
                return Flight(path, shots)
        return Flight(path, shots, endless=True)

    def _flown(self, order: OrderSheet, launches: list[LaunchSheet]) -> OrderSheet:
        """Return the coming turn's order with only those launches, and no gunfire."""
        return cast(
            OrderSheet, {**order, "turn": self._known.turn + 1, "launch": launches, "fire": []}
        )
