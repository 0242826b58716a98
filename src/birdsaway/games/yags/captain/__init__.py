"""The computer captains. docs/reference/methods.md says how they fight."""

from birdsaway.captain.captains import Parts, ScenarioCaptains
from birdsaway.core.scenario import Scenario
from birdsaway.games.yags import Yags
from birdsaway.games.yags.captain.estimator import estimator
from birdsaway.games.yags.captain.lookout import YagsLookout
from birdsaway.games.yags.captain.tactics import YagsComputer
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position

_PARTS = Parts(Yags(), estimator, YagsLookout, YagsComputer, tempo=0.3)


def captains(
    scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet],
) -> ScenarioCaptains[OrderSheet, Position]:
    return ScenarioCaptains(scenario, _PARTS)
