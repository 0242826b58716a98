"""One turn costs one turn, and a whole log no more memory, however long the battle."""

import json
import os
import re
import shutil
import tracemalloc
from contextlib import chdir, redirect_stdout
from pathlib import Path

import pytest

import birdsaway
from birdsaway.cli.main import main
from birdsaway.play.storage.store import Store
from birdsaway.render.map import report_svg
from birdsaway.render.map.overview import Overview
from birdsaway.scenario.write import to_toml
from tests.command import birdsaway as command

SHORT, LONG = 10, 30


def far_shot(turns):
    """Fifty missiles that stay in flight."""
    ship = {"size": 24, "soak": 36, "thrust": 1}
    arms = {"launchers": [{"mount": "small bay", "count": 10}], "magazine": {"Pike": 50}}
    launch = {"missile": "Pike", "count": 50, "target": "Carp"}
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
    assert len(battle.view()["missiles"]) == 50


@pytest.fixture(scope="module")
def battles(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("battles")):
        far_shot(SHORT)
        far_shot(LONG)
    return folder


@pytest.fixture
def folder(battles, tmp_path):
    with chdir(shutil.copytree(battles, tmp_path / "battles")):
        yield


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
        "export {0}.battle out.json",
        "export {0}.battle out.md",
        "export {0}.battle out.html",
        "show {0}.battle --turn {0} --svg out.svg",
    ],
)
@pytest.mark.usefixtures("folder")
def test_three_times_the_turns_take_little_more_memory(words, monkeypatch):
    monkeypatch.setattr("birdsaway.render.map.overview.ROOM", 150)
    command(*words.format(SHORT).split())
    assert peak(words, LONG) < 1.3 * peak(words, SHORT)


@pytest.mark.parametrize(
    "words",
    [
        "undo {0}.battle",
        "turn {0}.battle",
        "show {0}.battle --turn {0}",
        "export {0}.battle --since {0}",
        "export {0}.battle --since {0} --format markdown",
        "export {0}.battle --since {0} --format html",
    ],
)
@pytest.mark.usefixtures("folder")
def test_the_last_turn_reads_as_many_records_however_long_the_battle(words, monkeypatch):
    read, packed = [], Store.packed
    monkeypatch.setattr(Store, "packed", lambda *asked: read.append(1) or packed(*asked))

    def cost(turns):
        if words.startswith("turn"):
            command("undo", f"{turns}.battle")
        read.clear()
        assert command(*words.format(turns).split()).code == 0
        return len(read)

    assert cost(LONG) == cost(SHORT)


def test_a_thinned_map_of_the_whole_still_has_every_shot(monkeypatch):
    report = birdsaway.run("convoy", seed=2)

    def overview():
        whole = Overview(report["start"])
        for view in report["turns"]:
            whole.add(view)
        return report_svg(whole.of(report))

    full = overview()
    assert full == report_svg(report)
    monkeypatch.setattr("birdsaway.render.map.overview.ROOM", 10)
    thin = overview()
    assert thin != full
    assert (
        set(re.findall("<title>Turn.*?<", thin))
        == set(re.findall("<title>Turn.*?<", full))
        != set()
    )


@pytest.mark.parametrize("scenario", ["convoy", "duel"])
def test_a_turn_at_a_time_is_the_same_as_all_at_once(scenario, tmp_path):
    streamed = command("run", scenario, "--seed", 2, "--json", "--svg", tmp_path / "map.svg")
    whole = birdsaway.run(scenario, seed=2)
    assert streamed.json == json.loads(json.dumps(whole))
    assert (tmp_path / "map.svg").read_text("utf-8") == report_svg(whole)
