"""What the command line says of a turn that has stopped part way."""

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario
from tests.command import birdsaway
from tests.yags import battles as yags


def test_a_turn_that_waits_for_a_choice_is_not_called_quiet(tmp_path):
    scenario = check_scenario(yags.data([yags.launch()], mark={"at": [5, 0]}))
    battle = Battle.create(tmp_path / "battle", scenario, seed=1, ask={"Blue": ["attack"]})
    battle.run_turn()
    said = birdsaway("turn", battle.path).out
    assert battle.moment()["events"] == []
    assert "Waiting for choice" in said
    assert "Nothing to report" not in said
