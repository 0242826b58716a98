"""A default is never written into a draft, so it follows the figures that it depends on."""

import tomllib

import pytest

from birdsaway.analysis.simulation.vary import varied
from birdsaway.scenario.drafts.changes import add_blank
from birdsaway.scenario.drafts.draft import Draft, draft_of
from birdsaway.scenario.drafts.fleets import take_ships
from birdsaway.scenario.drafts.text import read_draft, write_draft
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario

ONE_SHIP = 'rules = "tne"\n[[ships]]\nname = "A"\nside = "Blue"\nat = "1010"\nTons = 200\n'


def paths(node, path=()):
    if isinstance(node, list):
        return {each for part in node for each in paths(part, path)}
    parts = node.items() if isinstance(node, dict) else ()
    return {each for key, part in parts for each in {(*path, key), *paths(part, (*path, key))}}


@pytest.mark.parametrize("name", built_in())
def test_a_draft_holds_only_what_was_typed_and_means_the_same(name):
    scenario, typed = load_scenario(name), tomllib.loads(built_in()[name].read_text("utf-8"))
    draft = draft_of(scenario)
    assert draft.check() == scenario
    for ship, row in zip(draft.ships, typed["ships"], strict=True):
        assert ship.keys() == row.keys()
        # A name alone stands for a table with that one key.
        assert paths(ship) - paths(row) <= {("launchers", "mount"), ("guns", "weapon")}
    assert paths(draft.missiles) == paths(typed.get("missiles", {}))


def test_structure_follows_a_house_rule_and_tons_after_any_number_of_saves():
    text = ONE_SHIP
    for change, structure in (({"armour": 5}, 250), ({"tons": 400}, 500)):
        draft, _ = read_draft(text)
        draft.ships[0] |= change
        text = write_draft(draft, text)
        assert parse_scenario(text).ships[0]["structure"] == structure
    draft = read_draft(text)[0].having(house_rules={"damage": {"structure_per_ton": 5}})
    assert parse_scenario(write_draft(draft, text)).ships[0]["structure"] == 2000


def test_a_typed_figure_stays_though_it_equals_its_default():
    draft, _ = read_draft(f"{ONE_SHIP}structure = 250\n")
    draft.ships[0]["tons"] = 400
    assert draft.check().ships[0]["structure"] == 250


def test_a_blank_ship_that_is_read_back_still_takes_its_fuel_from_its_thrust():
    draft, _ = read_draft(write_draft(add_blank(Draft(rules="tne"), "Blue")))
    draft.ships[0] |= {"tons": 400, "thrust": 2}
    (ship,) = draft.check().ships
    assert (ship["fuel"] > 0, ship["structure"]) == (True, 500)


def test_ships_leave_companion_play_with_it_but_stay_moved_by_hand_when_taken_from_it():
    draft, _ = read_draft(f"companion = true\n{ONE_SHIP}")
    assert "by_hand" not in draft.having(companion=None).check().ships[0]
    (taken,) = take_ships(Draft(rules="tne"), draft, ["A"], "Red").ships
    assert (taken["by_hand"], "structure" in taken) == (True, False)


@pytest.mark.parametrize(
    ("name", "values", "structures"),
    [
        ("house_rules.damage.structure_per_ton", [1, 5], [200, 1000]),
        ("A.tons", [100, 400], [125, 500]),
        ("A.structure", [250, 7], [250, 7]),
    ],
)
def test_varying_a_figure_moves_the_defaults_that_follow_it(name, values, structures):
    scenarios = varied(parse_scenario(ONE_SHIP), name, values)
    assert [each.ships[0]["structure"] for each in scenarios] == structures
