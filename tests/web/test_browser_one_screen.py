"""Playing on one screen, in turns."""

from playwright.sync_api import expect

from tests.web.pages import (
    press,
    shows_turn,
    wait_until,
)
from tests.web.test_home_ways import only_battle


def pass_to(page, side):
    """Take the screen, and wait until it is uncovered."""
    cover = page.get_by_role("dialog", name=f"Pass the screen to {side}")
    press(cover, f"Play {side}")
    expect(cover).to_have_count(0)


def test_players_take_turns_and_are_never_shown_a_hidden_ship(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=ambush]").click()
    page.get_by_role("button", name="Take turns on this screen").click()
    view, ships = page.get_by_label("View", exact=True), page.locator(".piece.ship")
    pass_to(page, "Traders")
    view.press("ArrowDown")
    page.keyboard.press("Escape")
    expect(view).to_have_value("Traders")
    press(page, "Send orders for turn 1")
    pass_to(page, "Pirates")
    expect(ships).to_have_count(3)

    # Anyone may have reloaded it, and the cover cannot be waved away.
    page.reload()
    expect(view).to_have_value("Shared screen")
    expect(ships).to_have_count(2)
    page.keyboard.press("Escape")
    pass_to(page, "Pirates")
    press(page, "Send orders for turn 1")
    shows_turn(page, 1)
    # The new turn's order form ends any pointing when it comes.
    expect(page.locator(".magazine")).to_be_visible()
    expect(page.locator("#pane [inert]")).to_have_count(0)
    press(page, "Ruler")
    for words in ("measure from", "measure to"):
        expect(page.get_by_text(words)).to_be_visible()
        page.get_by_role("application").press("Enter")
    expect(page.locator(".ink-ruler.as-label")).to_have_count(1)
    for _ in range(3):
        press(page, "Zoom in")
    held = []
    page.route("**/orders", lambda route: held.append(route), times=1)
    press(page, "Send orders for turn 2")
    page.get_by_role("button", name="Menu").click()
    wait_until(page, lambda: len(held), 1)
    held[0].continue_()
    pass_to(page, "Traders")
    # Where the pirate was looking is a secret too, as is any box that they left open.
    expect(page.locator("dialog, .ink-ruler")).to_have_count(0)
    expect(ships.filter(has_text="Vigil")).to_be_in_viewport()
    expect(ships).to_have_count(2)

    only_battle(site.folder).end()
    site.host.notifier.notify()
    expect(view).to_have_value("Shared screen")
