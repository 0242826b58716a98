"""Attacks, defence and damage, through whole turns with loaded dice."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import birdsaway
from birdsaway.api.odds import attack_odds
from tests.yags.battles import HEAVY_TURRET, TURRET, Battle, fight, launch, written

TENS = dict.fromkeys(("attack", "damage", "soak", "gun", "gun damage", "gun soak", "damper"), 10)
CRUISER = {"size": 28, "soak": 70, "armour": 50}
FAST = {"drive": "fast", "mark": {"guns": [TURRET]}}


def salvo(*names, **line):
    lines = [{"missile": name, "target": "Mark", **line} for name in names]
    return [{"turn": 1, "ship": "Archer", "launch": lines}]


def shots(battle):
    return [(e["facts"]["weapon"], e["facts"]["missile"]) for e in battle.events("shot")]


def parked(*places, faces=TENS, **parts):
    """Blue's missiles stand at these distances from Mark, and attack nothing for now."""
    battle = fight([], faces, **parts)
    for distance in places:
        missile = {"ship": "Archer", "missile": "Bird", "target": "Mark", "arrive": 200}
        battle.edit(add_missile={**missile, "at": [20, distance]})
    return battle


def hold(battle):
    steer = [{"missile": m["name"], "burn": [0, 0]} for m in battle.missiles() if not m["fate"]]
    return [{"ship": "Archer", "steer": steer}]


def test_y10_an_attack_shows_its_working():
    faces = {"attack": 14, "damage": 7, "soak": 12}
    battle = fight([launch(dodge=True)], faces, tl=11, warhead="nuclear", mark=CRUISER).finish()
    assert battle.texts("attack") == [
        "Bird 1 attacks Mark: Agility 6 × skill 6 + 10 nuclear − 10 dodging + d20 (14) = 50 "
        "against −39 (15 − 54 size). Excellent hit."
    ]
    assert battle.texts("damage") == [
        "Damage to Mark: 150 + 100 for the hit + d20 (7) = 257 against soak 70 + 25 pierced "
        "armour + d20 (12) = 107. 31 levels: 31 boxes marked, making 31 of 41."
    ]


@pytest.mark.parametrize(
    ("mark", "needed"),
    [
        ({"evasion": 30, "thrust": 1}, [50 - 42, 15 - 42]),
        ({"evasion": 30, "thrust": 1, "damage": 11}, [40 - 42, 15 - 42]),
        ({"evasion": 30, "thrust": 1, "damage": 21}, [25 - 42, 15 - 42]),
        ({"evasion": 30, "thrust": 1, "damage": 31}, [15 - 42, 15 - 42]),
        ({"evasion": 30}, [15 - 42, 15 - 42]),
        ({"thrust": 1}, [15 - 42, 15 - 42]),
    ],
)
def test_y10_a_ship_with_evasion_and_a_drive_dodges_each_attack(mark, needed):
    battle = fight([launch(count=2)], {"evade": [20, 1], "attack": 10}, mark=mark).finish()
    assert battle.facts("attack", "needed") == needed


def test_y10_the_penalty_counts_ships_and_falls_on_dodges_alone():
    second = {"name": "Bowman", "side": "Blue", "at": [0, 1], "magazine": {"Bird": 1}}
    third = {"name": "Gunner", "side": "Blue", "at": [19, 0], "guns": [TURRET]}
    orders = [launch(count=2), launch(ship="Bowman"), {"turn": 1, "ship": "Gunner", "fire": "Mark"}]
    faces = {**TENS, "evade": [20, 20, 2], "evade gun": 20}
    mark = {"evasion": 30, "thrust": 1}
    battle = fight(orders, faces, drive="fast", mark=mark, more=[second, third]).play()
    assert battle.facts("attack", "defence") == [30, 30, 15]
    assert battle.facts("bombard", "defence") == [30]


@pytest.mark.parametrize(("gun", "defences"), [(1, [40, 40]), (10, [50])])
def test_y10_a_ship_whose_missile_is_shot_down_is_not_one_to_dodge(gun, defences):
    second = {"name": "Bowman", "side": "Blue", "at": [0, 1], "magazine": {"Bird": 1}}
    mark = {"evasion": 30, "thrust": 1, "guns": [TURRET]}
    faces = {**TENS, "evade": 20, "gun": gun}
    battle = fight([launch(), launch(ship="Bowman")], faces, drive="fast", mark=mark, more=[second])
    assert battle.play().facts("attack", "defence") == defences


