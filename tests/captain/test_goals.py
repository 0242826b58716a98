"""The computer wins what the plainest tactics win, and knows friend, foe and landmark."""

from dataclasses import replace

import pytest

from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_orders
from birdsaway.scenario.load import built_in, check_scenario, load_scenario
from tests.captain.hunts import computer_wins, hunt, plain_wins
from tests.captain.mirrors import SAMPLES, SCALES
from tests.captain.positions import lost_track
from tests.captain.test_tactics import launches, turns

LASERS = [{"damage": "1/20-62", "range": 1, "asset": 12, "count": 2}]


def patrol(hunter, goal, *others, last_turn=20):
    return check_scenario({
        "rules": "tne",
        "turns": last_turn,
        "missiles": SAMPLES["tne"]["missiles"],
        "ships": [
            {"name": "Hunter", "side": "Ours", "at": "0510", "structure": 400, "thrust": 4,
             "lasers": LASERS, **hunter},
            {"name": "Goal", "side": "Theirs", "at": "1710", "structure": 100, **goal},
            *others,
        ],
        "victory": [{"side": "Ours", "disable": ["Goal"], "protect": ["Hunter"]}],
    })  # fmt: skip


def table(rules, *ships, **keys):
    """Each ship is a name, a side, a sample ship, how far along a line it is, and other keys."""
    board, scale = game(rules).board, 1 if rules == "tne" else 4
    sheets = [
        {**SAMPLES[rules]["ships"][kind], "name": name, "side": side, **more}
        | {"at": board.place((10.0, 10.0 + along * scale))}
        for name, side, kind, along, more in ships
    ]
    missiles = SAMPLES[rules]["missiles"]
    return check_scenario({"rules": rules, "missiles": missiles, "ships": sheets, **keys})


def attacked(given):
    orders = [order for turn in given for order in turn.values()]
    return {line["target"] for o in orders for line in (*o.get("launch", ()), *o.get("fire", ()))}


@pytest.mark.parametrize("thrust", range(1, 7))
def test_it_closes_on_an_armed_depot_whatever_its_thrust(thrust):
    assert computer_wins(patrol({"thrust": thrust}, {"launchers": 1}), 5) == 1


def test_a_missile_that_cannot_pierce_does_not_keep_it_out_of_laser_range():
    useless = {"launchers": 1, "magazine": {"Gnat": 1}}
    assert computer_wins(patrol(useless, {"armour": 620}), 5) == 1


def test_it_passes_a_ship_that_it_cannot_hurt_for_an_unarmed_quarry():
    rock = {"name": "Rock", "side": "Theirs", "at": "0610", "structure": 9, "armour": 9000}
    assert computer_wins(patrol({}, {"at": "6040"}, {**rock, "launchers": 1}), 5) == 1


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_in_which_guns_are_listed_does_not_matter(order):
    turret = {"weapon": "pulse laser", "mount": "light turret"}
    guns = [{**turret, "tl": 12, "count": 3}, {**turret, "tl": 9}][::order]
    heron = {"name": "Heron", "side": "Blue", "size": 24, "soak": 36, "at": [0, 0], "guns": guns}
    hauler = {"name": "Hauler", "side": "Red", "size": 20, "soak": 30, "armour": 20, "at": [12, 0]}
    scenario = check_scenario({"rules": "yags", "ships": [heron, hauler]})
    assert turns(scenario, "Blue")[0]["Heron"]["fire"] == [{"target": "Hauler", **turret}]


@pytest.mark.parametrize("rules", SCALES)
def test_it_wins_random_hunts_that_closing_and_firing_everything_wins(rules):
    battles = [battle for seed in range(30) if plain_wins(battle := hunt(rules, seed), 6)]
    shares = [computer_wins(battle, 6) for battle in battles]
    assert len(shares) >= 8
    assert min(shares) >= 0.5
    assert sum(shares) >= 0.9 * len(shares)


