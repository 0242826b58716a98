"""Time a saved battle: a turn, opening a long battle against a short one, and a vast replay.

Run it with `python -m benchmarks.play`. Each figure is a median, on the clock and in CPU time.
"""

import gc
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks._fleets import FLEETS, fleet_action
from birdsaway.play.battle import Battle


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


def time_replay(path: Path, name: str) -> None:
    battle = Battle.create(path, fleet_action(name, 200, 5000), seed=1)
    battle.run_turn()
    battle.run_turn()
    _, cpu = timed(lambda: battle.export("referee", "html"), lambda: None, 1)
    print(f"  replay of 200 ships and 5,000 missiles: {cpu / 2:.0f} ms of CPU a turn")


def main() -> None:
    # As the command does.
    gc.set_threshold(100_000)
    for name in FLEETS:
        print(f"{name}: 20 ships, 200 missiles, unguessable dice")
        with tempfile.TemporaryDirectory() as folder:
            battle = Battle.create(Path(folder, "battle"), fleet_action(name))
            time_turns(battle)
            time_opening(battle)
            time_replay(Path(folder, "vast"), name)


if __name__ == "__main__":
    main()
