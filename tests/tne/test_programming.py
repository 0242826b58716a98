import pytest

from tests.tne.table import EYES, LASER, Table, gunship, launch, order, trader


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


def test_t17_4_loses_a_profile_or_refuses():
    liner = trader("Liner", "1016", **{"class": "Big"})
    table = misguided(4, mode={"seek": ["Trader", "Big"]}, more=[liner], profile=1).play(2)
    assert (table.ship()["damage"], table.ship("Liner")["damage"]) == (0, 165)
    assert misguided(4).play().fight.fates() == ["refused"]
    assert misguided(4, mode={"any": True}).play().fight.fates() == ["refused"]


@pytest.mark.parametrize(("face", "speed"), [(1, 2), (6, 6)])
def test_t17_5_burns_two_dice_up_to_its_thrust(face, speed):
    assert misguided(5, erratic=face).play().missile["velocity"] == {"6": speed}


@pytest.mark.parametrize(("face", "damage"), [(3, 110), (1, 0)])
def test_t17_6_scores_one_hit_less(face, damage):
    assert misguided(6, hits=face).play().ship()["damage"] == damage


@pytest.mark.parametrize(("fuse", "fate", "at"), [(3, "exploded", "1013"), (4, "hit", "1014")])
def test_t17_7_explodes_unless_it_attacks_first(fuse, fate, at):
    missile = misguided(7, fuse=fuse).play().missile
    assert (missile["fate"], missile["at"]) == (fate, at)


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
