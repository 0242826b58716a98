"""The sides, alliances and landmarks that every battle of a scenario shares."""

from itertools import chain
from typing import Any, Final

from birdsaway.core.board import Board
from birdsaway.core.data import XY
from birdsaway.core.goals import Reach, goals_of
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import LandmarkView, SettingView

# A ship that is put exactly on the edge has arrived, however its place was rounded.
_SLACK: Final = 1e-6


class Setting:
    def __init__(self, scenario: Scenario[Any, Any, Any, Any], board: Board) -> None:
        self.alliances: Final = scenario.alliances
        self.system_damage: Final = scenario.system_damage
        self.companion: Final = scenario.companion
        self.open_sides: Final = scenario.open_sides
        self.board: Final = board
        self._landmarks: Final[dict[str, LandmarkView]] = {
            each["name"]: {**each, "xy": board.place_xy(each["at"])} for each in scenario.landmarks
        }
        self.exits: Final = [name for name, mark in self._landmarks.items() if mark.get("exit")]
        # By a ship's id: the landmarks that a goal has it reach. Empty in most battles.
        self.destinations: Final[dict[str, list[str]]] = {}
        for goal in chain.from_iterable(map(goals_of, scenario.victory)):
            if isinstance(goal, Reach):
                for ship in goal.ships:
                    self.destinations.setdefault(ship, []).append(goal.landmark)

    def reached(self, ship: str, xy: XY, before: list[str]) -> list[str]:
        """Return the destinations that a ship has reached, `before` now or by being at `xy`."""
        near = [name for name in self.destinations.get(ship, ()) if self._is_within(name, xy)]
        return list(dict.fromkeys([*before, *near]))

    def exit_at(self, xy: XY) -> str | None:
        """Return the first exit that a place is within."""
        return next((name for name in self.exits if self._is_within(name, xy)), None)

    def _is_within(self, name: str, xy: XY) -> bool:
        landmark = self._landmarks[name]
        return self.board.distance(xy, landmark["xy"]) <= landmark["radius"] + _SLACK

    def view(self, known: list[str]) -> SettingView:
        """Return the setting as shown to a seat that knows of the `known` sides."""
        groups = ([side for side in group if side in known] for group in self.alliances.allies)
        view: SettingView = {
            "sides": known,
            "allies": [group for group in groups if len(group) > 1],
            "neutral": [side for side in self.alliances.neutral if side in known],
            "landmarks": [landmark.copy() for landmark in self._landmarks.values()],
        }
        if self.system_damage:
            view["system_damage"] = True
        return view
