"""Renaming and removing reach every value that the schema declares to be a name."""

from dataclasses import replace
from typing import Annotated

import pytest
from typing_extensions import TypedDict

from birdsaway.core.schema import Size
from birdsaway.ruleset.keys import OrderKeys, ShipName
from birdsaway.scenario.drafts.changes import remove, rename, transfer
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.load import built_in, load_scenario


def convoy(*orders):
    return draft_of(load_scenario("convoy")).having(orders=list(orders))


def order(**keys):
    return {"turn": 1, "ship": "Night Tariff", **keys}


def test_a_new_key_that_names_a_ship_needs_only_its_declaration(monkeypatch):
    class Escort(TypedDict):
        ward: ShipName
        motto: str

    class Order(OrderKeys, total=False):
        escort: Annotated[list[Escort], Size(9)]

    draft = convoy(order(escort=[{"ward": "warden", "motto": "Warden"}]))
    schema = replace(draft.game.schema, order=Order)
    monkeypatch.setattr(type(draft.game), "schema", property(lambda _: schema))
    renamed = rename(draft, "ship", "Warden", "Keeper")
    assert renamed.orders == [order(escort=[{"ward": "Keeper", "motto": "Warden"}])]
    assert remove(draft, "ship", "Warden").orders == []


@pytest.mark.parametrize("name", built_in())
def test_any_rename_leaves_a_sound_scenario_and_can_be_taken_back(name):
    draft = draft_of(load_scenario(name))
    for kind, names in draft.names.items():
        for old in names[:3]:
            renamed = rename(draft, kind, old, "Zed")
            renamed.check()
            assert rename(renamed, kind, "Zed", old) == draft != renamed


def test_shorthand_and_a_change_of_letter_case_are_followed():
    draft = convoy(order(fire="Warden"), order(fire=["Warden", "Amber Moon"]))
    assert rename(draft, "ship", "Warden", "WARDEN").orders == [
        order(fire={"target": "WARDEN"}),
        order(fire=[{"target": "WARDEN"}, "Amber Moon"]),
    ]


def test_a_missile_in_flight_follows_its_design_and_its_side():
    side = convoy().ships[0]["side"]
    draft = convoy(order(defend=[f"Lurker 2 ({side})", "Contact 1"]))
    draft = rename(rename(draft, "side", side, "Rogues"), "missile design", "Lurker", "Mole")
    assert draft.orders == [order(defend=["Mole 2 (Rogues)", "Contact 1"])]


def test_a_class_or_code_goes_only_with_the_last_thing_that_has_it():
    hunt = order(launch=[{"missile": "Lurker", "seek": ["Tub"]}, {"missile": "Lurker", "iff": "X"}])
    draft = convoy(hunt, {"turn": 1, "ship": "Warden", "transponder": "X"})
    for ship in draft.ships:
        if ship["name"] in ("Warden", "Amber Moon"):
            ship["class"] = "Tub"
    assert remove(draft, "ship", "Amber Moon").orders == draft.orders
    unguarded = remove(draft, "ship", "Warden")
    assert unguarded.orders == [order(launch=hunt["launch"][:1])]
    assert remove(unguarded, "ship", "Amber Moon").orders == []


def test_a_side_that_loses_its_last_ship_loses_its_captain_and_goals():
    draft = draft_of(load_scenario("duel")).having(
        captains={"Red": "reckless"}, victory=[{"side": "Red", "disable": ["Resolute"]}]
    )
    merged = transfer(draft, "Iron Margin", "Blue")
    assert (merged.captains, merged.victory) == ({}, [])


def test_values_of_the_wrong_shape_are_left_to_be_mended():
    odd = order(launch=[7, None, {"target": ["Warden"]}], fire={"target": 3}, nonsense="Warden")
    assert remove(convoy(odd), "ship", "Warden").orders == [odd]


def test_a_laser_that_cannot_be_read_is_left_to_be_mended():
    draft = convoy()
    draft.ships[0]["lasers"] = ["two big ones"]
    assert rename(draft, "ship", "Warden", "Guard").ships[0]["lasers"] == ["two big ones"]
