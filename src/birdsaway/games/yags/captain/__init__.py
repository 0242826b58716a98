"""The computer captain. docs/captains.md says how it fights."""

from birdsaway.captain.situation import Situation
from birdsaway.core.victory import Victory
from birdsaway.games.yags.captain.estimator import estimator
from birdsaway.games.yags.captain.tactics import YagsCaptain
from birdsaway.games.yags.schema.order import Order
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position
from birdsaway.ruleset.captains import RECKLESS


def decide(
    kind: str, side: str, view: Position, tables: Tables, victory: list[Victory]
) -> list[Order]:
    goals = [] if kind == RECKLESS else victory
    situation = Situation(side, view["turn"] + 1, view["ships"], view["missiles"], goals)
    return YagsCaptain(situation, view, estimator(tables)).decide(kind)
