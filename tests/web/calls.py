"""A valid call of every route, with who may make it. test_access.py holds that none is missing."""

import json
from dataclasses import dataclass, field, replace

from birdsaway.games import game as rules_of
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.load import built_in, load_scenario
from birdsaway.web.seats import API
from tests.play.battles import CONVOY, roll_up_to
from tests.play.battles import scenario as scenario_of
from tests.web.seats import sit

PAGE = API.removeprefix("/api")
VIEWED = {"turn": 1, "width": 400, "height": 300, "window": [0, 0, 40, 30]}


@dataclass(frozen=True)
class Call:
    """`who` is anyone, seat, player, side, setter, roller, chooser, referee or host.

    A setter is a side too, but with its own seat's guard. `parts` fill in the route.
    """

    who: str
    method: str
    route: str
    body: object = None
    query: dict = field(default_factory=dict)
    parts: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.method} {self.route} {self.parts} {self.query} {self.body!a:.3000}"

    @property
    def changes(self):
        return isinstance(self.body, dict) and "guard" in self.body

    def by(self, seat):
        """The same call, made through a seat's link."""
        *_, battle, token = seat.link.split("/")
        query = {"seat": [f"{battle}/{token}"]} if self.route == "/api/live" else self.query
        return replace(self, query=query, parts={"battle": battle, "token": token, **self.parts})

    def guarded(self, referee):
        """The same call, with the guard that it needs now."""
        if not self.changes:
            return self
        state = referee.get().json()
        if self.who == "side":
            guard = state["guards"][self.body["side"]]
        elif asked := {"roller": "roll", "chooser": "question"}.get(self.who):
            guard = (state["status"][asked] or {"id": ""})["id"]
        else:
            guard = state["status"]["guard"]
        return replace(self, body={**self.body, "guard": guard})

    def send(self, client):
        return client.request(
            self.method,
            self.route.replace(":path}", "}").format(**self.parts),
            params=self.query,
            # Written here, as httpx2 will not send NaN or half a surrogate pair.
            content=None if self.body is None else json.dumps(self.body),
            headers={"Content-Type": "application/json"},
        )


def begun(host, client, game, name="test", turns=1, **settings):
    """By default the scenario is over too, so that playing on is allowed."""
    seats = sit(host, client, replace(scenario_of(game), turns=turns), name, **settings)
    seats["referee"].battle(host).run_turn()
    return seats


def ready_for(call, host, client, game, name):
    """A table at which the call is allowed."""
    seats = begun(host, client, game, name, 1 if call.route.endswith("play-on") else 12)
    battle = seats["referee"].battle(host)
    if call.who == "roller":
        battle.set_real_dice(game.us, True)
        roll_up_to(battle, game.us)
    if call.who == "chooser":
        battle.configure(ask={"referee": ["stop"]})
        while not battle.run_turn()["question"]:
            assert battle.status()["turn"] < 12
    return seats


def orders(game):
    """Orders for our ship that between them use each kind of key."""
    aimed = {"missile": game.design, "target": game.enemy}
    if game is CONVOY:
        searching = {"missile": game.design, "toward": "0910", "face": 9, "budget": 3}
        each = [
            {"launch": [aimed | {"extended": True}], "evade": 1, "transponder": "OURS"},
            {"launch": [searching | {"seek": ["Corsair"], "silent_until": "1211"}]},
            {"launch": [searching | {"any": True, "min_tons": 50}], "hold_fire": True},
            {"launch": [searching | {"iff": ["THEIRS"]}]},
        ]
    else:
        each = [{"launch": [aimed | {"count": 2, "dodge": True, "arrive": 9, "burn": [1, 0]}]}]
    each += [{"launch": [aimed]}, {"fire": [{"target": game.enemy, "count": 1}]}]
    return [{**game.burn, **order} for order in each]


def edits(game):
    aimed = {"missile": game.design, "target": game.enemy}
    course = {"at": game.place, "velocity": game.offset}
    flying = "Lurker 1 (Raiders)" if game is CONVOY else "Lancet 2"
    newcomer = {**load_scenario(game.scenario).ships[0], "name": "Newcomer"}
    return [
        {"ship": game.ship, "set": {**course, "damage": 3, "thrust": 2, "armour": 9}},
        game.restock(1),
        {"missile": flying, "set": {**course, "fuel": 2}},
        {"add_ship": newcomer},
        {"add_missile": {"ship": game.ship, **aimed, **course, "fuel": 2}},
        {"remove_ship": game.enemy},
        {"remove_missile": flying},
    ]


