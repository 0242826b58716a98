"""WebKit, the engine of Safari, behind the calls of tests/web/browsers.py.

Debian's `webkit2gtk-driver` speaks WebDriver. It has no headless mode, so it also needs `xvfb`.
"""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import httpx2
import pytest

from tests.web.pages import PATIENCE_MS
from tests.web.site import free_port

END, BACKSPACE, TAB = "\ue010", "\ue003", "\ue004"
NOT_YET = (
    "no such element",
    "stale element reference",
    "element not interactable",
    "element click intercepted",
)


class NotYet(Exception):
    pass


class WebKit:
    def __init__(self, client):
        self._client = client
        self._session = ""
        wanted = {"capabilities": {}}
        self._session = "/" + self.until(lambda: self._call("POST", "", wanted))["sessionId"]

    def _call(self, method, path, body=None):
        value = self._client.request(method, f"/session{self._session}{path}", json=body).json()
        value = value["value"]
        if isinstance(value, dict) and "error" in value:
            raise (NotYet if value["error"] in NOT_YET else AssertionError)(value)
        return value

    def _find(self, value, using="css selector"):
        (element,) = self._call("POST", "/element", {"using": using, "value": value}).values()
        return f"/element/{element}"

    def until(self, attempt):
        deadline, seen = time.monotonic() + PATIENCE_MS / 1000, None
        while time.monotonic() < deadline:
            try:
                if seen := attempt():
                    return seen
            except (NotYet, httpx2.ConnectError) as error:
                seen = error
            time.sleep(0.03)
        raise AssertionError(f"Timed out, with {seen!r}")

    def open(self, url):
        self._call("POST", "/url", {"url": url})

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._call("POST", "/execute/sync", {"script": script, "args": [argument]})

    def wait(self, function, argument=None):
        return self.until(lambda: self.run(function, argument))

    def click(self, selector, using="css selector"):
        self.until(lambda: not self._call("POST", f"{self._find(selector, using)}/click", {}))

    def press(self, words, within="body"):
        ready = "not(@aria-disabled = 'true' or @disabled)"
        self.click(f"//{within}//button[contains(., '{words}') and {ready}]", "xpath")

    def point(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._call("POST", "/actions", {"actions": [mouse]})

    def type(self, selector, text):
        def attempt():
            box = self._find(selector)
            keys = END + BACKSPACE * len(self._call("GET", f"{box}/property/value")) + text + TAB
            return not self._call("POST", f"{box}/value", {"text": keys})

        self.until(attempt)

    def quit(self):
        self._call("DELETE", "")


@contextmanager
def webkit_on_a_virtual_screen():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        stop = pytest.fail if os.environ.get("BIRDSAWAY_REQUIRE_BROWSER") else pytest.skip
        stop("No WebKit: install webkit2gtk-driver and xvfb.")
    with ExitStack() as stack:

        def start(*command, **options):
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        size = ("-screen", "0", "1280x900x24")
        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", *size, stdout=subprocess.PIPE)
        display, port = f":{int(screen.stdout.readline())}", free_port()
        start("WebKitWebDriver", f"--port={port}", env=os.environ | {"DISPLAY": display})
        address = f"http://127.0.0.1:{port}"
        client = httpx2.Client(base_url=address, timeout=PATIENCE_MS / 1000, trust_env=False)
        webkit = WebKit(stack.enter_context(client))
        stack.callback(webkit.quit)
        yield webkit
