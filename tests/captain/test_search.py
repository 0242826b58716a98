"""A captain looks for an enemy that it has never seen."""

import copy
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_orders
from birdsaway.scenario.load import load_scenario
from birdsaway.scenario.orders import check_orders
from tests.captain.hunts import computer_wins
from tests.captain.mirrors import SCALES
from tests.captain.sweeps import hidden_hunt, plain_sweep_wins
from tests.captain.test_briefs import first_reason
from tests.captain.test_goals import table
from tests.captain.test_tactics import launches, turns

HUNTER = ("Hunter", "Blue", "Corvette", 0, {})
LURKER = ("Lurker", "Red", "Courier", 300, {"hidden": True})


@pytest.mark.parametrize(("rules", "count"), [("tne", 90), ("yags", 14)])
def test_it_wins_what_a_plain_sweep_wins_whichever_way_that_sets_off(rules, count):
    battles = (hidden_hunt(rules, seed) for seed in range(count))
    sure = [each for each in battles if all(plain_sweep_wins(each, way) for way in range(4))]
    assert len(sure) >= 3
    assert sum(computer_wins(battle, 4) for battle in sure) >= 0.85 * len(sure)


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("seed", range(3))
def test_its_orders_are_legal_and_those_of_a_simulation(rules, seed):
    scenario = replace(hidden_hunt(rules, seed), captains={"Ours": "computer"}, turns=8)
    runner, dice = TrialRunner(scenario), SeededDice(seed)
    fight = runner.setup.start()
    while fight.turn < scenario.turns:
        orders, view = captains_orders(runner.rules, scenario, fight), fight.view("Ours")
        typed = copy.deepcopy(orders["Ours"])
        assert check_orders(runner.rules, scenario.tables, view, "Ours", typed) == orders["Ours"]
        fight.play(dice, None, orders)
    quick = runner.fight(seed)
    assert (fight.standing(), fight.fates()) == (quick.standing(), quick.fates())


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("kind", ["computer", "veteran"])
def test_its_search_owes_nothing_to_where_the_enemy_is_or_whether_there_is_one(rules, kind):
    elsewhere = (*LURKER[:3], -300, LURKER[4])
    tables = (table(rules, HUNTER, *others) for others in ([LURKER], [elsewhere], []))
    north, south, alone = (turns(each, "Blue", kind, 3) for each in tables)
    assert north == south == alone
    assert "burn" in north[0]["Hunter"]


@pytest.mark.parametrize("rules", SCALES)
def test_an_escort_stays_with_its_charge_unless_briefed_to_hunt(rules):
    def gap_and_reason(brief):
        ships = (*HUNTER[:4], {"brief": brief}), ("Trader", "Blue", "Freighter", 2, {}), LURKER
        goal = {"side": "Blue", "protect": ["Trader"]}
        scenario = table(rules, *ships, victory=[goal], captains={"Blue": "computer"}, turns=6)
        escort, trader, _ = birdsaway.run(scenario, seed=1)["turns"][-1]["ships"]
        return game(rules).board.distance(escort["xy"], trader["xy"]), first_reason(scenario)

    gap, reason = gap_and_reason({"break_off": 9})
    assert gap <= 1 and reason == "Hunter keeps watch beside Trader, as its damage is under 9."
    gap, reason = gap_and_reason({"attack": "Lurker"})
    assert gap > 3 and reason == "Hunter looks for an enemy, as it knows of no enemy called Lurker."


@pytest.mark.parametrize("rules", SCALES)
def test_a_neutral_and_a_ship_briefed_to_lie_quiet_do_not_search(rules):
    assert turns(table(rules, HUNTER, LURKER, neutral=["Blue"]), "Blue", count=2) == [{}, {}]
    quiet = (*HUNTER[:4], {"brief": {"quiet_until": 5}})
    assert turns(table(rules, quiet, LURKER), "Blue", count=2) == [{}, {}]


@pytest.mark.parametrize("rules", SCALES)
def test_a_ship_that_joins_in_play_searches_from_where_it_is(rules, tmp_path):
    scenario = table(rules, ("Hulk", "Blue", "Station", 0, {}), LURKER, turns=14)
    battle = birdsaway.new_battle(scenario, tmp_path / "battle", seed=1, captains=["Blue"])
    late = table(rules, (*HUNTER[:3], 100, {})).ships[0]
    battle.edit({"add_ship": late})
    for _ in range(3):
        battle.run_turn()
    board, hunter = game(rules).board, battle.position("Blue")["ships"][-1]
    assert 0 < board.distance(hunter["xy"], board.place_xy(late["at"])) <= 6 * late["thrust"]


def test_it_sends_a_third_of_its_missiles_to_search_and_none_that_could_find_a_friend():
    sent = launches(turns(table("tne", HUNTER, LURKER), "Blue", count=6))
    assert [(line["missile"], line["any"]) for line in sent] == [("Harrier", True)] * 2
    assert sent[0]["toward"] != sent[1]["toward"]
    friend = ("Friend", "Blue", "Courier", 1, {})
    on_file = (*HUNTER[:4], {"profiles": ["Courier"]})
    assert not launches(turns(table("tne", on_file, friend, LURKER), "Blue", count=3))


def test_the_escort_in_the_ambush_searches_the_planet_and_does_as_well_as_the_lesson():
    scenario = load_scenario("ambush")
    search = {"missile": "Terrier", "seek": ["Corsair"], "toward": "2010", "count": 2}
    assert launches(turns(scenario, "Traders", count=2)) == [search]
    lesson, captain = (
        TrialRunner(replace(scenario, captains=kinds)).tally(0, 60).wins["Traders"]
        for kinds in ({}, {"Traders": "computer"})
    )
    assert captain >= lesson - 6
