"""The editor's page and its API."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Field

from birdsaway.analysis.opening import draft_opening, opening
from birdsaway.api.aids import aids
from birdsaway.core.board import Grid
from birdsaway.core.data import XY
from birdsaway.core.faults import FaultJson
from birdsaway.core.sheets import DesignSpec
from birdsaway.core.views import TurnView
from birdsaway.games import GAMES, game
from birdsaway.play.reports.carry_on import next_scenario
from birdsaway.render.drawing.symbols import side_icons
from birdsaway.render.figures.reference import house_rule_words
from birdsaway.ruleset import forms
from birdsaway.ruleset.rulebook import Rule
from birdsaway.ruleset.tables import changes, list_house_rules
from birdsaway.scenario.drafts.draft import Draft, draft_of, samples
from birdsaway.scenario.drafts.fleets import needs_refit
from birdsaway.scenario.drafts.forms import (
    DraftForms,
    FigureTable,
    draft_forms,
    figure_tables,
    next_side,
    written_order_form,
)
from birdsaway.scenario.drafts.mentions import losses
from birdsaway.scenario.house_rules import KEY
from birdsaway.scenario.load import parse_scenario
from birdsaway.scenario.write import scenario_toml, to_toml
from birdsaway.web.bodies import (
    Drafted,
    HouseRuleLine,
    JsonRoute,
    MapImage,
    MapRequest,
    SampleShip,
    TomlFile,
    Word,
)
from birdsaway.web.editor import saved
from birdsaway.web.editor.changes import Change
from birdsaway.web.home import Source
from birdsaway.web.host import HOST_ONLY, TheHost
from birdsaway.web.pages import page, printable_page

pages = APIRouter(prefix="/editor", include_in_schema=False, dependencies=[HOST_ONLY])
router = APIRouter(prefix="/api", tags=["editor"], dependencies=[HOST_ONLY], route_class=JsonRoute)
router.include_router(saved.router)


@dataclass(frozen=True)
class GameTitle:
    name: str
    title: str


@dataclass(frozen=True)
class SampleDesign(SampleShip):
    design: DesignSpec


@dataclass(frozen=True)
class SampleList:
    """`blank_design` is to be filled in from a book, in a game that takes a missile's figures."""

    ships: list[SampleShip]
    designs: list[SampleDesign]
    blank_design: DesignSpec | None


@dataclass(frozen=True)
class SideIcon:
    name: str
    icon: str


@dataclass(frozen=True)
class DrawnCourse:
    xy: XY
    vxy: XY


@dataclass(frozen=True)
class DraftReview:
    """All that the editor shows of a draft. `next_side` names one more, if there is room.

    `worn` are the ships that are damaged or short of stores.
    """

    game: str
    grid: Grid
    faults: list[FaultJson]
    sides: list[SideIcon]
    next_side: str | None
    ships: list[DrawnCourse]
    worn: list[str]
    fields: DraftForms
    house_rules: list[HouseRuleLine]
    changed_rules: list[Rule]


@dataclass(frozen=True)
class ChangedDraft:
    """`lost` names each order, victory condition and captain that the change takes away."""

    draft: Draft
    lost: list[str]


@dataclass(frozen=True)
class PrintLink:
    link: str


class Opening(Source):
    """`house_rules` is the text of the file that the scenario names, if it names one.

    `battle` names a saved battle instead, to start from where it stands.
    """

    house_rules: str | None = None
    battle: Word | None = None


class Changing(Drafted):
    change: Change


class Ordering(Drafted):
    ship: Word


class Printing(Drafted):
    side: Word | None = None
    paper: Literal["a4", "letter"] = "a4"
    only: Annotated[list[Literal["cards", "ships", "rules", "map"]], Field(max_length=4)] = []


@pages.get("")
def editor(request: Request) -> Response:
    return page(request, "editor.html")


@pages.get("/print/{name}")
def printed(host: TheHost, name: str) -> Response:
    if sheets := dict(host.prints).get(name):
        return printable_page(sheets)
    raise HTTPException(404, "These sheets are no longer kept. Print them again from the editor.")


@router.get("/editor/games")
def games() -> list[GameTitle]:
    """Each game. The draft of an empty scenario is just `{"rules": name}`."""
    return [GameTitle(rules.name, rules.title) for rules in GAMES.values()]