def test_y10_a_heavy_missile_aims_as_size_15():
    assert fight(kind="heavy", mark={"size": 12}).finish().facts("attack", "needed") == [24]


def test_y11_a_dodge_is_rolled_for_each_shot_dampers_included():
    mark = {"guns": [{**TURRET, "count": 2}], "dampers": 1, "gunnery": 0}
    faces = {**TENS, "damper": 7, "dodge damper": 5, "dodge gun": [9, 1]}
    battle = fight([launch(dodge=True)], faces, warhead="nuclear", drive="fast", mark=mark).play()
    assert battle.facts("shot", "needed") == [25 + 5 + 6]
    faces["dodge damper"] = 7
    battle = fight([launch(dodge=True)], faces, warhead="nuclear", drive="fast", mark=mark).play()
    assert battle.facts("shot", "needed") == [38, 40, 21]
    assert battle.fight.fates() == ["shot down"]


@pytest.mark.parametrize(("face", "damage"), [(3, 150), (4, 200), (13, 200), (14, 250)])
def test_y12_a_better_hit_reaches_the_damage_roll(face, damage):
    # 5 x 7 + 10 + d20 against a dodge of 30 + 9, with no size modifier.
    mark = {"size": 10, "evasion": 30, "thrust": 1}
    faces = {**TENS, "evade": 9, "attack": face}
    battle = fight(faces=faces, warhead="nuclear", drive="fast", mark=mark).play()
    assert battle.facts("damage", "roll")[0]["damage"] == damage


@pytest.mark.parametrize(
    ("face", "systems"),
    [(9, ["drive"]), (10, ["drive", "gun 1"]), (20, ["drive", "gun 1", "launcher 1"])],
)
def test_y14_ecm_shuts_down_more_with_a_better_hit(face, systems):
    mark = {"size": 10, "thrust": 2, "evasion": 30, "guns": [HEAVY_TURRET], "dampers": 1}
    mark["launchers"] = ["hardpoint"]
    faces = {"attack": face, "evade": 5, "system": [4, 2, 2]}
    battle = fight(faces=faces, warhead="ecm", drive="fast", mark=mark).play()
    assert battle.facts("shut down", "systems") == [systems]
    assert battle.ship()["damage"] == 0


@pytest.mark.parametrize(("face", "fate"), [(13, "hit"), (14, "shot down")])
def test_y14_an_attacking_ecm_missile_jams_point_defence(face, fate):
    battle = fight(faces={**TENS, "gun": face}, warhead="ecm", **FAST).play()
    assert battle.fight.fates() == [fate]
    assert f"gunnery 12 + 15 weapon − 20 jamming + d20 ({face})" in battle.texts("shot")[0]
    odds = attack_odds(battle.scenario, "Bird", "Mark", 1)
    assert odds["fates"]["shot down by guns"] == pytest.approx(7 / 20)


def test_y14_it_does_not_jam_in_flight():
    battle = parked(2, warhead="ecm", mark={"guns": [TURRET]}, faces={**TENS, "gun": 2})
    assert battle.play(Blue=hold(battle)).fight.fates() == ["shot down"]


def test_y14_tables_saved_with_no_jamming_figure_have_none(tmp_path):
    fixture = Path(__file__).parents[1] / "play" / "fixtures" / "format-1-yags.sqlite"
    tables = birdsaway.open_battle(shutil.copy(fixture, tmp_path / "old.battle")).scenario.tables
    scenario = fight(warhead="ecm", **FAST).scenario
    battle = Battle(replace(scenario, tables=tables), {**TENS, "gun": 2})
    assert battle.play().fight.fates() == ["shot down"]


def test_y14_a_drive_is_out_for_the_next_three_turns():
    burns = [{"turn": turn, "ship": "Mark", "burn": [0, 1]} for turn in range(1, 6)]
    mark = {"thrust": 1, "evasion": 12}
    battle = fight([launch(count=2), *burns], warhead="ecm", drive="fast", mark=mark).play(5)
    assert battle.turns("burn") == [1, 5]
    assert battle.facts("shut down", "systems") == [["drive"], []]
    assert None not in battle.facts("attack", "dodge_face")


def test_y14_a_ship_whose_drive_is_out_does_not_dodge():
    orders = [launch(), launch(2)]
    mark = {"thrust": 1, "evasion": 30}
    battle = fight(orders, {**TENS, "evade": 10}, warhead="ecm", drive="fast", mark=mark).play(2)
    assert battle.facts("attack", "defence") == [40, 15]


