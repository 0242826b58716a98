"""Random battles between ships from the book, with every new rule in play at once."""

import copy
import json
import random
from collections import Counter

import pytest

import birdsaway
from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.planner.in_battle import plan_in_battle
from birdsaway.analysis.planner.plan import SalvoGoal
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.play.battle import Battle
from birdsaway.render.story.after_action import side_sheet
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.scenario.orders import check_orders
from tests.sweep import seeds
from tests.tne.table import LASER, TNE, Table, gunship, order, scenario, trader
from tests.tne.test_guidance import GUIDED, lances, raider
from tests.tne.test_sand_and_sensors import SAND

SIDES = ("Red", "Blue")


def book_ship(chance, index):
    def some(entry):
        return [entry() for _ in range(chance.randint(0, 2))]

    def asset():
        return chance.randint(6, 14)

    keys = {
        "name": f"Ship{index}",
        "side": SIDES[index % 2],
        "at": [10 + chance.randint(0, 12), 10 + chance.randint(0, 12)],
        "hidden": chance.random() < 0.3,
        "structure": chance.choice([300, 2000]),
        "magazine": {name: chance.randint(0, 5) for name in ("Lance", "Spear", "Dart")},
        "sensor": some(lambda: {"range": 3, "asset": asset(), "active": chance.random() < 0.5}),
        "lasers": some(lambda: {**LASER, "fire_control": chance.randint(0, 2)}),
        "sandcasters": some(lambda: {"canisters": 2, "armour": 300, "asset": asset()}),
        "directors": some(
            lambda: {"asset": asset(), "channels": 2, "range": chance.randint(6, 25)}
        ),
        "pilot": chance.choice([None, asset()]),
        "engineer": chance.choice([None, asset()]),
    }
    return gunship(**keys)


def book_battle(seed, kind="computer"):
    chance = random.Random(seed)
    ships = [book_ship(chance, index) for index in range(4)]
    captains = {"Red": kind, "Blue": "computer"}
    return scenario(ships, designs=GUIDED, turns=6, captains=captains, system_damage=True)


@pytest.mark.parametrize("seed", seeds(12))
def test_captains_orders_are_legal_and_the_battle_keeps_its_rules_and_secrets(seed):
    plan = book_battle(seed, "reckless" if seed % 3 == 0 else "computer")
    setup, captains = TNE.prepare(plan), TNE.captain.captains(plan)
    fight = setup.start()
    for _ in range(plan.turns):
        orders = {side: captains.orders(fight, side, plan.captains[side]) for side in SIDES}
        for side, given in orders.items():
            view = fight.view(side)
            assert check_orders(TNE, plan.tables, view, side, copy.deepcopy(given)) == given
        resumed, log = setup.resume(json.loads(json.dumps(fight.dump()))), Log()
        fight.play(SeededDice(seed), log, orders)
        resumed.play(SeededDice(seed), None, orders)
        assert resumed.dump() == fight.dump()
        assert_channels_suffice(fight.battle)
        for side in SIDES:
            view = fight.view(side)
            told = repr([view, [(e.text(), e.facts) for e in log.events if side in e.seats]])
            known = {ship["name"] for ship in view["ships"]}
            assert {ship["name"] for ship in plan.ships if ship["name"] in told} == known


def assert_channels_suffice(battle):
    held = Counter((m.launcher, m.director) for m in battle.missiles if m.controlled())
    for (name, number), count in held.items():
        ship = battle.ship(name)
        (director,) = (each for each in ship.hull.directors if each.number == number)
        assert count <= director.channels
        assert not ship.disabled


@pytest.mark.parametrize("seed", range(3))
def test_many_trials_by_one_captain_give_what_each_gives_alone(seed):
    plan = book_battle(seed)
    captains, setup = TNE.captain.captains(plan), TNE.prepare(plan)
    for trial in range(6):
        shared, alone = setup.start(), TNE.prepare(plan).start()
        fresh = TNE.captain.captains(plan)
        for _ in range(plan.turns):
            for fight, who in ((shared, captains), (alone, fresh)):
                orders = {side: who.orders(fight, side, "computer") for side in SIDES}
                fight.play(SeededDice(trial), None, orders)
            alone = TNE.prepare(plan).resume(alone.dump())
        assert shared.dump() == alone.dump()


def duel_with_lances(**prey):
    keys = {"at": "1018", "thrust": 3, "structure": 120, "pilot": 8, "sandcasters": SAND, **prey}
    ships = [raider(magazine={"Lance": 6}), trader(**keys)]
    return scenario(ships, designs=GUIDED, turns=4, system_damage=True)


