"""What a seat is shown: its state, its map, copies to keep, and what follows the battle."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Annotated, NotRequired

import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from typing_extensions import TypedDict

from birdsaway.analysis.after_action import AfterAction
from birdsaway.core import limits
from birdsaway.core.board import Grid
from birdsaway.core.choices import Question
from birdsaway.core.goals import in_words
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import Result, TurnView
from birdsaway.play.battle import Battle
from birdsaway.play.reports.after_action import after_action
from birdsaway.play.reports.carry_on import CarryOver, carry_over
from birdsaway.play.reports.counters import CounterMove, uses_own_map
from birdsaway.play.reports.export import Format
from birdsaway.play.reports.headlines import Line, headlines
from birdsaway.play.status import Notice, Status
from birdsaway.play.storage.records import reading
from birdsaway.play.storage.stored import OrdersBySide
from birdsaway.play.turns.choices import choice_of
from birdsaway.render.drawing.symbols import side_icons
from birdsaway.render.figures.chance_plot import chance_plot
from birdsaway.render.figures.preview import Shape, reach_shapes
from birdsaway.render.figures.reference import house_rule_words
from birdsaway.render.map import TRAIL
from birdsaway.render.story.after_action import SideSheet, side_sheet
from birdsaway.render.story.markdown import Chat
from birdsaway.ruleset.captains import LEVELS, CaptainKind
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rulebook import Rule
from birdsaway.ruleset.tables import list_house_rules
from birdsaway.web.bodies import HouseRuleLine, JsonRoute, MapImage, MapRequest, Word
from birdsaway.web.host import URGENT, TheHost
from birdsaway.web.limits import HEAVY
from birdsaway.web.pages import attachment
from birdsaway.web.seats import API, AnySeat, RefereesBattle, Seat, seat_link
from birdsaway.web.table.live import stamp

router = APIRouter(prefix=API, tags=["table"], route_class=JsonRoute)
Viewer = Annotated[
    str | None, Query(alias="as", max_length=200, description="Another seat; for the referee.")
]
Turn = Annotated[int, Query(ge=0, le=limits.TURNS, description="By default, the latest.")]
MapQuery = Annotated[MapRequest, Depends()]
Drawn = Annotated[
    int | None, Query(description="The turn of the map that you hold; any other brings its `svg`.")
]
_SUFFIXES = {"json": "json", "markdown": "md", "html": "html"}
_CHUNK = 256 * 1024
Ships = Annotated[tuple[Word, ...], Query(max_length=limits.SHIPS)]


class ItemForm(TypedDict):
    """The form for one item of a question. `shapes` outline where a missile may end its move."""

    fields: list[Field]
    shapes: list[Shape]


def item_forms(rules: RuleSet, question: Question) -> list[ItemForm]:
    choice = choice_of(rules, question)
    return [
        {
            "fields": choice.fields(item),
            "shapes": reach_shapes(
                "hex", item.get("coast_xy", item["xy"]), item.get("most_burn", 0)
            ),
        }
        for item in question["items"]
    ]


class About(TypedDict):
    """Each of `icons` and `goals` is a side, and its counter as SVG or its goal in words.

    `changed_rules` are those that the house rules reword.
    """

    rules: str
    game: str
    grid: Grid
    damage_unit: str
    briefing: str
    icons: list[tuple[str, str]]
    goals: list[tuple[str, str]]
    captains: list[tuple[CaptainKind, str]]
    house_rules: list[HouseRuleLine]
    changed_rules: list[Rule]


class SeatState(TypedDict):
    """`stamp` is what /api/live would send. A headline is a side or null, and a line of news.

    `last_orders` are those that the same sides gave for the latest turn. `question_forms` has
    one for each item of the status's `question`. `counter_moves` is for ships moved by hand.
    """

    status: Status
    stamp: str
    guards: dict[str, str]
    last_orders: OrdersBySide
    notices: list[Notice]
    view: TurnView
    headlines: list[Line]
    question_forms: list[ItemForm]
    counter_moves: list[CounterMove]
    result: Result | None
    svg: NotRequired[str]


class SeatLink(TypedDict):
    """A seat's `link`, and its QR code as a data URI."""

    seat: str
    link: str
    qr: str


class SeatLinks(TypedDict):
    """`lan` is whether other machines can reach the table. The static site is `in_browser`."""

    lan: bool
    in_browser: bool
    seats: list[SeatLink]


def _shown(
    battle: Battle, viewer: str, turn: int, trail: int, *, traced: bool = False
) -> list[TurnView]:
    """Return the views to draw, ending in mid-turn if the turn has stopped for the viewer."""
    views = battle.recent(viewer, turn, trail, traced=traced)
    moment = battle.moment(viewer) if turn > views[-1]["turn"] else None
    return [*views, moment] if moment else views


@router.get("/about")
def about(seat: AnySeat, viewer: Viewer = None, turn: Turn = limits.TURNS) -> About:
    """The briefing, the house rules, and the sides and goals that the seat knows of."""
    rules, scenario = seat.battle.rules, seat.battle.scenario
    view = _shown(seat.battle, seat.viewer(viewer), turn, trail=0)[-1]
    changes = list_house_rules(rules.tables, rules.about_tables, scenario.tables)
    return {
        "rules": rules.name,
        "game": rules.title,
        "grid": rules.board.grid,
        "damage_unit": rules.damage_unit,
        "briefing": scenario.briefing,
        "icons": list(side_icons(view["sides"]).items()),
        "goals": [
            (each["side"], in_words(each)) for each in seat.battle.goals(seat.viewer(viewer), turn)
        ],
        "captains": [(kind, f"The computer: {level.lower()}") for kind, level in LEVELS.items()],
        "house_rules": [HouseRuleLine(each["rule"], house_rule_words(each)) for each in changes],
        "changed_rules": rules.book.changed(scenario.tables),
    }


