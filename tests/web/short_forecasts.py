"""Every order that a page writes starts a forecast, and no test of the web needs a close one."""

from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.forecasting.forecaster import Forecaster


def _short_forecast(rules, known, orders, **options):
    return forecast(rules, known, orders, **options | {"trials": 4, "rough": True})


def _short_measure(forecaster, rollout, trials, most_work=None, measure=Forecaster.measure):
    return measure(forecaster, rollout, trials or 4, most_work)


def shorten_forecasts(monkeypatch):
    monkeypatch.setattr("birdsaway.web.table.forecasts.forecast", _short_forecast)
    monkeypatch.setattr(Forecaster, "measure", _short_measure)
    monkeypatch.setattr("birdsaway.analysis.planner.in_battle.BATTLE_TRIALS", 10)
    monkeypatch.setattr("birdsaway.analysis.planner.plan._FEW_TRIALS", 10)
    monkeypatch.setattr("birdsaway.analysis.forecasting.escape._SEARCH", 20)
    monkeypatch.setattr("birdsaway.analysis.simulation.simulate._BRIEF_TRIALS", 4)
    monkeypatch.setattr("birdsaway.captain.veteran._MOST_TRIALS", 60)
    monkeypatch.setattr("birdsaway.web.priority.QUIET_SECONDS", 0)
