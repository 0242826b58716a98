"""The likely figure, and the contacts that threaten a side."""

import json
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.forecasting.contacts import incoming
from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.analysis.simulation.batches import never
from birdsaway.core.dice import SeededDice
from birdsaway.ruleset.captains import captains_orders
from birdsaway.ruleset.lookahead.rollout import Policy, roll_out
from birdsaway.scenario.load import check_scenario
from birdsaway.web.table.forecasts import previewed, suggested
from tests.command import birdsaway as command
from tests.forecast.captained import positions
from tests.odds.scenarios import STALKER
from tests.sweep import cases

GAMES = pytest.mark.parametrize("rules", ["tne", "yags"])
LASER = {"damage": "1/9-27", "range": 2, "asset": 10}
SENSOR = {"range": 6, "asset": 20}


def yags_raid(warhead="nuclear", away=40, thrust=3, **zeus):
    ship = {"size": 24, "soak": 24, "armour": 37, "launchers": {"mount": "large bay"}}
    return check_scenario(
        {
            "rules": "yags",
            "turns": 12,
            "missiles": {"Lite": {"tl": 10, "class": "light", "warhead": warhead}},
            "ships": [
                ship
                | {"name": "Zeus", "side": "Red", "at": [away, 0], "magazine": {"Lite": 12}}
                | zeus,
                ship
                | {"name": "Olympus", "side": "Blue", "at": [0, 0], "thrust": thrust, "size": 34},
            ],
            "orders": [
                {
                    "turn": 1,
                    "ship": "Zeus",
                    "launch": {"missile": "Lite", "count": 4, "target": "Olympus"},
                }
            ],
        }
    )


def tne_raid(count=2, design=STALKER, prey=(), **raider):
    launch = {"missile": "Stalker", "count": count, "target": "Prey"}
    armed = {"launchers": 6, "magazine": {"Stalker": 6}, "sensor": SENSOR}
    hunted = {
        "tons": 200,
        "thrust": 4,
        "fuel": 48,
        "sensor": SENSOR,
        "lasers": [LASER],
        **dict(prey),
    }
    return check_scenario(
        {
            "rules": "tne",
            "turns": 12,
            "missiles": {"Stalker": design},
            "ships": [
                {"name": "Raider", "side": "Red", "at": "0510", "tons": 400, **armed, **raider},
                {"name": "Prey", "side": "Blue", "at": "1910", **hunted},
            ],
            "orders": [{"turn": 1, "ship": "Raider", "launch": launch}] if count else [],
        }
    )


def begun(scenario, path, turns=1):
    battle = birdsaway.new_battle(scenario, path, seed=1)
    for _ in range(turns):
        battle.run_turn()
    return battle


def test_the_defender_is_told_of_its_own_ship_first_and_of_the_guess(tmp_path):
    battle = begun(yags_raid(), tmp_path / "raid")
    found = command("forecast", battle.path, "--side", "Blue", "--trials", 160, "--json").json
    assert list(found["likely"]) == ["Olympus", "Zeus"]
    assert found["likely_at_risk"] == ["Olympus"]
    assert found["likely"]["Olympus"]["disabled"] > found["ships"]["Olympus"]["disabled"] == 0
    doubt = found["doubts"]["Olympus"]
    assert doubt["low"] < found["likely"]["Olympus"]["disabled"] < doubt["high"]
    assert doubt["high_if"] == "the warheads are nuclear" != doubt["low_if"]
    (line,) = found["incoming"]
    while not battle.position()["ships"][1]["damage"]:
        battle.run_turn()
    assert (line["ship"], line["contacts"], line["aimed"]) == ("Olympus", 4, 4)
    assert line["earliest"] <= line["expected"] == battle.status()["turn"]


def test_the_command_says_so_in_words(tmp_path):
    battle = begun(yags_raid(), tmp_path / "raid")
    shown = command("forecast", battle.path, "--side", "Blue", "--trials", 16).out
    assert "4 contacts can strike Olympus from turn 2" in shown


def test_a_burn_or_evasion_changes_the_chance_to_survive(tmp_path):
    def chance(battle, **order):
        battle.give_orders("Blue", [{"ship": ship, **order}])
        return battle.forecast("Blue", trials=64)["likely"][ship]["mean_damage"]

    ship, battle = "Olympus", begun(yags_raid(away=70, thrust=8), tmp_path / "yags", 2)
    assert chance(battle, burn=[-8, 0]) != chance(battle, burn=[8, 0])
    ship, battle = "Prey", begun(tne_raid(), tmp_path / "tne")
    assert chance(battle, evade=4) < chance(battle)


