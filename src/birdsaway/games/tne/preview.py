"""What is shown while an order is being written."""

from collections.abc import Sequence

from birdsaway.core.data import XY
from birdsaway.core.dice import Why
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.hexes import length, read_offset, to_xy
from birdsaway.core.schema import each_of
from birdsaway.core.views import named
from birdsaway.games.tne.checks.launches import memory_load
from birdsaway.games.tne.events.combat import Attack
from birdsaway.games.tne.fight import battle_of
from birdsaway.games.tne.model.fittings import assigned, channels, controlled_missiles, programmers
from birdsaway.games.tne.model.systems import working_sheet
from birdsaway.games.tne.model.tables import Design, guidance_of
from birdsaway.games.tne.odds import adviser
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet, Program
from birdsaway.games.tne.schema.ship import ProgrammedSheet, Robotics
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import Position, ShipView
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.preview import Circumstances, Meter


def design_summary(tables: Tables, design: DesignSpec) -> str:
    made = Design("", design, tables)
    warhead = design.get("warhead", made.damage).capitalize()
    attack = f"attack {made.asset}" if made.has_seeker else "controlled"
    semi = "\nsemi-independent" if made.guided and made.has_seeker else ""
    return f"{warhead}, {attack}\n{made.thrust} G, fuel {made.fuel}{semi}"


def _ship(view: Position, order: OrderSheet) -> ShipView:
    """Return the ship whose order it is, with only the systems that work."""
    ship = named(view["ships"], order["ship"])
    return {**ship, "sheet": working_sheet(ship["sheet"])}


def _thrust(ship: ShipView) -> int:
    if ship["disabled"] or ship.get("surrendered"):
        return 0
    return min(ship["sheet"]["thrust"], ship["sheet"]["fuel"])


def spare_thrust(view: Position, order: OrderSheet) -> float:
    return float(max(_thrust(_ship(view, order)) - order.get("evade", 0), 0))


def meters(tables: Tables, view: Position, order: OrderSheet) -> list[Meter]:
    ship = _ship(view, order)
    sheet = ship["sheet"]
    burn: int = length(*read_offset(order.get("burn", {})))
    spent = [part for part in (("burn", burn), ("evade", order.get("evade", 0))) if part[1]]
    shown = [Meter("Thrust", spent, _thrust(ship), "T3", "burn")]
    if lines := [(line["missile"], line.get("count", 1)) for line in order.get("launch", ())]:
        free = (sheet["launchers"] - sheet["blocked"]) * tables["launchers"]["rate"]
        shown.append(Meter("Launches", lines, free, "T8"))
    if sheet.get("directors"):
        shown.append(Meter("Channels", _channels_used(view, order), channels(sheet), "T32"))
    return shown


def _channels_used(view: Position, order: OrderSheet) -> list[tuple[str, int]]:
    dropped = [guide["missile"] for guide in order.get("guide", ()) if "drop" in guide]
    flying = sum(name not in dropped for name in controlled_missiles(view, order["ship"]))
    held = [("in flight", flying)] if flying else []
    return held + [
        (line["missile"], line.get("count", 1))
        for line in order.get("launch", ())
        if guidance_of(view["designs"][line["missile"]]) != "independent"
    ]


def launch_meters(tables: Tables, view: Position, order: OrderSheet, index: int) -> list[Meter]:
    launch, ships = order["launch"][index], {each["name"]: each["sheet"] for each in view["ships"]}
    name = launch["missile"]
    if guidance_of(view["designs"][name]) == "controlled":
        return []
    parts = memory_load(launch, Context(tables, view["designs"], ships, {}, referee=False))
    slots = float(Design(name, view["designs"][name], tables).memory)
    shown = [Meter("Memory slots", parts, slots, "T7")]
    waiting = each_of(ships[order["ship"]].get("programmed"))
    if kept := [ready["keep"] for ready in waiting if ready["missile"] == name]:
        shown.append(Meter("Slots kept in the programmed one", parts, min(kept), "T16"))
    return shown


def advice(tables: Tables, view: Position, order: OrderSheet) -> dict[str, list[str]]:
    sheet, lines = _ship(view, order)["sheet"], {}
    if waiting := each_of(sheet.get("programmed")):
        lines["launch"] = [_reminder(ready, order) for ready in waiting]
    programs, crew = each_of(order.get("program")), programmers(sheet)
    for program, place in zip(programs, assigned(programs, crew), strict=True):
        lines.setdefault("program", []).extend(_programming(tables, view, crew[place], program))
    return lines


def _reminder(ready: ProgrammedSheet, order: OrderSheet) -> str:
    missile = f"programmed {ready['missile']} (believed asset {ready['asset']})"
    if any(line["missile"] == ready["missile"] for line in order.get("launch", ())):
        return f"The {missile} goes in the first launch of its design."
    return f"Launch the {missile} this turn, or it is lost."


def _programming(tables: Tables, view: Position, member: Robotics, program: Program) -> list[str]:
    tl, keep = view["designs"][program["missile"]]["tl"], tables["memory"]["keep"]
    found = adviser.advise(
        tables,
        {
            "tl": tl,
            "keep": program.get("keep", keep),
            "skill": member["skill"],
            "education": member["education"],
        },
    )
    chosen, plain = found["difficulties"][program["difficulty"]], found["unprogrammed"]
    astray = percent(sum(chosen["misguided"].values()))
    best = found["best"].capitalize() if found["worthwhile"] else "not to program"
    return [
        f"True asset {chosen['mean_asset']:.1f} on average; {plain['mean_asset']:.0f} unprogrammed",
        f"{percent(chosen['worse'])} to make it worse, {astray} to misguide it",
        f"Best choice: {best}",
    ]


def places(fight: Fight[OrderSheet, Position]) -> dict[str, XY]:
    return {ship.name: to_xy((ship.q, ship.r)) for ship in battle_of(fight).everyone}


def lucky_face(why: Why) -> int:
    return why.sides if why.rule == "T19" else 1


def circumstances(events: Sequence[Event]) -> Circumstances:
    tasks = (event.task for event in events if type(event) is Attack and event.task)
    if any(why == "twin" for task in tasks for why, _ in task.get("steps", ())):
        warning = "A twin will confuse it, unless it has the extended profile"
        return Circumstances({"twin": True}, [warning])
    return Circumstances()