def table_calls(game):
    """For the game's battle after its first turn. A side's calls are those of `game.us`."""
    ours, guard = {"side": game.us}, {"guard": ""}
    draft = {**ours, "order": game.burn}
    return [
        Call("seat", "GET", PAGE),
        Call("seat", "GET", f"{PAGE}/{{sheet}}", None, {"paper": "letter"}, {"sheet": "print"}),
        Call("seat", "GET", f"{PAGE}/{{sheet}}", parts={"sheet": "after-action"}),
        Call("seat", "GET", f"{API}/after-action"),
        Call("referee", "GET", f"{API}/next"),
        Call("seat", "GET", API, query={**VIEWED, "drawn": 0}),
        Call("seat", "GET", f"{API}/about"),
        Call("seat", "GET", f"{API}/map", query=VIEWED),
        *(
            Call("seat", "GET", f"{API}/export", query={"format": kind})
            for kind in ("json", "markdown", "html")
        ),
        Call("seat", "GET", f"{API}/chat", query={"turn": 1}),
        Call("anyone", "GET", "/api/live"),
        Call("side", "GET", f"{API}/console", query={**ours, "ship": game.ship}),
        *(Call("side", "POST", f"{API}/preview", {**ours, "order": o}) for o in orders(game)),
        Call("side", "POST", f"{API}/aim", {**draft, "missile": game.design}),
        Call(
            "side",
            "POST",
            f"{API}/forecast",
            {**ours, "orders": orders(game)[-2:-1], "rough": True, "page": "x"},
        ),
        Call(
            "side",
            "POST",
            f"{API}/suggest",
            {**ours, "ship": game.ship, "target": game.enemy, "chance": 0.5},
        ),
        Call("side", "POST", f"{API}/advise", {**ours, "ship": game.ship}),
        Call("referee", "POST", f"{API}/simulate", {}),
        Call("side", "POST", f"{API}/steer", {**draft, "xy": [3, 4]}),
        *(
            Call("side", "PUT", f"{API}/orders", {**guard, **ours, "orders": [order]})
            for order in orders(game)
        ),
        Call(
            "side",
            "PATCH",
            f"{API}/orders",
            {**guard, **ours, "orders": [game.burn], "ready": True},
        ),
        Call("player", "POST", f"{API}/play-on", guard),
        Call("side", "POST", f"{API}/orders/withdraw", {**guard, **ours}),
        Call("side", "POST", f"{API}/no-more-orders", {**guard, **ours, "on": True}),
        Call("roller", "POST", f"{API}/roll", {**guard, "faces": None, "rest": False}),
        Call("chooser", "POST", f"{API}/choose", {**guard, "answer": {}}),
        Call("setter", "POST", f"{API}/ask", {**guard, "seat": game.us, "kinds": ["defence"]}),
        Call("referee", "POST", f"{API}/end", guard),
        Call("referee", "POST", f"{API}/play-out", guard),
        Call("referee", "GET", f"{API}/seats"),
        Call("referee", "GET", f"{API}/edit-fields", query={"kind": "missile"}),
        Call("referee", "GET", f"{API}/edit-fields", query={"kind": "ship", "name": game.ship}),
        Call("referee", "POST", f"{API}/turn", guard),
        Call("referee", "POST", f"{API}/undo", {**guard, "forget_dice": True}),
        *(Call("referee", "POST", f"{API}/edit", {**guard, "edit": e}) for e in edits(game)),
        Call("referee", "POST", f"{API}/reveal", {**guard, "on": True}),
        Call("referee", "POST", f"{API}/auto-turn", {**guard, "on": True}),
        Call("referee", "POST", f"{API}/advice", {**guard, "on": True}),
        Call("referee", "POST", f"{API}/one-screen", {**guard, "on": True}),
        Call("referee", "POST", f"{API}/real-dice", {**guard, "seat": game.us, "on": True}),
        Call("referee", "POST", f"{API}/new-link", {**guard, "seat": game.us}),
        Call("referee", "POST", f"{API}/captain", {**guard, **ours, "kind": "computer"}),
    ]


