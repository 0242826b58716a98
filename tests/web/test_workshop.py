import json
import time
from copy import deepcopy

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.analysis.vary import varied
from birdsaway.api.simulation import simulate
from birdsaway.games import game
from birdsaway.scenario.load import load_scenario
from birdsaway.web.app import create_app
from birdsaway.web.workshop import jobs
from tests.web.drafts import ask, change, faults, opened

LONG = {"trials": 1_000_000}


def follow(client, news, until=lambda news: news["state"] != "running"):
    deadline = time.monotonic() + 90
    while not until(news):
        assert time.monotonic() < deadline
        time.sleep(0.05)
        news = client.get(f"/api/workshop/jobs/{news['job']}").json()
    return news


def test_a_design_follows_the_house_rules(client):
    draft = opened(client, built_in="convoy")
    stalker = draft["missiles"]["Stalker"]
    assert ask(client, "workshop/design", draft, design=stalker)["figures"]["attack"] == 10
    draft["house_rules"] = {"packages": {"12": {"attack": 13}}}
    assert ask(client, "workshop/design", draft, design=stalker)["figures"]["attack"] == 13


def test_an_illegal_design_is_refused_beside_its_field(client):
    design = {"tl": 11, "class": "heavy", "warhead": "nuclear", "booster": True}
    (fault,) = ask(client, "workshop/design", {"rules": "yags"}, 422, design=design)["faults"]
    assert (fault["path"], fault["rule"]) == (["booster"], "Y5")


def test_advice_follows_the_house_rules(client):
    def mean(**house_rules):
        options = {"tl": 12, "skill": 3, "education": 8}
        draft = {"rules": "tne", "house_rules": house_rules}
        advice = ask(client, "workshop/advice", draft, options=options)
        return advice["difficulties"]["average"]["mean_asset"]

    assert mean() == pytest.approx(14.258572)
    assert mean(packages={"12": {"attack": 12}}) > 16
    ask(client, "workshop/advice", {"rules": "yags"}, 422)


def test_odds_follow_the_house_rules(client):
    draft = opened(client, built_in="range")
    asked = {"missile": "Dart", "target": "Picket", "count": 4, "options": {"dodge": True}}
    assert ask(client, "workshop/odds", draft, **asked)["disabled"] == pytest.approx(0.515453)
    draft["house_rules"] = {"warheads": {"kinetic": {"light": {"damage": 0}}}}
    assert ask(client, "workshop/odds", draft, **asked)["disabled"] == 0
    ask(client, "workshop/odds", draft, 422, **asked | {"count": 2001})


def test_a_simulation_gives_what_the_package_does(client):
    draft = opened(client, built_in="range")
    news = follow(client, ask(client, "workshop/simulate", draft, 202, trials=200, seed=5))
    assert (news["state"], news["done"], news["total"]) == ("done", 200, 200)
    assert news["result"] == json.loads(json.dumps(simulate("range", trials=200, seed=5, jobs=1)))


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_every_figure_on_offer_can_be_swept(client, name):

    scenario = load_scenario(name)
    for group in ask(client, "workshop/questions", opened(client, built_in=name))["variables"]:
        for figure in group["figures"][:1] + group["figures"][-1:]:
            assert varied(scenario, figure["name"], [figure["value"]]) == [scenario]


def test_a_sweep_names_the_value_that_is_at_fault(client):
    draft = opened(client, built_in="range")
    news = follow(client, ask(client, "workshop/simulate", draft, 202, vary="Picket.size=0,24"))
    assert news["state"] == "refused"
    assert [(fault["path"], fault["message"]) for fault in news["faults"]] == [
        (["vary"], "With Picket.size = 0: Must be at least 1, not 0.")
    ]


def test_a_plans_orders_can_be_added_to_the_draft(client):
    draft = opened(client, built_in="range")
    goal = {"ship": "Tender", "target": "Picket", "chance": 0.9, "trials": 100, "seed": 1}
    best = follow(client, ask(client, "workshop/plan", draft, 202, **goal))["result"]["plans"][0]
    draft = change(client, draft, "add orders", toml=best["orders"])
    assert faults(client, draft) == []
    launched = [launch for order in draft["orders"] for launch in order.get("launch", [])]
    assert sum(launch.get("count", 1) for launch in launched) == best["missiles"] > 4


@pytest.mark.parametrize(
    ("route", "asked", "place"),
    [
        ("simulate", {"trials": 1_000_001}, "trials"),
        ("simulate", {"trials": 0}, "trials"),
        ("simulate", {"trials": 100_000, "vary": "Picket.armour=0..10"}, "trials"),
        ("simulate", {"trials": 1, "vary": "Picket.armour=0..100"}, "vary"),
        ("simulate", {"precision": 0.0001}, "precision"),
        ("plan", {"ship": "Tender", "target": "Picket", "trials": 20_001}, "trials"),
    ],
)
def test_too_large_a_job_is_refused(client, route, asked, place):
    refused = ask(client, f"workshop/{route}", opened(client, built_in="range"), 422, **asked)
    assert [fault["place"] for fault in refused["faults"]] == [place]


