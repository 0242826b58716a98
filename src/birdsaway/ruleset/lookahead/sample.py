"""Dealing whole fights from one side's view alone, so that no secret can leak into a look-ahead."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any, Final, Generic, TypeVar

from birdsaway.core import limits
from birdsaway.core.fight import Fight, Setup
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import declarations
from birdsaway.core.seats import Alliances
from birdsaway.core.sheets import DesignT, Landmark, OrderT, ShipT, TablesT
from birdsaway.core.victory import Victory
from birdsaway.core.views import MissileView, Position, ViewT
from birdsaway.ruleset.saving import Saver, ShipsByName

SheetT = TypeVar("SheetT")

# How far ahead to look once the battle has passed its last turn.
HORIZON: Final = 40
# A side's guesses draw on its views of so many earlier turns.
TRACK: Final = 8


class Knowledge(Generic[TablesT, ViewT]):
    """All that one side knows of a battle.

    `turns` is the scenario's length, and `earlier` are its views of the turns just before this.
    """

    def __init__(
        self,
        side: str,
        view: ViewT,
        tables: TablesT,
        turns: int,
        goals: Sequence[Victory] = (),
        earlier: Sequence[ViewT] = (),
    ) -> None:
        self.side: Final = side
        self.view: Final = view
        self.tables: Final = tables
        self.turns: Final = turns
        self.goals: Final = goals
        self.earlier: Final = earlier
        self.turn: Final[int] = view["turn"]
        playing_on = min(self.turn + HORIZON, limits.TURNS)
        self.last_turn: Final[int] = turns if self.turn < turns else playing_on
        self.alliances: Final = Alliances(view["allies"], view["neutral"])

    def seeing(self, view: ViewT) -> "Knowledge[TablesT, ViewT]":
        """Return this knowledge with another view, such as one with guesses filled in."""
        return Knowledge(self.side, view, self.tables, self.turns, self.goals, self.earlier)

    def scenario(
        self, rules: str, designs: dict[str, DesignT], ships: list[ShipT]
    ) -> Scenario[TablesT, DesignT, ShipT, Any]:
        """Return a scenario with no orders that starts from these sheets, for the known goals."""
        view: Position = self.view
        landmarks: list[Landmark] = list(view["landmarks"])
        return Scenario(
            "",
            rules,
            self.turns,
            self.tables,
            designs,
            ships,
            victory=list(self.goals),
            landmarks=landmarks,
            allies=self.alliances.allies,
            neutral=self.alliances.neutral,
            system_damage="system_damage" in view,
        )


class Sampler(Generic[OrderT, ViewT]):
    """Deals fights that fit what a side knows.

    The table is set out once, as the side believes it to be. A game's subclass adds the missiles,
    and may draw secrets for each trial. A missile whose design the view does not give is left out.
    """

    def __init__(
        self,
        known: Knowledge[Any, ViewT],
        rules: str,
        prepare: Callable[[Scenario[Any, Any, Any, OrderT]], Setup[OrderT, ViewT]],
        schema: type[ShipT],
        saver: Saver[Any],
    ) -> None:
        view: Position = known.view
        sheets = [_whole_sheet(schema, ship["sheet"]) for ship in view["ships"]]
        # The table is set out with every ship in sight. These go back into hiding for each trial.
        self.hidden: Final[list[str]] = [
            ship["name"]
            for ship in view["ships"]
            if ship["sheet"].get("hidden") and "exposed" not in ship
            if known.alliances.allied(known.side, ship["side"])
        ]
        self.scenario: Final = known.scenario(rules, dict(view["designs"]), sheets)
        self._setup: Final = prepare(self.scenario)
        fight = self._setup.start()
        fight.turn = known.turn
        ships = {ship.name: ship for ship in fight.everyone()}
        for ship in view["ships"]:
            saver.restore(ships[ship["name"]], ship.get("state", {}), ships)
        self.set_out(fight, known, ships)
        self._state: Final = fight.dump()
        self._like: Final = self._setup.resume(self._state)

    def set_out(
        self, fight: Fight[OrderT, ViewT], known: Knowledge[Any, ViewT], ships: ShipsByName
    ) -> None:
        """Put the view's missiles on a table that has its ships, and set the engine's turn."""
        raise NotImplementedError

    def believed(self, orders: list[OrderT]) -> Fight[OrderT, ViewT]:
        """Return the fight with nothing drawn. `orders` may be for any ships and coming turns."""
        return self._setup.with_orders(orders).resume(self._state, self._like)

    def dealer(self, orders: list[OrderT]) -> Callable[[int], Fight[OrderT, ViewT]]:
        """Return a function from a seed to a fight. The secrets drawn never depend on `orders`."""
        return partial(self._deal, self._setup.with_orders(orders))

    def draw_secrets(self, fight: Fight[OrderT, ViewT], seed: int) -> None:
        """Replace what the side believes with one truth that fits what it has seen."""

    def _deal(self, setup: Setup[OrderT, ViewT], seed: int) -> Fight[OrderT, ViewT]:
        fight = setup.resume(self._state, self._like)
        self.draw_secrets(fight, seed)
        return fight


def with_defaults(schema: type[SheetT], typed: SheetT) -> SheetT:
    """Return a sheet with the declared default for each key that it lacks."""
    sheet: Any = copy(typed)
    for name, declared in declarations(schema).items():
        default = declared.key.default
        if name not in sheet and default is not None:
            sheet[name] = default(sheet) if callable(default) else default
    whole: SheetT = sheet
    return whole


def _whole_sheet(schema: type[ShipT], seen: Any) -> ShipT:
    """Return a ship's sheet as if all had found it, with the default for each secret."""
    sheet: ShipT = with_defaults(schema, seen)
    sheet["hidden"] = False
    return sheet


def aimed_at(order: Mapping[str, Any]) -> list[str]:
    """Return the ships that an order launches or fires at."""
    lines = [*order.get("launch", ()), *order.get("fire", ())]
    return [line["target"] for line in lines if "target" in line]


def is_contact(missile: MissileView) -> bool:
    """Return whether a missile is another side's, and still seems to fly."""
    return missile["fate"] is None and "design" not in missile["sheet"]


def flyable(missile: MissileView) -> bool:
    return missile["fate"] is None and "design" in missile["sheet"]


def number_of(missile: MissileView) -> int:
    return int(missile["name"].rpartition(" ")[2])
