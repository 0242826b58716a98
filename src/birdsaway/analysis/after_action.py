"""What a battle has cost each side and what became of its ships, from one seat's views alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import Literal

from typing_extensions import TypedDict

from birdsaway.analysis.estimates import TurnChances
from birdsaway.core.sheets import DesignSpec, Tables
from birdsaway.core.standing import ShipStatus
from birdsaway.core.views import EventView, ShipView, TurnView
from birdsaway.ruleset.interface import RuleSet

_HARM = ("damage", "shut down")

ShipFate = Literal["in action", "disabled", "surrendered", "captured", "left", "removed", "due"]


class Attacker(TypedDict):
    """The missile or gun, `by`, that did some damage. `ship` and `side` are None if unknown."""

    by: str
    ship: str | None
    side: str | None


class Hit(Attacker):
    """One hit on a ship.

    `text` is the log's own sentence. It is `past_disabling` if the ship was already done for.
    """

    turn: int
    text: str
    past_disabling: bool


class Disabling(Hit):
    """The hit that disabled the `target`."""

    target: str


class Expenditure(TypedDict):
    """How a ship's stock of one design was used.

    `count` were spent, and `lost` to hits. `price` is of the spent, in MCr, if they have one.
    """

    design: str
    count: int
    lost: int
    left: int
    price: float | None


class ShipAccount(TypedDict):
    """Fuel is in G-turns. What the seat may not know, or the game does not keep, is None.

    A ship that changed sides is in each side's account, with what it did for that side.
    """

    name: str
    # What became of it, and since which turn: 0 if it was so before the first.
    fate: ShipFate
    fate_turn: int
    # The turn in which it surrendered, whatever became of it afterwards.
    surrendered_in: int | None
    disabled_by: Disabling | None
    # The sides that it served just before and just after this one.
    taken_from: str | None
    taken_by: str | None
    damage: int
    hull: int
    disabled: bool
    on_table: bool
    broken: list[str]
    canisters_spent: int
    fuel_burnt: float | None
    # To hits on its tanks.
    fuel_lost: float
    fuel_left: float | None
    missiles: list[Expenditure] | None
    hits: list[Hit]


class SideAccount(TypedDict):
    """What a battle cost one side, and what the side achieved.

    `price` is of all the missiles spent that have one. `disablings` are this side's doing.
    """

    side: str
    disablings: list[Disabling]
    ships: list[ShipAccount]
    price: float | None


class AfterAction(TypedDict):
    title: str
    turn: int
    seat: str
    sides: list[SideAccount]
    # Only in the referee's view of a battle that is over. Reveal all gives every seat that view.
    chances: list[TurnChances]


@dataclass
class _Service:
    """One ship's service with one side."""

    ship: ShipView
    taken_from: str | None
    taken_by: str | None = None
    fate: ShipFate = "in action"
    fate_turn: int = 0
    surrendered_in: int | None = None
    disabled_by: Disabling | None = None
    canisters: int = 0
    spent: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    burnt: float | None = None
    leaked: float = 0
    hits: list[Hit] = field(default_factory=list)


def accounts(
    rules: RuleSet, tables: Tables, steps: Iterable[tuple[TurnView, Sequence[ShipStatus]]]
) -> list[SideAccount]:
    """Account for each side seen in `steps`: the start, and then each turn and each edit.

    Each step is a view, and how every ship then stood. Only turns are counted: what the referee
    gives or takes away is not spent.
    """
    services: dict[tuple[str, str], _Service] = {}
    designs: dict[str, DesignSpec] = {}
    serving: dict[str, _Service] = {}
    turn = 0
    for view, standing in steps:
        was = {name: service.ship for name, service in serving.items()}
        now = _serving(services, view, standing)
        if view["turn"] > turn:
            for name in was.keys() & now.keys():
                _count_stores(now[name], was[name])
            _count_events(serving | now, view, {name for name in was if was[name]["disabled"]})
        designs.update(view["designs"])
        serving, turn = now, view["turn"]
        _note_fates(services, standing, turn)
    used = {name for service in services.values() for name in service.spent | service.lost}
    prices = {name: _price(rules, tables, designs[name]) for name in used}
    disablings = [service.disabled_by for service in services.values() if service.disabled_by]
    disablings.sort(key=lambda each: each["turn"])
    sides: dict[str, list[ShipAccount]] = {}
    for (_, side), service in services.items():
        sides.setdefault(side, []).append(_account(service, prices))
    return [
        {
            "side": side,
            "disablings": [each for each in disablings if each["side"] == side],
            "ships": ships,
            "price": _total(ships),
        }
        for side, ships in sides.items()
    ]


def _serving(
    services: dict[tuple[str, str], _Service], view: TurnView, standing: Sequence[ShipStatus]
) -> dict[str, _Service]:
    """Bring the services up to date with the view's ships, and return theirs by name."""
    statuses = {status.name: status for status in standing if status.presence != "removed"}
    serving = {}
    for ship in view["ships"]:
        status = statuses[ship["name"]]
        former = (side for side in reversed(status.former_sides) if (status.id, side) in services)
        service = services.setdefault((status.id, status.side), _Service(ship, next(former, None)))
        service.ship, serving[ship["name"]] = ship, service
    return serving


