"""What one caller may ask of a table that others share, so that nobody can starve the rest.

Behind a tunnel every request comes from one address, so a caller is known by what it holds: the
host's key, or a seat's link. All who hold neither share one allowance.
"""

import asyncio
import hmac
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from time import monotonic
from typing import Annotated

from cachetools import TTLCache
from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from birdsaway.core.faults import BadInput
from birdsaway.web.errors import http_refusal
from birdsaway.web.host import Host, is_host
from birdsaway.web.seats import Seat, take_seat

LIVE = "/api/live"
# Opening a page takes about 50 requests, and a whole audience may share the spectator's link.
REQUESTS_AT_ONCE = 2000
REQUESTS_A_SECOND = 100
MOST_WORKING = 3
MOST_WAITING = 200
MOST_HEAVY = 2
MOST_LISTENING = 50

_SEAT_IN_PATH = re.compile(r"(?:/api)?/table/([^/]+/[^/]+)")
_MOST_CALLERS = 4096
_IDLE_SECONDS = 3600
_TOO_MANY = "This seat is asking too much of the table at once. Try again in a moment."


def _too_much(message: str = _TOO_MANY) -> HTTPException:
    return HTTPException(429, message, {"Retry-After": "1"})


def seat_at(host: Host, link: str) -> Seat | None:
    """Return the seat that `BATTLE/TOKEN` opens, or None."""
    battle, _, token = link.partition("/")
    try:
        return take_seat(host, battle, token)
    except (HTTPException, BadInput):
        return None


class _Places:
    """A limit on how many may do something at once. Any more are refused, not queued."""

    def __init__(self, most: int, full: str = _TOO_MANY) -> None:
        self._free, self._full = most, full

    @contextmanager
    def take(self) -> Iterator[None]:
        if not self._free:
            raise _too_much(self._full)
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1


class Allowance:
    """What one caller may still ask of the table. Only the event loop uses it."""

    def __init__(self) -> None:
        self._requests, self._counted_at = float(REQUESTS_AT_ONCE), monotonic()
        self._queue = _Places(MOST_WORKING + MOST_WAITING)
        self._workers = asyncio.Semaphore(MOST_WORKING)
        self.heavy = _Places(
            MOST_HEAVY, "The table is still busy with this seat's last long jobs. Let one finish."
        )
        self.listening = _Places(MOST_LISTENING, "Too many screens are following this seat.")

    def count_request(self) -> None:
        now = monotonic()
        earned = (now - self._counted_at) * REQUESTS_A_SECOND
        self._requests, self._counted_at = min(self._requests + earned, REQUESTS_AT_ONCE), now
        if self._requests < 1:
            raise _too_much()
        self._requests -= 1

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        """Queue a request behind its caller's others, which leaves threads for everyone else."""
        with self._queue.take():
            async with self._workers:
                yield


async def _allowance(request: Request) -> Allowance:
    # A table that nobody shares counts nothing: each request has an allowance to itself.
    allowance: Allowance = getattr(request.state, "allowance", None) or Allowance()
    return allowance


TheAllowance = Annotated[Allowance, Depends(_allowance)]


async def _heavy(allowance: TheAllowance) -> AsyncIterator[None]:
    with allowance.heavy.take():
        yield


# For a route that may take seconds: `dependencies=[HEAVY]`. It lasts until the answer is sent.
HEAVY = Depends(_heavy)


class LimitsMiddleware:
    """Counts each request against its caller's allowance.

    A request for a script or a rule names no seat, so a seat's browser is given a cookie.
    The cookie opens nothing. It only says whose allowance such a request comes out of.
    """

    def __init__(self, app: ASGIApp, host: Host) -> None:
        self.app = app
        self._host = host
        self._cookie = f"{host.cookie}-caller"
        self._hosts, self._strangers = Allowance(), Allowance()
        self._seats: TTLCache[str, Allowance] = TTLCache(_MOST_CALLERS, _IDLE_SECONDS)
        self._checking = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope)
        known_as = request.cookies.get(self._cookie, "")
        caller = await self._seated(request) or known_as

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and caller != known_as:
                cookie = f"{self._cookie}={caller}; Path=/; HttpOnly; SameSite=lax"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        allowance = request.state.allowance = self._allowance_of(request, caller)
        try:
            allowance.count_request()
            if scope["path"] == LIVE:
                # It spends its time waiting, and queues only for the moments when it works.
                return await self.app(scope, receive, send_with_cookie)
            async with allowance.working():
                return await self.app(scope, receive, send_with_cookie)
        except HTTPException as error:
            return await http_refusal(request, error)(scope, receive, send)

    def _allowance_of(self, request: Request, caller: str) -> Allowance:
        bearer = request.headers.get("authorization", "").partition(" ")[2]
        if is_host(request) or self._host.accepts(request.query_params.get("key", bearer)):
            return self._hosts
        if allowance := self._seats.get(caller):
            self._seats[caller] = allowance
        return allowance or self._strangers

    async def _seated(self, request: Request) -> str | None:
        """Return a name for the seat whose link is in a request, or None if it is not real."""
        in_path = _SEAT_IN_PATH.match(request.scope["path"])
        link = in_path[1] if in_path else next(iter(request.query_params.getlist("seat")), None)
        if not link:
            return None
        caller = hmac.digest(self._host.key.encode(), link.encode(), "sha256")[:12].hex()
        if caller not in self._seats:
            # One at a time, so that a flood of false links takes one thread.
            async with self._checking:
                if not await run_in_threadpool(seat_at, self._host, link):
                    return None
                self._seats.setdefault(caller, Allowance())
        return caller
