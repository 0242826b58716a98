"""The forecast, the path, Suggest and the planner, against their targets.

Run it with the Python of an installed wheel. Each time is the least of a few tries, in CPU time.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import birdsaway
from benchmarks._fleets import FLEETS, fleet_action
from birdsaway.analysis.forecast import forecast
from birdsaway.analysis.preview import Previewer
from birdsaway.core.dice import SeededDice
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import Order
from birdsaway.games import game
from birdsaway.render.forecast import suggestion
from birdsaway.render.preview import order_preview
from birdsaway.ruleset.captains import captains_orders
from birdsaway.ruleset.rehearsal import Knowledge
from birdsaway.scenario.load import load_scenario

SMALL = ("convoy", "dampers", "duel", "first-shot", "iff-trap", "long-shot", "range")
SMALL += ("saturation", "shake-off", "silent-run", "twins")


def ms(job: Callable[[], object], tries: int = 2) -> str:
    times = []
    for _ in range(tries):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return f"{1000 * min(times):6,.0f} ms"


def first_launch(scenario: Scenario) -> tuple[Knowledge, list[Order]]:
    """The first side to launch at a ship, as it is about to, and its orders for that turn."""
    aimed = (o for o in scenario.orders if any("target" in line for line in o.get("launch", ())))
    first = min(aimed, key=lambda order: order["turn"])
    side, fight = scenario.side_of[first["ship"]], game(scenario.rules).prepare(scenario).start()
    while fight.turn + 1 < first["turn"]:
        fight.play(SeededDice(1), None, None)
    due = (o for o in scenario.orders if o["turn"] == first["turn"] and o is not first)
    orders = [first, *(order for order in due if scenario.side_of[order["ship"]] == side)]
    return Knowledge(side, fight.view(side), scenario.tables, scenario.turns), orders


def captained(scenario: Scenario) -> Scenario:
    """With its captains' orders written out, up to their first launch."""
    rules, orders = game(scenario.rules), []
    fight = rules.prepare(scenario).start()
    while not any("launch" in order for order in orders):
        given = captains_orders(rules, scenario, fight)
        orders += [order for own in given.values() for order in own]
        fight.play(SeededDice(1), None, given)
    return replace(scenario, orders=orders, captains={})


def measure(label: str, scenario: Scenario, suggest: bool = True) -> None:
    rules, (known, orders) = game(scenario.rules), first_launch(scenario)
    order, found = orders[0], forecast(rules, known, orders)
    ship = next(each for each in known.view["ships"] if each["name"] == order["ship"])
    target = next(line["target"] for line in order["launch"] if "target" in line)

    def path() -> None:
        previewer = Previewer(rules, known.tables, known.view, ship, known.side, known.turns)
        order_preview(previewer, dict(order))

    line = f"{label:28} forecast {ms(partial(forecast, rules, known, orders))}"
    line += f" (±{100 * found['precision']:.1f} in {found['trials']:5,})  path {ms(path)}"
    if suggest:
        typed = [dict(order) for order in orders]
        job = partial(suggestion, rules, known, typed, ship["name"], target, 0.8)
        line += f"  Suggest {ms(job, 1)}"
    print(line)


def main() -> None:
    print("Targets: forecast 150 ms, path 50 ms, Suggest 1,000 ms")
    for name in SMALL:
        scenario = load_scenario(name)
        if any("target" in line for o in scenario.orders for line in o.get("launch", ())):
            measure(name, scenario)
    print("Targets: forecast 500 ms, path 50 ms")
    measure("fleet-action", captained(load_scenario("fleet-action")))
    fleets = {name: fleet_action(name, 200, 2000) for name in FLEETS}
    for name, fleet in fleets.items():
        measure(f"{name}, 200 ships, one salvo", replace(fleet, orders=fleet.orders[50:51]))
        measure(f"{name}, 200 ships, 100 salvos", fleet, suggest=False)
    print("Target: plan among 200 ships and 2,000 missiles, 2,000 ms")
    for name, fleet in fleets.items():
        job = partial(birdsaway.plan, fleet, ship="Blue 0", target="Red 0", seed=1, jobs=1)
        print(f"{name:28} plan {ms(job, 1)}")


if __name__ == "__main__":
    main()
