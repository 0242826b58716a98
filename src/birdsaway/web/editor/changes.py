"""The request body for each change to a draft that reaches beyond one field."""

from typing import Annotated, Literal

from pydantic import Field

from birdsaway.core import limits
from birdsaway.scenario.drafts import changes, fleets
from birdsaway.scenario.drafts.draft import Draft, NameKind, read_house_rules
from birdsaway.web.bodies import Body, Coordinate, PlainDesign, PlainDraft, Word

ShipNames = Annotated[list[Word], Field(max_length=limits.SHIPS)]


class Rename(Body):
    do: Literal["rename"]
    kind: NameKind
    name: str
    to: str

    def apply(self, draft: Draft) -> Draft:
        return changes.rename(draft, self.kind, self.name, self.to)


class Remove(Body):
    """Orders and victory conditions lose the parts that named it."""

    do: Literal["remove"]
    kind: Literal["ship", "missile design", "landmark"]
    name: str

    def apply(self, draft: Draft) -> Draft:
        return changes.remove(draft, self.kind, self.name)


class Transfer(Body):
    """Put a ship on another side, which may be new."""

    do: Literal["transfer"]
    ship: str
    side: Word

    def apply(self, draft: Draft) -> Draft:
        return changes.transfer(draft, self.ship, self.side)


class Move(Body):
    """Drag a ship, or the tip of its velocity, `to` a point on the map; or else step it `by`."""

    do: Literal["move"]
    ship: str
    key: Literal["at", "velocity"]
    to: tuple[Coordinate, Coordinate] | None = None
    by: tuple[Coordinate, Coordinate] = (0, 0)

    def apply(self, draft: Draft) -> Draft:
        return changes.move(draft, self.ship, self.key, self.to, self.by)


class AddSampleShip(Body):
    """One of the game's samples, with the designs that it carries; or a copy of a ship.

    With nothing that it is `like`, it is blank.
    """

    do: Literal["add ship"]
    like: str | None = None
    sample: bool = True
    side: Word

    def apply(self, draft: Draft) -> Draft:
        if self.like is None:
            return changes.add_blank(draft, self.side)
        add = changes.add_sample if self.sample else changes.copy_ship
        return add(draft, self.like, self.side)


class TakeShips(Body):
    """Ships of another draft, with their designs. With `refit` they come repaired and rearmed."""

    do: Literal["take ships"]
    source: PlainDraft
    ships: ShipNames
    side: Word
    refit: bool = False

    def apply(self, draft: Draft) -> Draft:
        source = fleets.refit(self.source, self.ships) if self.refit else self.source
        return fleets.take_ships(draft, source, self.ships, self.side)


class Refit(Body):
    """Repair these ships, and fill their tanks and magazines."""

    do: Literal["refit"]
    ships: ShipNames

    def apply(self, draft: Draft) -> Draft:
        return fleets.refit(draft, self.ships)


class AddDesign(Body):
    """With `numbered`, a name that is taken gets a number and is not refused."""

    do: Literal["add design"]
    name: str
    design: PlainDesign
    numbered: bool = False

    def apply(self, draft: Draft) -> Draft:
        return changes.add_design(draft, self.name, self.design, self.numbered)


class AddLandmark(Body):
    do: Literal["add landmark"]

    def apply(self, draft: Draft) -> Draft:
        return changes.add_landmark(draft)


class MoveLandmark(Body):
    """Drag it `to` a point on the map."""

    do: Literal["move landmark"]
    name: str
    to: tuple[Coordinate, Coordinate]

    def apply(self, draft: Draft) -> Draft:
        return changes.move_landmark(draft, self.name, self.to)


class Align(Body):
    """Give a side an `ally`, or make it `neutral`. With neither, it stands alone."""

    do: Literal["align"]
    side: Word
    ally: Word | None = None
    neutral: bool = False

    def apply(self, draft: Draft) -> Draft:
        return changes.align(draft, self.side, self.ally, self.neutral)


class AddOrders(Body):
    """Append orders, such as a plan's. The draft must then be sound."""

    do: Literal["add orders"]
    toml: str

    def apply(self, draft: Draft) -> Draft:
        return changes.add_orders(draft, self.toml)


class TakeHouseRules(Body):
    """Replace the house rules with those of a file."""

    do: Literal["take house rules"]
    toml: str

    def apply(self, draft: Draft) -> Draft:
        return draft.having(house_rules=read_house_rules(draft.game, self.toml))


Change = Annotated[
    Rename
    | Remove
    | Transfer
    | Move
    | AddSampleShip
    | TakeShips
    | Refit
    | AddDesign
    | AddLandmark
    | MoveLandmark
    | Align
    | AddOrders
    | TakeHouseRules,
    Field(discriminator="do"),
]
