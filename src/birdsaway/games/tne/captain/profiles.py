"""T7 and T9: the targeting that fits a missile's memory, and whom else it could match."""

from collections.abc import Iterator
from typing import NamedTuple

from birdsaway.core.data import Json
from birdsaway.core.views import Position, ShipView
from birdsaway.games.tne.model.ships import class_key
from birdsaway.games.tne.model.tables import Design, Slots


class Load(NamedTuple):
    """A launch's targeting `keys`, and the `others` that answer to them, disabled or not."""

    keys: Json
    slots: int
    others: list[ShipView]


def loads(
    slots: Slots, view: Position, ship: ShipView, design: Design, target: ShipView
) -> Iterator[Load]:
    """Each way to send a missile at that ship, the plainest first."""
    rest = [each for each in view["ships"] if each is not ship and each is not target]
    sheet, named = target["sheet"], {"target": target["name"]}
    kind = class_key(sheet)
    yield Load(named, slots.class_profile, [s for s in rest if class_key(s["sheet"]) == kind])
    yield Load({**named, "extended": True}, slots.extended_profile, [])
    toward = {"toward": target["at"]} if _on_the_map(target) else {}
    if design.active and (code := _code(target)):
        yield Load({"iff": [code], **toward}, slots.iff, [s for s in rest if _code(s) == code])
    large = [s for s in rest if s["sheet"]["tons"] >= sheet["tons"]]
    yield Load({"any": True, "min_tons": sheet["tons"], **toward}, slots.description, large)


def _code(ship: ShipView) -> str:
    """The code that it answers with, if any."""
    sheet = ship["sheet"]
    return str(sheet.get("transponder", "")) if sheet.get("transponder_on", True) else ""


def _on_the_map(ship: ShipView) -> bool:
    """A ship can coast farther than an order may point."""
    return isinstance(ship["at"], str)
