import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def chromium_program():
    """Without one its tests are skipped, unless they are required."""
    chromium = os.environ.get("BIRDSAWAY_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        stop = pytest.fail if os.environ.get("BIRDSAWAY_REQUIRE_BROWSER") else pytest.skip
        stop("No browser: put chromium on PATH, or name one in BIRDSAWAY_CHROMIUM.")
    return chromium


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium."""
    chromium = chromium_program()
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=quiet)
        yield launched
        launched.close()