def _note_fates(
    services: Mapping[tuple[str, str], _Service], standing: Sequence[ShipStatus], turn: int
) -> None:
    statuses = {status.id: status for status in standing}
    for (ship_id, side), service in services.items():
        status = statuses[ship_id]
        fate = fate_of(status) if status.side == side else "captured"
        if fate == "in action":
            service.surrendered_in = None
        elif status.surrendered and status.side == side and service.surrendered_in is None:
            service.surrendered_in = turn
        if fate != service.fate:
            service.fate, service.fate_turn = fate, turn
            service.taken_by = status.side if fate == "captured" else None


def fate_of(ship: ShipStatus) -> ShipFate:
    """Say what has become of a ship, as the side that now has it would."""
    if ship.presence != "present":
        return ship.presence
    return "disabled" if ship.disabled else "surrendered" if ship.surrendered else "in action"


def _fuel(ship: ShipView) -> float | None:
    fuel = dict(ship["sheet"]).get("fuel")
    return fuel if isinstance(fuel, int | float) else None


def _canisters(ship: ShipView) -> int:
    casters = dict(ship["sheet"]).get("sandcasters")
    listed = casters if isinstance(casters, list) else []
    return sum(each["canisters"] * each.get("count", 1) for each in listed)


def _count_stores(service: _Service, was: ShipView) -> None:
    had, has = (Counter(ship["sheet"].get("magazine", {})) for ship in (was, service.ship))
    service.spent += had - has
    service.canisters += _canisters(was) - _canisters(service.ship)
    if (fuel := _fuel(was)) is not None:
        service.burnt = (service.burnt or 0) + fuel - (_fuel(service.ship) or 0)


def _count_loss(service: _Service, fuel: float, design: str) -> None:
    """Move what a hit destroyed from the stores spent to the stores lost."""
    service.burnt, service.leaked = (service.burnt or 0) - fuel, service.leaked + fuel
    if design:
        service.spent[design] -= 1
        service.lost[design] += 1


def ship_affected(event: EventView) -> str:
    """Return the name of the ship that took an event's damage, or made its burn."""
    return str(event["facts"].get("target") or event["facts"].get("ship", ""))


def _count_events(services: Mapping[str, _Service], view: TurnView, done_for: set[str]) -> None:
    for attacker, event in _with_attackers(view):
        facts = event["facts"]
        service = services.get(ship_affected(event))
        # A game that keeps no fuel logs each burn.
        if service and event["kind"] == "burn":
            service.burnt = (service.burnt or 0) + hypot(*facts["burn"])
        elif service and event["kind"] == "store_lost":
            _count_loss(service, facts["fuel"], facts["design"])
        elif service and event["kind"] in _HARM:
            name, turn = service.ship["name"], view["turn"]
            late = name in done_for
            hit: Hit = {"turn": turn, **attacker, "text": event["text"], "past_disabling": late}
            service.hits.append(hit)
            total = "marked" if "marked" in facts else "damage"
            if not late and facts.get("hull") and facts[total] >= facts["hull"]:
                service.disabled_by = {**hit, "target": name}
                done_for.add(name)


def _with_attackers(view: TurnView) -> Iterator[tuple[Attacker, EventView]]:
    """Pair each event with the last attack or shot, which is logged just before its damage."""
    sides = {ship["name"]: ship["side"] for ship in view["ships"]}
    missiles = {missile["name"]: missile for missile in view["missiles"]}
    attacker: Attacker = {"by": "", "ship": None, "side": None}
    for event in view["events"]:
        facts = event["facts"]
        if "mark" in facts and (gun := facts.get("gun") or facts.get("weapon")):
            ship = facts["ship"]
            attacker = {"by": f"{ship}'s {gun}", "ship": ship, "side": sides.get(ship)}
        elif "mark" in facts:
            name = facts.get("missile", "")
            attacker = {"by": name, "ship": None, "side": None}
            if missile := missiles.get(name):
                attacker["ship"] = missile["sheet"].get("ship") or None
                attacker["side"] = missile["side"] or None
        yield attacker, event


def _price(rules: RuleSet, tables: Tables, design: DesignSpec) -> float | None:
    price = rules.designer.design(tables, design).figures.get("price")
    return price if isinstance(price, int | float) else None


def _account(service: _Service, prices: Mapping[str, float | None]) -> ShipAccount:
    ship, magazine = service.ship, service.ship["sheet"].get("magazine")

    def spent(design: str, left: int) -> Expenditure:
        count, each = service.spent[design], prices[design]
        price = None if each is None else round(count * each, 6)
        return {
            "design": design,
            "count": count,
            "lost": service.lost[design],
            "left": left,
            "price": price,
        }

    return {
        "name": ship["name"],
        "fate": service.fate,
        "fate_turn": service.fate_turn,
        "surrendered_in": service.surrendered_in,
        "disabled_by": service.disabled_by,
        "taken_from": service.taken_from,
        "taken_by": service.taken_by,
        "damage": ship["damage"],
        "hull": ship["hull"],
        "disabled": ship["disabled"],
        "on_table": service.fate not in ("left", "removed", "due"),
        "broken": ship["sheet"].get("broken", []),
        "canisters_spent": service.canisters,
        "fuel_burnt": None if magazine is None else round(service.burnt or 0, 2),
        "fuel_lost": service.leaked,
        "fuel_left": _fuel(ship),
        "missiles": None
        if magazine is None
        else [spent(design, magazine.get(design, 0)) for design in service.spent | service.lost],
        "hits": service.hits,
    }


def _total(ships: Iterable[ShipAccount]) -> float | None:
    prices = [each["price"] for ship in ships for each in ship["missiles"] or ()]
    known = [price for price in prices if price is not None]
    return round(sum(known), 6) if known else None
