import pytest

from tests.tne.table import EYES, LASER, Table, gunship, launch, order, trader

DAMPER = {"range": 1, "asset": 10}


@pytest.mark.parametrize(
    ("evade", "size", "difficulty"),
    [(1, 0, "average"), (3, 0, "difficult"), (4, 1, "impossible"), (0, -3, "easy")],
)
def test_t14_evasion_and_size(evade, size, difficulty):
    orders = [launch(target="Prey"), order(1, "Prey", evade=evade)]
    table = Table([gunship(), trader(size_levels=size)], orders).play()
    assert (table.difficulties("attack"), table.ship()["damage"]) == ([difficulty], 165)


def test_t14_past_impossible_spends_the_missile_with_no_roll():
    table = Table([gunship(), trader()], [launch(target="Prey"), order(1, "Prey", evade=8)]).play()
    assert (table.fight.fates(), table.dice.asked) == (["missed"], [])


def test_t14_speed_never_carries_it_through():
    table = Table([gunship(velocity={"6": 500}), trader()], [launch(target="Prey")]).play()
    assert (table.missile["status"], table.missile["at"]) == ("hit Prey", "1014")


@pytest.mark.parametrize(("speed", "fate"), [(4, "hit"), (5, "in flight")])
def test_t14_a_searcher_attacks_only_from_the_targets_hex(speed, fate):
    table = Table([gunship(velocity={"6": speed}), trader()], [launch(any=True, budget=0)]).play()
    assert table.fight.fates() == [fate]


@pytest.mark.parametrize(
    ("twin", "mode", "difficulty"),
    [
        ({"at": "1016"}, {"target": "Prey"}, "difficult"),
        ({"at": "1016"}, {"target": "Prey", "extended": True}, "average"),
        ({"at": "1016"}, {"seek": "Trader"}, "average"),
        ({"at": "1016", "velocity": {"2": 30}}, {"target": "Prey"}, "difficult"),
        ({"at": "1006", "velocity": {"6": 9}}, {"target": "Prey"}, "average"),
        ({"at": "1027"}, {"target": "Prey"}, "average"),
        ({"at": "1016", "class": "Liner"}, {"target": "Prey"}, "average"),
    ],
)
def test_t15_twins_are_judged_before_movement(twin, mode, difficulty):
    ships = [gunship(**{"class": "Trader"}), trader(), trader("Twin", **twin)]
    assert Table(ships, [launch(**mode)]).play().difficulties("attack") == [difficulty]


def test_t15_catastrophe_engages_the_closest_twin_without_penalty():
    ships = [gunship(), trader(), trader("Friend", "1018", side="Red"), trader("Far", "1020")]
    ships.append(trader("Yonder", "1021", tons=900))
    table = Table(ships, [launch(target="Prey")], attack=[20, 1]).play()
    assert table.missile["status"] == "tracking Friend"
    assert (table.play().difficulties("attack"), table.ship("Friend")["damage"]) == (
        ["average"],
        165,
    )


@pytest.mark.parametrize(("missile", "difficulty"), [("Dart", "average"), ("Mole", "difficult")])
def test_t18_the_best_ship_rolls_until_it_is_seen(missile, difficulty):
    ships = [gunship(), trader(sensor=EYES), trader("Blind", sensor={"range": 4, "asset": 3})]
    table = Table(ships, [launch(1, missile, any=True, budget=0, face=12)], sighting=[20, 1])
    assert [len(table.play().missiles("Blue")) for _ in range(3)] == [0, 1, 1]
    assert table.difficulties("sighting") == [difficulty] * 2
    assert {facts["ship"] for facts in table.told("sighting")} == {"Prey"}


@pytest.mark.parametrize(
    ("at", "missile", "difficulties"),
    [
        ("1015", "Mole", ["formidable"]),
        ("1026", "Mole", ["impossible"]),
        ("1027", "Mole", []),
        ("1042", "Dart", ["impossible"]),
        ("1043", "Dart", []),
    ],
)
def test_t18_range_bands(at, missile, difficulties):
    orders = [launch(1, missile, any=True, budget=0, face=12)]
    table = Table([gunship(), trader(at=at, sensor=EYES)], orders).play()
    assert table.difficulties("sighting") == difficulties


def shots(table):
    return [(f["ship"], f["gun"], f["missile"][:6]) for f in table.told("shot")]


