"""Chromium and Firefox behind the same few calls, for tests of what the two do differently."""

import os
import shutil
from contextlib import contextmanager

import pytest

from tests.web.pages import PATIENCE_MS
from tests.web.site import free_port

# With no names looked up, nothing but the test's own server can be reached.
NO_NETWORKING = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
FEW_PROCESSES = {"dom.ipc.processPrelaunch.enabled": False, "fission.autostart": False}


class Chromium:
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto(url)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def wait(self, function, argument=None):
        return self.page.wait_for_function(function, arg=argument).json_value()

    def click(self, selector):
        self.page.locator(selector).first.click()

    def type(self, selector, text):
        """Key by key, over what the box holds; then leave it."""
        self.page.locator(selector).first.clear()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Tab")


class Firefox:
    def __init__(self, marionette, patience_ms):
        self.marionette = marionette
        self._seconds = patience_ms / 1000

    def open(self, url):
        self.marionette.navigate(url)

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.marionette.execute_script(script, [argument], sandbox=None)

    def wait(self, function, argument=None):
        return self.until(lambda: self.run(function, argument))

    def click(self, selector):
        self.until(lambda: self._find(selector).click() or True)

    def press(self, words, within="body"):
        """The button that says these words. `within` is a step of an XPath."""
        ready = "not(@aria-disabled = 'true' or @disabled)"
        path = f"//{within}//button[contains(., '{words}') and {ready}]"
        self.until(lambda: self.marionette.find_element("xpath", path).click() or True)

    def point(self, x, y):
        mouse = self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()

    def type(self, selector, text):
        from marionette_driver.keys import Keys

        def attempt():
            box = self._find(selector)
            box.send_keys(
                Keys.END, Keys.BACK_SPACE * len(box.get_property("value")), text, Keys.TAB
            )
            return True

        self.until(attempt)

    def _find(self, selector):
        return self.marionette.find_element("css selector", selector)

    def until(self, attempt):
        from marionette_driver import Wait, errors

        not_yet = (
            errors.NoSuchElementException,
            errors.StaleElementException,
            errors.ElementNotInteractableException,
            errors.ElementClickInterceptedException,
        )
        waiting = Wait(self.marionette, self._seconds, 0.03, ignored_exceptions=not_yet)
        return waiting.until(lambda _: attempt())


@contextmanager
def headless_firefox(folder, patience_ms=PATIENCE_MS):
    """Without Firefox its tests are skipped, unless they are required."""
    program = (
        os.environ.get("BIRDSAWAY_FIREFOX")
        or shutil.which("firefox-esr")
        or shutil.which("firefox")
    )
    if not program:
        stop = pytest.fail if os.environ.get("BIRDSAWAY_REQUIRE_BROWSER") else pytest.skip
        stop("No Firefox: put firefox-esr on PATH, or name one in BIRDSAWAY_FIREFOX.")
    from marionette_driver.marionette import Marionette

    marionette = Marionette(
        bin=os.path.realpath(program),
        app="fxdesktop",
        port=free_port(),
        headless=True,
        prefs=NO_NETWORKING | FEW_PROCESSES,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        marionette.start_session()
        yield Firefox(marionette, patience_ms)
    finally:
        marionette.cleanup()