@router.get("", dependencies=[URGENT])
def state(
    seat: AnySeat,
    wanted: MapQuery,
    viewer: Viewer = None,
    turn: Turn = limits.TURNS,
    drawn: Drawn = None,
) -> SeatState:
    """The seat's `status`, its `view` of a turn, and the `guards` of the sides that it commands."""
    battle, viewer = seat.battle, seat.viewer(viewer)
    with reading(battle.path):
        answer = _seat_state(seat, viewer, turn)
        if drawn in (None, answer["view"]["turn"]):
            return answer
        views = _shown(battle, viewer, turn, TRAIL, traced=True)
    answer["svg"] = wanted.draw(battle.rules.board.grid, views[-1]["sides"], views)
    return answer


def _seat_state(seat: Seat, viewer: str, turn: int) -> SeatState:
    battle, status = seat.battle, seat.battle.status(seat.name)
    commanded = [side for side in battle.sides if seat.name in (side, REFEREE)]
    views = _shown(battle, viewer, turn, trail=1)[-2:]
    question = status["question"]
    view, played = views[-1], turn if turn <= status["turn"] else None
    return {
        "status": status,
        "stamp": stamp(status),
        "guards": {side: battle.status(side)["guard"] for side in commanded},
        "last_orders": battle.given_orders(seat.name, status["turn"]),
        "notices": (status if viewer == seat.name else battle.status(viewer))["notices"],
        "view": view,
        "headlines": headlines(battle, views[0], view, viewer),
        "question_forms": item_forms(battle.rules, question) if question else [],
        "counter_moves": battle.counter_moves(viewer, played) if uses_own_map(view) else [],
        "result": battle.result(view["turn"], viewer),
    }


@router.get("/map")
def drawn_map(
    seat: AnySeat, wanted: MapQuery, viewer: Viewer = None, turn: Turn = limits.TURNS
) -> MapImage:
    """The map of a turn, as `svg`."""
    views = _shown(seat.battle, seat.viewer(viewer), turn, TRAIL, traced=True)
    return {"svg": wanted.draw(seat.battle.rules.board.grid, views[-1]["sides"], views)}


@router.get("/export", response_class=Response, dependencies=[HEAVY])
def export(seat: AnySeat, format: Format = "json", viewer: Viewer = None) -> Response:
    """The battle so far, as a file: JSON, Markdown for a forum, or an HTML replay."""
    battle, viewer = seat.battle, seat.viewer(viewer)
    # Named for its seat, so that the referee's copy is not passed to a player by mistake.
    words = re.findall(r"\w+", f"{battle.scenario.title[:40]} {viewer[:20]}".lower())
    name = "-".join([*words, "turn", f"{battle.status()['turn']}.{_SUFFIXES[format]}"])
    return StreamingResponse(_chunks(battle.export_parts(viewer, format)), headers=attachment(name))


@router.get("/chat")
def chat(seat: AnySeat, viewer: Viewer = None, turn: Turn = limits.TURNS) -> Chat:
    """A turn as short `messages`, to paste into a chat."""
    return seat.battle.chat(seat.viewer(viewer), min(turn, seat.battle.status(seat.name)["turn"]))


def _chunks(parts: Iterable[str]) -> Iterator[str]:
    """Join small parts into larger chunks, since sending each costs a trip to a thread."""
    chunk = StringIO()
    for part in parts:
        chunk.write(part)
        if chunk.tell() >= _CHUNK:
            yield chunk.getvalue()
            chunk = StringIO()
    yield chunk.getvalue()


@router.get("/seats")
def seats(request: Request, host: TheHost, battle: str, opened: RefereesBattle) -> SeatLinks:
    """Each seat's link and its QR code. For the referee."""
    links = {
        seat: host.link(request, seat_link(battle, token))
        for seat, token in opened.tokens().items()
    }
    listed: list[SeatLink] = [
        {"seat": seat, "link": link, "qr": segno.make_qr(link).svg_data_uri(scale=4, light="#fff")}
        for seat, link in links.items()
    ]
    return {"lan": host.shared, "in_browser": host.in_browser, "seats": listed}


class WordedAfterAction(AfterAction):
    """`sheets` are the same `sides`, ready to show, and `plot` is any `chances` as SVG."""

    sheets: list[SideSheet]
    plot: str


@router.get("/after-action", dependencies=[HEAVY])
def after_action_sheets(seat: AnySeat, viewer: Viewer = None) -> WordedAfterAction:
    """Return a side's own ships' fates, missiles, fuel and hits.

    The referee gets every side's, and so does any seat once all is revealed.
    """
    found = after_action(seat.battle, side=seat.viewer(viewer))
    return {
        **found,
        "sheets": [side_sheet(account) for account in found["sides"]],
        "plot": chance_plot(found["chances"], "dark"),
    }


@router.get("/next", dependencies=[HEAVY])
def next_battle(
    host: TheHost, opened: RefereesBattle, bring: Ships = (), sequel: bool = True
) -> CarryOver:
    """The next scenario, in `toml`, and what goes on into it or is left behind. For the referee.

    `bring` names any of the ships that are `offered`. Without `sequel`, the same table goes on.
    """
    folders = host.store.folder / "drafts", opened.path.parent
    return carry_over(opened, bring=bring, sequel=sequel, folders=folders)
