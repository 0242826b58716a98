"""What the captains choose, in positions where the right choice is plain."""

from dataclasses import replace

import pytest

from birdsaway import load
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SCALES, contest, mirrored


def changed(name, ships=(), **keys):
    """A built-in scenario with no script, and with new values for the ships named."""
    scenario = load(name)
    data = {**scenario.as_json(), "orders": [], **keys}
    del data["tables"]
    data["ships"] = [{**ship, **dict(ships).get(ship["name"], {})} for ship in scenario.ships]
    return check_scenario(data)


def turns(scenario, side, kind="computer", count=1):
    """The side's orders by ship, for each of the first turns. Other sides follow the script."""
    rules = game(scenario.rules)
    fight, dice, given = rules.prepare(scenario).start(), SeededDice(1), []
    for _ in range(count):
        orders = rules.captain.captains(scenario).orders(fight, side, kind)
        fight.play(dice, None, {side: orders})
        given.append({order["ship"]: order for order in orders})
    return given


def first(scenario, side, ship, kind="computer"):
    return turns(scenario, side, kind)[0].get(ship, {})


def launches(given):
    return [line for turn in given for order in turn.values() for line in order.get("launch", ())]


@pytest.mark.parametrize("name", SCALES)
def test_it_beats_the_reckless_captain(name):
    tally = contest(name, range(500, 525))
    decided = tally["won"] + tally["lost"]
    assert decided >= 25
    assert tally["won"] >= 0.7 * decided


@pytest.mark.parametrize("name", SCALES)
@pytest.mark.parametrize("seed", range(8))
def test_it_closes_and_fires_even_at_an_idle_enemy(name, seed):
    assert launches(turns(check_scenario(mirrored(name, seed)), "West", count=8))


def test_reckless_fires_all_that_it_can_at_the_nearest_ship():
    assert first(load("twins"), "Customs", "Excise", "reckless") == {
        "turn": 1,
        "ship": "Excise",
        "launch": [{"missile": "Bailiff", "target": "Magpie", "count": 4}],
    }
    salvo = launches(turns(load("saturation"), "Blue", "reckless", 3))
    assert salvo == [{"missile": "Quill", "target": "Hedgehog", "count": 4}] * 2


def test_it_picks_the_warhead_for_each_defence():
    pairs = {(s["missile"], s["target"]) for s in launches(turns(load("dampers"), "Blue", count=2))}
    assert pairs == {("Lantern", "Bastion"), ("Furnace", "Tortoise")}


def test_it_times_two_launches_to_land_together():
    scenario = changed("saturation", captains={"Blue": "computer"})
    rules = game("yags")
    fight, dice = rules.prepare(scenario).start(), SeededDice(1)
    for _ in range(2):
        orders = rules.captain.captains(scenario).orders(fight, "Blue", "computer")
        fight.play(dice, None, {"Blue": orders})
    flying = [missile["sheet"] for missile in fight.view("Blue")["missiles"]]
    assert len(flying) == 8
    assert len({sheet["due"] for sheet in flying}) == 1
    assert all(sheet["dodge"] for sheet in flying)


def test_it_holds_a_fast_missile_until_it_can_strike_at_once():
    order = first(changed("range", {"Picket": {"at": [40, 0]}}), "Blue", "Tender")
    assert order == {"turn": 1, "ship": "Tender", "burn": [1.0, 0.0]}


def test_it_follows_house_rules():
    def salvo(house_rules):
        scenario = changed("dampers", house_rules=house_rules, victory=[])
        return {s["missile"] for s in launches(turns(scenario, "Blue")) if s["target"] == "Bastion"}

    assert salvo({}) == {"Lantern"}
    assert "Furnace" in salvo({"damper": {"attack": -100}})


def test_it_sidesteps_missiles_and_keeps_its_turrets_for_them():
    near = turns(replace(load("saturation"), victory=[]), "Red", count=5)[-1]
    assert abs(near["Hedgehog"]["burn"][1]) > 0.8
    assert "fire" not in near["Hedgehog"]


def test_a_ship_that_must_survive_and_has_no_missiles_keeps_away():
    assert first(load("long-shot"), "Red", "Fox")["burn"] == [2.8, -0.8]
    frail = {"Sentinel": {"size": 20, "soak": 20, "armour": 0}}
    assert first(changed("long-shot", frail), "Red", "Fox")["burn"] == [2.8, -0.8]
    assert first(changed("long-shot", frail, victory=[]), "Red", "Fox")["burn"][0] < -2


@pytest.mark.parametrize(
    ("name", "side", "ship", "ships", "target"),
    [
        ("range", "Red", "Picket", {"Picket": {"at": [8, 0]}}, "Tender"),
        ("convoy", "Convoy", "Warden", {"Warden": {"at": "0710"}}, "Night Tariff"),
    ],
)
def test_it_uses_guns_in_range_and_not_beyond(name, side, ship, ships, target):
    assert first(changed(name, ships, victory=[]), side, ship)["fire"][0]["target"] == target
    away = {ship: {"at": [90, 0]}}
    assert "fire" not in first(changed(name, away, victory=[]), side, ship)


def test_it_spares_a_ship_that_it_must_protect_and_loads_an_extended_profile():
    aimed = {
        (s["target"], s["extended"]) for s in launches(turns(load("twins"), "Customs", count=6))
    }
    assert aimed == {("Magpie", True)}


def test_it_holds_fire_when_a_friend_would_match_the_only_profile_that_fits():
    cramped = {"memory": {"extended_profile": 10, "description": 10}}
    assert not launches(turns(changed("twins", house_rules=cramped), "Customs"))
    assert launches(turns(changed("twins", house_rules=cramped, victory=[]), "Customs"))


def test_it_falls_back_on_iff_and_switches_off_its_own_transponder():
    assert launches(turns(load("iff-trap"), "Raiders"))[0]["iff"] == ["LINER"]
    assert first(load("iff-trap"), "Line", "Halcyon")["transponder"] is False


def test_it_goes_for_the_ship_that_wins_the_battle():
    def aim(ship):
        victory = [{"side": "Raiders", "disable": [ship]}]
        return launches(turns(changed("convoy", victory=victory), "Raiders"))[0]["target"]

    assert [aim("Amber Dawn"), aim("Warden")] == ["Amber Dawn", "Warden"]


def test_it_programs_against_a_ship_that_can_evade_and_launches_that_missile():
    one, two = turns(load("twins"), "Customs", count=2)
    assert one["Excise"]["program"] == {"missile": "Bailiff", "difficulty": "average", "keep": 2}
    assert two["Excise"]["launch"][0]["missile"] == "Bailiff"
    assert "program" not in first(changed("twins", {"Magpie": {"thrust": 1}}), "Customs", "Excise")


def test_it_evades_hardest_when_it_sees_missiles_coming():
    evasion = [
        turn.get("Swift", {}).get("evade", 0)
        for turn in turns(load("shake-off"), "Courier", count=3)
    ]
    assert (evasion[0], max(evasion)) == (0, 6)


def test_it_clears_a_blocked_launcher():
    order = first(changed("twins", {"Excise": {"blocked": 1}}), "Customs", "Excise")
    assert order["defuse"]
    assert order["launch"][0]["count"] == 3


def test_a_ship_with_no_fuel_to_close_fires_from_where_it_is():
    assert launches(turns(changed("silent-run", {"Moth": {"fuel": 0}}), "Raiders"))
