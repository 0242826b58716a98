"""A side's odds come from its view alone."""

import pytest

from birdsaway.analysis.exact.odds import launch_odds
from birdsaway.api.odds import attack_odds
from birdsaway.games import game
from tests.loaded_dice import LoadedDice
from tests.odds.scenarios import PULSE, tne, yags

LAUNCH = {"missile": "Dart", "target": "Hulk"}


def preview(scenario, launch, faces=None, options=None):
    """Before the battle, or after one turn of those dice."""
    rules = game(scenario.rules)
    fight = rules.prepare(scenario).start()
    if faces:
        fight.play(LoadedDice(faces), None, None)
    view = fight.view("Blue")
    return launch_odds(rules, scenario.tables, view, "Tender", LAUNCH | launch, options)


def test_it_is_the_referees_answer_when_nothing_is_hidden():
    scenario = yags("laser", target={"guns": [PULSE], "gunnery": 12, "soak": 100})
    odds = preview(scenario, {"count": 3, "dodge": True, "standoff": 9})
    assert odds["damage"] == attack_odds(scenario, "Dart", "Hulk", 3, dodge=True, range=9)["damage"]

    scenario = tne(target={"lasers": [{"damage": "1/9-27", "range": 2, "asset": 12}]})
    odds = preview(scenario, {"count": 3}, options={"evade": 2})
    assert odds["damage"] == attack_odds(scenario, "Dart", "Hulk", 3, evade=2)["damage"]


def test_it_goes_by_the_players_own_roll_whatever_the_referees():
    scenario = tne(program={"difficulty": "difficult"})
    faces = {"programming": 1, "increase": 3, "penalty": 6}
    sound, spoiled = (
        preview(scenario, {}, faces | {"check": check}, {"evade": 2}) for check in (1, 20)
    )
    assert sound == spoiled
    # Half the time the referee's roll failed, and took two dice from the believed 16.
    assert sound["fates"]["missed"] == pytest.approx(1 - (16 + (16 - 7)) / 2 / 20)
    failed = preview(scenario, {}, faces | {"programming": 20}, {"evade": 2})
    assert failed["damage"][0] > sound["damage"][0]


def test_a_load_too_big_for_the_programmed_missile_goes_in_a_plain_one():
    scenario = tne(2, program={"difficulty": "difficult", "keep": 1})
    odds = preview(scenario, {"extended": True}, {"increase": 3}, {"evade": 2})
    assert odds["fates"]["missed"] == pytest.approx(1 - 10 / 20)


def test_systems_that_ecm_has_shut_down_do_not_fire():
    scenario = yags("ecm", target={"guns": [PULSE], "gunnery": 32})
    assert preview(scenario, {})["fates"]["shot down by guns"] == pytest.approx(0.95)
    odds = preview(scenario, {}, {"gun": 1, "attack": 20})
    assert "shot down by guns" not in odds["fates"]
    assert odds["effect"]["most"] == 0


def test_it_warns_of_a_twin():
    scenario = tne(more=[{"name": "Sister", "side": "Red", "class": "Hulk"}])
    assert "Sister" in preview(scenario, {})["notes"][-1]
    assert "Sister" not in preview(scenario, {"extended": True})["notes"][-1]
