"""News of ships: their moves, their orders and their programming."""

from birdsaway.core.data import Json
from birdsaway.core.hexes import write_offset
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.events.facts import everyone, motion, others, task
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.orders import Order
from birdsaway.games.tne.model.ships import Programmed, Ship
from birdsaway.games.tne.model.tables import Program
from birdsaway.games.tne.naming import known_name


def _tell_side(battle: Battle, ship: Ship, rule: str, kind: str, facts: Json) -> None:
    battle.log.tell([ship.side, REFEREE], rule, kind, {"ship": ship.name, **facts})


def overtaken(battle: Battle, ship: Ship, reason: str, *values: str | int) -> None:
    _tell_side(battle, ship, "T22", "overtaken", {"reason": reason, "values": list(values)})


def not_carried_out(battle: Battle, order: Order, reason: str) -> None:
    stand = {"turn", "ship", "steer"} | ({"move_to"} if reason == "disabled" else set())
    if order.sheet.keys() - stand:
        facts = {"ship": order.ship, "reason": reason, "values": []}
        battle.log.tell([order.side, REFEREE], "T22", "overtaken", facts)


def not_steered(battle: Battle, side: str, name: str) -> None:
    for seat in (side, REFEREE):
        facts = {"side": side, "missile": _ordered(battle, side, name, seat)}
        battle.log.tell([seat], "T22", "not_steered", facts)


def not_picked(battle: Battle, ship: Ship, name: str) -> None:
    for seat in (ship.side, REFEREE):
        values = [_ordered(battle, ship.side, name, seat)]
        facts = {"ship": ship.name, "reason": "no_missile", "values": values}
        battle.log.tell([seat], "T22", "overtaken", facts)


def _ordered(battle: Battle, side: str, name: str, seat: str) -> str:
    return name if seat == REFEREE else known_name(battle, side, name) or "the missile ordered"


def moved(battle: Battle, ship: Ship, burn: tuple[int, int], spent: int) -> None:
    """Other sides see a change of course, but not the order behind it."""
    order, facts = ship.order, {"ship": ship.name, **motion(ship)}
    if (not order.by_hand and burn != order.burn) or ship.evade < order.evade:
        overtaken(battle, ship, "low_fuel", spent, ship.evade)
    if order.by_hand:
        _tell_side(battle, ship, "T4", "placed", facts | {"evade": ship.evade})
    elif spent or ship.evade:
        drive = {"burn": write_offset(burn), "evade": ship.evade, "fuel": ship.fuel}
        _tell_side(battle, ship, "T3", "manoeuvre", facts | drive)
    if burn != (0, 0):
        battle.log.tell(others(battle, ship.side), "T3", "course", facts)


def transponder(battle: Battle, ship: Ship, before: str) -> None:
    code = ship.code if ship.answers else ""
    if code != before:
        battle.log.tell(everyone(battle), "T9", "transponder", {"ship": ship.name, "code": code})
    elif ship.order.switch_on and not code:
        overtaken(battle, ship, "no_code")


def defused(battle: Battle, ship: Ship, count: int) -> None:
    if count:
        _tell_side(battle, ship, "T17", "defused", {"count": count})
    else:
        overtaken(battle, ship, "not_blocked")


def wasted(battle: Battle, ship: Ship, design: str) -> None:
    _tell_side(battle, ship, "T16", "wasted", {"design": design})


def disabled(battle: Battle, ship: Ship) -> None:
    facts = {"ship": ship.name, "structure": ship.hull.structure}
    battle.log.tell(everyone(battle), "T20", "disabled", facts)


def programmed(
    battle: Battle,
    ship: Ship,
    result: Programmed,
    row: Program,
    asset: int,
    roll: int,
    faces: list[int],
    increase: int,
) -> None:
    facts = {
        "design": result.design,
        "task": task(battle, asset, row.level, roll),
        "dice": faces,
        "increase": increase,
        "keep": result.keep,
        "package": battle.game.designs[result.design].asset,
        "believed": result.believed,
    }
    _tell_side(battle, ship, "T16", "programmed", facts)


def checked(
    battle: Battle,
    ship: Ship,
    result: Programmed,
    row: Program,
    asset: int,
    roll: int,
    failures: int,
    penalty: list[int],
    fault_roll: int,
) -> None:
    facts = {
        "ship": ship.name,
        "task": task(battle, asset, row.level, roll),
        "failures": failures,
        "penalty": penalty,
        "believed": result.believed,
        "asset": result.asset,
    }
    if failures == 2 and row.halves:
        facts["halved"] = battle.game.designs[result.design].asset
    battle.log.tell([REFEREE], "T16", "checked", facts)
    if result.fault:
        fault = {"roll": fault_roll, "modifier": row.modifier, "fault": result.fault}
        battle.log.tell([REFEREE], "T17", "misguided", {"ship": ship.name, **fault})
