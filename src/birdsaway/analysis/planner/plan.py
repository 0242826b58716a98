"""The fewest or cheapest missiles that disable a target, measured on seeds the search never saw."""

from dataclasses import dataclass, replace
from typing import cast

from birdsaway.analysis.estimates import Plan, Plans
from birdsaway.analysis.planner.evaluator import Candidate, Evaluator
from birdsaway.analysis.planner.search import SalvoSearch
from birdsaway.analysis.planner.simulators import ScenarioSimulator, Simulator
from birdsaway.analysis.planner.space import NO_LAUNCH, SearchSpace
from birdsaway.analysis.simulation.batches import Batches, first_seed
from birdsaway.analysis.simulation.tally import Tally, wilson
from birdsaway.core.dice import SeededDice
from birdsaway.core.faults import pick, refuse, within
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet, ShipSheet
from birdsaway.core.views import ShipView
from birdsaway.games import game
from birdsaway.ruleset.captains import VETERAN
from birdsaway.scenario.write import orders_toml

TRIALS = 2000
MOST_TRIALS = 1_000_000
LEAST_TRIALS = 100
_MOST_STARTS = 12
_MOST_PLANS = 3
# The fewest battles for a finalist in a large battle, and in one so vast that the plan is rough.
_FEW_TRIALS, _ROUGH_TRIALS = 40, 10


@dataclass(frozen=True)
class SalvoGoal:
    """What the planner is asked to achieve.

    `trials` is None to suit the size of the battle: `usual_trials` in an ordinary one. With
    `surer`, a heavier salvo is offered too.
    """

    ship: str
    target: str
    chance: float
    cheapest: bool
    trials: int | None
    usual_trials: int = TRIALS
    surer: bool = True


def plan_salvo(scenario: Scenario, goal: SalvoGoal, seed: int, batches: Batches) -> Plans:
    """Plan from the start of a scenario, against the orders that it gives every other ship."""
    ship, target = ship_and_target(scenario, goal)
    ships = game(scenario.rules).prepare(scenario).start().view(REFEREE)["ships"]
    shown = next(each for each in ships if each["name"] == target["name"])
    turns, starts = range(1, scenario.turns + 1), _starts(scenario, ship, target)
    space = SearchSpace(scenario, ship, target, turns, starts, goal.cheapest)
    simulator = ScenarioSimulator(scenario, ship["name"], batches)
    # The number of comparisons is not known, so the progress bar always has a few more to go.
    batches.ahead = 2 * (goal.trials or TRIALS)
    return Planner(space, simulator, goal, shown, seed).answer()


def _shortfall(plan: Plan) -> tuple[float, float]:
    return -plan["disabled"], -plan["mean_damage"]


