"""The rules as pure functions, against figures worked by hand or published."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from birdsaway.games.yags.model import attack, damage, guns, launchers, movement
from birdsaway.games.yags.model.attack import EXCELLENT, GOOD, MISS, STANDARD
from birdsaway.games.yags.model.movement import thrust_to_cover
from tests.yags.battles import FIGURES, HEAVY_TURRET, TABLES, TURRET, design

D20 = range(1, 21)


@pytest.mark.parametrize(
    ("score", "face", "result"),
    [
        (4, 10, MISS),
        (5, 10, STANDARD),
        (14, 10, STANDARD),
        (15, 10, GOOD),
        (24, 10, GOOD),
        (25, 10, EXCELLENT),
        (99, 1, MISS),
        (-6, 20, MISS),
    ],
)
def test_y1_checks_against_15(score, face, result):
    assert attack.outcome(FIGURES, score, face, 15) == result


def test_y2_a_distance_on_a_limit_is_within_it():
    assert 0.1 + 0.2 > 0.3
    assert movement.within(0.1 + 0.2, 0.3)
    assert not movement.within(0.30001, 0.3)
    assert movement.further_steps(0.1 + 0.2, 0.3) == 0
    assert movement.whole(0.3 / 0.1) == 3


def test_y3_skill_and_thrust_by_tech_level():
    levels = [(design(tl=tl), design(tl=tl, kind="heavy")) for tl in (9, 10, 11, 12)]
    assert [(light.skill, light.thrust, heavy.thrust) for light, heavy in levels] == [
        (4, 6, 4),
        (5, 9, 6),
        (6, 12, 8),
        (7, 15, 10),
    ]
    assert [(d.agility, d.soak, d.size, d.aims_as) for d in levels[0]] == [
        (6, 15, 8, 10),
        (6, 15, 10, 15),
    ]


@pytest.mark.parametrize(
    ("tl", "drive", "figures"),
    [
        (10, "standard", (9, 27, 6)),
        (12, "fast", (30, 30, 5)),
        (11, "long-range", (6, 60, 6)),
        (12, "long-range", (7, 75, 6)),
    ],
)
def test_y4_drives(tl, drive, figures):
    made = design(tl=tl, drive=drive)
    assert (made.thrust, made.delta_v, made.agility) == figures


def test_y5_a_booster_goes_by_the_y3_thrust_whatever_the_drive():
    made = design(tl=11, drive="long-range", booster=True)
    assert (made.booster_thrust, made.booster_delta_v, made.launches_heavy) == (24, 72, True)


@given(st.floats(0.5, 30), st.floats(1, 90), st.integers(1, 12))
def test_push_is_the_sum_of_the_burns(thrust, fuel, turns):
    place = speed = 0.0
    for turn in range(turns):
        speed += max(0.0, min(thrust, fuel - thrust * turn))
        place += speed
    assert movement.push(thrust, fuel, turns) == pytest.approx(place)
    setting = thrust_to_cover(place, fuel, turns)
    assert movement.push(setting, fuel, turns) == pytest.approx(place)


def test_y6_rates_and_capacities():
    def mount(name):
        ship = {"launchers": [{"mount": name, "count": 1}], "magazine_tons": 0}
        ((light, heavy),) = launchers.mount_rates(TABLES, ship["launchers"])
        room = [launchers.capacity(TABLES, ship, kind) for kind in ("light", "heavy")]
        return light, room[0], heavy, room[1]

    assert {name: mount(name) for name in TABLES["mounts"]} == {
        "hardpoint": (1, 1, 0, 0),
        "light turret": (1, 1, 0, 0),
        "double light turret": (0, 0, 0, 0),
        "spinal mount": (0, 0, 0, 0),
        "heavy turret": (2, 4, 1, 2),
        "double heavy turret": (0, 0, 0, 0),
        "triple heavy turret": (0, 0, 0, 0),
        "barbette": (3, 18, 2, 8),
        "small bay": (10, 40, 4, 20),
        "large bay": (10, 90, 4, 40),
    }


def test_y6_a_magazine_ton_holds_two_light_or_one_heavy():
    ship = {"launchers": [], "magazine_tons": 3}
    assert [launchers.capacity(TABLES, ship, kind) for kind in ("light", "heavy")] == [6, 3]


def test_y6_capacity_is_pooled():
    assert launchers.fits(8, 16, 4, 8)
    assert not launchers.fits(9, 16, 4, 8)
    assert launchers.fits(2, 2, 0, 0)
    assert not launchers.fits(3, 2, 0, 0)
    assert not launchers.fits(0, 2, 1, 0)


@given(st.lists(st.sampled_from([(1, 0), (2, 1), (3, 2), (10, 4)]), max_size=6))
def test_y6_salvoes_are_the_best_of_every_way_to_load_the_mounts(rates):
    loads = [
        (
            sum(rate[0] for rate, heavy in zip(rates, way, strict=True) if not heavy),
            sum(rate[1] for rate, heavy in zip(rates, way, strict=True) if heavy),
        )
        for way in product((False, True), repeat=len(rates))
    ]
    most = range(sum(heavy for _, heavy in rates) + 1)
    best = tuple(max(lights for lights, heavies in loads if heavies >= n) for n in most)
    assert launchers.salvoes(tuple(rates)) == best


@pytest.mark.parametrize(
    ("tl", "kind", "warhead", "figures"),
    [
        (9, "light", "nuclear", (10, 150, 30, True)),
        (9, "heavy", "nuclear", (10, 250, 40, True)),
        (9, "light", "kinetic", (0, 125, 15, True)),
        (9, "heavy", "kinetic", (0, 175, 20, True)),
        (10, "light", "laser", (10, 150, 20, False)),
        (11, "heavy", "laser", (15, 250, 30, False)),
        (12, "heavy", "laser", (20, 250, 30, False)),
        (11, "heavy", "antimatter", (15, 300, 40, True)),
        (12, "heavy", "antimatter", (15, 350, 40, True)),
        (12, "light", "ecm", (0, 0, 0, False)),
    ],
)
def test_y7_warheads(tl, kind, warhead, figures):
    made = design(tl=tl, kind=kind, warhead=warhead)
    assert (made.attack_bonus, made.damage, made.attack_size, made.piercing) == figures


def test_y8_available_is_the_lesser_of_thrust_and_fuel():
    assert attack.available(12, 5, 30) == 7
    assert attack.available(12, 5, 3) == 3


def test_y9_agility_is_capped_by_thrust_and_whole_fuel():
    assert [attack.agility_used(design(), fuel) for fuel in (45, 6, 5.9, 1, 0.9)] == [6, 6, 5, 1, 0]
    assert attack.agility_used(design(kind="heavy", drive="long-range"), 50) == 5


def test_y10_size_dodges_and_crowding():
    assert attack.size_modifier(FIGURES, 10, 28) == -54
    assert attack.size_modifier(FIGURES, 15, 8) == 21
    assert [attack.dodge(FIGURES, 12, face) for face in (2, 4, 20)] == [15, 16, 32]
    assert attack.dodge(FIGURES, 40, 1) == 15
    penalties = [attack.crowding(FIGURES, ships) for ships in range(1, 9)]
    assert penalties == [0, -10, -20, -40, -60, -80, -80, -80]


def test_y11_dodging_costs_10_on_both_rolls():
    made = design(tl=11, warhead="nuclear")
    assert attack.dodge_score(FIGURES, made, 6) == 26
    assert attack.attack_score(FIGURES, made, 6, False, 0.0) == 46
    assert attack.attack_score(FIGURES, made, 6, True, 0.0) == 36


def test_y12_only_nuclear_warheads_gain_from_a_better_hit():
    def by_quality(**choices):
        hits = (STANDARD, GOOD, EXCELLENT)
        return [attack.warhead_damage(design(**choices), hit, 0.0) for hit in hits]

    assert by_quality(warhead="nuclear") == [150, 200, 250]
    assert by_quality(warhead="kinetic") == [125, 125, 125]
    assert by_quality(warhead="antimatter", kind="heavy") == [350, 350, 350]


@pytest.mark.parametrize(
    ("tl", "distance", "penalty", "dealt"),
    [
        (12, 0.0, 0, 150),
        (12, 2.0, 0, 150),
        (12, 4.0, 5, 150),
        (12, 4.1, 10, 125),
        (12, 10.0, 20, 100),
        (11, 6.0, 10, 125),
        (10, 5.0, 20, 100),
    ],
)
def test_y13_range_losses(tl, distance, penalty, dealt):
    made = design(tl=tl, warhead="laser")
    assert made.effect.attack_loss(distance) == penalty
    assert attack.warhead_damage(made, EXCELLENT, distance) == dealt


def test_y15_guns():
    def row(weapon, mount):
        fitted = [
            guns.fit_gun(TABLES, {"weapon": weapon, "mount": mount, "tl": tl})
            for tl in (9, 10, 11, 12)
        ]
        assert [gun.short_range for gun in fitted] == [3, 6, 9, 12]
        gun = fitted[0]
        return gun.aims_as, gun.attack_size, gun.attack, gun.increment, [g.damage for g in fitted]

    assert row("pulse laser", "hardpoint") == (10, 15, 9, 4, [100, 110, 115, 125])
    assert row("pulse laser", "light turret") == (10, 10, 15, 4, [100, 110, 115, 125])
    assert row("pulse laser", "heavy turret") == (15, 15, 12, 4, [125, 130, 140, 150])
    assert row("beam laser", "light turret") == (10, 10, 15, 5, [95, 105, 110, 120])
    assert row("beam laser", "heavy turret") == (15, 15, 12, 5, [120, 125, 135, 145])
    turret = guns.fit_gun(TABLES, TURRET)
    assert [guns.shot_target(FIGURES, turret, 15, 8, d) for d in (4.0, 4.5, 13.0)] == [21, 26, 36]
    assert [guns.gun_damage(turret, d) for d in (12.0, 13.0, 25.0)] == [125, 100, 75]


@pytest.mark.parametrize(
    ("tl", "dodging", "chance"),
    [
        (12, False, "0.95"),
        (9, True, "0.785"),
        (10, True, "0.5675"),
        (11, True, "0.31"),
        (12, True, "0.1375"),
    ],
)
def test_y16_point_defence_chances(tl, dodging, chance):
    turret, made = guns.fit_gun(TABLES, TURRET), design(tl=tl)
    score = attack.dodge_score(FIGURES, made, 6)
    defences = [attack.dodge(FIGURES, score, face) if dodging else 15 for face in D20]
    needed = [guns.shot_target(FIGURES, turret, defence, 8, 0.0) for defence in defences]
    hits = sum(attack.outcome(FIGURES, 12 + 15, f, n) != MISS for f, n in product(D20, needed))
    assert Fraction(hits, 400) == Fraction(chance)
    assert damage.levels(FIGURES, turret.damage + 1, made.soak + 20, 2) > 0


@given(
    st.sampled_from([TURRET, HEAVY_TURRET, {**TURRET, "tl": 9}]),
    st.integers(-20, 120),
    st.integers(1, 30),
    st.integers(0, 160),
    st.integers(0, 200),
)
def test_y16_a_gun_engages_just_what_its_best_dice_destroy(fitted, gunnery, size, soak, halves):
    gun, distance = guns.fit_gun(TABLES, fitted), halves / 2
    needed = guns.shot_target(FIGURES, gun, 15, size, distance)
    hits = attack.outcome(FIGURES, gunnery + gun.attack, 20, needed) != MISS
    dealt = guns.gun_damage(gun, distance) + 20
    harms = damage.levels(FIGURES, dealt, soak + 1, gun.attack_size - size) > 0
    assert guns.can_engage(FIGURES, gun, gunnery, size, soak, distance) == (hits and harms)


@pytest.mark.parametrize(
    ("dealt", "gap", "levels", "minor"),
    [
        (50, 0, 0, False),
        (51, 0, 1, False),
        (55, 0, 1, False),
        (56, 0, 2, False),
        (100, -16, 0, True),
        (100, -15, 10, True),
        (100, -11, 10, True),
        (100, -10, 10, False),
        (100, 9, 10, False),
        (100, 10, 32, False),
        (100, 19, 32, False),
        (100, 20, 63, False),
        (100, 29, 63, False),
        (100, 30, 84, False),
        (100, 40, 105, False),
    ],
)
def test_y18_levels_against_a_soak_total_of_51(dealt, gap, levels, minor):
    assert damage.levels(FIGURES, dealt, 51, gap) == levels
    assert damage.is_minor(FIGURES, gap) == minor


def test_y18_piercing_halves_all_but_heavy_armour():
    assert damage.armour_against(FIGURES, 51, True, False) == 25
    assert damage.armour_against(FIGURES, 51, True, True) == 51
    assert damage.armour_against(FIGURES, 51, False, False) == 51


def test_y19_published_hulls():
    assert [damage.hull_boxes(FIGURES, size) for size in (9, 24, 28)] == [6, 31, 41]
    assert damage.band_boxes(6) == (2, 2, 1)
    assert damage.band_boxes(41) == (14, 13, 13)
    assert [damage.band(41, marked) for marked in (0, 14, 15, 27, 28, 40)] == [0, 0, 1, 1, 2, 2]


def test_y19_minor_levels():
    assert [damage.mark(FIGURES, 41, marked, 13, True) for marked in (0, 6, 12)] == [6, 12, 17]
    assert damage.mark(FIGURES, 41, 26, 12, True) == 28
    assert damage.mark(FIGURES, 41, 40, 4, True) == 40
    assert damage.mark(FIGURES, 41, 40, 50, True) == 41
    assert damage.mark(FIGURES, 41, 30, 50, False) == 41