def test_t19_dampers_then_lasers_in_launch_order():
    prey = trader(sensor=EYES, lasers=[{**LASER, "count": 2}], dampers=[DAMPER])
    table = Table([gunship(), prey], [launch(target="Prey", count=3)], damper=11, laser=12).play()
    guns = [("damper 1", "Dart 1"), ("laser 1", "Dart 1"), ("laser 2", "Dart 2")]
    assert shots(table) == [("Prey", *gun) for gun in guns]
    assert table.fight.fates() == ["shot down", "shot down", "hit"]
    assert table.ship()["damage"] == 165


def test_t19_own_defence_comes_before_cover_and_a_damper_has_no_more_reach():
    escort = trader("Escort", "1214", lasers=[LASER], dampers=[DAMPER], **{"class": "Cutter"})
    ships = [gunship(), escort, trader(sensor=EYES, lasers=[LASER])]
    table = Table(ships, [launch(target="Prey")], laser=20).play()
    assert shots(table) == [("Prey", "laser 1", "Dart 1"), ("Escort", "laser 1", "Dart 1")]


def test_t19_a_spare_gun_takes_the_nearest_missile_by_the_range_bands():
    ships = [gunship(), trader(at="1016", sensor=EYES, lasers=[{**LASER, "count": 3}])]
    table = Table(ships, laser=1)
    for at in ("1007", "1008", "1012"):
        idle = {"missile": "Dart", "any": True, "budget": 0, "face": 12}
        table.edit(add_missile={"ship": "Hunter", "at": at, **idle})
    assert [shot[2] for shot in shots(table.play())] == ["Dart 3", "Dart 2"]
    assert table.difficulties("shot") == ["formidable", "impossible"]


def test_t18_t19_a_ship_neither_spots_for_the_enemy_nor_shoots_its_own_missiles():
    ships = [gunship(sensor=EYES, lasers=[LASER]), trader(at="1016")]
    table = Table(ships, [launch(any=True, budget=0, face=12)]).play()
    assert (table.missiles("Blue"), shots(table)) == ([], [])


def test_t19_t20_a_disabled_ship_does_not_fire_at_what_its_side_sees():
    ships = [gunship(), trader(damage=1000, lasers=[LASER]), trader("Scout", "1006", sensor=EYES)]
    table = Table(ships, [launch(target="Prey")]).play()
    assert (len(table.missiles("Blue")), shots(table), table.told("disabled")) == (1, [], [])


def test_t19_no_fire_at_the_unseen_or_when_held():
    ships, fire = [gunship(), trader(sensor=EYES, lasers=[LASER])], launch(target="Prey")
    assert shots(Table(ships, [fire], sighting=20).play()) == []
    assert shots(Table(ships, [fire, order(1, "Prey", hold_fire=True)]).play()) == []


def test_t19_an_order_picks_the_target():
    ships = [gunship(), trader(at="1016", sensor=EYES, lasers=[LASER])]
    table = Table(ships, [launch(any=True, count=2, budget=0, face=12)], laser=20).play()
    table.play(Blue=[{"ship": "Prey", "defend": "contact 2"}])
    assert [shot[2] for shot in shots(table)] == ["Dart 1", "Dart 2"]


def test_t20_t21_t22_direct_fire_is_simultaneous_and_leaves_no_defence():
    ships = [gunship(armour=20, structure=33), trader(sensor=EYES, lasers=[LASER], structure=100)]
    orders = [launch(target="Prey"), order(evade=2), order(1, "Prey", fire="Hunter")]
    table = Table(ships, [*orders, launch(2, target="Prey")], fire=6).play(2)
    assert table.difficulties("fire") == ["formidable"]
    assert [ship[:4] for ship in table.fight.standing()] == [
        ("Hunter", "Red", 33, True),
        ("Prey", "Blue", 100, True),
    ]
    assert (shots(table), table.fight.fates()) == ([], ["hit"])
    assert "Hunter is disabled, and cannot carry out its order." in table.text("Red")
    assert table.told("overtaken", "Blue") == []


def test_t20_a_disabled_ship_coasts_does_nothing_and_is_still_a_target():
    wreck = trader(damage=1000, velocity={"6": 1}, sensor=EYES, lasers=[LASER])
    orders = [launch(any=True), order(1, "Prey", burn={"12": 1}, evade=4, fire="Hunter")]
    table = Table([gunship(), wreck], orders).play(2)
    assert (table.ship()["at"], table.difficulties("attack")) == ("1016", ["average"])
    assert table.told("sighting") == table.told("shot") == table.told("fire") == []


