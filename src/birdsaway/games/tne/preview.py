"""What is shown while an order is being written."""

from collections.abc import Sequence

from birdsaway.core.data import Json
from birdsaway.core.events import Event
from birdsaway.core.hexes import length, read_offset
from birdsaway.core.views import Position, ShipView
from birdsaway.games.tne.checks.launches import memory_load
from birdsaway.games.tne.model.tables import Design
from birdsaway.games.tne.odds import adviser
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.preview import Meter, Rehearsal

# A roll of 1 passes every task.
_LUCKY = 1


def design_words(tables: Json, design: Json) -> str:
    made = Design("", design, tables)
    return (
        f"{design['warhead'].capitalize()}, attack {made.asset}\n{made.thrust} G, fuel {made.fuel}"
    )


def _thrust(ship: ShipView) -> int:
    return 0 if ship["disabled"] else int(min(ship["sheet"]["thrust"], ship["sheet"]["fuel"]))


def spare_thrust(ship: ShipView, order: Json) -> float:
    return float(max(_thrust(ship) - order.get("evade", 0), 0))


def meters(tables: Json, view: Position, ship: ShipView, order: Json) -> list[Meter]:
    sheet = ship["sheet"]
    spent = {"burn": length(*read_offset(order.get("burn", {}))), "evade": order.get("evade", 0)}
    shown = [
        Meter("Thrust", [part for part in spent.items() if part[1]], _thrust(ship), "T3", "burn")
    ]
    if lines := [(line["missile"], line.get("count", 1)) for line in order.get("launch", ())]:
        free = (sheet["launchers"] - sheet["blocked"]) * tables["launchers"]["rate"]
        shown.append(Meter("Launches", lines, free, "T8"))
    return shown


def launch_meters(tables: Json, view: Position, ship: ShipView, launch: Json) -> list[Meter]:
    name, ships = launch["missile"], {each["name"]: each["sheet"] for each in view["ships"]}
    parts = memory_load(launch, Context(tables, view["designs"], ships, {}, referee=False))
    shown = [
        Meter(
            "Memory slots", parts, float(Design(name, view["designs"][name], tables).memory), "T7"
        )
    ]
    ready = ship["sheet"].get("programmed")
    if ready and ready["missile"] == name:
        shown.append(Meter("Slots kept in the programmed one", parts, ready["keep"], "T16"))
    return shown


def advice(tables: Json, view: Position, ship: ShipView, order: Json) -> dict[str, list[str]]:
    lines = {}
    if ready := ship["sheet"].get("programmed"):
        lines["launch"] = [_waiting(ready, order)]
    if "program" in order:
        lines["program"] = _programming(tables, view, ship, order["program"])
    return lines


def _waiting(ready: Json, order: Json) -> str:
    missile = f"programmed {ready['missile']} (believed asset {ready['asset']})"
    if any(line["missile"] == ready["missile"] for line in order.get("launch", ())):
        return f"The {missile} goes in the first launch of its design."
    return f"Launch the {missile} this turn, or it is lost."


def _programming(tables: Json, view: Position, ship: ShipView, program: Json) -> list[str]:
    tl, keep = view["designs"][program["missile"]]["tl"], tables["memory"]["keep"]
    asked = {"tl": tl, "keep": program.get("keep", keep), **ship["sheet"]["robotics"]}
    found = adviser.advise(tables, asked)
    chosen, plain = found["difficulties"][program["difficulty"]], found["unprogrammed"]
    astray = percent(sum(chosen["misguided"].values()))
    best = found["best"].capitalize() if found["worthwhile"] else "not to program"
    return [
        f"True asset {chosen['mean_asset']:.1f} on average; {plain['mean_asset']:.0f} unprogrammed",
        f"{percent(chosen['worse'])} to make it worse, {astray} to misguide it",
        f"Best choice: {best}",
    ]


def rehearsal(view: Position, order: Json) -> Rehearsal:
    kept: Json = {key: order[key] for key in ("ship", "burn", "move_to", "launch") if key in order}
    return Rehearsal([_unguarded(ship["sheet"]) for ship in view["ships"]], kept, _LUCKY)


def hindrances(events: Sequence[Event]) -> dict[str, str]:
    tasks = (event.facts.get("task", {}) for event in events if event.kind == "attack")
    if any(why == "twin" for task in tasks for why, _ in task.get("steps", ())):
        return {"twin": "A twin will confuse it, unless it has the extended profile"}
    return {}


def _unguarded(sheet: Json) -> Json:
    """What an enemy's sheet keeps secret plays no part."""
    secret = {"fuel": 0, "magazine": {}, "blocked": 0, "transponder_on": True}
    return {**secret, **sheet, "lasers": [], "dampers": []}
