import json
from contextlib import closing

import httpx

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from birdsaway.web.table import live
from tests.web.seats import sit


def listen(client, *seats):
    query = {"seat": [seat.link.removeprefix("/table/") for seat in seats]}
    with client.stream("GET", "/api/live", params=query) as stream:
        for line in stream.iter_lines():
            if line.startswith("data: "):
                yield json.loads(line.removeprefix("data: "))


def connect(site):
    client = httpx.Client(base_url=site.url, trust_env=False, timeout=20)
    return client, sit(site.host, client, load_scenario("duel"))


def test_a_stream_is_silent_about_secrets(site):
    client, seats = connect(site)
    seats["Blue"].order("Blue")
    with closing(client):
        red, referee = listen(client, seats["Red"]), listen(client, seats["referee"])
        assert next(red) == {"index": 0, "stamp": seats["Red"].get().json()["stamp"]}
        next(referee)
        seats["Blue"].order("Blue", {"ship": "Resolute", "burn": [1, 0]})
        next(referee)
        seats["referee"].act("edit", edit={"ship": "Resolute", "set": {"magazine": {"Needle": 1}}})
        next(referee)
        seats["referee"].act("turn")
        assert next(red)["stamp"] == seats["Red"].get().json()["stamp"]
        assert seats["Red"].status["turn"] == 1


def test_the_state_brings_the_map_only_to_a_screen_that_holds_another_turns(host, visitor):
    seats = sit(host, visitor, load_scenario("duel"))
    seats["referee"].act("turn")
    red = seats["Red"]
    assert red.get(drawn=0, width=400).json()["svg"] == red.get("map", width=400).json()["svg"]
    assert red.get(drawn=1, turn=0).json()["svg"] == red.get("map", turn=0).json()["svg"]
    assert "svg" not in red.get(drawn=1).json().keys() | red.get().json().keys()
    borrowed = seats["referee"].get(drawn=0, **{"as": "Red"})
    assert borrowed.json()["svg"] == red.get("map").json()["svg"]
    assert red.get(drawn=0, **{"as": "Blue"}).status_code == 403


def test_one_stream_serves_several_seats_and_tells_a_stranger_nothing(site):
    client, seats = connect(site)
    seats["spectator"].link += "x"
    with closing(client):
        stream = listen(client, seats["Red"], seats["spectator"])
        assert next(stream)["stamp"] is not None
        assert next(stream) == {"index": 1, "stamp": None}


def test_a_change_made_outside_the_server_is_noticed(site, monkeypatch):
    monkeypatch.setattr(live, "POLL_SECONDS", 0.05)
    client, seats = connect(site)
    with closing(client):
        stream = listen(client, seats["Red"])
        before = next(stream)
        Battle(site.folder / "test.battle").run_turn()
        assert next(stream) != before


def test_a_stream_with_no_news_still_has_a_heartbeat(site, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.05)
    client, seats = connect(site)
    query = {"seat": seats["Red"].link.removeprefix("/table/")}
    with closing(client), client.stream("GET", "/api/live", params=query) as stream:
        assert "event: heartbeat" in stream.iter_lines()


def test_stopping_the_server_ends_its_streams_cleanly(site):
    client, seats = connect(site)
    with closing(client):
        stream = listen(client, seats["Red"])
        next(stream)
        site.stop()
        assert list(stream) == []
