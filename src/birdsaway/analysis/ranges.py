"""Suggesting the values to try for one figure of a scenario."""

from dataclasses import dataclass

from birdsaway.analysis.vary import varied
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario

_STEPS = 4
# As many as a range may be written with.
_DECIMALS = 6


@dataclass(frozen=True)
class ValueRange:
    low: int | float
    high: int | float
    step: int | float


def suggest_range(scenario: Scenario, name: str, value: float) -> ValueRange:
    """Up to five values that the rules allow, the present one among them, in the widest steps."""
    if value == int(value):
        value = int(value)
        steps: list[float] = [max(abs(value) // 2, 1), max(abs(value) // 10, 1), 1]
    else:
        steps = [round(abs(value) / share, _DECIMALS) for share in (2, 10)]
    found = (_allowed_values(scenario, name, value, step) for step in dict.fromkeys(steps))
    values, step = max(found, key=lambda run: len(run[0]))
    return ValueRange(min(values), max(values), step)


def _allowed_values(
    scenario: Scenario, name: str, value: float, step: float
) -> tuple[list[float], float]:
    """Upwards as far as the rules allow, and then downwards."""
    values = [value]
    for way in (step, -step):
        for count in range(1, _STEPS + 2 - len(values)):
            tried = round(value + count * way, _DECIMALS)
            try:
                varied(scenario, name, [tried])
            except BadInput:
                break
            values.append(tried)
    return values, step
