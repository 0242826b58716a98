"""Deciding who has won. `victory` puts the answer in words."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from birdsaway.core.goals import goals_of
from birdsaway.core.seats import Alliances
from birdsaway.core.standing import ShipStatus


class Scorer:
    """A battle's victory conditions, read once to judge any number of endings.

    A side wins, with its allies, by being alone in meeting a condition; if none does, by losing
    the least. A neutral's conditions count for nothing.
    """

    def __init__(self, conditions: Sequence[Mapping[str, Any]], alliances: Alliances) -> None:
        self._sides: Final[list[str]] = [condition["side"] for condition in conditions]
        self._goals: Final = [goals_of(condition) for condition in conditions]
        self._alliances: Final = alliances

    def met(self, ships: Sequence[ShipStatus]) -> list[bool]:
        """Return whether each condition is met."""
        by_id = {ship.id: ship for ship in ships}
        return [all(goal.met(by_id) for goal in goals) for goals in self._goals]

    def claimants(self, ships: Sequence[ShipStatus]) -> list[str]:
        """Return the sides that have met a condition, less the neutrals, in order of name."""
        sides = {self._sides[at] for at, met in enumerate(self.met(ships)) if met}
        return sorted(sides.difference(self._alliances.neutral))

    def winner(self, ships: Sequence[ShipStatus]) -> str | None:
        """Return a side that has won, or None for a draw."""
        sides = self.claimants(ships)
        if not sides:
            return least_losses(ships, self._alliances)
        return sides[0] if all(self._alliances.allied(sides[0], s) for s in sides[1:]) else None

    def winners(self, ships: Sequence[ShipStatus]) -> list[str]:
        """Return the winner and its allies, or no side for a draw."""
        side = self.winner(ships)
        return [] if side is None else sorted(self._alliances.team(side))


def least_losses(ships: Sequence[ShipStatus], alliances: Alliances) -> str | None:
    """Return a side of the fleet that lost the smallest share of the ships with which it began.

    Allies count as one fleet. A neutral cannot win by keeping out of the fight.
    """
    fleets: dict[str, list[bool]] = {}
    for ship in ships:
        side = ship.sides[0]
        if side not in alliances.neutral and not ship.began_disabled:
            fleets.setdefault(min(alliances.team(side)), []).append(ship.lost)
    losses = {side: sum(fleet) / len(fleet) for side, fleet in fleets.items()}
    least = min(losses.values(), default=0.0)
    best = [side for side, lost in losses.items() if lost == least]
    return best[0] if len(best) == 1 and len(losses) > 1 else None
