"""A ship's orders for a turn. Y20: those that could never be legal are refused."""

from birdsaway.core.data import KeyPath
from birdsaway.core.pieces import CONTACT
from birdsaway.core.words import counted
from birdsaway.games.yags.checks.ships import Context, by_class, design_of
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.guns import lay
from birdsaway.games.yags.model.launchers import sheet_salvoes
from birdsaway.games.yags.model.movement import length, within
from birdsaway.games.yags.model.orders import Fire, missile_number, pair
from birdsaway.games.yags.model.ships import less_broken
from birdsaway.games.yags.schema.order import (
    FireSheet,
    LaunchSheet,
    OrderSheet,
    Settings,
    SteerSheet,
)
from birdsaway.games.yags.schema.play import MissileEdit
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.values import MOST_FITTED
from birdsaway.ruleset.checks import (
    check_coming_and_going,
    check_move_by_hand,
    check_steered_once,
    launched,
)
from birdsaway.validation.checker import Checker


def check_order(checker: Checker, path: KeyPath, order: OrderSheet, known: Context) -> None:
    ship = less_broken(known.ships[order["ship"]])
    check_coming_and_going(checker, path, order, known, "Y25")
    if "drive" in ship.get("broken", ()) and any(order.get("burn", ())):
        checker.fault((*path, "burn"), f"{ship['name']}'s drive is broken.", "Y27")
    else:
        check_burn(checker, (*path, "burn"), order.get("burn"), ship["thrust"], ship["name"], "Y2")
    check_move_by_hand(checker, path, order, known.referee or ship.get("by_hand", False), "Y2")
    at_rest = known.missiles is not None and not any(ship["velocity"])
    if at_rest and ("heading" in order) != bool(order.get("speed")) and order.get("speed") != 0:
        message = f"{ship['name']} is at rest, so give both a bearing and a distance."
        checker.fault((*path, "speed" if "heading" in order else "heading"), message, "Y2")
    if launches := order.get("launch"):
        for index, launch in enumerate(launches):
            _check_launch(checker, (*path, "launch", index), launch, ship, order["turn"], known)
        _check_salvo(checker, (*path, "launch"), launches, ship, known)
    if fire := order.get("fire"):
        _check_fire(checker, (*path, "fire"), fire, ship, known)
    if engage := order.get("engage"):
        _check_engage(checker, (*path, "engage"), engage, ship, known)
    steers = order.get("steer", [])
    check_steered_once(checker, path, (line["missile"] for line in steers))
    for index, line in enumerate(steers):
        _check_steer(checker, (*path, "steer", index), line, ship, known)


def check_burn(
    checker: Checker, path: KeyPath, burn: list[float] | None, most: float, who: str, rule: str
) -> None:
    if burn is not None and not within(wanted := length(*pair(burn)), most):
        checker.fault(path, f"That is {wanted:.6g} g, and {who} has {figure(most)} g.", rule)


def check_target(checker: Checker, path: KeyPath, name: str, side: str, known: Context) -> None:
    if name not in known.ships:
        return
    if known.ships[name]["side"] == side:
        checker.fault((*path, "target"), f"{name} is on the same side. Choose an enemy.", "Y20")
    elif known.alliances.allied(known.ships[name]["side"], side):
        checker.fault((*path, "target"), f"{name} is an ally. Choose an enemy.", "Y24")


def check_standoff(
    checker: Checker, path: KeyPath, line: Settings | MissileEdit, design: Design
) -> None:
    if "standoff" in line and not design.effect.stands_off:
        checker.fault((*path, "standoff"), "Only a pumped laser fires from a standoff.", "Y13")


def check_settings(checker: Checker, path: KeyPath, line: Settings, design: Design) -> None:
    check_standoff(checker, path, line, design)
    if design.boosted:
        boost = line.get("boost")
        check_burn(checker, (*path, "boost"), boost, design.booster_thrust, "the booster", "Y5")
        return
    for key in ("boost", "boost_at_launch"):
        if key in line:
            checker.fault((*path, key), f"{design.name} has no booster.", "Y5")