def other_calls(game):
    """Those that need no seat."""
    scenario = load_scenario(game.scenario)
    rules, toml = rules_of(scenario.rules), built_in()[game.scenario].read_text("utf-8")
    settings = {"captains": {game.us: "reckless"}, "real_dice": [game.them], "scripted": False}
    ruled, gone = {"toml": toml, "house_rules": game.house_rule}, {"name": "gone"}
    saved = {"toml": toml, "draft": draft_of(scenario).model_dump() | {"turns": 99}, "version": ""}
    bare = {"name": game.ship, "side": game.us, "at": game.place}
    point = {"x": 3, "y": 4, "from_x": 1, "from_y": 1}
    return [
        Call("anyone", "GET", "/docs"),
        Call("anyone", "GET", "/table/{battle}", parts={"battle": "any"}),
        Call(
            "host", "GET", "/printed/{battle}/{sheet}", parts={"battle": "gone", "sheet": "print"}
        ),
        Call("anyone", "GET", "/manual/{address:path}", parts={"address": ""}),
        Call("anyone", "GET", "/api/rules/{rules}", parts={"rules": rules.name}),
        Call("anyone", "GET", "/api/boards/{grid}/point", None, point, {"grid": rules.board.grid}),
        *(Call("host", "GET", page) for page in ("/", "/editor", "/workshop")),
        *(Call("host", "GET", f"/api/{each}") for each in ("scenarios", "battles", "editor/games")),
        Call("host", "GET", "/api/scenarios/{name}/map.svg", parts={"name": game.scenario}),
        Call("host", "POST", "/api/scenarios/outline", {"toml": toml}),
        Call("host", "GET", "/api/companion/{rules}", parts={"rules": rules.name}),
        Call("host", "POST", "/api/companion", {"rules": rules.name, "ships": [bare]}),
        Call("host", "POST", "/api/text", "Any bytes are a file."),
        Call("host", "POST", "/api/battles", {"built_in": game.scenario, **settings}),
        Call("host", "DELETE", "/api/battles/{name}", parts={"name": "gone"}),
        Call("host", "GET", "/api/battle-files/{name}", parts={"name": "gone"}),
        Call("host", "POST", "/api/battle-files", "No battle.", parts=gone),
        Call("host", "POST", "/api/backup", "No backup.", parts=gone),
        *(Call("host", "GET", f"/api/{each}") for each in ("backup", "backup/status")),
        Call("host", "GET", "/editor/print/{name}", parts={"name": "gone"}),
        Call("host", "GET", "/api/editor/samples/{rules}", parts={"rules": rules.name}),
        Call("host", "POST", "/api/editor/open", ruled),
        Call("host", "GET", "/api/workshop/jobs/{job}", parts={"job": "gone"}),
        Call("host", "DELETE", "/api/workshop/jobs/{job}", parts={"job": "gone"}),
        Call("host", "GET", "/api/drafts"),
        Call("host", "GET", "/api/archive"),
        Call("host", "POST", "/api/archive/battles/{name}", parts=gone),
        Call("host", "POST", "/api/archive/drafts/{name}", parts=gone),
        Call("host", "POST", "/api/drafts", {"toml": toml}),
        Call("host", "POST", "/api/drafts/house-rules", ruled),
        *(Call("host", method, "/api/drafts/{name}", parts=gone) for method in ("GET", "DELETE")),
        Call("host", "PUT", "/api/drafts/{name}", saved | {"tab": "one", "edit": 1}, parts=gone),
        *draft_calls(game, scenario, rules),
    ]


def draft_calls(game, scenario, rules):
    draft = draft_of(scenario).model_dump()
    draft["captains"] = {game.them: "computer"}
    draft["house_rules"] = {"warheads": {"ours": next(iter(rules.tables["warheads"].values()))}}
    ship, target, missile = game.ship, game.enemy, game.design
    design = draft["missiles"][missile]
    changes = [
        {"do": "rename", "kind": "ship", "name": target, "to": "New"},
        {"do": "rename", "kind": "side", "name": game.us, "to": "New"},
        {"do": "rename", "kind": "missile design", "name": missile, "to": "New"},
        {"do": "remove", "kind": "ship", "name": target},
        {"do": "remove", "kind": "missile design", "name": missile},
        {"do": "transfer", "ship": ship, "side": "New"},
        {"do": "move", "ship": ship, "key": "at", "to": [3, 4]},
        {"do": "move", "ship": ship, "key": "velocity", "by": [1, 0]},
        {"do": "add ship", "like": "Frigate", "side": "New"},
        {"do": "add ship", "like": ship, "sample": False, "side": "New"},
        {"do": "add design", "name": missile, "design": design, "numbered": True},
        {"do": "add orders", "toml": f'[[orders]]\nturn = 9\nship = "{ship}"'},
        {"do": "take house rules", "toml": game.house_rule},
    ]
    asked = [
        *(("editor/change", {"change": each}) for each in changes),
        *((f"editor/{r}", {}) for r in ("review", "map", "tables", "toml", "house-rules")),
        ("editor/outcome", {"change": changes[3]}),
        ("workshop/range", {"name": f"{ship}.armour"}),
        ("editor/order-fields", {"ship": ship}),
        ("editor/print", {"side": game.us, "paper": "a4", "only": ["ships"]}),
        ("workshop/questions", {}),
        ("workshop/design", {"design": design}),
        ("workshop/odds", {"missile": missile, "target": target, "count": 2, "options": {}}),
        ("workshop/simulate", {"trials": 10, "precision": 0.1, "vary": "turns=1..2", "seed": 1}),
        ("workshop/plan", {"ship": ship, "target": target, "chance": 0.5}),
    ]
    if rules.odds.adviser:
        asked.append(("workshop/advice", {"options": {"tl": 12, "skill": 3, "education": 8}}))
    return [Call("host", "POST", f"/api/{r}", {"draft": draft, **more}) for r, more in asked]
