"""Preview an order in words, and as shapes for the page to lay over the map (static/shapes.js)."""

from collections.abc import Sequence
from math import dist
from typing import Literal, Required

from typing_extensions import TypedDict

from birdsaway.analysis.forecasting.flights import Flight
from birdsaway.analysis.forecasting.preview import Previewer, Prospect
from birdsaway.core import hexes
from birdsaway.core.board import Grid
from birdsaway.core.data import XY, Json
from birdsaway.core.faults import Fault, FaultJson
from birdsaway.core.views import ShipView, ahead
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.lookahead.sample import HORIZON
from birdsaway.ruleset.odds import AttackOdds
from birdsaway.ruleset.preview import Meter

# Below this chance of doing damage, the player is told what goes wrong.
_POOR = 0.25
_MOST_NAMED = 3
_MOST_DOTTED = 12
# A missile that attacks nothing is drawn for only so many turns.
_AIMLESS_TURNS = 6


class Shape(TypedDict, total=False):
    """An area, dots and a path have `points`; the rest are `at` one. `style` is a CSS class."""

    kind: Required[Literal["area", "circle", "dots", "label", "path", "ring"]]
    style: str
    points: Sequence[XY]
    at: XY
    radius: float
    # A ring is round a `ship`, or of so many `pixels`.
    ship: str
    pixels: int
    # A label's words, and how many pixels above its point they stand.
    text: str
    rise: int


class FlightPreview(TypedDict):
    """A missile's flight. It `arrives` in that turn, or never. `notes` give its exact odds."""

    arrives: int | None
    words: list[str]
    notes: list[str]
    shapes: list[Shape]


class LaunchPreview(FlightPreview):
    meters: Sequence[Meter]


class AimPreview(FlightPreview):
    target: str


class OrderPreview(TypedDict):
    """What an order should come to. `advice` is listed by the order's key."""

    faults: list[FaultJson]
    shapes: list[Shape]
    meters: list[Meter]
    advice: dict[str, list[str]]
    launches: list[LaunchPreview]


def order_preview(previewer: Previewer, typed: Json) -> OrderPreview:
    expected, ship = previewer.preview(typed), previewer.ship
    reach = reach_shapes(previewer.rules.board.grid, ahead(ship), expected.spare_thrust)
    return {
        "faults": [fault.as_json() for fault in expected.faults],
        "shapes": reach + _move_shapes(ship, expected.end),
        "meters": [meter for meter in expected.meters if not _idle(meter, ship)],
        "advice": expected.advice,
        "launches": [
            {**_flight(prospect, "flight", previewer.known.last_turn), "meters": meters}
            for prospect, meters in expected.launches
        ],
    }


def _idle(meter: Meter, ship: ShipView) -> bool:
    """Say whether a launch meter tells nothing, as a ship moved by hand has launchers to spare."""
    aboard = sum(ship["sheet"].get("magazine", {}).values())
    return meter.key == "launch" and bool(ship["sheet"].get("by_hand")) and meter.most >= aboard


def aim_previews(previewer: Previewer, typed: Json, missile: str) -> list[AimPreview]:
    aims = previewer.aims(typed, missile).items()
    last = previewer.known.last_turn
    return [{"target": target, **_flight(prospect, "guess", last)} for target, prospect in aims]


def _flight(prospect: Prospect | Fault | None, style: str, last_turn: int) -> FlightPreview:
    if not isinstance(prospect, Prospect):
        why = [prospect.message] if prospect else []
        return {"arrives": None, "words": why, "notes": [], "shapes": []}
    flight, notes = prospect.flight, []
    words = [_arrival(prospect, last_turn), *_under_fire(flight), *flight.circumstances.warnings]
    if odds := prospect.odds:
        working = (f"{label}: {value}." for label, value in odds["working"])
        notes = [f"{odds['headline']}: {_chances(odds)}.", *working, *odds["notes"]]
    shapes = _flight_shapes(flight, style)
    return {"arrives": flight.turn, "words": words, "notes": notes, "shapes": shapes}


