"""The editor's page and its API."""

import secrets
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from pydantic import Field

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import pick
from birdsaway.games import GAMES, game
from birdsaway.ruleset import forms as console
from birdsaway.ruleset.tables import changes
from birdsaway.scenario.drafts.draft import Draft, draft_of
from birdsaway.scenario.drafts.losses import losses
from birdsaway.scenario.house_rules import KEY
from birdsaway.scenario.load import parse_scenario
from birdsaway.scenario.write import scenario_toml, to_toml
from birdsaway.web.bodies import Word
from birdsaway.web.editor import saved
from birdsaway.web.editor.changes import Change, changed
from birdsaway.web.editor.draft import Drafted
from birdsaway.web.editor.figures import figures
from birdsaway.web.editor.layout import fleets, opening, start
from birdsaway.web.editor.review import review
from birdsaway.web.home import Source
from birdsaway.web.host import HOST_ONLY
from birdsaway.web.pages import page, printable_page
from birdsaway.web.window import MapRequest

_PRINTS_KEPT = 4


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[Json]:
    yield {"prints": deque(maxlen=_PRINTS_KEPT)}


pages = APIRouter(prefix="/editor", include_in_schema=False, dependencies=[HOST_ONLY])
router = APIRouter(prefix="/api", tags=["editor"], dependencies=[HOST_ONLY], lifespan=_lifespan)
router.include_router(saved.router)


class Opening(Source):
    """`house_rules` is the text of the file that the scenario names, if it names one."""

    house_rules: str | None = None


class Changing(Drafted):
    change: Change


@dataclass(frozen=True)
class Outcome:
    """`lost` names each order, victory condition and captain that the change takes away."""

    draft: Draft
    lost: list[str]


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
def printed(request: Request, name: str) -> Response:
    if sheets := dict(request.state.prints).get(name):
        return printable_page(sheets)
    raise HTTPException(404, "These sheets are no longer kept. Print them again from the editor.")


@router.get("/editor/games")
def games() -> list[Json]:
    """Each game. The draft of an empty scenario is just `{"rules": name}`."""
    return [{"name": rules.name, "title": rules.title} for rules in GAMES.values()]


@router.get("/editor/samples/{rules}")
def samples(rules: str) -> Json:
    """A game's sample ships and missile designs. They are our own, and not published ones."""
    chosen = game(rules)
    data = chosen.read("samples.toml")
    return {
        "ships": [{"name": name, "words": data["notes"][name]} for name in data["ships"]],
        "designs": [
            {"name": name, "words": data["notes"][name], "design": design}
            for name, design in data["missiles"].items()
        ],
    }


@router.post("/editor/open")
def open_draft(source: Opening) -> Draft:
    """A scenario as a draft."""
    if source.toml is None or source.house_rules is None:
        return draft_of(source.load())
    return draft_of(parse_scenario(source.toml, house_rules=source.house_rules))


@router.post("/editor/review")
def review_draft(body: Drafted) -> Json:
    """A draft's faults, and the fields of each of its forms."""
    return review(body.draft)


@router.post("/editor/change")
def change_draft(body: Changing) -> Draft:
    """The draft after a change that reaches beyond one field."""
    return changed(body.draft, body.change)


@router.post("/editor/outcome")
def outcome_of_change(body: Changing) -> Outcome:
    """The draft after a change, and what goes with it."""
    after = changed(body.draft.model_copy(deep=True), body.change)
    return Outcome(after, [] if body.change.do == "rename" else losses(body.draft, after))


@router.post("/editor/map")
def draft_map(body: Drafted, wanted: Annotated[MapRequest, Depends()]) -> Json:
    """How the draft starts, as `svg`."""
    draft = body.draft
    return {"svg": wanted.draw(draft.game.board.grid, draft.sides, [start(draft)])}


@router.post("/editor/order-fields")
def order_fields(body: Ordering) -> list[Json]:
    """The fields of an order for that ship, as it is at the start."""
    scenario = fleets(body.draft)
    view = opening(scenario)
    ships = {ship["name"]: ship for ship in view["ships"]}
    ship = ships[pick("ship", body.ship, ships, "ship")]
    turn = console.Field("turn", "Turn", "number", low=1, high=limits.TURNS, needed=True)
    fields = body.draft.game.forms.order_fields(scenario.tables, view, ship, referee=True)
    return [asdict(field) for field in (turn, *fields)]


@router.post("/editor/tables")
def tables(body: Drafted) -> list[Json]:
    """Every figure that a house rule can change, with its standard value and standing."""
    return figures(body.draft.game, body.draft.house_rules)


@router.post("/editor/toml")
def toml(body: Drafted) -> Json:
    """A sound draft as a scenario file, in `toml`."""
    return {"toml": scenario_toml(body.draft.check())}


@router.post("/editor/house-rules")
def house_rules_file(body: Drafted) -> Json:
    """A draft's house rules as a file of their own, in `toml`."""
    return {"toml": to_toml({KEY: changes(body.draft.game.tables, body.draft.tables())})}


@router.post("/editor/print")
def print_aids(request: Request, body: Printing) -> Json:
    """Lay out a sound draft's printed aids. The latest few are kept, each at its `link`."""
    from birdsaway.api.aids import aids

    name = secrets.token_urlsafe(9)
    sheets = aids(body.draft.check(), side=body.side, paper=body.paper, only=body.only)
    request.state.prints.append((name, sheets))
    return {"link": f"{pages.prefix}/print/{name}"}
