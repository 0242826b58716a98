"""In a great battle, the part that bears on one ship's salvo: far quicker to fight than the whole.

Each roll has dice of its own, so a part of the battle meets the same dice as the whole. A part
will do if, with trial salvoes, it makes the very same rolls for and against their missiles.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist
from typing import Any

from birdsaway.core.dice import Dice, Lots, SeededDice, Why
from birdsaway.core.pieces import Piece, launch_key, name_key
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderSheet, ShipSheet
from birdsaway.core.views import MissileView, Position
from birdsaway.games import game
from birdsaway.ruleset.rehearsal import Knowledge, aimed_at, flyable

# Ships in the first part that is tried. A battle of up to three times as many is fought whole.
_LEAST = 12
# In a battle: the most of a side's other missiles that are flown beside each salvo tried.
_MOST_OTHERS = 40

# A turn, the kind of roll, its two parties, and which of several it is.
_Roll = tuple[int, int, int, int, int]


class _Witness(Dice):
    """Seeded dice that note each roll to which one of those pieces is a party."""

    def __init__(self, seed: int, keys: set[int]) -> None:
        self._dice, self._keys, self._turn = SeededDice(seed), keys, 0
        self.rolls: set[_Roll] = set()

    def begin(self, turn: int) -> None:
        self._turn = turn
        self._dice.begin(turn)

    def face(self, why: Why, who: Piece, against: Piece, nth: int, die: int) -> int:
        if who.key in self._keys or against.key in self._keys:
            self.rolls.add((self._turn, why.key, who.key, against.key, nth))
        return self._dice.face(why, who, against, nth, die)

    def draw(self, lots: Lots, who: Piece, among: Piece) -> int:
        return self._dice.draw(lots, who, among)


def vicinity(
    scenario: Scenario, ship: ShipSheet, target: ShipSheet, salvoes: Sequence[list[OrderSheet]]
) -> Scenario:
    """The least part that will do. Each of `salvoes` is all the ship's orders for one try."""
    if len(scenario.ships) <= 3 * _LEAST or scenario.captains or not salvoes:
        return scenario
    whole = list(_records(scenario, ship, target, salvoes))
    ranked, size = _nearest_first(scenario, ship, target), _LEAST
    while 2 * size <= len(ranked):
        part = _part(scenario, ranked[:size], {ship["name"], target["name"]})
        records = _records(part, ship, target, salvoes)
        if all(one == other for one, other in zip(records, whole, strict=True)):
            return part
        size *= 2
    return scenario


def _nearest_first(scenario: Scenario, ship: ShipSheet, target: ShipSheet) -> list[str]:
    """By how far each lies out of the way from the ship to its target."""
    board = game(scenario.rules).board
    ends = board.place_xy(ship["at"]), board.place_xy(target["at"])
    detours = {
        each["name"]: sum(dist(board.place_xy(each["at"]), end) for end in ends)
        for each in scenario.ships
    }
    return sorted(detours, key=detours.__getitem__)


def _part(scenario: Scenario, near: list[str], principals: set[str]) -> Scenario:
    """Those ships, any that attack the principals, and all that any of them attack."""
    aims = [(order["ship"], set(aimed_at(order))) for order in scenario.orders]
    kept = {*near, *principals, *(name for name, targets in aims if targets & principals)}
    targets = {target for name, targets in aims if name in kept for target in targets}
    ships = [ship for ship in scenario.ships if ship["name"] in kept | targets]
    orders = [order for order in scenario.orders if order["ship"] in kept | targets]
    return replace(scenario, ships=ships, orders=orders, victory=[])


def _records(
    scenario: Scenario, ship: ShipSheet, target: ShipSheet, salvoes: Sequence[list[OrderSheet]]
) -> Iterator[tuple[set[_Roll], int]]:
    """For each salvo: its missiles' rolls, and the target's damage."""
    theirs = [order for order in scenario.orders if order["ship"] != ship["name"]]
    for seed, orders in enumerate(salvoes):
        keys = {
            launch_key(name_key(ship["name"]), order["turn"], nth)
            for order in orders
            for nth in range(sum(line.get("count", 1) for line in order.get("launch", ())))
        }
        dice = _Witness(seed, keys)
        fight = game(scenario.rules).prepare(replace(scenario, orders=theirs + orders)).start()
        while fight.turn < scenario.turns and not fight.settled():
            fight.play(dice, None, None)
        yield dice.rolls, next(s[2] for s in fight.standing() if s[0] == target["name"])


def fire_near(
    known: Knowledge, orders: list[OrderSheet], target: str
) -> tuple[Knowledge, list[OrderSheet]]:
    """The side's view and other ships' orders, with only the missiles sent at or near the target.

    It is all of them unless they are many. If not, it is good for comparing salvoes, and no more.
    """
    flying = [missile for missile in known.view["missiles"] if flyable(missile)]
    sent = Counter(map(_sent_at, flying))
    for line in (line for order in orders for line in order.get("launch", ())):
        sent[line.get("target")] += line.get("count", 1)
    if sent.total() <= _MOST_OTHERS:
        return known, orders
    places = {ship["name"]: ship["xy"] for ship in known.view["ships"]}
    near, room = {target}, _MOST_OTHERS - sent[target]
    for name in sorted(places.keys() - near, key=lambda n: (dist(places[n], places[target]), n)):
        if (room := room - sent[name]) < 0:
            break
        near.add(name)
    view: Position = {**known.view, "missiles": [m for m in flying if _sent_at(m) in near]}
    kept = [order for order in orders if near.intersection(aimed_at(order))]
    return Knowledge(known.side, view, known.tables, known.turns), kept


def _sent_at(missile: MissileView) -> str | None:
    """One that has yet to find its target has only its order to say which."""
    sheet: Mapping[str, Any] = missile["sheet"]
    name: str | None = sheet.get("target") or sheet.get("order", {}).get("target")
    return name
