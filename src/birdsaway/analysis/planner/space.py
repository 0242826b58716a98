"""The salvos that one ship could fire at one target, and the steps from each to its neighbours."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import ne
from typing import NamedTuple

from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import LaunchSheet, OrderSheet, ShipSheet
from birdsaway.games import game

# Costs are compared in whole millionths, so that equal sums are equal.
_GRAIN = 1_000_000
_MOST_PARTS = 5


class Part(NamedTuple):
    """A number of missiles of one design, with the index of the launch setting that they use."""

    design: str
    setting: int
    number: int


@dataclass(frozen=True)
class SalvoSpec:
    """The parts are launched in order, which matters when they take more than one turn."""

    parts: tuple[Part, ...]
    timing: int


NO_LAUNCH = SalvoSpec((), 0)


class SearchSpace:
    """The salvos that one ship could launch at one target.

    A salvo's weight is what is being kept down: its missiles, or its cost. It is launched within
    `turns`, beginning in one of `starts`, beside the launches of `busy`.
    """

    def __init__(
        self,
        scenario: Scenario,
        ship: ShipSheet,
        target: ShipSheet,
        turns: range,
        starts: list[int],
        cheapest: bool,
        busy: OrderSheet | None = None,
    ) -> None:
        self.scenario, self.ship, self.target = scenario, ship, target
        self.turns = turns
        self.planning = planning = game(scenario.rules).planning
        self._busy: OrderSheet = busy or {"turn": 0, "ship": ship["name"]}
        held = Counter(ship["magazine"])
        for line in self._busy.get("launch", ()):
            held[line["missile"]] -= line.get("count", 1)
        self.stock: dict[str, int] = dict(+held)
        designs = {name: scenario.missiles[name] for name in self.stock}
        self._costs = {
            name: round(planning.cost(scenario.tables, design) * _GRAIN)
            for name, design in designs.items()
        }
        self.weights = {name: max(cost, 1) if cheapest else 1 for name, cost in self._costs.items()}
        self._settings = {name: list(planning.launches(scenario, target, name)) for name in designs}
        self._main_parts = [Part(name, 0, held) for name, held in self.stock.items()]
        self._learn_own_launches()
        self.timings = planning.timings(scenario, ship, turns, starts)

    def _learn_own_launches(self) -> None:
        """Add the launch settings in the ship's own orders, such as a silent run, to try too."""
        orders = [order for order in self.scenario.orders if order["ship"] == self.ship["name"]]
        lines = [line for order in orders for line in order.get("launch", ())]
        lines = [line for line in lines if line["missile"] in self.stock]
        aimed = [line for line in lines if line.get("target") in (None, self.target["name"])]
        for line in aimed[:_MOST_PARTS]:
            name, known = line["missile"], self._settings[line["missile"]]
            setting = line.copy()
            setting.pop("count", None)
            if setting not in known:
                self._main_parts.append(Part(name, len(known), self.stock[name]))
                known.append(setting)

    def weight(self, missiles: dict[str, int]) -> int:
        return sum(self.weights[name] * number for name, number in missiles.items())

    def cost(self, missiles: dict[str, int]) -> float:
        return sum(self._costs[name] * number for name, number in missiles.items()) / _GRAIN

    def orders(self, salvo: SalvoSpec) -> list[OrderSheet]:
        launches: list[LaunchSheet] = [
            {"missile": name, "count": number, **self._settings[name][setting]}
            for name, setting, number in salvo.parts
        ]
        whole: OrderSheet = {"turn": 1, "ship": self.ship["name"], "launch": launches}
        return self.timings[salvo.timing].orders(self.scenario, self.ship, whole, self._busy)

    def initial(self, limit: int) -> list[SalvoSpec]:
        """List each design at each timing, with another as decoys if the first runs out."""
        decoys = list(self.stock)[:_MOST_PARTS]
        pairs = ([Part(decoy, 0, 0), main] for main in self._main_parts for decoy in decoys)
        loads = dict.fromkeys(self._fitted(pair, 0, limit) for pair in pairs)
        return [SalvoSpec(parts, timing) for timing in range(len(self.timings)) for parts in loads]

    def resized(self, salvo: SalvoSpec, limit: int) -> list[SalvoSpec]:
        """List the salvo cut down or made up to `limit`, with each part in turn changing."""
        parts = list(salvo.parts)
        return [replace(salvo, parts=self._fitted(parts, at, limit)) for at in range(len(parts))]

    def neighbours(self, salvo: SalvoSpec, limit: int) -> list[SalvoSpec]:
        """List the salvos within the limit that differ from this one in one way."""
        loads = (
            self._fitted(parts, at, limit) for parts, at in self._changed_parts(list(salvo.parts))
        )
        reloaded = [replace(salvo, parts=parts) for parts in dict.fromkeys(loads)]
        # A late timing may have left some missiles unlaunched, so the load is fitted afresh.
        retimed = self.retimed(self.resized(salvo, limit)[-1])
        return retimed + [each for each in reloaded if len(each.parts) <= _MOST_PARTS]

    def retimed(self, salvo: SalvoSpec) -> list[SalvoSpec]:
        now = self.timings[salvo.timing]
        return [
            replace(salvo, timing=index)
            for index, timing in enumerate(self.timings)
            if sum(map(ne, timing, now)) == 1
        ]

    def _changed_parts(self, parts: list[Part]) -> Iterator[tuple[list[Part], int]]:
        """Yield changed loads, each with the index of the part to grow or shrink to fit."""
        for at, part in enumerate(parts):
            rest = parts[:at] + parts[at + 1 :]
            yield [part, *rest], 0
            yield [*rest, part], len(rest)
            for setting in range(len(self._settings[part.design])):
                yield [*parts[:at], part._replace(setting=setting), *parts[at + 1 :]], at
            for moved in sorted({1, (part.number + 1) // 2, part.number}):
                less = [*parts[:at], part._replace(number=part.number - moved), *parts[at + 1 :]]
                for name in self.stock:
                    yield from self._additions(less, name)

    def _additions(self, parts: list[Part], name: str) -> Iterator[tuple[list[Part], int]]:
        """Yield loads in which a design takes up the spare room, launched first or last."""
        yield from ((parts, at) for at, part in enumerate(parts) if part.design == name)
        for setting in range(len(self._settings[name])):
            yield [Part(name, setting, 0), *parts], 0
            yield [*parts, Part(name, setting, 0)], len(parts)

    def _fitted(self, parts: list[Part], loose: int, limit: int) -> tuple[Part, ...]:
        """Fill a load as far as the limit and magazine allow, serving the `loose` part last."""
        parts = parts + [Part(name, 0, 0) for name in self.stock]
        spare = len(parts) - len(self.stock)
        others = [at for at in range(spare) if at != loose]
        left, numbers = dict(self.stock), [0] * len(parts)
        for step, at in enumerate([*others, loose, *others, *range(spare, len(parts))]):
            name, _, number = parts[at]
            taken = min(left[name], limit // self.weights[name])
            taken = min(taken, number) if step < len(others) else taken
            numbers[at] += taken
            left[name] -= taken
            limit -= taken * self.weights[name]
        return _joined([p._replace(number=n) for p, n in zip(parts, numbers, strict=True) if n])


def _joined(parts: list[Part]) -> tuple[Part, ...]:
    """Join parts that are alike into one, where the first of them stood."""
    numbers: Counter[tuple[str, int]] = Counter()
    for name, setting, number in parts:
        numbers[name, setting] += number
    return tuple(Part(name, setting, number) for (name, setting), number in numbers.items())
