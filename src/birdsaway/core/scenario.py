"""A checked scenario."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Generic

from birdsaway.core.data import Json, KeyPath
from birdsaway.core.seats import Alliances
from birdsaway.core.sheets import DesignT, Landmark, OrderT, ShipT, TablesT, starts_unseen
from birdsaway.core.standing import ShipStatus
from birdsaway.core.victory import Victory, result, without
from birdsaway.core.views import Result


@dataclass(frozen=True)
class Scenario(Generic[TablesT, DesignT, ShipT, OrderT]):
    """A checked scenario, as plain data with every name in its one proper spelling.

    Designs and ships have their defaults filled in. Orders hold only what differs from the default,
    and there is at most one for a ship in a turn.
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
    landmarks: list[Landmark] = field(default_factory=list)
    allies: list[list[str]] = field(default_factory=list)
    neutral: list[str] = field(default_factory=list)
    # The group moves its ships on its own map, and only the missiles are flown here.
    companion: bool = False
    # Hits break ships' systems.
    system_damage: bool = False
    # The name of the scenario that the ships go on into, if any.
    sequel: str = ""
    # What checking filled in, by its path. A saved battle does not keep this.
    defaults: dict[KeyPath, object] = field(default_factory=dict, compare=False, repr=False)

    @property
    def sides(self) -> list[str]:
        """Every side. `open_sides` come first, so that no hidden ship changes their colours."""
        return list(dict.fromkeys([*self.open_sides, *(ship["side"] for ship in self.ships)]))

    @property
    def open_sides(self) -> list[str]:
        """The sides that every seat knows of from the start."""
        return list(dict.fromkeys(ship["side"] for ship in self.ships if not starts_unseen(ship)))

    @property
    def alliances(self) -> Alliances:
        return Alliances(self.allies, self.neutral)

    def result(
        self,
        ships: Sequence[ShipStatus],
        unnamed: Collection[str] = (),
        known: Collection[str] | None = None,
    ) -> Result:
        """Judge the battle, given the true status of every ship that was ever in it."""
        return result(self.victory, ships, self.alliances, unnamed, known)

    def goals_less(self, unseen: Collection[str], sides: Collection[str]) -> list[Victory]:
        """Return the victory conditions of `sides`, with the `unseen` ships left out."""
        goals = (without(goal, unseen) for goal in self.victory if goal["side"] in sides)
        return [goal for goal in goals if goal is not None]

    @property
    def side_of(self) -> dict[str, str]:
        """Each ship's side, by the ship's name."""
        return {ship["name"]: ship["side"] for ship in self.ships}

    def as_json(self) -> Json:
        """Return the scenario as keyword arguments from which `Scenario` can be made again."""
        return {part.name: getattr(self, part.name) for part in fields(self) if part.compare}
