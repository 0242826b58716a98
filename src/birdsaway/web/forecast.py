"""What an order should come to, as words and as shapes for the map. It reads one side's view."""

from dataclasses import asdict, dataclass
from math import dist

from birdsaway.analysis.odds import launch_odds
from birdsaway.core import hexes
from birdsaway.core.charts import percent
from birdsaway.core.console import enemies
from birdsaway.core.data import XY, Json
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.views import Position, ShipView
from birdsaway.render.frame import ahead
from birdsaway.scenario.known import from_view
from birdsaway.scenario.orders import check_orders
from birdsaway.web.rehearsal import HORIZON, Flight, ends_at, fly

# Only so many flights are rehearsed for one request.
MOST_FLIGHTS = 12
_MOST_DOTTED = 12
_STRAY_TURNS = 6
# A click this far outside an inch ship's reach, as a share of it, still means a full burn.
_OVERSHOOT = 1.3


@dataclass(frozen=True)
class Forecast:
    """`seat` is who gives the orders: the ship's side, or the referee for it."""

    rules: RuleSet
    tables: Json
    view: Position
    ship: ShipView
    seat: str

    def preview(self, typed: Json) -> Json:
        faults = self._faults(typed)
        order = self._well_formed(typed)
        spoilt = {
            fault.path[1] for fault in faults if fault.path[:1] == ("launch",) and fault.path[1:]
        }
        shapes, launches = self._move_shapes(order), []
        for index, launch in enumerate(order.get("launch", [])):
            meters = self.rules.console.launch_meters(self.tables, self.view, self.ship, launch)
            words: list[str] = []
            if index not in spoilt and index < MOST_FLIGHTS:
                words, drawn = self._salvo(order, launch, "flight")
                shapes += drawn
            launches.append({"words": words, "meters": list(map(asdict, meters))})
        return {
            "faults": [fault.as_json() for fault in faults],
            "shapes": shapes,
            "meters": list(map(asdict, self.rules.console.meters(self.view, self.ship, order))),
            "launches": launches,
        }

    def aims(self, typed: Json, missile: str) -> list[Json]:
        """What one missile would do against each of the nearest enemy ships."""
        order, aims = self._well_formed(typed), []
        for target, _ in enemies(self.view, self.ship)[:MOST_FLIGHTS]:
            launch = {"missile": missile, "target": target}
            faults = self._faults({"ship": self.ship["name"], "launch": [launch]})
            words, shapes = (
                ([faults[0].message], []) if faults else self._salvo(order, launch, "guess")
            )
            aims.append({"target": target, "words": words, "shapes": shapes})
        return aims

    def burn_to(self, typed: Json, xy: XY) -> object:
        """The burn that ends the ship's move at a point; None if that is out of reach."""
        board, (x, y) = self.rules.board, ahead(self.ship)
        most = self.rules.console.spare_thrust(self.ship, self._well_formed(typed))
        span = board.distance((x, y), xy)
        if span > most * (_OVERSHOOT if board.grid == "inch" else 1):
            return None
        # A hair short, so that rounding the burn cannot take it over the limit.
        share = max(min((most - 0.01) / span, 1), 0) if span and board.grid == "inch" else 1
        return board.offset(((xy[0] - x) * share, (xy[1] - y) * share))

    def _faults(self, typed: Json) -> list[Fault]:
        try:
            check_orders(self.rules, self.tables, self.view, self.seat, [typed])
        except BadInput as refused:
            return [Fault(f.message, f.path[2:], f.rule) for f in refused.faults]
        return []

    def _well_formed(self, typed: Json) -> Json:
        """The order without any key that is not yet in good shape."""
        bare = {"turn": 1, "ship": self.ship["name"]}
        checker, _ = from_view(self.rules, self.tables, self.view, referee=True)
        form = checker.read(self.rules.forms.Order, typed | bare)
        if form is None:
            bad = {fault.path[0] for fault in checker.faults if fault.path}
            rest = {key: value for key, value in typed.items() if key not in bad}
            form = checker.read(self.rules.forms.Order, rest | bare)
        return form.brief() if form else bare

    def _move_shapes(self, order: Json) -> list[Json]:
        ship = self.ship
        shapes: list[Json] = [{"kind": "ring", "at": ship["xy"]}]
        if most := self.rules.console.spare_thrust(ship, order):
            on_hexes = self.rules.board.grid == "hex"
            circle = {"kind": "circle", "at": ahead(ship), "radius": most, "style": "reach"}
            shapes += _hexes_within(ahead(ship), int(most)) if on_hexes else [circle]
        end = ends_at(self.rules, self.tables, self.view, ship, order)
        if dist(end, ahead(ship)) > 0.001:
            shapes.append({"kind": "path", "points": [ship["xy"], end], "style": "move"})
            shapes.append({"kind": "ring", "at": end, "pixels": 8, "style": "move"})
        return shapes

    def _salvo(self, order: Json, launch: Json, style: str) -> tuple[list[str], list[Json]]:
        flight = fly(self.rules, self.tables, self.view, self.ship, order, launch)
        path = flight.path if flight.turn else flight.path[: _STRAY_TURNS + 1]
        shapes = [{"kind": kind, "points": path, "style": style} for kind in ("path", "dots")]
        words = [_arrival(flight, launch)]
        if flight.turn:
            shapes.append(
                {
                    "kind": "label",
                    "at": path[-1],
                    "text": f"turn {flight.turn}",
                    "style": style,
                    "rise": 10,
                }
            )
            words.append(self._odds(launch, flight))
        return words, shapes

    def _odds(self, launch: Json, flight: Flight) -> str:
        aimed = {**launch, "target": flight.target}
        odds = launch_odds(self.rules, self.tables, self.view, self.ship["name"], aimed)
        if effect := odds["effect"]:
            return f"{effect['mean']:.1f} {effect['name']} on average"
        harm = 1 - odds["damage"].get(0, 0)
        return f"{percent(harm)} to damage it, {percent(odds['disabled'])} to disable"


def _arrival(flight: Flight, launch: Json) -> str:
    if flight.turn:
        whom = "" if flight.target == launch.get("target") else f" {flight.target}"
        return f"Attacks{whom} in turn {flight.turn}, if it coasts"
    if not flight.path:
        return "No launcher is free for it"
    return f"Reaches no target{f' within {HORIZON} turns' if flight.endless else ''}"


def _hexes_within(centre: XY, most: int) -> list[Json]:
    q, r = hexes.nearest_hex(*centre)
    corners = [hexes.to_xy((q + a * most, r + b * most)) for a, b in hexes.STEPS.values()]
    span = range(-most, most + 1) if most <= _MOST_DOTTED else range(0)
    dots = [hexes.to_xy((q + a, r + b)) for a in span for b in span if hexes.length(a, b) <= most]
    return [
        {"kind": "area", "points": corners, "style": "reach"},
        {"kind": "dots", "points": dots, "style": "reach"},
    ]
