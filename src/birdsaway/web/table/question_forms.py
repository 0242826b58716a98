"""A choice in mid-turn, as a form for each missile or gun."""

from typing_extensions import TypedDict

from birdsaway.core import hexes
from birdsaway.core.choices import Item
from birdsaway.render.figures.sketches import Shape, reach
from birdsaway.ruleset.forms import Field, options

_HEX_SIDES = [(str(hour), f"{hour}:00") for hour in hexes.STEPS]
_HOURS = [(hour, f"{hour} o'clock") for hour in (12, *range(1, 12))]


class ItemForm(TypedDict):
    """`shapes` outline where a missile may end its move."""

    fields: list[Field]
    shapes: list[Shape]


def item_form(item: Item) -> ItemForm:
    most = item.get("most_burn", 0)
    low, high = item.get("standoffs", (0, 0))
    default = item["default"]
    fields = [
        Field(
            "burn",
            f"Burn (up to {most})",
            "offset",
            options=_HEX_SIDES,
            default=default.get("burn"),
        ),
        Field("nose", "Nose", "one", options=_HOURS, needed=True, pointed=True),
        Field("attack", "Attack now", "switch", default=default.get("attack")),
        Field(
            "standoff",
            f"Standoff ({low:g} to {high:g} inches)",
            "number",
            default=default.get("standoff"),
        ),
        Field(
            "fire_at",
            "Fire at the first of these that is left",
            "many",
            options=options(item.get("targets", ())),
            default=default.get("fire_at"),
            pointed=True,
        ),
        Field("stopped", "Stopped", "switch", default=default.get("stopped")),
    ]
    return {
        "fields": [field for field in fields if field.key in default],
        "shapes": reach("hex", item.get("coast_xy", item["xy"]), most),
    }