@pytest.mark.parametrize("rules", SCALES)
def test_it_launches_nothing_that_would_arrive_after_the_end_and_all_it_can_before(rules):
    ships = ("Ours", "Blue", "Frigate", 0, {}), ("Theirs", "Red", "Freighter", 14, {})

    def sent(last_turn):
        given = turns(table(rules, *ships, turns=last_turn), "Blue")
        return sum(line.get("count", 1) for line in launches(given))

    assert sent(1) == 0
    assert sent(4) >= max(4, sent(30))


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_it_leaves_allies_and_neutrals_alone_unless_a_goal_names_one(rules, kind):
    ships = [
        ("Ours", "Blue", "Cruiser", 0, {}),
        ("Friend", "Green", "Freighter", 1, {}),
        ("Liner", "White", "Courier", 2, {}),
        ("Foe", "Red", "Corvette", 5, {}),
    ]
    sides = {"allies": [["Blue", "Green"]], "neutral": ["White"]}
    assert attacked(turns(table(rules, *ships, **sides), "Blue", kind, 4)) == {"Foe"}
    assert not attacked(turns(table(rules, *ships, **sides), "White", kind, 2))
    victory = [{"side": "Blue", "disable": ["Liner"]}]
    assert "Liner" in attacked(turns(table(rules, *ships, **sides, victory=victory), "Blue", kind))


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("thrust", [1, 2, 5])
@pytest.mark.parametrize("drift", [(0, 0), (2, -1), (-3, 0)])
def test_it_reaches_a_landmark(rules, thrust, drift):
    board = game(rules).board
    scenario = table(
        rules,
        ("Runner", "Blue", "Courier", 0, {"thrust": thrust, "velocity": board.offset(drift)}),
        ("Hulk", "Red", "Freighter", 30, {}),
        landmarks=[{"name": "Gate", "at": board.place((30.0, 4.0)), "radius": 0.5}],
        victory=[{"side": "Blue", "reach": "Gate", "ships": ["Runner"]}],
        captains={"Blue": "computer"},
        turns=12,
    )
    assert TrialRunner(scenario).tally(0, 1).wins == {"Blue": 1}


@pytest.mark.parametrize("rules", SCALES)
def test_a_hidden_ship_lies_still_until_it_has_a_shot(rules):
    closing = {"velocity": game(rules).board.offset((0, -3 if rules == "tne" else -12))}
    ships = (
        ("Cat", "Blue", "Corvette", 0, {"hidden": True}),
        ("Mouse", "Red", "Freighter", 60, closing),
    )
    given = turns(table(rules, *ships, turns=50), "Blue", count=20)
    assert not given[0]
    assert "launch" in next(turn for turn in given if turn)["Cat"]


def test_it_closes_on_a_bogey_and_attacks_the_ship_that_it_turns_out_to_be():
    ships = (
        ("Hound", "Blue", "Cruiser", 0, {}),
        ("Hare", "Red", "Corvette", 18, {"hidden": True}),
    )
    scenario = table("tne", *ships, turns=20, captains={"Blue": "computer"})
    assert TrialRunner(scenario).tally(0, 10).disabled["Hare"] >= 9


@pytest.mark.parametrize("name", built_in())
def test_simulation_fights_the_battle_that_the_captains_orders_give(name):
    scenario = load_scenario(name)
    kinds = dict(zip(scenario.sides, ["computer", "computer", "reckless"], strict=False))
    runner = TrialRunner(scenario := replace(scenario, captains=kinds))
    # What the captains remember of another battle must change nothing.
    runner.fight(1)
    fight, dice, quick = runner.setup.start(), SeededDice(2), runner.fight(2)
    while fight.turn < scenario.turns:
        fight.play(dice, None, captains_orders(runner.rules, scenario, fight))
    assert (fight.standing(), fight.fates()) == (quick.standing(), quick.fates())


def test_rival_steering_orders_go_as_in_a_run_when_a_captain_plays_the_other_side():
    """Simulation lists the captain's orders after the written ones, and a run lists all by name."""
    lesson = lost_track()
    tender = {**lesson.ships[0], "name": "Zeta", "magazine": {}}
    steering = [
        {"turn": turn, "ship": ship, "steer": [{"missile": "Hound 1", "burn": burn}]}
        for turn in range(2, 7)
        for ship, burn in (("Zeta", {"6": 3}), ("Fort", {"12": 3}))
    ]
    runaway = {**lesson.ships[1], "name": "Middle", "side": "Green", "at": "9090"}
    ships, orders = [tender, runaway, *lesson.ships], lesson.orders + steering
    scenario = replace(lesson, ships=ships, orders=orders, captains={"Green": "computer"})
    runner, log = TrialRunner(scenario), Log()
    for seed in range(4):
        fight, dice, quick = runner.setup.start(), SeededDice(seed), runner.fight(seed)
        while fight.turn < quick.turn:
            fight.play(dice, log, captains_orders(runner.rules, scenario, fight))
        assert courses(fight) == courses(quick)
    burns = [(event.missile, event.burn) for event in log.events if event.kind == "burn"]
    assert any(burn == {"12": 3} and "Hound 1" in missile for missile, burn in burns)


def courses(fight):
    view = fight.view("referee")
    return [(piece["at"], piece["velocity"]) for piece in view["ships"] + view["missiles"]]
