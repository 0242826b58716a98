"""What a battle is fought for, as far as one side knows."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from birdsaway.core.board import Board
from birdsaway.core.data import XY
from birdsaway.core.goals import ships_named
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import Alliances
from birdsaway.core.victory import Victory, without


class Terms(NamedTuple):
    last_turn: int
    goals: list[Victory]
    alliances: Alliances
    landmarks: dict[str, XY]
    radii: dict[str, float]
    exits: list[str]
    # The place and velocity with which each of the side's own ships began the battle.
    starts: dict[str, tuple[XY, XY]]


def terms_known(
    scenario: Scenario[Any, Any, Any, Any], board: Board, side: str, ships: Mapping[str, str]
) -> Terms:
    """Return the terms, naming only `ships`: the ids that the side knows, each with its side."""
    sides = set(ships.values())
    goals = []
    for goal in scenario.victory:
        if goal["side"] in sides and (known := without(goal, ships_named(goal) - ships.keys())):
            goals.append(known)
    allies = [[each for each in group if each in sides] for group in scenario.allies]
    alliances = Alliances(allies, [each for each in scenario.neutral if each in sides])
    landmarks = {each["name"]: board.place_xy(each["at"]) for each in scenario.landmarks}
    radii = {each["name"]: float(each["radius"]) for each in scenario.landmarks}
    exits = [each["name"] for each in scenario.landmarks if each.get("exit")]
    starts = {
        ship["name"]: (board.place_xy(ship["at"]), board.offset_xy(ship["velocity"]))
        for ship in scenario.ships
        if ship["side"] == side
    }
    return Terms(scenario.turns, goals, alliances, landmarks, radii, exits, starts)
