"""The workshop's page and its API. Every answer follows the draft's house rules."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool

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
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.odds import Advice, AttackOdds
from birdsaway.scenario.designs import design_sheet
from birdsaway.web.bodies import Drafted
from birdsaway.web.host import HOST_ONLY
from birdsaway.web.pages import page
from birdsaway.web.routing import JsonRoute
from birdsaway.web.workshop.bodies import (
    Asking,
    Attacking,
    Designing,
    Planning,
    Simulating,
    Varying,
    asked,
)
from birdsaway.web.workshop.jobs import Jobs, JobStatus
from birdsaway.web.workshop.tasks import drawn


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, Jobs]]:
    jobs = Jobs()
    yield {"jobs": jobs}
    await run_in_threadpool(jobs.close)


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.state.jobs
    return jobs


TheJobs = Annotated[Jobs, Depends(_jobs)]
pages = APIRouter(include_in_schema=False, dependencies=[HOST_ONLY])
router = APIRouter(
    prefix="/api/workshop",
    tags=["workshop"],
    dependencies=[HOST_ONLY],
    lifespan=_lifespan,
    route_class=JsonRoute,
)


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
    return scenario_odds(body.draft.check(), **asked(OddsQuestion, body), options=body.options)


@router.post("/range")
def range_to_vary(body: Varying) -> ValueRange:
    """A few values near a figure's own, each of which leaves the scenario sound."""
    scenario = body.draft.check()
    values = {each.name: each.value for group in variables(scenario) for each in group.figures}
    name = pick("figure", body.name, values, "name")
    return suggest_range(scenario, name, values[name])


@router.post("/simulate", status_code=202)
def start_simulation(jobs: TheJobs, body: Simulating) -> JobStatus:
    """Start fighting the draft many times. Follow the `job` at /api/workshop/jobs/{job}."""
    question = asked(SimulationQuestion, body)
    if body.vary is None:
        scenario = body.draft.check()
        return jobs.start("simulate", scenario, partial(simulate, scenario, **question)).status
    battles = question["trials"] * len(read_vary(body.vary)[1])
    if battles > MOST_BATTLES:
        message = f"That is {battles:,} battles in all, and the most here is {MOST_BATTLES:,}."
        raise refuse(message, "trials")
    scenario = body.draft.check()
    task = partial(drawn, partial(sweep, scenario, body.vary, **question))
    return jobs.start("sweep", scenario, task).status


@router.post("/plan", status_code=202)
def start_plan(jobs: TheJobs, body: Planning) -> JobStatus:
    """Start looking for the fewest or cheapest missiles that disable a target."""
    scenario, question = body.draft.check(), asked(PlanQuestion, body)
    return jobs.start("plan", scenario, partial(plan, scenario, **question)).status


@router.get("/jobs/{job}")
def job_status(jobs: TheJobs, job: str) -> JobStatus:
    """`state` is running (`done` of `total`), done, stopped, or refused or failed with `faults`."""
    return jobs.find(job).status


@router.delete("/jobs/{job}")
def cancel_job(jobs: TheJobs, job: str) -> JobStatus:
    """Stop a job. A simulation keeps the battles that it has fought, as its `result`."""
    found = jobs.find(job)
    found.cancel()
    return found.status
