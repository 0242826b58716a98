"""T30 and T31: sandcasters, and active and passive sensors."""

import pytest

from birdsaway.api.aids import aids
from birdsaway.api.odds import attack_odds
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.carry_on import carry_over, next_scenario
from birdsaway.ruleset.captains import captains_orders
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.drafts.fleets import refit
from tests.odds.every_roll import every_roll
from tests.odds.scenarios import tne
from tests.tne.table import EYES, LASER, TNE, Table, gunship, launch, order, scenario, trader

SAND = {"canisters": 2, "armour": 180, "asset": 6}
RADAR = {**EYES, "active": True}


def canisters(table):
    return [caster["canisters"] for caster in table.ship()["sheet"]["sandcasters"]]


def test_t30_each_caster_answers_one_hit_a_turn_and_the_best_goes_first():
    prey = trader(sandcasters=[SAND, {**SAND, "armour": 360, "canisters": 1}], structure=9000)
    orders = [launch(turn, target="Prey", count=3) for turn in (1, 2)]
    table = Table([gunship(), prey], orders, sand=12).play(2)
    assert [facts["each"] for facts in table.told("damage")] == [35, 45, 55, 45, 55, 55]
    assert canisters(table) == [0, 0]
    assert "(18 × 56 − armour 10 − sand 360) ÷ 18" in table.text("Red")


@pytest.mark.parametrize(
    ("faces", "keys", "left", "points"),
    [({"sand": 13}, {}, 1, [55]), ({"attack": 20}, {}, 2, []), ({}, {"damage": 1000}, 2, [55])],
    ids=["a failed task", "a miss", "a disabled ship"],
)
def test_t30_when_sand_does_nothing(faces, keys, left, points):
    prey = trader(sandcasters=SAND, **keys)
    table = Table([gunship(), prey], [launch(target="Prey")], **faces).play()
    assert ([f["each"] for f in table.told("damage")], canisters(table)) == (points, [left])


@pytest.mark.parametrize("name", ["Aardvark", "Zebra"])
def test_t30_a_caster_that_has_met_a_gun_is_not_ready_for_a_missile(name):
    ships = [gunship(lasers=LASER), trader(name, sandcasters=SAND)]
    orders = [launch(target=name) | {"fire": name}]
    table = Table(ships, orders, sand=1, fire=1).play()
    assert [facts["each"] for facts in table.told("damage")] == [14, 55]


def test_t30_a_bogeys_sand_is_not_seen():
    prey = trader(sandcasters=SAND, hidden=True)
    table = Table([gunship(), prey], [launch(any=True, toward="1014", budget=12)]).play()
    assert (len(table.told("sand", "Blue")), table.told("sand", "Red")) == (1, [])


def test_t30_the_odds_agree_with_every_roll():
    casters = [{**SAND, "armour": 500}, {**SAND, "armour": 900, "canisters": 0}, SAND]
    plan = tne(3, target={"sandcasters": casters}, house_rules={"attack": {"hits_die": 2}})
    fixed = {"sighting": {1: 1}, "contact": None, "attacker": None}
    weights = {"attack": {19: 19, 20: 1}, "sand": {12: 12, 13: 8}}
    brute = every_roll(plan, weighted=fixed | weights)
    assert attack_odds(plan, "Dart", "Hulk", 3)["damage"] == pytest.approx(brute, rel=1e-9)


def test_a_sensor_that_was_on_is_not_listed_as_left_behind(tmp_path):
    battle = Battle.create(tmp_path / "b", scenario([gunship(), trader(sensor=RADAR)]), seed=1)
    assert battle.view()["ships"][1]["sheet"]["sensors_active"]
    assert carry_over(battle)["left_behind"] == []


def test_a_ships_sheet_counts_damage_up_and_gives_the_sandcasters_asset():
    page = aids(scenario([gunship(), trader(sandcasters=SAND, structure=250)]), only=["ships"])
    assert "Damage <small>0 of 250 points" in page
    assert f"asset {SAND['asset']}; roll at most {2 * SAND['asset']}" in page


def test_spent_sand_goes_into_the_next_battle_and_the_sensor_setting_does_not(tmp_path):
    prey = trader(sandcasters={**SAND, "count": 2}, sensor=RADAR)
    orders = [launch(target="Prey"), order(1, "Prey", sensors="passive")]
    battle = Battle.create(tmp_path / "b", scenario([gunship(), prey], orders), seed=1)
    battle.run_turn()
    carried = next_scenario(battle)
    assert [caster["canisters"] for caster in carried.ships[1]["sandcasters"]] == [1, 2]
    assert "sensors_active" not in carried.ships[1]
    assert refit(draft_of(carried), ["Prey"]).check().ships[1]["sandcasters"] == [SAND, SAND]


@pytest.mark.parametrize(
    ("keys", "hidden", "difficulties"),
    [
        ({"sensor": EYES}, False, ["difficult"]),
        ({"sensor": RADAR}, False, ["average"]),
        ({"sensor": [EYES, RADAR], "sensors_active": False}, False, ["difficult"]),
        ({"sensor": RADAR}, True, []),
    ],
)
def test_t31_an_active_sensor_ignores_lying_quiet_while_it_is_on(keys, hidden, difficulties):
    table = Table([gunship(hidden=hidden, **keys), trader(hidden=True)]).play()
    assert table.difficulties("search") == difficulties


@pytest.mark.parametrize(("keys", "seen"), [({"sensor": EYES}, 1), ({}, 0)])
def test_t31_going_active_gives_a_ship_away_to_any_sensor_at_any_range(keys, seen):
    ships = [gunship(hidden=True, sensor=RADAR), trader(at="9090", **keys)]
    table = Table(ships, [order(2, sensors="Active")]).play()
    assert table.fight.view("Blue")["bogeys"] == []
    assert len(table.play(2).fight.view("Blue")["bogeys"]) == seen
    assert table.ship("Hunter")["sheet"]["sensors_active"]
    assert "Hunter" not in table.text("Blue")
    assert table.fight.view("spectator")["bogeys"] == []


def test_t31_a_passive_ship_with_only_an_active_sensor_sees_no_missile():
    orders = [launch(target="Prey"), order(1, "Prey", sensors="passive")]
    table = Table([gunship(), trader(sensor=RADAR, lasers=LASER)], orders).play()
    assert (table.told("sighting"), table.told("shot")) == ([], [])


@pytest.mark.parametrize(("active", "difficulty"), [(True, "easy"), (False, "average")])
def test_t31_an_active_ship_is_easier_for_a_seeker(active, difficulty):
    ships = [gunship(), trader(at="1012", sensor=RADAR, sensors_active=active)]
    table = Table(ships, [launch(any=True, budget=0, face=6)]).play()
    assert table.difficulties("detection") == [difficulty]


def test_t31_only_a_ship_with_an_active_sensor_takes_the_order():
    with pytest.raises(BadInput, match="no sensor that is marked active"):
        scenario([gunship(sensor=EYES)], [order(sensors="passive")])


@pytest.mark.parametrize(("brief", "switch"), [({}, "active"), ({"quiet_until": 1}, None)])
def test_t31_a_captain_goes_active_to_search_but_not_to_lie_in_wait(brief, switch):
    hunter = gunship(hidden=True, sensor=[EYES, RADAR], brief=brief)
    plan = scenario([hunter, trader(hidden=True)], captains={"Red": "computer"})
    orders = captains_orders(TNE, plan, TNE.prepare(plan).start())["Red"]
    assert next((each.get("sensors") for each in orders), None) == switch
