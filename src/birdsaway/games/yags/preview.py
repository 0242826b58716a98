"""What is shown while an order is being written."""

from collections.abc import Sequence

from birdsaway.core.data import XY
from birdsaway.core.dice import Why
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.views import named
from birdsaway.games.yags.events.flight import Declare
from birdsaway.games.yags.fight import battle_of
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model import rolls
from birdsaway.games.yags.model.design import Design, launches_heavy
from birdsaway.games.yags.model.movement import length
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position
from birdsaway.ruleset.preview import Circumstances, Meter


def design_summary(tables: Tables, design: DesignSpec) -> str:
    made = Design(tables, "", design)
    boosted = ", boosted" if made.boosted else ""
    drive = f"{figure(made.thrust)} g, delta-v {figure(made.delta_v)}"
    return f"{design['class'].capitalize()} {made.warhead}{boosted}\n{drive}"


def spare_thrust(view: Position, order: OrderSheet) -> float:
    return float(named(view["ships"], order["ship"])["now"]["thrust"])


def meters(tables: Tables, view: Position, order: OrderSheet) -> list[Meter]:
    now, burn = (
        named(view["ships"], order["ship"])["now"],
        round(length(*order.get("burn", (0.0, 0.0))), 2),
    )
    shown = [Meter("Thrust", [("burn", burn)] if burn else [], now["thrust"], "Y2", "burn")]
    lines = [(line["missile"], line.get("count", 1)) for line in order.get("launch", ())]
    heavy = [line for line in lines if launches_heavy(view["designs"][line[0]])]
    light = [line for line in lines if line not in heavy]
    salvoes, heavies = now["salvoes"], sum(count for _, count in heavy)
    if heavy:
        shown.append(Meter("Heavy launches", heavy, len(salvoes) - 1, "Y6"))
    if light:
        most = salvoes[heavies] if heavies < len(salvoes) else 0
        shown.append(Meter("Light launches", light, most, "Y6"))
    return shown


def launch_meters(tables: Tables, view: Position, order: OrderSheet, index: int) -> list[Meter]:
    return []


def advice(tables: Tables, view: Position, order: OrderSheet) -> dict[str, list[str]]:
    return {}


def places(fight: Fight[OrderSheet, Position]) -> dict[str, XY]:
    return {ship.name: (ship.x, ship.y) for ship in battle_of(fight).everyone}


def lucky_face(why: Why) -> int:
    return 1 if why is rolls.GUN or why is rolls.DAMPER else why.sides


def circumstances(events: Sequence[Event]) -> Circumstances:
    """Y13: return the range that a pumped laser fired from, which may not be its standoff."""
    for event in events:
        if type(event) is Declare and event.distance:
            return Circumstances({"range": event.distance})
    return Circumstances()
