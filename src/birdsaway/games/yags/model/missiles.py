"""A missile on the table."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.pieces import CONTACT, Piece
from birdsaway.core.seats import REFEREE
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import Booster
from birdsaway.games.yags.model.orders import Pair
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules

FLYING: Final = 0
HIT: Final = 1
MISSED: Final = 2
SHOT_DOWN: Final = 3
DAMPED: Final = 4
REMOVED: Final = 5
FATES: Final = ("in flight", "hit", "missed", "shot down", "damped", "removed")
SPENT: Final = "spent"

# Up to this many are sorted by insertion. With `list.sort` alone, a duel takes a fifth longer.
_FEW: Final = 24


class Missile(Piece):
    """A missile. `number` is in its own side's name for it, and `contact` in everyone else's.

    Both count every side's launches, which all can see. They differ only within a mixed launch.
    """

    def __init__(
        self, side: str, key: i64, number: int, design: Design, ship: str, launched: int
    ) -> None:
        super().__init__(side, key)
        self.number: Final = number
        self.contact = number
        self.design: Final = design
        self.ship: Final = ship
        self.launched: Final = launched
        self.x = 0.0
        self.y = 0.0
        self.vx = 0.0
        self.vy = 0.0
        self.from_x = 0.0
        self.from_y = 0.0
        self.fuel = design.delta_v
        self.booster: Booster | None = None

        # None once the referee has taken the target away.
        self.target: Ship | None = None
        self.dodge = False
        self.standoff = design.effect.short_range
        self.arrive = 0
        # The turn in which the autopilot means to attack, or 0.
        self.due = 0
        # Its owner's burn for this turn.
        self.steered: Pair | None = None

        # Y9: the Agility with which it dodges or attacks in this turn.
        self.agility = 0
        # Set as it declares its attack.
        self.attacking = False
        self.distance = 0.0

        # Its place among the missiles that are now being put in order, the lowest first.
        self.rank: i64 = 0
        self.tie_break: i64 = 0

        self.fate = FLYING
        self.stopped_by = ""
        # Y21: the turn in which its owner gave it up, or -1. To the enemy it is still flying.
        self.spent = -1

    @property
    def at(self) -> list[float]:
        return [self.x, self.y]

    @property
    def velocity(self) -> list[float]:
        return [self.vx, self.vy]

    def known_as(self, seat: str) -> str:
        if seat in (self.side, REFEREE):
            return f"{self.design.name} {self.number}"
        return f"{CONTACT} {self.contact}"

    def place(self, x: float, y: float) -> None:
        self.x = self.from_x = x
        self.y = self.from_y = y

    def size(self, rules: Rules) -> int:
        return self.design.size if self.booster is None else rules.booster_size

    def jamming(self) -> int:
        """Y14: return the missile's jamming, which is 0 until it attacks."""
        return self.design.effect.jamming if self.attacking else 0

    def live(self) -> bool:
        """Say whether the missile may yet attack."""
        return self.fate == FLYING and self.spent < 0

    def answers_to(self, side: str, name: str) -> bool:
        return side == self.side and self.live() and name == self.known_as(side)

    def true_fate(self) -> str:
        return SPENT if self.spent >= 0 else FATES[self.fate]


def sort_by_rank(missiles: list[Missile]) -> None:
    """Sort missiles by `rank` and then `tie_break`. Equals keep their order."""
    if len(missiles) > _FEW:
        missiles.sort(key=_tie_break)
        missiles.sort(key=_rank)
        return
    for n in range(1, len(missiles)):
        missile, at = missiles[n], n
        while at and _ahead(missile, missiles[at - 1]):
            missiles[at] = missiles[at - 1]
            at -= 1
        missiles[at] = missile


def _ahead(one: Missile, other: Missile) -> bool:
    return one.rank < other.rank or (one.rank == other.rank and one.tie_break < other.tie_break)


def _tie_break(missile: Missile) -> int:
    return missile.tie_break


def _rank(missile: Missile) -> int:
    return missile.rank