def test_y14_stopped_launchers_guns_and_dampers_do_nothing():
    mark = {"guns": [TURRET], "dampers": 1, "launchers": ["hardpoint"], "magazine": {"Ecm": 1}}
    designs = {"Ecm": written(warhead="ecm", drive="fast"), "Bird": written(warhead="nuclear")}
    orders = [launch(missile="Ecm"), launch(2), launch(2, "Mark", missile="Ecm", target="Archer")]
    battle = fight(orders, {**TENS, "gun": 1}, designs=designs, mark=mark).play(3)
    assert battle.turns("shot") == [1]
    assert battle.facts("short launch", "cause") == ["launchers"]


def test_y14_a_stopped_gun_cannot_be_ordered_to_fire():
    fire = [{"turn": turn, "ship": "Mark", "fire": "Archer"} for turn in range(1, 6)]
    battle = fight([launch(), *fire], TENS, warhead="ecm", archer={"soak": 999}, **FAST).play(5)
    assert battle.turns("bombard") == [1, 5]


def test_y15_two_entries_of_an_order_take_different_guns():
    order = {"turn": 1, "ship": "Mark", "fire": [{"target": "Archer", "count": 1}] * 2}
    battle = fight([order], TENS, mark={"guns": [{**TURRET, "count": 2}]}).play()
    assert battle.facts("bombard", "weapon") == ["gun 1", "gun 2"]


def test_y15_a_gun_fired_at_a_ship_does_not_defend():
    orders = [launch(), {"turn": 1, "ship": "Mark", "fire": "Archer"}]
    battle = fight(orders, TENS, drive="fast", mark={"guns": [HEAVY_TURRET, TURRET]}).play()
    assert battle.facts("bombard", "needed") == [15 - 42 + 20, 15 - 27 + 20]
    # 100 + 10 against 56 is 11 minor levels, which land first; 125 + 10 is 16 levels.
    assert battle.facts("damage", "boxes")[:2] == [5, 16]
    assert battle.events("shot") == []


def test_y15_an_order_can_pick_some_guns_and_leave_the_rest():
    fire = {"target": "Archer", "mount": "light turret", "count": 1}
    orders = [launch(), {"turn": 1, "ship": "Mark", "fire": [fire]}]
    mark = {"guns": [HEAVY_TURRET, {**TURRET, "count": 2}]}
    battle = fight(orders, TENS, drive="fast", mark=mark).play()
    assert (battle.facts("bombard", "weapon"), shots(battle)) == (["gun 2"], [("gun 3", "Bird 1")])


def test_y16_shots_go_one_at_a_time_dampers_first():
    designs = {"Rod": written(drive="fast"), "Bomb": written(drive="fast", warhead="nuclear")}
    mark = {"guns": [HEAVY_TURRET, {**TURRET, "count": 3}], "dampers": 1}
    faces = {**TENS, "gun": [1, 10, 10]}
    battle = fight(salvo("Rod", "Bomb", "Rod", "Rod"), faces, designs=designs, mark=mark).play()
    assert shots(battle) == [
        ("damper 1", "Bomb 2"),
        ("gun 2", "Rod 1"),
        ("gun 3", "Rod 1"),
        ("gun 4", "Rod 3"),
    ]
    assert battle.fight.fates() == ["shot down", "damped", "shot down", "hit"]


def test_y16_a_hardpoints_gun_is_not_point_defence():
    battle = fight(faces=TENS, drive="fast", mark={"guns": [{**TURRET, "mount": "hardpoint"}]})
    assert (battle.play().events("shot"), battle.fight.fates()) == ([], ["hit"])


def test_y16_point_defence_meets_a_pumped_laser_at_its_range():
    battle = fight([launch(standoff=10)], TENS, warhead="laser", **FAST).play()
    assert battle.facts("shot", "needed") == [15 + 6 + 10]


def test_y16_a_turret_passes_over_an_attacker_that_it_cannot_hit():
    designs = {"Lance": written(drive="fast", warhead="laser"), "Rod": written(drive="fast")}
    lines = [launch(missile="Lance", standoff=25), launch(missile="Rod")]
    battle = fight(lines, TENS, designs=designs, mark={"at": [28, 0], "guns": [TURRET]}).play()
    assert shots(battle) == [("gun 1", "Rod 2")]


def test_y16_no_other_ship_can_shoot_an_attacker():
    escort = {"name": "Escort", "side": "Red", "at": [20, 1], "guns": [TURRET], "dampers": 1}
    battle = fight(warhead="nuclear", drive="fast", more=[escort]).play()
    assert (battle.events("shot"), battle.fight.fates()) == ([], ["hit"])


