"""What people may type for YAGS: forms check its shape, and judges apply the rules."""

from birdsaway.yags.forms.edits import MissileEdit, NewMissile, ShipEdit, judge_edit
from birdsaway.yags.forms.orders import Order, judge_order
from birdsaway.yags.forms.ships import Design, Ship, judge_design, judge_ship
from birdsaway.yags.forms.tables import Tables, names

__all__ = [
    "Design",
    "MissileEdit",
    "NewMissile",
    "Order",
    "Ship",
    "ShipEdit",
    "Tables",
    "judge_design",
    "judge_edit",
    "judge_order",
    "judge_ship",
    "names",
]
