"""The host's front page: starting a battle, and going back to one."""

from dataclasses import replace
from functools import cache
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field
from typing_extensions import TypedDict

from birdsaway.analysis.report import turn_view
from birdsaway.core import limits
from birdsaway.core.faults import BadInput, pick, refuse
from birdsaway.core.goals import in_words
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import starts_unseen
from birdsaway.core.victory import without
from birdsaway.core.views import Result
from birdsaway.games import game
from birdsaway.play.status import SideStatus
from birdsaway.render.drawing.symbols import side_icons
from birdsaway.ruleset.captains import LEVELS, CaptainKind
from birdsaway.scenario.files import SHELVES, decode
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from birdsaway.validation.bodies import most
from birdsaway.web import archive, companion
from birdsaway.web.battle_store import BattleStore, file_name
from birdsaway.web.bodies import Body, JsonRoute, MapRequest, Word
from birdsaway.web.host import HOST_ONLY, NO_KEY, TheHost, is_host
from birdsaway.web.pages import page
from birdsaway.web.seats import seat_link

pages = APIRouter(include_in_schema=False)
router = APIRouter(prefix="/api", tags=["host"], dependencies=[HOST_ONLY], route_class=JsonRoute)
router.include_router(companion.router)
router.include_router(archive.router)
FIRST = "first-shot"


class Source(Body):
    """A built-in scenario's name, or a scenario as TOML."""

    built_in: Word | None = None
    toml: str | None = None

    def load(self) -> Scenario:
        if self.toml is not None and self.built_in is None:
            return parse_scenario(self.toml)
        if self.built_in is not None and self.toml is None:
            return _built_in(pick("built-in scenario", self.built_in, built_in(), "built_in"))
        raise refuse("Give either `built_in` or `toml`.")


class NewBattle(Source):
    """`captains` replaces the scenario's own. Without `scripted`, its orders are left out.

    Each side is asked to steer a missile that has lost its track (T13). With `one_screen` the
    players pass one screen round, and turns run by themselves.
    """

    captains: Annotated[dict[Word, CaptainKind] | None, most(limits.SIDES)] = None
    real_dice: Annotated[list[Word], Field(max_length=limits.SIDES + 1)] = []
    scripted: bool = True
    stop_before_attacks: bool = False
    auto_turn: bool = False
    one_screen: bool = False


class SideOutline(TypedDict):
    """A side of a scenario, with its counter as SVG in `icon`, and a count of `ships` in sight.

    Its `goals` name no ship that is hidden from it. A `bystander` is neutral, with no goal.
    """

    name: str
    icon: str
    ships: int
    captain: str | None
    goals: list[str]
    bystander: bool


class ScenarioOutline(TypedDict):
    """A scenario, which is `scripted` if it has orders. `levels` lists captains, easiest first."""

    title: str
    briefing: str
    rules: str
    game: str
    turns: int
    sides: list[SideOutline]
    scripted: bool
    companion: bool
    levels: dict[CaptainKind, str]


class BuiltInScenario(ScenarioOutline):
    """A built-in scenario, under the heading `shelf`. `first` marks the one for a newcomer."""

    name: str
    shelf: str
    first: bool


class BattleFile(TypedDict):
    """A battle's file, and when it was `saved`, in seconds since 1970."""

    name: str
    title: str
    saved: float


class SavedBattle(BattleFile):
    """A battle, with a `link` to the referee's seat, and any `result` as spectators see it."""

    rules: str
    turn: int
    turns: int
    open_ended: bool
    one_screen: bool
    result: Result | None
    sides: list[SideStatus]
    link: str


class UnreadableBattle(BattleFile):
    fault: str


class FileText(TypedDict):
    text: str


@cache
def _built_in(name: str) -> Scenario:
    return load_scenario(built_in()[name])


@pages.get("/")
def home(request: Request, host: TheHost, key: str = "") -> Response:
    if host.accepts(key):
        # The key leaves the address bar at once: that may be on a shared screen.
        onward = RedirectResponse(host.first_page, 303)
        host.sign_in(request, onward)
        return onward
    if not is_host(request):
        raise HTTPException(403, NO_KEY)
    return page(request, "home.html", folder=host.store.folder)


@router.get("/scenarios")
def library() -> list[BuiltInScenario]:
    """The built-in scenarios, in the order to play them."""
    return [
        {"name": name, "shelf": shelf, "first": name == FIRST, **_outline(_built_in(name))}
        for shelf, names in SHELVES.items()
        for name in names
    ]


