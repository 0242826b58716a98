"""What a salvo is tried in: a whole scenario, or a battle in progress as one side sees it."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple, cast

from birdsaway.analysis.batches import Batches
from birdsaway.analysis.outcomes import Outcomes, standing
from birdsaway.analysis.pool import Cancelled
from birdsaway.analysis.tally import Tally
from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import Order
from birdsaway.games import game
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rehearsal import Knowledge
from birdsaway.scenario.context import know_names
from birdsaway.scenario.orders import check_joined, check_orders, read_orders
from birdsaway.validation.checker import Checker

# Missiles times turns, between two looks at whether the work is cancelled.
_SLICE = 5000


class Run(NamedTuple):
    """The ship's checked orders, and the seeds to fly them on."""

    orders: list[Order]
    first: int
    trials: int


class Simulator(ABC):
    """`salvo` is always orders that hold nothing but a plan's launches and programming."""

    def __init__(self) -> None:
        self.battles = 0

    @abstractmethod
    def check(self, salvo: list[Order]) -> list[Order]:
        """All the ship's orders, with the salvo in place of its own. It raises `BadInput`."""

    @abstractmethod
    def written(self, salvo: list[Order]) -> list[Json]:
        """The orders that someone would hand in to carry out the salvo."""

    @abstractmethod
    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, Tally]]:
        """Tallies of the runs, a piece at a time and in order, each with its run's index."""

    def expect(self, battles: int) -> None:  # noqa: B027
        """For a progress bar: so many more will be asked for after those in hand."""


class ScenarioSimulator(Simulator):
    def __init__(self, scenario: Scenario, ship: str, batches: Batches) -> None:
        super().__init__()
        self._scenario, self._ship, self._batches = scenario, ship, batches
        self._rules = game(scenario.rules)
        self._checker = Checker()
        know_names(self._checker, self._rules, scenario.tables, scenario.ships)
        self._checker.know("missile design", scenario.missiles)
        ships = {each["name"]: each for each in scenario.ships}
        self._known = Context(scenario.tables, scenario.missiles, ships, None, True)
        self._theirs = [order for order in scenario.orders if order["ship"] != ship]
        self._own = [order for order in scenario.orders if order["ship"] == ship]

    def narrow(self, part: Scenario) -> None:
        """From now on, fight only this part of the scenario."""
        self._scenario = part
        self._theirs = [order for order in part.orders if order["ship"] != self._ship]

    def check(self, salvo: list[Order]) -> list[Order]:
        self._checker.faults = []
        own = [(("orders", -1), order) for order in deepcopy(self._own)]
        orders = [*own, *read_orders(self._checker, self._rules, self.written(salvo))]
        checked = check_joined(self._checker, self._rules, orders, self._known)
        self._checker.finish()
        return checked

    def written(self, salvo: list[Order]) -> list[Json]:
        """To add to the scenario: the first strikes out the ship's own launches."""
        first, *rest = salvo or [{"turn": 1, "ship": self._ship}]
        head = {"turn": first["turn"], "ship": first["ship"]}
        return [{**head, "cancel": self._rules.planning.REPLACES, **first}, *map(dict, rest)]

    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, Tally]]:
        packed = [
            (pickle.dumps(replace(self._scenario, orders=self._theirs + orders)), first, trials)
            for orders, first, trials in runs
        ]
        for index, tally in self._batches.run(packed):
            self.battles += tally.trials
            yield index, tally

    def expect(self, battles: int) -> None:
        self._batches.ahead = battles


class BattleSimulator(Simulator):
    """The side's `orders` for the coming turn stand, but for that ship's launches."""

    def __init__(
        self,
        rules: RuleSet,
        known: Knowledge,
        orders: list[Order],
        ship: str,
        target: str,
        cancelled: Callable[[], bool],
    ) -> None:
        super().__init__()
        self._rules, self._known, self._target, self._cancelled = rules, known, target, cancelled
        self._rehearsal, self._began = rules.preview.rehearsal(known), standing(known)
        self._theirs = [order for order in orders if order["ship"] != ship]
        own: Mapping[str, object] = next((order for order in orders if order["ship"] == ship), {})
        kept = {key: value for key, value in own.items() if key not in rules.planning.REPLACES}
        self._kept = cast(Order, {**kept, "turn": known.turn + 1, "ship": ship})

    def check(self, salvo: list[Order]) -> list[Order]:
        """Only the coming turn's order can be checked now. The engine cuts short any other."""
        known, later = self._known, [o for o in salvo if o["turn"] > self._kept["turn"]]
        now = check_orders(self._rules, known.tables, known.view, REFEREE, [self._now(salvo)])
        return now + later

    def written(self, salvo: list[Order]) -> list[Json]:
        """All the side's orders for the coming turn."""
        return [self._now(salvo), *map(dict, self._theirs)]

    def _now(self, salvo: list[Order]) -> Json:
        now = next((order for order in salvo if order["turn"] == self._kept["turn"]), self._kept)
        return {"turn": now["turn"], "ship": now["ship"], **self._kept, **now}

    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, Tally]]:
        rehearsal = self._rehearsal
        for index, (orders, first, trials) in enumerate(runs):
            stage = rehearsal.stage(self._theirs + orders)
            results = Outcomes(rehearsal, stage, self._began, first, self._known.last_turn)
            while results.trials < trials:
                if self._cancelled():
                    raise Cancelled
                results.fight(trials - results.trials, _SLICE)
            self.battles += trials
            yield index, results.tally([self._target])
