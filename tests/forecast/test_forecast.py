"""What a forecast says, and what it may not depend on."""

import json
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.scenario.load import check_scenario
from birdsaway.web.table.forecasts import previewed
from tests.forecast.positions import after, opening
from tests.loaded_dice import LoadedDice
from tests.odds.scenarios import STALKER, tne, yags


def launching(name, side, ship, *launches):
    return opening(name, side, [{"turn": 1, "ship": ship, "launch": list(launches)}])


AT_DAWN = {"count": 2, "target": "Amber Dawn", "extended": True}
OWLS = {"missile": "Owl", "count": 4, "target": "Argus"}
SPARK = {"missile": "Spark", "target": "Drone"}
EMBERS = {"missile": "Ember", "count": 3, "target": "Fox", "dodge": True}


@pytest.mark.parametrize(
    ("scenario", "side", "ship", "launches", "flown"),
    [
        ("convoy", "Raiders", "Night Tariff", [{"missile": "Stalker", **AT_DAWN}], 0.21),
        ("convoy", "Raiders", "Night Tariff", [{"missile": "Lurker", **AT_DAWN}], 0.05),
        ("silent-run", "Raiders", "Moth", [{**OWLS, "silent_until": "1408", "budget": 8}], 0.67),
        ("silent-run", "Raiders", "Moth", [OWLS], 0.36),
        ("long-shot", "Blue", "Sentinel", [EMBERS], 0),
        ("first-shot", "Blue", "Novice", [SPARK, SPARK], 0.95),
    ],
)
def test_it_gives_the_chance_that_is_flown(scenario, side, ship, launches, flown):
    found = forecast(*launching(scenario, side, ship, *launches), trials=500)
    target = launches[0]["target"]
    chance = found["ships"][target]["disabled"]
    assert chance == pytest.approx(flown, abs=3 * (flown * (1 - flown) / 500) ** 0.5)
    assert found["evading"][target]["disabled"] <= chance
    assert found["at_risk"] == [target]
    sent = sum(launch.get("count", 1) for launch in launches)
    assert sum(loss["missiles"] for loss in found["fates"]) == pytest.approx(sent)


def programmed():
    crew = {"robotics": {"skill": 4, "education": 9}, "launchers": 2, "magazine": {"FIM": 2}}
    vampire = {"size_levels": 1, "structure": 50, "sensor": {"range": 4, "asset": 12}}
    return check_scenario(
        {
            "rules": "tne",
            "turns": 4,
            "missiles": {"FIM": STALKER},
            "ships": [
                {"name": "Trader", "side": "Blue", "at": "0510", "structure": 250, **crew},
                {"name": "Vampire", "side": "Virus", "at": "1010", **vampire},
            ],
            "orders": [
                {
                    "turn": 1,
                    "ship": "Trader",
                    "program": {"missile": "FIM", "difficulty": "impossible"},
                },
                {"turn": 2, "ship": "Trader", "launch": [{"missile": "FIM", "target": "Vampire"}]},
            ],
        }
    )


def test_a_programming_roll_that_the_player_saw_fail_counts():
    rules, known, orders = after(programmed(), dice=LoadedDice({"programming": 20, "increase": 5}))
    fates = forecast(rules, known, orders, trials=600)["fates"]
    hits = sum(loss["missiles"] for loss in fates if loss["fate"] == "hit")
    assert hits == pytest.approx(0.35, abs=0.06)


def test_the_referees_roll_changes_no_byte():
    def told(check):
        dice = LoadedDice({"programming": 1, "increase": 5, "check": check, "penalty": 6})
        return json.dumps(forecast(*after(programmed(), dice=dice), trials=50))

    assert told(1) == told(20)


def test_whether_a_missile_was_seen_changes_no_byte():
    scenario = tne(target={"at": "2505", "sensor": {"range": 4, "asset": 12}, "thrust": 0})
    scenario = replace(scenario, turns=6)

    def told(sighting):
        rules, known, orders = after(scenario, turns=2, dice=LoadedDice({"sighting": sighting}))
        assert 0 < known.view["missiles"][0]["sheet"]["flight"]["unseen"]["Red"] < 1
        return json.dumps(forecast(rules, known, orders, trials=50))

    assert told(1) == told(20)