@router.get("/scenarios/{name}/map.svg", response_class=Response)
def library_map(name: str) -> Response:
    """A small picture of how a built-in scenario starts."""
    scenario = Source(built_in=name[:200]).load()
    rules = game(scenario.rules)
    start = turn_view(rules.prepare(scenario).start(), [], SPECTATOR)
    drawn = MapRequest(440, 220).draw(rules.board.grid, scenario.open_sides, [start])
    # At this size, rulers and a scale would cover the ships.
    drawn = drawn.replace('<g class="chrome"', '<g display="none"')
    return Response(drawn, media_type="image/svg+xml")


@router.post("/text")
async def as_text(request: Request) -> FileText:
    """An uploaded file, sent as the body, as `text`."""
    return {"text": decode(await request.body())}


@router.post("/scenarios/outline")
def outline(source: Source) -> ScenarioOutline:
    """Check a scenario, and say what is in it."""
    return _outline(source.load())


def _outline(scenario: Scenario) -> ScenarioOutline:
    sides: list[SideOutline] = [
        {
            "name": side,
            "icon": icon,
            "ships": sum(
                ship["side"] == side and not starts_unseen(ship) for ship in scenario.ships
            ),
            "captain": scenario.captains.get(side),
            "goals": _goals(scenario, side),
            "bystander": side in scenario.neutral
            and all(each["side"] != side for each in scenario.victory),
        }
        for side, icon in side_icons(scenario.sides).items()
    ]
    return {
        "title": scenario.title,
        "briefing": scenario.briefing,
        "rules": scenario.rules,
        "game": game(scenario.rules).title,
        "turns": scenario.turns,
        "sides": sides,
        "scripted": bool(scenario.orders),
        "companion": scenario.companion,
        "levels": LEVELS,
    }


def _goals(scenario: Scenario, side: str) -> list[str]:
    hidden = [ship for ship in scenario.ships if ship.get("hidden")]
    unseen = {ship["name"] for ship in hidden if not scenario.alliances.allied(side, ship["side"])}
    unseen |= {s["name"] for s in scenario.ships if "arrives" in s and s["side"] != side}
    known = (without(each, unseen) for each in scenario.victory if each["side"] == side)
    return [in_words(each) for each in known if each]


@router.post("/battles", status_code=201)
def start_battle(host: TheHost, wanted: NewBattle) -> SavedBattle:
    """Start a battle. `link` is the referee's seat."""
    scenario = wanted.load()
    if wanted.captains is not None:
        captains: dict[str, str] = {
            pick("side", side, scenario.sides, "captains"): kind
            for side, kind in wanted.captains.items()
        }
        scenario = replace(scenario, captains=captains)
    if not wanted.scripted:
        scenario = replace(scenario, orders=[])
    ask = {side: ["steer"] for side in scenario.sides}
    ask[REFEREE] = ["stop"] if wanted.stop_before_attacks else []
    name = host.store.create(scenario, wanted.real_dice, ask)
    if wanted.auto_turn or wanted.one_screen:
        host.store.open(name).configure(auto_turn=True, one_screen=wanted.one_screen)
    return _entry(host.store, name)


@router.get("/battles")
def battles(host: TheHost) -> list[SavedBattle | UnreadableBattle]:
    """Every saved battle, the latest first. One that cannot be opened has a `fault`."""
    entries: list[SavedBattle | UnreadableBattle] = []
    for name, path in host.store.files().items():
        try:
            entries.append(_entry(host.store, name))
        except (BadInput, HTTPException) as error:
            fault = error.faults[0].message if isinstance(error, BadInput) else "It is not there."
            # It keeps its place, so that last night's battle is not hidden among the oldest.
            saved = path.stat().st_mtime if path.is_file() else 0
            entries.append({"name": name, "title": file_name(path), "saved": saved, "fault": fault})
    return sorted(entries, key=lambda entry: entry["saved"], reverse=True)


def _entry(store: BattleStore, name: str) -> SavedBattle:
    battle = store.open(name)
    status = battle.status()
    return {
        "name": name,
        "title": status["title"],
        "rules": status["rules"],
        "turn": status["turn"],
        "turns": status["turns"],
        "open_ended": status["open_ended"],
        "one_screen": status["one_screen"],
        "result": battle.result(seat=SPECTATOR),
        "sides": status["sides"],
        "saved": battle.path.stat().st_mtime,
        "link": seat_link(name, battle.tokens()[REFEREE]),
    }
