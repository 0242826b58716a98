"""How long a resolved turn takes to reach eight screens, with 20 ships and 200 missiles in flight.

    python -m benchmarks.table

Each time runs from the referee's click: until the slowest browser has received the new turn's state
and map, has put them in its page, and has painted that. The server is a process of its own, and
each screen a profile. They all share one machine, where the first to draw slow the rest, so one
screen is also timed alone. Target: 300 ms.

The lone screen also gives the page's own costs, up to the end of the next frame: from the arrival
of a turn (target: 30 ms), and from a keystroke in an order of ten salvoes (target: 50 ms).
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario

SIDES = ("Blue", "Red")
SCREENS = ("referee", "spectator", *SIDES * 3)
# The first turn launches, and the next warms the server up.
WARM, TIMED = 2, 5
STAGES = ("received", "in the page", "painted")
NOTE_MAPS = """
window.drawn = {};
window.painted = {};
addEventListener("click", () => (window.clicked = Date.now()), true);
new MutationObserver(() => {
  const turn = document.querySelector("svg.map")?.dataset.turn;
  if (window.drawn[turn] || document.querySelector("[type=range]")?.value !== turn) return;
  window.drawn[turn] = Date.now();
  requestAnimationFrame(() => setTimeout(() => (window.painted[turn] = Date.now())));
}).observe(document, { childList: true, subtree: true });
"""
RECEIVED = """turn => performance.timeOrigin + performance.getEntriesByType("resource")
  .findLast(({ name }) => name.endsWith(`drawn=${turn - 1}`)).responseEnd"""

TIME_KEYS = """() => {
  window.keys = [];
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() =>
    setTimeout(() => window.keys.push(performance.now() - timeStamp))), true);
}"""


def inch_ship(side, place):
    return {
        "size": 28,
        "soak": 70,
        "at": [side * 420, place * 25],
        "velocity": [2 - 4 * side, 0],
        "thrust": 2,
        "launchers": [{"mount": "small bay"}],
        "guns": [{"weapon": "pulse laser", "mount": "light turret", "tl": 12, "count": 3}],
    }


def hex_ship(side, place):
    return {
        "class": "Cruiser",
        "tons": 1000,
        "at": [5 + side * 80, 5 + place * 4],
        "thrust": 2,
        "fuel": 60,
        "armour": 40,
        "structure": 2000,
        "sensor": {"range": 10, "asset": 14},
        "launchers": 10,
    }


GAMES = {
    "yags": (inch_ship, {"tl": 11, "class": "light", "warhead": "nuclear"}),
    "tne": (
        hex_ship,
        {"tl": 12, "airframe": "standard", "warhead": "light", "sensors": ["active"]},
    ),
}


def fleet_action(rules):
    """Every ship fires one missile at each enemy, so that few of them fly as a stack."""
    build, design = GAMES[rules]
    ships, orders = [], []
    for side, name in enumerate(SIDES):
        salvo = [{"missile": "Dart", "target": f"{SIDES[1 - side]} {n}"} for n in range(10)]
        for place in range(10):
            ship = f"{name} {place}"
            ships.append(
                {"name": ship, "side": name, "magazine": {"Dart": 10}, **build(side, place)}
            )
            orders.append({"turn": 1, "ship": ship, "launch": salvo})
    scenario = {"title": "Fleets", "rules": rules, "turns": 20, "missiles": {"Dart": design}}
    return check_scenario({**scenario, "ships": ships, "orders": orders})


def time_turns(browser, link, battle, screens):
    referee = browser.new_context().new_page()
    referee.goto(link)
    table, tokens = re.match(r".*/table/\w+", referee.url)[0], battle.tokens()
    sizes = [{"width": 390 + 130 * index, "height": 780} for index in range(len(screens) - 1)]
    pages = [referee, *(browser.new_context(viewport=size).new_page() for size in sizes)]
    for page, seat in zip(pages, screens, strict=True):
        page.add_init_script(NOTE_MAPS)
        page.goto(f"{table}/{tokens[seat]}")
        page.wait_for_selector("svg.map")
    times = []
    for turn in range(1, WARM + TIMED + 1):
        # Long enough for the last turn's animation to end.
        referee.wait_for_timeout(1500)
        referee.get_by_role("button", name=f"Run turn {turn}").click()
        referee.wait_for_timeout(1000)
        for page in pages:
            page.wait_for_selector(f'svg.map[data-turn="{turn}"]')
            page.wait_for_selector(f"#timeline output:text('Turn {turn} ')")
        received = max(page.evaluate(RECEIVED, turn) for page in pages)
        drawn = max(page.evaluate(f"window.drawn[{turn}]") for page in pages)
        done = f"() => window.painted[{turn}]"
        painted = max(page.wait_for_function(done).json_value() for page in pages)
        clicked = referee.evaluate("window.clicked")
        times.append((received - clicked, drawn - clicked, painted - clicked))
    for page in pages:
        page.context.close()
    return times[WARM:]


def time_keys(browser, link, battle):
    """Time each digit that is typed into a salvo, and each Enter that hands it in."""
    salvoes = [{"missile": "Dart", "target": f"Red {place}"} for place in range(10)]
    battle.edit({"ship": "Blue 0", "set": {"magazine": {"Dart": 10}}})
    battle.amend_orders("Blue", [{"ship": "Blue 0", "launch": salvoes}])
    page = browser.new_context().new_page()
    page.goto(link)
    page.wait_for_selector(".launch .forecast")
    page.evaluate(TIME_KEYS)
    box = page.locator('[data-focus="launch.0.count"]')
    for digit in "21" * TIMED:
        box.select_text()
        for key in (digit, "Enter"):
            page.wait_for_timeout(500)
            page.keyboard.press(key)
    page.wait_for_timeout(500)
    times = page.evaluate("window.keys")
    page.context.close()
    return {"a digit painted": times[::2], "Enter painted": times[1::2]}


def measure(browser, rules, screens):
    with tempfile.TemporaryDirectory() as folder:
        battle = Battle.create(Path(folder, "fleets.battle"), fleet_action(rules), seed=1)
        command = [sys.executable, "-c", "from birdsaway.cli.main import main; main()", "serve"]
        command += [str(battle.path), "--port", "0", "--no-browser", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                link = next(line.strip() for line in server.stdout if "http://" in line)
                times = time_turns(browser, link, battle, screens)
                stages = dict(zip(STAGES, zip(*times, strict=True), strict=True))
                if len(screens) == 1:
                    stages["a turn painted, from its arrival"] = [t[2] - t[0] for t in times]
                    stages |= time_keys(browser, link, battle)
            finally:
                server.terminate()
        flying = sum(missile["fate"] is None for missile in battle.view()["missiles"])
    print(f"{rules}, screens: {len(screens)}, missiles still flying: {flying}")
    for stage, taken in stages.items():
        print(f"  {stage}: median {statistics.median(taken):.0f} ms, worst {max(taken):.0f} ms")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        path = os.environ.get("BIRDSAWAY_CHROMIUM") or shutil.which("chromium")
        quiet = ["--disable-background-networking", "--disable-component-update"]
        chromium = playwright.chromium.launch(executable_path=path, args=quiet)
        for name in sys.argv[1:] or GAMES:
            for screens in (SCREENS, SCREENS[:1]):
                measure(chromium, name, screens)
