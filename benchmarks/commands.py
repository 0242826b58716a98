"""Every job through the command line and the Python API: `python -m benchmarks.commands [RULES]`.

Each cell is CPU seconds, workers included: a whole command, then the same job called from here.
Simulations and plans fight their usual number of battles, and share them among the cores.
"""

import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from shlex import split

import birdsaway
from benchmarks._fleets import FLEETS, melee
from benchmarks._timing import cpu_seconds
from birdsaway.scenario.write import scenario_toml

SIZES = ((4, 12), (20, 200), (200, 2000))
AT_ONCE = (
    "--help",
    "--version",
    "design tne --tl 12 --airframe standard --warhead medium --sensor passive",
    "design yags --tl 11 --class light --drive fast --warhead nuclear",
    "rules T14",
    "odds program --tl 12 --skill 20 --education 8",
)


def command(line):
    words = [sys.executable, "-m", "birdsaway", *split(line)]
    return cpu_seconds(lambda: subprocess.run(words, check=True, input=b"", capture_output=True))


def scenario_jobs(file, design):
    """Each job's command, and its call."""
    yield f"check {file}", lambda: birdsaway.check(file)
    yield f"run {file} --seed 1", lambda: birdsaway.run(file, seed=1)
    yield (
        f"run {file} --captain Blue --captain Red --seed 1",
        lambda: birdsaway.run(file, seed=1, captains=["Blue", "Red"]),
    )
    yield (
        f"odds attack {file} --missile {design} --target 'Red 0' --count 40",
        lambda: birdsaway.attack_odds(file, design, "Red 0", 40),
    )
    yield f"simulate {file} --seed 1", lambda: birdsaway.simulate(file, seed=1)
    yield (
        f"plan {file} --ship 'Blue 0' --target 'Red 0' --seed 1",
        lambda: birdsaway.plan(file, ship="Blue 0", target="Red 0", seed=1),
    )
    yield f"new {file} cli --seed 1", lambda: birdsaway.new_battle(file, "api", seed=1)


def battle_jobs():
    """`cli` and `api` are the same battle, kept in step."""

    def battle():
        return birdsaway.open_battle("api")

    yield "forecast cli --side Blue", lambda: battle().forecast("Blue")
    yield "turn cli", lambda: battle().run_turn()
    yield (
        "plan cli --side Blue --ship 'Blue 0' --target 'Red 0'",
        lambda: battle().plan("Blue", ship="Blue 0", target="Red 0"),
    )
    yield "advise cli --side Red", lambda: battle().advise("Red")
    yield "simulate cli --seed 1", lambda: birdsaway.simulate(battle(), seed=1)
    yield "forecast cli --side Red", lambda: battle().forecast("Red")
    yield "orders cli --side Red --template", lambda: battle().template("Red")
    move = {"ship": "Blue 0", "heading": 3, "speed": 1}
    yield "move cli 'Blue 0' --heading 3 --speed 1", lambda: battle().move_ships([move])
    brief = {"ship": "Red 0", "set": {"brief": {"attack": "Blue 0"}}}
    yield "edit cli --ship 'Red 0' brief.attack='Blue 0'", lambda: battle().edit(brief)
    yield (
        "settings cli --reveal --stop-before-attacks",
        lambda: battle().configure(revealed=True, ask={"referee": ["stop"]}),
    )
    while not battle().status()["question"] and battle().status()["turn"] < 12:
        yield "turn cli --json", lambda: battle().run_turn()
    if battle().status()["question"]:
        yield "choose cli --accept", lambda: battle().choose()
    yield "show cli --side Red", lambda: battle().report("Red")
    yield "show cli --moves", lambda: battle().counter_moves()
    yield (
        "show cli --turn 1 --png map.png",
        lambda: birdsaway.png(birdsaway.report_svg(battle().report(last=1))),
    )
    yield "export cli --format chat", lambda: battle().chat()
    yield "export cli replay.html", lambda: battle().export("referee", "html")
    yield "export cli next.toml", lambda: birdsaway.next_scenario(battle())
    yield "after-action cli", lambda: birdsaway.after_action(battle())
    yield "print cli -o aids.html", lambda: birdsaway.aids(battle())
    yield "undo cli", lambda: battle().undo()


def main():
    for line in AT_ONCE:
        print(f"{min(command(line) for _ in range(3)):.2f} s  {line}", flush=True)
    for name in sys.argv[1:] or FLEETS:
        rows = {}
        for size in SIZES:
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                Path("m.toml").write_text(scenario_toml(melee(name, *size)), encoding="utf-8")
                for jobs in (scenario_jobs("m.toml", FLEETS[name][1]), battle_jobs()):
                    for line, call in jobs:
                        both = f"{command(line):.2f} / {cpu_seconds(call):.3f}"
                        rows.setdefault(line, {})[size] = both
        print(f"\n{name:34}" + "".join(f"{f'{s} ships, {m}':>18}" for s, m in SIZES))
        for line, cells in rows.items():
            print(f"{line:34.34}" + "".join(f"{cell:>18}" for cell in cells.values()), flush=True)


if __name__ == "__main__":
    main()
