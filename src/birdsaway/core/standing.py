"""How a ship stands: all that goals, results and records need to know of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

# A ship is due to arrive, on the table, gone by an exit, or taken off by the referee.
Presence = Literal["due", "present", "left", "removed"]


class ShipStatus(NamedTuple):
    """A ship at one moment. A ship that is off the table stays as it last stood.

    A ship of the scenario has its name as its `id`, and goals name ships by that. A later ship of
    the same name has another `id`.
    """

    name: str
    side: str
    damage: int
    disabled: bool
    id: str
    # The landmarks that it has reached, of those that a goal sends it to.
    reached: tuple[str, ...] = ()
    presence: Presence = "present"
    began_disabled: bool = False
    surrendered: bool = False
    # The sides that it served before this one, and whether this one is no ally of the first.
    former_sides: tuple[str, ...] = ()
    captured: bool = False

    @property
    def lost(self) -> bool:
        """Whether the ship counts as disabled for goals and losses."""
        return self.disabled or self.surrendered or self.captured

    @property
    def takes_orders(self) -> bool:
        """Whether the ship's side can still command it, now or when it arrives."""
        return self.presence in ("due", "present") and not (self.disabled or self.surrendered)

    @property
    def sides(self) -> tuple[str, ...]:
        """Every side that the ship has served, from the first to the present one."""
        return *self.former_sides, self.side


class Judged(Protocol):
    """What a goal may ask of a ship. A captain's view of a ship has these too."""

    @property
    def damage(self) -> int: ...

    @property
    def lost(self) -> bool: ...

    @property
    def reached(self) -> Sequence[str]: ...
