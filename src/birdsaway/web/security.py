"""What every request must pass, and the headers that every answer carries."""

import socket
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from birdsaway.core import limits
from birdsaway.web.errors import refused
from birdsaway.web.network import local_name

# A scenario grows when it is quoted inside JSON.
BODY_BYTES = 2 * limits.FILE_BYTES
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, lan: bool) -> None:
        self.app = app
        self.lan = lan
        machine = socket.gethostname().lower()
        self.names = {"localhost", machine, local_name().lower()} if lan else {"localhost"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        answer = refused(*refusal) if refusal else self.app
        return await answer(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not self._is_ours(host):
            return 400, "This table does not answer to that name. Use the link that it printed."
        if _is_cross_site(method, headers, host):
            return 403, "Another site may not use this table."
        if "transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        if int(headers.get("content-length", 0)) > BODY_BYTES:
            return 413, f"Too large: a file may hold {limits.FILE_BYTES // 2**20} MB."
        return None

    def _is_ours(self, host: str) -> bool:
        """A stranger's name can be made to point here; a bare address cannot."""
        name = host.lower().partition(":")[0]
        try:
            return ip_address(name).is_loopback or self.lan
        except ValueError:
            return name in self.names


def _is_cross_site(method: str, headers: Headers, host: str) -> bool:
    """Following a link from elsewhere is allowed, and nothing else."""
    if method == "GET" and headers.get("sec-fetch-mode") == "navigate":
        return False
    if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return True
    return headers.get("origin", f"http://{host}").partition("://")[2] != host
