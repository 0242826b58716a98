"""Every key that a game's forms take can be given in the browser."""

from dataclasses import replace
from typing import get_args

import pytest
from pydantic import BaseModel

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.games import GAMES, game
from birdsaway.ruleset.forms import flying
from birdsaway.scenario.load import load_scenario

SCENARIOS = {"tne": "convoy", "yags": "duel"}
# The browser fills in the first two. The third joins several orders for a ship in one file.
IMPLIED = {"turn", "ship", "cancel"}


def key_spellings(form):
    keys = set()
    for name, field in form.model_fields.items():
        key = field.alias or name
        keys |= {key} | {
            f"{key}.{each}" for sub in forms_in(field.annotation) for each in key_spellings(sub)
        }
    return keys


def forms_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [form for part in get_args(annotation) for form in forms_in(part)]


def field_keys(fields):
    return {field.key for field in fields} | {
        f"{field.key}.{each}" for field in fields for each in field_keys(field.fields)
    }


def positions(name):
    """Each seat's views of battles that call for every order: one has a jam and a lost track."""
    scenario = load_scenario(SCENARIOS[name])
    if name == "tne":
        jammed = {**scenario.ships[0], "blocked": 1}
        scenario = replace(scenario, ships=[jammed, *scenario.ships[1:]])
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
    assert offered == key_spellings(rules.schema.order) - IMPLIED


@pytest.mark.parametrize("name", GAMES)
def test_every_key_of_an_edit_has_a_field(name):
    rules = game(name)
    console, tables, forms = rules.forms, rules.tables, rules.forms
    ship_keys, missile_keys = set(), set()
    views = [view for seat, view in positions(name) if seat == "referee"]
    for view in views:
        for ship in view["ships"]:
            ship_keys |= field_keys(console.ship_edit_fields(tables, view, ship))
        for missile in flying(view):
            missile_keys |= field_keys(console.missile_edit_fields(tables, view, missile))
    assert ship_keys == key_spellings(forms.ShipEdit)
    assert missile_keys == key_spellings(forms.MissileEdit)
    assert field_keys(console.ship_fields(tables, views[0])) == key_spellings(forms.Ship)
    assert field_keys(console.new_missile_fields(tables, views[0])) == key_spellings(
        forms.NewMissile
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_player_is_offered_no_move_by_hand_and_every_rule_cited_exists(name):
    rules = game(name)
    numbers = {"", *(rule.number for rule in rules.book.RULES)}

    def cited(fields):
        return {field.rule for field in fields}.union(*(cited(field.fields) for field in fields))

    for seat, view in positions(name):
        assert cited(rules.forms.ship_fields(rules.tables, view)) <= numbers
        for ship in (ship for ship in view["ships"] if ship["side"] == seat):
            fields = rules.forms.order_fields(rules.tables, view, ship)
            assert "move_to" not in field_keys(fields)
            assert cited(fields) <= numbers
