"""What TNE's input is checked against."""

from birdsaway.games.tne.schema.design import Design
from birdsaway.games.tne.schema.order import Order
from birdsaway.games.tne.schema.ship import Ship
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import MissileSheet
from birdsaway.ruleset import checks


class KnownMissile(MissileSheet):
    side: str


Context = checks.Context[Tables, Design, Ship, Order, KnownMissile]
