"""However much a question asks, its template can be handed back."""

import pytest

from birdsaway.core import limits
from birdsaway.games import game
from birdsaway.play.reports.template import question_toml, read_reply
from birdsaway.play.turns.choices import check_answer


@pytest.mark.parametrize(("guns", "missiles", "listed"), [(400, 600, True), (3000, 40, False)])
def test_a_vast_defence(guns, missiles, listed):
    targets = [f"Contact {n}" for n in range(missiles)]
    item = {"words": "", "xy": (0, 0), "targets": targets, "default": {"fire_at": targets}}
    items = [{"name": f"Ship {n}'s laser", **item} for n in range(guns)]
    asked = {"side": "Red", "rule": "T19", "kind": "defence", "words": "Pick.", "id": "2-1"}
    question = asked | {"items": items}
    text = question_toml(game("tne"), question)
    assert len(text.encode()) < limits.FILE_BYTES
    assert (f"Ship {guns - 1}'s" in text, "left to the autopilot" in text) == (listed, not listed)
    if listed:
        assert check_answer(game("tne"), question, read_reply(text, "", question)) == {}
        changed = read_reply(text.replace("# fire_at", "fire_at", 1), "", question)
        answer = check_answer(game("tne"), question, changed)
        assert answer == {"Ship 0's laser": {"fire_at": targets[:4]}}
