"""The computer captains. docs/reference/methods.md says how they fight."""

from birdsaway.core.scenario import Scenario
from birdsaway.games.yags.captain.captains import YagsCaptains
from birdsaway.games.yags.schema.design import Design
from birdsaway.games.yags.schema.order import Order
from birdsaway.games.yags.schema.ship import Ship
from birdsaway.games.yags.schema.tables import Tables


def captains(scenario: Scenario[Tables, Design, Ship, Order]) -> YagsCaptains:
    return YagsCaptains(scenario)
