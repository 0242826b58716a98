"""What a salvo is tried in: a whole scenario, or a battle in progress as one side sees it."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from birdsaway.analysis.batches import Batches
from birdsaway.analysis.forecast import DICE, Flier
from birdsaway.analysis.outcomes import Outcomes, standing
from birdsaway.analysis.planner.vicinity import fire_near
from birdsaway.analysis.tally import ShipTally
from birdsaway.analysis.trials import tally_ship
from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet
from birdsaway.games import game
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rehearsal import Knowledge
from birdsaway.scenario.context import know_names
from birdsaway.scenario.orders import check_joined, check_orders, read_orders
from birdsaway.validation.checker import Checker


class Run(NamedTuple):
    """A salvo, and the seeds to fly it on."""

    salvo: list[OrderSheet]
    first: int
    trials: int


class Simulator(ABC):
    """`salvo` is always orders that hold nothing but a plan's launches and programming.

    It can be flown unchecked, since an engine carries out any order as far as it can.
    """

    # What the finalists' stretch of seeds is drawn from.
    final_dice = "final"
    # Whether `run` leaves out what may matter, so that only `quoted` figures are fit to show.
    narrowed = False

    def __init__(self, rules: RuleSet, orders: list[OrderSheet], ship: str, target: str) -> None:
        self.battles = 0
        self._rules, self._ship, self._target = rules, ship, target
        self._own = [order for order in orders if order["ship"] == ship]
        self._theirs = [order for order in orders if order["ship"] != ship]
        # By turn: the ship's orders, less what a plan replaces.
        self._kept = {
            order["turn"]: {k: v for k, v in order.items() if k not in rules.planning.REPLACES}
            for order in self._own
        }

    def joined(self, salvo: list[OrderSheet]) -> list[OrderSheet]:
        """All the ship's orders, with the salvo in place of its own."""
        added = {order["turn"]: {**self._kept.get(order["turn"], {}), **order} for order in salvo}
        return cast(list[OrderSheet], list((self._kept | added).values()))

    @abstractmethod
    def check(self, salvo: list[OrderSheet]) -> None:
        """It raises `BadInput` if the rules forbid the salvo."""

    @abstractmethod
    def written(self, salvo: list[OrderSheet]) -> list[Json]:
        """The orders that someone would hand in to carry out the salvo."""

    @abstractmethod
    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, ShipTally]]:
        """The target's tallies, a piece at a time and in order, each with its run's index."""

    def quoted(self, salvo: list[OrderSheet]) -> ShipTally | None:
        """The salvo's figure, if the player will meet one elsewhere that a plan must agree with."""
        return None

    def expect(self, battles: int) -> None:  # noqa: B027
        """For a progress bar: so many more will be asked for after those in hand."""


class ScenarioSimulator(Simulator):
    def __init__(self, scenario: Scenario, ship: str, target: str, batches: Batches) -> None:
        super().__init__(game(scenario.rules), scenario.orders, ship, target)
        self._batches = batches
        self._checker = Checker()
        know_names(self._checker, self._rules, scenario.tables, scenario.ships)
        self._checker.know("missile design", scenario.missiles)
        ships = {each["name"]: each for each in scenario.ships}
        self._known = Context(scenario.tables, scenario.missiles, ships, None, True)
        self.narrow(scenario)

    def narrow(self, part: Scenario) -> None:
        """From now on, fight only this part of the scenario."""
        theirs = [order for order in part.orders if order["ship"] != self._ship]
        self._packed = pickle.dumps(replace(part, orders=theirs))

    def check(self, salvo: list[OrderSheet]) -> None:
        self._checker.faults = []
        own = [(("orders", -1), order) for order in deepcopy(self._own)]
        orders = [*own, *read_orders(self._checker, self._rules, self.written(salvo))]
        check_joined(self._checker, self._rules, orders, self._known)
        self._checker.finish()

    def written(self, salvo: list[OrderSheet]) -> list[Json]:
        """To add to the scenario: the first strikes out the ship's own launches."""
        first, *rest = salvo or [{"turn": 1, "ship": self._ship}]
        head = {"turn": first["turn"], "ship": first["ship"]}
        return [{**head, "cancel": self._rules.planning.REPLACES, **first}, *map(dict, rest)]

    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, ShipTally]]:
        jobs = [
            (partial(tally_ship, self._packed, self._target, self.joined(salvo)), first, trials)
            for salvo, first, trials in runs
        ]
        for index, tally in self._batches.run(jobs):
            self.battles += tally.trials
            yield index, tally

    def expect(self, battles: int) -> None:
        self._batches.ahead = battles


class BattleSimulator(Simulator):
    """The side's `orders` for the coming turn stand, but for that ship's launches.

    `trials` and `seed` are those of the forecast whose figures it quotes.
    """

    final_dice = DICE

    def __init__(
        self,
        rules: RuleSet,
        known: Knowledge,
        orders: list[OrderSheet],
        ship: str,
        target: str,
        trials: int | None,
        seed: int,
        cancelled: Callable[[], bool],
    ) -> None:
        super().__init__(rules, orders, ship, target)
        self._known, self._trials, self._seed, self._cancelled = known, trials, seed, cancelled
        near, self._beside = fire_near(known, self._theirs, target)
        self.narrowed = near is not known
        self._rehearsal, self._began = rules.preview.rehearsal(near), standing(known)

    def check(self, salvo: list[OrderSheet]) -> None:
        """Only the coming turn's order can be checked now. The engine cuts short any other."""
        check_orders(self._rules, self._known.tables, self._known.view, REFEREE, [self._now(salvo)])

    def written(self, salvo: list[OrderSheet]) -> list[Json]:
        """All the side's orders for the coming turn."""
        return [self._now(salvo), *map(dict, self._theirs)]

    def _now(self, salvo: list[OrderSheet]) -> Json:
        turn = self._known.turn + 1
        now = next((dict(order) for order in self.joined(salvo) if order["turn"] == turn), {})
        return {"turn": turn, "ship": self._ship, **now}

    def run(self, runs: Sequence[Run]) -> Iterator[tuple[int, ShipTally]]:
        rehearsal = self._rehearsal
        for index, (salvo, first, trials) in enumerate(runs):
            stage = rehearsal.stage(self._beside + self.joined(salvo))
            results = Outcomes(rehearsal, stage, self._began, first, self._known.last_turn)
            self.battles += trials
            yield index, results.reach(trials, self._cancelled).of(self._target)

    def quoted(self, salvo: list[OrderSheet]) -> ShipTally | None:
        orders = self._theirs + self.joined(salvo)
        flier = Flier(self._rules, self._known, orders, self._seed, self._cancelled)
        tally = flier.fly([], self._trials).of(self._target)
        self.battles += tally.trials
        return tally
