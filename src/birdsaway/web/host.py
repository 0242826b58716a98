"""The machine that the table runs on: its key, its battles and who is watching them."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from birdsaway.core.faults import refuse
from birdsaway.scenario.drafts.folder import DraftFolder
from birdsaway.web.battle_store import BattleStore
from birdsaway.web.priority import Priority
from birdsaway.web.workshop.jobs import Jobs

_PRINTS_KEPT = 4
COOKIE_SECONDS = 365 * 24 * 3600
NO_KEY = "This needs the host's link, which is shown in the terminal where birdsaway was started."


class Notifier:
    """Wakes requests that wait for a battle to change. Any thread may call `notify`."""

    def __init__(self) -> None:
        self.closed = False
        self._listeners: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    @contextmanager
    def listen(self) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._listeners[changed] = asyncio.get_running_loop()
        try:
            yield changed
        finally:
            del self._listeners[changed]

    def notify(self) -> None:
        for changed, loop in self._listeners.copy().items():
            loop.call_soon_threadsafe(changed.set)

    def close(self) -> None:
        """End every wait, so that the server can stop."""
        self.closed = True
        self.notify()


@dataclass
class Host:
    """The table's server, with its battles, its drafts, its jobs and its key.

    `lan` is the address by which other machines reach the table, if they may.
    `url` is the one that players are given, if a tunnel or a proxy stands between.
    """

    store: BattleStore
    drafts: DraftFolder
    key: str
    lan: str | None = None
    url: str | None = None
    # The table is the static site, and runs inside its only user's browser.
    in_browser: bool = False
    # Long work calls this often, to pause. It returns False if other requests cannot get in.
    give_way: Callable[[], bool] = field(init=False)
    priority: Priority = field(default_factory=Priority)
    # Where the host's link leads.
    first_page: str = "/"
    notifier: Notifier = field(default_factory=Notifier)
    jobs: Jobs = field(default_factory=Jobs)
    # The editor's latest printed aids, each as its name and its HTML.
    prints: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=_PRINTS_KEPT))

    def __post_init__(self) -> None:
        self.give_way = self.priority.give_way

    @property
    def shared(self) -> bool:
        """Whether other machines can reach the table."""
        return not self.in_browser and bool(self.lan or self.url)

    def link(self, request: Request, path: str) -> str:
        """Return the whole address of one of the table's pages, to hand to someone else."""
        if self.url:
            return self.url + path
        address = request.base_url.replace(path=path)
        return str(address.replace(hostname=self.lan) if self.lan else address)

    @property
    def cookie(self) -> str:
        # Cookies ignore ports, so two tables on one machine need different names.
        return f"birdsaway-{sha256(self.key.encode()).hexdigest()[:8]}"

    def sign_in(self, request: Request, response: Response) -> None:
        """Give a browser the host's cookie. One that came by https never sends it without."""
        give = partial(response.set_cookie, self.cookie, self.key, COOKIE_SECONDS, httponly=True)
        by_https = request.url.scheme == "https"
        may_be_proxied = (self.url or "").startswith("https:")
        give(secure=by_https or may_be_proxied)
        if may_be_proxied and not by_https:
            # A proxy may hide the name that the browser used, so the browser must decide:
            # it takes this plain cookie only if it asked this machine directly.
            give(domain=request.url.hostname)

    def accepts(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.key.encode())


def open_host(folder: Path, lan: str | None = None, url: str | None = None) -> Host:
    """Open the data folder. The key is kept there, so that tabs and bookmarks outlive a restart."""
    file = folder / "host.key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        key = file.read_text(encoding="ascii", errors="ignore").strip()
        if not key:
            key = secrets.token_urlsafe(24)
            file.write_text(key, encoding="ascii")
    except OSError as error:
        message = f"Cannot keep battles here: {error.strerror}. Choose a folder with --data."
        raise refuse(message, file=str(folder)) from None
    return Host(BattleStore(folder), DraftFolder(folder / "drafts"), key, lan, url)


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


async def _urgent(host: TheHost) -> AsyncIterator[None]:
    with host.priority.urgent():
        yield


# For a route that changes a battle or brings a new turn. Forecasts pause for it.
URGENT = Depends(_urgent)

_bearer = HTTPBearer(auto_error=False, description="The host's key")


def is_host(request: Request) -> bool:
    host: Host = request.app.state.host
    return host.accepts(request.cookies.get(host.cookie, ""))


async def _host_only(
    request: Request,
    host: TheHost,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> None:
    if not (is_host(request) or (bearer and host.accepts(bearer.credentials))):
        raise HTTPException(403, NO_KEY)


# For a router or a route: `dependencies=[HOST_ONLY]`.
HOST_ONLY = Depends(_host_only)
