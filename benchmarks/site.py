"""The static site's size and speed, in Chromium: `make site`, `python -m benchmarks.site`.

Times are on the clock, with the host on loopback. A start runs from opening the page until the
table can be used, and the later visit is made after the browser is restarted. A forecast, Suggest
and a Hard turn are timed as the page's calls. Another turn runs from the click until its map shows.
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
from benchmarks.forecast import first_launch
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.site.hosting import API, BUILT, Visitor, WebHost, application, call

TURNS = 5
TRIES = 3
TIMED_CALL = f"""async ([path, body]) => {{
    const {{ post }} = {API};
    const start = performance.now();
    const answer = await post(path, body);
    return [(performance.now() - start) / 1000, answer];
}}"""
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


def show(what, times, target):
    slowest = f"; the slowest, {max(times):.2f} s" if len(times) > 1 else ""
    print(f"{what}: {statistics.median(times):.2f} s{slowest} (target {target} s)", flush=True)


def timed_start(visitor, url, what, target):
    start = time.perf_counter()
    frame = visitor.open(url)
    frame.wait_for_selector(".scenario")
    show(what, [time.perf_counter() - start], target)
    return frame


def new_battle(frame, name, **settings):
    """Start a battle, and return the path of its referee's calls."""
    return "/api" + call(frame, "POST", "/api/battles", {"built_in": name, **settings})["link"]


def turn_seconds(frame, seat):
    guard = call(frame, "GET", seat)["status"]["guard"]
    return frame.evaluate(TIMED_CALL, [f"{seat}/turn", {"guard": guard}])[0]


def look_ahead(frame, name, target):
    """Time the forecast of a scenario's first launch, and Suggest for the ship that makes it."""
    known, orders = first_launch(load_scenario(name))
    seat = new_battle(frame, name)
    for _ in range(orders[0]["turn"] - 1):
        turn_seconds(frame, seat)
    asked = {"side": known.side, "orders": orders}
    runs = [frame.evaluate(TIMED_CALL, [f"{seat}/forecast", asked]) for _ in range(TRIES)]
    assert all(answer["final"] for _, answer in runs)
    show(f"A forecast in {name}", [seconds for seconds, _ in runs], 0.5)
    asked |= {"ship": orders[0]["ship"], "target": target}
    runs = [frame.evaluate(TIMED_CALL, [f"{seat}/suggest", asked]) for _ in range(TRIES)]
    show(f"Suggest in {name}", [seconds for seconds, _ in runs], 2)


def hard_turns(frame, name, target):
    """Time the first turns, with a Hard captain for the second side and Normal for the first."""
    first, second = load_scenario(name).sides[:2]
    seat = new_battle(frame, name, captains={first: "computer", second: "veteran"}, scripted=False)
    show(f"A Hard turn in {name}", [turn_seconds(frame, seat) for _ in range(TURNS)], target)


def reload_seconds(tab):
    start = time.perf_counter()
    tab.reload()
    application(tab).wait_for_selector("svg.map")
    return time.perf_counter() - start


def at_the_table(visitor, url, what, file):
    frame = visitor.open(url)
    frame.get_by_label("Open a battle file").set_input_files(file)
    frame.wait_for_selector("svg.map")
    times = [frame.evaluate(TIMED_TURN, turn) for turn in range(1, TURNS + 1)]
    show(f"A turn of {what}", times, 0.5)
    return frame.page


def main():
    print(f"To start: {megabytes(False):.1f} MB (target 12). Afterwards: {megabytes(True):.1f} MB.")
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        host = WebHost(folder / "host")
        visitor = Visitor(playwright, shutil.which("chromium"), folder / "profile")
        timed_start(visitor, host.url, "First visit", 8)
        visitor.restart()
        frame = timed_start(visitor, host.url, "Later visit", 4)
        print("The engines are", frame.page.locator("body").get_attribute("data-engines"))
        for name, target in (("convoy", "Amber Dawn"), ("duel", "Iron Margin")):
            look_ahead(frame, name, target)
        for name, target in (("convoy", 1), ("duel", 1), ("fleet-action", 3)):
            hard_turns(frame, name, target)
        frame.page.close()

        scenarios = {name: load_scenario(name) for name in ("convoy", "duel")}
        scenarios |= {f"{rules}, 20 ships, 200 missiles": fleet_action(rules) for rules in FLEETS}
        for name, scenario in scenarios.items():
            battle = Battle.create(folder / name, scenario, seed=1)
            tab = at_the_table(visitor, host.url, name, battle.path)
            show(f"A reload of {name}", [reload_seconds(tab) for _ in range(TRIES)], 1.5)
            tab.close()
        visitor.stop()
        host.stop()


if __name__ == "__main__":
    main()
