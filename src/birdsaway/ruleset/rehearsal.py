"""Playing a battle forward in the real engine, from one side's view alone, so no secret can leak.

What the side cannot know, such as a missile's true asset, is drawn for each trial from what it
does know. A missile whose design it does not know is not flown.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any, Final, Generic

from birdsaway.core import limits
from birdsaway.core.alliances import Alliances
from birdsaway.core.data import XY
from birdsaway.core.dice import SeededDice, Why
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import DesignT, OrderT, ShipT, TablesT
from birdsaway.core.views import MissileView, ShipView, ViewT

# How far ahead to look where the battle has no last turn.
HORIZON: Final = 40

_SINE: Final = sqrt(0.75)
# Turns of 60°, as cosine and sine, starting from straight away from a threat.
_HEADINGS: Final = [
    (1.0, 0.0), (0.5, _SINE), (0.5, -_SINE), (-0.5, _SINE), (-0.5, -_SINE), (-1.0, 0.0),
]  # fmt: skip

# A missile's fate, and the ship that it hit or missed or that stopped it, if any.
Ending = tuple[str, str]


class Knowledge(Generic[TablesT, ViewT]):
    """All that a side has to go on. `turns` is the scenario's length."""

    def __init__(self, side: str, view: ViewT, tables: TablesT, turns: int) -> None:
        self.side: Final = side
        self.view: Final = view
        self.tables: Final = tables
        self.turns: Final = turns
        self.turn: Final[int] = view["turn"]
        playing_on = min(self.turn + HORIZON, limits.TURNS)
        self.last_turn: Final[int] = turns if self.turn < turns else playing_on
        self.alliances: Final = Alliances(view["allies"], view["neutral"])

    def scenario(
        self, rules: str, designs: dict[str, DesignT], ships: list[ShipT]
    ) -> Scenario[TablesT, DesignT, ShipT, Any]:
        """One with no orders, that starts with those of the view's sheets."""
        allies, neutral = self.alliances.allies, self.alliances.neutral
        return Scenario(
            "",
            rules,
            self.turns,
            self.tables,
            designs,
            ships,
            allies=allies,
            neutral=neutral,
            system_damage="system_damage" in self.view,
        )


def aimed_at(order: Mapping[str, Any]) -> list[str]:
    """The ships that any game's order launches or fires at."""
    lines = [*order.get("launch", ()), *order.get("fire", ())]
    return [line["target"] for line in lines if "target" in line]


def flyable(missile: MissileView) -> bool:
    return missile["fate"] is None and "design" in missile["sheet"]


def number_of(missile: MissileView) -> int:
    return int(missile["name"].rpartition(" ")[2])


class Stage(Generic[OrderT, ViewT]):
    """A rehearsal with its orders. One seed gives the same dice and secrets whatever those are."""

    def start(self, seed: int | None) -> Fight[OrderT, ViewT]:
        """The table now, with every ship. With no seed, each secret is as the side believes it."""
        return self.set_out(seed, True)

    def fight(self, seed: int, last_turn: int) -> Fight[OrderT, ViewT]:
        """Played until nothing more can happen. Ships that could play no part are left out."""
        while True:
            fight, dice, whole = self.set_out(seed, False), SeededDice(seed), True
            while whole and fight.turn < last_turn and not fight.settled():
                fight.play(dice, None, None)
                whole = not self.call_in(fight)
            if whole:
                return fight

    def set_out(self, seed: int | None, everyone: bool) -> Fight[OrderT, ViewT]:
        raise NotImplementedError

    def call_in(self, fight: Fight[OrderT, ViewT]) -> bool:
        """Bring in any ship left out that might have mattered in the turn just played.

        If there was one, that trial must be played again.
        """
        raise NotImplementedError


class Rehearsal(Generic[OrderT, ViewT]):
    """A side's view, read once to be played forward any number of times."""

    def __init__(self, turn: int) -> None:
        self.turn: Final = turn

    def stage(self, orders: list[OrderT]) -> Stage[OrderT, ViewT]:
        """The orders may be for any ships and coming turns. Other ships coast and defend."""
        raise NotImplementedError

    def targets(self, orders: list[OrderT]) -> list[str]:
        """The ships that those orders and the missiles in flight are aimed at."""
        raise NotImplementedError

    def endings(self, fight: Fight[OrderT, ViewT]) -> list[Ending]:
        """One for each missile flown in a fight of this rehearsal."""
        raise NotImplementedError

    def places(self, fight: Fight[OrderT, ViewT]) -> dict[str, XY]:
        """Where its ships now are."""
        raise NotImplementedError

    def lucky_face(self, why: Why) -> int:
        """The face with which a missile finds all it can, and every gun fires at it and misses."""
        raise NotImplementedError

    def run(self, ship: str, turn: int, heading: XY, evading: bool) -> OrderT:
        """An order to burn flat out that way, after any evasion. `heading` is 1 or 0 long."""
        raise NotImplementedError

    def escapes(
        self, ship: ShipView, threat: XY, arrival: int, last_turn: int
    ) -> list[list[OrderT]]:
        """Ways to escape missiles that come from `threat` in turn `arrival`, the plainest first.

        It holds one heading or weaves, and evades never, from their arrival or throughout.
        """
        x, y = ship["xy"][0] - threat[0], ship["xy"][1] - threat[1]
        span = sqrt(x * x + y * y)
        x, y = (x / span, y / span) if span else (0.0, 1.0)
        ways: list[XY] = [(x * cos - y * sin, x * sin + y * cos) for cos, sin in _HEADINGS]
        courses: list[Sequence[XY]] = [[(0.0, 0.0)]]
        courses += [[way] for way in ways]
        courses += [[ways[1], ways[4]], [ways[2], ways[3]]]
        turns = range(self.turn + 1, min(last_turn, arrival + HORIZON) + 1)
        found: list[list[OrderT]] = []
        for course in courses:
            for evades_from in (last_turn + 1, 0, arrival):
                orders = [
                    self.run(ship["name"], turn, course[turn % len(course)], turn >= evades_from)
                    for turn in turns
                ]
                if orders not in found:
                    found.append(orders)
        return found
