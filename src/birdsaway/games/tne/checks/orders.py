"""A ship's orders for a turn. T22: those that could never be legal are refused."""

from collections.abc import Sequence

from birdsaway.core.data import KeyPath
from birdsaway.core.hexes import length, read_offset
from birdsaway.core.names import by_fold, unknown
from birdsaway.games.tne.checks.launches import check_guidance, check_launches, check_programs
from birdsaway.games.tne.checks.ships import Context
from birdsaway.games.tne.model.orders import fire_precedence
from birdsaway.games.tne.model.ships import has_active_sensor
from birdsaway.games.tne.model.systems import systems_of, working_sheet
from birdsaway.games.tne.schema.order import (
    FireSheet,
    GuideSheet,
    LaunchSheet,
    OrderSheet,
    SteerSheet,
)
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.ruleset.checks import check_coming_and_going, check_move_by_hand, check_steered_once
from birdsaway.validation.checker import Checker


def check_order(checker: Checker, path: KeyPath, order: OrderSheet, known: Context) -> None:
    ship = known.ships[order["ship"]]
    if "repair" in order:
        _check_repair(checker, (*path, "repair"), order, ship, known)
    # A scenario's later orders may count on repairs.
    if known.missiles is not None or order["turn"] == 1 or "engineer" not in ship:
        ship = working_sheet(ship)
    check_coming_and_going(checker, path, order, known, "T27")
    check_move_by_hand(checker, path, order, known.referee or ship.get("by_hand", False), "T4")
    _check_sides(checker, path, order, ship, known)
    _check_burn(checker, path, order, ship)
    check_launches(checker, path, order, ship, known)
    check_guidance(checker, path, order, ship, known)
    if "program" in order:
        check_programs(checker, (*path, "program"), order["program"], ship, known)
    _check_fire(checker, path, order, ship)
    if "sensors" in order and not has_active_sensor(ship):
        message = f"{ship['name']} has no sensor that is marked active, so has none to switch."
        checker.fault((*path, "sensors"), message, "T31")
    if order.get("defend") and order.get("hold_fire"):
        checker.fault((*path, "defend"), "Pick missiles to fire at or hold fire, not both.", "T19")
    steers = order.get("steer", [])
    check_steered_once(checker, path, (steer["missile"] for steer in steers), "T13")
    for index, steer in enumerate(steers):
        _check_steer(checker, (*path, "steer", index), steer, ship, known)


def _check_repair(
    checker: Checker, path: KeyPath, order: OrderSheet, ship: ShipSheet, known: Context
) -> None:
    """T34: check a repair. A scenario cannot know what will break, so there any system will do."""
    systems = by_fold(systems_of(ship))
    system = systems.find(order["repair"])
    if system is None:
        checker.fault(path, unknown("system", order["repair"], systems), "T34")
    elif known.missiles is not None and system not in ship.get("broken", ()):
        checker.fault(path, f"The {system} of {ship['name']} is not broken.", "T34")
    else:
        order["repair"] = system


def _check_sides(
    checker: Checker, path: KeyPath, order: OrderSheet, ship: ShipSheet, known: Context
) -> None:
    """T26: refuse fire from a neutral, and fire at an ally or its missiles."""
    side = ship["side"]
    allies = [other for other in known.alliances.team(side) if other != side]
    shots: dict[str, Sequence[LaunchSheet | FireSheet | GuideSheet]] = {
        "launch": order.get("launch", ()),
        "fire": order.get("fire", ()),
        "guide": order.get("guide", ()),
    }
    for key, lines in shots.items():
        if lines and side in known.alliances.neutral:
            message = f"{side} is neutral, and fires only at missiles that attack it."
            checker.fault((*path, key), message, "T26")
        for index, line in enumerate(lines):
            target = known.ships.get(line.get("target", ""))
            if target and target["side"] in allies:
                checker.fault((*path, key, index, "target"), f"{target['name']} is an ally.", "T26")
    for index, name in enumerate(order.get("defend", ())):
        if known.missiles and known.missiles[name]["side"] in allies:
            checker.fault((*path, "defend", index), f"{name} is an ally's missile.", "T26")


def _burn(order: OrderSheet | SteerSheet) -> int:
    return length(*read_offset(order.get("burn", {})))


def _check_burn(checker: Checker, path: KeyPath, order: OrderSheet, ship: ShipSheet) -> None:
    burn, evade = _burn(order), order.get("evade", 0)
    spent = f"Burn {burn} + evade {evade} = {burn + evade} G-turns"
    place = (*path, "burn" if burn else "evade")
    if burn + evade > ship["thrust"]:
        checker.fault(place, f"{spent}, but {ship['name']} has thrust {ship['thrust']}.", "T3")
    elif burn + evade > ship["fuel"]:
        checker.fault(place, f"{spent}, but {ship['name']} has fuel for {ship['fuel']}.", "T3")


def _check_fire(checker: Checker, path: KeyPath, order: OrderSheet, ship: ShipSheet) -> None:
    free = [laser["count"] for laser in ship["lasers"]]
    for index, fire in sorted(
        enumerate(order.get("fire", ())), key=lambda e: fire_precedence(e[1])
    ):
        place = (*path, "fire", index)
        if fire["target"] == ship["name"]:
            checker.fault((*place, "target"), "A ship cannot fire at itself.", "T21")
        batteries = [n for n in range(len(free)) if fire.get("battery", n + 1) == n + 1]
        have = sum(free[n] for n in batteries)
        wanted = fire.get("count", max(1, have))
        if wanted > have:
            where = f" in battery {fire['battery']}" if "battery" in fire else ""
            message = f"Lasers ordered: {wanted}, but {ship['name']} has {have} free{where}."
            checker.fault(place, message, "T21")
        for n in batteries:
            taken = min(wanted, free[n])
            free[n], wanted = free[n] - taken, wanted - taken


def _check_steer(
    checker: Checker, path: KeyPath, steer: SteerSheet, ship: ShipSheet, known: Context
) -> None:
    """T13: check a move for a lost missile.

    A defender cannot know the missile's thrust or fuel, and so may order more.
    """
    if "burn" not in steer and "nose" not in steer:
        checker.fault(path, "Give a burn, a nose, or both.", "T13")
    if known.missiles is None:
        return
    name, missile = steer["missile"], known.missiles[steer["missile"]]
    own = missile["side"] == ship["side"]
    hunted = any(
        other == missile.get("target") and sheet["side"] == ship["side"]
        for other, sheet in known.ships.items()
    )
    if not (missile.get("steer") and (own or hunted)):
        message = f"{name} is not yours to steer: only one that has lost its track can be, by its "
        checker.fault((*path, "missile"), message + "owner or its target's side.", "T13")
    elif own and _burn(steer) > min(missile["thrust"], missile["fuel"]):
        limit = f"thrust {missile['thrust']} and fuel {missile['fuel']}"
        checker.fault((*path, "burn"), f"The burn is {_burn(steer)}, but {name} has {limit}.", "T3")
