"""Printed aids for a scenario or a saved battle."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal, cast, get_args

from birdsaway.core.data import Json
from birdsaway.core.faults import pick
from birdsaway.core.history import turn_view
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.seats import pick_seat
from birdsaway.core.sheets import Card
from birdsaway.core.tables import house_rules
from birdsaway.core.views import ShipView, TurnView
from birdsaway.games import game
from birdsaway.play.battle import Battle
from birdsaway.render.aids import MAP_SIZE, PAPERS, Aids, Named, Paper, Reference, aids_page
from birdsaway.render.map import TRAIL, map_svg
from birdsaway.render.summary import course, seat_words, turn_words
from birdsaway.scenario.load import Source, load_scenario

Aid = Literal["cards", "ships", "rules", "map"]


def aids(
    source: Source | Battle,
    *,
    side: str | None = None,
    paper: Paper = "a4",
    only: Collection[Aid] = (),
) -> str:
    """Missile cards, ship sheets, the rules reference and the map, as one HTML page to print.

    `source` is a scenario, or an open battle as it stands. They hold what `side` may know, or else
    everything.
    """
    if isinstance(source, Battle):
        scenario, seat = source.scenario, source.seat(side)
        views = source.views(seat, first=source.status(seat)["turn"] - TRAIL)
    else:
        scenario = load_scenario(source)
        seat = pick_seat(side, scenario.sides)
        views = [turn_view(game(scenario.rules).engine.prepare(scenario).start(), [], seat)]
    rules, title, tables = game(scenario.rules), scenario.title, scenario.tables
    return aids_html(rules, title, tables, scenario.sides, views, seat, paper=paper, only=only)


def aids_html(
    rules: RuleSet,
    title: str,
    tables: Json,
    sides: Sequence[str],
    views: Sequence[TurnView],
    seat: str,
    *,
    paper: Paper = "a4",
    only: Collection[Aid] = (),
) -> str:
    """The same, made from nothing but the game's tables and one seat's latest views."""
    paper = cast("Paper", pick("paper", paper, PAPERS, "paper"))
    wanted = {pick("aid", aid, get_args(Aid), "only") for aid in only} or set(get_args(Aid))
    view, sheets = views[-1], rules.sheets
    designs = [
        Named(name, sheets.design_card(tables, design))
        for name, design in view["designs"].items()
        if "cards" in wanted
    ]
    ships = [
        Named(s["name"], _ship_card(rules, tables, s), (s["side"], sides.index(s["side"])))
        for s in sorted(view["ships"], key=lambda s: (s["side"] != seat, sides.index(s["side"])))
        if "ships" in wanted
    ]
    note = f"{turn_words(view['turn'])} · {seat_words(seat)}"
    picture = ""
    if "map" in wanted:
        picture = map_svg(
            rules.board.grid, sides, views, title=title, note=note, theme="light", size=MAP_SIZE
        )
    reference = _reference(rules, tables) if "rules" in wanted else None
    return aids_page(Aids(title, note, designs, ships, reference, picture), paper)


def _ship_card(rules: RuleSet, tables: Json, ship: ShipView) -> Card:
    card = rules.sheets.ship_card(tables, ship)
    at, velocity = course(rules.board.grid, ship)
    return replace(card, lines=(("At", at), ("Velocity", velocity), *card.lines))


def _reference(rules: RuleSet, tables: Json) -> Reference:
    changed = {change["rule"] for change in house_rules(rules.tables, rules.about_tables, tables)}
    book = rules.book
    return Reference(rules.title, book.RULES, rules.sheets.reference(tables), changed, book.CREDIT)
