from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from birdsaway.api.odds import program_odds
from birdsaway.games import game
from birdsaway.games.tne.engine.programming import increase
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.odds.chances import ProgrammerAtWork, Readied


@pytest.mark.parametrize("skill", [1, 2, 3, 4, 5])
def test_the_pool_is_every_handful_of_dice(skill):
    tables = deepcopy(game("tne").tables)
    for row in tables["programming"].values():
        row["penalty_dice"] = 0
    rules = Rules(tables)
    # An asset of 100 cannot fall back to 100 + an increase by two failures, nor fill this memory.
    programmer = ProgrammerAtWork(rules, skill, 8, 100, 100, 1)
    for row in rules.programs:
        handfuls = Counter(increase(row, list(d)) for d in product(range(1, 7), repeat=skill))
        some_pass = 1 - (1 - programmer.passes(row)) ** 2
        expected = {Readied(100 + up): some_pass * n / 6**skill for up, n in handfuls.items()}
        results = {m: p for m, p in programmer.results(row).items() if m.asset > 100}
        assert results == pytest.approx(expected)


def test_skill_twenty():
    ways = program_odds(tl=16, skill=20, education=15)["difficulties"]
    assert ways["average"]["asset"][22] == pytest.approx(0.95**2 * (1 - (5 / 6) ** 20))
    for way in ways.values():
        assert sum(way["asset"].values()) == pytest.approx(1, abs=1e-12)


def test_keep_caps_the_increase():
    ways = program_odds(tl=12, skill=3, education=8, keep=8)["difficulties"]
    assert max(ways["formidable"]["asset"]) == 12


@pytest.mark.parametrize(
    ("crew", "best", "worthwhile"),
    [
        ({"tl": 12, "skill": 3, "education": 8}, "average", True),
        ({"tl": 12, "skill": 8, "education": 12}, "difficult", True),
        ({"tl": 12, "skill": 1, "education": 1}, "easy", False),
        ({"tl": 12, "skill": 3, "education": 8, "keep": 10}, "easy", False),
    ],
)
def test_the_best_difficulty(crew, best, worthwhile):
    advice = program_odds(**crew)
    assert (advice["best"], advice["worthwhile"]) == (best, worthwhile)
    assert ("Do not program" in advice["why"][0]) != worthwhile


def test_house_rules_reach_the_advice(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text("[programming.easy]\nflat = 4\n[packages.12]\nattack = 7\n")
    easy = program_odds(house_rules=file, tl=12, skill=3, education=8)["difficulties"]["easy"]
    assert easy["asset"][11] == pytest.approx(0.95**2)
