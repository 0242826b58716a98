"""A log is printed a turn at a time, so that memory does not grow with the turns."""

import os
import tracemalloc
from contextlib import redirect_stdout
from pathlib import Path

import pytest

import birdsaway
from birdsaway.cli.main import main
from birdsaway.scenario.write import to_toml
from tests.command import birdsaway as command


def far_shot(turns):
    """A hundred missiles that stay in flight."""
    ship = {"size": 24, "soak": 36, "thrust": 1}
    arms = {"launchers": [{"mount": "small bay", "count": 10}], "magazine": {"Pike": 100}}
    launch = {"missile": "Pike", "count": 100, "target": "Carp"}
    scenario = {
        "rules": "yags",
        "turns": turns,
        "missiles": {"Pike": {"tl": 11, "class": "light", "warhead": "nuclear"}},
        "ships": [
            ship | arms | {"name": "Heron", "side": "Blue", "at": [0, 0]},
            ship | {"name": "Carp", "side": "Red", "at": [3000, 0]},
        ],
        "orders": [{"turn": 1, "ship": "Heron", "launch": [launch]}],
    }
    Path(f"{turns}.toml").write_text(to_toml(scenario), "utf-8")
    battle = birdsaway.new_battle(f"{turns}.toml", f"{turns}.battle", seed=1)
    for _ in range(turns):
        battle.run_turn()
    assert len(battle.view()["missiles"]) == 100


def peak(words, turns):
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        tracemalloc.start()
        with pytest.raises(SystemExit, match="0"):
            main(words.format(turns).split())
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return most


@pytest.mark.parametrize(
    "words",
    [
        "run {0}.toml",
        "run {0}.toml --json",
        "show {0}.battle",
        "show {0}.battle --turn {0}",
        "export {0}.battle --since {0}",
    ],
)
def test_six_times_the_turns_take_little_more_memory(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    far_shot(5)
    far_shot(30)
    command(*words.format(5).split())
    assert peak(words, 30) < 1.5 * peak(words, 5)


@pytest.mark.parametrize("scenario", ["convoy", "duel"])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_turn_at_a_time_is_the_same_as_all_at_once(scenario, flags, tmp_path):
    streamed = command("run", scenario, "--seed", 2, *flags)
    whole = command("run", scenario, "--seed", 2, "--svg", tmp_path / "map.svg", *flags)
    assert streamed.json == whole.json if flags else streamed.out == whole.out
