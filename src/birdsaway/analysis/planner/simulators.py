"""What a salvo is tried in: a whole scenario, or a battle in progress as one side sees it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import cast

from birdsaway.analysis.forecasting.forecaster import DICE, Forecaster
from birdsaway.analysis.simulation.batches import Batches
from birdsaway.analysis.simulation.tally import Tally
from birdsaway.analysis.simulation.trials import TrialJob, pack, tally_with_orders
from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet
from birdsaway.games import game
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.context import know_names
from birdsaway.scenario.orders import check_joined, check_orders, read_orders
from birdsaway.validation.checker import Checker

# A salvo, the first seed to fly it on, and the number of trials.
Run = tuple[list[OrderSheet], int, int]


class Simulator(ABC):
    """Flies salvos in trial battles.

    A `salvo` is always orders that hold nothing but a plan's launches and programming. It can be
    flown unchecked, since an engine carries out any order as far as it can.
    """

    # What the finalists' stretch of seeds is drawn from.
    final_dice = "final"

    def __init__(self, rules: RuleSet, orders: list[OrderSheet], ship: str) -> None:
        self.battles = 0
        self._rules, self._ship = rules, ship
        self._own = [order for order in orders if order["ship"] == ship]
        self._theirs = [order for order in orders if order["ship"] != ship]

    @abstractmethod
    def joined(self, salvo: list[OrderSheet]) -> list[OrderSheet]:
        """Return all the ship's orders, with the salvo."""

    @abstractmethod
    def check(self, salvo: list[OrderSheet]) -> None:
        """Raise `BadInput` if the rules forbid the salvo."""

    @abstractmethod
    def written(self, salvo: list[OrderSheet]) -> list[Json]:
        """Return the orders that someone would hand in to carry out the salvo."""

    @abstractmethod
    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, Tally]]:
        """Yield tallies, a piece at a time and in order, each with its run's index."""

    def quoted(self, salvo: list[OrderSheet]) -> Tally | None:
        """Return the salvo's figure, if the player will see one elsewhere that must agree."""
        return None

    def later(self, salvo: list[OrderSheet]) -> list[Json]:
        """Return those of the salvo's orders that `written` must leave for later turns."""
        return []


class ScenarioSimulator(Simulator):
    def __init__(self, scenario: Scenario, ship: str, batches: Batches) -> None:
        super().__init__(game(scenario.rules), scenario.orders, ship)
        self._batches = batches
        self._checker = Checker()
        know_names(self._checker, self._rules, scenario.tables, scenario.ships)
        self._checker.know("missile design", scenario.missiles)
        ships = {each["name"]: each for each in scenario.ships}
        self._known = Context(scenario.tables, scenario.missiles, ships, None, True)
        self._packed = pack(replace(scenario, orders=self._theirs))
        # By turn: the ship's orders, less what a plan replaces.
        self._kept = {
            order["turn"]: {
                k: v for k, v in order.items() if k not in self._rules.planning.REPLACES
            }
            for order in self._own
        }

    def joined(self, salvo: list[OrderSheet]) -> list[OrderSheet]:
        added = {order["turn"]: {**self._kept.get(order["turn"], {}), **order} for order in salvo}
        return cast(list[OrderSheet], list((self._kept | added).values()))

    def check(self, salvo: list[OrderSheet]) -> None:
        self._checker.faults = []
        own = [(("orders", -1), order) for order in deepcopy(self._own)]
        orders = [*own, *read_orders(self._checker, self._rules, self.written(salvo))]
        check_joined(self._checker, self._rules, orders, self._known)
        self._checker.finish()

    def written(self, salvo: list[OrderSheet]) -> list[Json]:
        """Return orders to add to the scenario. The first strikes out the ship's own launches."""
        first, *rest = salvo or [{"turn": 1, "ship": self._ship}]
        head = {"turn": first["turn"], "ship": first["ship"]}
        return [{**head, "cancel": self._rules.planning.REPLACES, **first}, *map(dict, rest)]

    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, Tally]]:
        jobs = [
            (partial(tally_with_orders, self._packed, self.joined(salvo)), first, trials)
            for salvo, first, trials in runs
        ]
        for index, tally in self._batches.run(jobs):
            self.battles += tally.trials
            yield index, tally


class BattleSimulator(Simulator):
    """The side's `orders` for the coming turn all stand, and a salvo is added to that ship's.

    `trials` are those of the forecast whose figures it quotes.
    """

    final_dice = DICE

    def __init__(
        self, forecaster: Forecaster, orders: list[OrderSheet], ship: str, trials: int | None
    ) -> None:
        super().__init__(forecaster.rules, orders, ship)
        self._forecaster, self._known, self._trials = forecaster, forecaster.known, trials

    def joined(self, salvo: list[OrderSheet]) -> list[OrderSheet]:
        by_turn: dict[int, Json] = {order["turn"]: dict(order) for order in salvo}
        for own in self._own:
            added = by_turn.get(own["turn"], {})
            by_turn[own["turn"]] = {**added, **own}
            if lines := [*own.get("launch", ()), *added.get("launch", ())]:
                by_turn[own["turn"]]["launch"] = lines
        return cast(list[OrderSheet], [by_turn[turn] for turn in sorted(by_turn)])

    def check(self, salvo: list[OrderSheet]) -> None:
        """Check the coming turn's order. The engine cuts short any later one that is illegal."""
        check_orders(self._rules, self._known.tables, self._known.view, REFEREE, [self._now(salvo)])

    def written(self, salvo: list[OrderSheet]) -> list[Json]:
        """Return all the side's orders for the coming turn."""
        return [self._now(salvo), *map(dict, self._theirs)]

    def _now(self, salvo: list[OrderSheet]) -> Json:
        turn = self._known.turn + 1
        now = next((dict(order) for order in self.joined(salvo) if order["turn"] == turn), {})
        return {"turn": turn, "ship": self._ship, **now}

    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, Tally]]:
        for index, (salvo, first, trials) in enumerate(runs):
            self.battles += trials
            yield index, self._forecaster.fly(self._job(salvo), first, trials)

    def later(self, salvo: list[OrderSheet]) -> list[Json]:
        return [dict(order) for order in salvo if order["turn"] > self._known.turn + 1]

    def quoted(self, salvo: list[OrderSheet]) -> Tally | None:
        tally = self._forecaster.measure(self._job(salvo), self._trials)
        self.battles += tally.trials
        return tally

    def _job(self, salvo: list[OrderSheet]) -> TrialJob:
        return self._forecaster.likely(self._theirs + self.joined(salvo))
