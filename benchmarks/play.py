"""Time a saved battle: one turn of a fleet action, and opening a long battle against a short one.

Run it with `python benchmarks/play.py`. Each figure is a median, on the clock and in CPU time.
"""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from birdsaway.core.scenario import Scenario
from birdsaway.games import game
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario, load_scenario

SHIPS_A_SIDE = 10
MISSILES_A_SHIP = 10
# For each rule set: the scenario to borrow from, the missile, the gap, and the ships' refit.
FLEETS = {
    "tne": ("convoy", "Stalker", 14, {"launchers": 10}),
    "yags": ("duel", "Sunrise", 90, {"launchers": [{"mount": "small bay"}]}),
}


def fleet_action(name: str) -> Scenario:
    """Twenty ships in two lines, each firing ten missiles at the one opposite in turn 1."""
    source, design, gap, refit = FLEETS[name]
    model, board = load_scenario(source), game(name).board
    ships, orders = [], []
    for side, foe, x in (("Blue", "Red", 0), ("Red", "Blue", gap)):
        for n in range(SHIPS_A_SIDE):
            place = {"at": board.place((x, 2 * n)), "velocity": board.offset((0, 0))}
            ship = {"name": f"{side} {n}", "side": side, "magazine": {design: MISSILES_A_SHIP}}
            ships.append(model.ships[0] | refit | place | ship)
            launch = {"missile": design, "count": MISSILES_A_SHIP, "target": f"{foe} {n}"}
            orders.append({"turn": 1, "ship": ship["name"], "launch": [launch]})
    outline = {"title": "Fleet action", "rules": name, "turns": 200, "missiles": model.missiles}
    return check_scenario(outline | {"ships": ships, "orders": orders})


def timed(job: Callable[[], object], before: Callable[[], object], repeats: int) -> list[float]:
    """Milliseconds on the clock, and of CPU."""
    times = []
    for _ in range(repeats):
        before()
        clock, cpu = time.perf_counter(), time.process_time()
        job()
        times.append((time.perf_counter() - clock, time.process_time() - cpu))
    return [1000 * statistics.median(column) for column in zip(*times, strict=True)]


def time_turns(battle: Battle) -> None:
    kept = battle.path.with_name("kept")
    for turn in range(1, 6):
        shutil.copy(battle.path, kept)
        clock, cpu = timed(battle.run_turn, lambda: shutil.copy(kept, battle.path), 7)
        missiles = len(battle.view()["missiles"])
        print(f"  turn {turn}, {missiles:3} missiles: {clock:5.1f} ms ({cpu:5.1f} CPU); target 100")


def time_opening(battle: Battle) -> None:
    def look() -> object:
        opened = Battle(battle.path)
        return opened.status(), opened.view()

    cpus = []
    for turns in (10, 200):
        while battle.status()["turn"] < turns:
            battle.run_turn()
        clock, cpu = timed(look, lambda: None, 31)
        cpus.append(cpu)
        size = battle.path.stat().st_size // 1024
        print(f"  open at turn {turns:3}: {clock:5.1f} ms ({cpu:5.1f} CPU), {size} KB")
    print(f"  long against short: {cpus[1] / cpus[0]:.2f} times; target 2")


def main() -> None:
    for name in FLEETS:
        print(f"{name}: 20 ships, 200 missiles, unguessable dice")
        with tempfile.TemporaryDirectory() as folder:
            battle = Battle.create(Path(folder, "battle"), fleet_action(name))
            time_turns(battle)
            time_opening(battle)


if __name__ == "__main__":
    main()
