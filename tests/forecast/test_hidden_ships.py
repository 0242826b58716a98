"""The forecast of a side whose own ship is in hiding."""

from statistics import mean

import pytest

from birdsaway.scenario.load import check_scenario
from tests.forecast.test_likely import begun, tne_raid, yags_raid

TRIALS = 16
BLIND = {"range": 0.1, "asset": 1}


def chance(battle, ship):
    return battle.forecast("Red", trials=TRIALS)["likely"][ship]["disabled"]


def tne_lurker(sensor, **keys):
    """A frail raider within the reach of its prey's lasers, with one slow missile."""
    laser = {"damage": "1/14-43", "range": 14, "asset": 20, "count": 4}
    slow = {"tl": 12, "thrust": 3, "fuel": 12, "damage": "1/9-27", "passive_range": 20}
    prey = {"sensor": sensor, "lasers": [laser], "thrust": 0}
    return tne_raid(1, slow, prey, structure=1, thrust=0, **keys)


@pytest.mark.parametrize(("hidden", "lost"), [(True, 0), (False, 1)])
def test_a_tne_ship_that_cannot_be_found_is_not_shot_at(tmp_path, hidden, lost):
    assert chance(begun(tne_lurker(BLIND, hidden=hidden), tmp_path / "b"), "Raider") == lost


def test_whether_a_tne_enemy_has_found_it_already_is_drawn_for_each_trial(tmp_path):
    def share_found(sensor):
        battle = begun(tne_lurker(sensor, hidden=True), tmp_path / str(sensor["range"]))
        deal = battle.rules.sampler(battle.known_to("Red")[0]).dealer([])
        return mean(len(deal(seed).view("Blue")["bogeys"]) for seed in range(100))

    # One quiet turn at short range is a Difficult task: a roll of the asset or less.
    assert share_found({"range": 14, "asset": 10}) == pytest.approx(0.5, abs=0.12)
    assert share_found(BLIND) == 0


@pytest.mark.parametrize("hidden", [True, False])
def test_a_yags_ship_that_lies_hidden_is_not_shot_at(tmp_path, hidden):
    raid = yags_raid("kinetic", away=200)
    zeus, olympus = raid.ships
    guns = [{"weapon": "beam laser", "mount": "large bay", "tl": 12, "count": 4}]
    mouse = {
        "name": "Mouse",
        "side": "Red",
        "size": 24,
        "soak": 1,
        "at": [-35, 0],
        "hidden": hidden,
    }
    ships = [zeus, {**olympus, "guns": guns, "thrust": 0, "gunnery": 30}, mouse]
    data = {"rules": "yags", "missiles": raid.missiles, "ships": ships, "orders": raid.orders}
    assert (chance(begun(check_scenario(data), tmp_path / "b"), "Mouse") == 0) == hidden


def test_a_tne_ship_that_has_given_itself_away_is_not_hidden_again(tmp_path):
    popgun = {"damage": "1/2-5", "range": 14, "asset": 10}
    scenario = tne_lurker(BLIND, hidden=True, lasers=[popgun])
    battle = begun(scenario, tmp_path / "b", turns=0)
    launch = scenario.orders[0]["launch"]
    battle.give_orders("Red", [{"ship": "Raider", "launch": launch, "fire": {"target": "Prey"}}])
    battle.run_turn()
    assert [bogey["name"] for bogey in battle.view("Blue")["bogeys"]] == ["Bogey 1"]
    assert chance(battle, "Raider") == 1


def test_a_side_that_sees_no_ship_at_all_has_an_empty_forecast(tmp_path):
    battle = begun(tne_lurker(BLIND, hidden=True), tmp_path / "b", turns=0)
    battle.edit({"remove_ship": "Prey"})
    assert battle.forecast("Blue")["likely"] == {}
