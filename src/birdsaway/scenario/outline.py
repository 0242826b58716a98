"""The keys of a scenario that are the same in every game."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from birdsaway.core import limits
from birdsaway.core.captains import KINDS
from birdsaway.core.forms import (
    DISTINCT,
    LISTED,
    Form,
    Name,
    ShipName,
    Whole,
    most,
    named,
    one_of,
    printable,
)

Side = Annotated[str, named("side")]
Ships = Annotated[
    list[ShipName],
    Field(max_length=limits.SHIPS),
    LISTED,
]


class Victory(Form):
    """A side wins if it has disabled these ships (or `at_least` of them) and kept those."""

    side: Side
    disable: Ships = []
    at_least: Annotated[Whole, Field(ge=1, le=limits.SHIPS)] | None = None
    protect: Ships = []

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not self.disable and not self.protect:
            raise ValueError("Name ships to disable, to protect, or both")
        if self.at_least and self.at_least > len(set(self.disable)):
            raise ValueError(f"At least {self.at_least} must be disabled, but fewer are named")
        return self


class Outline(Form):
    title: Name = "Untitled battle"
    briefing: Annotated[str, Field(max_length=4000), AfterValidator(printable)] = ""
    rules: str
    turns: Annotated[Whole, Field(ge=1, le=limits.TURNS)] = 12
    captains: Annotated[
        dict[Side, Annotated[str, one_of("captain", *KINDS)]], DISTINCT, most(limits.SIDES)
    ] = {}
    victory: Annotated[list[Victory], Field(max_length=50)] = []
    # The rule set's own forms check these.
    house_rules: Any = None
    missiles: Any = None
    ships: Any = None
    orders: Any = None
