"""What an order should come to, while it is being written. It reads one side's view."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist

from birdsaway.analysis.exact.odds import launch_odds
from birdsaway.analysis.forecasting.flights import Flight, Plotter
from birdsaway.core.data import XY, Json
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.scenario import Setting
from birdsaway.core.sheets import LaunchSheet, Offset, OrderSheet, Tables
from birdsaway.core.views import Position, ShipView, ahead, flying
from birdsaway.ruleset.forms import Field, enemies, stocked
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.ruleset.odds import AttackOdds
from birdsaway.ruleset.preview import Meter
from birdsaway.scenario.context import from_view
from birdsaway.scenario.orders import check_joined, check_orders

# Only so many flights are plotted for one request.
MOST_FLIGHTS = 12
# A pointed burn is found to a hundredth, and no drive gives more than this.
_LONGEST_BURN = 10_000


@dataclass(frozen=True)
class CarriedDesign:
    """A design that the ship carries, and a few `words` on it."""

    name: str
    count: int
    words: str


@dataclass(frozen=True)
class OrderForm:
    """A ship's order form. Burns are measured from `origins`: where each piece would coast to."""

    fields: list[Field]
    magazine: list[CarriedDesign]
    origins: list[tuple[str, XY]]


@dataclass(frozen=True)
class Prospect:
    """A launch's flight, and its odds if they can be worked out against an identified ship."""

    launch: LaunchSheet
    flight: Flight
    odds: AttackOdds | None


@dataclass(frozen=True)
class Expected:
    """What an order should come to.

    `end` is where the ship's move ends. A launch that is at fault has no prospect.
    """

    faults: list[Fault]
    spare_thrust: float
    end: XY
    meters: list[Meter]
    advice: dict[str, list[str]]
    launches: list[tuple[Prospect | None, Sequence[Meter]]]


