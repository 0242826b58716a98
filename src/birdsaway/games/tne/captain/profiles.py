"""T7 and T9: the targeting that fits a missile's memory, and whom else it could match."""

from collections.abc import Iterator
from typing import NamedTuple

from birdsaway.games.tne.model.ships import class_key
from birdsaway.games.tne.model.tables import Design, Slots
from birdsaway.games.tne.schema.order import Launch
from birdsaway.games.tne.schema.view import Position, ShipView


class Load(NamedTuple):
    """A launch `line`, and the `others` that answer to its targeting, disabled or not."""

    line: Launch
    slots: int
    others: list[ShipView]


def loads(
    slots: Slots, view: Position, ship: ShipView, missile: str, design: Design, target: ShipView
) -> Iterator[Load]:
    """Each way to send a missile at that ship, the plainest first."""
    rest = [each for each in view["ships"] if each is not ship and each is not target]
    sheet, named = target["sheet"], Launch(missile=missile, target=target["name"])
    kind = class_key(sheet)
    yield Load(named, slots.class_profile, [s for s in rest if class_key(s["sheet"]) == kind])
    yield Load({**named, "extended": True}, slots.extended_profile, [])
    search = Launch(missile=missile)
    if _on_the_map(target):
        search["toward"] = target["at"]
    if design.active and (code := _code(target)):
        yield Load({**search, "iff": [code]}, slots.iff, [s for s in rest if _code(s) == code])
    large = [s for s in rest if s["sheet"]["tons"] >= sheet["tons"]]
    yield Load({**search, "any": True, "min_tons": sheet["tons"]}, slots.description, large)


def _code(ship: ShipView) -> str:
    """The code that it answers with, if any."""
    sheet = ship["sheet"]
    return sheet.get("transponder", "") if sheet.get("transponder_on", True) else ""


def _on_the_map(ship: ShipView) -> bool:
    """A ship can coast farther than an order may point."""
    return isinstance(ship["at"], str)