def test_the_forecast_gives_the_exact_odds_of_a_controlled_salvo_against_sand():
    plan, salvo = duel_with_lances(thrust=0), [lances(count=2)]
    known = Knowledge("Red", TNE.prepare(plan).start().view("Red"), plan.tables, plan.turns)
    exact = birdsaway.attack_odds(plan, "Lance", "Prey", 2)["disabled"]
    found = forecast(TNE, known, salvo, trials=400)["ships"]["Prey"]["disabled"]
    assert found == pytest.approx(exact, abs=3 * (exact * (1 - exact) / 400) ** 0.5)


def test_the_planner_keeps_within_the_channels_that_are_free():
    plan = duel_with_lances(thrust=0, at="1028")
    fight = TNE.prepare(plan).start()
    fight.play(SeededDice(1), None, {"Red": [lances()]})
    known = Knowledge("Red", fight.view("Red"), plan.tables, plan.turns)
    goal = SalvoGoal("Hunter", "Prey", 0.99, False, None, 20)
    found = plan_in_battle(TNE, known, [], goal, 0, lambda: False)
    assert [each["salvo"] for each in found["plans"]] == [{"Lance": 1}]


def test_each_new_roll_goes_to_its_own_side_with_real_dice(tmp_path):
    plan = duel_with_lances(engineer=9, broken=["drive"], structure=900)
    battle = Battle.create(tmp_path / "b", plan, seed=1, real_dice=["Red", "Blue", "referee"])
    battle.give_orders("Red", [lances()])
    battle.run_turn()
    battle.give_orders("Blue", [order(2, "Prey", evade=2, repair="drive")])
    asked, status = {}, battle.run_turn()
    while roll := status["roll"]:
        asked[roll["purpose"]] = roll["roller"], roll["count"]
        status = battle.answer([3] * roll["count"])
    assert asked == {
        "The pilot of Prey evades": ("Blue", 1),
        "Lance 1 (Red) attacks Prey": ("referee", 1),
        "Sandcaster 1 of Prey throws sand": ("Blue", 1),
        "Laser hits by Lance 1 on Prey": ("Red", 1),
        "Where the hits on Prey land": ("Blue", 3),
        "The engineer of Prey makes a repair": ("Blue", 1),
    }
    assert battle.position()["ships"][1]["sheet"]["broken"] == ["drive"] * 3


def test_a_ship_that_keeps_no_damage_still_throws_sand_and_loses_systems():
    prey = {"name": "Prey", "side": "Blue", "at": "1014", "by_hand": True, "sandcasters": SAND}
    table = Table([raider(), prey], [lances()], designs=GUIDED, system_damage=True, location=8)
    sheet = table.play().ship()["sheet"]
    assert (sheet["damage"], sheet["broken"]) == (0, ["sandcaster 1"])
    assert sheet["sandcasters"][0]["canisters"] == 1


def test_the_planner_uses_a_channel_again_once_it_is_free():
    plan = duel_with_lances(thrust=0, at="1013", structure=300, sandcasters=[], armour=0)
    found = birdsaway.plan(
        plan, ship="Hunter", target="Prey", chance=0.75, trials=100, seed=1, jobs=1
    )
    assert found["reached"] and found["plans"][0]["salvo"]["Lance"] > 2
    assert "launched in turns" in found["plans"][0]["words"]


@pytest.mark.parametrize(("face", "fuel", "missiles"), [(4, 10, 0), (14, 0, 1)])
def test_what_a_hit_destroys_is_lost_and_not_spent(face, fuel, missiles, tmp_path):
    prey = trader(at="1012", launchers=1, magazine={"Dart": 2})
    orders = [order(fire=[{"target": "Prey"}]), order(1, "Prey", burn={"2": 1})]
    plan = scenario([gunship(lasers=[LASER]), prey], orders, system_damage=True)
    battle = Battle.create(tmp_path / "b", plan, seed=1, real_dice=["Red", "Blue"])
    status = battle.run_turn()
    while roll := status["roll"]:
        status = battle.answer([face if "land" in roll["purpose"] else 1] * roll["count"])
    (account,) = birdsaway.after_action(battle, side="Blue")["sides"]
    (ship,) = account["ships"]
    assert (ship["fuel_burnt"], ship["fuel_lost"], ship["fuel_left"]) == (1, fuel, 39 - fuel)
    assert [(each["count"], each["lost"]) for each in ship["missiles"]] == [(0, 1)] * missiles
    sheet = side_sheet(account)
    assert "spent no missiles" in sheet.totals and "ost to hits" in str(sheet.tables)
    assert "ost to hits" not in str(
        side_sheet(birdsaway.after_action(battle, side="spectator")["sides"][1])
    )
