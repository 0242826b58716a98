import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.sweep import cases

settings.register_profile(
    "seeded",
    max_examples=cases(100),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

MEMORY = "/dev/shm"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
    "--disable-software-rasterizer",
]


def pytest_configure():
    """Keep the tests' files in memory if there is room, since every saved change is flushed."""
    if os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2**31:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY)


def pytest_collection_finish():
    """What has been imported is never garbage, so the collector need not keep searching it."""
    gc.freeze()
    gc.set_threshold(20_000)


def chromium_program(names=("chromium",)):
    """Without one its tests are skipped, unless they are required."""
    found = filter(None, map(shutil.which, names))
    chromium = os.environ.get("BIRDSAWAY_CHROMIUM") or next(found, None)
    if not chromium:
        stop = pytest.fail if os.environ.get("BIRDSAWAY_REQUIRE_BROWSER") else pytest.skip
        stop("No browser: put chromium on PATH, or name one in BIRDSAWAY_CHROMIUM.")
    return chromium


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium. Its shell, which builds no window round a page, takes half the time."""
    chromium = chromium_program(("chromium-headless-shell", "chromium"))
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield launched
        launched.close()
