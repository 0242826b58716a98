"""The computer captains. docs/reference/methods.md says how they fight."""

from birdsaway.core.scenario import Scenario
from birdsaway.games.tne.captain.captains import TneCaptains
from birdsaway.games.tne.schema.design import Design
from birdsaway.games.tne.schema.order import Order
from birdsaway.games.tne.schema.ship import Ship
from birdsaway.games.tne.schema.tables import Tables


def captains(scenario: Scenario[Tables, Design, Ship, Order]) -> TneCaptains:
    return TneCaptains(scenario)
