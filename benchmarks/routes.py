"""The processor time of each of the table's routes: `python -m benchmarks.routes`.

Each is timed in process, on the first call after a turn, when nothing has been kept. The last
lines time a turn by the clock, with and without a simulation running in the workshop.
"""

import gc
import statistics
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path

from fastapi.testclient import TestClient

from benchmarks._fleets import FLEETS, fleet_action, melee
from birdsaway.core.choices import CHOICE_KINDS
from birdsaway.play.battle import Battle
from birdsaway.scenario.write import scenario_toml
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host

SIZES = ("4 ships", "20 ships", "200 ships", "200 turns")


def battles(rules):
    """Each size's scenario, and the turns to play first. The long one is 20 ships too."""
    yield melee(rules, 4, 12), 1
    yield melee(rules, 20, 200), 1
    yield melee(rules, 200, 2000), 1
    yield melee(rules, 20, 200, turns=200), 198


class Table:
    def __init__(self, client, host, scenario, turns):
        path = Path(tempfile.mkdtemp(dir=host.store.folder), "timed.battle")
        self.client, self.scenario = client, scenario
        self.battle = Battle.create(path, scenario, seed=1)
        for _ in range(turns):
            self.battle.run_turn()
        # It must still be able to launch.
        self.battle.edit({"ship": "Blue 0", "set": {"damage": 0}})
        name = host.store.add_file(path)
        self.links = {seat: f"/table/{name}/{t}" for seat, t in self.battle.tokens().items()}

    def call(self, seat, method, path, body=None, **query):
        link = self.links[seat]
        address = f"{link}{path}" if path == "/print" else f"/api{link}{path}"
        return self.client.request(method, address, json=body, params=query).raise_for_status()

    def act(self, path, seat="referee", method="POST", /, **body):
        return self.call(seat, method, path, {"guard": self.battle.status(seat)["guard"], **body})


def table_routes(table):
    ship, call, act = table.scenario.ships[0], table.call, table.act
    side, name, missile = ship["side"], ship["name"], min(ship["magazine"], key=len)
    launch = {"missile": missile, "target": "Red 0"}
    order = {"ship": name, "launch": [launch]}
    draft = {"side": side, "order": order}
    yield "open", lambda: call(side, "GET", "/about")
    yield "state", lambda: call(side, "GET", "")
    yield "state again", lambda: call(side, "GET", "")
    yield "state, referee", lambda: call("referee", "GET", "")
    yield "map", lambda: call(side, "GET", "/map")
    yield "map, panned", lambda: call(side, "GET", "/map", window=[0, 0, 40, 30])
    yield "console", lambda: call(side, "GET", "/console", side=side, ship=name)
    yield "preview", lambda: call(side, "POST", "/preview", draft)
    yield "aim", lambda: call(side, "POST", "/aim", {**draft, "missile": missile})
    yield "steer", lambda: call(side, "POST", "/steer", {**draft, "xy": [1, 1]})
    outlook = {"side": side, "orders": [order]}
    yield "forecast, rough", lambda: call(side, "POST", "/forecast", {**outlook, "rough": True})
    yield "forecast", lambda: call(side, "POST", "/forecast", outlook)
    wish = {"side": side, "ship": name, "target": launch["target"]}
    yield "suggest", lambda: call(side, "POST", "/suggest", wish)
    yield "advise", lambda: call(side, "POST", "/advise", {"side": side})
    yield "simulate from here", lambda: call("referee", "POST", "/simulate", {})
    move = {"ship": name, "heading": 3, "speed": 1}
    yield "move by hand", lambda: act("/orders", side, "PATCH", side=side, orders=[move])
    yield "orders", lambda: act("/orders", side, "PUT", side=side, orders=[{"ship": name}])
    yield "withdraw", lambda: act("/orders/withdraw", side, side=side)
    yield "seats", lambda: call("referee", "GET", "/seats")
    yield "edit-fields", lambda: call("referee", "GET", "/edit-fields", kind="ship", name=name)
    yield "edit", lambda: act("/edit", edit={"ship": name, "set": {"damage": 1}})
    yield "undo", lambda: act("/undo")
    brief = {"ship": name, "set": {"brief": {"attack": launch["target"]}}}
    yield "brief", lambda: act("/edit", edit=brief)
    yield "reveal", lambda: act("/reveal", on=True)
    yield "conceal", lambda: act("/reveal", on=False)
    yield "chat", lambda: call(side, "GET", "/chat")
    yield "after-action", lambda: call("referee", "GET", "/after-action")
    yield "next battle", lambda: call("referee", "GET", "/next")
    yield "print", lambda: call(side, "GET", "/print")
    for kind in ("json", "markdown", "html"):
        yield f"export {kind}", lambda kind=kind: call(side, "GET", "/export", format=kind)
    yield "turn", lambda: act("/turn")
    yield "ask", lambda: act("/ask", side, seat=side, kinds=CHOICE_KINDS)
    while not (status := table.battle.status())["question"] and status["turn"] < 12:
        yield "turn, to a choice", lambda: act("/turn")
    if question := status["question"]:
        yield "state, in a choice", lambda: call(side, "GET", "")
        yield "choose", lambda: call(side, "POST", "/choose", {"guard": question["id"]})


