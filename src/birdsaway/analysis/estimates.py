"""What simulation and planning report, as plain data. Every interval is a 95% one."""

from typing import TypedDict

Interval = tuple[float, float]


class Chance(TypedDict):
    count: int
    chance: float
    interval: Interval


class ShipEstimate(TypedDict):
    side: str
    hull: int
    disabled: float
    disabled_count: int
    disabled_interval: Interval
    mean_damage: float
    mean_damage_interval: Interval


class FateEstimate(TypedDict):
    """`share` is of all the missiles launched."""

    count: int
    share: float
    per_battle: float
    per_battle_interval: Interval


class Trial(TypedDict):
    """One of the battles, which `run` fights again from its seed."""

    seed: int
    winner: str | None
    disabled: list[str]
    damage: dict[str, int]


class Simulation(TypedDict):
    """`precision` is half the widest interval on any ship's or side's chance."""

    title: str
    rules: str
    damage_unit: str
    seed: int
    captains: dict[str, str]
    trials: int
    # Whether it was cancelled before the end.
    stopped: bool
    precision: float
    ships: dict[str, ShipEstimate]
    wins: dict[str, Chance]
    draws: Chance
    launched: int
    fates: dict[str, FateEstimate]
    typical: Trial
    extreme: Trial


class Point(Simulation):
    value: object


class Sweep(TypedDict):
    """A simulation for each value of `vary`, all on the same seeds."""

    title: str
    vary: str
    seed: int
    stopped: bool
    points: list[Point]


class Plan(TypedDict):
    """`orders` is TOML to append to the scenario; `salvo` counts its missiles by design."""

    missiles: int
    cost: float
    salvo: dict[str, int]
    words: str
    trials: int
    disabled: float
    disabled_interval: Interval
    mean_damage: float
    mean_damage_interval: Interval
    orders: str


class Plans(TypedDict):
    """`plans` are those that meet `chance`, best first; if not `reached`, the best that was found.

    `near_miss` is the best smaller salvo, and `without` the ship holding its missiles.
    """

    title: str
    ship: str
    target: str
    chance: float
    cheapest: bool
    reached: bool
    cost_unit: str
    damage_unit: str
    seed: int
    # How many salvos were simulated, in how many battles.
    tried: int
    battles: int
    plans: list[Plan]
    near_miss: Plan | None
    without: Plan
