"""Listening for browsers."""

import errno
import mimetypes
import socket
from contextlib import suppress

import uvicorn

from birdsaway.core.faults import refuse
from birdsaway.web.app import create_app
from birdsaway.web.host import Host

LOOPBACK = "127.0.0.1"
# Tried in order, so that a restart finds the same port and old links still work.
USUAL_PORTS = range(8420, 8440)


def listen(port: int | None, lan: bool) -> socket.socket:
    """Take the port that was asked for, or else the first usual one that is free."""
    address = "0.0.0.0" if lan else LOOPBACK
    if port is None:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return socket.create_server((address, usual))
    try:
        return socket.create_server((address, port or 0))
    except OSError as error:
        why = "it is in use" if error.errno == errno.EADDRINUSE else "this user may not have it"
        raise refuse(f"Cannot listen on port {port}: {why}. Choose another.", "--port") from None


def lan_address() -> str:
    """This machine's address on its network. Asking for a route sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            # A network with no way out has no such route, but its machines know each other's names.
            return f"{socket.gethostname()}.local"
        return str(probe.getsockname()[0])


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
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._bell = host.bell

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._bell.close()
        await super().shutdown(sockets)
