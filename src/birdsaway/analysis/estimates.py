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
    """How many missiles met one fate. `share` is of all the missiles launched."""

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
    """What many battles of one scenario came to.

    `precision` is half the widest interval on any ship's or side's chance.
    """

    title: str
    rules: str
    damage_unit: str
    # The turns already played where each battle begins: 0 for a scenario.
    turn: int
    seed: int
    captains: dict[str, str]
    trials: int
    # Whether it was cancelled before the end.
    stopped: bool
    # Whether the battle is so large that fewer than the usual number were fought.
    rough: bool
    precision: float
    ships: dict[str, ShipEstimate]
    wins: dict[str, Chance]
    draws: Chance
    launched: int
    fates: dict[str, FateEstimate]
    typical: Trial
    extreme: Trial


class TurnChances(TypedDict):
    """Each side's chance to win, had captains fought on from the end of that turn."""

    turn: int
    trials: int
    wins: dict[str, float]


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
    """How many missiles meet one fate, on average. `ship` is hit or missed, or stops them."""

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


class Incoming(TypedDict):
    """The threat to one of the side's ships.

    So many `contacts` can reach it, and none before turn `earliest`. By the side's best guess, so
    many are `aimed` at it, and the first attack comes in turn `expected`.
    """

    ship: str
    contacts: int
    earliest: int
    aimed: int
    expected: int | None


class Doubt(TypedDict):
    """The range of a chance that hangs on a guess, with the guess that gives each end."""

    low: float
    low_if: str
    high: float
    high_if: str


class Forecast(TypedDict):
    """From `turn` until the known missiles have ended, and at most to `last_turn`.

    In `likely`, the side's orders are carried out, and otherwise every ship moves and fires its
    guns as the Normal captain would. Contacts and bogeys are flown too, as guesses.

    `ships` and `evading` count only the side's own fire. In `ships` every other ship coasts. In
    `evading` each target in turn does its best to escape, as `escapes` says; one that is left out
    can do no better than to coast.
    """

    side: str
    turn: int
    last_turn: int
    damage_unit: str
    seed: int
    # The battles flown for `ships`, for `evading` and for `likely`.
    trials: int
    evading_trials: int
    likely_trials: int
    precision: float
    # Every ship and bogey, the side's own first; and those that are aimed at or come to harm.
    likely: dict[str, ShipEstimate]
    likely_at_risk: list[str]
    doubts: dict[str, Doubt]
    incoming: list[Incoming]
    # Those that the side aims at or harms if all coast, friends included.
    at_risk: list[str]
    ships: dict[str, ShipEstimate]
    evading: dict[str, ShipEstimate]
    escapes: dict[str, str]
    fates: list[Loss]
    # Only `likely` allows for these: their class, guns and armour are unknown.
    bogeys: list[str]
    contacts: list[Approach]


class ChanceChange(TypedDict):
    """A ship's likely chance to be disabled with the side's orders as they were, and as advised."""

    before: float
    after: float


class AdvisedOrders(TypedDict):
    """The orders that the Hard captain would give.

    `orders` are all the side's for `turn`, with those of the advised ships replaced.

    `reasons` has a sentence for each advised ship, and `chances` has each ship at risk.
    """

    side: str
    turn: int
    orders: list[Json]
    reasons: dict[str, str]
    chances: dict[str, ChanceChange]


class Plan(TypedDict):
    """One salvo, and how well it does.

    `salvo` counts its missiles by design. `orders` is TOML to append to the scenario or, in a
    battle, the side's orders for the coming turn. `order` is the first of them as data.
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
    # In a battle: the ship's launches and programming for the turns after the coming one.
    later: list[Json]


class Plans(TypedDict):
    """The planner's answer.

    `plans` are those that meet `chance`, best first. If that is not `reached`, they are the best
    that were found. `near_miss` is the best smaller salvo, and `without` is the result if the ship
    holds its missiles.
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
