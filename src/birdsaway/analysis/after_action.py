"""What a battle has cost a side, worked out from one seat's views alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import hypot

from typing_extensions import TypedDict

from birdsaway.core.sheets import DesignSpec, Tables
from birdsaway.core.views import EventView, ShipView, TurnView
from birdsaway.ruleset.interface import RuleSet

_HARM = ("damage", "shut down")


class Hit(TypedDict):
    """`text` is the log's own sentence. It is `past_disabling` if the ship was already done for."""

    turn: int
    by: str
    text: str
    past_disabling: bool


class Expenditure(TypedDict):
    """`price` is for all of them, in MCr; None if the design has no price."""

    design: str
    count: int
    left: int
    price: float | None


class ShipAccount(TypedDict):
    """Fuel is in G-turns. What the seat may not know, or the game does not keep, is None."""

    name: str
    damage: int
    hull: int
    disabled: bool
    on_table: bool
    broken: list[str]
    fuel_burnt: float | None
    fuel_left: float | None
    missiles: list[Expenditure] | None
    hits: list[Hit]


class SideAccount(TypedDict):
    """`price` is of all the missiles spent that have one."""

    side: str
    ships: list[ShipAccount]
    price: float | None


class AfterAction(TypedDict):
    title: str
    turn: int
    seat: str
    sides: list[SideAccount]


@dataclass
class _Tally:
    ship: ShipView
    spent: Counter[str] = field(default_factory=Counter)
    burnt: float | None = None
    hits: list[Hit] = field(default_factory=list)


def accounts(rules: RuleSet, tables: Tables, steps: Iterable[TurnView]) -> list[SideAccount]:
    """Each side in `steps`, which are the start and then each turn and each edit.

    Only turns are counted: what the referee gives or takes away is not spent.
    """
    tallies: dict[str, _Tally] = {}
    designs: dict[str, DesignSpec] = {}
    before: dict[str, ShipView] = {}
    turn = 0
    for step in steps:
        now = {ship["name"]: ship for ship in step["ships"]}
        for name, ship in now.items():
            tallies.setdefault(name, _Tally(ship)).ship = ship
        if step["turn"] > turn:
            for name in before.keys() & now.keys():
                _count_stores(tallies[name], before[name])
            _count_events(tallies, step, {name for name in before if before[name]["disabled"]})
        designs.update(step["designs"])
        before, turn = now, step["turn"]
    used = {name for tally in tallies.values() for name in tally.spent}
    prices = {name: _price(rules, tables, designs[name]) for name in used}
    sides: dict[str, list[ShipAccount]] = {}
    for name, tally in tallies.items():
        sides.setdefault(tally.ship["side"], []).append(_account(tally, name in before, prices))
    return [{"side": side, "ships": ships, "price": _total(ships)} for side, ships in sides.items()]


def _fuel(ship: ShipView) -> float | None:
    fuel = dict(ship["sheet"]).get("fuel")
    return fuel if isinstance(fuel, int | float) else None


def _count_stores(tally: _Tally, was: ShipView) -> None:
    had, has = (Counter(ship["sheet"].get("magazine", {})) for ship in (was, tally.ship))
    tally.spent += had - has
    if (fuel := _fuel(was)) is not None:
        tally.burnt = (tally.burnt or 0) + fuel - (_fuel(tally.ship) or 0)


def ship_affected(event: EventView) -> str:
    """The ship that took the damage, or made the burn."""
    return str(event["facts"].get("target") or event["facts"].get("ship", ""))


def _count_events(tallies: Mapping[str, _Tally], view: TurnView, done_for: set[str]) -> None:
    for by, event in _with_attackers(view["events"]):
        facts = event["facts"]
        tally = tallies.get(ship_affected(event))
        # A game that keeps no fuel logs each burn.
        if tally and event["kind"] == "burn":
            tally.burnt = (tally.burnt or 0) + hypot(*facts["burn"])
        elif tally and event["kind"] in _HARM:
            name, text = tally.ship["name"], event["text"]
            late = name in done_for
            tally.hits.append(
                {"turn": view["turn"], "by": by, "text": text, "past_disabling": late}
            )
            total = "marked" if "marked" in facts else "damage"
            if facts.get("hull") and facts[total] >= facts["hull"]:
                done_for.add(name)


def _with_attackers(events: Iterable[EventView]) -> Iterator[tuple[str, EventView]]:
    """Damage is logged straight after the attack or the shot that did it."""
    by = ""
    for event in events:
        facts = event["facts"]
        if "mark" in facts:
            gun = facts.get("gun") or facts.get("weapon")
            by = f"{facts['ship']}'s {gun}" if gun else facts.get("missile", "")
        yield by, event


def _price(rules: RuleSet, tables: Tables, design: DesignSpec) -> float | None:
    price = rules.designer.design(tables, design).figures.get("price")
    return price if isinstance(price, int | float) else None


def _account(tally: _Tally, on_table: bool, prices: Mapping[str, float | None]) -> ShipAccount:
    ship, magazine = tally.ship, tally.ship["sheet"].get("magazine")

    def spent(design: str, left: int) -> Expenditure:
        count, each = tally.spent[design], prices[design]
        price = None if each is None else round(count * each, 6)
        return {"design": design, "count": count, "left": left, "price": price}

    return {
        "name": ship["name"],
        "damage": ship["damage"],
        "hull": ship["hull"],
        "disabled": ship["disabled"],
        "on_table": on_table,
        "broken": ship["sheet"].get("broken", []),
        "fuel_burnt": None if magazine is None else round(tally.burnt or 0, 2),
        "fuel_left": _fuel(ship),
        "missiles": None
        if magazine is None
        else [spent(design, magazine.get(design, 0)) for design in tally.spent],
        "hits": tally.hits,
    }


def _total(ships: Iterable[ShipAccount]) -> float | None:
    prices = [each["price"] for ship in ships for each in ship["missiles"] or ()]
    known = [price for price in prices if price is not None]
    return round(sum(known), 6) if known else None