def host_routes(client, scenario):
    def post(path, **body):
        return client.post(f"/api/{path}", json=body).raise_for_status()

    toml, ship = scenario_toml(scenario), scenario.ships[0]
    draft = post("editor/open", toml=toml).json()
    salvo = {"missile": min(ship["magazine"]), "target": "Red 0", "count": 40}
    yield "start", lambda: post("battles", toml=toml)
    yield "list", lambda: client.get("/api/battles").raise_for_status()
    yield "editor/open", lambda: post("editor/open", toml=toml)
    for path in ("editor/review", "editor/map", "editor/toml", "editor/print"):
        yield path, lambda path=path: post(path, draft=draft)
    yield "workshop/questions", lambda: post("workshop/questions", draft=draft)
    yield "workshop/odds", lambda: post("workshop/odds", draft=draft, **salvo)


def milliseconds(work, clock=time.process_time):
    start = clock()
    work()
    return 1000 * (clock() - start)


def time_routes(client, host, rules):
    rows = {}
    for index, (scenario, turns) in enumerate(battles(rules)):
        # The first time round pays for imports, and is not counted.
        for _ in range(2 if index == 0 else 1):
            others = host_routes(client, scenario) if turns == 1 else ()
            for name, work in chain(table_routes(Table(client, host, scenario, turns)), others):
                rows.setdefault(name, {})[index] = round(milliseconds(work))
    print(f"\n{rules + ', in ms':20}", *(f"{size:>10}" for size in SIZES))
    for name, times in rows.items():
        print(f"{name:20}", *(f"{times.get(at, '-'):>10}" for at in range(len(SIZES))))


def time_beside_a_simulation(client, host, rules):
    table = Table(client, host, fleet_action(rules), 1)

    def turn():
        taken = milliseconds(lambda: table.act("/turn"), time.perf_counter)
        table.act("/undo")
        return taken

    alone = statistics.median(turn() for _ in range(9))
    draft = client.post("/api/editor/open", json={"built_in": FLEETS[rules][0]}).json()
    job = client.post("/api/workshop/simulate", json={"draft": draft, "trials": 1_000_000})
    address = f"/api/workshop/jobs/{job.json()['job']}"
    while (news := client.get(address).json())["state"] == "running" and not news["done"]:
        time.sleep(0.05)
    beside = statistics.median(turn() for _ in range(9))
    client.delete(address)
    print(f"a turn of 20 ships: {alone:.0f} ms alone, {beside:.0f} ms beside a simulation")


def main():
    # As the command does.
    gc.set_threshold(100_000)
    for rules in sys.argv[1:] or FLEETS:
        with tempfile.TemporaryDirectory() as folder:
            host = open_host(Path(folder))
            cookies = {host.cookie: host.key}
            with TestClient(create_app(host), "http://127.0.0.1", cookies=cookies) as client:
                time_routes(client, host, rules)
                time_beside_a_simulation(client, host, rules)


if __name__ == "__main__":
    main()
