"""A battle that runs until it is ended is given no length."""

from dataclasses import replace

import pytest

from birdsaway.core import limits
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.command import birdsaway


@pytest.mark.parametrize(
    ("turns", "words"), [(10, "Turn 1 of 10 is next."), (limits.TURNS, "Turn 1 is next.")]
)
def test_a_length_is_shown_only_if_the_battle_has_one(tmp_path, turns, words):
    battle = Battle.create(tmp_path / "battle", replace(load_scenario("own-map"), turns=turns))
    assert words in birdsaway("show", battle.path).out