@pytest.mark.parametrize(
    ("at", "size", "difficulty", "damage"),
    [
        ("1012", 0, "average", 36),
        ("1012", 1, "difficult", 36),
        ("1026", 0, "impossible", 36),
        ("1027", -5, "out of range", 0),
    ],
)
def test_t21_range_and_size(at, size, difficulty, damage):
    ships = [gunship(size_levels=size), trader(at=at, lasers=[LASER])]
    table = Table(ships, [order(1, "Prey", fire="Hunter")], fire=1).play()
    assert (table.difficulties("fire"), table.ship("Hunter")["damage"]) == ([difficulty], damage)


@pytest.mark.parametrize(
    ("pick", "fired", "defending"),
    [
        ({}, [1, 2, 3], []),
        ({"count": 1}, [1], [2, 3]),
        ({"battery": 2}, [3], [1, 2]),
    ],
)
def test_t21_an_order_picks_lasers_and_the_rest_defend(pick, fired, defending):
    prey = trader(sensor=EYES, lasers=[{**LASER, "count": 2}, LASER], dampers=[DAMPER])
    orders = [launch(target="Prey"), order(1, "Prey", fire={"target": "Hunter", **pick})]
    table = Table([gunship(), prey], orders, laser=20, damper=20).play()
    assert [facts["gun"] for facts in table.told("fire")] == [f"laser {n}" for n in fired]
    assert [shot[1] for shot in shots(table)] == ["damper 1", *(f"laser {n}" for n in defending)]


def test_t22_overtaken_orders_go_as_far_as_they_can():
    orders = [order(turn, burn={"6": 2}, evade=2) for turn in (1, 2)]
    orders += [launch(turn, "Mole", any=True, count=2) for turn in (1, 2)]
    table = Table([gunship(fuel=5), trader(at="1090")], orders).play(2)
    assert table.ship("Hunter")["velocity"] == {"6": 3}
    assert len(table.fight.fates()) == 3
    assert [f["reason"] for f in table.told("overtaken", "Red")] == ["few_missiles", "low_fuel"]


def test_the_log_shows_its_working():
    orders = [launch(target="Prey"), order(1, "Prey", evade=2)]
    assert Table([gunship(), trader()], orders, attack=7).play().text().splitlines()[-2:] == [
        "Dart 1 (Red) attacks Prey: Difficult (Average, 1 harder for evasion), "
        "asset 10 × 1 = 10, d20 (7). Hit.",
        "Prey takes 1D6 (3) = 3 hits of 55 points, 165 in all: each is (18 × 56 − armour 10) ÷ 18, "
        "rounded down. Damage 165 of 1000.",
    ]


def test_t20_the_log_shows_why_thick_armour_takes_nothing():
    table = Table([gunship(), trader(armour=2000)], [launch(target="Prey")]).play()
    assert table.text().endswith("armour 2000) ÷ 18, but no less than 0. Damage 0 of 1000.")


def test_t19_a_gun_passes_over_a_pick_that_is_out_of_its_reach():
    prey = trader(at="1016", sensor=EYES, lasers=[LASER], dampers=[DAMPER])
    orders = [launch(any=True, budget=0, face=12), launch(2, target="Prey")]
    table = Table([gunship(), prey], orders, laser=20, damper=1).play()
    table.play(Blue=[{"ship": "Prey", "defend": "Contact 1"}])
    assert shots(table)[1:] == [("Prey", "laser 1", "Dart 1"), ("Prey", "damper 1", "Dart 2")]


def test_t19_a_ship_defends_itself_before_an_escort_fires_at_its_pick():
    escort = trader("Escort", "1120", lasers=[LASER], **{"class": "Cutter"})
    ships = [gunship(), escort, trader(at="1020", sensor=EYES, lasers=[LASER])]
    table = Table(ships, [launch(target="Prey")], laser=[20, 20, 1]).play()
    table.play(Blue=[{"ship": "Escort", "defend": "Contact 1"}])
    assert (shots(table)[2:], table.told("overtaken")) == ([("Prey", "laser 1", "Dart 1")], [])
