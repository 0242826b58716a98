"""A checked scenario."""

from dataclasses import dataclass, field, fields
from typing import Generic

from birdsaway.core.data import Json
from birdsaway.core.sheets import DesignT, OrderT, ShipT, TablesT
from birdsaway.core.victory import Victory


@dataclass(frozen=True)
class Scenario(Generic[TablesT, DesignT, ShipT, OrderT]):
    """Plain data in the scenario's own format, with every name in its one proper spelling.

    Designs and ships have their defaults filled in. Orders hold only what differs from the
    default, and there is at most one for a ship in a turn.
    """

    title: str
    rules: str
    turns: int
    # Every table, with the house rules already applied; `house_rules` is what they changed.
    tables: TablesT
    missiles: dict[str, DesignT]
    ships: list[ShipT]
    orders: list[OrderT] = field(default_factory=list)
    house_rules: Json = field(default_factory=dict)
    briefing: str = ""
    # Sides that the computer plays, each with its kind of captain.
    captains: dict[str, str] = field(default_factory=dict)
    victory: list[Victory] = field(default_factory=list)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship["side"] for ship in self.ships))

    @property
    def side_of(self) -> dict[str, str]:
        """Each ship's side, by the ship's name."""
        return {ship["name"]: ship["side"] for ship in self.ships}

    def as_json(self) -> Json:
        """`Scenario(**that)` is the same scenario."""
        return {part.name: getattr(self, part.name) for part in fields(self)}
