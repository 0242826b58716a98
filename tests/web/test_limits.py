"""On a shared table, one caller's excess is refused, and the others are still served."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx2
import pytest
from fastapi.testclient import TestClient

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from birdsaway.web import limits
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from birdsaway.web.table import live
from tests.web.seats import Seat, links, messages, sit
from tests.web.site import Site

PUBLIC = "https://table.example"
ALLOWED = 5
SCRIPT = "/static/api.js"


@pytest.fixture
def scarce(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", ALLOWED)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)


@pytest.fixture
def shared(tmp_path, scarce):
    """The host, a maker of browsers, and each seat's link."""
    host = open_host(tmp_path, url=PUBLIC)
    app = create_app(host)
    return host, lambda: TestClient(app, PUBLIC), links(host, load_scenario("duel"))


def statuses(client, *paths):
    return [client.get(path).status_code for path in paths]


def test_a_seat_that_asks_too_often_is_refused_alone(shared):
    _, browser, link = shared
    blue = Seat(browser(), link["Blue"])
    assert statuses(blue.client, *[blue.api] * ALLOWED) == [200] * ALLOWED
    refused = Seat(browser(), link["Blue"]).get()
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert "too much" in messages(refused)[0]
    assert statuses(blue.client, SCRIPT) == [429]
    assert statuses(browser(), link["Red"], SCRIPT) == [200, 200]


def test_callers_with_no_seat_share_one_allowance_whatever_links_they_try(shared):
    host, browser, link = shared
    tried = [f"/api{link['Blue']}{number}" for number in range(ALLOWED + 1)]
    assert statuses(browser(), *tried, SCRIPT) == [404] * ALLOWED + [429, 429]
    assert statuses(browser(), link["Blue"], SCRIPT, "/api/rules/tne") == [200, 200, 200]
    assert statuses(browser(), f"/?key={host.key}", SCRIPT) == [200, 200]


def test_an_allowance_comes_back_with_time(shared, monkeypatch):
    _, browser, _ = shared
    assert statuses(browser(), *[SCRIPT] * (ALLOWED + 1))[-1] == 429
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 1)
    monkeypatch.setattr(limits, "monotonic", lambda: time.monotonic() + 1)
    assert statuses(browser(), SCRIPT) == [200]


def test_a_table_that_nobody_shares_counts_nothing(scarce, visitor):
    assert set(statuses(visitor, *[SCRIPT] * 2 * ALLOWED)) == {200}


@pytest.fixture
def served(tmp_path):
    """The seats of a real server, its host, and threads to ask from."""
    site = Site(tmp_path, PUBLIC)
    client = httpx2.Client(base_url=site.url, trust_env=False, timeout=30)
    with client, ThreadPoolExecutor(8) as threads:
        try:
            yield sit(site.host, client, load_scenario("duel")), site.host, threads
        finally:
            site.stop()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def held_up(monkeypatch, method):
    """Make a method of Battle wait for the event, and list the calls that have begun."""
    begun, release, real = [], Event(), getattr(Battle, method)

    def slow(*arguments, **keywords):
        begun.append(arguments)
        release.wait(30)
        return real(*arguments, **keywords)

    monkeypatch.setattr(Battle, method, slow)
    return begun, release


def test_long_exports_leave_room_for_their_seat_and_for_the_rest(served, monkeypatch):
    seats, _, threads = served
    begun, release = held_up(monkeypatch, "export_parts")
    exports = [threads.submit(seats["Blue"].get, "export") for _ in range(limits.MOST_HEAVY)]
    until(lambda: len(begun) == limits.MOST_HEAVY)
    refused = seats["Blue"].get("export", format="html")
    assert (refused.status_code, "long jobs" in messages(refused)[0]) == (429, True)
    assert seats["Blue"].order("Blue").is_success
    assert seats["referee"].act("turn").is_success
    release.set()
    assert all(export.result().is_success for export in exports)
    assert seats["Blue"].get("export").is_success


def test_a_seats_requests_queue_behind_its_own(served, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WAITING", 1)
    seats, _, threads = served
    begun, release = held_up(monkeypatch, "recent")
    asked = [threads.submit(seats["Blue"].get, "map") for _ in range(limits.MOST_WORKING + 2)]
    until(lambda: any(each.done() for each in asked) and len(begun) >= limits.MOST_WORKING)
    assert seats["referee"].get("seats").is_success
    assert len(begun) == limits.MOST_WORKING
    release.set()
    answered = sorted(each.result().status_code for each in asked)
    assert answered == [200] * (limits.MOST_WORKING + 1) + [429]


def test_only_so_many_screens_follow_one_seat(served, monkeypatch):
    monkeypatch.setattr(limits, "MOST_LISTENING", 2)
    monkeypatch.setattr(live, "WAIT_SECONDS", 60)
    seats, host, threads = served

    def follow(name, seen=""):
        query = {"seat": seats[name].link.removeprefix("/table/"), "seen": seen}
        return seats[name].client.get("/api/live", params=query)

    seen = follow("Blue").json()["seen"]
    waiting = [threads.submit(follow, "Blue", seen) for _ in range(2)]
    until(lambda: len(host.notifier._listeners) == 2)
    assert messages(follow("Blue")) == ["Too many screens are following this seat."]
    assert follow("Red").is_success
    seats["referee"].act("turn")
    assert all(each.result().json()["seen"] != seen for each in waiting)
    assert follow("Blue").is_success