@pytest.mark.parametrize(
    ("scenario", "turns", "lurker"),
    [
        (tne(2), 1, {"at": "0909", "transponder_on": False, "signature_levels": 5}),
        (yags("nuclear"), 0, {"at": [200, 0]}),
    ],
)
def test_an_unseen_ship_changes_no_byte(scenario, turns, lurker):
    unseen = scenario.ships[1] | {"name": "Lurker", "side": "Pirates", "hidden": True, **lurker}
    haunted = replace(scenario, ships=[unseen, *scenario.ships])
    plain, other = (forecast(*after(s, turns=turns), trials=20) for s in (scenario, haunted))
    assert plain["fates"]
    assert json.dumps(plain) == json.dumps(other)


def test_a_target_that_can_evade_or_outrun_does():
    found = forecast(*after(tne(2)), trials=100)
    assert found["escapes"] == {"Hulk": "evading"}
    assert found["evading"]["Hulk"]["mean_damage"] == 0 < found["ships"]["Hulk"]["mean_damage"]

    runner = replace(yags("nuclear", target={"thrust": 20}, away=80), turns=4)
    found = forecast(*after(runner, turns=0), trials=100)
    assert found["escapes"] == {"Hulk": "burning"}
    assert found["evading"]["Hulk"]["disabled"] == 0 < found["ships"]["Hulk"]["disabled"]


def test_a_friend_that_a_seeker_would_find_is_at_risk():
    scenario = replace(
        tne(target={"at": "1505"}, more=[{"name": "Pal", "side": "Blue", "at": "0905"}]), turns=5
    )
    rules, known, _ = after(scenario)
    order = {"ship": "Tender", "launch": [{"missile": "Dart", "any": True}]}
    risks = previewed(rules, known, [order], rough=True)["ships"]
    risk = next(each for each in risks if each["name"] == "Pal")
    assert risk["friend"]
    assert risk["coasting"] == risk["evading"]


def test_left_to_itself_it_is_good_to_two_points_and_always_the_same():
    asked = launching("first-shot", "Blue", "Novice", SPARK, SPARK)
    found = forecast(*asked)
    low, high = found["ships"]["Drone"]["disabled_interval"]
    assert high - low <= 0.04
    assert found == forecast(*asked)
    assert found["ships"] == forecast(*asked, trials=found["trials"])["ships"]
    assert found["likely"] == forecast(*asked, trials=found["likely_trials"])["likely"]
    assert found["fates"] != forecast(*asked, seed=1)["fates"]


def test_another_order_meets_the_same_dice():
    alone = forecast(*launching("first-shot", "Blue", "Novice", SPARK), trials=100)
    rules, known, (order,) = launching("first-shot", "Blue", "Novice", SPARK)
    moving = forecast(rules, known, [order | {"burn": [1.0, 0.0]}], trials=100)
    assert moving["ships"] == alone["ships"]


def test_it_stops_when_cancelled():
    asked = iter([False, True])
    with pytest.raises(Cancelled):
        forecast(*launching("first-shot", "Blue", "Novice", SPARK), cancelled=lambda: next(asked))


def test_a_contact_shows_its_nearest_approach_after_the_sides_own_burn():
    scenario = replace(yags("nuclear", target={"thrust": 4}, away=200), turns=30)
    rules, known, _ = after(scenario, "Red")
    (contact,) = known.view["missiles"]
    turns = (200 - contact["xy"][0]) / contact["vxy"][0]
    (coasting,) = previewed(rules, known, [])["contacts"]
    assert coasting == {
        "name": "Contact 1",
        "xy": contact["xy"],
        "vxy": contact["vxy"],
        "words": f"reaches Hulk in turn {1 - int(-turns // 1)}",
    }
    (burning,) = forecast(rules, known, [{"turn": 2, "ship": "Hulk", "burn": [0, 1.0]}])["contacts"]
    assert burning["distance"] == pytest.approx(turns, rel=0.01)


