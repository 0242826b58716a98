"""Serve the pages' scripts and styles so that a browser fetches each of them only once.

A page has some fifty modules, and a tunnel limits how many requests may be open at a time. So a
page's import map adds each module's version to its address, and that address is cached for good.
"""

import json
import os
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).with_name("static")
_FOR_GOOD = "max-age=31536000, immutable"


@lru_cache(maxsize=1024)
def _digest(file: Path, *_changed: int) -> str:
    return sha256(file.read_bytes()).hexdigest()[:10]


def _version(file: Path) -> str:
    stat = file.stat()
    return f"v={_digest(file, stat.st_mtime_ns, stat.st_size)}"


def versioned(root: str, name: str) -> str:
    """Return the address of a static file as it now is. `root` is the site's sub-path."""
    return f"{root}/static/{name}?{_version(FOLDER / name)}"


def import_map(root: str) -> str:
    """Return the JSON that sends every import to its module's versioned address."""
    names = sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.js"))
    imports = {f"{root}/static/{name}": versioned(root, name) for name in names}
    return json.dumps({"imports": imports}).replace("<", r"\u003c")


class VersionedFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if scope["query_string"] == _version(Path(full_path)).encode():
            response.headers["Cache-Control"] = _FOR_GOOD
        return response
