"""Every job through the command line and the Python API, from a duel up to the limits.

Run it with `python -m benchmarks.commands`. Times are on the clock: a whole process, then the same
job called in this one.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

import birdsaway
from benchmarks._fleets import FLEETS, fleet_action
from birdsaway.scenario.write import scenario_toml

SIZES = ((2, 10), (20, 200), (200, 2000), (200, 5000))
AT_ONCE = (
    "--help",
    "--version",
    "design tne --tl 12 --airframe standard --warhead medium --sensor passive",
    "design yags --tl 11 --class light --drive fast --warhead nuclear",
    "rules T14",
    "odds program --tl 12 --skill 20 --education 8",
)


def seconds(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def command(*arguments):
    line = [sys.executable, "-m", "birdsaway", *arguments]
    return seconds(lambda: subprocess.run(line, check=True, capture_output=True))


def jobs(design, missiles):
    """Each job's arguments, and its call. `cli` and `api` are the same battle, kept in step."""
    file, salvo = "fleet.toml", min(missiles, 2000)
    aim = {"ship": "Blue 0", "target": "Red 0"}

    def battle():
        return birdsaway.open_battle("api")

    return {
        "check": (["check", file], lambda: birdsaway.check(file)),
        "run": (["run", file, "--seed", "1"], lambda: birdsaway.run(file, seed=1)),
        "run, captains": (
            ["run", file, "--seed", "1", "--captain", "Blue", "--captain", "Red"],
            lambda: birdsaway.run(file, seed=1, captains=["Blue", "Red"]),
        ),
        "odds attack": (
            ["odds", "attack", file, "--missile", design, "--target", "Red 0", f"--count={salvo}"],
            lambda: birdsaway.attack_odds(file, design, "Red 0", salvo),
        ),
        "simulate 100": (
            ["simulate", file, "--trials", "100", "--seed", "1"],
            lambda: birdsaway.simulate(file, trials=100, seed=1),
        ),
        "plan": (
            ["plan", file, "--seed", "1", "--chance=0.8", *(f"--{k}={v}" for k, v in aim.items())],
            lambda: birdsaway.plan(file, seed=1, **aim),
        ),
        "new": (
            ["new", file, "cli", "--seed=1"],
            lambda: birdsaway.new_battle(file, "api", seed=1),
        ),
        "turn 1": (["turn", "cli"], lambda: battle().run_turn()),
        "turn 2": (["turn", "cli"], lambda: battle().run_turn()),
        "show": (["show", "cli", "--side", "Red"], lambda: battle().report("Red")),
        "export": (["export", "cli", "replay.html"], lambda: battle().export("referee", "html")),
        "print": (["print", "cli", "-o", "aids.html"], lambda: birdsaway.aids(battle())),
        "undo": (["undo", "cli"], lambda: battle().undo()),
    }


def main():
    for line in AT_ONCE:
        print(f"{min(command(*line.split()) for _ in range(5)):.2f} s  {line}", flush=True)
    for name, (_, design, _, _) in FLEETS.items():
        rows = {}
        for ships, missiles in SIZES:
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                text = scenario_toml(fleet_action(name, ships, missiles, turns=12))
                Path("fleet.toml").write_text(text, encoding="utf-8")
                for job, (arguments, call) in jobs(design, missiles).items():
                    both = f"{command(*arguments):.2f} / {seconds(call):.3f}"
                    rows.setdefault(job, []).append(both)
        print(f"\n{name:14}" + "".join(f"{f'{s} ships, {m}':>18}" for s, m in SIZES))
        for job, cells in rows.items():
            print(f"{job:14}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