def test_y16_guns_left_over_take_the_nearest_that_they_could_destroy():
    battle = parked(24.5, 9, 5, 24, mark={"guns": [{**TURRET, "count": 4}]}, faces={"gun": 20})
    battle.play(Blue=hold(battle))
    assert shots(battle) == [("gun 1", "Bird 3"), ("gun 2", "Bird 2"), ("gun 3", "Bird 4")]
    assert battle.facts("shot", "needed") == [26, 31, 46]


def test_y16_guns_leave_their_own_sides_missiles_alone():
    battle = fight([launch(burn=[1, 0])], TENS, archer={"guns": [TURRET], "dampers": 1}).play()
    assert (battle.events("shot"), battle.fight.fates()) == ([], ["in flight"])


def test_y16_an_escort_cannot_shoot_an_attacker_that_is_not_fast_either():
    escort = {"name": "Escort", "side": "Red", "at": [20, 1], "guns": [TURRET]}
    battle = fight(faces={**TENS, "gun": 1}, more=[escort]).finish()
    assert (battle.turns("shot"), battle.turns("attack")) == ([1], [2])


@pytest.mark.parametrize(
    ("weapons", "dodge", "defence"),
    [
        # Agility 6 × skill 7 - 10 + d20.
        ({"guns": [TURRET]}, True, 42),
        ({"dampers": 1}, True, 42),
        ({"guns": [HEAVY_TURRET]}, True, 15),
        ({"guns": [TURRET]}, False, 15),
    ],
)
def test_y11_a_missile_in_flight_dodges_dampers_and_point_defence_alone(weapons, dodge, defence):
    faces = {**TENS, "dodge gun": 10, "dodge damper": 10}
    battle = fight([launch(dodge=dodge, burn=[2, 0])], faces, mark={"at": [4, 0], **weapons}).play()
    assert battle.facts("shot", "point_defence") == [False]
    assert battle.facts("shot", "defence") == [defence]


def test_y11_it_dodges_in_flight_with_the_delta_v_that_it_began_the_turn_with():
    battle = fight([], TENS, mark={"at": [9, 0], "guns": [TURRET]})
    missile = {"ship": "Archer", "missile": "Bird", "target": "Mark", "dodge": True, "fuel": 4}
    steer = [{"ship": "Archer", "steer": [{"missile": "Bird 1", "burn": [3, 0]}]}]
    battle.edit(add_missile=missile).play(Blue=steer)
    assert battle.facts("shot", "dodge_score") == [4 * 7 - 10]


def test_y16_a_fast_missile_is_not_shot_at_in_flight():
    battle = parked(2, drive="fast", mark={"guns": [TURRET], "dampers": 1})
    assert battle.play(Blue=hold(battle)).events("shot") == []


def test_y16_a_hit_that_does_no_damage_destroys_nothing():
    house = {"classes": {"light": {"soak": 126}}}
    for face, fate in ((10, "hit"), (11, "shot down")):
        faces = {**TENS, "gun damage": face}
        assert fight(faces=faces, house=house, **FAST).play().fight.fates() == [fate]


def test_y16_orders_pick_targets_or_hold_fire():
    def fired(**order):
        battle = parked(5, 9, mark={"guns": [{**TURRET, "count": 2}]})
        battle.play(Blue=hold(battle), Red=[{"ship": "Mark", **order}])
        return [missile for _, missile in shots(battle)]

    assert fired(engage=["Contact 2"]) == ["Bird 2", "Bird 1"]
    assert fired(engage="contact 2", hold_fire=True) == ["Bird 2"]
    assert fired(hold_fire=True) == []


@pytest.mark.parametrize(
    ("warhead", "fate"),
    [("nuclear", "damped"), ("laser", "hit"), ("kinetic", "hit"), ("antimatter", "hit")],
)
def test_y17_a_damper_meets_only_a_nuclear_attack(warhead, fate):
    line = {"standoff": 1} if warhead == "laser" else {}
    parts = {"kind": "heavy", "drive": "fast", "warhead": warhead, "mark": {"dampers": 1}}
    battle = fight([launch(**line)], TENS, **parts).play()
    assert battle.fight.fates() == [fate]
    assert battle.facts("shot", "needed") == ([15] if fate == "damped" else [])


