"""The workshop's page and its API. Every answer follows the draft's house rules."""

from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, Field, create_model

from birdsaway.analysis.exact.odds import advice, scenario_odds
from birdsaway.analysis.simulation.questions import (
    MOST_BATTLES,
    OddsQuestion,
    PlanQuestion,
    Questions,
    SimulationQuestion,
    questions,
    variables,
)
from birdsaway.analysis.simulation.vary import ValueRange, read_vary, suggest_range
from birdsaway.api.simulation import plan, simulate, sweep
from birdsaway.core.faults import pick, refuse
from birdsaway.core.schema import After, Declaration, Range, declarations
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.odds import Advice, AttackOdds
from birdsaway.scenario.designs import design_sheet
from birdsaway.validation.bodies import Real, Whole
from birdsaway.web.bodies import Drafted, JsonRoute, Plain, PlainDesign, Word
from birdsaway.web.host import HOST_ONLY, TheHost
from birdsaway.web.pages import page
from birdsaway.web.workshop.jobs import JobStatus
from birdsaway.web.workshop.tasks import drawn_sweep

T = TypeVar("T")
_TYPES: dict[type, object] = {int: Whole, float: Real, bool: bool, str: Word}
pages = APIRouter(include_in_schema=False, dependencies=[HOST_ONLY])
router = APIRouter(
    prefix="/api/workshop", tags=["workshop"], dependencies=[HOST_ONLY], route_class=JsonRoute
)


class Designing(Drafted):
    design: PlainDesign


class Asking(Drafted):
    """`options` are the game's own; /api/workshop/questions lists them."""

    options: Plain = {}


class Varying(Drafted):
    """`name` is one of the `variables` that /api/workshop/questions lists."""

    name: Word


class _Sweeping(Drafted):
    """With `vary`, such as `Warden.armour=20..60:10`, it is a sweep of `trials` for each value."""

    vary: Word | None = None


def _body(name: str, base: type[Drafted], question: type) -> type[Drafted]:
    keys: dict[str, Any] = {key: _key(each) for key, each in declarations(question).items()}
    return create_model(name, __base__=base, __doc__=base.__doc__, **keys)


def _key(declared: Declaration) -> tuple[object, object]:
    """Return a declared key's type and default, as pydantic takes them."""
    key, hint, required = declared
    kind: Any = _TYPES[hint.base]
    if span := hint.note(Range):
        low = Field(gt=span.low) if span.above else Field(ge=span.low)
        kind = Annotated[kind, low, Field(le=span.high)]
    if after := hint.note(After):
        kind = Annotated[kind, AfterValidator(after.check)]
    if required:
        return kind, ...
    return (kind | None if key.default is None else kind), key.default


# mypy cannot see into a class that is made as the program runs; `_asked` gives its keys types.
Attacking: Any = _body("Attacking", Asking, OddsQuestion)
Simulating: Any = _body("Simulating", _Sweeping, SimulationQuestion)
Planning: Any = _body("Planning", Drafted, PlanQuestion)


def _asked(question: type[T], body: Drafted) -> T:
    return question(**body.model_dump(include=set(question.__annotations__), exclude_none=True))


@pages.get("/workshop")
def workshop(request: Request) -> Response:
    return page(request, "workshop.html")


@router.post("/questions")
def what_can_be_asked(body: Drafted) -> Questions:
    """The fields of each of the workshop's forms, and the numbers that a sweep can vary."""
    return questions(body.draft)


@router.post("/design")
def work_out_design(body: Designing) -> DesignSheet:
    """A missile's figures, and its parts with their totals."""
    return design_sheet(body.draft.game, body.draft.tables(), body.design)


@router.post("/advice")
def programming_advice(body: Asking) -> Advice:
    """What programming does at each difficulty, in a game that has it."""
    return advice(body.draft.game, body.draft.tables(), body.options)


@router.post("/odds")
def salvo_odds(body: Attacking) -> AttackOdds:
    """The exact odds of missiles that arrive together."""
    return scenario_odds(body.draft.check(), **_asked(OddsQuestion, body), options=body.options)


@router.post("/range")
def range_to_vary(body: Varying) -> ValueRange:
    """A few values near a figure's own, each of which leaves the scenario sound."""
    scenario = body.draft.check()
    values = {each.name: each.value for group in variables(scenario) for each in group.figures}
    name = pick("figure", body.name, values, "name")
    return suggest_range(scenario, name, values[name])


@router.post("/simulate", status_code=202)
def start_simulation(host: TheHost, body: Simulating) -> JobStatus:
    """Start fighting the draft many times. Follow the `job` at /api/workshop/jobs/{job}."""
    question = _asked(SimulationQuestion, body)
    if body.vary is None:
        scenario = body.draft.check()
        return host.jobs.start("simulate", scenario, partial(simulate, scenario, **question)).status
    battles = question["trials"] * len(read_vary(body.vary)[1])
    if battles > MOST_BATTLES:
        message = f"That is {battles:,} battles in all, and the most here is {MOST_BATTLES:,}."
        raise refuse(message, "trials")
    scenario = body.draft.check()
    task = partial(drawn_sweep, partial(sweep, scenario, body.vary, **question))
    return host.jobs.start("sweep", scenario, task).status


@router.post("/plan", status_code=202)
def start_plan(host: TheHost, body: Planning) -> JobStatus:
    """Start looking for the fewest or cheapest missiles that disable a target."""
    scenario, question = body.draft.check(), _asked(PlanQuestion, body)
    return host.jobs.start("plan", scenario, partial(plan, scenario, **question)).status


@router.get("/jobs/{job}")
def job_status(host: TheHost, job: str) -> JobStatus:
    """`state` is running (`done` of `total`), done, stopped, or refused or failed with `faults`."""
    return host.jobs.find(job).status


@router.delete("/jobs/{job}")
def cancel_job(host: TheHost, job: str) -> JobStatus:
    """Stop a job. A simulation keeps the battles that it has fought, as its `result`."""
    found = host.jobs.find(job)
    found.cancel()
    return found.status
