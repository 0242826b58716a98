"""The web application, put together."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from birdsaway.web import home, reference
from birdsaway.web.editor import routes as editor
from birdsaway.web.errors import REFUSALS, handle_errors
from birdsaway.web.guards import Guards
from birdsaway.web.host import Host
from birdsaway.web.table import changes as acting
from birdsaway.web.table import live
from birdsaway.web.table import orders as ordering
from birdsaway.web.table import views as looking
from birdsaway.web.workshop import routes as workshop

ROUTERS = (
    home.door,
    home.router,
    looking.pages,
    looking.router,
    ordering.router,
    acting.router,
    live.router,
    reference.router,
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
    app = FastAPI(
        title="birdsaway",
        version=version("birdsaway"),
        description=ABOUT,
        responses=REFUSALS,
        docs_url=None,
        redoc_url=None,
    )
    app.state.host = host
    app.add_middleware(Guards, lan=host.lan is not None)
    handle_errors(app)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    return app
