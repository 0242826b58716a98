"""Answering the browser's requests with no web server."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from starlette.types import Message, Scope

from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from birdsaway.web.in_browser.pauses import InlineJob, give_way, note_request
from birdsaway.web.workshop.jobs import Jobs

Header = tuple[str, str]


class Site:
    """Passes requests to the application, as a web server would. Its one user is the host."""

    def __init__(self, folder: Path, url: str) -> None:
        self._host = open_host(folder, url=url.removesuffix("/"))
        self._host.in_browser = True
        self._host.give_way = give_way
        self._host.jobs = Jobs(InlineJob)
        self._app = create_app(self._host)
        self._root = urlsplit(url).path.removesuffix("/")

    async def answer(
        self, method: str, url: str, headers: Iterable[Header], body: memoryview
    ) -> tuple[int, list[Header], bytes]:
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": bytes(body)})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        note_request()
        await self._app(self._scope(method, url, headers, len(body)), incoming.get, send)
        note_request()
        start, *parts = sent
        # The site's own page shows the application in a frame.
        framed = [
            (name.decode(), value.decode().replace("ancestors 'none'", "ancestors 'self'"))
            for name, value in start["headers"]
        ]
        return start["status"], framed, b"".join(part.get("body", b"") for part in parts)

    def _scope(self, method: str, url: str, headers: Iterable[Header], size: int) -> Scope:
        address = urlsplit(url)
        # A service worker is not shown these.
        hidden = {
            "host": address.netloc,
            "content-length": str(size),
            "cookie": f"{self._host.cookie}={self._host.key}",
        }
        return {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "method": method,
            "scheme": address.scheme,
            "root_path": unquote(self._root),
            "path": unquote(address.path),
            "query_string": address.query.encode(),
            "headers": [(n.encode(), v.encode()) for n, v in (dict(headers) | hidden).items()],
        }
