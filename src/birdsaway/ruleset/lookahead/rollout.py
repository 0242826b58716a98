"""Playing a fight out in the real engine, with no log."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from birdsaway.core.dice import Dice, SeededDice
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import OrderSheet


class Policy:
    """How every side plays in a trial. In this base class, each follows its written orders."""

    def begin(self, fight: Fight[Any, Any]) -> None:
        fight.watched = False

    def play(self, fight: Fight[Any, Any], dice: Dice) -> None:
        fight.play(dice, None, None)

    def settled(self, fight: Fight[Any, Any]) -> bool:
        """Return whether more turns under this policy could change nothing that is counted."""
        return fight.settled()


def roll_out(fight: Fight[Any, Any], dice: Dice, policy: Policy, last_turn: int) -> None:
    """Play up to that turn, or for as long as anything can still change."""
    while fight.turn < last_turn and not policy.settled(fight):
        policy.play(fight, dice)


class Rollout:
    """The same question put to any number of seeds. `deal` gives the fight for one.

    With `shots_end`, a trial ends as soon as that turn is past and no missile is left flying.
    """

    def __init__(
        self,
        deal: Callable[[int], Fight[Any, Any]],
        policy: Policy,
        last_turn: int,
        shots_end: int | None = None,
    ) -> None:
        self._deal: Final = deal
        self._policy: Final = policy
        self._last_turn: Final = last_turn
        self._shots_end: Final = shots_end
        self.captained: Final = type(policy) is not Policy

    def begin(self, seed: int) -> Fight[Any, Any]:
        fight = self._deal(seed)
        self._policy.begin(fight)
        return fight

    def finish(self, fight: Fight[Any, Any], seed: int) -> Fight[Any, Any]:
        dice, shots_end = SeededDice(seed), self._shots_end
        if shots_end is None:
            roll_out(fight, dice, self._policy, self._last_turn)
        else:
            while fight.turn < self._last_turn and (
                fight.turn < shots_end or fight.any_in_flight()
            ):
                self._policy.play(fight, dice)
        return fight

    def fight(self, seed: int) -> Fight[Any, Any]:
        """Return that seed's fight, played to its end."""
        return self.finish(self.begin(seed), seed)


def last_shot(orders: Sequence[OrderSheet]) -> int:
    """Return the last turn in which any of these orders launches or fires, or 0."""
    return max([o["turn"] for o in orders if o.get("launch") or o.get("fire")], default=0)