@dataclass(frozen=True)
class Previewer:
    """Previews one ship's order while it is being written.

    `seat` is who gives the order: the ship's side, or the referee for it. `turns` is the scenario's
    length.
    """

    rules: RuleSet
    tables: Tables
    view: Position
    ship: ShipView
    seat: str
    turns: int

    @cached_property
    def known(self) -> Knowledge:
        return Knowledge(self.ship["side"], self.view, self.tables, self.turns)

    @cached_property
    def _plotter(self) -> Plotter:
        return Plotter(self.rules, self.known)

    def form(self, referee: bool) -> OrderForm:
        tables, view, ship = self.tables, self.view, self.ship
        counts, summary = ship["sheet"]["magazine"], self.rules.preview.design_summary
        return OrderForm(
            self.rules.forms.order_fields(tables, view, ship, referee),
            [
                CarriedDesign(n, counts[n], summary(tables, view["designs"][n]))
                for n in stocked(ship)
            ],
            [(piece["name"], ahead(piece)) for piece in (*flying(view), ship)],
        )

    def preview(self, typed: Json) -> Expected:
        game, tables, view = self.rules.preview, self.tables, self.view
        faults, order = self._faults(typed), self._well_formed(typed)
        # A key in bad shape stops the checks before they come to the rules.
        rule_faults = self._faults(dict(order)) if faults else []
        at_fault = {fault.path[:2] for fault in (*faults, *rule_faults)}
        launches: list[tuple[Prospect | None, Sequence[Meter]]] = []
        for index, launch in enumerate(order.get("launch", [])[:MOST_FLIGHTS]):
            legal = at_fault.isdisjoint({("launch",), ("launch", index)})
            prospect = self._prospect(order, launch) if legal else None
            launches.append((prospect, game.launch_meters(tables, view, order, index)))
        end = self._plotter.ends([order])[self.ship["name"]]
        return Expected(
            faults,
            game.spare_thrust(view, order),
            end,
            game.meters(tables, view, order),
            {} if faults else game.advice(tables, view, order) | self._exit_advice(order, end),
            launches,
        )

    def _exit_advice(self, order: OrderSheet, end: XY) -> dict[str, list[str]]:
        """Say whether a move ends within an exit, if it does or if the ship is ordered to leave."""
        setting = Setting(self.known.scenario(self.rules.name, {}, []), self.rules.board)
        if name := setting.exit_at(end):
            return {"leave": [f"This move ends within {name}."]}
        stays = "This move does not end within an exit, so the ship will stay."
        return {"leave": [stays]} if order.get("leave") else {}

    def aims(self, typed: Json, missile: str) -> dict[str, Prospect | Fault]:
        """Return what one missile would do against each near enemy, or why it may not go."""
        order = self._well_formed(typed)

        def aim(target: str) -> Prospect | Fault:
            alone = {"ship": self.ship["name"], "launch": [{"missile": missile, "target": target}]}
            if faults := self._faults(alone):
                return faults[0]
            return self._prospect(order, self._well_formed(alone)["launch"][0])

        return {name: aim(name) for _, name in enemies(self.view, self.ship)[:MOST_FLIGHTS]}

    def burn_to(self, typed: Json, xy: XY, toward: bool = False) -> Offset | None:
        """Return the burn that ends the ship's move at a point.

        If the point is out of reach, return None or, with `toward`, the longest burn that way.
        """
        board, origin = self.rules.board, ahead(self.ship)
        most = self.rules.preview.spare_thrust(self.view, self._well_formed(typed))
        span = board.distance(origin, xy)
        share = _snapped(span, most) if board.grid == "inch" else 1 if span <= most else None
        if share is None and toward:
            xy = board.place_xy(board.place(xy))
            share = (most if board.grid == "hex" else _short_of(most)) / span
        return None if share is None else self._part_way(origin, xy, share)

    def missile_burn_to(self, part: str, entry: Json, key: str, xy: XY) -> Offset:
        """Return a missile's burn to a point, or else the longest legal burn that way.

        The burn is for `key` in `entry`, which is an item of the order's list `part`, such as a
        launch.
        """
        named = (each for each in flying(self.view) if each["name"] == entry.get("missile"))
        origin = ahead(next(named, self.ship) if part == "steer" else self.ship)
        span = dist(origin, xy)

        def burn(hundredths: int) -> Offset:
            return self._part_way(origin, xy, min(hundredths / 100 / span, 1) if span else 0)

        def refused(hundredths: int) -> bool:
            order = {"ship": self.ship["name"], part: [{**entry, key: burn(hundredths)}]}
            return any(fault.path[:3] == (part, 0, key) for fault in self._faults(order))

        lengths = range(1, int(min(span, _LONGEST_BURN) * 100) + 2)
        return burn(bisect_left(lengths, True, key=refused))

    def _part_way(self, start: XY, end: XY, share: float) -> Offset:
        span = (end[0] - start[0]) * share, (end[1] - start[1]) * share
        offset: Offset = self.rules.board.offset(span)
        return offset

    def _faults(self, typed: Json) -> list[Fault]:
        try:
            check_orders(self.rules, self.tables, self.view, self.seat, [typed])
        except BadInput as refused:
            return [Fault(fault.message, fault.path[2:], fault.rule) for fault in refused.faults]
        return []

    def _well_formed(self, typed: Json) -> OrderSheet:
        """Return the order as it would be held, less any key that is not yet in good shape."""
        bare: OrderSheet = {"turn": self.view["turn"] + 1, "ship": self.ship["name"]}
        checker, known = from_view(self.rules, self.tables, self.view, referee=True)
        order = checker.read(self.rules.schema.order, {**typed, **bare})
        if order is None:
            bad = {fault.path[0] for fault in checker.faults if fault.path}
            rest = {key: value for key, value in typed.items() if key not in bad}
            order = checker.read(self.rules.schema.order, {**rest, **bare})
        return check_joined(checker, self.rules, [((), order or bare)], known)[0]

    def _prospect(self, order: OrderSheet, launch: LaunchSheet) -> Prospect:
        flight = self._plotter.fly(self.ship, order, launch)
        if not flight.target or flight.target in self._plotter.bogeys:
            return Prospect(launch, flight, None)
        aimed: LaunchSheet = {**launch, "target": flight.target}
        options = flight.circumstances.options
        ship = self.ship["name"]
        try:
            odds = launch_odds(self.rules, self.tables, self.view, ship, aimed, options)
        except BadInput:
            # A legal launch may be beyond the exact odds, as a vast salvo is.
            odds = None
        return Prospect(launch, flight, odds)


def _snapped(span: float, most: float) -> float | None:
    """Return the share of a span to burn, or None if it is well out of reach.

    With no grid to snap to, a click near the centre means no burn, and one near the rim a full one.
    """
    if span > most * 1.3:
        return None
    return 0 if span <= most / 10 else min(_short_of(most) / span, 1)


def _short_of(most: float) -> float:
    """Return a hair less than a limit, so that rounding a burn cannot take it over."""
    return max(most - 0.01, 0)
