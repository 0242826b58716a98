"""What YAGS's input is checked against."""

from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileSheet
from birdsaway.ruleset import checks

Context = checks.Context[Tables, DesignSpec, ShipSheet, OrderSheet, MissileSheet]


def design_of(name: str, known: Context) -> Design | None:
    """Return the named design, or None if it has faults of its own."""
    return Design(known.tables, name, known.designs[name]) if name in known.designs else None
