"""The same answer on any workers, and nothing left running afterwards."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from functools import cache, partial
from multiprocessing import get_context

import pytest

import birdsaway
from birdsaway.analysis.simulation.pool import Pool, Worker
from birdsaway.analysis.simulation.worker import ask_parent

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
    with Pool(1) as pool:
        for name in ("convoy", "duel"):
            birdsaway.simulate(name, trials=2, executor=pool)
        loaded = pool.submit(eval, "list(__import__('sys').modules)").result()
    assert "birdsaway.games.tne.fight" in loaded
    assert not {"pydantic", "numpy", "rich", "typer", "tomlkit"} & set(loaded)


def test_a_pool_passes_on_errors_and_notices_a_dead_worker():
    with Pool(1) as pool:
        with pytest.raises(ValueError, match="invalid literal"):
            pool.submit(int, "many").result()
        assert pool.submit(print, "not an answer").result() is None
        with pytest.raises(BrokenExecutor):
            pool.submit(os._exit, 1).result()


@posix
def test_leaving_a_pool_ends_its_workers_even_in_mid_task():
    with Pool(1) as pool:
        worker = pool.submit(os.getpid).result()
        pool.submit(time.sleep, 600)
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


def test_on_windows_a_worker_is_kept_from_ctrl_c(monkeypatch):
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 512, raising=False)
    asked = []
    monkeypatch.setattr(subprocess, "Popen", lambda _, **how: asked.append(how))
    Worker()
    assert asked[0]["creationflags"] == 512


def test_a_worker_hears_its_parent_with_no_thread_waiting_on_its_input():
    # On Windows such a thread hangs the import of NumPy.
    with closing(Worker()) as worker:
        assert worker.run(partial(ask_parent, 20), lambda number: number + 1) == 21
        assert worker.run(threading.active_count) == 1


@posix
def test_no_worker_outlives_a_parent_that_is_killed():
    script = (
        "import os\nfrom birdsaway.analysis.simulation.pool import Pool\n"
        "Pool(1).submit(os.getpid).result()\nos.kill(os.getpid(), 9)\n"
    )
    # The worker shares the parent's stderr, which therefore closes only when both have gone.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (-9, b"")
