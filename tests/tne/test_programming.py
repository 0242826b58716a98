import pytest

from birdsaway.core.faults import BadInput
from birdsaway.games.tne.model.missiles import erratic_burn
from tests.tne.table import EYES, LASER, Table, gunship, launch, order, scenario, trader


def program(difficulty, **keys):
    return order(program={"missile": "Dart", "difficulty": difficulty, **keys})


@pytest.mark.parametrize(
    ("difficulty", "rolls", "believed", "true", "fault"),
    [
        ("easy", (1, 1), 11, 11, None),
        ("easy", (20, 1), 11, 6, None),
        ("easy", (20, 20), 11, 5, None),
        ("average", (1, 20), 16, 6, None),
        ("average", (20, 20), 16, 1, None),
        ("difficult", (20, 20), 17, 10, 4),
        ("formidable", (20, 20), 18, 10, 5),
        ("impossible", (20, 20), 18, 10, 6),
        ("impossible", (1, 20), 18, 1, None),
    ],
)
def test_t16_believed_and_true_assets(difficulty, rolls, believed, true, fault):
    faces = {"programming": rolls[0], "check": rolls[1], "penalty": 5, "misguided": 4}
    orders = [program(difficulty, keep=2), launch(2, target="Prey", count=2)]
    table = Table([gunship(), trader(at="1090")], orders, increase=[6, 1, 4], erratic=3, **faces)
    first, second = (missile["sheet"] for missile in table.play(2).missiles())
    assert (first["asset"], first["true_asset"], first.get("fault")) == (believed, true, fault)
    assert second["true_asset"] == 10


def test_t16_the_true_asset_is_the_one_rolled_against():
    orders = [program("average"), launch(2, target="Prey")]
    table = Table([gunship(), trader()], orders, programming=20, check=20, attack=3).play(2)
    assert table.fight.fates() == ["missed"]


def test_t16_holding_it_back_loses_it():
    table = Table([gunship(), trader()], [program("easy")]).play(2)
    assert table.ship("Hunter")["sheet"]["magazine"]["Dart"] == 5


def test_t16_there_is_nothing_to_program_once_the_last_missile_has_gone():
    table = Table([gunship(magazine={"Dart": 1}), trader()], [program("easy"), launch(any=True)])
    assert [facts["reason"] for facts in table.play().told("overtaken")] == ["cannot_program"]


def test_t16_the_true_asset_also_serves_for_detection():
    ready = {"missile": "Dart", "keep": 1, "asset": 15, "true_asset": 1}
    ships = [gunship(programmed=ready), trader(at="1012")]
    table = Table(ships, [launch(any=True, count=2, budget=0)], detection=3).play()
    assert [missile["status"] for missile in table.missiles()] == ["searching", "tracking Prey"]


def test_t16_one_die_a_skill_level_and_one_slot_kept_by_default():
    crew = gunship(robotics={"skill": 5, "education": 8})
    table = Table([crew, trader()], [program("impossible")], increase=6).play()
    assert [name for _, name, _ in table.dice.asked].count("increase") == 5
    ready = table.ship("Hunter")["sheet"]["programmed"]
    assert (ready["keep"], ready["asset"]) == (1, 19)


def test_t16_it_is_the_first_of_its_own_design_and_not_launched_in_the_same_turn():
    lines = [{"missile": name, "target": "Prey"} for name in ("Mole", "Dart", "Dart")]
    orders = [program("easy"), launch(target="Prey"), order(2, launch=lines)]
    table = Table([gunship(), trader(at="1060")], orders).play(2)
    assert [missile["sheet"]["asset"] for missile in table.missiles()] == [10, 10, 11, 10]


@pytest.mark.parametrize(
    ("skill", "orders", "words"),
    [
        (0, [program("easy")], "Robotics skill of 1 or more"),
        (1, [program("easy"), program("average")], "program"),
    ],
)
def test_t16_it_takes_skill_and_a_ship_programs_one_a_turn(skill, orders, words):
    with pytest.raises(BadInput, match=words):
        scenario([gunship(robotics={"skill": skill, "education": 8}), trader()], orders)


def misguided(fault, prey=None, mode=None, more=(), orders=(), **faces):
    ready = {"missile": "Dart", "keep": 4, "asset": 10, "fault": fault}
    ships = [gunship(programmed=ready, launchers=1), prey or trader(), *more]
    return Table(ships, [launch(**(mode or {"target": "Prey"})), *orders], **faces)


def test_t17_1_blocks_its_launcher_until_defused():
    orders = [launch(turn, target="Prey") for turn in (2, 3, 4)]
    table = misguided(1, orders=[*orders, order(3, defuse=True)])
    assert table.play(3).fight.fates() == ["jammed"]
    assert table.play().fight.fates() == ["jammed", "hit"]
    assert table.ship("Hunter")["sheet"]["magazine"]["Dart"] == 4