class Planner:
    """Searches for salvos, and measures the finalists on seeds that the search never saw."""

    def __init__(
        self, space: SearchSpace, simulator: Simulator, goal: SalvoGoal, target: ShipView, seed: int
    ) -> None:
        if not target["hull"]:
            raise refuse(f"{target['name']} keeps no damage, so nothing disables it.", "target")
        self._evaluator = Evaluator(space, target["hull"], seed, simulator)
        self._space, self._simulator, self._goal = space, simulator, goal
        self._target, self._seed = target, seed
        trials = min(goal.trials or goal.usual_trials, 20 * TRIALS)
        # A search gains less from each further battle than a measurement does.
        effort = min(2 * trials, (trials + TRIALS) // 2)
        self._search = SalvoSearch(self._evaluator, goal.chance, effort)
        self.rough = self._search.rough and not goal.trials
        self._plans: dict[Candidate, Plan] = {}
        self._quoted: set[Candidate] = set()
        self._no_launch = self._evaluator.candidate(NO_LAUNCH)
        self._measure(self._no_launch, share=4)
        if not self.reached():
            self._measure_finalists()

    def answer(self) -> Plans:
        """Return what was found, with the forecast's own figure for the first plan."""
        while self._requote(self._best()):
            pass
        space, measured = self._space, [self._plans[each] for each in self._ranked()]
        plans = _worth_showing(list(filter(self._meets, measured)))
        short = sorted(measured, key=_shortfall)
        least = space.weight(plans[0]["salvo"]) if plans else 0
        return {
            "title": space.scenario.title,
            "ship": space.ship["name"],
            "target": space.target["name"],
            "chance": self._goal.chance,
            "cheapest": self._goal.cheapest,
            "reached": bool(plans),
            "cost_unit": space.planning.COST_UNIT,
            "damage_unit": game(space.scenario.rules).damage_unit,
            "seed": self._seed,
            "rough": self.rough,
            "ships": len(space.scenario.ships),
            "tried": len(self._evaluator.evaluated()),
            "battles": self._simulator.battles,
            "plans": plans[:_MOST_PLANS] or short[:1],
            "near_miss": next((p for p in short if space.weight(p["salvo"]) < least), None),
            "without": self._plans[self._no_launch],
        }

    def best_chance(self) -> float:
        return self._plans[self._best()]["disabled"]

    def reached(self) -> bool:
        """Return whether some plan meets the goal by the figure that will be quoted for it."""
        while self.best_chance() >= self._goal.chance:
            if not self._requote(self._best()):
                return True
        return False

    def _ranked(self) -> list[Candidate]:
        return sorted(self._plans, key=lambda each: (each.weight, -self._plans[each]["disabled"]))

    def _best(self) -> Candidate:
        """Return the lightest salvo that meets the goal, or else the one that comes nearest."""
        ranked, plans = self._ranked(), self._plans
        enough = [each for each in ranked if self._meets(plans[each])]
        return enough[0] if enough else min(ranked, key=lambda each: _shortfall(plans[each]))

    def _meets(self, plan: Plan) -> bool:
        return plan["disabled"] >= self._goal.chance

    def _requote(self, candidate: Candidate) -> bool:
        """Give a salvo the forecast's own figure, and return whether that is new."""
        if candidate in self._quoted or self.rough:
            return False
        self._quoted.add(candidate)
        if tally := self._simulator.quoted(candidate.orders):
            self._record(candidate, tally)
        return tally is not None

    def _measure_finalists(self) -> None:
        """Measure the finalists, then heavier salvos until one meets the goal."""
        search = self._search
        finalists = list(dict.fromkeys(search.finalists()))
        if not finalists:
            name = self._space.ship["name"]
            raise self._evaluator.refused or refuse(f"{name} cannot launch its missiles.", "ship")
        for candidate in finalists:
            self._measure(candidate)
        last, step = finalists[-1], max(self._space.weights.values())
        limit = last.weight
        while not search.rough and limit < search.most and self._plans[last]["disabled"] < 1:
            limit, step = min(limit + step, search.most), 2 * step
            fell_short = not self.reached()
            if not (fell_short or self._goal.surer):
                break
            if more := search.heavier(last, limit, fell_short):
                if self._meets(self._measure(more)) and fell_short:
                    self._measure_between(last, more)
                last = more
            if self.reached():
                break

    def _measure_between(self, short: Candidate, enough: Candidate) -> None:
        """Measure salvos lighter than `enough` until one fails, in case it was more than needed."""
        for candidate in self._search.between(short, enough):
            if not self._meets(self._measure(candidate)):
                return

    def _measure(self, candidate: Candidate, share: int = 1) -> Plan:
        """Measure a candidate, with three times the trials if it is too close to call."""
        if candidate in self._plans:
            return self._plans[candidate]
        goal, least = self._goal, _ROUGH_TRIALS if self.rough else _FEW_TRIALS
        trials = goal.trials or int(goal.usual_trials / self._evaluator.size(candidate))
        tally = self._simulate(candidate, Tally(), max(trials // share, least))
        low, high = wilson(tally.disabled[self._target["name"]], tally.trials)
        if low < goal.chance < high and not self.rough:
            tally = self._simulate(candidate, tally, 2 * tally.trials)
        return self._record(candidate, tally)

    def _record(self, candidate: Candidate, tally: Tally) -> Plan:
        estimate, written = tally.estimate(self._target), self._simulator.written(candidate.orders)
        self._plans[candidate] = {
            "missiles": sum(candidate.missiles.values()),
            "cost": self._space.cost(candidate.missiles),
            "salvo": candidate.missiles,
            "words": self._describe(candidate),
            "trials": tally.trials,
            "disabled": estimate["disabled"],
            "disabled_interval": estimate["disabled_interval"],
            "mean_damage": estimate["mean_damage"],
            "mean_damage_interval": estimate["mean_damage_interval"],
            # The blank line is for a scenario file whose last line has no ending.
            "orders": "\n" + orders_toml(written),
            "order": written[0],
            "later": self._simulator.later(candidate.orders),
        }
        return self._plans[candidate]

    def _simulate(self, candidate: Candidate, tally: Tally, more: int) -> Tally:
        first = first_seed(self._seed, self._simulator.final_dice) + tally.trials
        for _, piece in self._simulator.run([(candidate.orders, first, more)]):
            tally.add(piece)
        return tally

    def _describe(self, candidate: Candidate) -> str:
        if not candidate.missiles:
            return "Launch nothing"
        salvo = " + ".join(f"{number:,} × {name}" for name, number in candidate.missiles.items())
        first, *later = [order["turn"] for order in candidate.orders if "launch" in order]
        when = f"launched in turns {first}–{later[-1]}" if later else f"launched in turn {first}"
        return ", ".join([salvo, when, *self._space.planning.describe(candidate.orders)])


def _worth_showing(plans: list[Plan]) -> list[Plan]:
    """Return the plans that do better than every lighter one."""
    return [
        plan
        for at, plan in enumerate(plans)
        if all(plan["disabled"] > lighter["disabled"] for lighter in plans[:at])
    ]


def ship_and_target(scenario: Scenario, goal: SalvoGoal) -> tuple[ShipSheet, ShipSheet]:
    if not 0 < goal.chance <= 1:
        message = f"Must be more than 0 and at most 1, not {goal.chance}. For 80%, give 0.8."
        raise refuse(message, "chance")
    if goal.trials is not None:
        within(LEAST_TRIALS, MOST_TRIALS, goal.trials, "trials")
    ships = {ship["name"]: ship for ship in scenario.ships}
    ship = ships[pick("ship", goal.ship, ships, "ship")]
    target = ships[pick("ship", goal.target, ships, "target")]
    if scenario.alliances.allied(ship["side"], target["side"]):
        raise refuse(f"{target['name']} is no enemy of {ship['name']}.", "target")
    if not any(ship["magazine"].values()):
        raise refuse(f"{ship['name']} has no missiles in its magazine.", "ship")
    if ship["side"] in scenario.captains:
        message = f"The computer plays {ship['side']}, and would ignore a plan for {ship['name']}."
        raise refuse(f"{message} Take that side's captain off.", "ship")
    if VETERAN in scenario.captains.values():
        message = "A plan takes too many battles to be tried against a Hard captain."
        raise refuse(f"{message} Give that side the Normal captain.", "captain")
    return ship, target


def _starts(scenario: Scenario, ship: ShipSheet, target: ShipSheet) -> list[int]:
    """List the turns to try launching in. A long battle tries early ones, and the closest pass."""
    first = max(ship.get("arrives", 1), target.get("arrives", 1))
    if first > scenario.turns:
        raise refuse(f"The two ships are never both on the table before turn {first}.", "ship")
    if scenario.turns - first < _MOST_STARTS:
        return list(range(first, scenario.turns + 1))
    rules, names = game(scenario.rules), (ship["name"], target["name"])
    moves = [
        cast(OrderSheet, {**order, "launch": []})
        for order in scenario.orders
        if order["ship"] in names
    ]
    alone = replace(scenario, ships=[ship, target], orders=moves, victory=[])
    fight, dice = rules.prepare(alone).start(), SeededDice(0)
    gaps = []
    for _ in range(scenario.turns):
        fight.play(dice, None, None)
        places = {each["name"]: each["xy"] for each in fight.view(REFEREE)["ships"]}
        gaps.append(rules.board.distance(places[ship["name"]], places[target["name"]]))
    closest = gaps.index(min(gaps[first - 1 :]), first - 1) + 1
    starts = {*range(first, first + 4), *(closest - before for before in (0, 1, 2, 3, 4, 6, 9, 14))}
    return sorted(start for start in starts if start >= first)
