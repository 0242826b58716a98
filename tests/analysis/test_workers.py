"""The same answer on any workers, and nothing left running afterwards."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache
from multiprocessing import get_context

import pytest

import birdsaway
from birdsaway.analysis.crew import Crew

posix = pytest.mark.skipif(os.name != "posix", reason="Needs a pseudo-terminal and process groups.")


@cache
def alone(name, **options):
    return birdsaway.simulate(name, seed=7, jobs=1, **options)


@pytest.mark.parametrize("name", ["convoy", "duel"])
@pytest.mark.parametrize("options", [{"trials": 333}, {"precision": 0.05}])
def test_the_answer_does_not_depend_on_the_jobs(name, options):
    assert birdsaway.simulate(name, seed=7, jobs=3, **options) == alone(name, **options)


def test_a_standard_pool_of_spawned_processes_serves_and_is_left_running():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        simulation = birdsaway.simulate("duel", seed=7, trials=333, executor=pool)
        assert pool.submit(abs, -1).result() == 1
    assert simulation == alone("duel", trials=333)


def test_a_local_dask_cluster_serves():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    quiet = {"scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False}}
    with (
        distributed.LocalCluster(n_workers=2, **local, **quiet) as cluster,
        distributed.Client(cluster) as client,
    ):
        simulation = birdsaway.simulate("duel", seed=7, trials=333, executor=client.get_executor())
    assert simulation == alone("duel", trials=333)


def test_two_threads_can_simulate_at_once():
    with ThreadPoolExecutor(2) as threads:
        asked = [threads.submit(birdsaway.simulate, "duel", seed=7, trials=333) for _ in range(2)]
    assert [answer.result() for answer in asked] == [alone("duel", trials=333)] * 2


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(
        "import birdsaway\nprint('once')\n"
        "print(birdsaway.simulate('range', trials=50, jobs=2)['trials'])\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout.split(), done.stderr) == (["once", "50"], "")


def test_workers_load_no_heavy_library():
    with Crew(1) as crew:
        for name in ("convoy", "duel"):
            birdsaway.simulate(name, trials=2, executor=crew)
        loaded = crew.submit(eval, "list(__import__('sys').modules)").result()
    assert "birdsaway.tne.engine.fight" in loaded
    assert not {"pydantic", "numpy", "rich", "typer", "tomlkit"} & set(loaded)


def test_a_crew_passes_on_errors_and_notices_a_dead_worker():
    with Crew(1) as crew:
        with pytest.raises(ValueError, match="invalid literal"):
            crew.submit(int, "many").result()
        assert crew.submit(print, "not an answer").result() is None
        with pytest.raises(BrokenExecutor):
            crew.submit(os._exit, 1).result()


@posix
def test_leaving_a_crew_ends_its_workers_even_in_mid_task():
    with Crew(1) as crew:
        worker = crew.submit(os.getpid).result()
        crew.submit(time.sleep, 600)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@posix
def test_ctrl_c_on_a_terminal_reports_the_trials_done():
    screen, terminal = os.openpty()
    arguments = ["simulate", "range", "--trials", "100000000", "--seed", "7", "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "birdsaway", *arguments],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"[1-9][0-9,]* battles", shown):
            shown += os.read(screen, 65536)
        os.killpg(process.pid, signal.SIGINT)
        simulation = json.loads(process.communicate(timeout=60)[0])
    shown += os.read(screen, 65536)
    os.close(screen)
    assert (process.returncode, simulation["stopped"]) == (130, True)
    assert 0 < simulation["trials"] < 10**8
    assert simulation["launched"] == 4 * simulation["trials"]
    assert b"Traceback" not in shown
