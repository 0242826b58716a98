"""Book ships, broken systems, and comings and goings, crossed in random battles."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.core.views import takes_orders
from birdsaway.play.battle import Battle
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.load import parse_scenario
from birdsaway.scenario.orders import check_orders
from tests.captain.mirrors import hasty
from tests.play.random_battles import (
    DESIGNS,
    fleet,
    give_random_orders,
    random_edit,
    random_order,
    random_scenario,
    random_ship,
)
from tests.play.test_properties import SEEDS

pytestmark = [
    pytest.mark.parametrize("seed", SEEDS),
    pytest.mark.parametrize("rules", ["tne", "yags"]),
]


def assert_control_holds(view):
    """Each controlled missile has a channel of a working director, on a ship that can guide it."""
    ships = {ship["name"]: ship for ship in view["ships"]}
    flying = [m for m in view["missiles"] if m["fate"] is None and "director" in m["sheet"]]
    held = Counter((m["side"], m["sheet"]["ship"], m["sheet"]["director"]) for m in flying)
    for (side, name, number), count in held.items():
        ship, sheet = ships[name], ships[name]["sheet"]
        assert takes_orders(ship) and ship["side"] == side
        assert f"director {number}" not in sheet.get("broken", ())
        assert count <= sheet["directors"][number - 1]["channels"]


def test_control_holds_through_turns_and_edits_and_undo_takes_each_back(rules, seed, tmp_path):
    random = Random(seed)
    scenario = random_scenario(random, rules)
    real = [*scenario.sides, "referee"] * (seed % 2)
    battle = Battle.create(tmp_path / "battle", scenario, seed=seed, real_dice=real)

    def turn():
        battle.run_turn()
        while battle.status()["roll"]:
            battle.roll_rest()

    def seen():
        return [battle.position(seat) for seat in (*battle.sides, "spectator", "referee")]

    for _ in range(4):
        for side in battle.sides:
            give_random_orders(random, battle, side)
        edit = random_edit(random, battle)
        for step in (turn, lambda edit=edit: battle.edit(edit)):
            before = seen()
            with suppress(BadInput):
                step()
                after = seen()
                battle.undo()
                assert seen() == before
                step()
                assert seen() == after
            assert_control_holds(battle.position())
    carried = birdsaway.carry_over(battle, bring=birdsaway.carry_over(battle)["offered"])
    assert parse_scenario(carried["toml"]) == birdsaway.next_scenario(
        battle, bring=carried["offered"]
    )
    for side in battle.sides:
        assert birdsaway.aids(battle, side=side)
        for ship in birdsaway.after_action(battle, side=side)["sides"][0]["ships"]:
            assert (ship["fuel_burnt"] or 0) >= 0
            assert all(each["count"] >= 0 for each in ship["missiles"] or ())


def test_the_hard_captain_and_the_forecast_cope_with_any_position(rules, seed, tmp_path):
    random = Random(seed)
    scenario = random_scenario(random, rules, turns=4)
    battle = Battle.create(tmp_path / "battle", scenario, seed=seed)
    for _ in range(2):
        for side in battle.sides:
            give_random_orders(random, battle, side)
        battle.run_turn()
        with suppress(BadInput):
            battle.edit(random_edit(random, battle))
    fight = battle.rules.prepare(scenario).resume(battle.from_here()[1].state)
    for side in battle.sides[:2]:
        orders, view = hasty(scenario, 6).orders(fight, side, "veteran"), fight.view(side)
        assert check_orders(battle.rules, scenario.tables, view, side, orders) == orders
        if fleet(view, side):
            forecast = battle.forecast(side, trials=4)
            assert {ship["name"] for ship in fleet(view, side)} <= forecast["ships"].keys()


def with_secrets(random, scenario):
    """Give Blue a ship that is hit but never acts, one that is due, and one that lies far off."""
    rules = scenario.rules
    mule = random_ship(Random(1), rules, "Mule", "Blue") | {"hidden": False, "arrives": 1}
    mule |= {"by_hand": False, "magazine": {name: random.randint(0, 2) for name in DESIGNS[rules]}}
    late = random_ship(random, rules, f"Late {random.random():.3f}", "Blue") | {"arrives": 6}
    far = random_ship(random, rules, "Far", "Blue") | {"hidden": True, "at": [900, 900]}
    far |= {"by_hand": False, "arrives": 1}
    if rules == "tne":
        mule |= {"fuel": random.choice([0, 3, 40]), "structure": 5000, "armour": 0}
        mule |= {"hit_table": {"fuel": "1-10", "magazine": "11-20"}}
        radar = {"range": random.randint(1, 9), "asset": 12, "active": True}
        far |= {
            "structure": 30,
            "sensor": [{"range": 1, "asset": 9}, *[radar] * random.randrange(2)],
        }
    draft = draft_of(scenario)
    ships = [*draft.ships, mule, far, *[late] * random.randrange(2)]
    return draft.having(ships=ships, captains={}, system_damage=True).check()


def test_stores_due_ships_and_passive_sensors_stay_secret(rules, seed, tmp_path):
    random = Random(seed)
    scenario = random_scenario(random, rules)
    twins = [
        Battle.create(tmp_path / str(n), with_secrets(Random(2 * seed + n), scenario), seed=seed)
        for n in range(2)
    ]
    for _ in range(4):
        for side in ("Red", "Blue"):
            view = twins[0].position(side)
            for ship in fleet(view, side):
                order = random_order(random, rules, view, ship)
                if side == "Red" and random.random() < 0.5:
                    order["launch"] = [{"missile": "Dart", "count": 2, "target": "Mule"}]
                for battle in twins if ship["name"] in scenario.side_of else ():
                    with suppress(BadInput):
                        battle.amend_orders(side, [order])
        for battle in twins:
            battle.run_turn()
        one, other = ([told(battle, seat) for seat in ("Red", "spectator")] for battle in twins)
        assert one == other


def told(battle, seat):
    sheet = birdsaway.after_action(battle, side=seat)
    return json.dumps([battle.status(seat), battle.views(seat), battle.position(seat), sheet])
