"""A real server on a free loopback port, in a thread."""

import threading

from birdsaway.web.host import open_host
from birdsaway.web.server import Server, listen


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.start()

    def start(self):
        listener = listen(self.port, lan=False)
        self.port = listener.getsockname()[1]
        self.host = open_host(self.folder)
        self.url = f"http://127.0.0.1:{self.port}"
        self.host_link = f"{self.url}/?key={self.host.key}"
        self._server = Server(self.host)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join(10)
        assert not self._thread.is_alive()
