"""YAGS at the browser table: its forms as data, and what previews need."""

from birdsaway.games.yags.forms.edits import (
    missile_edit_fields,
    new_missile_fields,
    ship_edit_fields,
    ship_fields,
)
from birdsaway.games.yags.forms.orders import order_fields

__all__ = [
    "missile_edit_fields",
    "new_missile_fields",
    "order_fields",
    "ship_edit_fields",
    "ship_fields",
]
