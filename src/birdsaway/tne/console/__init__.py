"""TNE at the browser table: its forms as data, and what previews need."""

from birdsaway.tne.console.edits import (
    missile_edit_fields,
    new_missile_fields,
    ship_edit_fields,
    ship_fields,
)
from birdsaway.tne.console.orders import order_fields
from birdsaway.tne.console.preview import (
    advice,
    design_words,
    hindrances,
    launch_meters,
    meters,
    rehearsal,
    spare_thrust,
)

__all__ = [
    "advice",
    "design_words",
    "hindrances",
    "launch_meters",
    "meters",
    "missile_edit_fields",
    "new_missile_fields",
    "order_fields",
    "rehearsal",
    "ship_edit_fields",
    "ship_fields",
    "spare_thrust",
]
