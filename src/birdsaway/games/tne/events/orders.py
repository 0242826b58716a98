"""T22: orders that events have overtaken."""

from typing import Literal

from birdsaway.core.events import Event
from birdsaway.core.seats import REFEREE, owner
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import known_name
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.orders import Mission, Order
from birdsaway.games.tne.model.ships import Ship

Reason = Literal[
    "gone", "disabled", "too_far", "low_fuel", "no_code", "not_blocked", "cannot_program",
    "over_keep", "no_ship", "no_missile", "few_missiles", "few_launchers", "few_lasers",
    "no_level", "no_channel", "not_controlled",
    "cannot_repair", "due", "captured", "surrendered",
]  # fmt: skip

_REASONS: dict[Reason, str] = {
    "gone": "is no longer on the map, so its order is dropped",
    "disabled": "is disabled, and cannot carry out its order",
    "due": "has not yet arrived, so its order is dropped",
    "captured": "has changed sides, so its order is dropped",
    "surrendered": "has surrendered, and cannot carry out its order",
    "too_far": "cannot be moved more than {0:,} hexes at once, and coasts",
    "low_fuel": "is short of thrust or fuel: it burns {0} and evades with {1}",
    "no_level": "keeps {0} of the {1} ordered for evasion, which would buy no level (T14)",
    "no_channel": "launches {0} of the {1} {2} ordered: it has no more free channels{3}",
    "not_controlled": "cannot guide {0}: it controls no such missile",
    "cannot_repair": "cannot repair its {0}: that takes an engineer, and it must be broken",
    "no_code": "has no transponder code to switch on",
    "not_blocked": "has no blocked launcher to defuse",
    "cannot_program": "cannot program a {0}: that takes one in the magazine, and Robotics skill",
    "over_keep": "keeps back its programmed {0}: the launch loads more slots than were kept free",
    "no_ship": "cannot fire at {0}, which is no longer on the map",
    "no_missile": "cannot pick out {0}: it sees no such missile in flight",
    "few_missiles": "launches {0} of the {1} ordered: it has no more {2} to launch",
    "few_launchers": "launches {0} of the {1} {2} ordered: it has no more free launchers",
    "few_lasers": "has only {0} free of the lasers ordered to fire at {1}",
}


class Overtaken(Event):
    rule = "T22"

    def __init__(self, whose: Ship | Order, reason: Reason, *values: str | int) -> None:
        self.seats = owner(whose.side)
        self.ship = whose.ship if isinstance(whose, Order) else whose.name
        self.reason, self.values = reason, list(values)

    def text(self) -> str:
        return f"{self.ship} {_REASONS[self.reason].format(*self.values)}."


def no_channel(ship: Ship, mission: Mission, going: int, held: list[Missile]) -> Overtaken:
    names = ", ".join(missile.known_as(ship.side) for missile in held)
    holders = f" (held by {names})" if held else ""
    return Overtaken(ship, "no_channel", going, mission.count, mission.design, holders)


class NoSuchMissile(Overtaken):
    """T19, T32: a ship's order names a missile that it cannot see, or does not control."""

    kind = Overtaken.kind

    def __init__(
        self, battle: BattleState, seat: str, ship: Ship, reason: Reason, name: str
    ) -> None:
        super().__init__(ship, reason, _ordered(battle, seat, ship.side, name))
        self.seats = [seat]


class NotSteered(Event):
    rule = "T22"

    def __init__(self, battle: BattleState, seat: str, side: str, name: str) -> None:
        self.seats = [seat]
        self.side, self.missile = side, _ordered(battle, seat, side, name)

    def text(self) -> str:
        return f"{self.side} cannot steer {self.missile} this turn."


def no_such_missile(battle: BattleState, ship: Ship, reason: Reason, name: str) -> list[Event]:
    return [NoSuchMissile(battle, seat, ship, reason, name) for seat in owner(ship.side)]


def not_steered(battle: BattleState, side: str, name: str) -> list[NotSteered]:
    return [NotSteered(battle, seat, side, name) for seat in owner(side)]


def _ordered(battle: BattleState, seat: str, side: str, name: str) -> str:
    """Return what a seat calls the missile in a side's order."""
    return name if seat == REFEREE else known_name(battle, side, name) or "the missile ordered"
