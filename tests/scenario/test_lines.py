"""A fault names the line that it is on, however the file is laid out."""

from random import Random

import pytest

from birdsaway.core.faults import BadInput
from birdsaway.scenario.load import built_in, parse_scenario
from birdsaway.scenario.statements import key_lines, top_value

FLEETS = built_in()["first-shot"].read_text("utf-8")


def faulty_lines(text):
    with pytest.raises(BadInput) as refused:
        parse_scenario(text)
    return [text.split("\n")[fault.line - 1] for fault in refused.value.faults]


@pytest.mark.parametrize("opening", ["[", "[\n", "[  # first = [\n\n"])
@pytest.mark.parametrize("row", range(3))
def test_a_typo_in_any_row_of_a_list_is_on_its_own_line(opening, row):
    rows = ['{ missile = "Spark", target = "Hulk" }'] * 3
    rows[row] = rows[row].replace("Hulk", "Hulq")
    order = '[[orders]]\nturn = 3\nship = "Novice"\nlaunch = ' + opening + ",\n".join(rows) + "]\n"
    (line,) = faulty_lines(FLEETS + order)
    assert "Hulq" in line


def test_text_that_looks_like_a_header_or_a_key_moves_no_line():
    text = 'rules = "tne"\nbriefing = """\n[Secret]\nturns = 1\n[[ships]]\n"""\nturns = -1\n'
    text += '[[ships]]\nname = "A"\nside = "B"\nat = "1010"\narmour = -2\n'
    assert faulty_lines(text) == ["turns = -1", "armour = -2"]


@pytest.mark.parametrize("seed", range(20))
def test_every_value_of_a_random_layout_has_its_line(seed):
    random, leaves = Random(seed), []

    def gap():
        return random.choice(["", " ", "\n", " # a = [, {\n"])

    def value(path, depth):
        kind = random.choice(["leaf", "list", "table"]) if depth < 3 else "leaf"
        steps = range(random.randrange(4))
        if kind == "list":
            return "[" + "".join(f"{gap()}{value((*path, n), depth + 1)}," for n in steps) + "]"
        if kind == "table":
            pairs = (f'"k,{n}" = {value((*path, f"k,{n}"), depth + 1)}' for n in steps)
            return "{" + ", ".join(pairs) + "}"
        leaves.append(path)
        return f"'''<{len(leaves) - 1}> ]\n[x]'''"

    text = "".join(f"{gap()}{key} = {value((key,), 0)}\n" for key in "abc")
    lines = key_lines(text)
    for number, path in enumerate(leaves):
        assert f"<{number}>" in text.split("\n")[lines[path] - 1]


def test_a_title_is_found_in_a_broken_file_and_never_in_its_briefing():
    assert top_value('briefing = """\ntitle = "No"\n"""\nTitle = "Yes"\nx = = 1', "title") == "Yes"
    assert top_value('[[ships]]\ntitle = "No"', "title") is None