def _under_fire(flight: Flight) -> list[str]:
    if not flight.shots:
        return []
    ships = list(dict.fromkeys(shot.ship for shot in flight.shots))
    named = ", ".join(ships) if len(ships) <= _MOST_NAMED else f"{len(ships)} ships"
    first, last = flight.shots[0].turn, flight.shots[-1].turn
    when = f"turn {first}" if first == last else f"turns {first}–{last}"
    return [f"Can be fired on by {named} in {when}"]


def _arrival(prospect: Prospect, last_turn: int) -> str:
    flight = prospect.flight
    if flight.turn and flight.turn > last_turn:
        return f"Too late: it attacks in turn {flight.turn}, and turn {last_turn} is the last"
    if flight.turn and flight.target == prospect.launch.get("target"):
        return f"Attacks in turn {flight.turn}, if the target coasts"
    if flight.turn:
        return f"Finds {flight.target} and attacks in turn {flight.turn}, if all ships coast"
    if not flight.path:
        return "No launcher is free for it"
    return f"Reaches no known ship{f' within {HORIZON} turns' if flight.endless else ''}"


def _chances(odds: AttackOdds) -> str:
    if effect := odds["effect"]:
        return f"{effect['mean']:.1f} {effect['name']} on average"
    if not odds["most_damage"]:
        return "it is already disabled"
    harm = 1 - odds["damage"].get(0, 0)
    chances = f"{percent(harm)} to damage it, {percent(odds['disabled'])} to disable"
    likeliest = max(odds["fates"], key=odds["fates"].__getitem__)
    return chances if harm >= _POOR else f"{chances}. Most likely: {likeliest}"


def reach_shapes(grid: Grid, centre: XY, most: float) -> list[Shape]:
    if not most:
        return []
    if grid == "inch":
        return [{"kind": "circle", "at": centre, "radius": most, "style": "reach"}]
    (q, r), steps = hexes.nearest_hex(*centre), int(most)
    corners = [hexes.to_xy((q + a * steps, r + b * steps)) for a, b in hexes.STEPS.values()]
    span = range(-steps, steps + 1) if steps <= _MOST_DOTTED else range(0)
    dots = [hexes.to_xy((q + a, r + b)) for a in span for b in span if hexes.length(a, b) <= steps]
    return [
        {"kind": "area", "points": corners, "style": "reach"},
        {"kind": "dots", "points": dots, "style": "reach"},
    ]


def _move_shapes(ship: ShipView, end: XY) -> list[Shape]:
    """Return shapes for the chosen ship, and for its move if it is not just coasting."""
    start = ship["xy"]
    chosen: Shape = {"kind": "ring", "at": start, "ship": ship["name"]}
    if dist(end, ahead(ship)) < 0.001:
        return [chosen]
    line: Shape = {"kind": "path", "points": [start, end], "style": "move"}
    return [chosen, line, {"kind": "ring", "at": end, "pixels": 8, "style": "move"}]


def _flight_shapes(flown: Flight, style: str) -> list[Shape]:
    path = flown.path if flown.turn else flown.path[: _AIMLESS_TURNS + 1]
    shapes: list[Shape] = [
        {"kind": "path", "points": path, "style": style},
        {"kind": "dots", "points": path[1:], "style": style},
    ]
    for xy in dict.fromkeys(shot.xy for shot in flown.shots if shot.xy in path):
        shapes.append({"kind": "ring", "at": xy, "pixels": 6, "style": "fire"})
    if flown.turn:
        shapes.append({"kind": "path", "points": flown.course, "style": "course"})
        (x0, y0), (x1, y1) = path[-2:]
        midway, words = ((x0 + x1) / 2, (y0 + y1) / 2), f"turn {flown.turn}"
        shapes.append({"kind": "label", "at": midway, "text": words, "style": style, "rise": 9})
    return shapes
