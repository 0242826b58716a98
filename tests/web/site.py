"""A real server on a free loopback port, in a thread."""

import socket
import threading
from collections import defaultdict
from contextlib import ExitStack

from birdsaway.web.host import open_host
from birdsaway.web.server import Server, listen
from tests.web.apps import borrowed_app
from tests.web.static_files import with_quick_static_files


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Site:
    def __init__(self, folder, public_url=None):
        self.folder = folder
        self.public_url = public_url
        self.port = 0
        # Every header and body that has gone out, by the User-Agent that asked for it.
        self.sent = defaultdict(bytearray)
        self.start()

    def start(self):
        listener = listen(self.port, lan=False)
        self.port = listener.getsockname()[1]
        self.host = open_host(self.folder, url=self.public_url)
        self.url = f"http://127.0.0.1:{self.port}"
        self.host_link = f"{self.url}/?key={self.host.key}"
        self._server = Server(self.host)
        self._borrowed = ExitStack()
        app = self._borrowed.enter_context(borrowed_app(self.host))
        # A shared table's limits must see every request.
        app = app if self.host.shared else with_quick_static_files(app)
        self._server.config.app = self._recording(app)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def _recording(self, app):
        async def recorded(scope, receive, send):
            agent = dict(scope.get("headers", ())).get(b"user-agent", b"").decode()

            async def keep(message):
                self.sent[agent] += repr(message.get("headers", "")).encode()
                self.sent[agent] += message.get("body", b"")
                await send(message)

            await app(scope, receive, keep)

        return recorded

    def stop(self):
        self._server.should_exit = True
        self._thread.join(60)
        assert not self._thread.is_alive()
        self._borrowed.close()
