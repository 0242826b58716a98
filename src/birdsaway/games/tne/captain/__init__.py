"""The computer captains. docs/reference/methods.md says how they fight."""

from birdsaway.captain.captains import Parts, ScenarioCaptains
from birdsaway.core.scenario import Scenario
from birdsaway.games.tne import Tne
from birdsaway.games.tne.captain.estimator import estimator
from birdsaway.games.tne.captain.lookout import TneLookout
from birdsaway.games.tne.captain.tactics import TneComputer
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import Position

_PARTS = Parts(Tne(), estimator, TneLookout, TneComputer, tempo=0.0)


def captains(
    scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet],
) -> ScenarioCaptains[OrderSheet, Position]:
    return ScenarioCaptains(scenario, _PARTS)
