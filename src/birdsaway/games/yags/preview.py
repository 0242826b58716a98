"""What is shown while an order is being written."""

from collections.abc import Sequence
from typing import cast

from birdsaway.core.data import Json
from birdsaway.core.events import Event
from birdsaway.core.views import Position, ShipView
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.design import Design, launches_heavy
from birdsaway.games.yags.model.movement import length
from birdsaway.games.yags.model.tasks import D20
from birdsaway.games.yags.views import YagsShipView
from birdsaway.ruleset.preview import Meter, Rehearsal


def design_words(tables: Json, design: Json) -> str:
    made = Design(tables, "", design)
    boosted = ", boosted" if made.boosted else ""
    drive = f"{figure(made.thrust)} g, delta-v {figure(made.delta_v)}"
    return f"{design['class'].capitalize()} {made.warhead}{boosted}\n{drive}"


def _now(ship: ShipView) -> Json:
    return cast("YagsShipView", ship)["now"]


def spare_thrust(ship: ShipView, order: Json) -> float:
    return float(_now(ship)["thrust"])


def meters(tables: Json, view: Position, ship: ShipView, order: Json) -> list[Meter]:
    burn = round(length(*order.get("burn", (0.0, 0.0))), 2)
    shown = [Meter("Thrust", [("burn", burn)] if burn else [], _now(ship)["thrust"], "Y2", "burn")]
    lines = [(line["missile"], line.get("count", 1)) for line in order.get("launch", ())]
    heavy = [line for line in lines if launches_heavy(view["designs"][line[0]])]
    light = [line for line in lines if line not in heavy]
    salvoes, heavies = _now(ship)["salvoes"], sum(count for _, count in heavy)
    if heavy:
        shown.append(Meter("Heavy launches", heavy, len(salvoes) - 1, "Y6"))
    if light:
        most = salvoes[heavies] if heavies < len(salvoes) else 0
        shown.append(Meter("Light launches", light, most, "Y6"))
    return shown


def launch_meters(tables: Json, view: Position, ship: ShipView, launch: Json) -> list[Meter]:
    return []


def advice(tables: Json, view: Position, ship: ShipView, order: Json) -> dict[str, list[str]]:
    return {}


def rehearsal(view: Position, order: Json) -> Rehearsal:
    launches = [
        {**line, "arrive": max(line["arrive"] - view["turn"], 1)} if "arrive" in line else line
        for line in order["launch"]
    ]
    moves: Json = {key: order[key] for key in ("ship", "burn", "move_to") if key in order}
    ships = [_unguarded(ship, ship["name"] == order["ship"]) for ship in view["ships"]]
    return Rehearsal(ships, {**moves, "launch": launches}, D20)


def hindrances(events: Sequence[Event]) -> dict[str, str]:
    return {}


def _unguarded(ship: ShipView, launching: bool) -> Json:
    sheet = {"magazine": {}, **ship["sheet"], "guns": [], "dampers": 0}
    return {**sheet, "thrust": 0.0} if launching and not _now(ship)["thrust"] else sheet
