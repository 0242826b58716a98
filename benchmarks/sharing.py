"""How a seat's long exports slow another seat: `python -m benchmarks.sharing`.

The server is a process of its own, started with --url. Blue asks for as many HTML replays of a
large battle as it may have, over and over, while Red reads its state.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx2

from benchmarks._fleets import fleet_action
from birdsaway.play.battle import Battle
from birdsaway.web.limits import MOST_HEAVY

SERVE = ("-m", "birdsaway", "serve", "--port", "0", "--no-browser", "--url", "table.example")


def milliseconds(client, path):
    times = []
    for _ in range(20):
        start = time.perf_counter()
        client.get(path).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    return f"{statistics.median(times):.0f} ms; the slowest, {max(times):.0f} ms"


def export_until_stopped(client, path):
    with suppress(httpx2.TransportError):
        while True:
            client.get(f"{path}/export", params={"format": "html"})


def main():
    with tempfile.TemporaryDirectory() as folder:
        battle = Battle.create(Path(folder, "big.battle"), fleet_action("tne", 40, 600), seed=1)
        for _ in range(6):
            battle.run_turn()
        command = [sys.executable, *SERVE, battle.path]
        home = {**os.environ, "BIRDSAWAY_DATA": folder}
        with (
            subprocess.Popen(command, env=home, stdout=subprocess.PIPE, text=True) as server,
            httpx2.Client(trust_env=False, timeout=None) as client,
            ThreadPoolExecutor() as threads,
        ):
            try:
                link = httpx2.URL(next(line.strip() for line in server.stdout if "?key=" in line))
                table = client.get(link).headers["location"].rpartition("/")[0]
                client.cookies.clear()
                seat = {name: link.join(f"/api{table}/{t}") for name, t in battle.tokens().items()}
                print("Red's state, at a quiet table:", milliseconds(client, seat["Red"]))
                for _ in range(MOST_HEAVY):
                    threads.submit(export_until_stopped, client, seat["Blue"])
                print("While Blue exports:", milliseconds(client, seat["Red"]))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
