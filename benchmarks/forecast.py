"""The forecast, the path, Suggest and advice, against their targets.

Run it with the Python of an installed wheel. Each time is the least of a few tries, in CPU time.
"""

import gc
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory

import birdsaway
from benchmarks._fleets import FLEETS, fleet_action, melee
from benchmarks._timing import cpu_seconds
from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.forecasting.preview import Previewer
from birdsaway.core.dice import SeededDice
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderSheet
from birdsaway.games import game
from birdsaway.render.figures.preview import order_preview
from birdsaway.ruleset.captains import captains_orders
from birdsaway.ruleset.lookahead.sample import Knowledge, aimed_at
from birdsaway.web.table.forecasts import suggested


def ms(job: Callable[[], object], tries: int = 2) -> str:
    return f"{1000 * min(cpu_seconds(job) for _ in range(tries)):6,.0f} ms"


def launching(orders: Iterable[OrderSheet]) -> list[OrderSheet]:
    return [order for order in orders if "launch" in order]


def first_launch(scenario: Scenario) -> tuple[Knowledge, list[OrderSheet]]:
    """The first side to launch, as it is about to, and its orders for that turn."""
    first = min(launching(scenario.orders), key=lambda order: order["turn"])
    side, setup = scenario.side_of[first["ship"]], game(scenario.rules).prepare(scenario)
    # On some dice the ship does not last that long.
    for seed in range(1, 100):
        fight = setup.start()
        while fight.turn + 1 < first["turn"]:
            fight.play(SeededDice(seed), None, None)
        if not any(s.disabled for s in fight.standing() if s.name == first["ship"]):
            break
    due = (o for o in scenario.orders if o["turn"] == first["turn"] and o is not first)
    orders = [first, *(order for order in due if scenario.side_of[order["ship"]] == side)]
    return Knowledge(side, fight.view(side), scenario.tables, scenario.turns), orders


def captained(scenario: Scenario) -> Scenario:
    """With the orders that captains give, written out up to their first launch."""
    scenario = replace(scenario, captains=dict.fromkeys(scenario.sides, "computer"))
    rules, orders = game(scenario.rules), []
    fight = rules.prepare(scenario).start()
    while not launching(orders) and fight.turn < scenario.turns:
        given = captains_orders(rules, scenario, fight)
        orders += [order for own in given.values() for order in own]
        fight.play(SeededDice(1), None, given)
    return replace(scenario, orders=orders, captains={})


def measure(label: str, scenario: Scenario) -> None:
    rules, (known, orders) = game(scenario.rules), first_launch(scenario)
    order, found = orders[0], forecast(rules, known, orders)
    ship = next(each for each in known.view["ships"] if each["name"] == order["ship"])
    foes = [s["name"] for s in known.view["ships"] if s["side"] != known.side and s["hull"]]
    target = next((name for name in [*aimed_at(order), *foes] if name in foes), None)

    def path() -> None:
        previewer = Previewer(rules, known.tables, known.view, ship, known.side, known.turns)
        order_preview(previewer, dict(order))

    line = f"{label:28} forecast {ms(partial(forecast, rules, known, orders))}"
    line += f" (±{100 * found['precision']:.1f} in {found['likely_trials']:5,})"
    line += f"  rough {ms(partial(forecast, rules, known, orders, rough=True))}  path {ms(path)}"
    if target:
        typed = [dict(order) for order in orders]
        job = partial(suggested, rules, known, typed, ship["name"], target, 0.8)
        # A ship whose other salvos empty its magazine has nothing to suggest.
        with suppress(birdsaway.BadInput):
            line += f"  Suggest {ms(job, 1)}"
    print(line, flush=True)


def under_fire(name: str) -> None:
    """Time a saved battle between captains, for the first side that a contact threatens."""
    with TemporaryDirectory() as folder:
        sides = birdsaway.load(name).sides
        battle = birdsaway.new_battle(name, f"{folder}/timed.battle", seed=1, captains=sides)
        warned: list[str] = []
        while not warned and battle.status()["turn"] < battle.scenario.turns:
            battle.run_turn()
            warned = [side for side in sides if battle.forecast(side, trials=1)["incoming"]]
        for side in warned[:1]:
            sure = 100 * battle.forecast(side)["precision"]
            rough = partial(forecast, battle.rules, *battle.known_to(side), rough=True)
            print(
                f"{name + ', under fire':28} forecast {ms(partial(battle.forecast, side))} "
                f"(±{sure:.1f})  rough {ms(rough)}  advice {ms(partial(battle.advise, side), 1)}",
                flush=True,
            )


def main() -> None:
    # As the command does.
    gc.set_threshold(100_000)
    print("Targets: forecast 300 ms, or 1,500 in fleet-action; rough 100 ms; Suggest 1,000 ms")
    for name, written in birdsaway.scenarios().items():
        measure(name, written if launching(written.orders) else captained(written))
    print("Targets: advice 500 ms, or 3,000 for ten ships")
    for name in ("convoy", "duel", "fleet-action"):
        under_fire(name)
    for name in FLEETS:
        fleet = fleet_action(name, 200, 2000)
        measure(f"{name}, 20 ships, 10 salvos", melee(name, 20, 200))
        measure(f"{name}, 200 ships, one salvo", replace(fleet, orders=fleet.orders[50:51]))
        measure(f"{name}, 200 ships, 100 salvos", fleet)


if __name__ == "__main__":
    main()
