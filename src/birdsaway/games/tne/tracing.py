"""How well a guess at a contact's engine and target explains the track that a side has seen."""

from collections.abc import Mapping
from functools import cache
from math import dist
from typing import Any, NamedTuple

from birdsaway.core.hexes import length, read_hex, read_offset
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.schema.view import MissileView, PieceView, Position

# A place and a velocity, in axial hexes.
Motion = tuple[int, int, int, int]

# So many near ships are tried as a contact's launcher, in so many turns before it was seen.
_SENDERS = 4
_UNSEEN_TURNS = 4
# A missile may have been searching or steered, so no move that is seen rules a guess out.
_LEAST_FIT = 0.02
_LEAST_LAUNCH_FIT = 0.002


class Engine(NamedTuple):
    thrust: int
    fuel: int
    reserve: int


class Fit(NamedTuple):
    """`weight` is relative to other guesses at the contact. `fuel` is None if it is unknown."""

    weight: float
    fuel: int | None


class Tracer:
    """Flies guessed missiles through the past turns with the autopilot, as if they were homing."""

    def __init__(self, view: Position, tracks: Mapping[str, dict[int, Any]]) -> None:
        self._view, self._tracks = view, tracks
        self._autopilot = Autopilot()
        self.motions = cache(self._motions)
        self.course = cache(self._course)
        self._first_turn = min((min(track) for track in tracks.values()), default=0)

    def fit(self, contact: MissileView, engine: Engine, target: str) -> Fit:
        seen, prey = self.motions(contact["name"]), self.course(target)
        first = min(seen)
        launches = [
            self._from_launch(self.course(sender["name"]), turn, engine, prey, first, seen[first])
            for sender in self._senders(contact)
            for turn in range(first - _UNSEEN_TURNS + 1, first + 1)
        ]
        weight = _LEAST_LAUNCH_FIT + sum(each.weight for each in launches)
        best = max(launches, key=lambda each: each.weight, default=Fit(0, None))
        fuel = best.fuel if best.weight >= _closeness(2) else None
        for turn in sorted(seen)[1:]:
            if turn - 1 in seen and turn in prey:
                tank = engine.fuel // 2 if fuel is None else fuel
                before, now = seen[turn - 1], seen[turn]
                flown, _ = self._step(before, tank, engine, prey[turn])
                weight *= max(_LEAST_FIT, _closeness(length(flown[2] - now[2], flown[3] - now[3])))
                if fuel is not None:
                    fuel = max(0, fuel - length(now[2] - before[2], now[3] - before[3]))
        return Fit(weight, fuel)

    def _motions(self, name: str) -> dict[int, Motion]:
        return {
            turn: (*read_hex(piece["at"]), *read_offset(piece["velocity"]))
            for turn, piece in self._tracks[name].items()
        }

    def _course(self, ship: str) -> dict[int, Motion]:
        """Return a ship's motions. It is taken to have coasted before the first view of all."""
        seen = self.motions(ship)
        if self._first_turn not in seen:
            return seen
        q, r, vq, vr = seen[self._first_turn]
        back = range(1, min(_UNSEEN_TURNS, self._first_turn) + 1)
        return {self._first_turn - n: (q - vq * n, r - vr * n, vq, vr) for n in back} | seen

    def _senders(self, contact: MissileView) -> list[PieceView]:
        armed = [
            s
            for s in self._view["ships"]
            if s["side"] == contact["side"] and s["sheet"]["launchers"]
        ]
        pieces: list[Any] = [*armed, *self._view["bogeys"]]
        return sorted(pieces, key=lambda piece: dist(piece["xy"], contact["xy"]))[:_SENDERS]

    def _from_launch(
        self,
        sender: dict[int, Motion],
        launched: int,
        engine: Engine,
        prey: dict[int, Motion],
        first: int,
        seen: Motion,
    ) -> Fit:
        """Return how near a launch in that turn comes to where the contact was `first` seen."""
        if launched - 1 not in sender or any(t not in prey for t in range(launched, first + 1)):
            return Fit(0, None)
        flown, fuel = sender[launched - 1], engine.fuel
        for turn in range(launched, first + 1):
            flown, fuel = self._step(flown, fuel, engine, prey[turn])
        place = length(flown[0] - seen[0], flown[1] - seen[1])
        return Fit(_closeness(max(place, length(flown[2] - seen[2], flown[3] - seen[3]))), fuel)

    def _step(self, missile: Motion, fuel: int, engine: Engine, prey: Motion) -> tuple[Motion, int]:
        """Fly for one turn, in which the prey has already made its move."""
        q, r, vq, vr = missile
        gap = q - prey[0] + prey[2], r - prey[1] + prey[3], vq - prey[2], vr - prey[3]
        _, _, burn_q, burn_r = self._autopilot.course(*gap, engine.thrust, fuel, engine.reserve)
        vq, vr = vq + burn_q, vr + burn_r
        return (q + vq, r + vr, vq, vr), fuel - length(burn_q, burn_r)


def _closeness(hexes: int) -> float:
    return 1.0 / (1.0 + hexes) ** 4
