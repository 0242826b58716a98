from math import comb
from statistics import stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from birdsaway.analysis.simulation.tally import around_mean, spread, trials_for, wilson


@pytest.mark.parametrize(
    ("count", "trials", "interval"),
    # Newcombe's worked examples (Statistics in Medicine 17, 1998).
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_wilson_matches_published_intervals(count, trials, interval):
    assert wilson(count, trials) == pytest.approx(interval, abs=5e-5)


@given(st.integers(1, 10**8), st.floats(0, 1))
def test_an_interval_holds_its_estimate_and_stays_a_chance(trials, share):
    count = round(share * trials)
    low, high = wilson(count, trials)
    assert 0 <= low <= count / trials <= high <= 1
    assert low < high


@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5, 0.9])
def test_the_truth_is_inside_about_95_times_in_100(chance):
    covered = sum(
        comb(400, count) * chance**count * (1 - chance) ** (400 - count)
        for count in range(401)
        if wilson(count, 400)[0] <= chance <= wilson(count, 400)[1]
    )
    assert covered == pytest.approx(0.95, abs=0.012)


@given(st.lists(st.integers(0, 10**9), min_size=2))
def test_spread_from_sums_is_the_standard_deviation(damages):
    squares = sum(damage**2 for damage in damages)
    assert spread(sum(damages), squares, len(damages)) == pytest.approx(stdev(damages))


def test_a_mean_has_an_interval_that_is_never_negative():
    assert around_mean(10 + 20 + 30, 100 + 400 + 900, 3) == pytest.approx((8.684, 31.316), abs=1e-3)
    assert around_mean(10, 100, 3)[0] == 0


def test_a_point_either_way_takes_9604_trials():
    assert trials_for(0.5, 0.01) == 9604
