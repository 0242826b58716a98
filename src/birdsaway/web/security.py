"""What every request must pass, and the headers that every answer carries."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from birdsaway.core import limits
from birdsaway.core.faults import Fault
from birdsaway.web.errors import json_refusal
from birdsaway.web.network import local_name
from birdsaway.web.pages import POLICY

# A scenario grows when it is quoted inside JSON.
BODY_BYTES = 2 * limits.FILE_BYTES
BATTLE_FILES = "/api/battle-files"
BACKUP = "/api/backup"
BATTLE_BYTES = 500 * 2**20
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, lan: bool, url: str | None = None) -> None:
        self.app = app
        self.lan = lan
        self.names = {"localhost"}
        if lan:
            self.names |= {socket.gethostname().lower(), local_name().lower()}
        self.public = urlsplit(url) if url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        headers = Headers(scope=scope)
        if self.public and self._is_public(headers.get("host", "")):
            # The proxy has taken the TLS off, and cookies must still be marked for it.
            scope["scheme"] = self.public.scheme
        refusal = self._refusal(scope["method"], scope["path"], headers)
        answer = json_refusal(refusal[0], [Fault(refusal[1])]) if refusal else self.app
        return await answer(scope, receive, send_with_headers)

    def _refusal(self, method: str, path: str, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not (self._is_ours(host) or self._is_public(host)):
            return 400, "This table does not answer to that name. Use the link that it printed."
        # Some proxies pass on the name that the browser used, and others put in their own.
        if _is_cross_site(method, headers, host, self.public):
            return 403, "Another site may not use this table."
        if "transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        size = int(headers.get("content-length", 0))
        if path.endswith((BATTLE_FILES, BACKUP)):
            message = f"Too large: a battle's file or a backup may hold {BATTLE_BYTES // 2**20} MB."
            return (413, message) if size > BATTLE_BYTES else None
        if size > BODY_BYTES:
            return 413, f"Too large: a file may hold {limits.FILE_BYTES // 2**20} MB."
        return None

    def _is_public(self, host: str) -> bool:
        return self.public is not None and _name(host) == _name(self.public.netloc)

    def _is_ours(self, host: str) -> bool:
        """Say whether a Host header names this table.

        Names are checked against a list, because a stranger's name can be made to point here.
        """
        name = _name(host)
        try:
            return ip_address(name).is_loopback or self.lan
        except ValueError:
            return name in self.names


def _name(host: str) -> str:
    return re.sub(r":\d*$", "", host.lower())


def _is_cross_site(method: str, headers: Headers, host: str, public: SplitResult | None) -> bool:
    """Say whether a request comes from another site, other than by following a link."""
    if method == "GET" and headers.get("sec-fetch-mode") == "navigate":
        return False
    if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return True
    origin = headers.get("origin", f"http://{host}")
    if public and origin == f"{public.scheme}://{public.netloc}":
        return False
    return origin.partition("://")[2] != host
