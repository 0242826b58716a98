"""Exact odds: a great salvo against icepool alone, table-size questions, and the limits.

Run it with `python -m benchmarks.odds`. Each time is CPU time, the least of a few tries.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from birdsaway.analysis.exact.odds import advice, scenario_odds
from birdsaway.games import game
from birdsaway.scenario.load import load_scenario
from birdsaway.scenario.write import scenario_toml

# 500 Stalkers against Warden, given a structure of 36,000 and evading at 2 G. Its damper kills on
# 10 and its two lasers on 12; a missile hits on 10, for 1D6 hits of 53 points.
ICEPOOL = """
import json
from icepool import d6, d20

kills = 1 @ (d20 <= 10) + 2 @ (d20 <= 12)
hits = (d20 <= 10).if_else(d6, 0)
damage = (((500 - kills) @ hits) * 53).clip(None, 36000)
disabled, mean = float(damage.probability(36000)), float(damage.mean())
print(json.dumps({"disabled": disabled, "mean_damage": mean}))
"""
TABLE_SIZE = [
    ("convoy", "Stalker", "Amber Moon", 1, {}),
    ("convoy", "Stalker", "Warden", 40, {"evade": 4}),
    ("convoy", "Lurker", "Warden", 40, {"evade": 2, "program": "impossible"}),
    ("convoy", "Stalker", "Warden", 40, {"program": "difficult", "programmed": 3}),
    ("duel", "Sunrise", "Iron Margin", 40, {"dodge": True}),
    ("duel", "Needle", "Iron Margin", 40, {"dodge": True}),
    ("duel", "Lancet", "Iron Margin", 12, {"dodge": True, "range": 10}),
    ("duel", "Sprinter", "Iron Margin", 40, {}),
    ("range", "Dart", "Picket", 4, {"dodge": True}),
]


def altered(scenario, name, **keys):
    ships = [{**ship, **keys} if ship["name"] == name else ship for ship in scenario.ships]
    return replace(scenario, ships=ships)


def process(arguments, folder, tries):
    """CPU seconds, seconds on the clock, and the answer. An installed package has its bytecode."""
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
    times = []
    for _ in range(tries):
        before, started = os.times(), time.perf_counter()
        done = subprocess.run(
            [sys.executable, *arguments], env=environment, capture_output=True, check=True
        )
        after = os.times()
        times.append((sum(after[2:4]) - sum(before[2:4]), time.perf_counter() - started))
    return *map(min, zip(*times, strict=True)), json.loads(done.stdout)


def great_salvo():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "fortress.toml")
        fortress = altered(load_scenario("convoy"), "Warden", structure=36_000)
        file.write_text(scenario_toml(fortress), encoding="utf-8")
        question = ["--missile", "Stalker", "--target", "Warden", "--count", "500", "--evade", "2"]
        command = ["-m", "birdsaway", "odds", "attack", str(file), *question, "--json"]
        cpu, clock, ours = process(command, folder, 6)
        their_cpu, their_clock, theirs = process(["-c", ICEPOOL], folder, 2)
    assert all(abs(ours[key] / theirs[key] - 1) < 1e-9 for key in theirs), (ours, theirs)
    print("500 missiles, structure 36,000, whole process (target: 10 times faster)")
    print(f"  CPU    {cpu:.2f} s against icepool's {their_cpu:.2f} s: {their_cpu / cpu:.1f} times")
    print(f"  clock  {clock:.2f} s against {their_clock:.2f} s: {their_clock / clock:.1f} times")


def timed(label, job, *arguments, tries=3):
    """Nothing of ours is kept between answers. What icepool keeps is cleared by a fresh import."""
    times = []
    for _ in range(tries):
        for name in [name for name in sys.modules if name.partition(".")[0] == "icepool"]:
            del sys.modules[name]
        __import__("icepool")
        started = time.thread_time()
        job(*arguments)
        times.append(time.thread_time() - started)
    print(f"  {min(times) * 1000:7.1f} ms  {label}")


def table_size():
    print("Table-size questions, in process (target: under 20 ms)")
    for name, missile, target, count, options in TABLE_SIZE:
        label = f"{count} {missile} against {target} {options or ''}"
        timed(label, scenario_odds, load_scenario(name), missile, target, count, options)
    rules = game("tne")
    for skill in (1, 3, 8, 20):
        crew = {"tl": 16, "skill": skill, "education": 8}
        timed(f"programming at skill {skill}", advice, rules, rules.tables, crew)


def limits():
    print("At the limits, in process")
    laser = {"damage": "1/9-27", "range": 2, "asset": 1, "count": 100}
    gun = {"weapon": "pulse laser", "mount": "light turret", "tl": 12, "count": 100}
    tne = altered(load_scenario("convoy"), "Warden", structure=10**6, lasers=[laser] * 20)
    duel = load_scenario("duel")
    yags = altered(duel, "Iron Margin", size=45, soak=150, gunnery=0, guns=[gun] * 100)
    for count in (200, 2000):
        for options in ({}, {"program": "impossible"}):
            label = f"{count} Stalker, structure 1,000,000, 2,000 lasers {options or ''}"
            timed(label, scenario_odds, tne, "Stalker", "Warden", count, options, tries=1)
        question = ("Sunrise", "Iron Margin", count, {"dodge": True})
        timed(
            f"{count} Sunrise, minor levels, 10,000 guns", scenario_odds, yags, *question, tries=1
        )


if __name__ == "__main__":
    table_size()
    limits()
    great_salvo()
