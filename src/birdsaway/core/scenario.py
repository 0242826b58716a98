"""A checked scenario, and the sides, alliances and landmarks that all its battles share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from itertools import chain
from typing import Any, Final, Generic

from birdsaway.core.board import Board
from birdsaway.core.data import XY, Json, KeyPath
from birdsaway.core.goals import Reach, goals_of
from birdsaway.core.seats import Alliances
from birdsaway.core.sheets import DesignT, Landmark, OrderT, ShipT, TablesT, starts_unseen
from birdsaway.core.standing import ShipStatus
from birdsaway.core.victory import Victory, result, without
from birdsaway.core.views import LandmarkView, Result, SettingView


@dataclass(frozen=True)
class Scenario(Generic[TablesT, DesignT, ShipT, OrderT]):
    """A checked scenario, as plain data with every name in its one proper spelling.

    Designs and ships have their defaults filled in. Orders hold only what differs from the default,
    and there is at most one for a ship in a turn.
    """

    title: str
    rules: str
    turns: int
    # Every table, with the house rules already applied; `house_rules` is what they changed.
    tables: TablesT
    missiles: dict[str, DesignT]
    ships: list[ShipT]
    orders: list[OrderT] = field(default_factory=list)
    house_rules: Json = field(default_factory=dict)
    briefing: str = ""
    # Sides that the computer plays, each with its kind of captain.
    captains: dict[str, str] = field(default_factory=dict)
    victory: list[Victory] = field(default_factory=list)
    landmarks: list[Landmark] = field(default_factory=list)
    allies: list[list[str]] = field(default_factory=list)
    neutral: list[str] = field(default_factory=list)
    # The group moves its ships on its own map, and only the missiles are flown here.
    companion: bool = False
    # Hits break ships' systems.
    system_damage: bool = False
    # The name of the scenario that the ships go on into, if any.
    sequel: str = ""
    # What checking filled in, by its path. A saved battle does not keep this.
    defaults: dict[KeyPath, object] = field(default_factory=dict, compare=False, repr=False)

    @property
    def sides(self) -> list[str]:
        """Every side. `open_sides` come first, so that no hidden ship changes their colours."""
        return list(dict.fromkeys([*self.open_sides, *(ship["side"] for ship in self.ships)]))

    @property
    def open_sides(self) -> list[str]:
        """The sides that every seat knows of from the start."""
        return list(dict.fromkeys(ship["side"] for ship in self.ships if not starts_unseen(ship)))

    @property
    def alliances(self) -> Alliances:
        return Alliances(self.allies, self.neutral)

    def result(
        self,
        ships: Sequence[ShipStatus],
        unnamed: Collection[str] = (),
        known: Collection[str] | None = None,
    ) -> Result:
        """Judge the battle, given the true status of every ship that was ever in it."""
        return result(self.victory, ships, self.alliances, unnamed, known)

    def goals_less(self, unseen: Collection[str], sides: Collection[str]) -> list[Victory]:
        """Return the victory conditions of `sides`, with the `unseen` ships left out."""
        goals = (without(goal, unseen) for goal in self.victory if goal["side"] in sides)
        return [goal for goal in goals if goal is not None]

    @property
    def side_of(self) -> dict[str, str]:
        """Each ship's side, by the ship's name."""
        return {ship["name"]: ship["side"] for ship in self.ships}

    def as_json(self) -> Json:
        """Return the scenario as keyword arguments from which `Scenario` can be made again."""
        return {part.name: getattr(self, part.name) for part in fields(self) if part.compare}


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
