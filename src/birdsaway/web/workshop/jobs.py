"""Simulations and plans that are running, each in a process of its own, or lately finished."""

import json
import secrets
import sys
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Event, Lock, Thread

from fastapi import HTTPException

from birdsaway.core.data import Json
from birdsaway.core.faults import Fault
from birdsaway.core.scenario import Scenario

MOST_RUNNING = 2
MOST_KEPT = 20
MOST_SECONDS = 15 * 60
# How long a job that is cancelled has to report what it has.
GRACE_SECONDS = 3
_COMMAND = (sys.executable, "-P", "-m", "birdsaway.web.workshop.errand")


class Job:
    """`news` is replaced whole, so that any thread may read it."""

    def __init__(self, work: str, scenario: Scenario, settings: Json) -> None:
        self.name = secrets.token_urlsafe(9)
        self.news: Json = {
            **{"job": self.name, "work": work, "state": "running"},
            **{"done": 0, "total": 0, "result": None, "faults": []},
        }
        self._stop, self._ended = Event(), Event()
        # In a session of its own, so that Ctrl-C in the table's terminal reaches only the table.
        self._process = Popen(_COMMAND, stdin=PIPE, stdout=PIPE, start_new_session=True)
        asked = {"work": work, "scenario": scenario.as_json(), "settings": settings}
        Thread(target=self._oversee, args=(json.dumps(asked),), daemon=True).start()
        Thread(target=self._listen, daemon=True).start()

    def cancel(self) -> None:
        """Returns once it has ended."""
        self._stop.set()
        self._ended.wait(2 * GRACE_SECONDS)

    def _oversee(self, asked: str) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            pipe.write(f"{asked}\n".encode())
            pipe.flush()
            self._stop.wait(MOST_SECONDS)
        self._stop.set()
        if not self._ended.wait(GRACE_SECONDS):
            self._process.kill()

    def _listen(self) -> None:
        assert self._process.stdout
        last: Json = {}
        with self._process.stdout as lines:
            # A process that is killed may leave half a line.
            for news in (json.loads(line) for line in lines if line.endswith(b"\n")):
                if "state" in news:
                    last = news
                else:
                    self.news = {**self.news, **news}
        self._process.wait()
        fault = Fault("The work stopped before its end. The table's terminal may say why.")
        lost = {"state": "failed", "faults": [fault.as_json()]}
        self.news = {
            **self.news,
            **(last or ({"state": "stopped"} if self._stop.is_set() else lost)),
        }
        self._ended.set()
        self._stop.set()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = Lock()

    def start(self, work: str, scenario: Scenario, settings: Json) -> Job:
        with self._lock:
            ended = [name for name, job in self._jobs.items() if job.news["state"] != "running"]
            if len(self._jobs) - len(ended) >= MOST_RUNNING:
                message = f"{MOST_RUNNING} jobs are running already. Cancel one, or let it finish."
                raise HTTPException(429, message)
            if len(self._jobs) >= MOST_KEPT:
                del self._jobs[ended[0]]
            job = Job(work, scenario, settings)
            self._jobs[job.name] = job
            return job

    def find(self, name: str) -> Job:
        if job := self._jobs.get(name):
            return job
        raise HTTPException(404, "That job is no longer kept. Run it again.")

    def close(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.cancel()