def test_jobs_are_few_and_a_cancelled_one_keeps_its_battles(client):
    draft = opened(client, built_in="duel")
    first, second = (ask(client, "workshop/simulate", draft, 202, **LONG) for _ in range(2))
    ask(client, "workshop/simulate", draft, 429, **LONG)
    assert client.delete(f"/api/workshop/jobs/{second['job']}").json()["state"] == "stopped"
    follow(client, first, lambda news: news["done"] > 0)
    assert client.post("/api/battles", json={"built_in": "duel"}).status_code == 201
    stopped = client.delete(f"/api/workshop/jobs/{first['job']}").json()
    assert stopped["state"] == "stopped"
    assert 0 < stopped["result"]["trials"] < LONG["trials"]
    assert client.delete(f"/api/workshop/jobs/{first['job']}").json() == stopped
    ask(client, "workshop/simulate", draft, 202, trials=1)


def test_a_job_stops_at_its_time_limit_and_old_ones_are_forgotten(client, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_SECONDS", 0.1)
    monkeypatch.setattr(jobs, "MOST_KEPT", 1)
    draft = opened(client, built_in="duel")
    first = follow(client, ask(client, "workshop/simulate", draft, 202, **LONG))
    assert first["state"] == "stopped"
    ask(client, "workshop/simulate", draft, 202, trials=1)
    assert client.get(f"/api/workshop/jobs/{first['job']}").status_code == 404


def test_no_job_outlives_the_table(host, monkeypatch):
    started, popen = [], jobs.Popen
    monkeypatch.setattr(jobs, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[0])
    with TestClient(
        create_app(host), "http://127.0.0.1", cookies={host.cookie: host.key}
    ) as client:
        ask(client, "workshop/simulate", opened(client, built_in="duel"), 202, **LONG)
        assert started[0].poll() is None
    assert started[0].poll() is not None


def test_every_route_is_documented_and_for_the_host_alone(client, visitor):
    paths = client.get("/openapi.json").json()["paths"]
    ours = [
        (method, path, about)
        for path, methods in paths.items()
        for method, about in methods.items()
        if path.startswith(("/api/editor", "/api/workshop"))
    ]
    assert len(ours) == 19
    for method, path, about in ours:
        assert about["description"]
        assert visitor.request(method, path, json={}).status_code == 403
    for page in ("/editor", "/editor/print/any", "/workshop"):
        assert visitor.get(page).status_code == 403


JUNK = st.sampled_from(
    [
        *(None, True, 0, -1, 1.5, 10**40, 1e308, float("nan"), "", " ", "x", "<b>", "\ud800", "\0"),
        *([], [[]], [1, 2], ["x"], [{}], {}, {"x": 1}, {"": {}}, {"x": {"y": []}}),
    ]
)


def spots(node):
    """Every holder and key in some data."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from spots(node[key])


def requests(draft):
    ship, target = draft["ships"][0]["name"], draft["ships"][1]["name"]
    missile, design = next(iter(draft["missiles"].items()))
    changes = [
        {"do": "rename", "kind": "ship", "name": target, "to": "New"},
        {"do": "rename", "kind": "side", "name": draft["ships"][0]["side"], "to": "New"},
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
        {"do": "take house rules", "toml": "warheads = {}"},
    ]
    return [
        *(("editor/change", {"change": each}) for each in changes),
        *((f"editor/{r}", {}) for r in ("review", "map", "tables", "toml", "house-rules")),
        ("editor/order-fields", {"ship": ship}),
        ("editor/print", {"paper": "a4", "only": ["ships"]}),
        ("workshop/questions", {}),
        ("workshop/design", {"design": design}),
        ("workshop/advice", {"options": {"tl": 12, "skill": 3, "education": 8}}),
        ("workshop/odds", {"missile": missile, "target": target, "count": 2, "options": {}}),
        ("workshop/simulate", {"trials": 10, "precision": 0.1, "vary": "turns=1..2", "seed": 1}),
        ("workshop/plan", {"ship": ship, "target": target, "chance": 0.5}),
    ]


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_a_mutated_request_gets_an_answer_or_a_clear_refusal(client, monkeypatch, name):

    # What is under test is the checking, so no process is started.
    monkeypatch.setattr(jobs.Jobs, "start", lambda *_: type("Started", (), {"news": {}}))
    draft = opened(client, built_in=name)
    side, target = draft["ships"][0]["side"], draft["ships"][1]["name"]
    draft["captains"] = {side: "computer"}
    draft["victory"] = [{"side": side, "disable": [target], "at_least": 1, "protect": []}]
    warhead = next(iter(game(draft["rules"]).tables["warheads"].values()))
    draft["house_rules"] = {"warheads": {"ours": warhead}}

    @settings(max_examples=200)
    @given(
        st.sampled_from(requests(draft)),
        st.randoms(use_true_random=True),
        st.lists(JUNK, min_size=1, max_size=3),
    )
    def mutate(request, random, junk):
        route, more = request
        body = deepcopy({"draft": draft, **more})
        for value in junk:
            holder, key = random.choice([*spots(body), (body, "draft")])
            if value is None and isinstance(holder, dict):
                holder.pop(key, None)
            else:
                holder[key] = deepcopy(value)
        headers = {"Content-Type": "application/json"}
        answer = client.post(f"/api/{route}", content=json.dumps(body), headers=headers)
        assert answer.status_code in (200, 202, 422)
        if answer.status_code == 422:
            assert answer.json()["faults"][0]["message"]

    mutate()
