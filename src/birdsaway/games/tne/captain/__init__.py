"""The computer captain. docs/captains.md says how it fights."""

from birdsaway.captain.situation import Situation
from birdsaway.core.victory import Victory
from birdsaway.games.tne.captain.estimator import estimator
from birdsaway.games.tne.captain.tactics import TneCaptain
from birdsaway.games.tne.schema.order import Order
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset.captains import RECKLESS


def decide(
    kind: str, side: str, view: Position, tables: Tables, victory: list[Victory]
) -> list[Order]:
    goals = [] if kind == RECKLESS else victory
    situation = Situation(side, view["turn"] + 1, view["ships"], view["missiles"], goals)
    return TneCaptain(situation, view, estimator(tables)).decide(kind)
