"""What TNE's input is checked against."""

from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import MissileSheet
from birdsaway.ruleset import checks


class KnownMissile(MissileSheet):
    side: str


Context = checks.Context[Tables, DesignSpec, ShipSheet, OrderSheet, KnownMissile]
