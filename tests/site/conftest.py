import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import chromium_program
from tests.site.hosting import PATIENCE_MS, Visitor, WebHost


@pytest.fixture
def web_host(tmp_path):
    running = WebHost(tmp_path / "host")
    yield running
    running.stop()


@pytest.fixture
def visitor(tmp_path):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = Visitor(playwright, chromium_program(), tmp_path / "profile")
        yield launched
        launched.stop()
    assert launched.errors == []
