"""The web application, put together."""

from importlib.metadata import version

from fastapi import FastAPI

from birdsaway.web import backup, battle_files, home, manual, reference
from birdsaway.web.editor import routes as editor
from birdsaway.web.errors import handle_errors
from birdsaway.web.host import Host
from birdsaway.web.json_schema import DescribedApp
from birdsaway.web.limits import LimitsMiddleware
from birdsaway.web.security import SecurityMiddleware
from birdsaway.web.static_files import VersionedFiles
from birdsaway.web.table import aftermath, changes, forecasts, live, orders, pages, views
from birdsaway.web.workshop import routes as workshop

ROUTERS = (
    home.pages,
    home.router,
    battle_files.router,
    backup.router,
    pages.router,
    views.router,
    aftermath.router,
    orders.router,
    forecasts.router,
    changes.router,
    live.router,
    reference.router,
    manual.pages,
    editor.pages,
    editor.router,
    workshop.pages,
    workshop.router,
)
ABOUT = (
    "A seat's token is in its path. The host's key goes in an Authorization header, as a bearer "
    "token. A refusal lists its faults, each with a message and the path to the value at fault."
)


def create_app(host: Host) -> FastAPI:
    # FastAPI's own pages about the API would load scripts from the internet.
    app = DescribedApp(
        title="birdsaway",
        version=version("birdsaway"),
        description=ABOUT,
        responses={"4XX": {"description": "Refused, with every reason"}},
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