def test_the_target_fights_back_as_the_normal_captain_would(tmp_path):
    scenario = tne_raid(4, prey={"sensor": {"range": 2, "asset": 10}})
    found = begun(scenario, tmp_path / "raid", 0).forecast("Red", trials=200)
    against = birdsaway.simulate(scenario, trials=200, seed=1, jobs=1, captains=["Blue"])
    truth, likely = (each["Prey"]["disabled"] for each in (against["ships"], found["likely"]))
    assert likely == pytest.approx(truth, abs=0.12)
    assert found["ships"]["Prey"]["disabled"] > likely + 0.2 > found["evading"]["Prey"]["disabled"]


@pytest.mark.parametrize(
    ("director", "suspected"),
    [({}, True), ({"channels": 1}, False), ({"range": 1}, False), (None, False)],
)
def test_a_contact_may_be_controlled_if_a_director_could_guide_it(tmp_path, director, suspected):
    fitted = [] if director is None else [{"asset": 14, "channels": 2, "range": 30, **director}]
    battle = begun(tne_raid(directors=fitted), tmp_path / "raid")
    known, _ = battle.known_to("Blue")
    forecaster = Forecaster(battle.rules, known, 0, never)
    guided = [
        battle.rules.sampler(known.seeing(each.view)).believed([])
        for each in forecaster.unknowns.hypotheses()
        if any(m["sheet"]["flight"]["state"] == "controlled" for m in each.view["missiles"])
    ]
    assert bool(guided) == suspected
    for fight in guided:
        roll_out(fight, SeededDice(1), Policy(), 12)
        assert "lost" not in fight.fates()
        assert "in flight" not in fight.fates()


def with_a_bogey(path, **prey):
    hidden = {"hidden": True, "transponder_on": False, "at": "1310", "thrust": 0, **prey}
    battle = begun(tne_raid(0, prey=hidden), path)
    assert [bogey["name"] for bogey in battle.position("Red")["bogeys"]] == ["Bogey 1"]
    return battle


@pytest.fixture
def rough_quote(monkeypatch):
    """For a test of the salvo that Suggest writes, and not of the figure that it quotes."""
    monkeypatch.setattr("birdsaway.analysis.forecasting.forecaster._PRECISION", 0.1)


@pytest.mark.usefixtures("rough_quote")
def test_suggest_takes_a_bogey_and_the_forecast_gives_it_odds(tmp_path):
    battle = with_a_bogey(tmp_path / "raid")
    known, _ = battle.known_to("Red")
    found = suggested(battle.rules, known, [], "Raider", "Bogey 1", 0.3)
    battle.give_orders("Red", [{"ship": "Raider", **found["changes"]}])
    forecast = battle.forecast("Red", trials=64)
    assert "Bogey 1" in forecast["likely_at_risk"]
    assert forecast["likely"]["Bogey 1"]["disabled"] > 0.15


@pytest.mark.usefixtures("rough_quote")
def test_suggest_keeps_the_ships_other_salvos_and_its_programming(tmp_path):
    scenario = tne_raid(
        0, prey={"thrust": 0, "lasers": []}, robotics={"skill": 3, "education": 8}, launchers=3
    )
    other = scenario.ships[1] | {"name": "Other", "class": "Barge", "at": "0524"}
    battle = begun(replace(scenario, ships=[*scenario.ships, other]), tmp_path / "raid", 0)
    kept, old = ({"missile": "Stalker", "target": name} for name in ("Other", "Prey"))
    program = {"missile": "Stalker", "difficulty": "average"}
    draft = {"ship": "Raider", "launch": [kept, old | {"count": 2}], "program": program}
    known, _ = battle.known_to("Red")
    found = suggested(battle.rules, known, [draft], "Raider", "Prey", 0.8)
    first, *salvo = found["changes"]["launch"]
    assert (first, found["changes"]["program"]) == (kept, program)
    assert {line["target"] for line in salvo} == {"Prey"}
    assert previewed(battle.rules, known, [draft | found["changes"]], True)["left_out"] == []


