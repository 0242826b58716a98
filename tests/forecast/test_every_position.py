"""A side can look ahead from any turn of any library battle, whatever has become of its ships."""

from dataclasses import replace

import pytest

import birdsaway

SMALL = {name: s for name, s in birdsaway.scenarios().items() if len(s.ships) < 10}


@pytest.mark.parametrize("name", SMALL)
def test_the_forecast_and_a_simulation_run_from_the_middle_of_a_battle(name, tmp_path, monkeypatch):
    monkeypatch.setattr("birdsaway.ruleset.lookahead.hypotheses._COUNT", 2)
    monkeypatch.setattr("birdsaway.analysis.forecasting.escape._SEARCH", 4)
    scenario = SMALL[name]
    if not scenario.orders:
        scenario = replace(scenario, captains=dict.fromkeys(scenario.sides, "computer"))
    scenario = replace(scenario, captains=dict.fromkeys(scenario.captains, "computer"))
    battle = birdsaway.new_battle(scenario, tmp_path / "battle", seed=1)
    for _ in range(min(3, scenario.turns)):
        battle.run_turn()
    for side in battle.sides:
        found = battle.forecast(side, trials=2)
        view = battle.position(side)
        assert set(found["likely"]) == {each["name"] for each in (*view["ships"], *view["bogeys"])}
    assert birdsaway.simulate(battle, trials=1, jobs=1)["turn"] == view["turn"]
