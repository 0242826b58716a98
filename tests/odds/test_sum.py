"""The sum over a salvo, against the same thing done one missile at a time, in any order."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.analysis.exact.salvo import add_up
from birdsaway.core.faults import BadInput
from birdsaway.ruleset.charts import chart, percent
from birdsaway.ruleset.odds import Salvo, Shots, Volley

quick = settings(max_examples=80, deadline=None, derandomize=True)
chances = st.sampled_from([0.0, 0.05, 0.5, 0.95, 1.0])
weights = st.dictionaries(
    st.sampled_from(["missed", 0, 2, 3, 6, 40]), st.integers(1, 5), min_size=1
)
outcomes = weights.map(lambda each: {key: n / sum(each.values()) for key, n in each.items()})
salvoes = st.builds(
    Salvo,
    st.lists(st.builds(Volley, st.integers(1, 3), outcomes, chances), min_size=1, max_size=3),
    st.lists(st.builds(Shots, st.sampled_from("ab"), st.integers(1, 3), chances), max_size=3),
    st.integers(0, 30),
    st.sampled_from([None, lambda taken, blow: taken + blow // (2 + taken // 4)]),
)


def one_at_a_time(salvo):
    shots = [(by, chance) for by, number, chance in salvo.shots for _ in range(number)]
    strike = salvo.strike or (lambda taken, blow: taken + blow)

    def ways(volley, fired, spent, taken):
        yield "never arrived", fired, spent, taken, 1 - volley.arrives
        alive = volley.arrives
        for nth in range(fired, len(shots)):
            yield f"shot down by {shots[nth][0]}", nth + 1, spent, taken, alive * shots[nth][1]
            alive *= 1 - shots[nth][1]
        sanded = spent < len(volley.sanded)
        for blow, chance in (volley.sanded[spent] if sanded else volley.outcomes).items():
            after = taken if blow == "missed" else min(salvo.most, strike(taken, blow))
            fate = "hit, with effect" if after > taken else "hit, with no damage"
            fate = "hit, not needed" if taken == salvo.most else fate
            if blow == "missed":
                yield blow, len(shots), spent, after, alive * chance
            else:
                yield fate, len(shots), spent + sanded, after, alive * chance

    launched = [nth for nth, volley in enumerate(salvo.volleys) for _ in range(volley.count)]
    states, fates = {(tuple(launched), 0, 0, 0): 1.0}, Counter()
    for _ in launched:
        states, before = Counter(), states
        for (left, *state), chance in before.items():
            for at, nth in enumerate(left):
                for fate, *now, then in ways(salvo.volleys[nth], *state):
                    states[left[:at] + left[at + 1 :], *now] += chance * then / len(left)
                    fates[fate] += chance * then / len(left)
    amounts = Counter()
    for (*_, taken), chance in states.items():
        amounts[taken] += chance
    return dict(+amounts), dict(+fates)


@quick
@given(salvoes)
def test_the_sum_is_brute_force(salvo):
    total, (taken, fates) = add_up(salvo), one_at_a_time(salvo)
    assert total.taken == pytest.approx(taken, rel=1e-10, abs=0)
    assert total.fates == pytest.approx(fates, rel=1e-10, abs=0)


@settings(quick, max_examples=40)
@given(salvoes, st.lists(outcomes, min_size=1, max_size=3))
def test_the_sum_is_brute_force_against_sandcasters(salvo, sanded):
    volleys = [replace(volley, sanded=sanded) for volley in salvo.volleys[:2]]
    salvo = replace(salvo, volleys=volleys)
    total, (taken, fates) = add_up(salvo), one_at_a_time(salvo)
    assert total.taken == pytest.approx(taken, rel=1e-10, abs=0)
    assert total.fates == pytest.approx(fates, rel=1e-10, abs=0)


def test_the_rarest_results_are_exact_too():
    taken = add_up(Salvo([Volley(400, {"missed": 0.5, 7: 0.5})], [], 10**9)).taken
    assert list(taken) == list(range(0, 2801, 7))
    assert taken[0] == taken[2800] == pytest.approx(0.5**400, rel=1e-12, abs=0)


def test_two_thousand_missiles():
    volley = Volley(2000, {"missed": 0.4, **{55 * hits: 0.1 for hits in range(1, 7)}})
    total = add_up(Salvo([volley], [Shots("lasers", 1000, 0.5)], 10**9))
    assert min(total.taken.values()) > 0
    assert sum(total.taken.values()) == pytest.approx(1, abs=1e-11)
    assert sum(n * p for n, p in total.taken.items()) == pytest.approx(1500 * 0.6 * 3.5 * 55)


def test_two_flights_that_are_alike_sum_as_one():
    outcomes, shots = {"missed": 0.5, 3: 0.25, 7: 0.25}, [Shots("lasers", 30, 0.4)]
    one, two = (
        add_up(Salvo([Volley(count, outcomes, 0.9) for count in counts], shots, 200))
        for counts in ([100], [12, 88])
    )
    assert two.taken == pytest.approx(one.taken, rel=1e-9, abs=0)
    assert two.fates == pytest.approx(one.fates, rel=1e-9, abs=0)


def test_a_sum_too_long_is_refused():
    with pytest.raises(BadInput, match="too many results"):
        add_up(Salvo([Volley(2000, dict.fromkeys(range(1, 101), 0.01))], [], 10**6))


@quick
@given(st.dictionaries(st.integers(0, 500), st.floats(1e-9, 1), min_size=1, max_size=120))
def test_a_chart_is_short_and_leaves_nothing_out(weights):
    chances = {result: weight / sum(weights.values()) for result, weight in weights.items()}
    bars = chart("", chances, {0: "none", 500: "disabled"})["bars"]
    assert len(bars) <= 16
    assert sum(bar["chance"] for bar in bars) == pytest.approx(1)


def test_bars_span_equally_many_results():
    bars = chart("", dict.fromkeys(range(0, 2900, 100), 1 / 29), {2800: "disabled"})["bars"]
    labels = [bar["label"] for bar in bars]
    assert labels[:2] + labels[-2:] == ["0 to 100", "200 to 300", "2,600 to 2,700", "disabled"]


def test_a_chance_is_not_rounded_to_certainty():
    shown = [percent(chance) for chance in (0, 1e-9, 0.1234, 0.99999, 1)]
    assert shown == ["0%", "<0.1%", "12.3%", ">99.9%", "100%"]
