"""Listening for browsers."""

import errno
import mimetypes
import os
import socket
from contextlib import ExitStack, suppress

import uvicorn

from birdsaway.core.faults import refuse
from birdsaway.web.app import create_app
from birdsaway.web.host import Host

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
# Tried in order, so that a restart finds the same port and old links still work.
USUAL_PORTS = range(8420, 8440)


def listen(port: int | None, lan: bool) -> socket.socket:
    """Take the port that was asked for, or else the first usual one that is free."""
    if port is None:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return _take(usual, lan)
    try:
        return _take(port or 0, lan)
    except OSError as error:
        why = "it is in use" if error.errno == errno.EADDRINUSE else "this user may not have it"
        raise refuse(f"Cannot listen on port {port}: {why}. Choose another.", "--port") from None


def _take(port: int, lan: bool) -> socket.socket:
    address, other = (EVERY_ADDRESS, LOOPBACK) if lan else (LOOPBACK, EVERY_ADDRESS)
    # Windows and macOS would let two tables share a port, one on each address.
    with _socket() as probe:
        probe.bind((other, port))
    with ExitStack() as on_failure:
        listener = on_failure.enter_context(_socket())
        listener.bind((address, port))
        listener.listen()
        on_failure.pop_all()
    return listener


def _socket() -> socket.socket:
    # Only if the protocol is named does asyncio set TCP_NODELAY, without which answers wait 40 ms.
    made = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":
        # So that a restart need not wait for old connections to expire.
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return made


class Server(uvicorn.Server):
    def __init__(self, host: Host) -> None:
        # Some Windows registries call scripts plain text, and browsers then refuse them.
        mimetypes.add_type("text/javascript", ".js")
        # No access log: paths hold the seats' tokens.
        config = uvicorn.Config(
            create_app(host),
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            # Longer than cloudflared's 90 s, or it may send a request down a closing connection.
            timeout_keep_alive=120,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._notifier = host.notifier

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._notifier.close()
        await super().shutdown(sockets)
