"""A choice's declared answer gives its checks, its template and its form."""

from types import SimpleNamespace
from typing import Annotated

import pytest
from typing_extensions import TypedDict

from birdsaway.core.board import BOARDS
from birdsaway.core.faults import BadInput
from birdsaway.core.schema import Key, Range
from birdsaway.play.reports.template import question_toml, read_reply
from birdsaway.play.turns.choices import check_answer
from birdsaway.ruleset.choices import Between, Choice
from birdsaway.web.table.views import item_forms


class Decoys(TypedDict):
    release: Annotated[bool, Key("Release decoys")]
    number: Annotated[int, Range(0, 99), Between("stock", "number", "decoys"), Key("How many")]


RULES = SimpleNamespace(board=BOARDS["hex"], choices={"decoys": Choice("Decoys", Decoys)})
DEFAULT = {"release": False, "number": 1}
ITEM = {"name": "Heron", "words": "attacked", "xy": (0, 0), "default": DEFAULT, "stock": (1, 4)}
QUESTION = {"id": "2-1", "side": "Blue", "rule": "T1", "kind": "decoys", "words": "Well?"}
QUESTION["items"] = [ITEM]


def test_the_template_shows_the_limit_and_comes_back_as_an_answer():
    text = question_toml(RULES, QUESTION)
    assert "# Heron: attacked; number from 1 to 4" in text
    assert check_answer(RULES, QUESTION, read_reply(text, "", QUESTION)) == {}
    reply = read_reply(text.replace("false", "true"), "", QUESTION)
    assert check_answer(RULES, QUESTION, reply) == {"Heron": {"release": True, "number": 1}}


@pytest.mark.parametrize(
    ("decision", "words"),
    [({"number": 5}, "from 1 to 4 decoys"), ({"number": 100}, "99"), ({"nose": 3}, "Unknown key")],
)
def test_an_answer_is_checked(decision, words):
    with pytest.raises(BadInput, match=words):
        check_answer(RULES, QUESTION, {"Heron": decision})


def test_the_form_has_a_field_for_each_key():
    (form,) = item_forms(RULES, QUESTION)
    assert [(field.label, field.kind, field.default) for field in form["fields"]] == [
        ("Release decoys", "switch", False),
        ("How many (1 to 4 decoys)", "number", 1),
    ]
