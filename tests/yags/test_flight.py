"""Movement, launching, boosters and reaching the target, through whole turns."""

from itertools import product

import pytest

from birdsaway.games.yags import designer
from tests.yags.battles import TABLES, TURRET, fight, launch, written

FAR = {"at": [400, 0], "thrust": 1}
COAST = [{"ship": "Archer", "steer": [{"missile": "Bird 1", "burn": [0, 0]}]}]


def test_y2_a_ship_burns_and_then_moves():
    orders = [{"turn": 1, "ship": "Mark", "burn": [0, 1.5]}]
    battle = fight(orders, mark={"velocity": [2, 0], "thrust": 2}).play(2)
    assert (battle.ship()["at"], battle.ship()["velocity"]) == ([24, 3], [2, 1.5])


@pytest.mark.parametrize("damage", [0, 31])
def test_y2_move_to_checks_no_thrust(damage):
    orders = [{"turn": 1, "ship": "Mark", "move_to": [50, 40]}]
    battle = fight(orders, mark={"damage": damage}).play()
    assert (battle.ship()["at"], battle.ship()["velocity"]) == ([50, 40], [30, 40])


@pytest.mark.parametrize(("distance", "turn"), [(30, 1), (30.1, 2)])
def test_y4_a_fast_missile_strikes_at_30_inches_in_its_launch_turn(distance, turn):
    assert fight(drive="fast", mark={"at": [distance, 0]}).finish().turns("attack") == [turn]


def test_y4_other_missiles_wait_a_turn_however_near():
    assert fight(mark={"at": [1, 0]}).finish().turns("attack") == [2]


def test_y5_a_booster_lights_next_turn_burns_as_set_and_drops_when_empty():
    orders = [launch(boost=[0, 25], burn=[1, 0])]
    battle = fight(orders, booster=True, mark=FAR).play()
    seen = [(battle.missile()["velocity"], battle.missile("Red")["sheet"]["size"])]
    for _ in range(5):
        battle.play(Blue=[{"ship": "Archer", "steer": {"missile": "Bird 1", "burn": [1, 0]}}])
        seen.append((battle.missile()["velocity"], battle.missile("Red")["sheet"]["size"]))
    assert seen == [
        ([1, 0], 10),
        ([2, 25], 10),
        ([3, 50], 10),
        ([4, 75], 10),
        ([5, 90], 8),
        ([6, 90], 8),
    ]
    assert battle.missile()["sheet"]["fuel"] == 39


def test_y5_it_can_be_lit_at_launch_and_jettisoned_for_good():
    orders = [launch(boost=[10, 0], boost_at_launch=True, burn=[0, 0])]
    battle = fight(orders, booster=True, mark=FAR).play()
    drop = {"missile": "Bird 1", "burn": [0, 0], "jettison": True}
    battle.play(Blue=[{"ship": "Archer", "steer": [drop]}]).play(Blue=COAST)
    assert battle.missile()["at"] == [30, 0]
    assert battle.missile()["sheet"]["size"] == 8


def test_y5_it_adds_nothing_to_the_closing_burn():
    orders = [launch(boost=[1, 0], burn=[0, 0])]
    battle = fight(orders, booster=True, mark={"at": [16.1, 0]}).play().play(Blue=COAST)
    assert battle.events("declare") == []
    assert battle.play(Blue=COAST).facts("declare", "closed") == [pytest.approx(13.1)]


def test_y5_a_boosted_missile_reaches_a_distant_target_sooner():
    assert fight(mark=FAR).finish().turns("attack") == [12]
    assert fight(mark=FAR, booster=True).finish().turns("attack") == [5]


def test_y5_the_autopilot_drops_a_booster_that_would_carry_it_away():
    battle = fight([launch(boost=[-30, 0])], booster=True, mark={"at": [100, 0]}).finish()
    assert (battle.turns("jettison"), battle.turns("attack")) == ([2], [4])


def test_y6_a_missile_has_its_ships_velocity_from_before_the_burn():
    order = {**launch(burn=[0, 0]), "burn": [0, 3]}
    battle = fight([order], archer={"velocity": [4, 1], "thrust": 3}).play()
    assert (battle.missile()["at"], battle.ship("Archer")["at"]) == ([4, 1], [4, 4])
    assert battle.ship("Archer")["sheet"]["magazine"] == {"Bird": 19}


@pytest.mark.parametrize(("distance", "attacks"), [(15, 1), (15.01, 0)])
def test_y8_it_closes_an_inch_for_each_g(distance, attacks):
    battle = fight([launch(burn=[0, 0])], mark={"at": [distance, 0]}).play().play(Blue=COAST)
    assert len(battle.events("attack")) == attacks


def test_y8_thrust_burned_this_turn_is_not_available():
    away = [{"ship": "Archer", "steer": [{"missile": "Bird 1", "burn": [-3, 0]}]}]
    for distance, attacks in ((9, 1), (9.1, 0)):
        battle = fight([launch(burn=[0, 0])], mark={"at": [distance, 0]}).play().play(Blue=away)
        assert len(battle.events("attack")) == attacks


def test_y8_passing_through_the_target_is_no_attack():
    battle = fight(archer={"velocity": [200, 0]}, mark={"at": [300, 0]}).finish()
    assert battle.fight.fates() == ["spent"]


def test_y8_a_miss_destroys_it():
    battle = fight(faces={"attack": 1}).play(2)
    assert battle.missile("Red")["fate"] == "missed"
    assert battle.play().missiles() == []


