"""The workshop's page and its API. Every answer follows the draft's house rules."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from birdsaway.analysis.odds import advice, scenario_odds
from birdsaway.analysis.ranges import Range, suggest_range
from birdsaway.analysis.simulate import TRIALS
from birdsaway.analysis.vary import read_vary
from birdsaway.core.data import Json
from birdsaway.core.faults import pick, refuse
from birdsaway.ruleset.odds import Advice, AttackOdds
from birdsaway.ruleset.options import design_sheet as work_out
from birdsaway.validation.bodies import Real, Whole
from birdsaway.web.bodies import Word
from birdsaway.web.editor.draft import Drafted, Plain
from birdsaway.web.host import HOST_ONLY
from birdsaway.web.pages import page
from birdsaway.web.workshop.jobs import Jobs, News
from birdsaway.web.workshop.questions import (
    MOST_BATTLES,
    MOST_FINAL_TRIALS,
    MOST_SEED,
    questions,
    variables,
)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[Json]:
    jobs = Jobs()
    yield {"jobs": jobs}
    await run_in_threadpool(jobs.close)


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.state.jobs
    return jobs


TheJobs = Annotated[Jobs, Depends(_jobs)]
Seed = Annotated[Whole, Field(ge=0, le=MOST_SEED)]
pages = APIRouter(include_in_schema=False, dependencies=[HOST_ONLY])
router = APIRouter(
    prefix="/api/workshop", tags=["workshop"], dependencies=[HOST_ONLY], lifespan=_lifespan
)


class Designing(Drafted):
    design: Plain


class Asking(Drafted):
    """`options` are the game's own; /api/workshop/questions lists them."""

    options: Plain = {}


class Attacking(Asking):
    missile: Word
    target: Word
    count: Whole = 1


class Simulating(Drafted):
    """With `vary`, such as `Warden.armour=20..60:10`, it is a sweep of `trials` for each value."""

    trials: Annotated[Whole, Field(ge=1, le=MOST_BATTLES)] = TRIALS
    precision: Annotated[Real, Field(ge=0.001, le=0.25)] | None = None
    vary: Word | None = None
    seed: Seed | None = None


class Varying(Drafted):
    """`name` is one of the `variables` that /api/workshop/questions lists."""

    name: Word


class Planning(Drafted):
    ship: Word
    target: Word
    chance: Annotated[Real, Field(gt=0, lt=1)] = 0.8
    cheapest: bool = False
    trials: Annotated[Whole, Field(ge=1, le=MOST_FINAL_TRIALS)] | None = None
    seed: Seed | None = None


@pages.get("/workshop")
def workshop(request: Request) -> Response:
    return page(request, "workshop.html")


@router.post("/questions")
def what_can_be_asked(body: Drafted) -> Json:
    """The fields of each of the workshop's forms, and the numbers that a sweep can vary."""
    return questions(body.draft)


@router.post("/design")
def design_sheet(body: Designing) -> Json:
    """A missile's figures, and its parts with their totals."""
    return asdict(work_out(body.draft.game, body.draft.tables(), body.design))


@router.post("/advice", response_model=None)
def programming_advice(body: Asking) -> Advice:
    """What programming does at each difficulty, in a game that has it."""
    return advice(body.draft.game, body.draft.tables(), body.options)


@router.post("/odds", response_model=None)
def salvo_odds(body: Attacking) -> AttackOdds:
    """The exact odds of missiles that arrive together."""
    return scenario_odds(body.draft.check(), body.missile, body.target, body.count, body.options)


@router.post("/range")
def range_to_vary(body: Varying) -> Range:
    """A few values near a figure's own, each of which leaves the scenario sound."""
    scenario = body.draft.check()
    values = {f["name"]: f["value"] for group in variables(scenario) for f in group["figures"]}
    name = pick("figure", body.name, values, "name")
    return suggest_range(scenario, name, values[name])


@router.post("/simulate", status_code=202)
def start_simulation(jobs: TheJobs, body: Simulating) -> News:
    """Start fighting the draft many times. Follow the `job` at /api/workshop/jobs/{job}."""
    settings = body.model_dump(exclude={"draft"}, exclude_none=True)
    if body.vary is None:
        return jobs.start("simulate", body.draft.check(), settings).news
    battles = body.trials * len(read_vary(body.vary)[1])
    if battles > MOST_BATTLES:
        message = f"That is {battles:,} battles in all, and the most here is {MOST_BATTLES:,}."
        raise refuse(message, "trials")
    return jobs.start("sweep", body.draft.check(), settings).news


@router.post("/plan", status_code=202)
def start_plan(jobs: TheJobs, body: Planning) -> News:
    """Start looking for the fewest or cheapest missiles that disable a target."""
    return jobs.start("plan", body.draft.check(), body.model_dump(exclude={"draft"})).news


@router.get("/jobs/{job}")
def job_news(jobs: TheJobs, job: str) -> News:
    """`state` is running (`done` of `total`), done, stopped, or refused or failed with `faults`."""
    return jobs.find(job).news


@router.delete("/jobs/{job}")
def cancel_job(jobs: TheJobs, job: str) -> News:
    """Stop a job. A simulation keeps the battles that it has fought, as its `result`."""
    found = jobs.find(job)
    found.cancel()
    return found.news
