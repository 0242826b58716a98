"""What a game's own checks are given, and what they must offer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from birdsaway.core.data import Json, Path
from birdsaway.core.sheets import DesignT, OrderT, ShipT, TablesT
from birdsaway.validation.checker import Checker


@dataclass(frozen=True)
class Context:
    """What input is judged against: a whole scenario for the referee, else one side's view.

    `ships` and `missiles` hold sheets by name, each with its `side`. A ship or design with faults
    of its own is left out. `missiles` is None in a scenario, where none has been launched yet.
    """

    tables: Json
    designs: Mapping[str, Json]
    ships: Mapping[str, Json]
    missiles: Mapping[str, Json] | None
    referee: bool
    # While orders are judged: all those given with them, by ship and turn.
    orders: Mapping[tuple[str, int], Json] = field(default_factory=dict)


class Checks(Protocol[TablesT, DesignT, ShipT, OrderT]):
    """A rule set's `checks` module. The schema checks shape; these then apply the game's rules.

    The checker knows each "ship", "side", "missile design", and whatever `names` adds. Judges get
    plain data, as a `Scenario` holds it.
    """

    def names(self, tables: Json, ships: list[Json]) -> Mapping[str, Iterable[str]]:
        """More names by kind, from the tables and from ships that may not be checked yet."""

    def check_design(self, checker: Checker, path: Path, design: Json, tables: Json) -> None: ...

    def check_ship(self, checker: Checker, path: Path, ship: Json, known: Context) -> None: ...

    def check_order(self, checker: Checker, path: Path, order: Json, known: Context) -> None: ...

    def check_edit(self, checker: Checker, edit: Json, known: Context) -> None: ...