def test_y9_a_missile_low_on_fuel_attacks_with_less_agility():
    battle = fight([launch(burn=[26.5, 0])], drive="fast", mark={"at": [55, 0]}).finish()
    assert (battle.turns("attack"), battle.facts("attack", "agility")) == ([2], [3])


def test_y9_a_missile_with_no_agility_cannot_attack():
    battle = fight([launch(burn=[29.5, 0])], drive="fast", mark={"at": [59, 0]}).play(3)
    assert battle.fight.fates() == ["spent"]


@pytest.mark.parametrize(
    ("at", "line", "distance"),
    [(20, {}, 4), (20, {"standoff": 10}, 10), (3, {"standoff": 10}, 3), (20, {"standoff": 0}, 0)],
)
def test_y13_it_fires_from_its_standoff_or_nearer(at, line, distance):
    battle = fight([launch(**line)], warhead="laser", mark={"at": [at, 0]}).finish()
    assert battle.facts("declare", "distance") == [pytest.approx(distance)]
    assert battle.missile()["at"] == [at - distance, 0]


def test_y13_one_that_will_never_get_so_near_fires_at_its_nearest():
    passing = {"at": [-3000, 140], "velocity": [1000, 0]}
    battle = fight(warhead="laser", mark=passing).finish()
    assert battle.turns("attack") == [3]
    assert battle.facts("declare", "distance") == [pytest.approx(140 - 45 - 30 - 15)]


def test_y13_so_does_one_that_its_owner_steers():
    passing = {"at": [-3000, 140], "velocity": [1000, 0]}
    battle = fight([launch(burn=[0, 0])], warhead="laser", mark=passing).play().play(2, Blue=COAST)
    assert (battle.turns("attack"), battle.facts("declare", "distance")) == ([3], [125])


def test_y20_an_overtaken_order_goes_as_far_as_it_can():
    orders = [launch(count=3), launch(2, count=3), {"turn": 1, "ship": "Archer", "burn": [4, 0]}]
    battle = fight(orders, archer={"magazine": {"Bird": 4}, "thrust": 4, "damage": 21}).play(2)
    assert battle.texts("short launch", "Blue") == [
        "Archer launches 1 of the 3 Bird ordered: the magazine has no more."
    ]
    assert battle.ship("Archer")["velocity"] == [2, 0]
    assert len(battle.events("short burn", "Blue")) == 1
    assert battle.events("short launch", "Red") == battle.events("short burn", "Red") == []


def test_y20_a_missiles_burn_is_cut_to_its_fuel():
    hard = [{"ship": "Archer", "steer": [{"missile": "Bird 1", "burn": [0, 30]}]}]
    battle = fight([launch(burn=[20, 0])], drive="fast", mark=FAR).play().play(Blue=hard)
    assert (battle.missile()["velocity"], battle.missile()["sheet"]["fuel"]) == ([20, 10], 0)


def test_y20_a_scenario_can_steer_a_missile_and_is_told_when_there_is_none():
    steer = [{"missile": "bird 1", "burn": [0, 2]}, {"missile": "Bird 9", "burn": [0, 2]}]
    battle = fight([launch(burn=[0, 0]), {"turn": 2, "ship": "Archer", "steer": steer}], mark=FAR)
    assert battle.play(2).missile()["at"] == [0, 2]
    assert battle.texts("unsteered", "Blue") == ["Bird 9 is not in flight, and cannot be steered."]


def test_y20_a_scenario_cannot_steer_the_enemys_missile():
    steer = {"turn": 2, "ship": "Mark", "steer": {"missile": "Bird 1", "burn": [0, 9]}}
    mark = {**FAR, "launchers": ["hardpoint"], "magazine": {"Bird": 1}}
    assert fight([launch(), steer], mark=mark).play(2).missile()["velocity"] == [30, 0]


def test_y20_the_order_of_the_turn():
    order = {**launch(), "burn": [1, 0], "fire": "Mark"}
    battle = fight(
        [order],
        {"gun": [1, 20], "attack": 10},
        drive="fast",
        archer={"guns": [TURRET], "thrust": 1},
        mark={"guns": [TURRET]},
    ).play()
    kinds = [event["kind"] for event in battle.log if "referee" in event["seats"]]
    assert kinds[:7] == ["launch", "burn", "declare", "shot", "bombard", "damage", "attack"]


def test_a_missile_outlives_its_launcher_and_can_still_be_steered():
    battle = fight(mark={"at": [100, 0]}).play().edit(ship="Archer", set={"damage": 31})
    assert battle.play(Blue=COAST).missile()["velocity"] == [15, 0]
    assert battle.edit(remove_ship="Archer").finish().fight.fates() == ["hit"]


LEGAL = [
    choice
    for choice in product(
        (9, 10, 11, 12), TABLES["classes"], TABLES["warheads"], TABLES["drives"], (False, True)
    )
    if not designer.faults(TABLES, written(*choice))
]


def test_there_are_141_legal_designs():
    assert len(LEGAL) == 141


@pytest.mark.parametrize("choice", LEGAL, ids=lambda choice: " ".join(map(str, choice)))
def test_every_legal_design_flies_to_its_effect(choice):
    mark = {"at": [40, 9], "velocity": [-1, 1], "thrust": 1}
    battle = fight(designs={"Bird": written(*choice)}, mark=mark).finish()
    assert battle.fight.fates() == ["hit"]
    if choice[2] == "ecm":
        assert (battle.ship()["damage"], battle.ship()["now"]["thrust"]) == (0, 0)
    else:
        assert battle.ship()["damage"] >= 10
