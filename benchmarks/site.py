"""The static site's size, start and turn, in Chromium: `make site`, `python -m benchmarks.site`.

A start runs from opening the page until the scenarios are offered, with the host on loopback. The
later visit is made after the browser is restarted. A turn runs from the click until its map is
shown. Targets: 12 MB compressed, 8 s, 4 s later, and 0.5 s a turn.
"""

import gzip
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks._fleets import FLEETS, fleet_action
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.site.hosting import BUILT, Visitor, WebHost

TURNS = 5
TIMED_TURN = """async (turn) => {
    const until = async (ready) => {
        while (!ready()) await new Promise((resolve) => setTimeout(resolve, 2));
    };
    const button = () => document.querySelector("button.go:not([aria-disabled=true])");
    await until(() => button()?.textContent === `Run turn ${turn}`);
    const start = performance.now();
    button().click();
    await until(() => document.querySelector("svg.map").dataset.turn === String(turn));
    return (performance.now() - start) / 1000;
}"""


def megabytes(later):
    release = (BUILT / "release.js").read_text().removeprefix("self.release = ").rstrip(";\n")
    paths = [file["path"] for file in json.loads(release)["files"] if file["later"] == later]
    return sum(len(gzip.compress((BUILT / path).read_bytes(), 6)) for path in paths) / 1e6


def start_seconds(visitor, url):
    start = time.perf_counter()
    visitor.open(url).wait_for_selector(".scenario")
    return time.perf_counter() - start


def turn_seconds(visitor, url, file):
    frame = visitor.open(url)
    frame.get_by_label("Open a battle file").set_input_files(file)
    frame.wait_for_selector("svg.map")
    times = [frame.evaluate(TIMED_TURN, turn) for turn in range(1, TURNS + 1)]
    frame.page.close()
    return times


def main():
    print(f"To start: {megabytes(False):.1f} MB. Fetched afterwards: {megabytes(True):.1f} MB.")
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        host = WebHost(folder / "host")
        visitor = Visitor(playwright, shutil.which("chromium"), folder / "profile")
        print(f"First visit: {start_seconds(visitor, host.url):.1f} s")
        visitor.restart()
        print(f"Later visit: {start_seconds(visitor, host.url):.1f} s")
        scenarios = {name: load_scenario(name) for name in ("convoy", "duel")}
        scenarios |= {f"{rules}, 20 ships, 200 missiles": fleet_action(rules) for rules in FLEETS}
        for name, scenario in scenarios.items():
            battle = Battle.create(folder / name, scenario, seed=1)
            times = turn_seconds(visitor, host.url, battle.path)
            median = statistics.median(times)
            print(f"A turn of {name}: {median:.2f} s; the slowest, {max(times):.2f} s")
        visitor.stop()
        host.stop()


if __name__ == "__main__":
    main()
