"""Refusing what could never be legal (T22), with the rule's number and the sum shown."""

from birdsaway.core.data import Json, Path
from birdsaway.core.hexes import length, read_offset
from birdsaway.core.names import fold
from birdsaway.core.pieces import CONTACT
from birdsaway.games.tne import designer
from birdsaway.games.tne.checks.launches import check_launches, check_program, check_targeting
from birdsaway.games.tne.model.orders import fire_precedence
from birdsaway.ruleset.checks import Context
from birdsaway.validation.checker import Checker


def check_design(checker: Checker, path: Path, design: Json, tables: Json) -> None:
    if path and fold(str(path[-1])) == fold(CONTACT):
        checker.fault(path, f'Enemy missiles are called "{CONTACT}". Give the design another name.')
    for fault in designer.faults(tables, design):
        checker.fault((*path, *fault.path), fault.message, fault.rule)


def check_ship(checker: Checker, path: Path, ship: Json, known: Context) -> None:
    if ship["blocked"] > ship["launchers"]:
        message = f"{ship['blocked']} launchers are blocked, but it has {ship['launchers']}."
        checker.fault((*path, "blocked"), message, "T17")
    ready = ship.get("programmed")
    if ready and not ship["magazine"].get(ready["missile"]):
        message = f"A programmed {ready['missile']} must be counted in the magazine."
        checker.fault((*path, "programmed", "missile"), message, "T16")


def check_order(checker: Checker, path: Path, order: Json, known: Context) -> None:
    ship = known.ships[order["ship"]]
    _check_move(checker, path, order, ship, known)
    check_launches(checker, path, order, ship, known)
    if "program" in order:
        check_program(checker, (*path, "program"), order["program"], ship, known)
    _check_fire(checker, path, order, ship)
    if order.get("defend") and order.get("hold_fire"):
        checker.fault((*path, "defend"), "Pick missiles to fire at or hold fire, not both.", "T19")
    steered = set()
    for index, steer in enumerate(order.get("steer", ())):
        if fold(steer["missile"]) in steered:
            checker.fault((*path, "steer", index), f"{steer['missile']} is steered twice.", "T13")
        steered.add(fold(steer["missile"]))
        _check_steer(checker, (*path, "steer", index), steer, ship, known)


def _burn(order: Json) -> int:
    return length(*read_offset(order.get("burn", {})))


def _check_move(checker: Checker, path: Path, order: Json, ship: Json, known: Context) -> None:
    if "move_to" in order and not known.referee:
        checker.fault((*path, "move_to"), "Only the referee moves a ship by hand.", "T4")
    elif "move_to" in order and "burn" in order:
        checker.fault((*path, "move_to"), "Give a burn or a place to move to, not both.", "T4")
    burn, evade = _burn(order), order.get("evade", 0)
    spent = f"Burn {burn} + evade {evade} = {burn + evade} G-turns"
    place = (*path, "burn" if burn else "evade")
    if burn + evade > ship["thrust"]:
        checker.fault(place, f"{spent}, but {ship['name']} has thrust {ship['thrust']}.", "T3")
    elif burn + evade > ship["fuel"]:
        checker.fault(place, f"{spent}, but {ship['name']} has fuel for {ship['fuel']}.", "T3")


def _check_fire(checker: Checker, path: Path, order: Json, ship: Json) -> None:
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


def _check_steer(checker: Checker, path: Path, steer: Json, ship: Json, known: Context) -> None:
    """A defender does not know the missile's thrust or fuel, so its burn is only cut short."""
    if "burn" not in steer and "nose" not in steer:
        checker.fault(path, "Give a burn, a nose, or both.", "T13")
    if known.missiles is None:
        return
    name, missile = steer["missile"], known.missiles[steer["missile"]]
    own = missile["side"] == ship["side"]
    if not missile.get("steer") or not (
        own or known.ships[missile["target"]]["side"] == ship["side"]
    ):
        message = f"{name} is not yours to steer: only one that has lost its track can be, by its "
        checker.fault((*path, "missile"), message + "owner or its target's side.", "T13")
    elif own and _burn(steer) > min(missile["thrust"], missile["fuel"]):
        limit = f"thrust {missile['thrust']} and fuel {missile['fuel']}"
        checker.fault((*path, "burn"), f"The burn is {_burn(steer)}, but {name} has {limit}.", "T3")


def check_edit(checker: Checker, edit: Json, known: Context) -> None:
    if "ship" in edit:
        ship, values = known.ships[edit["ship"]], edit["set"]
        if "blocked" in values:
            check_ship(checker, ("set",), ship | values | {"programmed": None}, known)
    elif "missile" in edit and known.missiles is not None:
        missile = known.missiles[edit["missile"]]
        _check_tank(checker, ("set",), edit["set"], missile["design"], known)
        if missile["state"] == "adrift" and "target" in edit["set"]:
            message = "A missile adrift tracks nothing. Add a new missile instead."
            checker.fault(("set", "target"), message, "T13")
    elif new := edit.get("add_missile"):
        check_targeting(checker, ("add_missile",), new, new["ship"], known)
        _check_tank(checker, ("add_missile",), new, new["missile"], known)


def _check_tank(checker: Checker, path: Path, values: Json, design: str, known: Context) -> None:
    tank = known.tables["airframes"][known.designs[design]["airframe"]]["fuel"]
    if values.get("fuel", 0) > tank:
        checker.fault((*path, "fuel"), f"A {design} holds {tank} G-turns of fuel.", "T6")
