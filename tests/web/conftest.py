from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from birdsaway.web.workshop.jobs import Jobs, JobStatus
from tests.play.battles import GAMES
from tests.sweep import SHARE
from tests.web.pages import Screens
from tests.web.site import Site


@pytest.fixture
def host(tmp_path):
    return open_host(tmp_path / "data")


@pytest.fixture
def client(host):
    """The host's own client."""
    headers = {"Authorization": f"Bearer {host.key}"}
    cookies = {host.cookie: host.key}
    with TestClient(create_app(host), "http://127.0.0.1", headers=headers, cookies=cookies) as made:
        yield made


@pytest.fixture
def visitor(client):
    """A client of the same table that has no key."""
    with TestClient(client.app, "http://127.0.0.1") as made:
        yield made


@pytest.fixture
def restarted(host):
    """A client of another server, started on the same folder."""
    with TestClient(create_app(open_host(host.store.folder)), "http://127.0.0.1") as made:
        yield made


@pytest.fixture(params=GAMES, ids=lambda game: game.scenario)
def game(request):
    return request.param


@pytest.fixture
def brief(monkeypatch, short_forecasts):
    """Every call ends at once: a job is not run, and short of a full sweep advice is rough."""
    if SHARE < 1:
        monkeypatch.setattr("birdsaway.analysis.planner.search._ORDINARY_PIECES", 0.004)
        monkeypatch.setattr("birdsaway.captain.veteran._MOST_TRIALS", 8)
        monkeypatch.setattr("birdsaway.captain.veteran._FEWEST_TRIALS", 8)
    monkeypatch.setattr(
        Jobs, "start", lambda *_: SimpleNamespace(status=JobStatus("job", "simulate", {}))
    )


@pytest.fixture
def site(tmp_path):
    running = Site(tmp_path / "data")
    yield running
    running.stop()


@pytest.fixture
def screens(site, browser):
    """Opens pages of the site. A script's error, or a breach of the policy, fails the test."""
    opened = Screens(site, browser)
    yield opened
    opened.close()
    assert opened.errors == []


def _short_forecast(rules, known, orders, **options):
    return forecast(rules, known, orders, **options | {"trials": 4, "rough": True})


def _short_measure(forecaster, rollout, trials, most_work=None, measure=Forecaster.measure):
    return measure(forecaster, rollout, trials or 4, most_work)


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    """Every order that a page writes starts a forecast, and no test here needs a close one."""
    monkeypatch.setattr("birdsaway.web.table.forecasts.forecast", _short_forecast)
    monkeypatch.setattr(Forecaster, "measure", _short_measure)
    monkeypatch.setattr("birdsaway.analysis.planner.suggest.TRIALS", 10)
    monkeypatch.setattr("birdsaway.analysis.planner.plan.LEAST_TRIALS", 10)
    monkeypatch.setattr("birdsaway.analysis.forecasting.advise._SWERVE_TRIALS", 20)
    monkeypatch.setattr("birdsaway.analysis.forecasting.escape._SEARCH", 20)
    monkeypatch.setattr("birdsaway.analysis.forecasting.prospects.MOST_TRIALS", 4)
    monkeypatch.setattr("birdsaway.captain.veteran._MOST_TRIALS", 60)
    monkeypatch.setattr("birdsaway.web.priority.QUIET_SECONDS", 0)
