"""Sharing a fleet's missiles among its targets: enough to disable one, and then the next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Final, Generic, NamedTuple, TypeVar

from birdsaway.captain.situation import ShipViewT, Situation
from birdsaway.core.sheets import Launch
from birdsaway.core.views import MissileView, ShipView
from birdsaway.ruleset.odds import Salvo

LaunchT = TypeVar("LaunchT", bound=Launch)

# Multiples of what should disable a ship, and how much less each is worth than the first.
_MARGINS: Final = {1.0: 1, 2.0: 3, 4.0: 12}
# Only a ship that may not last goes beyond this one.
_ENOUGH: Final = 2.0
# The hull that a warhead which only shuts systems down is counted as taking.
_NUISANCE: Final = 0.05


class Lethality(NamedTuple):
    """A kind of missile against an undamaged ship.

    So many are `stopped` by the defence in a turn. Each of the rest `lands` with some chance, and
    then does `damage` on average.
    """

    stopped: float
    lands: float
    damage: float

    def share(self, left: int) -> float:
        """How much of the hull that is `left` one takes, once past the defence."""
        return self.lands * min(1.0, self.damage / left)

    def needed(self, left: int) -> float:
        return _on_a_good_day(self.stopped) + 1 / self.share(left)


def lethality(salvo: Salvo) -> Lethality:
    """From the exact odds of a salvo of one."""
    stopped = sum(shots.number * shots.chance for shots in salvo.shots)
    strike = salvo.strike or (lambda _, blow: min(blow, salvo.most))
    outcomes = salvo.volleys[0].outcomes.items()
    done = [(strike(0, blow), chance) for blow, chance in outcomes if isinstance(blow, int)]
    lands = sum(chance for damage, chance in done if damage)
    return Lethality(
        stopped, lands, sum(d * chance for d, chance in done) / lands if lands else 0.0
    )


def nuisance(salvo: Salvo, hull: int) -> Lethality:
    """The same, for a warhead that does no damage but draws fire and stops systems."""
    return lethality(salvo)._replace(damage=hull * _NUISANCE)


def hull_left(ship: ShipView) -> int:
    return ship["hull"] - ship["damage"]


def _on_a_good_day(stopped: float) -> float:
    """What a defence stops on a good day."""
    return stopped + sqrt(stopped) / 2


class Rack(Generic[ShipViewT]):
    """A ship's launchers and magazine through one turn's launches."""

    def __init__(self, ship: ShipViewT, room: Callable[[Counter[str], str], int]) -> None:
        """`room` is how many more of a design the launchers can send beside those sent."""
        self.ship = ship
        self.sent: Counter[str] = Counter()
        self.held = {name: count for name, count in ship["sheet"]["magazine"].items() if count}
        self._room = room

    def room(self, missile: str) -> int:
        return min(self.held[missile] - self.sent[missile], self._room(self.sent, missile))

    def empty(self, lines: list[LaunchT]) -> list[LaunchT]:
        """Those launch lines, each for as many as can still go."""
        for line in lines:
            self.sent[line["missile"]] += self.room(line["missile"])
        return [counted(line, n) for line in lines if (n := self.sent[line["missile"]])]


def counted(line: LaunchT, count: int) -> LaunchT:
    line = copy(line)
    if count > 1:
        line["count"] = count
    return line


@dataclass(eq=False)
class Opening(Generic[ShipViewT, LaunchT]):
    """A launch `line` that a rack could make, to attack in turn `soonest` or `patience` later."""

    rack: Rack[ShipViewT]
    target: ShipViewT
    line: LaunchT
    odds: Lethality
    soonest: int
    patience: int = 0
    pressed: bool = False
    # A missile is ready for it, and is lost unless it goes now.
    forced: bool = False

    def room(self) -> int:
        return self.rack.room(self.line["missile"])


class _Assault(Generic[ShipViewT, LaunchT]):
    """The missiles bound for one ship, in waves by the turn of their attack."""

    def __init__(self, target: ShipViewT) -> None:
        self.left = hull_left(target)
        self.openings: list[Opening[ShipViewT, LaunchT]] = []
        # For each wave: its missiles, and the sums of their stops and of their shares.
        self._waves: dict[int, tuple[int, float, float]] = {}

    def add(self, odds: Lethality, due: int) -> None:
        count, stops, shares = self._waves.get(due, (0, 0.0, 0.0))
        self._waves[due] = count + 1, stops + odds.stopped, shares + odds.share(self.left)

    def covered(self) -> float:
        """The damage that they should do, as a multiple of what would disable it."""
        waves = self._waves.values()
        return sum(
            shares * max(0.0, 1 - _on_a_good_day(stops / n) / n) for n, stops, shares in waves
        )

    def _stock(self) -> int:
        return sum(sum(rack.held.values()) for rack in {opening.rack for opening in self.openings})

    def hopeful(self) -> bool:
        """Whether the ships in range have the missiles to finish it."""
        return self.openings[0].odds.needed(self.left) * (1 - self.covered()) <= self._stock()

    def rendezvous(self, opening: Opening[ShipViewT, LaunchT]) -> int:
        """Join a wave; or start one, late enough for more launches if the defence needs them."""
        for due in range(opening.soonest, opening.soonest + opening.patience + 1):
            if due in self._waves:
                return due
        if not opening.patience or opening.pressed or opening.odds.stopped < 1:
            return opening.soonest
        best = {each.rack: each for each in reversed(self.openings)}
        rate = sum(each.room() + rack.sent.total() for rack, each in best.items())
        turns = ceil(min(opening.odds.needed(self.left), self._stock()) / rate)
        return opening.soonest + min(opening.patience, turns - 1)


class FirePlan(Generic[ShipViewT, LaunchT]):
    def __init__(self, situation: Situation[ShipViewT, MissileView]) -> None:
        self._situation = situation
        self._assaults: dict[str, _Assault[ShipViewT, LaunchT]] = {
            name: _Assault(enemy) for name, enemy in situation.enemies.items()
        }
        self._launches: defaultdict[
            Rack[ShipViewT], Counter[tuple[Opening[ShipViewT, LaunchT], int]]
        ] = defaultdict(Counter)

    def in_flight(self, target: str, odds: Lethality, due: int) -> None:
        self._assaults[target].add(odds, due)

    def launch(self, opening: Opening[ShipViewT, LaunchT]) -> None:
        assault = self._assaults[opening.target["name"]]
        due = assault.rendezvous(opening)
        assault.add(opening.odds, due)
        opening.rack.sent[opening.line["missile"]] += 1
        self._launches[opening.rack][opening, due] += 1

    def cost(self, opening: Opening[ShipViewT, LaunchT]) -> float:
        """The missiles that it would take, for the target's worth and the wait."""
        wait = 1 + (opening.soonest - self._situation.turn) / 3
        return (
            opening.odds.needed(hull_left(opening.target))
            * wait
            / self._situation.worth(opening.target)
        )

    def share_out(self, openings: Iterable[Opening[ShipViewT, LaunchT]]) -> None:
        """The cheapest results first. Missiles that no target needs stay in the magazine."""
        assaults: dict[str, _Assault[ShipViewT, LaunchT]] = {}
        for opening in sorted(
            (opening for opening in openings if opening.odds.lands), key=self.cost
        ):
            target = opening.target["name"]
            assaults.setdefault(target, self._assaults[target]).openings.append(opening)
        hopeful = [assault for assault in assaults.values() if assault.hopeful()]
        rounds = [
            (self.cost(assault.openings[0]) * reluctance, assault, margin)
            for assault in assaults.values()
            for margin, reluctance in _MARGINS.items()
        ]
        for _, assault, margin in sorted(rounds, key=lambda each: each[0]):
            wanted = margin <= _ENOUGH and (assault in hopeful or not hopeful)
            for opening in assault.openings:
                while (
                    (wanted or opening.pressed)
                    and opening.room() > 0
                    and assault.covered() < margin
                ):
                    self.launch(opening)

    def launches(self, rack: Rack[ShipViewT]) -> list[tuple[Opening[ShipViewT, LaunchT], int, int]]:
        """A ship's, in the order chosen: each opening, the turn of its attack, and how many."""
        return [(opening, due, count) for (opening, due), count in self._launches[rack].items()]
