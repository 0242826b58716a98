"""What the veteran supposes of a YAGS enemy, and the courses that it can hold."""

from collections import Counter

from birdsaway.captain.doctrine import Doctrine, Move
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.games.yags.fight import battle_of
from birdsaway.ruleset.lookahead.guesswork import design_name
from birdsaway.ruleset.lookahead.hypotheses import Unknowns
from birdsaway.ruleset.lookahead.sample import Knowledge
from tests.captain.mirrors import SAMPLES, hasty
from tests.captain.test_goals import table

YAGS = game("yags")
CRUISER = SAMPLES["yags"]["ships"]["Cruiser"]["magazine"]


def begun():
    scenario = table(
        "yags",
        ("Ours", "Blue", "Cruiser", 0, {}),
        ("Escort", "Blue", "Corvette", 1, {}),
        ("Theirs", "Red", "Cruiser", 30, {}),
    )
    return scenario, game("yags").prepare(scenario).start()


def known_after(ship, side, *launches):
    """What Blue knows of the table after one ship's launches, with no memory of earlier turns."""
    scenario, fight = begun()
    fight.play(SeededDice(1), None, {side: [{"turn": 1, "ship": ship, "launch": list(launches)}]})
    return Knowledge("Blue", fight.view("Blue"), scenario.tables, scenario.turns), fight


def as_we_name_them(known, counts):
    names = {design_name(design): name for name, design in known.view["designs"].items()}
    return {names.get(name, name): count for name, count in counts.items()}


def test_an_enemy_is_mostly_loaded_as_its_sister_ship_was_before_she_launched():
    known, _ = known_after("Ours", "Blue", {"missile": "Ember", "target": "Theirs", "count": 6})
    views = Unknowns(YAGS, known).armed(8)
    assert all(v["ships"][0]["sheet"]["magazine"]["Ember"] == CRUISER["Ember"] - 6 for v in views)
    theirs = [as_we_name_them(known, view["ships"][2]["sheet"]["magazine"]) for view in views]
    assert theirs.count(CRUISER) == 7 and all(theirs)


def test_a_contact_too_fast_for_any_other_design_is_a_boosted_one_and_has_left_the_magazine():
    launch = {"missile": "Comet", "target": "Ours", "count": 2, "boost_at_launch": True}
    known, _ = known_after("Theirs", "Red", launch)
    views = Unknowns(YAGS, known).armed(8)
    assert all(m["sheet"]["flight"]["booster"] for view in views for m in view["missiles"])
    supposed = [
        [
            as_we_name_them(known, Counter(m["sheet"]["design"] for m in view["missiles"])),
            as_we_name_them(known, view["ships"][2]["sheet"]["magazine"]),
        ]
        for view in views
    ]
    assert supposed.count([{"Comet": 2}, {**CRUISER, "Comet": CRUISER["Comet"] - 2}]) >= 3


def test_missiles_that_an_enemy_was_seen_to_use_up_are_taken_off_its_magazine():
    scenario, fight = begun()
    launch = [{"missile": "Comet", "target": "Escort", "count": 2, "boost_at_launch": True}]
    earlier, orders = [], {"Red": [{"turn": 1, "ship": "Theirs", "launch": launch}]}
    while not earlier or fight.view("Blue")["missiles"]:
        earlier.append(fight.view("Blue"))
        fight.play(SeededDice(1), None, orders if fight.turn == 0 else {})
    known = Knowledge("Blue", fight.view("Blue"), scenario.tables, scenario.turns, (), earlier)
    likeliest = Unknowns(YAGS, known).armed(1)[0]["ships"][2]["sheet"]["magazine"]
    assert as_we_name_them(known, likeliest) == {**CRUISER, "Comet": CRUISER["Comet"] - 2}


def test_a_sample_knows_when_the_sides_own_missiles_are_due():
    known, fight = known_after("Ours", "Blue", {"missile": "Ember", "target": "Theirs"})
    (flying,), (sampled,) = (
        battle_of(f).missiles for f in (fight, YAGS.sampler(known).believed([]))
    )
    assert sampled.due == flying.due > 0


def test_among_many_contacts_a_design_that_no_other_has_fitted_is_still_traced():
    scenario, fight = begun()
    before, lance = fight.view("Blue"), {"missile": "Lance", "target": "Escort"}
    launch = [{"missile": "Ember", "target": "Ours"}, lance]
    fight.play(SeededDice(1), None, {"Red": [{"turn": 1, "ship": "Theirs", "launch": launch}]})
    known = Knowledge("Blue", fight.view("Blue"), scenario.tables, scenario.turns, (), [before])
    light, heavy = sorted(known.view["missiles"], key=lambda missile: missile["sheet"]["size"])
    crowded = YAGS.guesswork(known)
    first, *later = (crowded.contact(light) for _ in range(10))
    assert later == [first] * 9
    assert crowded.contact(heavy) == YAGS.guesswork(known).contact(heavy)


def test_a_dash_holds_its_heading_for_its_burns_and_no_longer():
    scenario, fight = begun()
    captains, burns = hasty(scenario), []
    for _ in range(3):
        computer = captains.computer(fight, "Blue")
        computer.decide({"Ours": Doctrine(1, Move.DASH, heading=(0.0, -1.0), burns=2)})
        burns += [each.burn for each in computer.commanders if each.ship.name == "Ours"]
        fight.play(SeededDice(1), None, {})
    assert burns[0] == burns[1] == (0.0, -2.0) != burns[2]
