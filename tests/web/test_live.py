import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from birdsaway.web.table import live
from tests.web.seats import sit


class Table:
    def __init__(self, site, client, threads):
        self.site, self.client, self.threads = site, client, threads
        self.seats = sit(site.host, client, load_scenario("duel"))

    def news(self, *names, seen=""):
        links = [self.seats[name].link.removeprefix("/table/") for name in names]
        return self.client.get("/api/live", params={"seat": links, "seen": seen}).json()

    def wait(self, name):
        """The next news, as a future, once the server is holding the request."""
        listeners = self.site.host.notifier._listeners
        seen, others = self.news(name)["seen"], len(listeners)
        future = self.threads.submit(self.news, name, seen=seen)
        while len(listeners) == others and not future.done():
            time.sleep(0.005)
        return future

    def stamp(self, name):
        return self.seats[name].get().json()["stamp"]


@pytest.fixture
def table(site, monkeypatch):
    monkeypatch.setattr(live, "WAIT_SECONDS", 60)
    client = httpx2.Client(base_url=site.url, trust_env=False, timeout=30)
    with ThreadPoolExecutor() as threads, client:
        yield Table(site, client, threads)


def test_a_waiting_seat_hears_nothing_of_secrets(table):
    seats = table.seats
    seats["Blue"].order("Blue")
    red, referee = table.wait("Red"), table.wait("referee")
    seats["Blue"].order("Blue", {"ship": "Resolute", "burn": [1, 0]})
    assert referee.result()["stamps"] == [table.stamp("referee")]
    seats["referee"].act("edit", edit={"ship": "Resolute", "set": {"magazine": {"Needle": 1}}})
    before = table.stamp("Red")
    seats["referee"].act("turn")
    assert red.result()["stamps"] != [before]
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


def test_one_request_serves_several_seats_and_tells_a_stranger_nothing(table):
    table.seats["spectator"].link += "x"
    assert table.news("Red", "spectator")["stamps"] == [table.stamp("Red"), None]


def test_a_change_made_outside_the_server_is_noticed(site, table, monkeypatch):
    monkeypatch.setattr(live, "POLL_SECONDS", 0.05)
    red = table.wait("Red")
    Battle(site.folder / "test.battle").run_turn()
    assert red.result()["stamps"] == [table.stamp("Red")]


def test_with_no_news_an_answer_still_comes(table, monkeypatch):
    monkeypatch.setattr(live, "WAIT_SECONDS", 0.05)
    before = table.news("Red")
    assert table.news("Red", seen=before["seen"]) == before


def test_stopping_the_server_answers_those_who_wait(site, table):
    before, red = table.news("Red"), table.wait("Red")
    site.stop()
    assert red.result() == before
