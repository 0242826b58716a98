"""What a key's declaration gives without more code: its detail, its refusal, its lifetime."""

from typing import Annotated

import pytest
from typing_extensions import TypedDict

from birdsaway.core.faults import Illegal
from birdsaway.core.schema import Key, declarations
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.play.battle import Battle
from birdsaway.play.reports.carry_on import next_scenario
from birdsaway.ruleset.ship_views import Line, details
from tests.tne.table import LASER, TNE, Table, gunship, order, scenario, trader

BARE = {"name": "Bare", "side": "Red", "at": "0101"}


def offered(table, name):
    view = table.fight.view("Red")
    fields = TNE.forms.order_fields(table.scenario.tables, view, table.ship(name, "Red"))
    return {field.key: field for field in fields}


def test_a_key_with_no_wording_of_its_own_is_shown_under_its_label():
    class Sheet(TypedDict):
        flares: Annotated[int, Key("Flares", default=0)]
        mines: Annotated[int, Key("Mines", default=0)]
        thrust: int
        secret: int
        tons: int

    lines = {"thrust": Line("Drive", "{thrust} G".format_map), "tons": None}
    sheet = {"flares": 3, "mines": 0, "thrust": 2, "tons": 9}
    assert details(Sheet, sheet, lines) == [("Drive", "2 G"), ("Flares", "3")]


@pytest.mark.parametrize("keys", [{"defuse": True}, {"defend": ["Contact 1"]}], ids=str)
def test_an_order_that_needs_what_the_ship_lacks_is_refused(keys):
    with pytest.raises(Illegal, match=r"Bare has no (lasers or dampers|launchers)") as refused:
        scenario([BARE, trader()], [order(ship="Bare", **keys)])
    assert refused.value.faults[0].path[-1:] == tuple(keys)
    scenario([gunship(lasers=LASER), trader()], [order(**keys)])


def test_a_ship_with_no_guns_may_be_told_to_hold_fire_but_is_not_asked():
    table = Table([BARE, trader()], [order(ship="Bare", hold_fire=True)])
    assert "hold_fire" not in offered(table, "Bare")


def test_a_bare_ship_is_offered_nothing_that_needs_anything():
    needy = {name for name, each in declarations(OrderSheet).items() if each.key.needs}
    assert needy.isdisjoint(offered(Table([BARE, trader()]), "Bare"))


@pytest.mark.parametrize(("evade", "spent"), [(1, 0), (2, 2), (3, 2), (4, 4)])
def test_t14_evasion_that_buys_no_level_is_not_spent(evade, spent):
    table = Table([gunship(), trader()], [order(evade=evade)]).play()
    assert table.ship("Hunter")["sheet"]["fuel"] == 20 - spent
    assert ("would buy no level" in table.text("Red")) == (evade != spent)


def test_t14_evasion_is_offered_only_in_whole_levels():
    assert "evade" not in offered(Table([gunship(thrust=1), trader()]), "Hunter")
    assert offered(Table([gunship(), trader()]), "Hunter")["evade"].step == 2


def test_t16_programming_does_not_go_into_the_next_battle(tmp_path):
    program = order(program={"missile": "Dart", "difficulty": "easy"})
    battle = Battle.create(tmp_path / "b", scenario([gunship(), trader()], [program]), seed=1)
    battle.run_turn()
    assert "programmed" in battle.position()["ships"][0]["sheet"]
    carried = next_scenario(battle).ships[0]
    assert ("programmed" in carried, carried["magazine"]["Dart"]) == (False, 6)