def test_t17_2_draws_fire_and_goes_dead():
    table = misguided(2, trader(sensor=EYES, lasers=[LASER]), laser=20).play()
    assert (len(table.told("shot")), table.fight.fates(), table.ship()["damage"]) == (1, ["dud"], 0)
    assert table.missiles("Blue")[0]["fate"] is None


def test_t17_3_runs_away_until_empty():
    table = misguided(3, trader(at="1026"), runaway=1).play()
    assert (table.missile["status"], table.missile["sheet"]["fuel"]) == ("running away", 6)
    assert (table.play().missile["velocity"], table.fight.fates()) == ({"6": 12}, ["lost"])
    assert table.ship()["damage"] == 0


@pytest.mark.parametrize(
    ("fault", "roll", "kind"), [(3, "runaway", "running away"), (8, "turnabout", "turned about")]
)
def test_t17_3_and_8_wait_for_the_turns_rolled(fault, roll, kind):
    table = misguided(fault, trader(at="1090"), {"any": True, "budget": 6}, **{roll: 3})
    assert [table.play().missile["status"] for _ in range(3)] == ["searching", "searching", kind]
    assert table.missile["sheet"]["nose"] == {3: 6, 8: 12}[fault]


def test_t17_4_loses_a_profile_or_refuses():
    liner = trader("Liner", "1016", **{"class": "Big"})
    table = misguided(4, mode={"seek": ["Trader", "Big"]}, more=[liner], profile=1).play(2)
    assert (table.ship()["damage"], table.ship("Liner")["damage"]) == (0, 165)
    assert misguided(4).play().fight.fates() == ["refused"]
    assert misguided(4, mode={"any": True}).play().fight.fates() == ["refused"]


@pytest.mark.parametrize(("face", "speed"), [(1, 2), (6, 6)])
def test_t17_5_burns_two_dice_up_to_its_thrust(face, speed):
    assert misguided(5, erratic=face).play().missile["velocity"] == {"6": speed}


def test_t17_5_burns_in_the_direction_that_it_meant_to():
    assert misguided(5, trader(at="1412"), erratic=1).play().missile["velocity"] == {"4": 2}


def test_t17_5_fuel_caps_the_burn_and_coasting_needs_no_roll():
    table = misguided(5, trader(at="1060"), erratic=2).play(5)
    assert [facts["fuel"] for facts in table.told("burn")] == [8, 4]
    assert len(table.told("erratic")) == 2
    assert erratic_burn((0, 1), 12, 6, 2) == (0, 2)


@pytest.mark.parametrize(("face", "damage"), [(3, 110), (1, 0)])
def test_t17_6_scores_one_hit_less(face, damage):
    assert misguided(6, hits=face).play().ship()["damage"] == damage


@pytest.mark.parametrize(("fault", "faces"), [(5, {"erratic": 1}), (6, {})])
def test_t24_its_owner_learns_of_a_fault_that_shows(fault, faces):
    assert misguided(fault, **faces).play().missiles("Red")[0]["sheet"]["fault"] == fault


@pytest.mark.parametrize(("fuse", "fate", "at"), [(3, "exploded", "1013"), (4, "hit", "1014")])
def test_t17_7_explodes_unless_it_attacks_first(fuse, fate, at):
    missile = misguided(7, fuse=fuse).play().missile
    assert (missile["fate"], missile["at"]) == (fate, at)


def test_t17_7_counts_hexes_over_several_turns():
    table = misguided(7, trader(at="1090"), {"any": True, "budget": 2}, fuse=5)
    assert [table.play().missile["at"] for _ in range(3)] == ["1012", "1014", "1015"]
    assert table.fight.fates() == ["exploded"]


def test_t17_7_the_log_takes_it_no_farther_than_its_fuse():
    table = misguided(7, trader(at="1026"), fuse=2).play()
    assert table.text().splitlines()[-2:] == [
        "Dart 1 (Red) burns 6 at 6 o'clock; now at 1012, velocity 6 at 6 o'clock, fuel 6.",
        "Dart 1 (Red) explodes harmlessly at 1012.",
    ]


def test_t17_8_turns_on_a_random_ship_preferring_its_profiles():
    twin = trader("Twin", "1008", side="Red")
    table = misguided(8, trader(at="1026"), more=[twin], turnabout=1, victim=2).play()
    assert table.told("engaged")[0]["among"] == ["Prey", "Twin"]
    assert table.missile["status"] == "tracking Twin"
    table = misguided(8, trader(at="1090"), {"any": True, "min_tons": 999}, turnabout=1)
    assert table.play(6).ship("Hunter")["damage"] == 168


def test_t16_the_log_shows_the_halving():
    table = Table([gunship(), trader()], [program("easy")], programming=20, check=20).play()
    assert table.text().endswith("no increase: true asset 10 ÷ 2, rounded down, = 5.")
