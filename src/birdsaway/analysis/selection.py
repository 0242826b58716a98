"""Flying candidate salvos against each other, and dropping the poor ones early."""

import pickle
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from math import ceil, log
from random import Random

from birdsaway.analysis.batches import Batches, first_seed
from birdsaway.analysis.candidates import Armoury, Salvo
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario
from birdsaway.games import game
from birdsaway.ruleset.checks import Context
from birdsaway.scenario.context import teach
from birdsaway.scenario.orders import judge_orders, read_orders
from birdsaway.validation.checker import Checker

# A third go through each round of a race.
_CULL = 3
_FIRST_ROUND = 4
# Damage counts for something, so that salvos which never disable can still be told apart.
_DAMAGE_WORTH = 0.25


@dataclass(eq=False)
class Candidate:
    """A salvo as it can really be launched, and how it has done on the search's seeds so far."""

    salvo: Salvo
    orders: list[Json]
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


class Racecourse:
    """Every candidate meets the same seeds, and is never flown on one twice."""

    def __init__(self, armoury: Armoury, hull: int, seed: int, batches: Batches) -> None:
        self.armoury = armoury
        self.batches = batches
        self._candidates: dict[str, Candidate | None] = {}
        self._hull = hull
        self._first = first_seed(seed, "search")
        self._lots = Random(seed)
        scenario = armoury.scenario
        self._rules = game(scenario.rules)
        self._checker = Checker()
        teach(self._checker, self._rules, scenario.tables, scenario.ships)
        self._checker.know("missile design", scenario.missiles)
        ships = {ship["name"]: ship for ship in scenario.ships}
        self._known = Context(scenario.tables, scenario.missiles, ships, None, True)
        name = armoury.ship["name"]
        self._theirs = [order for order in scenario.orders if order["ship"] != name]
        self._own = [order for order in scenario.orders if order["ship"] == name]
        self._checked: dict[Candidate, list[Json]] = {}
        # Why the last illegal salvo was refused.
        self.refused: BadInput | None = None

    def enter(self, salvo: Salvo) -> Candidate | None:
        """None if the rules forbid it. Salvos that come to the same orders are one candidate."""
        orders = self.armoury.orders(salvo)
        key = repr(orders)
        if key not in self._candidates:
            missiles: Counter[str] = Counter()
            for launch in (line for order in orders for line in order.get("launch", ())):
                missiles[launch["missile"]] += launch["count"]
            candidate = Candidate(salvo, orders, dict(missiles), self.armoury.weight(missiles))
            try:
                self._checked[candidate] = self._check(self.appendix(candidate))
                self._candidates[key] = candidate
            except BadInput as refused:
                self._candidates[key], self.refused = None, refused
        return self._candidates[key]

    def flown(self) -> list[Candidate]:
        return [each for each in self._candidates.values() if each and each.trials]

    def appendix(self, candidate: Candidate) -> list[Json]:
        """The orders to add to the scenario: the first strikes out the ship's own launches."""
        first, *rest = candidate.orders or [{"turn": 1, "ship": self.armoury.ship["name"]}]
        head = {"turn": first["turn"], "ship": first["ship"]}
        return [{**head, "cancel": self.armoury.tactics.REPLACES, **first}, *rest]

    def scenario(self, candidate: Candidate) -> Scenario:
        return replace(self.armoury.scenario, orders=self._theirs + self._checked[candidate])

    def _check(self, added: list[Json]) -> list[Json]:
        """The ship's orders, as loading the scenario with these appended would leave them."""
        self._checker.faults = []
        own = [(("orders", -1), order) for order in deepcopy(self._own)]
        orders = [*own, *read_orders(self._checker, self._rules, added)]
        checked = judge_orders(self._checker, self._rules, orders, self._known)
        self._checker.finish()
        return checked

    def fly(self, field: Sequence[Candidate], trials: int) -> None:
        """Bring each candidate up to that many trials."""
        behind = [candidate for candidate in field if candidate.trials < trials]
        runs = [
            (pickle.dumps(self.scenario(c)), self._first + c.trials, trials - c.trials)
            for c in behind
        ]
        damages = [0] * len(behind)
        target = self.armoury.target["name"]
        for index, tally in self.batches.fight(runs):
            behind[index].trials += tally.trials
            behind[index].disabled += tally.disabled[target]
            damages[index] += tally.damage[target]
        for candidate, damage in zip(behind, damages, strict=True):
            candidate.damage += damage / self._hull

    def race(self, salvos: Iterable[Salvo], battles: int, sure: int) -> Candidate | None:
        """The best of them, found in about that many battles, and then flown `sure` times."""
        entered = map(self.enter, self._drawn(list(salvos), max(battles // 6, 12)))
        field = list(dict.fromkeys(each for each in entered if each and each.missiles))
        rounds = ceil(log(max(len(field), 2), _CULL))
        trials = 0
        while len(field) > 1:
            trials = min(sure, trials + max(_FIRST_ROUND, battles // rounds // len(field)))
            self.fly(field, trials)
            field.sort(key=lambda candidate: (-candidate.score, candidate.weight))
            del field[ceil(len(field) / _CULL) :]
        self.fly(field, sure)
        return field[0] if field else None

    def _drawn(self, salvos: list[Salvo], most: int) -> list[Salvo]:
        """If there are too many to try, the first few and others by lot, still in order."""
        if len(salvos) <= most:
            return salvos
        lots = {at: self._lots.random() if at >= most // 3 else -1 for at in range(len(salvos))}
        return [salvos[at] for at in sorted(sorted(lots, key=lots.__getitem__)[:most])]