@pytest.mark.parametrize(
    "pair",
    [
        (yags_raid(), yags_raid("kinetic", magazine={"Lite": 4}, brief={"flee": True})),
        (tne_raid(), tne_raid(design=STALKER | {"tl": 14, "warhead": "heavy"}, fuel=3)),
    ],
    ids=["yags", "tne"],
)
def test_two_battles_that_differ_in_secrets_give_a_side_the_same_bytes(pair, tmp_path):
    one, other = (begun(scenario, tmp_path / str(n)) for n, scenario in enumerate(pair))
    told = [each.forecast("Blue", trials=32) for each in (one, other)]
    assert told[0]["incoming"]
    assert json.dumps(told[0]) == json.dumps(told[1])


def test_what_a_bogey_really_is_changes_no_byte(tmp_path):
    def told(name, **prey):
        battle = with_a_bogey(tmp_path / name, **prey)
        search = {"missile": "Stalker", "any": True, "toward": "1310", "count": 2}
        battle.give_orders("Red", [{"ship": "Raider", "launch": [search]}])
        return json.dumps(battle.forecast("Red", trials=32))

    assert told("one") == told("other", tons=9000, armour=90, lasers=[], thrust=5)


@GAMES
def test_no_contact_strikes_before_the_earliest_turn(rules):
    strikes = 0
    for at in (at for seed in range(1, 1 + cases(6)) for at in positions(rules, seed)[:8]):
        side, forecaster = at.known.side, Forecaster(at.rules, at.known, 0, never)
        lines = incoming(at.rules, at.known, forecaster.unknowns)
        earliest = {line["ship"]: line["earliest"] for line in lines}
        able = {n for n, s in forecaster.ships.items() if s["side"] == side and not s["disabled"]}
        flying = {
            m["name"] for m in at.known.view["missiles"] if m["side"] != side and not m["fate"]
        }
        fight = at.rules.prepare(at.scenario).resume(at.state)
        while flying and fight.turn < at.known.turn + 4:
            fight.play(SeededDice(1), None, captains_orders(at.rules, at.scenario, fight))
            for missile in fight.missiles_seen(side):
                ship = missile["status"].partition(" ")[2]
                if missile["name"] in flying and missile["fate"] == "hit" and ship in able:
                    assert earliest[ship] <= fight.turn
                    strikes += 1
    assert strikes > cases(10)


def test_a_tne_contacts_track_gives_away_its_engine(tmp_path):
    battle = begun("shake-off", tmp_path / "lesson", 2)
    (salvo,) = Forecaster(battle.rules, battle.known_to("Courier")[0], 0, never).unknowns.salvos
    cruising = [g for g in salvo.guesses if g.design and g.design["airframe"] == "cruise"]
    assert sum(g.weight for g in cruising) > 0.8 * sum(g.weight for g in salvo.guesses)


def test_a_launcher_may_have_a_gun_with_no_tech_level(tmp_path):
    figures = {
        "attack": 10,
        "damage": 50,
        "size": 10,
        "aims_as": 10,
        "increment": 2,
        "short_range": 4,
    }
    battle = begun(
        yags_raid(guns=[{"weapon": "railgun", "mount": "barbette", **figures}]), tmp_path / "a"
    )
    assert battle.forecast("Blue", trials=1)["incoming"]


@pytest.mark.usefixtures("rough_quote")
def test_suggest_waits_a_turn_if_another_salvo_fills_the_launchers(tmp_path):
    battle = begun(tne_raid(0, prey={"thrust": 0, "lasers": []}, launchers=1), tmp_path / "raid", 0)
    draft = {"ship": "Raider", "launch": [{"missile": "Stalker", "any": True, "toward": "0599"}]}
    found = suggested(battle.rules, battle.known_to("Red")[0], [draft], "Raider", "Prey", 0.3)
    assert len(found["changes"]["launch"]) == 1
    assert found["later"][0]["launch"][0]["target"] == "Prey"


def test_a_forecast_can_be_called_off_before_any_contact_is_guessed_at(tmp_path, monkeypatch):
    battle = begun(yags_raid(), tmp_path / "raid")
    forecaster = Forecaster(battle.rules, battle.known_to("Blue")[0], 0, lambda: True)
    monkeypatch.setattr(forecaster.unknowns.guesswork, "contact", pytest.fail)
    with pytest.raises(birdsaway.Cancelled):
        forecaster.likely([])


def test_the_page_gives_no_chance_for_a_ship_that_is_already_disabled(tmp_path):
    battle = begun(yags_raid(), tmp_path / "raid")

    def listed():
        return [row["name"] for row in previewed(battle.rules, *battle.known_to("Red"))["likely"]]

    assert listed() == ["Olympus"]
    battle.edit({"ship": "Olympus", "set": {"damage": battle.view()["ships"][1]["hull"]}})
    assert listed() == []
