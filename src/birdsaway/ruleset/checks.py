"""What a game's own checks are given, what they must offer, and those that every game makes."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVarTuple

from typing_extensions import TypeVar

from birdsaway.core.data import KeyPath
from birdsaway.core.names import fold
from birdsaway.core.seats import Alliances
from birdsaway.core.sheets import (
    BY_HAND,
    DesignT,
    LaunchSheet,
    OrderSheet,
    OrderT,
    Place,
    ShipSheet,
    ShipT,
    TablesT,
)
from birdsaway.validation.checker import Checker

# Shared code only hands a missile's sheet on, so it leaves this out.
MissileT = TypeVar("MissileT", default=Any)
T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@dataclass(frozen=True)
class Context(Generic[TablesT, DesignT, ShipT, OrderT, MissileT]):
    """What input is checked against: a whole scenario for the referee, else one side's view.

    `ships` and `missiles` hold sheets by name, each with its `side`. A ship or design with faults
    of its own is left out. `missiles` is None in a scenario, where none has been launched yet.
    """

    tables: TablesT
    designs: Mapping[str, DesignT]
    ships: Mapping[str, ShipT]
    missiles: Mapping[str, MissileT] | None
    referee: bool
    # While orders are checked: all those given with them, by ship and turn.
    orders: Mapping[tuple[str, int], OrderT] = field(default_factory=dict)
    # Where each of the seat's bogeys is, by name.
    bogeys: Mapping[str, Place] = field(default_factory=dict)
    alliances: Alliances = field(default_factory=Alliances)
    # Whether any landmark is an exit, and the ships that have left by one.
    has_exit: bool = False
    left: Collection[str] = ()
    _answers: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False)

    def absence(self, ship: str, turn: int) -> str:
        """Return why a ship is not on the table in that turn, or "" if it is."""
        if ship in self.left:
            return f"{ship} has left the battle."
        sheet: ShipSheet | None = self.ships.get(ship)
        arrives = sheet.get("arrives", 0) if sheet else 0
        return f"{ship} does not arrive until turn {arrives}." if arrives > turn else ""

    def once(self, work: Callable[[Self, *Ts], T], *given: *Ts) -> T:
        """Return `work(self, *given)`, working it out only the first time that it is asked for."""
        if (work, given) not in self._answers:
            self._answers[work, given] = work(self, *given)
        answer: T = self._answers[work, given]
        return answer


class Checks(Protocol[TablesT, DesignT, ShipT, OrderT]):
    """A rule set's `checks` module. The schema checks shape; these then apply the game's rules.

    The checker knows each "ship", "side", "missile design", and whatever `names` adds.
    """

    def names(
        self, tables: TablesT, ships: Sequence[Mapping[str, object]]
    ) -> Mapping[str, Iterable[str]]:
        """Return the names that input may use, by kind, from the tables and unchecked ships."""

    def check_design(
        self, checker: Checker, path: KeyPath, design: DesignT, tables: TablesT
    ) -> None: ...

    def check_ship(
        self,
        checker: Checker,
        path: KeyPath,
        ship: ShipT,
        known: Context[TablesT, DesignT, ShipT, OrderT],
    ) -> None: ...

    def check_order(
        self,
        checker: Checker,
        path: KeyPath,
        order: OrderT,
        known: Context[TablesT, DesignT, ShipT, OrderT],
    ) -> None: ...

    def check_ship_edit(
        self,
        checker: Checker,
        ship: ShipT,
        changed: Collection[str],
        known: Context[TablesT, DesignT, ShipT, OrderT],
    ) -> None:
        """Check `ship` as it would be after an edit that sets the keys in `changed`."""

    def check_missile_edit(
        self,
        checker: Checker,
        missile: Any,
        changes: Any,
        known: Context[TablesT, DesignT, ShipT, OrderT],
    ) -> None:
        """Check `changes`, a `Schema.missile_edit`, to one of `known.missiles`."""

    def check_new_missile(
        self, checker: Checker, new: Any, known: Context[TablesT, DesignT, ShipT, OrderT]
    ) -> None:
        """Check `new`, a `Schema.new_missile`, before it is put on the table."""


def check_move_by_hand(
    checker: Checker, path: KeyPath, order: OrderSheet, referee: bool, rule: str
) -> None:
    """Check an order's `move_to`, `heading` and `speed`.

    `referee` is also true for a `by_hand` ship, which its own side may move.
    """
    given = [key for key in BY_HAND if key in order]
    if not given:
        return
    at, how = (*path, given[0]), "a place to move to" if "move_to" in order else "a course"
    if not referee:
        checker.fault(at, "Only the referee can move a ship by hand.", rule)
    elif "burn" in order:
        checker.fault(at, f"Give a burn or {how}, not both.", rule)
    elif "move_to" in order and given[1:]:
        checker.fault(at, f"Give a course or {how}, not both.", rule)


def check_coming_and_going(
    checker: Checker,
    path: KeyPath,
    order: OrderSheet,
    known: Context[Any, Any, Any, Any],
    rule: str,
) -> None:
    """Refuse an order for or against a ship that is off the table, or to leave with no exit."""
    lines: Mapping[str, Any] = order
    named: dict[KeyPath, str] = {("ship",): order["ship"]}
    for key in ("launch", "fire"):
        for index, line in enumerate(lines.get(key, ())):
            named[key, index, "target"] = line.get("target", "")
    for place, name in named.items():
        if absence := known.absence(name, order["turn"]):
            checker.fault((*path, *place), absence, rule)
    if order.get("leave") and not known.has_exit:
        checker.fault((*path, "leave"), "No landmark in this battle is an exit.", rule)
    elif order.get("leave") and order.get("surrender"):
        checker.fault((*path, "surrender"), "Leave or surrender, not both.", rule)


def check_steered_once(
    checker: Checker, path: KeyPath, missiles: Iterable[str], rule: str = ""
) -> None:
    steered = set()
    for index, name in enumerate(missiles):
        if fold(name) in steered:
            checker.fault((*path, "steer", index), f"{name} is steered twice; keep one.", rule)
        steered.add(fold(name))


def launched(launches: Iterable[LaunchSheet]) -> Counter[str]:
    """Count the missiles of each design in an order's launches."""
    counts: Counter[str] = Counter()
    for launch in launches:
        counts[launch["missile"]] += launch.get("count", 1)
    return counts
