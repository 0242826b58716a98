"""Printed aids for a scenario or a saved battle."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from birdsaway.analysis.report import turn_view
from birdsaway.core.faults import pick, refuse
from birdsaway.core.seats import REFEREE, pick_seat
from birdsaway.core.sheets import DesignSpec, Tables
from birdsaway.core.views import Position, ShipView
from birdsaway.games import game
from birdsaway.play.battle import Battle
from birdsaway.play.reports.after_action import after_action
from birdsaway.render.documents import (
    MAP_SIZE,
    PAPERS,
    Aids,
    NamedCard,
    Reference,
    SeatCards,
    aids_page,
)
from birdsaway.render.drawing.symbols import liveries
from birdsaway.render.figures.chance_plot import chance_plot
from birdsaway.render.figures.reference import house_rule_words
from birdsaway.render.map import TRAIL, map_svg
from birdsaway.render.story.after_action import SideSheet, side_sheet
from birdsaway.render.story.summary import course, seat_words, turn_words
from birdsaway.ruleset.cards import Card
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.tables import list_house_rules
from birdsaway.scenario.load import Source, load_scenario

_USUAL = ("cards", "ships", "rules", "map")
_AFTER_ACTION = "after-action"


def aids(
    source: Source | Battle,
    *,
    side: str | None = None,
    paper: str = "a4",
    only: Collection[str] = (),
) -> str:
    """Return missile cards, ship sheets, the rules and the map, as one HTML page to print.

    `source` is a scenario, or an open battle as it stands. They hold what `side` may know. With no
    `side` they are the referee's, where each side's cards and sheets have pages of their own.
    `paper` is "a4" or "letter". `only` picks among "cards", "ships", "rules" and "map", or asks for
    a battle's "after-action" sheets.
    """
    scenario = source.scenario if isinstance(source, Battle) else load_scenario(source)
    rules, tables = game(scenario.rules), scenario.tables
    everyone = source.sides if isinstance(source, Battle) else scenario.sides
    seat = pick_seat(side, everyone)
    owners = everyone if seat == REFEREE else []
    size = pick("paper", paper, PAPERS, "paper")
    wanted = {pick("aid", aid, (*_USUAL, _AFTER_ACTION), "only") for aid in only} or set(_USUAL)
    accounts, plot = _after_action(source, seat) if _AFTER_ACTION in wanted else ([], "")
    if isinstance(source, Battle):
        views = source.views(seat, first=source.status(seat)["turn"] - TRAIL)
        own: list[Position] = [source.position(owner) for owner in owners]
    else:
        fight = rules.prepare(scenario).start()
        views = [turn_view(fight, [], seat)]
        own = [fight.view(owner) for owner in owners]
    view = views[-1]

    def sheets(
        whose: str, seen: Position, designs: Mapping[str, DesignSpec], ships: Sequence[ShipView]
    ) -> SeatCards:
        sides = seen["sides"]
        return SeatCards(
            _note(view, whose),
            [
                NamedCard(name, rules.cards.design_card(tables, design))
                for name, design in designs.items()
                if "cards" in wanted
            ],
            [
                NamedCard(
                    s["name"],
                    _ship_card(rules, tables, seen, s),
                    (s["side"], liveries(sides)[s["side"]]),
                )
                for s in sorted(ships, key=lambda s: (s["side"] != whose, sides.index(s["side"])))
                if "ships" in wanted
            ],
        )

    # What is on a side's pages comes from that side's view, so that they can be handed to it.
    pages = [
        sheets(
            owner, seen, seen["designs"], [ship for ship in seen["ships"] if ship["side"] == owner]
        )
        for owner, seen in zip(owners, own, strict=True)
    ]
    left = {n: d for n, d in view["designs"].items() if all(n not in v["designs"] for v in own)}
    pages.append(sheets(seat, view, left, [] if owners else view["ships"]))
    title, note, picture = scenario.title, _note(view, seat), ""
    if "map" in wanted:
        picture = map_svg(
            rules.board.grid,
            view["sides"],
            views,
            title=title,
            note=note,
            theme="light",
            size=MAP_SIZE,
        )
    reference = _reference(rules, tables) if "rules" in wanted else None
    filled = [page for page in pages if page.designs or page.ships]
    turn = turn_words(view["turn"])
    return aids_page(Aids(title, turn, note, filled, reference, picture, accounts, plot), size)


def _after_action(source: Source | Battle, seat: str) -> tuple[list[SideSheet], str]:
    if not isinstance(source, Battle):
        raise refuse("Only a saved battle has an after-action sheet.", "only")
    found = after_action(source, side=seat)
    return list(map(side_sheet, found["sides"])), chance_plot(found["chances"], "light")


def _note(view: Position, seat: str) -> str:
    return f"{turn_words(view['turn'])} · {seat_words(seat)}"


def _ship_card(rules: RuleSet, tables: Tables, view: Position, ship: ShipView) -> Card:
    card = rules.cards.ship_card(tables, view, ship["name"])
    at, velocity = course(rules.board.grid, ship)
    return replace(card, lines=(("At", at), ("Velocity", velocity), *card.lines))


def _reference(rules: RuleSet, tables: Tables) -> Reference:
    book, changes = rules.book, list_house_rules(rules.tables, rules.about_tables, tables)
    return Reference(
        rules.title,
        book.rules(tables),
        [*rules.cards.reference(tables), *book.printed_tables(tables)],
        {rule.number for rule in book.changed(tables)},
        [f"{change['rule']} {house_rule_words(change)}" for change in changes],
        book.credit,
    )
