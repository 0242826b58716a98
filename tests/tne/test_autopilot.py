from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.core.hexes import length
from birdsaway.games.tne.model.autopilot import Autopilot, plot
from birdsaway.games.tne.model.geometry import direction, passes, rotated
from birdsaway.games.tne.model.intercept import earliest
from tests.sweep import cases

TURNS = 5


def brute_force(q, r, vq, vr, thrust, fuel, turns=TURNS):
    """The earliest turn of any intercept and its least fuel, by trying every burn."""
    span = range(-thrust, thrust + 1)
    burns = [(a, b, length(a, b)) for a in span for b in span if length(a, b) <= thrust]
    states = {(q, r, vq, vr): 0}
    for turn in range(1, turns + 1):
        later, costs = {}, []
        for (q, r, vq, vr), spent in states.items():
            for a, b, size in burns:
                if spent + size <= fuel:
                    if passes(q, r, vq + a, vr + b):
                        costs.append(spent + size)
                    state = (q + vq + a, r + vr + b, vq + a, vr + b)
                    later[state] = min(spent + size, later.get(state, fuel))
        if costs:
            return turn, min(costs)
        states = later
    return None


def fly(q, r, vq, vr, thrust, fuel, reserve=0):
    pilot, tank = Autopilot(), fuel
    for turn in range(1, 201):
        _, _, a, b = pilot.course(q, r, vq, vr, thrust, fuel, reserve)
        assert length(a, b) <= min(thrust, fuel)
        vq, vr, fuel = vq + a, vr + b, fuel - length(a, b)
        if passes(q, r, vq, vr):
            return turn, tank - fuel
        q, r = q + vq, r + vr
    return None


def flights(far, fast, thrust, fuel):
    place, speed = st.integers(-far, far), st.integers(-fast, fast)
    return st.tuples(place, place, speed, speed, st.integers(1, thrust), st.integers(0, fuel))


@settings(max_examples=cases(200))
@given(flights(10, 3, 3, 4))
def test_it_is_as_early_and_as_cheap_as_brute_force(case):
    best, planned = brute_force(*case), earliest(*case)[:2]
    assert planned == best if best else planned[0] == 0 or planned[0] > TURNS


@settings(max_examples=cases(60))
@given(flights(4, 60, 3, 4), st.integers(1, 3))
def test_at_any_closing_speed(case, turns):
    q, r, vq, vr, *drive = case
    case = (q - turns * vq, r - turns * vr, vq, vr, *drive)
    assert fly(*case) == brute_force(*case, turns=turns + 1) or not brute_force(*case, turns + 1)


@settings(max_examples=cases(100))
@given(flights(40, 8, 12, 18))
def test_flying_keeps_to_the_plan(case):
    turn, spent, _, _ = earliest(*case)
    assert fly(*case) == (turn, spent) or turn == 0


@given(flights(12, 3, 6, 12), st.integers(1, 5))
def test_burns_turn_with_the_map(case, sixths):
    q, r, vq, vr, *drive = case
    course = Autopilot().course(*case, 0)
    turned = Autopilot().course(*rotated(q, r, sixths), *rotated(vq, vr, sixths), *drive, 0)
    assert turned[:2] == course[:2]
    assert turned[2:] == rotated(*course[2:], sixths)


def test_t23_keeps_a_third_of_the_tank_if_it_can():
    assert plot(0, -18, 0, 0, 6, 12, 0)[:2] == (2, 12)
    assert plot(0, -18, 0, 0, 6, 12, 4)[:2] == (3, 6)
    assert plot(0, -2, 0, -8, 6, 12, 4)[:2] == (2, 12)


def test_the_largest_airframe_reaches_the_farthest_hex():
    assert fly(9999, -5000, 30, -77, 50, 200, 67) is not None


def test_fractional_burns_are_no_way_out():
    assert earliest(2, 3, 0, 3, 6, 4) == (0, 0, 0, 0)
    assert fly(2, 3, 0, 3, 6, 5) == earliest(2, 3, 0, 3, 6, 5)[:2]


@pytest.mark.parametrize(
    ("case", "course"), [((46, 76, -1, 7, 6, 8), (123, 8)), ((-67, 148, 1, 2, 6, 4), (148, 4))]
)
def test_t23_a_far_target_is_reached_with_the_last_g_turn(case, course):
    assert fly(*case) == earliest(*case)[:2] == course


def few_burns(q, r, vq, vr, thrust, turns):
    """As `brute_force` with two G-turns, but cheap enough to follow for many turns."""
    steps = [(0, 0), *(direction(hour) for hour in range(0, 12, 2))]
    for turn in range(turns):
        burns = [(a * lead, b * lead, a, b, lead) for a, b in steps for lead in range(turn + 1)]
        for one, other in combinations_with_replacement(burns, 2):
            far_q, far_r, dq, dr, _ = map(sum, zip(one, other, strict=True))
            allowed = one[4] != other[4] or length(dq, dr) <= thrust
            if allowed and passes(q + turn * vq + far_q, r + turn * vr + far_r, vq + dq, vr + dr):
                return turn + 1
    return 0


@settings(max_examples=cases(15))
@given(flights(3, 4, 2, 0), st.integers(6, 12), st.integers(-14, 14), st.integers(-14, 14))
def test_t23_late_burns_are_found(case, turns, q, r):
    _, _, vq, vr, thrust, _ = case
    case = (q - turns * vq, r - turns * vr, vq, vr, thrust)
    turn = earliest(*case, 2)[0]
    assert few_burns(*case, 14) == (turn if turn <= 14 else 0)
