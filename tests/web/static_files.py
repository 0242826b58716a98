"""The pages' own files, served at less cost. A page asks for some fifty, in every test."""

import os
import subprocess
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response

from birdsaway import web

# `make test` names it. `make test-compiled` does not, and so loads every module as it is shipped.
ESBUILD = os.environ.get("BIRDSAWAY_ESBUILD")
PACKAGE = Path(web.__file__).parent

_answers = {}


def with_quick_static_files(app):
    async def quick(scope, receive, send):
        path = scope.get("path", "")
        if not path.startswith("/static/"):
            await app(scope, receive, send)
        elif ESBUILD and path.endswith("/main.js") and not _from_firefox(scope):
            await Response(_bundle(path), media_type="text/javascript")(scope, receive, send)
        else:
            for message in await _first_answer(app, scope, receive):
                await send(message)

    return quick


def _from_firefox(scope):
    """Its few tests open every page, and hold that the separate modules load."""
    return "Firefox" in Headers(scope=scope).get("user-agent", "")


@cache
def _bundle(path):
    """A page's modules as one file, which saves Chromium a third of the cost of opening it."""
    script = PACKAGE / path.lstrip("/")
    # This one finds the site's root from its own address.
    apart = "--external:../address.js"
    command = [ESBUILD, script.name, "--bundle", "--format=esm", "--tree-shaking=false", apart]
    return subprocess.check_output(command, cwd=script.parent)


async def _first_answer(app, scope, receive):
    if scope["path"] not in _answers:
        messages = []

        async def keep(message):
            messages.append(message)

        await app(scope, receive, keep)
        _answers[scope["path"]] = messages
    return _answers[scope["path"]]
