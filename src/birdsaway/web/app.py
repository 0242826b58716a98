"""Put the web application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool

from birdsaway.web import backup, home, reference
from birdsaway.web.editor import editing
from birdsaway.web.errors import handle_errors
from birdsaway.web.host import Host
from birdsaway.web.json_schema import DescribedApp
from birdsaway.web.limits import LimitsMiddleware
from birdsaway.web.security import SecurityMiddleware
from birdsaway.web.static_files import VersionedFiles
from birdsaway.web.table import changes, forecasts, live, orders, pages, views
from birdsaway.web.workshop import tools

ROUTERS = (
    home.pages,
    home.router,
    backup.router,
    pages.router,
    views.router,
    orders.router,
    forecasts.router,
    changes.router,
    live.router,
    reference.router,
    editing.pages,
    editing.router,
    tools.pages,
    tools.router,
)
ABOUT = (
    "A seat's token is in its path. The host's key goes in an Authorization header, as a bearer "
    "token. A refusal lists its faults, each with a message and the path to the value at fault."
)


@asynccontextmanager
async def _closing_jobs(app: FastAPI) -> AsyncIterator[None]:
    yield
    await run_in_threadpool(app.state.host.jobs.close)


def create_app(host: Host) -> FastAPI:
    # FastAPI's own pages about the API would load scripts from the internet.
    app = DescribedApp(
        title="birdsaway",
        version=version("birdsaway"),
        description=ABOUT,
        responses={"4XX": {"description": "Refused, with every reason"}},
        lifespan=_closing_jobs,
        docs_url=None,
        redoc_url=None,
    )
    app.state.host = host
    if host.shared:
        app.add_middleware(LimitsMiddleware, host=host)
    app.add_middleware(SecurityMiddleware, lan=host.lan is not None, url=host.url)
    handle_errors(app)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", VersionedFiles())
    return app