def _check_launch(
    checker: Checker, path: KeyPath, line: LaunchSheet, ship: ShipSheet, turn: int, known: Context
) -> None:
    check_target(checker, path, line["target"], ship["side"], known)
    design = design_of(line["missile"], known)
    if design is None:
        return
    check_settings(checker, path, line, design)
    check_burn(checker, (*path, "burn"), line.get("burn"), design.thrust, design.name, "Y3")
    soonest = turn if design.attacks_at_launch else turn + 1
    if line.get("arrive", soonest) < soonest:
        message = f"Launched in turn {turn}, {design.name} cannot attack before turn {soonest}."
        checker.fault((*path, "arrive"), message, "Y4")


def _check_salvo(
    checker: Checker, path: KeyPath, lines: list[LaunchSheet], ship: ShipSheet, known: Context
) -> None:
    counts = launched(lines)
    for name, count in counts.items():
        if count > (held := ship["magazine"].get(name, 0)):
            message = f"{ship['name']} has {held or 'no'} {name}, and this launches {count}."
            checker.fault(path, message, "Y6")
    if sum(launcher["count"] for launcher in ship["launchers"]) > MOST_FITTED:
        return
    lights, heavies = by_class(counts, known)
    most = sheet_salvoes(known.tables, ship)
    if heavies and len(most) == 1:
        message = "A heavy or boosted missile needs a heavy turret or a larger mount."
    elif heavies >= len(most):
        message = f"{ship['name']} can launch {len(most) - 1} heavy or boosted in a turn"
        message += f", not {heavies}."
    elif lights > most[heavies]:
        beside = f" beside {heavies} heavy or boosted" if heavies else ""
        room = counted(most[heavies], "light missile")
        message = f"{ship['name']} can launch {room} in a turn{beside}, not {lights}."
    else:
        return
    checker.fault(path, message + _broken(ship, "launcher"), "Y6")


def _broken(ship: ShipSheet, kind: str) -> str:
    """Return a sentence that names the ship's broken systems of one kind, if it has any."""
    names = [name for name in ship.get("broken", ()) if name.startswith(kind)]
    return f" Broken: {', '.join(names)}." if names else ""


def _check_fire(
    checker: Checker, path: KeyPath, lines: list[FireSheet], ship: ShipSheet, known: Context
) -> None:
    fitted = [(g["weapon"], g["mount"]) for g in ship["guns"] for _ in range(g["count"])]
    fires = [Fire(line) for line in lines]
    shares = lay(fitted[:MOST_FITTED], fires, list(range(len(fires))))
    for index, line in enumerate(lines):
        check_target(checker, (*path, index), line["target"], ship["side"], known)
        if (laid := len(shares[index])) < max(1, fires[index].count):
            guns = f"only {counted(laid, 'such gun')}" if laid else "no such gun"
            message = f"{ship['name']} has {guns} free. Each gun fires once a turn."
            checker.fault((*path, index), message + _broken(ship, "gun"), "Y16")


def _check_engage(
    checker: Checker, path: KeyPath, names: list[str], ship: ShipSheet, known: Context
) -> None:
    """Check the missiles to engage, and rename them as contacts so that no design is named."""
    sheets = known.missiles or {}
    friends = known.alliances.team(ship["side"])
    enemy = {sheet["number"] for sheet in sheets.values() if sheet["side"] not in friends}
    for index, name in enumerate(names):
        number = sheets[name]["number"] if name in sheets else missile_number(name)
        names[index] = f"{CONTACT} {number}"
        if known.missiles is not None and number not in enemy:
            checker.fault((*path, index), f"{name} is not an enemy missile in flight.", "Y16")


def _check_steer(
    checker: Checker, path: KeyPath, line: SteerSheet, ship: ShipSheet, known: Context
) -> None:
    name = line["missile"]
    if known.missiles is None:
        design_name = name.rpartition(" ")[0]
        fleet = [each for each in known.ships.values() if each["side"] == ship["side"]]
        own = any(design_name in each["magazine"] for each in fleet)
    else:
        design_name = known.missiles[name].get("design", "")
        own = known.missiles[name]["side"] == ship["side"]
    if not own:
        checker.fault((*path, "missile"), "A side can steer only its own missiles.", "Y21")
    elif "burn" not in line and "jettison" not in line:
        checker.fault(path, "Give it a burn, or jettison its booster.")
    elif design := design_of(design_name, known):
        check_burn(checker, (*path, "burn"), line.get("burn"), design.thrust, name, "Y3")
        if "jettison" in line and not design.boosted:
            checker.fault((*path, "jettison"), f"{name} has no booster.", "Y5")
