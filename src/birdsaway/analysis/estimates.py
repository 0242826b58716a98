"""What simulation, forecasts and planning report, as plain data. Every interval is a 95% one."""

from typing_extensions import TypedDict

from birdsaway.core.data import Json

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


class Loss(TypedDict):
    """So many missiles meet that fate, on average. `ship` is hit or missed, or stops them."""

    fate: str
    ship: str | None
    missiles: float


class Approach(TypedDict):
    """The nearest that a contact comes to any of the side's ships, and the turn in which it does.

    That is the turn just played if it is coming no nearer.
    """

    name: str
    ship: str
    distance: float
    turn: int


class Forecast(TypedDict):
    """From `turn` to `last_turn`, with no launch after the first.

    In `ships` every other ship coasts. In `evading` each target in turn does its best to escape,
    as `escapes` says; one that is left out can do no better than to coast.
    """

    side: str
    turn: int
    last_turn: int
    damage_unit: str
    seed: int
    # The battles flown for `ships`, and for `evading`.
    trials: int
    evading_trials: int
    precision: float
    # Those that are aimed at or that came to harm, friends included.
    at_risk: list[str]
    ships: dict[str, ShipEstimate]
    evading: dict[str, ShipEstimate]
    escapes: dict[str, str]
    fates: list[Loss]
    # No figure allows for these: their class, guns and armour are unknown.
    bogeys: list[str]
    contacts: list[Approach]


class Plan(TypedDict):
    """`salvo` counts its missiles by design, and `order` is the first of `orders` as data.

    `orders` is TOML to append to the scenario; in a battle, the side's orders for the coming turn.
    """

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
    order: Json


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
    # Whether the battle is so large that only a few salvos could be tried, a few times each.
    rough: bool
    # How many ships were flown, and how many salvos were simulated in how many battles.
    ships: int
    tried: int
    battles: int
    plans: list[Plan]
    near_miss: Plan | None
    without: Plan
