"""Clicks made while the server's answer is still on its way."""

from playwright.sync_api import expect

from birdsaway.scenario.load import load_scenario
from tests.web.drafts import start
from tests.web.pages import open_tab, press, shows_turn
from tests.web.seats import links


def held_up(page, address, do):
    """The request to `address` that `do` causes, not yet passed on."""
    held = []
    # The route stays on: Playwright can strand a request that is made as its last route ends.
    page.route(address, lambda route: route.continue_() if held else held.append(route))
    with page.expect_request(address):
        do()
    while not held:
        page.wait_for_timeout(10)
    return held[0]


def test_the_next_turn_is_not_offered_until_it_would_be_run(site, screens):
    page = screens.open(links(site.host, load_scenario("duel"))["referee"])
    route = held_up(page, "**/turn", lambda: press(page, "Run turn 1"))
    response = route.fetch()
    shows_turn(page, 1)
    expect(page.get_by_role("button", name="Run turn 2")).to_be_disabled()
    route.fulfill(response=response)
    press(page, "Run turn 2")
    shows_turn(page, 2)


def test_a_workshop_tab_chosen_early_opens_when_the_forms_come(screens):
    page = start(screens, "/workshop", "tne")
    route = held_up(page, "**/questions", page.reload)
    open_tab(page, "Odds")
    route.continue_()
    expect(page.get_by_label("How many", exact=True)).to_be_visible()


def test_the_menu_is_not_offered_until_the_battle_has_come(site, screens):
    page = screens.open(links(site.host, load_scenario("duel"))["Blue"])
    shows_turn(page, 0)
    route = held_up(page, "**drawn=-1*", page.reload)
    expect(page.get_by_role("button", name="Menu")).to_be_disabled()
    route.continue_()
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text("Read the rules")
