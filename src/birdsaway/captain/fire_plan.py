"""Sharing a fleet's missiles among its targets: enough to disable one, and then the next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Final, NamedTuple

from birdsaway.captain.situation import Situation
from birdsaway.core.data import Json
from birdsaway.core.views import ShipView
from birdsaway.ruleset.odds import Salvo

# Multiples of what should disable a ship, and how much less each is worth than the first.
_MARGINS: Final = {1.0: 1, 2.0: 3, 4.0: 12}
# Only a ship that may not last goes beyond this one.
_ENOUGH: Final = 2.0
# The hull that a warhead which only shuts systems down is counted as taking.
_NUISANCE: Final = 0.05


class Prospect(NamedTuple):
    """A kind of missile against an undamaged ship.

    The defence stops `toll` of them in a turn. Each of the rest `lands` with some chance, and
    then does `damage` on average.
    """

    toll: float
    lands: float
    damage: float

    def share(self, left: int) -> float:
        """How much of the hull that is `left` one takes, once past the defence."""
        return self.lands * min(1.0, self.damage / left)

    def needed(self, left: int) -> float:
        return _stopped(self.toll) + 1 / self.share(left)


def prospect(salvo: Salvo) -> Prospect:
    """From the exact odds of a salvo of one."""
    toll = sum(shots.number * shots.chance for shots in salvo.shots)
    strike = salvo.strike or (lambda _, blow: min(blow, salvo.most))
    outcomes = salvo.volleys[0].outcomes.items()
    done = [(strike(0, blow), chance) for blow, chance in outcomes if isinstance(blow, int)]
    lands = sum(chance for damage, chance in done if damage)
    return Prospect(toll, lands, sum(d * chance for d, chance in done) / lands if lands else 0.0)


def nuisance(salvo: Salvo, hull: int) -> Prospect:
    """The same, for a warhead that does no damage but draws fire and stops systems."""
    return prospect(salvo)._replace(damage=hull * _NUISANCE)


def hull_left(ship: ShipView) -> int:
    return ship["hull"] - ship["damage"]


def _stopped(toll: float) -> float:
    """What a defence stops on a good day."""
    return toll + sqrt(toll) / 2


class Rack:
    """A ship's launchers and magazine through one turn's launches."""

    def __init__(self, ship: ShipView, room: Callable[[Counter[str], str], int]) -> None:
        """`room` is how many more of a design the launchers can send beside those sent."""
        self.ship = ship
        self.sent: Counter[str] = Counter()
        self.held = {name: count for name, count in ship["sheet"]["magazine"].items() if count}
        self._room = room

    def room(self, missile: str) -> int:
        return min(self.held[missile] - self.sent[missile], self._room(self.sent, missile))

    def empty(self, lines: list[Json]) -> list[Json]:
        """Those launch lines, each for as many as can still go."""
        for line in lines:
            self.sent[line["missile"]] += self.room(line["missile"])
        return [counted(line, n) for line in lines if (n := self.sent[line["missile"]])]


def counted(line: Json, count: int) -> Json:
    return {**line, "count": count} if count > 1 else line


@dataclass(eq=False)
class Shot:
    """A launch `line` that a rack could make, to attack in turn `soonest` or `patience` later."""

    rack: Rack
    target: ShipView
    line: Json
    odds: Prospect
    soonest: int
    patience: int = 0
    pressed: bool = False

    def room(self) -> int:
        return self.rack.room(self.line["missile"])


class _Siege:
    """The missiles bound for one ship, in waves by the turn of their attack."""

    def __init__(self, target: ShipView) -> None:
        self.left = hull_left(target)
        self.shots: list[Shot] = []
        # For each wave: its missiles, and the sums of their tolls and of their shares.
        self._waves: dict[int, tuple[int, float, float]] = {}

    def add(self, odds: Prospect, due: int) -> None:
        count, tolls, shares = self._waves.get(due, (0, 0.0, 0.0))
        self._waves[due] = count + 1, tolls + odds.toll, shares + odds.share(self.left)

    def covered(self) -> float:
        """The damage that they should do, as a multiple of what would disable it."""
        waves = self._waves.values()
        return sum(shares * max(0.0, 1 - _stopped(tolls / n) / n) for n, tolls, shares in waves)

    def _stock(self) -> int:
        return sum(sum(rack.held.values()) for rack in {shot.rack for shot in self.shots})

    def hopeful(self) -> bool:
        """Whether the ships in range have the missiles to finish it."""
        return self.shots[0].odds.needed(self.left) * (1 - self.covered()) <= self._stock()

    def rendezvous(self, shot: Shot) -> int:
        """Join a wave; or start one, late enough for more launches if the defence needs them."""
        for due in range(shot.soonest, shot.soonest + shot.patience + 1):
            if due in self._waves:
                return due
        if not shot.patience or shot.pressed or shot.odds.toll < 1:
            return shot.soonest
        best = {each.rack: each for each in reversed(self.shots)}
        rate = sum(each.room() + rack.sent.total() for rack, each in best.items())
        turns = ceil(min(shot.odds.needed(self.left), self._stock()) / rate)
        return shot.soonest + min(shot.patience, turns - 1)


class FirePlan:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._sieges = {name: _Siege(enemy) for name, enemy in situation.enemies.items()}
        self._launches: Counter[tuple[Shot, int]] = Counter()

    def in_flight(self, target: str, odds: Prospect, due: int) -> None:
        self._sieges[target].add(odds, due)

    def launch(self, shot: Shot) -> None:
        siege = self._sieges[shot.target["name"]]
        due = siege.rendezvous(shot)
        siege.add(shot.odds, due)
        shot.rack.sent[shot.line["missile"]] += 1
        self._launches[shot, due] += 1

    def cost(self, shot: Shot) -> float:
        """The missiles that it would take, for the target's worth and the wait."""
        wait = 1 + (shot.soonest - self._situation.turn) / 3
        return shot.odds.needed(hull_left(shot.target)) * wait / self._situation.worth(shot.target)

    def share_out(self, shots: Iterable[Shot]) -> None:
        """The cheapest results first. Missiles that no target needs stay in the magazine."""
        sieges: dict[str, _Siege] = {}
        for shot in sorted((shot for shot in shots if shot.odds.lands), key=self.cost):
            target = shot.target["name"]
            sieges.setdefault(target, self._sieges[target]).shots.append(shot)
        hopeful = [siege for siege in sieges.values() if siege.hopeful()]
        rounds = [
            (self.cost(siege.shots[0]) * reluctance, siege, margin)
            for siege in sieges.values()
            for margin, reluctance in _MARGINS.items()
        ]
        for _, siege, margin in sorted(rounds, key=lambda each: each[0]):
            wanted = margin <= _ENOUGH and (siege in hopeful or not hopeful)
            for shot in siege.shots:
                while (wanted or shot.pressed) and shot.room() > 0 and siege.covered() < margin:
                    self.launch(shot)

    def launches(self) -> dict[str, list[tuple[Shot, int, int]]]:
        """By ship, in the order chosen: each shot, the turn of its attack, and how many."""
        by_ship = defaultdict(list)
        for (shot, due), count in self._launches.items():
            by_ship[shot.rack.ship["name"]].append((shot, due, count))
        return by_ship


def written(turn: int, parts: dict[str, Json]) -> list[Json]:
    """Each ship's order, as a scenario holds it: without the keys that say nothing."""
    said = {
        ship: {k: v for k, v in order.items() if v != [] and v != {}}
        for ship, order in parts.items()
    }
    return [{"turn": turn, "ship": ship, **order} for ship, order in said.items() if order]
