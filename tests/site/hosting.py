"""The built site on web hosts of several kinds, and a browser that can be restarted."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import monotonic

from tests.web.nginx import nginx_serving
from tests.web.pages import shows_turn
from tests.web.site import free_port
from tools.site.release import APP, write_release

BUILT = Path(os.environ.get("BIRDSAWAY_SITE") or Path(__file__).parents[2] / "site")
SUB_PATH = "games/birds/"
PATIENCE_MS = 120_000
# With no names looked up, nothing but the test's own host can be reached.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# A script's expression for the page's module that talks to Python.
API = f"await import(new URL('{APP}static/api.js', parent.location).href)"
CALL = f"async ([method, path, body]) => ({API}).send(method, path, body ?? undefined)"
KEPT = "async (path) => Boolean(await caches.match(path))"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        host, name = self.host, self.path.rpartition("/")[2]
        host.asked.append(self.path)
        if name in host.held:
            host.held[name].wait(PATIENCE_MS / 1000)
        if name in host.dropping:
            host.dropping.remove(name)
        elif host.redirects and name == "index.html":
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(name))
            self.end_headers()
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class WebHost:
    """A plain host, which records each request's path in `asked`.

    With `redirects` it sends index.html to its folder, as Cloudflare Pages does. It hangs up once
    for each name in `dropping`, and a name in `held` waits for its event.
    """

    def __init__(self, folder, sub_path=SUB_PATH):
        assert BUILT.is_dir(), "Build the site first: make site"
        self.folder, self._sub_path = folder, sub_path
        self.files = shutil.copytree(BUILT, folder / sub_path)
        self.asked, self.dropping, self.held, self.redirects = [], [], {}, False
        self._port = 0
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, self))
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}/{self._sub_path}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def publish(self, name, change):
        """Make a new release, in which `change` has rewritten one file's bytes."""
        file = self.files / name
        file.write_bytes(change(file.read_bytes()))
        write_release(self.files)
        # The host compares dates to the second.
        for changed in (file, self.files / "release.js"):
            later = changed.stat().st_mtime + 2
            os.utime(changed, (later, later))


@contextmanager
def stock_nginx(folder):
    """Serve the site with the types that nginx is installed with, and yield its address."""
    port = free_port()
    with nginx_serving(folder, port, BUILT):
        yield f"http://127.0.0.1:{port}/"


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

    def tab(self, url):
        tab = self.context.new_page()
        tab.goto(url)
        return tab

    def open(self, url):
        """Return the application's frame, in a new tab."""
        return application(self.tab(url))


def application(tab):
    frame = tab.wait_for_selector("iframe:visible, #step.fault")
    assert frame.content_frame(), frame.inner_text()
    frame.content_frame().wait_for_selector(".brand")
    return frame.content_frame()


def until(frame, look):
    """Wait for what no locator can wait on."""
    deadline = monotonic() + PATIENCE_MS / 1000
    while not look():
        assert monotonic() < deadline
        frame.wait_for_timeout(100)


def call(frame, method, path, body=None):
    return frame.evaluate(CALL, [method, path, body])


def begin(frame, scenario, choice):
    frame.locator(f"[data-scenario={scenario}]").click()
    frame.get_by_role("button", name=choice).click()
    shows_turn(frame, 0)


def saved_by(frame, control):
    """Click a control, and return the download."""
    with frame.page.expect_download() as waiting:
        control.first.click()
    return waiting.value


def job_result(ask, wait, work, scenario, **question):
    """Run a workshop job. `ask` makes a call, and `wait` returns once its argument gives true."""
    draft = ask("POST", "/api/editor/open", {"built_in": scenario})
    job = ask("POST", f"/api/workshop/{work}", {"draft": draft, **question})["job"]
    path = f"/api/workshop/jobs/{job}"
    wait(lambda: ask("GET", path)["state"] != "running")
    return ask("GET", path)["result"]
