"""The free trader's campaign, played alone in the browser."""

import re

from playwright.sync_api import expect

from tests.web.pages import lay, press, ship_on_screen


def play_the_traders(page):
    page.get_by_role("button", name=re.compile("Play Free traders")).click()
    expect(page.get_by_role("button", name="Run turn 1")).to_be_visible()


def test_the_end_of_one_battle_offers_the_next(site, screens):
    page = screens.open(f"/?key={site.host.key}")
    page.get_by_text("Long Odds 1: the ambush").click()
    play_the_traders(page)
    press(page, "Run turn 1")
    expect(page.get_by_role("button", name="Run turn 2")).to_be_visible()
    press(page, "No more orders")
    press(page, "On to the next battle")
    going, staying = (page.get_by_role("region", name=name) for name in ("Goes on", "Left behind"))
    expect(going).to_contain_text("Long Odds · Free traders")
    expect(staying).to_contain_text("Jackdaw · No ship of Wreckers goes on")
    page.get_by_role("checkbox", name="Jackdaw").check()
    expect(going).to_contain_text("Jackdaw")
    page.get_by_role("checkbox", name="Jackdaw").uncheck()
    expect(going).not_to_contain_text("Jackdaw")
    press(page, "Play it")
    play_the_traders(page)
    expect(page).to_have_title(re.compile("Long Odds 2"))
    expect(page.locator("svg.map")).to_contain_text("Due Notice")


def test_a_ship_that_is_due_is_no_part_of_the_forecast_of_orders(site, screens):
    page = screens.open(lay(site, "trader-3")[0]["Free traders"])
    page.mouse.click(*ship_on_screen(page, "Long Odds"))
    with page.expect_response(lambda answer: answer.url.endswith("/forecast")) as asked:
        press(page, "More: Evade")
    assert asked.value.json()["left_out"] == []
