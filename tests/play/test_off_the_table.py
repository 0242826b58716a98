"""Plans, advice, sheets and maps for a ship that is due or has left."""

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.render.map import map_svg
from tests.play.test_coming_and_going import plan, sheet, turn
from tests.tne.table import gunship, scenario, trader


def test_a_ship_that_has_left_is_marked_once_on_its_sheet_and_in_a_stack(game, tmp_path):
    twins = plan(game, sheet(game, "Twin", "Blue", [20, 20]))
    battle = Battle.create(tmp_path / "battle", twins, seed=1)
    turn(battle, "Blue", {"ship": "Hare", "leave": True})
    assert birdsaway.aids(battle, side="Blue").count(">Status<") == 1
    assert ">(left)<" in map_svg(battle.rules.board.grid, battle.sides, [battle.view()])


@pytest.mark.parametrize("late", range(2))
@pytest.mark.parametrize("arrives", [10, 20])
def test_a_plan_waits_for_a_ship_that_is_due(late, arrives):
    ships = [gunship(robotics=[], magazine={"Dart": 2}), trader(structure=50, thrust=0)]
    ships[late]["arrives"] = arrives
    long = scenario(ships, turns=24)
    found = birdsaway.plan(long, ship="Hunter", target="Prey", chance=0.5, trials=100, jobs=1)
    assert found["reached"] and found["plans"][0]["order"]["turn"] >= arrives


def test_nothing_is_planned_or_advised_in_play_for_a_ship_that_is_due(tmp_path):
    battle = Battle.create(tmp_path / "b", scenario([gunship(arrives=3), trader()]), seed=1)
    with pytest.raises(BadInput, match="Hunter is not on the table"):
        battle.plan("Red", ship="Hunter", target="Prey")
    with pytest.raises(BadInput, match="Hunter is not on the table"):
        battle.advise("Red", ship="Hunter")
