"""Each warhead effect is one unit, which the rest of the program asks and never names."""

from pathlib import Path
from typing import get_args

import pytest

import birdsaway
from birdsaway.games.yags.model.effects import effects
from birdsaway.games.yags.schema.tables import EffectName
from tests.yags.battles import TABLES, design, fight


def test_every_effect_that_the_tables_may_name_has_its_class():
    assert set(effects()) == set(get_args(EffectName))


def test_no_code_knows_of_ecm_but_the_effects_and_its_table():
    sources = Path(birdsaway.__file__).parent.glob("games/yags/**/*.py")
    knowing = {file.name for file in sources if "ecm" in file.read_text("utf-8").lower()}
    assert knowing == {"effects.py", "tables.py"}


@pytest.mark.parametrize("warhead", TABLES["warheads"])
def test_the_turn_does_what_the_effect_says(warhead):
    choices = {"warhead": warhead, "kind": "heavy"}
    effect = design(**choices).effect
    battle = fight(**choices).finish()
    assert battle.fight.fates() == ["hit"]
    assert bool(battle.events("damage")) == effect.damages
    assert bool(battle.events("shut down")) == bool(effect.shutdown_turns)
    assert battle.facts("declare", "distance") == [effect.short_range or None]
