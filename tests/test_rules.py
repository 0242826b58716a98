"""Every figure that a rule states comes from the tables in force."""

import re
import shutil
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import birdsaway as api
from birdsaway.games import GAMES
from birdsaway.ruleset.rulebook import fill, fill_rows
from birdsaway.scenario.load import built_in
from tests.command import birdsaway

# A scenario, a house rule for it, the rule that this changes, and what that rule then says.
CASES = [
    ("convoy", "launchers.rate = 3", "T8", "fires 3 missiles a turn"),
    ("duel", "ecm.turns = 9", "Y14", "for 9 turns"),
]


def entries(value, path=()):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from entries(each, (*path, key))
    else:
        yield path, value


def other(value):
    if isinstance(value, bool):
        return not value
    return "other" if isinstance(value, str) else value + 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_changing_any_entry_of_any_table_changes_a_rule(game):
    tables, standard, unstated = deepcopy(game.tables), game.book.rules(), []
    for path, value in entries(game.tables):
        holder = reduce(getitem, path[:-1], tables)
        holder[path[-1]] = other(value)
        if game.book.rules(tables) == standard:
            unstated.append(path)
        holder[path[-1]] = value
    assert unstated == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_rules_are_numbered_in_order_and_cite_only_rules_that_exist(game):
    book = game.book
    assert book.numbers == [f"{game.letter}{n + 1}" for n in range(len(book.numbers))]
    assert set(re.findall(r"\b[TY]\d+\b", repr(book.rules()))) == set(book.numbers)
    for rule in book.rules():
        assert rule.gist.endswith(".")
        assert rule.parts
        for table in rule.tables:
            assert {len(row) for row in table.rows} == {len(table.columns) or 2}


@pytest.mark.parametrize(("name", "change", "number", "words"), CASES)
def test_a_house_rule_is_in_the_text_wherever_it_is_read(name, change, number, words, tmp_path):
    house, scenario, battle = (tmp_path / file for file in ("ours.toml", "s.toml", "b.battle"))
    house.write_text(change, "utf-8")
    scenario.write_text(f"{built_in()[name].read_text('utf-8')}\n[house_rules]\n{change}", "utf-8")
    opened = api.new_battle(scenario, battle, seed=1)
    for option, file in [
        ("--house-rules", house),
        ("--scenario", scenario),
        ("--scenario", battle),
    ]:
        assert words in " ".join(birdsaway("rules", number, option, file).out.split())
    for source in [{"house_rules": house}, {"scenario": scenario}, {"scenario": opened}]:
        (rule,) = api.rules(number, **source)
        assert words in rule.gist
    paper = api.aids(opened, only=["rules"])
    assert words in paper
    assert f"{number} {change} (standard: " in paper
    assert words not in repr(api.rules(number))


def test_a_figure_with_no_place_of_its_own_on_the_reference_is_listed_there(tmp_path):
    file = tmp_path / "duel.toml"
    file.write_text(
        built_in()["duel"].read_text("utf-8") + "\n[house_rules.damper]\naims_as = 7", "utf-8"
    )
    assert "Y17 damper.aims_as = 7 (standard: 10)" in api.aids(file, only=["rules"])


@pytest.mark.parametrize("name", GAMES)
def test_a_battle_in_the_first_format_has_its_rules(name, tmp_path):
    fixture = Path(__file__).parent / "play" / "fixtures" / f"format-1-{name}.sqlite"
    battle = shutil.copy(fixture, tmp_path / "old.battle")
    assert [rule.number for rule in api.rules(scenario=battle)] == GAMES[name].book.numbers


def test_figures_are_written_as_a_reader_would_write_them():
    tables = {"a": {"one": 1, "two": 2.0, "less": -5, "on": True, "task": "easy"}}
    text = "{a.one:turn} {a.two:turn} {a.two:+} {a.less} {a.on} {a.task:Name} {a.gone|none}"
    assert fill(text, tables) == "1 turn 2 turns +2 −5 yes Easy none"
    with pytest.raises(KeyError):
        fill("{a.gone}", tables)


def test_added_rows_keep_their_names_as_typed_and_tech_levels_rise():
    tables = {"parts": {"Mk. {2} | *": {"n": 1}}, "levels": {"10": 1, "9": 2}}
    assert list(fill_rows(["{parts.*}", "{parts.*.n}"], tables)) == [("Mk. {2} | *", "1")]
    assert list(fill_rows(["{levels.*}"], tables)) == [("9",), ("10",)]
    assert fill("{levels:levels} {levels}", tables) == "9/10 2/1"
