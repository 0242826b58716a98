"""Each scenario's lesson really happens, and does not when it is ignored."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.scenario.load import built_in

TRIALS = 300
# The value that carries the lesson, as written and then ignored; the ship to watch; and the
# chances that it is disabled.
LESSONS = [
    ("first-shot", "Novice.turn 2.launch.count=2,1", "Drone", 0.985, 0.61),
    ("twins", "Excise.turn 1.launch.extended=true,false", "Magpie", 0.73, 0.42),
    ("twins", "Excise.turn 1.launch.extended=true,false", "Candle", 0, 0.51),
    ("iff-trap", "Halcyon.turn 1.transponder=false,true", "Halcyon", 0, 0.81),
    ("silent-run", "Moth.turn 1.launch.silent_until=1408,0208", "Argus", 0.67, 0.33),
    ("shake-off", "Swift.turn 3.burn={ 12 = 6 },{}", "Swift", 0.17, 0.83),
    ("saturation", "Archer.turn 1.launch.arrive=5,4", "Hedgehog", 1, 0.215),
    ("dampers", "Lancer.turn 1.launch.missile=Lantern,Furnace", "Bastion", 0.97, 0),
    ("long-shot", "Sentinel.turn 1.launch.missile=Comet,Ember", "Fox", 0.64, 0),
]


def simulated(scenario, trials=TRIALS, **options):
    return birdsaway.simulate(scenario, trials=trials, seed=1, jobs=1, **options)


def events(name, seed):
    turns = birdsaway.run(name, seed=seed)["turns"]
    return [(event["rule"], event["text"]) for turn in turns for event in turn["events"]]


@pytest.mark.parametrize(("name", "vary", "ship", "heeded", "ignored"), LESSONS)
def test_the_lesson_changes_the_result(name, vary, ship, heeded, ignored):
    points = birdsaway.sweep(name, vary, trials=TRIALS, seed=1, jobs=1)["points"]
    chances = [point["ships"][ship]["disabled"] for point in points]
    assert chances == pytest.approx([heeded, ignored], abs=0.08)
    assert simulated(name)["ships"] == points[0]["ships"]


def test_the_first_shot_lands_in_the_first_turn():
    first_turn = replace(birdsaway.load("first-shot"), turns=1, orders=[])
    shot = {"turn": 1, "ship": "Novice", "launch": [{"missile": "Spark", "target": "Hulk"}]}
    found = simulated(replace(first_turn, orders=[shot]), captains=["Red"])
    assert found["ships"]["Hulk"]["disabled"] > 0.9


def test_untimed_launches_do_not_saturate():
    scenario = birdsaway.load("saturation")
    for order in scenario.orders:
        del order["launch"][0]["arrive"]
    assert simulated(scenario)["ships"]["Hedgehog"]["disabled"] < 0.3


def test_the_decoy_draws_the_missiles():
    assert simulated("iff-trap")["ships"]["Old Anvil"]["mean_damage"] > 100


def test_the_courier_escapes_by_leaving_the_cone():
    lost = [text for rule, text in events("shake-off", 1) if rule == "T12"]
    assert all("outside the cone" in text for text in lost[:3])
    assert len(lost) >= 3
    assert simulated("shake-off")["fates"]["lost"]["share"] > 0.8


def test_silence_and_not_the_route_saves_the_missiles():
    """With a house rule that makes a live seeker no easier to see, flying straight in gains."""
    vary = "house_rules.sighting.active_levels=1,0"
    scenario = birdsaway.load("silent-run")
    order = {**scenario.orders[0], "launch": [{"missile": "Owl", "count": 4, "target": "Argus"}]}
    points = birdsaway.sweep(replace(scenario, orders=[order]), vary, trials=TRIALS, seed=1, jobs=1)
    loud, unheard = (point["ships"]["Argus"]["disabled"] for point in points["points"])
    assert loud + 0.15 < unheard


def test_the_fleet_action_is_large_and_goes_to_the_better_captain():
    fleets = birdsaway.load("fleet-action")
    assert len(fleets.ships) == 20
    assert sum(sum(ship["magazine"].values()) for ship in fleets.ships) == 200
    for careful, reckless in (fleets.sides, reversed(fleets.sides)):
        wins = simulated(fleets, 10, captains=[f"{reckless}=reckless"])["wins"]
        assert wins[careful]["count"] >= 9


@pytest.mark.parametrize("name", built_in())
def test_each_has_a_briefing_and_a_way_for_every_side_to_win(name):
    scenario = birdsaway.load(name)
    assert len(name) <= 13
    assert 100 < len(scenario.briefing) < 400
    assert "\n" not in scenario.briefing
    assert {condition["side"] for condition in scenario.victory} == set(scenario.sides)
