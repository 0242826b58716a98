"""Y21's exact choice, against a slow count of every turn, jettison and burn."""

from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sweep import cases
from tests.yags.battles import design, fight, launch

LAST = 30


def own_burn(made, gap, turn, reserve):
    """The least delta-v that closes that gap in that turn, or None if none does."""
    fuel = made.delta_v
    if fuel < reserve:
        return None
    for moves_left in range(turn, 0, -1):
        spare = fuel - reserve if moves_left > 1 else fuel
        burn = max(0, min(made.thrust, spare, gap / moves_left))
        fuel, gap = fuel - burn, gap - burn * moves_left
    return made.delta_v - fuel if gap <= 1e-7 else None


def boosts(made, boost, turn):
    """Where the booster alone has the missile in that turn, for each turn of jettison."""
    x = y = 0
    fuel, thrust = made.booster_delta_v, hypot(*boost)
    yield x, y
    for lit in range(2, turn + 1 if thrust else 0):
        share = min(1, fuel / thrust)
        fuel -= share * thrust
        x, y = (x + boost[0] * share * (turn - lit + 1), y + boost[1] * share * (turn - lit + 1))
        yield x, y


def cheapest(made, mark, boost, turn, reserve):
    x, y = (at + speed * turn for at, speed in zip(mark["at"], mark["velocity"], strict=True))
    gap = min(hypot(x - bx, y - by) for bx, by in boosts(made, boost, turn))
    return own_burn(made, gap - made.effect.short_range, turn, reserve)


@st.composite
def marks(draw):
    velocity = [draw(st.integers(-100, 100)), draw(st.integers(-30, 30))]
    turn = draw(st.integers(0, 12))
    at = [draw(st.integers(-250, 250)) - speed * turn for speed in velocity]
    return {"at": at, "velocity": velocity, "thrust": draw(st.integers(0, 6))}


birds = st.fixed_dictionaries(
    {
        "tl": st.integers(10, 12),
        "drive": st.sampled_from(["standard", "fast", "long-range"]),
        "warhead": st.sampled_from(["kinetic", "laser"]),
    }
)


@settings(max_examples=cases(150))
@given(marks(), birds, st.none() | st.tuples(st.integers(-12, 12), st.integers(-12, 12)))
def test_it_takes_the_earliest_attack_with_fuel_in_hand_and_burns_least(mark, bird, boost):
    made = design(**bird, booster=bool(boost))
    orders = [launch(boost=list(boost)) if boost else launch()]
    battle = fight(orders, mark=mark, booster=bool(boost), **bird).play()
    for reserve in (min(made.agility, made.thrust) + mark["thrust"], 1):
        for turn in range(1 if made.attacks_at_launch else 2, 201):
            burned = cheapest(made, mark, boost or (0, 0), turn, reserve)
            if burned is not None:
                assert battle.missile()["sheet"]["due"] == turn
                if turn <= LAST:
                    assert battle.finish().turns("attack") == [turn]
                    left = battle.missile()["sheet"]["fuel"]
                    assert left == pytest.approx(made.delta_v - burned, abs=1e-5)
                return
    assert made.effect.short_range or battle.missile()["sheet"]["due"] is None


@settings(max_examples=cases(100))
@given(marks(), birds, st.integers(2, 20))
def test_it_arrives_in_the_turn_named_whenever_it_can(mark, bird, arrive):
    battle = fight([launch(arrive=arrive)], mark=mark, **bird).finish()
    if cheapest(design(**bird), mark, (0, 0), arrive, 1) is not None:
        assert battle.turns("attack") == [arrive]


@settings(max_examples=cases(100))
@given(st.integers(160, 3000), st.integers(-5, 5), birds)
def test_a_booster_always_gets_it_to_a_distant_target_sooner(distance, speed, bird):
    def due(booster):
        mark = {"at": [distance, 0], "velocity": [speed, 3], "thrust": 2}
        return fight(mark=mark, booster=booster, **bird).play().missile()["sheet"]["due"]

    # With no booster it may never get there.
    assert due(True) < (due(False) or 1000)


@settings(max_examples=cases(100))
@given(marks(), birds, st.integers(2, 200))
def test_a_turn_that_cannot_be_kept_gives_the_next_after_or_the_last_before(mark, bird, arrive):
    made, mark = design(**bird), {**mark, "thrust": 0}
    full = min(made.agility, made.thrust)
    due = fight([launch(arrive=arrive)], mark=mark, **bird).play().missile()["sheet"]["due"]
    turns = range(1 if made.attacks_at_launch else 2, 201)
    able = [turn for turn in turns if cheapest(made, mark, (0, 0), turn, 1) is not None]
    if able and arrive not in able:
        later = [turn for turn in able if turn > arrive]
        agile = [turn for turn in later if cheapest(made, mark, (0, 0), turn, full) is not None]
        assert due == (agile or later or able[::-1])[0]
