"""Y21, against a numerical search that knows nothing of the autopilot's formulas."""

from math import cos, hypot, radians, sin

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.games.yags.model.autopilot import Pursuit
from birdsaway.games.yags.model.movement import Booster
from tests.sweep import cases
from tests.yags.battles import design, fight, launch

TURNS = 12
speeds = st.integers(-100, 100)
drives = st.sampled_from(["standard", "fast", "long-range"])


def searched(made, at, velocity, reserve, boost=(0, 0), seed=0):
    """The first turn in which any of thousands of flights, flown step by step, can attack."""
    random, count = np.random.default_rng(seed), 3000
    goal = np.array(at) + np.array(velocity) * random.integers(1, TURNS + 1, (count, 1))
    heading = np.arctan2(goal[:, 1], goal[:, 0]) + random.normal(0, 0.3, count) ** 3
    keep = reserve + random.random(count) ** 4 * made.delta_v * random.integers(0, 2, count)
    boosts = random.integers(0, 8, count)
    place, speed = np.zeros((count, 2)), np.zeros((count, 2))
    fuel, booster_fuel = np.full(count, made.delta_v), made.booster_delta_v
    for turn in range(1, TURNS + 1):
        if turn > 1 and any(boost):
            share = min(1, booster_fuel / hypot(*boost))
            booster_fuel -= share * hypot(*boost)
            speed += np.outer(boosts >= turn - 1, boost) * share
        gap = np.hypot(*(np.array(at) + np.array(velocity) * turn - place - speed).T)
        in_reach = (gap <= np.minimum(made.thrust, fuel)) & (fuel >= reserve)
        if in_reach.any() and (turn > 1 or made.attacks_at_launch):
            return turn
        burn = np.clip(fuel - keep, 0, made.thrust)
        fuel = fuel - burn
        speed += np.column_stack([np.cos(heading), np.sin(heading)]) * burn[:, None]
        place += speed
    return None


@st.composite
def passes(draw):
    """A target at up to 100" a turn on each axis, whose course comes somewhere near."""
    velocity = [draw(speeds), draw(speeds)]
    turn = draw(st.integers(1, 8))
    return [draw(st.integers(-150, 150)) - speed * turn for speed in velocity], velocity


def check_against_search(battle, made, at, velocity, boost=(0, 0)):
    full = min(made.agility, made.thrust)
    attacks = battle.finish().turns("attack")
    if best := searched(made, at, velocity, full, boost):
        assert attacks and attacks[0] <= best
        assert battle.facts("attack", "agility") == [full]
    elif searched(made, at, velocity, 1, boost):
        assert attacks or battle.missile()["sheet"]["due"]


@settings(max_examples=cases(120))
@given(passes(), st.integers(9, 12), st.sampled_from(["light", "heavy"]), drives)
def test_it_reaches_whatever_the_search_can_and_no_later(course, tl, kind, drive):
    at, velocity = course
    battle = fight(tl=tl, kind=kind, drive=drive, mark={"at": at, "velocity": velocity})
    check_against_search(battle, design(tl=tl, kind=kind, drive=drive), at, velocity)


@settings(max_examples=cases(80))
@given(passes(), drives, st.tuples(st.integers(-20, 20), st.integers(-20, 20)), st.booleans())
def test_so_it_does_with_a_booster_set_by_either_hand(course, drive, boost, by_owner):
    at, velocity = course
    orders = [launch(boost=list(boost)) if by_owner else launch()]
    battle = fight(orders, drive=drive, booster=True, mark={"at": at, "velocity": velocity})
    check_against_search(battle, design(drive=drive, booster=True), at, velocity, boost)


@settings(max_examples=cases(300))
@given(
    st.tuples(st.integers(-4000, 4000), st.integers(-300, 300)),
    st.tuples(speeds, st.integers(-9, 9)),
    st.integers(2, 30),
    st.integers(1, 75),
    st.none() | st.tuples(st.integers(-20, 20), st.integers(1, 20)),
)
def test_its_short_cuts_find_what_trying_every_turn_finds(gap, drift, thrust, fuel, boost):
    def planned(soonest, horizon):
        figures = (tuple(map(float, gap)), tuple(map(float, drift)), float(thrust), float(fuel))
        approach = Pursuit(*figures, 4.0, horizon)
        if boost:
            approach.carry(Booster(float(boost[0]), float(boost[1]), 72.0, 2), 1)
        return approach.plan(soonest, 0, 1.0), approach.turns, approach.short

    each = [planned(turn, turn) for turn in range(1, 201)]
    reached, turn, short = planned(1, 200)
    if reaching := [turn for reaches, turn, _ in each if reaches]:
        assert (reached, turn) == (True, reaching[0])
    else:
        assert not reached
        assert short == pytest.approx(min(short for *_, short in each), abs=1e-4)