def test_an_order_that_is_not_yet_legal_is_left_out_and_named():
    rules, known, _ = opening("first-shot", "Blue")
    typed = [{"ship": "Novice", "launch": [{**SPARK, "count": 99}]}, {}]
    typed.append({"ship": "drone", "launch": [{**SPARK, "target": "Novice"}]})
    shown = previewed(rules, known, typed)
    assert shown["ships"] == []
    (why,) = shown["left_out"]
    assert why.startswith("Novice's order is not counted. ") and "99" in why


def test_a_missile_that_tracks_a_bogey_is_flown_in_the_likely_figure_alone():
    scenario = tne(target={"at": "1305", "hidden": True, "transponder_on": False})
    search = {"missile": "Dart", "any": True, "toward": "1305"}
    orders = [{"turn": 1, "ship": "Tender", "launch": [search]}]
    rules, known, _ = after(replace(scenario, orders=orders), dice=LoadedDice({"detection": 1}))
    shown = previewed(rules, known, [], rough=True)
    assert shown["losses"] == ["1.0 tracking Bogey 1, of which too little is known to say more"]
    assert [risk["name"] for risk in shown["likely"]][-1] == "Bogey 1"


@pytest.mark.parametrize("rules", ["tne", "yags"])
def test_missiles_fly_on_after_their_sides_last_ship_is_removed(rules, tmp_path):
    made = tne(target={"at": "1805", "thrust": 0}) if rules == "tne" else yags("nuclear", away=80)
    battle = birdsaway.new_battle(replace(made, turns=8), tmp_path / "orphans.battle", seed=1)
    while not battle.position("Blue")["missiles"]:
        battle.run_turn()
    before = battle.forecast("Blue", trials=20)["ships"]["Hulk"]
    battle.edit({"remove_ship": "Tender"})
    assert battle.forecast("Blue", trials=20)["ships"]["Hulk"] == before
    assert before["mean_damage"] > 0


def test_running_is_never_worse_than_coasting_though_the_escort_is_a_target_too():
    at_warden = {"missile": "Stalker", "target": "Warden", "extended": True}
    asked = launching(
        "convoy", "Raiders", "Night Tariff", {"missile": "Stalker", **AT_DAWN}, at_warden
    )
    found = forecast(*asked, trials=150)
    assert found["ships"]["Amber Dawn"]["disabled"] > 0.1
    for name, ship in found["ships"].items():
        assert found["evading"][name]["disabled"] <= ship["disabled"]


def test_targets_that_run_in_the_same_battles_get_the_figures_that_they_would_alone(monkeypatch):
    scenario = tne(target={"thrust": 4, "lasers": []})
    tender = scenario.ships[0] | {"launchers": 2, "magazine": {"Dart": 2}}
    slow = scenario.ships[1] | {"name": "Barge", "class": "Barge", "thrust": 0}
    rules, known, _ = after(replace(scenario, turns=7, ships=[tender, scenario.ships[1], slow]))
    darts = [{"missile": "Dart", "target": name, "extended": True} for name in ("Hulk", "Barge")]
    orders = [{"turn": 2, "ship": "Tender", "launch": darts}]
    monkeypatch.setattr("birdsaway.analysis.forecasting.escape._SEARCH", 200)
    apart = forecast(rules, known, orders, trials=60)
    monkeypatch.setattr("birdsaway.analysis.forecasting.escape._MOST_APART", 1)
    together = forecast(rules, known, orders, trials=60)
    assert list(together["escapes"]) == ["Hulk"]
    assert together["evading"]["Barge"] == together["ships"]["Barge"]
    assert together["ships"]["Barge"]["mean_damage"] > 0
    assert together["evading"]["Hulk"] == apart["evading"]["Hulk"] != apart["ships"]["Hulk"]
