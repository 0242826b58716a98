"""A ship's orders for a turn. Y20: those that could never be legal are refused."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from birdsaway.core import limits
from birdsaway.core.data import Json, Path
from birdsaway.core.forms import (
    LISTED,
    Checker,
    DesignName,
    Form,
    Known,
    OrderForm,
    ShipName,
    Whole,
)
from birdsaway.yags.engine.design import LASER, Design
from birdsaway.yags.engine.launchers import mount_rates, salvoes
from birdsaway.yags.engine.laying import lay
from birdsaway.yags.engine.missiles import CONTACT
from birdsaway.yags.engine.movement import length, within
from birdsaway.yags.engine.orders import Fire as Laid
from birdsaway.yags.engine.orders import missile_number, pair
from birdsaway.yags.forms.ships import by_class
from birdsaway.yags.forms.values import (
    MOST_FITTED,
    ContactName,
    Fitted,
    MissileName,
    MountName,
    Offset,
    Place,
    Standoff,
    Turn,
    WeaponName,
    rows,
)
from birdsaway.yags.labels import counted, figure

_EveryMissile = Field(max_length=limits.MISSILES)


class Settings(Form):
    """What is set as a missile is launched."""

    missile: DesignName = Field(description="The design.")
    target: ShipName = Field(description="An enemy ship.")
    dodge: bool = Field(False, description="Dodge point defence, at a cost to the attack (Y11).")
    standoff: Standoff | None = Field(
        None, description="How far off a pumped laser fires; its short range if left out (Y13)."
    )
    arrive: Turn | None = Field(None, description="The turn in which to attack (Y21).")
    boost: Offset | None = Field(
        None, description="The booster's burn each turn; the autopilot's choice if left out (Y5)."
    )


class Launch(Settings):
    count: Annotated[Whole, Field(ge=1, le=limits.MISSILES)] = Field(1, description="How many.")
    boost_at_launch: bool = Field(False, description="Light the booster now, not next turn (Y5).")
    burn: Offset | None = Field(None, description="Its first burn, in place of the autopilot's.")


class Fire(Form):
    target: ShipName = Field(description="An enemy ship.")
    weapon: WeaponName | None = Field(None, description="Only guns of this kind.")
    mount: MountName | None = Field(None, description="Only guns in this mount.")
    count: Fitted | None = Field(None, description="How many guns; all that are free if left out.")


class Steer(Form):
    missile: MissileName = Field(description="One of the side's missiles in flight.")
    burn: Offset | None = Field(None, description="This turn's burn, in place of the autopilot's.")
    jettison: bool = Field(False, description="Drop its booster before it moves (Y5).")


class Order(OrderForm):
    burn: Offset | None = Field(None, description="Change of velocity, up to its thrust (Y2).")
    move_to: Place | None = Field(None, description="The referee puts the ship here (Y2).")
    launch: Annotated[list[Launch], _EveryMissile, rows("missile")] = Field(
        [], description="Missiles to launch."
    )
    fire: Annotated[list[Fire], Field(max_length=MOST_FITTED), rows("target")] = Field(
        [], description="Guns to fire at ships. They do not defend this turn (Y16)."
    )
    engage: Annotated[list[ContactName], _EveryMissile, LISTED] = Field(
        [], description="Enemy missiles to shoot at before any others (Y16)."
    )
    hold_fire: bool = Field(False, description="Shoot at nothing but what this order names (Y16).")
    steer: Annotated[list[Steer], _EveryMissile, rows("missile")] = Field(
        [], description="Burns and jettisons for the side's missiles in flight (Y21)."
    )


def judge_order(checker: Checker, path: Path, order: Json, known: Known) -> None:
    ship = known.ships[order["ship"]]
    judge_burn(checker, (*path, "burn"), order.get("burn"), ship["thrust"], ship["name"], "Y2")
    if "move_to" in order and not known.referee:
        checker.fault((*path, "move_to"), "Only the referee can move a ship by hand.", "Y2")
    elif "move_to" in order and "burn" in order:
        checker.fault((*path, "move_to"), "Give a burn or a place to move to, not both.", "Y2")
    if launches := order.get("launch"):
        for index, line in enumerate(launches):
            _judge_launch(checker, (*path, "launch", index), line, ship, order["turn"], known)
        _judge_salvo(checker, (*path, "launch"), launches, ship, known)
    if fire := order.get("fire"):
        _judge_fire(checker, (*path, "fire"), fire, ship, known)
    if engage := order.get("engage"):
        _judge_engage(checker, (*path, "engage"), engage, ship, known)
    steered: set[str] = set()
    for index, line in enumerate(order.get("steer", ())):
        if line["missile"] in steered:
            checker.fault((*path, "steer", index), f"{line['missile']} is steered twice; keep one.")
        steered.add(line["missile"])
        _judge_steer(checker, (*path, "steer", index), line, ship, known)


def judge_burn(
    checker: Checker, path: Path, burn: list[float] | None, most: float, who: str, rule: str
) -> None:
    if burn is not None and not within(wanted := length(*pair(burn)), most):
        checker.fault(path, f"That is {wanted:.6g} g, and {who} has {figure(most)} g.", rule)


def judge_target(checker: Checker, path: Path, name: str, side: str, known: Known) -> None:
    if name in known.ships and known.ships[name]["side"] == side:
        checker.fault((*path, "target"), f"{name} is on the same side. Choose an enemy.", "Y20")


def judge_standoff(checker: Checker, path: Path, line: Json, design: Design) -> None:
    if "standoff" in line and design.effect != LASER:
        checker.fault((*path, "standoff"), "Only a pumped laser fires from a standoff.", "Y13")


def design_of(name: str, known: Known) -> Design | None:
    """None for a design with faults of its own."""
    return Design(known.tables, name, known.designs[name]) if name in known.designs else None


def judge_settings(checker: Checker, path: Path, line: Json, design: Design) -> None:
    judge_standoff(checker, path, line, design)
    if design.boosted:
        boost = line.get("boost")
        judge_burn(checker, (*path, "boost"), boost, design.booster_thrust, "the booster", "Y5")
        return
    for key in ("boost", "boost_at_launch"):
        if key in line:
            checker.fault((*path, key), f"{design.name} has no booster.", "Y5")


def _judge_launch(
    checker: Checker, path: Path, line: Json, ship: Json, turn: int, known: Known
) -> None:
    judge_target(checker, path, line["target"], ship["side"], known)
    design = design_of(line["missile"], known)
    if design is None:
        return
    judge_settings(checker, path, line, design)
    judge_burn(checker, (*path, "burn"), line.get("burn"), design.thrust, design.name, "Y3")
    soonest = turn if design.attacks_at_launch else turn + 1
    if line.get("arrive", soonest) < soonest:
        message = f"Launched in turn {turn}, {design.name} cannot attack before turn {soonest}."
        checker.fault((*path, "arrive"), message, "Y4")


def _judge_salvo(checker: Checker, path: Path, lines: list[Json], ship: Json, known: Known) -> None:
    counts: Counter[str] = Counter()
    for line in lines:
        counts[line["missile"]] += line.get("count", 1)
    for name, count in counts.items():
        if count > (held := ship["magazine"].get(name, 0)):
            message = f"{ship['name']} has {held or 'no'} {name}, and this launches {count}."
            checker.fault(path, message, "Y6")
    if sum(launcher["count"] for launcher in ship["launchers"]) > MOST_FITTED:
        return
    lights, heavies = by_class(list(counts.items()), known)
    most = salvoes(mount_rates(known.tables, ship["launchers"]))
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
    checker.fault(path, message, "Y6")


def _judge_fire(checker: Checker, path: Path, lines: list[Json], ship: Json, known: Known) -> None:
    fitted = [(g["weapon"], g["mount"]) for g in ship["guns"] for _ in range(g["count"])]
    fires = [Laid(line) for line in lines]
    shares = lay(fitted[:MOST_FITTED], fires, list(range(len(fires))))
    for index, line in enumerate(lines):
        judge_target(checker, (*path, index), line["target"], ship["side"], known)
        if (laid := len(shares[index])) < max(1, fires[index].count):
            guns = f"only {counted(laid, 'such gun')}" if laid else "no such gun"
            message = f"{ship['name']} has {guns} free. Each gun fires once a turn."
            checker.fault((*path, index), message, "Y16")


def _judge_engage(checker: Checker, path: Path, names: list[str], ship: Json, known: Known) -> None:
    """They are kept as contacts, so that orders written by the referee name no enemy design."""
    sheets = known.missiles or {}
    enemy = {sheet["number"] for sheet in sheets.values() if sheet["side"] != ship["side"]}
    for index, name in enumerate(names):
        number = sheets[name]["number"] if name in sheets else missile_number(name)
        names[index] = f"{CONTACT} {number}"
        if known.missiles is not None and number not in enemy:
            checker.fault((*path, index), f"{name} is not an enemy missile in flight.", "Y16")


def _judge_steer(checker: Checker, path: Path, line: Json, ship: Json, known: Known) -> None:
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
        judge_burn(checker, (*path, "burn"), line.get("burn"), design.thrust, name, "Y3")
        if "jettison" in line and not design.boosted:
            checker.fault((*path, "jettison"), f"{name} has no booster.", "Y5")
