"""Simulation and planning: compiled against interpreted, whole commands, and larger salvos.

Run it with the Python of an installed wheel, as `make bench` does. The interpreted figures come
from the source beside this file. Each time is the least of a few tries.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import birdsaway
from birdsaway.scenario.load import check_scenario

SOURCE = Path(__file__).parent.parent / "src"
PARTIES = {"convoy": ("Night Tariff", "Amber Moon"), "duel": ("Resolute", "Iron Margin")}


def battle_seconds(scenario, trials):
    """CPU time for one battle, on one core."""
    birdsaway.simulate(scenario, trials=max(trials // 10, 1), seed=0, jobs=1)
    times = []
    for seed in (1, 2, 3):
        began = time.process_time()
        birdsaway.simulate(scenario, trials=trials, seed=seed, jobs=1)
        times.append((time.process_time() - began) / trials)
    return min(times)


def interpreted_seconds(name):
    environment = os.environ | {"PYTHONPATH": str(SOURCE)}
    return float(subprocess.check_output([sys.executable, __file__, name], env=environment))


def command_seconds(*arguments):
    """Time on the clock, and CPU time over all the processes, for a whole command."""
    command = [sys.executable, "-m", "birdsaway", *arguments, "--seed", "1"]
    times = []
    for _ in range(3):
        began, before = time.perf_counter(), os.times()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append((time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])))
    return "{:.2f} s ({:.2f} s of CPU)".format(*min(times))


def multiplied(name, times):
    """The same ships, with that many times the launchers, missiles and launches."""
    data = birdsaway.load(name).as_json()
    del data["tables"]
    for ship in data["ships"]:
        ship["magazine"] = {design: count * times for design, count in ship["magazine"].items()}
        if isinstance(ship["launchers"], int):
            ship["launchers"] *= times
        else:
            ship["magazine_tons"] *= times
            for launcher in ship["launchers"]:
                launcher["count"] *= times
    for order in data["orders"]:
        for launch in order.get("launch", ()):
            launch["count"] = launch.get("count", 1) * times
    return check_scenario(data)


def main():
    print(f"The engines are {'compiled' if birdsaway.compiled() else 'NOT compiled'}.")
    for name, (ship, target) in PARTIES.items():
        print(name)
        here, plain = battle_seconds(birdsaway.load(name), 5000), interpreted_seconds(name)
        print(f"  one battle: {here * 1e6:.0f} µs, interpreted {plain * 1e6:.0f} µs", end="")
        print(f": {plain / here:.1f} times faster (target 5)")
        took = command_seconds("simulate", name, "--trials", "10000")
        print(f"  simulate, 10,000 battles: {took} (target 1.5 s)")
        for chance in ("0.8", "0.95"):
            asked = ("--ship", ship, "--target", target, "--chance", chance)
            print(f"  plan for {chance}: {command_seconds('plan', name, *asked)} (target 1 s)")
        each = {n: battle_seconds(multiplied(name, n), 5000 // n) for n in (1, 5, 10, 50)}
        for n in (1, 5):
            ratio = each[10 * n] / each[n]
            print(f"  missiles ×{n} to ×{10 * n}: {ratio:.1f}× the time (target 12)")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(battle_seconds(birdsaway.load(sys.argv[1]), 1000))
    else:
        main()
