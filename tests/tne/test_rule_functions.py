from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from birdsaway.games.tne.engine import programming
from birdsaway.games.tne.engine.damage import hit_points
from birdsaway.games.tne.model import geometry, tasks
from birdsaway.games.tne.model.tables import Rules, cone_edge
from tests.tne.table import TNE

RULES = Rules(TNE.tables)
NEAR = st.integers(-9, 9)


def test_t1_scales_round_down_and_stop_at_easy():
    assert [RULES.tasks.target(11, level) for level in range(-1, 5)] == [44, 44, 22, 11, 5, 2]


@pytest.mark.parametrize(
    ("asset", "level", "roll", "outcome"),
    [
        (9, 2, 9, tasks.SUCCESS),
        (9, 2, 10, tasks.FAILURE),
        (9, 2, 18, tasks.FAILURE),
        (9, 2, 19, tasks.CATASTROPHE),
        (1, 4, 1, tasks.SUCCESS),
        (16, 0, 20, tasks.FAILURE),
        (99, 5, 1, tasks.FAILURE),
        (1, 5, 20, tasks.FAILURE),
    ],
)
def test_t1_outcomes(asset, level, roll, outcome):
    assert RULES.tasks.outcome(asset, level, roll) == outcome


def test_t11_bands():
    bands = [RULES.tasks.band(distance, 2) for distance in (0, 2, 3, 4, 5, 8, 9, 16, 17)]
    assert bands == [1, 1, 2, 2, 3, 3, 4, 4, tasks.OUT_OF_RANGE]


@pytest.mark.parametrize("hour", range(1, 13))
def test_t12_cone_holds_its_edges_and_no_more(hour):
    edge = cone_edge(60)
    assert geometry.in_cone(hour, 0, 0, edge)
    assert geometry.nose_on(*geometry.direction(hour), 0) == hour
    for way in (1, -1):
        (q, r), (out_q, out_r) = geometry.direction(hour + way), geometry.direction(hour + 2 * way)
        assert geometry.in_cone(hour, 400 * q, 400 * r, edge)
        assert not geometry.in_cone(hour, 400 * q + out_q, 400 * r + out_r, edge)


@given(NEAR, NEAR)
def test_t12_nose_is_the_nearest_hour(q, r):
    def closeness(hour):
        nose = geometry.direction(hour)
        return geometry.double_dot(q, r, *nose) / geometry.square(*nose) ** 0.5

    assert geometry.nose_on(q, r, 1) == max(range(1, 13), key=closeness)


def test_t14_exactly_half_a_hex_counts():
    assert geometry.passes(0, -1, -1, 2)
    assert not geometry.passes(1, -3, 0, 6)
    assert geometry.passes(0, -500, 0, 1000)
    assert not geometry.passes(0, -3, 0, 2)


@given(NEAR, NEAR, NEAR, NEAR, st.integers(0, 6))
def test_t14_agrees_with_exact_fractions(q, r, vq, vr, sixths):
    def within(last):
        span = 2 * geometry.square(vq, vr) or 1
        time = min(max(Fraction(-geometry.double_dot(q, r, vq, vr), span), 0), last)
        x, y = q + time * vq, r + time * vr
        return x * x + x * y + y * y <= Fraction(1, 4)

    assert geometry.passes(q, r, vq, vr) == within(1)
    if within(1):
        assert geometry.passes_by(q, r, vq, vr, sixths, 6) == within(Fraction(sixths, 6))


def test_t16_increases_and_no_die_twice():
    def increases(dice):
        return [programming.increase(row, dice) for row in RULES.programs]

    assert increases([2, 6, 1, 4]) == [1, 6, 7, 10, 11]
    assert increases([3, 5]) == [1, 5, 8, 8, 8]
    assert increases([4]) == [1, 4, 4, 4, 4]


@pytest.mark.parametrize(
    ("level", "mean", "below", "misguided"),
    [
        (0, 10.652500, 0.081667, 0),
        (1, 14.258572, 0.069877, 0),
        (2, 12.014184, 0.220764, 0.2025),
        (3, 9.503223, 0.274265, 0.5625),
        (4, 9.140260, 0.165637, 0.81),
    ],
)
def test_t16_known_answers_by_brute_force(level, mean, below, misguided):
    row, d6 = RULES.programs[level], range(1, 7)
    fails = [not RULES.tasks.succeeds(11, level, roll) for roll in range(1, 21)]
    failures = Counter(map(sum, product(fails, fails)))
    increases = Counter(programming.increase(row, list(dice)) for dice in product(d6, repeat=3))
    penalties = Counter(map(sum, product(d6, repeat=row.penalty_dice)))
    assets = Counter()
    for failed, rolled, penalty in product(failures, increases, penalties):
        believed = programming.believed_asset(RULES, 10, rolled, 10, 1)
        asset = programming.true_asset(row, 10, believed, failed, penalty)
        assets[asset] += failures[failed] * increases[rolled] * penalties[penalty]
    ways = assets.total()
    assert sum(a * n for a, n in assets.items()) / ways == pytest.approx(mean, abs=1e-6)
    assert sum(n for a, n in assets.items() if a < 10) / ways == pytest.approx(below, abs=1e-6)
    assert row.misguides * failures[2] / 400 == misguided


def test_t20_points():
    assert hit_points((9, 36), 20) == 33
    assert hit_points((9, 36), 400) == 0
