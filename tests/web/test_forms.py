"""Every key that a game's forms take can be given in the browser."""

from dataclasses import replace
from typing import Annotated

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.schema import Key, Range, declarations, edit_of, parse_hint
from birdsaway.core.views import flying
from birdsaway.games import GAMES, game
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.ruleset.forms import Field, fields_of
from birdsaway.scenario.load import check_scenario, load_scenario

SCENARIOS = {"tne": "convoy", "yags": "duel"}
# The browser fills in the first two. The third joins several orders for a ship in one file.
IMPLIED = {"turn", "ship", "cancel"}


def declared_keys(sheet):
    """Those that people type. What only the program writes has no field."""
    typed = {key: each for key, each in declarations(sheet).items() if not each.key.recorded}
    keys = set(typed)
    for key, (_, hint, _) in typed.items():
        inner = parse_hint(hint.args[0]) if hint.base is list else hint
        if inner.is_sheet:
            keys |= {f"{key}.{each}" for each in declared_keys(inner.base)}
    return keys


def field_keys(fields):
    return {field.key for field in fields} | {
        f"{field.key}.{each}" for field in fields for each in field_keys(field.fields)
    }


def positions(name):
    """Each seat's views of battles that call for every order: one has a jam and a lost track."""
    scenario = load_scenario(SCENARIOS[name])
    first = scenario.ships[0]
    odd = {**first, "name": "Stray", "hidden": True, "by_hand": True}
    if name == "tne":
        odd["robotics"] = [{"name": who, "skill": 2, "education": 8} for who in ("Ash", "Elm")]
        odd |= {"pilot": 9, "sandcasters": [{"canisters": 1, "armour": 9, "asset": 9}]}
        odd["sensor"] = {"range": 1, "asset": 9, "active": True}
        odd["directors"] = [{"asset": 9, "channels": 1, "range": 99}]
        odd["magazine"] = {**first["magazine"], "Lance": 1}
        lance = {**next(iter(scenario.missiles.values())), "guidance": "controlled"}
        aim = {"missile": "Lance", "target": scenario.ships[-1]["name"]}
        scenario = replace(
            scenario,
            missiles={**scenario.missiles, "Lance": lance},
            orders=[*scenario.orders, {"turn": 1, "ship": "Stray", "launch": [aim]}],
        )
        odd |= {"engineer": 9, "broken": ["jump drive"], "hit_table": {"drive": "1"}}
        first = {**first, "blocked": 1}
    else:
        odd["guns"] = [{**first["guns"][0], "damage": 99}]
        odd |= {"sandcasters": [{"armour": 20, "canisters": 2, "count": 1}], "broken": ["gun 1"]}
    late = {**first, "name": "Late", "arrives": 9}
    door = {"name": "Door", "at": first["at"], "radius": 1, "exit": True}
    scenario = replace(scenario, ships=[first, *scenario.ships[1:], odd, late], landmarks=[door])
    for seed in range(2):
        fight, dice = game(name).prepare(scenario).start(), SeededDice(seed)
        for _ in range(6):
            yield from ((seat, fight.view(seat)) for seat in ("referee", *scenario.sides))
            fight.play(dice, None, None)
            if name == "tne" and seed and fight.turn == 2:
                fight.edit({"ship": "Amber Moon", "set": {"at": "0130"}}, Log())


@pytest.mark.parametrize("name", GAMES)
def test_every_key_of_an_order_has_a_field(name):
    rules, offered = game(name), set()
    for seat, view in positions(name):
        for ship in (ship for ship in view["ships"] if ship["side"] == seat):
            offered |= field_keys(rules.forms.order_fields(rules.tables, view, ship, True))
    assert offered == declared_keys(rules.schema.order) - IMPLIED


@pytest.mark.parametrize("name", GAMES)
def test_every_key_of_an_edit_has_a_field(name):
    rules = game(name)
    forms, tables, schema = rules.forms, rules.tables, rules.schema
    ship_keys, missile_keys = set(), set()
    views = [view for seat, view in positions(name) if seat == "referee"]
    for view in views:
        for ship in view["ships"]:
            ship_keys |= field_keys(forms.ship_edit_fields(tables, view, ship))
        for missile in flying(view):
            missile_keys |= field_keys(forms.missile_edit_fields(tables, view, missile))
    assert ship_keys == declared_keys(schema.ship_edit)
    assert missile_keys == declared_keys(schema.missile_edit)
    assert field_keys(forms.ship_fields(tables, views[0])) == declared_keys(schema.ship)
    assert field_keys(forms.new_missile_fields(tables, views[0])) == declared_keys(
        schema.new_missile
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_player_moves_only_a_by_hand_ship_freely_and_every_rule_cited_exists(name):
    rules = game(name)
    numbers = {"", *(rule.number for rule in rules.book.rules())}

    def cited(fields):
        return {field.rule for field in fields}.union(*(cited(field.fields) for field in fields))

    for seat, view in positions(name):
        assert cited(rules.forms.ship_fields(rules.tables, view)) <= numbers
        for ship in (ship for ship in view["ships"] if ship["side"] == seat):
            fields = rules.forms.order_fields(rules.tables, view, ship)
            assert ("move_to" in field_keys(fields)) == (ship["name"] == "Stray")
            assert cited(fields) <= numbers


def test_a_new_key_needs_only_its_declaration():
    class Shielded(ShipSheet):
        screens: Annotated[int, Range(0, 9), Key("Screens", rule="T20", default=0, editable=True)]

    field = Field("screens", "Screens", "number", rule="T20", options=[], default=0, low=0, high=9)
    assert field in fields_of(Shielded)
    assert replace(field, default=None) in fields_of(edit_of(Shielded))


@pytest.mark.parametrize("name", GAMES)
def test_a_ship_with_only_a_place_and_missiles_is_offered_its_move_and_launches(name):
    rules, scenario = game(name), load_scenario(SCENARIOS[name])
    keys = ("name", "side", "at", "magazine")
    ships = [{"by_hand": True, **{key: ship[key] for key in keys}} for ship in scenario.ships]
    bare = check_scenario({"rules": name, "missiles": scenario.missiles, "ships": ships})
    armed = next(ship for ship in ships if ship["magazine"])
    view = rules.prepare(bare).start().view(armed["side"])
    ship = next(each for each in view["ships"] if each["name"] == armed["name"])
    fields = rules.forms.order_fields(rules.tables, view, ship)
    assert {"launch", "heading", "speed", "move_to"} <= field_keys(fields)
    assert "burn" not in field_keys(fields)
