"""The built site on a plain web host, under a sub-path, and a browser that can be restarted."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import monotonic

BUILT = Path(__file__).parents[2] / "site"
SUB_PATH = "games/birds"
PATIENCE_MS = 120_000
# With no names looked up, nothing but the test's own host can be reached.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
CALL = """async ([method, path, body]) => {
    const { send } = await import(new URL("static/api.js", parent.location).href);
    return send(method, path, body ?? undefined);
}"""


class WebHost:
    """`asked` has the path of every request."""

    def __init__(self, folder):
        self._folder = folder
        self.files = shutil.copytree(BUILT, folder / SUB_PATH)
        self.asked = []
        self._port = 0
        self.start()

    def start(self):
        asked = self.asked

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, *_):
                asked.append(self.path)

        handler = partial(Handler, directory=self._folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), handler)
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}/{SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Visitor:
    """Chromium with a profile that outlasts it. `errors` are those of its pages' scripts."""

    def __init__(self, playwright, program, profile):
        launch = playwright.chromium.launch_persistent_context
        self._launch = partial(launch, profile, executable_path=program, args=QUIET)
        self.profile, self.errors = profile, []
        self.start()

    def start(self):
        self.context = self._launch(reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))

    def stop(self):
        self.context.close()

    def restart(self):
        self.stop()
        self.start()

    def open(self, url):
        """The application's frame, in a new tab."""
        tab = self.context.new_page()
        tab.goto(url)
        return application(tab)


def application(tab):
    frame = tab.wait_for_selector("iframe, #step.fault")
    assert frame.content_frame(), frame.inner_text()
    frame.content_frame().wait_for_selector(".brand")
    return frame.content_frame()


def until(frame, look):
    """For what no locator can wait on."""
    deadline = monotonic() + PATIENCE_MS / 1000
    while not look():
        assert monotonic() < deadline
        frame.wait_for_timeout(100)


def call(frame, method, path, body=None):
    return frame.evaluate(CALL, [method, path, body])
