"""What a target may have taken so far, as an array of chances, and one missile's effect on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from birdsaway.ruleset.odds import Salvo, Volley, gathered

Chances = NDArray[np.float64]
Outcomes = Mapping[int | str, float]
# Products of chances above this stay clear of subnormal numbers, which are slow and inexact.
_LEAST = 1e-150


def without_tiny(chances: Chances) -> Chances:
    chances[chances < _LEAST] = 0
    return chances


class HitChances(NamedTuple):
    """For each state, the chance of a hit that changes it, and of one that does not."""

    effective: Chances
    futile: Chances
    after: Callable[[Chances], Chances]


@dataclass(frozen=True)
class DamageScale:
    """State i is to have taken i × `unit`. The last state is to have taken `most`."""

    size: int
    unit: int
    most: int

    def amount(self, state: int) -> int:
        return self.most if state == self.size - 1 else state * self.unit

    def work(self, volley: Volley) -> int:
        """Return about how many multiplications a volley takes."""
        return self.size * volley.count * len(volley.outcomes)

    def blow(self, outcomes: Outcomes) -> HitChances:
        """Return one missile's effect on the chances of each state, where blows simply add up."""
        cap = self.size - 1
        steps = gathered(
            (0 if isinstance(outcome, str) else min(outcome // self.unit, cap), chance)
            for outcome, chance in outcomes.items()
        )

        def after(state: Chances) -> Chances:
            live = state[:cap] > 0
            if not live.any():
                return state
            first, end = int(live.argmax()), cap - int(live[::-1].argmax())
            moved = np.zeros(self.size + max(steps))
            for step, chance in steps.items():
                moved[first + step : end + step] += chance * state[first:end]
            moved[cap] = moved[cap:].sum() + state[cap]
            return moved[: self.size]

        effective = sum(chance for blow, chance in _blows(outcomes).items() if blow)
        return HitChances(
            np.full(self.size, effective), np.full(self.size, outcomes.get(0, 0.0)), after
        )


@dataclass(frozen=True)
class UnevenScale(DamageScale):
    """What a blow does depends on what the target has taken already."""

    strike: Callable[[int, int], int]

    def work(self, volley: Volley) -> int:
        # The rule may go through a blow a point at a time, each as slow as many multiplications.
        return 4 * super().work(volley) + 200 * self.size * sum(_blows(volley.outcomes))

    def blow(self, outcomes: Outcomes) -> HitChances:
        states, blows = range(self.size), _blows(outcomes)
        ends = np.array([states, *([self.strike(s, blow) for s in states] for blow in blows)])
        ends = ends.clip(max=self.size - 1)
        nothing = sum(chance for outcome, chance in outcomes.items() if outcome not in blows)
        chances = np.array([nothing, *blows.values()], dtype=float)[:, None]
        changes = ends != ends[0]

        def after(state: Chances) -> Chances:
            return np.bincount(ends.ravel(), (chances * state).ravel(), self.size).astype(float)

        return HitChances((chances * changes).sum(0), (chances * ~changes)[1:].sum(0), after)


def _blows(outcomes: Outcomes) -> dict[int, float]:
    return {blow: chance for blow, chance in outcomes.items() if isinstance(blow, int)}


def casters_spent(salvo: Salvo) -> int:
    """Return the most sandcasters that the salvo can make its target fire."""
    missiles = sum(volley.count for volley in salvo.volleys)
    return min(missiles, max((len(volley.sanded) for volley in salvo.volleys), default=0))


def one_attack(scale: DamageScale, volley: Volley, casters: int) -> HitChances:
    """Work out one missile's effect on states that have a row for each count of casters spent."""
    sanded = [_against_sand(scale, outcomes) for outcomes in volley.sanded[:casters]]
    plain = scale.blow(volley.outcomes)
    rows = [*(hit for _, hit in sanded), *[plain] * (casters + 1 - len(sanded))]

    def after(state: Chances) -> Chances:
        moved = np.zeros(state.shape)
        for spent, row in enumerate(state):
            if spent < len(sanded):
                miss, hit = sanded[spent]
                moved[spent] += miss * row
                moved[spent + 1] += hit.after(row)
            else:
                moved[spent] += plain.after(row)
        return moved

    return HitChances(
        np.array([row.effective for row in rows]), np.array([row.futile for row in rows]), after
    )


def _against_sand(scale: DamageScale, outcomes: Outcomes) -> tuple[float, HitChances]:
    """Split an attack into its chance to miss, which spends no caster, and its hits."""
    blows = _blows(outcomes)
    lands = sum(blows.values())
    miss = sum(chance for outcome, chance in outcomes.items() if outcome not in blows)
    hit = scale.blow(
        {blow: chance / lands for blow, chance in blows.items()} if lands else {0: 1.0}
    )
    return miss, HitChances(
        lands * hit.effective, lands * hit.futile, lambda state: lands * hit.after(state)
    )


def scale_for(salvo: Salvo) -> DamageScale:
    """Return the shortest scale that holds every result, whatever the size of the target."""
    if salvo.strike:
        return UnevenScale(salvo.most + 1, 1, salvo.most, salvo.strike)
    blows = [
        (
            volley.count,
            {blow for each in (volley.outcomes, *volley.sanded) for blow in _blows(each)},
        )
        for volley in salvo.volleys
    ]
    unit = gcd(*(blow for _, each in blows for blow in each)) or 1
    reach = sum(count * max(each, default=0) for count, each in blows) // unit
    return DamageScale(min(-(-salvo.most // unit), reach + 1) + 1, unit, salvo.most)