@pytest.mark.parametrize(("face", "fate"), [(3, "hit"), (4, "damped")])
def test_y17_a_damper_rolls_gunnery_plus_30_and_no_damage(face, fate):
    # 12 - 25 for the hull + 30 + d20 against 15 + 6 for size.
    mark = {"dampers": 1, "damage": 21}
    battle = fight(faces={**TENS, "damper": face}, warhead="nuclear", drive="fast", mark=mark)
    assert battle.play().fight.fates() == [fate]
    assert "gun damage" not in [name for _, name, _ in battle.dice.asked]


@pytest.mark.parametrize(("tl", "stopped"), [(9, 0.95), (10, 0.94), (11, 0.86), (12, 0.69)])
def test_y17_one_damper_stops_most_lone_dodging_nuclear_missiles(tl, stopped):
    scenario = fight(tl=tl, warhead="nuclear", mark={"dampers": 1}).scenario
    fates = attack_odds(scenario, "Bird", "Mark", 1, dodge=True)["fates"]
    assert fates["shot down by dampers"] == pytest.approx(stopped, abs=0.0051)


@pytest.mark.parametrize(
    ("warhead", "distance", "fired", "fate"),
    [
        ("nuclear", 3, 1, "damped"),
        ("nuclear", 3.1, 0, "in flight"),
        ("laser", 2, 1, "in flight"),
        ("kinetic", 2, 1, "in flight"),
        ("ecm", 2, 1, "in flight"),
    ],
)
def test_y17_left_over_it_tries_any_missile_within_3_inches(warhead, distance, fired, fate):
    battle = parked(distance, warhead=warhead, mark={"dampers": 1})
    battle.play(Blue=hold(battle))
    assert (len(battle.events("shot")), battle.fight.fates()) == (fired, [fate])


@pytest.mark.parametrize(
    ("warhead", "mark", "boxes"),
    [
        # 135 against 70 + 25 + 10 is 7 minor levels.
        ("kinetic", CRUISER, 3),
        ("kinetic", {**CRUISER, "heavy_armour": True}, 1),
        # 160 against 70 + 50 + 10 is 7 levels.
        ("laser", CRUISER, 7),
        ("kinetic", {"size": 31}, 0),
    ],
)
def test_y18_damage_reaches_the_hull(warhead, mark, boxes):
    assert fight(faces=TENS, warhead=warhead, mark=mark).finish().ship()["damage"] == boxes


def test_y19_bands_tell_on_gunnery_evasion_and_thrust():
    def now(damage):
        ship = fight(mark={"damage": damage, "thrust": 3, "evasion": 30}).ship()
        return [ship["now"][key] for key in ("band", "gunnery", "evasion", "thrust")]

    assert now(10) == ["superficial", 12, 30, 3]
    assert now(11) == ["moderate", 2, 20, 3]
    assert now(21) == ["critical", -13, 5, 1.5]
    assert now(31) == ["disabled", -13, None, 0]


def test_y19_the_gunnery_penalty_reaches_point_defence():
    # 12 - 10 + 15 + d20 against 21.
    for face, fate in ((3, "hit"), (4, "shot down")):
        mark = {"guns": [TURRET], "damage": 11}
        battle = fight(faces={**TENS, "gun": face}, drive="fast", mark=mark)
        assert battle.play().fight.fates() == [fate]


def test_y19_a_disabled_ship_coasts_does_nothing_and_can_be_hit():
    orders = [launch(), {"turn": 1, "ship": "Mark", "burn": [1, 0], "fire": "Archer"}]
    mark = {"damage": 31, "thrust": 1, "velocity": [0, 1], "guns": [TURRET], "dampers": 1}
    battle = fight(orders, warhead="nuclear", mark=mark).finish()
    assert (battle.ship()["at"], battle.ship()["damage"]) == ([20, 2], 31)
    assert battle.events("shot") == battle.events("bombard") == []
    assert battle.fight.fates() == ["hit"]


def test_y20_damage_tells_only_when_the_turn_ends():
    orders = [
        {"turn": 1, "ship": "Archer", "fire": "Mark"},
        {"turn": 1, "ship": "Mark", "fire": "Archer"},
    ]
    frail = {"size": 12, "guns": [HEAVY_TURRET]}
    battle = fight(orders, TENS, archer=frail, mark={**frail, "at": [2, 0]}).play()
    assert [ship.disabled for ship in battle.fight.standing()] == [True, True]


def test_the_log_does_not_work_out_a_hit_on_a_hull_that_is_full():
    battle = fight(salvo("Bird", count=2), TENS, tl=11, warhead="nuclear").finish()
    first, second = battle.texts("damage")
    assert "boxes marked" in first
    assert second == "Mark is hit again, but its hull has no box left to mark."
