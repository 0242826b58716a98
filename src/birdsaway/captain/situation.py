"""The table as a captain reads it: friends, enemies, threats, and what winning asks for."""

from collections.abc import Iterable
from math import sqrt
from typing import Final, Generic, TypeVar

from typing_extensions import ReadOnly

from birdsaway.core import sheets, views
from birdsaway.core.data import XY
from birdsaway.core.victory import Victory
from birdsaway.core.views import MissileView, PieceView

# How much more a ship is worth attacking for being needed to win, and for having launchers.
_QUARRY: Final = 4.0
_ARMED: Final = 1.5
# A ship weighs only so many enemies, which keeps a large battle quick.
_WEIGHED: Final = 5


class _Armed(sheets.Ship):
    # A number or a list: empty either way if it has none.
    launchers: ReadOnly[object]


class ShipView(views.ShipView):
    sheet: ReadOnly[_Armed]


ShipViewT = TypeVar("ShipViewT", bound=ShipView)
MissileViewT = TypeVar("MissileViewT", bound=MissileView)
_ShipT = TypeVar("_ShipT", bound=ShipView, covariant=True)
_MissileT = TypeVar("_MissileT", bound=MissileView, covariant=True)


class Situation(Generic[_ShipT, _MissileT]):
    """One side's view, sorted out for the coming `turn`. Disabled ships are left out."""

    def __init__(
        self,
        side: str,
        turn: int,
        ships: Iterable[_ShipT],
        missiles: Iterable[_MissileT],
        victory: list[Victory],
    ) -> None:
        self.turn = turn
        able = sorted((s for s in ships if not s["disabled"]), key=lambda s: s["name"])
        self.ships = [ship for ship in able if ship["side"] == side]
        flying = [missile for missile in missiles if missile["fate"] is None]
        self.missiles = [missile for missile in flying if missile["side"] == side]
        # One of each stack is enough to steer by.
        self._contacts = {(m["xy"], m["vxy"]): m for m in flying if m["side"] != side}.values()
        ours = [condition for condition in victory if condition["side"] == side]
        theirs = [condition for condition in victory if condition["side"] != side]
        # A ship of another side that must be kept in action is no enemy.
        spared = _to_protect(ours) - _to_disable(ours)
        self.enemies = {s["name"]: s for s in able if s["side"] != side and s["name"] not in spared}
        self._quarry = (_to_disable(ours) | _to_protect(theirs)) & self.enemies.keys()
        self._wards = spared | _to_disable(theirs)

    def worth(self, enemy: ShipView) -> float:
        needed = _QUARRY if enemy["name"] in self._quarry else 1.0
        return needed * _ARMED if enemy["sheet"]["launchers"] else needed

    def nearest(self, ship: ShipView) -> _ShipT:
        return min(self.enemies.values(), key=lambda enemy: apart(ship, enemy))

    def targets(self, ship: ShipView) -> list[_ShipT]:
        """The enemies that are nearest for their worth, best first."""
        ranked = sorted(self.enemies.values(), key=lambda e: (apart(ship, e) + 1) / self.worth(e))
        return ranked[:_WEIGHED]

    def shuns_battle(self, ship: ShipView) -> bool:
        """A ship whose loss could lose the battle stays out of it once it has little to add."""
        if ship["name"] not in self._wards or any(ship["sheet"]["magazine"].values()):
            return False
        return not (self._quarry and ship["sheet"]["launchers"])

    def threat(self, ship: ShipView, within: float, turns: int) -> _MissileT | None:
        """The nearest contact that is closing, and would coast that near within so many turns."""
        near = [m for m in self._contacts if _closes(ship, m, within, turns)]
        return min(near, key=lambda missile: apart(ship, missile), default=None)


def _to_disable(conditions: list[Victory]) -> set[str]:
    return {name for condition in conditions for name in condition.get("disable", ())}


def _to_protect(conditions: list[Victory]) -> set[str]:
    return {name for condition in conditions for name in condition.get("protect", ())}


def size(span: XY) -> float:
    """Every platform rounds this alike, so a seed gives the same battle everywhere."""
    return sqrt(span[0] * span[0] + span[1] * span[1])


def apart(one: PieceView, other: PieceView) -> float:
    return size(gap(one, other))


def gap(one: PieceView, other: PieceView) -> XY:
    return other["xy"][0] - one["xy"][0], other["xy"][1] - one["xy"][1]


def drift(one: PieceView, other: PieceView) -> XY:
    """How the gap changes in a turn in which both coast."""
    return other["vxy"][0] - one["vxy"][0], other["vxy"][1] - one["vxy"][1]


def now_or_never(ship: PieceView, target: PieceView, ours: float, theirs: float) -> bool:
    """Whether a ship cannot expect to get any nearer, given the thrust of each."""
    (x, y), (vx, vy) = gap(ship, target), drift(ship, target)
    opening = x * vx + y * vy
    return ours <= theirs if opening > 0 else opening == ours == 0


def _closes(ship: ShipView, missile: MissileView, within: float, turns: int) -> bool:
    (x, y), (vx, vy) = gap(ship, missile), drift(ship, missile)
    along, speed = x * vx + y * vy, vx * vx + vy * vy
    if along > 0:
        return False
    soonest = min(turns, -along / speed) if speed else 0.0
    x, y = x + vx * soonest, y + vy * soonest
    return x * x + y * y <= within * within
