"""What the static site's worker calls (tools/site/page/python-worker.js)."""

import gc
import sys
import warnings
from collections.abc import Callable, Iterable
from importlib import invalidate_caches
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from birdsaway.core.faults import refuse

if TYPE_CHECKING:
    from birdsaway.web.in_browser.site import Site

T = TypeVar("T")
_NOT_DOWNLOADED = (
    "Exact odds need a part of this site that has not been downloaded yet. "
    "Go online, and try again."
)


class _FetchOnImport:
    """An import hook that fetches a package, and leaves the usual finders to load it."""

    def __init__(self, packages: Iterable[str], fetch: Callable[[str], bool]) -> None:
        self._missing, self._fetch = set(packages), fetch

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name in self._missing:
            if not self._fetch(name):
                raise refuse(_NOT_DOWNLOADED)
            self._missing.remove(name)
            invalidate_caches()


async def _without_a_thread(call: Callable[..., T], *arguments: object, **_: object) -> T:
    return call(*arguments)


async def open_site(
    folder: str, url: str, later: Iterable[str], fetch: Callable[[str], bool]
) -> "Site":
    """Start the application, with its data in `folder` and its pages under `url`.

    When one of the `later` packages is first imported, `fetch` installs it and says if it could.
    """
    # Imports and views make many objects and no cycles, so the usual sweeps are time lost.
    gc.set_threshold(100_000)
    sys.meta_path.insert(0, _FetchOnImport(later, fetch))

    import anyio.to_thread
    from pydantic import BaseModel
    from pydantic.warnings import UnsupportedFieldAttributeWarning

    # FastAPI gives every plain function to a thread through this one call.
    anyio.to_thread.run_sync = _without_a_thread  # type: ignore[assignment]
    # Most models are FastAPI's own, which only its description of the API needs.
    BaseModel.model_config["defer_build"] = True
    # FastAPI silences this as it builds a route, but the building now comes later.
    warnings.simplefilter("ignore", UnsupportedFieldAttributeWarning)

    from birdsaway.web.in_browser.site import Site

    return Site(Path(folder), url)
