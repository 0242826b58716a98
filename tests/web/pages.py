"""Driving the table's pages as a person would."""

from dataclasses import replace
from time import monotonic

from playwright.sync_api import Page, expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.web.seats import links

PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); } });"""
# Marks the page while it waits for an answer, other than news or a forecast.
MARK_ASKING = """{
    let asking = 0;
    const later = setTimeout;
    const count = (more) => document.documentElement.toggleAttribute("data-asking", asking += more);
    const marking = (call) => function (...given) {
        const answer = call.apply(this, given);
        if (/[/](live|forecast)([?]|$)/.test(this?.url ?? given[0])) return answer;
        count(1);
        return answer.finally(() => later(count, 0, -1));
    };
    window.fetch = marking(fetch);
    Response.prototype.json = marking(Response.prototype.json);
}"""
CAUGHT_UP = "html:not([data-asking])"
expect.set_options(timeout=PATIENCE_MS)


class Screens:
    def __init__(self, site, browser):
        self.site = site
        self.browser = browser
        self.errors = []
        self._contexts = []

    def open(self, link, who="someone", script="", **device):
        """A page in a browser of its own. The site files what it is sent under `who`.

        `script` runs before the page's own.
        """
        device = {"viewport": {"width": 1000, "height": 600}, **device}
        context = self.browser.new_context(user_agent=who, reduced_motion="reduce", **device)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(MARK_ASKING + script)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)
        self._contexts.append(context)
        return self.tab(context, link)

    def tab(self, context, link):
        page = context.new_page()
        page.goto(link if link.startswith("http") else self.site.url + link)
        return page

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def close(self):
        for context in self._contexts:
            context.close()


def lay(site, name, **settings):
    """The links to a battle with no scripted orders, and the battle."""
    scenario = replace(load_scenario(name), orders=[])
    return links(site.host, scenario, **settings), Battle(site.folder / "test.battle")


def orders(battle, side):
    return battle.status(side)["orders"][side]["orders"]


def caught_up(page):
    """Find things in a page only while it has had all its answers. A part is left as it is."""
    return page.locator(CAUGHT_UP) if isinstance(page, Page) else page


def press(page, name):
    caught_up(page).get_by_role("button", name=name, exact=True).click()


def wait_until(page, look, wanted):
    """For what no locator can wait on. The browser goes on working meanwhile."""
    deadline = monotonic() + PATIENCE_MS / 1000
    while (seen := look()) != wanted and monotonic() < deadline:
        page.wait_for_timeout(25)
    assert seen == wanted, f"{seen} is not {wanted}"


def open_tab(page, name):
    caught_up(page).get_by_role("tab", name=name).click()


def shows_turn(page, turn):
    expect(caught_up(page).locator("svg.map")).to_have_attribute("data-turn", str(turn))


def measured(page, selector):
    """An element's box and data, read in one step, since a new drawing may replace it."""
    read = """selector => {
        const found = document.querySelector(selector);
        return found && [found.getBoundingClientRect().toJSON(), {...found.dataset}];
    }"""
    return page.wait_for_function(read, arg=f"{CAUGHT_UP} {selector}").json_value()


def on_screen(page, xy):
    """Where a point of the table is, in the page."""
    box, drawn = measured(page, "svg.map:not(.moving)")
    left, top, scale = (float(drawn[key]) for key in ("left", "top", "scale"))
    return box["x"] + (xy[0] - left) * scale, box["y"] + (xy[1] - top) * scale


def ship_place(page, name):
    counter = caught_up(page).locator(".piece.ship").filter(has_text=name)
    return counter.evaluate("({dataset}) => [Number(dataset.x), Number(dataset.y)]")


def ship_on_screen(page, name):
    return on_screen(page, ship_place(page, name))


def launch(page, ship, missile, target):
    """The three clicks."""
    page.mouse.click(*ship_on_screen(page, ship))
    caught_up(page).locator(".magazine").get_by_role("button", name=missile).click()
    page.mouse.click(*ship_on_screen(page, target))
    expect(page.locator(".launch .forecast").first).to_contain_text("Attacks in turn")


def tap_counter(page, name):
    """On the counter where it is drawn, which may be a stack that was moved aside."""
    _, drawn = measured(page, f".piece[data-names*='\"{name}\"']")
    x, y = on_screen(page, (float(drawn["x"]), float(drawn["y"])))
    across, down = map(float, drawn["nudge"].split())
    page.touchscreen.tap(x + across, y + down)


def fits(page):
    """Nothing is wider than the screen."""
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert page.locator(".panel-body").evaluate("it => it.scrollWidth - it.clientWidth") == 0