@router.get("/editor/samples/{rules}")
def list_samples(rules: str) -> SampleList:
    """A game's sample ships and missile designs. They are our own, and not published ones."""
    offered = samples(game(rules))
    ships = [SampleShip(name, offered.notes[name]) for name in offered.ships]
    designs = [SampleDesign(n, offered.notes[n], design) for n, design in offered.missiles.items()]
    return SampleList(ships, designs, offered.blank_design)


@router.post("/editor/open")
def open_draft(host: TheHost, source: Opening) -> Draft:
    """A scenario as a draft."""
    if source.battle is not None:
        return draft_of(next_scenario(host.store.open(source.battle), sequel=False))
    if source.toml is None or source.house_rules is None:
        return draft_of(source.load())
    return draft_of(parse_scenario(source.toml, house_rules=source.house_rules))


@router.post("/editor/review")
def review_draft(body: Drafted) -> DraftReview:
    """A draft's faults, and the fields of each of its forms."""
    draft, rules, view = body.draft, body.draft.game, draft_opening(body.draft)
    tables = draft.usable_tables()
    changed = list_house_rules(rules.tables, rules.about_tables, tables)
    return DraftReview(
        game=rules.title,
        grid=rules.board.grid,
        faults=[fault.as_json() for fault in draft.faults()],
        sides=[SideIcon(side, icon) for side, icon in side_icons(draft.sides).items()],
        next_side=next_side(draft),
        ships=[DrawnCourse(ship["xy"], ship["vxy"]) for ship in view["ships"]],
        worn=[ship["name"] for ship in draft.ships if needs_refit(ship)],
        fields=draft_forms(draft, view),
        house_rules=[HouseRuleLine(each["rule"], house_rule_words(each)) for each in changed],
        changed_rules=rules.book.changed(tables),
    )


@router.post("/editor/change")
def change_draft(body: Changing) -> Draft:
    """The draft after a change that reaches beyond one field."""
    return body.change.apply(body.draft)


@router.post("/editor/outcome")
def outcome_of_change(body: Changing) -> ChangedDraft:
    """The draft after a change, and what goes with it."""
    after = body.change.apply(body.draft)
    return ChangedDraft(after, [] if body.change.do == "rename" else losses(body.draft, after))


@router.post("/editor/map")
def draft_map(body: Drafted, wanted: Annotated[MapRequest, Depends()]) -> MapImage:
    """How the draft starts, as `svg`."""
    draft = body.draft
    return {"svg": wanted.draw(draft.game.board.grid, draft.sides, [draft_opening(draft)])}


@router.post("/editor/order-fields")
def order_fields(body: Ordering) -> list[forms.Field]:
    """The fields of an order for that ship, as it is at the start."""
    # The order may be for any turn, so ships that arrive later are on offer too.
    draft = body.draft.having(ships=[ship | {"arrives": None} for ship in body.draft.ships])
    view: TurnView = {**opening(draft.check_fleets()), "landmarks": draft.sound_landmarks()}
    return written_order_form(draft, view, body.ship)


@router.post("/editor/tables")
def tables(body: Drafted) -> list[FigureTable]:
    """Every figure that a house rule can change, with its standard value and standing."""
    return list(figure_tables(body.draft))


@router.post("/editor/toml")
def toml(body: Drafted) -> TomlFile:
    """A sound draft as a scenario file, in `toml`."""
    return TomlFile(scenario_toml(body.draft.check()))


@router.post("/editor/house-rules")
def house_rules_file(body: Drafted) -> TomlFile:
    """A draft's house rules as a file of their own, in `toml`."""
    return TomlFile(to_toml({KEY: changes(body.draft.game.tables, body.draft.tables())}))


@router.post("/editor/print")
def print_aids(host: TheHost, body: Printing) -> PrintLink:
    """Lay out a sound draft's printed aids. The latest few are kept, each at its `link`."""
    name = secrets.token_urlsafe(9)
    sheets = aids(body.draft.check(), side=body.side, paper=body.paper, only=body.only)
    host.prints.append((name, sheets))
    return PrintLink(f"{pages.prefix}/print/{name}")
