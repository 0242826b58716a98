"""What the veteran supposes of a YAGS enemy, and the courses that it can hold."""

from birdsaway.captain import doctrine as ways
from birdsaway.captain.doctrine import Choices, Doctrine
from birdsaway.captain.guesses import GUESSES, Facts
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.games.yags.captain.estimator import estimator
from birdsaway.games.yags.captain.guesses import suppose
from tests.captain.mirrors import SAMPLES, hasty
from tests.captain.test_goals import table

CRUISER = SAMPLES["yags"]["ships"]["Cruiser"]["magazine"]


def begun():
    scenario = table(
        "yags",
        ("Ours", "Blue", "Cruiser", 0, {}),
        ("Escort", "Blue", "Corvette", 1, {}),
        ("Theirs", "Red", "Cruiser", 30, {}),
    )
    return scenario, game("yags").prepare(scenario).start()


def supposed_after(ship, side, launch):
    scenario, fight = begun()
    fight.play(SeededDice(1), None, {side: [{"turn": 1, "ship": ship, "launch": [launch]}]})
    facts = Facts("Blue", {"Ours": {}, "Escort": {}}, {}, {"Ours": CRUISER})
    return suppose(fight.view("Blue"), facts, GUESSES[0], estimator(scenario.tables))


def test_an_enemy_is_loaded_as_its_sister_ship_was_before_she_launched():
    view = supposed_after("Ours", "Blue", {"missile": "Ember", "target": "Theirs", "count": 6})
    assert view["ships"][0]["sheet"]["magazine"]["Ember"] == CRUISER["Ember"] - 6
    assert view["ships"][2]["sheet"]["magazine"] == CRUISER


def test_a_contact_too_fast_for_any_other_design_is_a_boosted_one_and_has_left_the_magazine():
    launch = {"missile": "Comet", "target": "Ours", "count": 2, "boost_at_launch": True}
    view = supposed_after("Theirs", "Red", launch)
    assert [missile["sheet"]["design"] for missile in view["missiles"]] == ["Comet"] * 2
    assert view["ships"][2]["sheet"]["magazine"] == {**CRUISER, "Comet": CRUISER["Comet"] - 2}


def test_a_dash_holds_its_heading_for_its_burns_and_no_longer():
    scenario, fight = begun()
    captains, burns = hasty(scenario), []
    for _ in range(3):
        computer = captains.computer(fight, "Blue")
        computer.decide({"Ours": Doctrine(Choices(move=ways.DASH, burns=2), 1)})
        burns += [each.burn for each in computer.commanders if each.ship.name == "Ours"]
        fight.play(SeededDice(1), None, {})
    assert burns[0] == burns[1] == (0.0, -2.0) != burns[2]
