"""The kinds of goal. A victory condition is met when all its goals are.

A new kind is a class here, listed in `KINDS`, with its keys declared in `victory.Victory`.
"""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from birdsaway.core.standing import Judged


class Goal:
    """One part of a victory condition: what enough of the named ships must do or suffer."""

    # How it reads, with a place for its `ships` and for each of its other keys.
    phrase: ClassVar[str] = ""
    # The keys of a condition that list its ships, say how many will do, and give anything else.
    ships_key: ClassVar[str] = ""
    count_key: ClassVar[str] = ""
    other_keys: ClassVar[tuple[str, ...]] = ()
    # What to say if the ships are given without the other keys, or those without the ships.
    incomplete: ClassVar[str] = ""
    # Whether a captain meets it by attacking those ships, and not by keeping them safe.
    attacks: ClassVar[bool] = False

    def __init__(self, condition: Mapping[str, Any]) -> None:
        self.ships: Final[list[str]] = list(dict.fromkeys(condition[self.ships_key]))
        self.needed: Final[int] = condition.get(self.count_key, len(self.ships))
        self._condition: Final = condition

    def done_by(self, ship: Judged) -> bool:
        """Return whether this ship counts toward the goal."""
        raise NotImplementedError

    def met(self, ships: Mapping[str, Judged]) -> bool:
        done = 0
        for name in self.ships:
            done += self.done_by(ships[name])
        return done >= self.needed

    def words(self) -> str:
        some = f"{self.needed} of " if self.count_key in self._condition else ""
        return self.phrase.format_map({**self._condition, "ships": some + ", ".join(self.ships)})


class Disable(Goal):
    phrase: ClassVar[str] = "disable {ships}"
    ships_key: ClassVar[str] = "disable"
    count_key: ClassVar[str] = "at_least"
    attacks: ClassVar[bool] = True

    def done_by(self, ship: Judged) -> bool:
        return ship.lost


class Protect(Goal):
    phrase: ClassVar[str] = "keep {ships} in action"
    ships_key: ClassVar[str] = "protect"
    count_key: ClassVar[str] = "protect_at_least"

    def done_by(self, ship: Judged) -> bool:
        return not ship.lost


class Reach(Goal):
    phrase: ClassVar[str] = "bring {ships} to {reach}"
    ships_key: ClassVar[str] = "ships"
    count_key: ClassVar[str] = "reach_at_least"
    other_keys: ClassVar[tuple[str, ...]] = ("reach",)
    incomplete: ClassVar[str] = "Give both a landmark to reach and the ships that must reach it"

    def __init__(self, condition: Mapping[str, Any]) -> None:
        super().__init__(condition)
        self.landmark: Final[str] = condition["reach"]

    def done_by(self, ship: Judged) -> bool:
        return self.landmark in ship.reached


KINDS: Final[tuple[type[Goal], ...]] = (Disable, Protect, Reach)


def goals_of(condition: Mapping[str, Any]) -> list[Goal]:
    return [kind(condition) for kind in KINDS if condition.get(kind.ships_key)]


def ships_named(condition: Mapping[str, Any]) -> set[str]:
    return {name for goal in goals_of(condition) for name in goal.ships}


def in_words(condition: Mapping[str, Any]) -> str:
    return " and ".join([goal.words() for goal in goals_of(condition)])


def tidied(condition: Mapping[str, Any]) -> dict[str, Any] | None:
    """Drop the goals and counts that a condition cannot keep, now that it has lost some ships.

    Return None if no goal is left.
    """
    rest = dict(condition)
    for kind in KINDS:
        ships, count = rest.get(kind.ships_key), rest.get(kind.count_key)
        if not ships or any(key not in rest for key in kind.other_keys):
            for key in (kind.ships_key, kind.count_key, *kind.other_keys):
                rest.pop(key, None)
        elif isinstance(ships, list) and isinstance(count, int) and count > len(ships):
            del rest[kind.count_key]
    return rest if any(kind.ships_key in rest for kind in KINDS) else None
