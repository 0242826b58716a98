"""The table's page when the network fails, storage is blocked, or news comes in mid-word."""

import re

from playwright.sync_api import expect

from tests.web.pages import (
    NO_STORAGE,
    launch,
    lay,
    open_tab,
    orders,
    press,
    shows_turn,
    wait_until,
)


def test_with_site_storage_blocked_a_reload_keeps_its_seat_and_orders_are_mended(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"], script=NO_STORAGE)
    shows_turn(page, 0)
    page.reload()
    expect(page.locator("#seat")).to_have_text("Blue")
    assert battle.tokens()["Blue"] not in page.url
    launch(page, "Resolute", "Sunrise", "Iron Margin")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    expect(page.get_by_role("application")).to_be_focused()
    assert orders(battle, "Blue")[0]["launch"] == [{"missile": "Sunrise", "target": "Iron Margin"}]

    emptied = dict.fromkeys(battle.view()["ships"][0]["sheet"]["magazine"], 0)
    battle.edit({"ship": "Resolute", "set": {"magazine": emptied}})
    site.host.notifier.notify()
    expect(page.locator("#warnings")).to_contain_text(re.compile("Resolute: .*Sunrise"))
    press(page, "Remove")
    press(page, "Send orders for turn 1")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    expect(page.locator("#warnings")).to_be_empty()


def test_typing_focus_and_folds_outlast_news_and_a_half_filled_edit_outlasts_a_turn(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["referee"])
    page.get_by_text("More orders", exact=True).click()
    box = page.locator('[data-focus="burn.0"]')
    box.press_sequentially("1.")
    battle.edit({"ship": "Resolute", "set": {"damage": 3}})
    site.host.notifier.notify()
    expect(page.get_by_text("Damage 3 of 31", exact=True)).to_be_visible()
    page.keyboard.type("5")
    expect(box).to_have_value("1.5")
    expect(page.get_by_label("Hold fire")).to_be_visible()

    open_tab(page, "Referee")
    page.get_by_label("Counter to change").select_option("Resolute")
    page.get_by_label("Boxes marked", exact=True).fill("7")
    page.get_by_label("Place", exact=True).press_sequentially("4, ")
    battle.run_turn()
    site.host.notifier.notify()
    shows_turn(page, 1)
    page.keyboard.type("9")
    press(page, "Apply")
    expect(page.locator(".toast")).to_have_text("The table is changed.")
    ship = battle.view()["ships"][0]
    assert (ship["damage"], ship["at"]) == (7, [4, 9])


def wait_minutes_for_a_turn(page):
    held, failed = [], []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.route("**/turn", lambda route: held.append(route))
    press(page, "Run turn 1")
    wait_until(page, lambda: len(held), 1)
    page.clock.fast_forward(120_000)
    held[0].continue_()
    shows_turn(page, 1)
    assert held[0].request.url not in failed


def catch_up_after_a_failed_read(site, battle, page):
    failures = [True]
    page.route("**drawn=*", lambda route: route.abort() if failures else route.continue_())
    battle.run_turn()
    site.host.notifier.notify()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    failures.clear()
    shows_turn(page, 2)


def catch_up_after_a_silent_stream(battle, page):
    page.route("**/api/live*", lambda route: None, times=1)
    page.reload()
    shows_turn(page, 2)
    battle.run_turn()
    page.clock.fast_forward(15_000)
    shows_turn(page, 3)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_screen_keeps_up_through_a_slow_or_broken_network(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["referee"])
    page.clock.install()
    page.reload()
    shows_turn(page, 0)
    wait_minutes_for_a_turn(page)
    catch_up_after_a_failed_read(site, battle, page)
    catch_up_after_a_silent_stream(battle, page)