@pytest.mark.parametrize(
    ("at", "velocity", "turn"),
    [([450, 0], [-100, 0], 4), ([-500, 130], [100, 0], 5), ([300, 300], [-70, -70], 4)],
)
def test_head_on_and_crossing_at_100_inches_a_turn(at, velocity, turn):
    assert fight(mark={"at": at, "velocity": velocity}).finish().turns("attack") == [turn]


def test_it_keeps_fuel_for_agility_and_the_targets_thrust():
    # With 6 + 3 kept, a TL12 light missile covers 156" in five turns; with 6 + 0, 168".
    def flown(thrust):
        return fight(mark={"at": [164, 0], "thrust": thrust}).finish().turns("attack")

    assert (flown(0), flown(3)) == ([5], [6])


def test_failing_that_it_takes_the_earliest_of_all():
    battle = fight(mark={"at": [-5000, 178], "velocity": [1000, 0], "thrust": 3}).finish()
    assert (battle.turns("attack"), battle.facts("attack", "agility")) == ([5], [1])


def test_it_burns_the_least_that_will_do():
    battle = fight().finish()
    assert battle.missile()["sheet"]["fuel"] == 45 - 10


def test_it_follows_a_target_that_manoeuvres():
    burns = [{"turn": t, "ship": "Mark", "burn": [0, 2 * (-1) ** (t // 2)]} for t in range(1, 9)]
    battle = fight([launch(), *burns], mark={"at": [120, 0], "thrust": 2}).finish()
    assert battle.fight.fates() == ["hit"]


@pytest.mark.parametrize("booster", [False, True])
def test_arrive_lands_several_turns_launches_together(booster):
    orders = [launch(turn, arrive=7) for turn in (1, 2, 3, 4)]
    battle = fight(orders, booster=booster, mark={"at": [70, 10], "velocity": [-2, 1]}).finish()
    assert battle.turns("attack") == [7, 7, 7, 7]


def test_an_arrival_that_cannot_be_kept_takes_the_nearest_turn_and_says_so():
    early = fight([launch(arrive=2)], mark={"at": [100, 0]}).finish()
    assert early.turns("attack") == [4]
    assert early.texts("off schedule") == ["Bird 1 cannot attack in turn 2, and aims for turn 4."]
    late = fight([launch(arrive=20)], mark={"at": [450, 0], "velocity": [-100, 0]}).finish()
    # In turn 7 the gap is 250" and it can cover 266"; in turn 8, 350" and 310".
    assert late.turns("attack") == [7]


def test_a_spent_missile_leaves_its_owners_map_and_flies_on_for_the_enemy():
    battle = fight(archer={"velocity": [1, 0]}, mark={"velocity": [100, 0]}).play()
    assert battle.missile("Blue")["fate"] == "spent"
    assert battle.play().missiles("Blue") == []
    contact = battle.missile("Red")
    assert (contact["at"], contact["fate"], contact["status"]) == ([2, 0], None, "contact")


def test_it_waits_for_a_target_that_can_still_turn_back():
    braking = [{"turn": 3, "ship": "Mark", "burn": [-60, 0]}]
    battle = fight([launch(), *braking], mark={"velocity": [60, 0], "thrust": 60}).play(2)
    assert battle.missile()["sheet"]["fuel"] == 45
    assert battle.finish().fight.fates() == ["hit"]


def test_it_plans_for_the_farthest_and_fastest_target():
    mark = {"at": [1_000_000, 30], "velocity": [-10_000, 0]}
    assert fight(mark=mark, booster=True).play().missile()["sheet"]["due"] == 99


@settings(max_examples=cases(40))
@given(st.tuples(speeds, speeds), st.tuples(speeds, speeds), st.integers(0, 359), st.booleans())
def test_moving_turning_or_mirroring_the_table_changes_nothing(shift, drift, degrees, mirrored):
    def story(offset, wind, angle, flip):
        def turned(x, y, plus=(0, 0)):
            y, turn = -y if flip else y, radians(angle)
            return [
                x * cos(turn) - y * sin(turn) + plus[0],
                x * sin(turn) + y * cos(turn) + plus[1],
            ]

        guns = [{"weapon": "beam laser", "mount": "light turret", "tl": 11, "count": 2}]
        battle = fight(
            [
                launch(count=3),
                launch(2, count=2),
                {"turn": 2, "ship": "Mark", "burn": turned(0, 2)},
            ],
            {},
            warhead="laser",
            booster=True,
            archer={"at": turned(0, 0, offset), "velocity": turned(4, 1, wind)},
            mark={
                "at": turned(150, 20, offset),
                "velocity": turned(-3, 0, wind),
                "thrust": 2,
                "guns": guns,
            },
        ).finish()
        return battle.dice.asked, battle.fight.fates(), battle.fight.standing()

    assert story(shift, drift, degrees, mirrored) == story((0, 0), (0, 0), 0, False)
