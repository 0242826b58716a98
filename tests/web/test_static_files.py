"""What a page costs a tunnel, and what happens when the tunnel refuses a part of it."""

import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from birdsaway.web import static_files
from tests.web.site import Site


class Tunnel(Site):
    """Answers 429, once each, to the paths in `refusing`. `asked` has every static file's path."""

    def _recording(self, app):
        self.asked, self.refusing = [], []

        async def busy(scope, receive, send):
            path = scope.get("path", "")
            if path.startswith("/static/"):
                self.asked.append(path)
            if path in self.refusing:
                self.refusing.remove(path)
                return await HTMLResponse("Too many requests", 429)(scope, receive, send)
            return await app(scope, receive, send)

        return busy


@pytest.fixture
def tunnel(tmp_path):
    # A shared table serves each module as it is shipped.
    running = Tunnel(tmp_path / "data", "https://table.example")
    yield running
    running.stop()


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def test_a_page_fetches_its_modules_only_once(tunnel, page):
    battle = page.request.post(
        f"{tunnel.url}/api/battles",
        data={"built_in": "duel"},
        headers={"Authorization": f"Bearer {tunnel.host.key}"},
    )
    page.goto(tunnel.url + battle.json()["link"])
    page.wait_for_selector("svg.map")
    assert len(tunnel.asked) > 30
    tunnel.asked.clear()
    page.reload()
    page.wait_for_selector("svg.map")
    assert len(tunnel.asked) <= 5, tunnel.asked


@pytest.mark.parametrize("refused", ["api.js", "base.css"])
def test_a_page_whose_file_is_refused_loads_itself_again(tunnel, page, refused):
    tunnel.refusing.append(f"/static/{refused}")
    page.goto(tunnel.host_link)
    expect(page.locator("body")).to_have_css("margin-top", "0px", timeout=60_000)
    page.wait_for_selector("[data-scenario=first-shot]")
    assert tunnel.asked.count(f"/static/{refused}") == 2
    expect(page.get_by_text("did not arrive")).to_have_count(0)


def test_only_a_files_present_version_is_cached(client):
    present = client.get(static_files.versioned("", "api.js"))
    assert "immutable" in present.headers["cache-control"]
    assert client.get("/static/api.js?v=0123456789").headers["cache-control"] == "no-store"
