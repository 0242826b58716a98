"""What an order should come to, as words and as shapes for the map. It reads one side's view."""

from bisect import bisect_left
from dataclasses import asdict, dataclass
from math import dist

from birdsaway.analysis.odds import launch_odds
from birdsaway.core.data import XY, Json
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.views import Position, ShipView
from birdsaway.render.frame import ahead
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.forms import enemies, flying
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.odds import AttackOdds
from birdsaway.scenario.context import from_view
from birdsaway.scenario.orders import check_orders
from birdsaway.web import sketches
from birdsaway.web.rehearsal import HORIZON, Flight, ends_at, fly

# Only so many flights are rehearsed for one request.
MOST_FLIGHTS = 12
# Below this chance of doing damage, the player is told what goes wrong.
_POOR = 0.25
# A pointed burn is found to a hundredth, and no drive gives more than this.
_LONGEST_BURN = 10_000


@dataclass(frozen=True)
class Forecast:
    """`seat` is who gives the orders: the ship's side, or the referee for it."""

    rules: RuleSet
    tables: Json
    view: Position
    ship: ShipView
    seat: str

    def preview(self, typed: Json) -> Json:
        console, ship = self.rules.preview, self.ship
        faults, order = self._faults(typed), self._well_formed(typed)
        spoilt = {fault.path[:2] for fault in faults}
        launches = []
        for index, launch in enumerate(order.get("launch", [])[:MOST_FLIGHTS]):
            sound = spoilt.isdisjoint({("launch",), ("launch", index)})
            meters = console.launch_meters(self.tables, self.view, ship, launch)
            salvo = self._salvo(order, launch, "flight") if sound else _unflown()
            launches.append({**salvo, "meters": list(map(asdict, meters))})
        most = console.spare_thrust(ship, order)
        end = ends_at(self.rules, self.tables, self.view, ship, order)
        return {
            "faults": [fault.as_json() for fault in faults],
            "shapes": sketches.reach(self.rules.board.grid, ahead(ship), most)
            + sketches.move(ship, end),
            "meters": list(map(asdict, console.meters(self.tables, self.view, ship, order))),
            "advice": {} if faults else console.advice(self.tables, self.view, ship, order),
            "launches": launches,
        }

    def aims(self, typed: Json, missile: str) -> list[Json]:
        """What one missile would do against each of the nearest enemy ships."""
        order, aims = self._well_formed(typed), []
        for target, _ in enemies(self.view, self.ship)[:MOST_FLIGHTS]:
            alone = {"ship": self.ship["name"], "launch": [{"missile": missile, "target": target}]}
            if faults := self._faults(alone):
                salvo = _unflown(faults[0].message)
            else:
                salvo = self._salvo(order, self._well_formed(alone)["launch"][0], "guess")
            aims.append({"target": target, **salvo})
        return aims

    def burn_to(self, typed: Json, xy: XY, toward: bool = False) -> object:
        """The burn that ends the ship's move at a point.

        If that is out of reach there is none; or, with `toward`, the longest burn that way.
        """
        board, (x, y) = self.rules.board, ahead(self.ship)
        most = self.rules.preview.spare_thrust(self.ship, self._well_formed(typed))
        span = board.distance((x, y), xy)
        share = _eased(span, most) if board.grid == "inch" else 1 if span <= most else None
        if share is None and toward:
            xy = board.place_xy(board.place(xy))
            share = (most if board.grid == "hex" else _short_of(most)) / span
        return None if share is None else board.offset(((xy[0] - x) * share, (xy[1] - y) * share))

    def missile_burn_to(self, part: str, entry: Json, key: str, xy: XY) -> object:
        """The burn to a point, or else the longest that the rules allow that way.

        It is for `key` in `entry`, which is one of the order's list `part`, such as a launch.
        """
        named = (each for each in flying(self.view) if each["name"] == entry.get("missile"))
        x, y = ahead(next(named, self.ship) if part == "steer" else self.ship)
        span = dist((x, y), xy)

        def burn(hundredths: int) -> object:
            share = min(hundredths / 100 / span, 1) if span else 0
            return self.rules.board.offset(((xy[0] - x) * share, (xy[1] - y) * share))

        def refused(hundredths: int) -> bool:
            order = {"ship": self.ship["name"], part: [{**entry, key: burn(hundredths)}]}
            return any(fault.path[:3] == (part, 0, key) for fault in self._faults(order))

        lengths = range(1, int(min(span, _LONGEST_BURN) * 100) + 2)
        return burn(bisect_left(lengths, True, key=refused))

    def _faults(self, typed: Json) -> list[Fault]:
        try:
            check_orders(self.rules, self.tables, self.view, self.seat, [typed])
        except BadInput as refused:
            return [Fault(fault.message, fault.path[2:], fault.rule) for fault in refused.faults]
        return []

    def _well_formed(self, typed: Json) -> Json:
        """The order without any key that is not yet in good shape."""
        bare = {"turn": 1, "ship": self.ship["name"]}
        checker, _ = from_view(self.rules, self.tables, self.view, referee=True)
        form = checker.read(self.rules.schema.order, typed | bare)
        if form is None:
            bad = {fault.path[0] for fault in checker.faults if fault.path}
            rest = {key: value for key, value in typed.items() if key not in bad}
            form = checker.read(self.rules.schema.order, rest | bare)
        return form if form else bare

    def _salvo(self, order: Json, launch: Json, style: str) -> Json:
        flight = fly(self.rules, self.tables, self.view, self.ship, order, launch)
        words, notes = [_arrival(flight, launch)], []
        if flight.turn:
            aimed = {**launch, "target": flight.target}
            switches = dict.fromkeys(flight.hindrances, True)
            odds = launch_odds(
                self.rules, self.tables, self.view, self.ship["name"], aimed, switches
            )
            words += [*_chances(odds), *flight.hindrances.values()]
            notes = [*(f"{label}: {value}." for label, value in odds["working"]), *odds["notes"]]
        shapes = sketches.flight(flight, style)
        return {"arrives": flight.turn, "words": words, "notes": notes, "shapes": shapes}


def _unflown(*words: str) -> Json:
    return {"arrives": None, "words": words, "notes": [], "shapes": []}


def _eased(span: float, most: float) -> float | None:
    """With no grid to snap to, a click near the centre means no burn; near the rim, a full one."""
    if span > most * 1.3:
        return None
    return 0 if span <= most / 10 else min(_short_of(most) / span, 1)


def _short_of(most: float) -> float:
    """A hair short, so that rounding the burn cannot take it over the limit."""
    return max(most - 0.01, 0)


def _arrival(flight: Flight, launch: Json) -> str:
    if flight.turn and flight.target == launch.get("target"):
        return f"Attacks in turn {flight.turn}, if the target coasts"
    if flight.turn:
        return f"Finds {flight.target} and attacks in turn {flight.turn}, if all ships coast"
    if not flight.path:
        return "No launcher is free for it"
    return f"Reaches no target{f' within {HORIZON} turns' if flight.endless else ''}"


def _chances(odds: AttackOdds) -> list[str]:
    if effect := odds["effect"]:
        return [f"{effect['mean']:.1f} {effect['name']} on average"]
    if not odds["most_damage"]:
        return ["It is already disabled"]
    harm = 1 - odds["damage"].get(0, 0)
    chances = f"{percent(harm)} to damage it, {percent(odds['disabled'])} to disable"
    likeliest = max(odds["fates"], key=odds["fates"].__getitem__)
    return [chances] if harm >= _POOR else [chances, f"Most likely: {likeliest}"]
