import json
import subprocess
from random import Random

import pytest
from fastapi.testclient import TestClient

from birdsaway.analysis.simulation.vary import read_vary, varied
from birdsaway.api.simulation import simulate
from birdsaway.scenario.load import load_scenario
from birdsaway.web.app import create_app
from birdsaway.web.workshop import jobs
from tests.web.drafts import ask, change, faults, opened
from tests.web.jobs import follow

LONG = {"trials": 1_000_000}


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


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_a_suggested_range_is_never_refused(client, name):
    scenario, draft = load_scenario(name), opened(client, built_in=name)
    groups = ask(client, "workshop/questions", draft)["variables"]
    figures = [figure for group in groups for figure in group["figures"]]
    levels = [figure for figure in groups[0]["figures"] if figure["label"].endswith("tl")]
    for figure in levels + Random(name).sample(figures, 12):
        found = ask(client, "workshop/range", draft, name=figure["name"])
        _, values = read_vary(f"x={found['low']}..{found['high']}:{found['step']}")
        assert figure["value"] in values
        assert len(varied(scenario, figure["name"], values)) > (figure in levels)


def test_a_job_names_its_captains(client):
    draft = opened(client, built_in="range") | {"captains": {"Red": "reckless"}}
    assert ask(client, "workshop/simulate", draft, 202, trials=1)["captains"] == {"Red": "reckless"}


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
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[0]
    )
    with TestClient(
        create_app(host), "http://127.0.0.1", cookies={host.cookie: host.key}
    ) as client:
        ask(client, "workshop/simulate", opened(client, built_in="duel"), 202, **LONG)
        assert started[0].poll() is None
    assert started[0].poll() is not None


def test_every_route_is_documented(client):
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        assert all(about.get("description") for about in methods.values()), path
