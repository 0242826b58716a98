"""Run the product with seeded dice, and photograph it in a browser."""

import io
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from PIL import Image
from playwright.sync_api import Locator, Page, ViewportSize, expect, sync_playwright

from birdsaway.play.battle import Battle
from birdsaway.web.host import open_host
from birdsaway.web.server import Server, listen

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SEED = 1
# No wider than the manual's column needs, so that the words in a picture can be read.
SCREEN: ViewportSize = {"width": 1000, "height": 680}
PHONE: ViewportSize = {"width": 390, "height": 780}
PATIENCE_MS = 60_000
# Long enough for a forecast to be refined, and the map to come to rest.
SETTLE_MS = 8000
QUALITY = 72
MARGIN = 8


@contextmanager
def running_table() -> Iterator[str]:
    """Serve an empty data folder, and give the host's link."""
    # The pages offer no seed, since whoever knew it could foresee the dice.
    seeded = mock.patch.object(Battle, "create", partial(Battle.create, seed=SEED))
    with TemporaryDirectory() as folder, seeded, listen(0, lan=False) as listener:
        host = open_host(Path(folder))
        server = Server(host)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/?key={host.key}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def home_page() -> Iterator[Page]:
    """Open the home page of a new table."""
    expect.set_options(timeout=PATIENCE_MS)
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with running_table() as link, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed, args=["--disable-gpu", "--disable-background-networking"]
        )
        context = browser.new_context(viewport=SCREEN, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(link)
        yield page
        browser.close()


def photograph(name: str, subject: Page | Locator) -> None:
    """Save a picture of the whole screen, or of one part of it."""
    page = subject if isinstance(subject, Page) else subject.page
    page.mouse.move(0, 0)
    page.wait_for_timeout(SETTLE_MS)
    _save(name, subject.screenshot())


def photograph_span(name: str, first: Locator, last: Locator) -> None:
    """Save a picture of the side panel, from one of its parts down to another."""
    page = first.page
    # Tall enough that the panel does not scroll.
    page.set_viewport_size({"width": SCREEN["width"], "height": 3600})
    page.wait_for_timeout(SETTLE_MS)
    panel, top, bottom = (part.bounding_box() for part in (page.locator("aside"), first, last))
    assert panel and top and bottom
    y = top["y"] - MARGIN
    height = bottom["y"] + bottom["height"] + MARGIN - y
    _save(name, page.screenshot(clip={**panel, "y": y, "height": height}))
    page.set_viewport_size(SCREEN)


def _save(name: str, png: bytes) -> None:
    Image.open(io.BytesIO(png)).save(IMAGES / f"{name}.webp", quality=QUALITY, method=6)
