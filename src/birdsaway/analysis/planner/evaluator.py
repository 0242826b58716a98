"""Comparing candidate salvoes by simulation, and dropping the poor ones early."""

import pickle
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from math import ceil, log
from random import Random

from birdsaway.analysis.batches import Batches, first_seed
from birdsaway.analysis.planner.space import SalvoSpec, SearchSpace
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import Order
from birdsaway.games import game
from birdsaway.ruleset.checks import Context
from birdsaway.scenario.context import know_names
from birdsaway.scenario.orders import check_joined, read_orders
from birdsaway.validation.checker import Checker

# A third go through each round of a comparison.
_KEEP_ONE_IN = 3
_FIRST_ROUND = 4
# Damage counts for something, so that salvoes which never disable can still be told apart.
_DAMAGE_WORTH = 0.25


@dataclass(eq=False)
class Candidate:
    """A salvo as it can really be launched, and how it has done on the search's seeds so far."""

    salvo: SalvoSpec
    orders: list[Order]
    missiles: dict[str, int]
    weight: int
    trials: int = 0
    disabled: int = 0
    damage: float = 0

    @property
    def chance(self) -> float:
        return self.disabled / self.trials

    @property
    def score(self) -> float:
        return (self.disabled + _DAMAGE_WORTH * self.damage) / self.trials


class Evaluator:
    """Every candidate meets the same seeds, and is never simulated on one twice."""

    def __init__(self, space: SearchSpace, hull: int, seed: int, batches: Batches) -> None:
        self.space = space
        self.batches = batches
        self._candidates: dict[str, Candidate | None] = {}
        self._hull = hull
        self._first = first_seed(seed, "search")
        self._random = Random(seed)
        scenario = space.scenario
        self._rules = game(scenario.rules)
        self._checker = Checker()
        know_names(self._checker, self._rules, scenario.tables, scenario.ships)
        self._checker.know("missile design", scenario.missiles)
        ships = {ship["name"]: ship for ship in scenario.ships}
        self._known = Context(scenario.tables, scenario.missiles, ships, None, True)
        name = space.ship["name"]
        self._theirs = [order for order in scenario.orders if order["ship"] != name]
        self._own = [order for order in scenario.orders if order["ship"] == name]
        self._checked: dict[Candidate, list[Order]] = {}
        # Why the last illegal salvo was refused.
        self.refused: BadInput | None = None

    def candidate(self, salvo: SalvoSpec) -> Candidate | None:
        """None if the rules forbid it. Salvoes that come to the same orders are one candidate."""
        orders = self.space.orders(salvo)
        key = repr(orders)
        if key not in self._candidates:
            missiles: Counter[str] = Counter()
            for launch in (line for order in orders for line in order.get("launch", ())):
                missiles[launch["missile"]] += launch["count"]
            candidate = Candidate(salvo, orders, dict(missiles), self.space.weight(missiles))
            try:
                self._checked[candidate] = self._check(self.added_orders(candidate))
                self._candidates[key] = candidate
            except BadInput as refused:
                self._candidates[key], self.refused = None, refused
        return self._candidates[key]

    def evaluated(self) -> list[Candidate]:
        return [each for each in self._candidates.values() if each and each.trials]

    def added_orders(self, candidate: Candidate) -> list[Json]:
        """The orders to add to the scenario: the first strikes out the ship's own launches."""
        first, *rest = candidate.orders or [{"turn": 1, "ship": self.space.ship["name"]}]
        head = {"turn": first["turn"], "ship": first["ship"]}
        return [{**head, "cancel": self.space.planning.REPLACES, **first}, *map(dict, rest)]

    def scenario(self, candidate: Candidate) -> Scenario:
        return replace(self.space.scenario, orders=self._theirs + self._checked[candidate])

    def _check(self, added: list[Json]) -> list[Order]:
        """The ship's orders, as loading the scenario with these appended would leave them."""
        self._checker.faults = []
        own = [(("orders", -1), order) for order in deepcopy(self._own)]
        orders = [*own, *read_orders(self._checker, self._rules, added)]
        checked = check_joined(self._checker, self._rules, orders, self._known)
        self._checker.finish()
        return checked

    def simulate(self, candidates: Sequence[Candidate], trials: int) -> None:
        """Bring each candidate up to that many trials."""
        behind = [candidate for candidate in candidates if candidate.trials < trials]
        runs = [
            (pickle.dumps(self.scenario(c)), self._first + c.trials, trials - c.trials)
            for c in behind
        ]
        damages = [0] * len(behind)
        target = self.space.target["name"]
        for index, tally in self.batches.run(runs):
            behind[index].trials += tally.trials
            behind[index].disabled += tally.disabled[target]
            damages[index] += tally.damage[target]
        for candidate, damage in zip(behind, damages, strict=True):
            candidate.damage += damage / self._hull

    def best_of(
        self, salvoes: Iterable[SalvoSpec], battles: int, winner_trials: int
    ) -> Candidate | None:
        """The best of them, found in about that many battles, and then given `winner_trials`."""
        entered = map(self.candidate, self._sample(list(salvoes), max(battles // 6, 12)))
        remaining = list(dict.fromkeys(each for each in entered if each and each.missiles))
        rounds = ceil(log(max(len(remaining), 2), _KEEP_ONE_IN))
        trials = 0
        while len(remaining) > 1:
            trials = min(
                winner_trials, trials + max(_FIRST_ROUND, battles // rounds // len(remaining))
            )
            self.simulate(remaining, trials)
            remaining.sort(key=lambda candidate: (-candidate.score, candidate.weight))
            del remaining[ceil(len(remaining) / _KEEP_ONE_IN) :]
        self.simulate(remaining, winner_trials)
        return remaining[0] if remaining else None

    def _sample(self, salvoes: list[SalvoSpec], most: int) -> list[SalvoSpec]:
        """If there are too many to try, the first few and others at random, still in order."""
        if len(salvoes) <= most:
            return salvoes
        draws = {at: self._random.random() if at >= most // 3 else -1 for at in range(len(salvoes))}
        return [salvoes[at] for at in sorted(sorted(draws, key=draws.__getitem__)[:most])]
