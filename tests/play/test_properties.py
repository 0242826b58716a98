"""What must hold in every battle, tried on random ones."""

from random import Random

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.after_action import history
from tests.play.random_battles import (
    every_choice,
    give_random_orders,
    meddle,
    random_scenario,
)
from tests.sweep import seeds

SEEDS = seeds(6)
pytestmark = [
    pytest.mark.parametrize("seed", SEEDS),
    pytest.mark.parametrize("rules", ["tne", "yags"]),
]


def people(battle):
    return [side["name"] for side in battle.status()["sides"] if not side["captain"]]


def play_own_seat(random, battle, side):
    """Do one thing that the side's own screen asks for. Say whether it asked for anything."""
    status = battle.status(side)
    own = next((each for each in status["sides"] if each["name"] == side), None)
    if status["question"]:
        battle.choose(battle.question_template(side), side)
    elif status["roll"]:
        battle.roll_rest(side)
    elif status["locked"] or own is None:
        return False
    elif status["order_faults"]:
        battle.give_orders(side, [])
    elif own["ready"]:
        return False
    elif random.random() < 0.15:
        battle.set_no_more_orders(side)
    else:
        give_random_orders(random, battle, side)
        battle.amend_orders(side, [], ready=True)
    return True


def test_players_alone_can_finish_a_battle_with_automatic_turns(rules, seed, tmp_path):
    random = Random(seed)
    scenario = random_scenario(random, rules)
    real, ask = scenario.sides[:1] * (seed % 2), every_choice(scenario)
    battle = Battle.create(tmp_path / "battle", scenario, seed=seed, real_dice=real, ask=ask)
    battle.set_auto_turn(True)
    visits, undone_in = 2, None
    while battle.result() is None and people(battle):
        if visits and random.random() < 0.3:
            visits -= 1
            if meddle(random, battle):
                undone_in = battle.status()["turn"]
            continue
        acted = any(play_own_seat(random, battle, side) for side in people(battle))
        if not acted:
            # Only an undo may leave every screen waiting, and then any player can go on.
            before = battle.status()
            assert before["turn"] == undone_in
            battle.give_orders(people(battle)[0], [])
            assert battle.status()["locked"] or battle.status()["turn"] > before["turn"]


def test_orders_in_force_are_legal_or_reported_as_spoiled(rules, seed, tmp_path):
    """They are legal if the side could hand them in now, as its template gives them."""
    random = Random(seed)
    battle = Battle.create(tmp_path / "battle", random_scenario(random, rules), seed=seed)
    for _ in range(3):
        for side in battle.sides:
            give_random_orders(random, battle, side, as_referee=random.random() < 0.3)
        for _ in range(3):
            meddle(random, battle)
        for side in battle.sides:
            reported = battle.status(side)["order_faults"]
            assert battle.status()["order_faults"].get(side) == reported.get(side)
            if reported:
                with pytest.raises(BadInput):
                    battle.give_orders(side, battle.template(side))
            else:
                battle.give_orders(side, battle.template(side))
        battle.run_turn()


def test_every_ship_is_accounted_for_and_goes_on_or_is_offered(rules, seed, tmp_path):
    random = Random(seed)
    battle = Battle.create(tmp_path / "battle", random_scenario(random, rules), seed=seed)
    for _ in range(4):
        for side in battle.sides:
            give_random_orders(random, battle, side)
        battle.run_turn()
        meddle(random, battle)
    ships = {ship["name"]: ship for ship in battle.position()["ships"]}
    if not ships:
        with pytest.raises(birdsaway.BadInput, match="No ship is left on the table"):
            birdsaway.carry_over(battle)
        return
    carried = birdsaway.carry_over(battle)
    following = {ship["name"]: ship for ship in birdsaway.next_scenario(battle).ships}
    assert following.keys() == ships.keys()
    for name, ship in ships.items():
        for key in ("side", "damage", "magazine", "fuel", "broken"):
            assert (following[name].get(key) or None) == (ship["sheet"].get(key) or None)
    goals = [each for each in carried["goes_on"] + carried["left_behind"] if each["kind"] == "goal"]
    assert len(goals) == len(battle.scenario.victory)
    everyone = birdsaway.next_scenario(battle, bring=carried["offered"])
    assert len(everyone.ships) == len(ships) + len(carried["offered"])
    Battle.create(tmp_path / "next", everyone).run_turn()
    for seat in (*battle.sides, "spectator", "referee"):
        sheet = birdsaway.after_action(battle, side=seat)
        listed = {(s["name"], each["side"]) for each in sheet["sides"] for s in each["ships"]}
        own = {(name, s["side"]) for name, s in ships.items() if seat in (s["side"], "referee")}
        assert own <= listed
        seen = {s["name"] for view, _ in history(battle, seat) for s in view["ships"]}
        assert not [name for name in ships.keys() - seen if name in str(sheet)]
