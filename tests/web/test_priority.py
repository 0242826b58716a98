"""Forecasts pause while a battle is changed, and while its screens fetch the new turn."""

from concurrent.futures import ThreadPoolExecutor, wait

from birdsaway.web.priority import Priority
from tests.play.battles import DUEL, scenario
from tests.web.seats import sit


def test_long_work_waits_for_urgent_work_to_end(monkeypatch):
    monkeypatch.setattr("birdsaway.web.priority.LONGEST_PAUSE", 60)
    priority = Priority()
    with ThreadPoolExecutor() as threads:
        with priority.urgent():
            paused = threads.submit(priority.give_way)
            assert not wait([paused], timeout=0.05).done
        assert paused.result(timeout=30)


def test_endless_urgent_work_does_not_stop_it_for_good(monkeypatch):
    monkeypatch.setattr("birdsaway.web.priority.LONGEST_PAUSE", 0.01)
    priority = Priority()
    with priority.urgent():
        assert priority.give_way()


def test_a_turn_and_its_fetching_are_urgent_and_a_forecast_is_not(host, visitor, monkeypatch):
    seats, marks, urgent = sit(host, visitor, scenario(DUEL)), [], host.priority.urgent
    referee = seats["referee"]
    guard = referee.status["guard"]
    monkeypatch.setattr(host.priority, "urgent", lambda: marks.append(1) or urgent())
    api = f"/api{referee.link}"
    assert visitor.post(f"{api}/turn", json={"guard": guard}).status_code == 200
    assert visitor.get(api).status_code == 200
    assert len(marks) == 2
    assert visitor.post(f"{api}/forecast", json={"side": DUEL.us}).status_code == 200
    assert len(marks) == 2
