"""At the table, nothing takes away a person's work without saying so and offering Undo."""

import re

from playwright.sync_api import expect

from tests.web.pages import launch, lay, open_tab, orders, press, shows_turn, wait_until

SALVOES = [
    {"missile": "Sunrise", "target": "Iron Margin"},
    {"missile": "Needle", "target": "Iron Margin", "count": 2},
]


def launches(battle):
    return [salvo for order in orders(battle, "Blue") for salvo in order.get("launch", ())]


def test_a_double_click_removes_one_salvo_and_undo_brings_it_back_after_an_outage(site, screens):
    link, battle = lay(site, "duel")
    battle.amend_orders("Blue", [{"ship": "Resolute", "launch": SALVOES}])
    page = screens.open(link["referee"])
    expect(page.locator(".launch .forecast").first).to_be_visible()
    site.stop()
    page.get_by_role("button", name="Remove", exact=True).first.dblclick()
    expect(page.locator(".launch")).to_have_count(1)
    expect(page.locator("#removal")).to_contain_text(
        "Resolute's orders: 1 × Sunrise at Iron Margin"
    )
    expect(page.locator("#warnings")).to_have_text("Not sent yet: the orders for Resolute.")
    site.start()
    wait_until(page, lambda: launches(battle), SALVOES[1:])
    press(page, "Undo")
    wait_until(page, lambda: launches(battle), SALVOES)
    expect(page.locator("#warnings")).to_be_empty()

    press(page, "Clear this ship's orders")
    wait_until(page, lambda: launches(battle), [])
    press(page, "Undo")
    wait_until(page, lambda: launches(battle), SALVOES)

    battle.set_captain("Blue", "computer")
    battle.amend_orders("Blue", [{"ship": "Resolute", "launch": SALVOES, "burn": [1, 0]}])
    site.host.notifier.notify()
    page.locator(".fleet").get_by_role("button", name="Resolute").click()
    # A page that has not yet seen these orders may not withdraw them.
    expect(page.locator('[data-focus="burn.0"]')).to_have_value("1")
    press(page, "Leave this turn to the computer")
    expect(page.locator("#removal")).to_contain_text("Removed the orders for Resolute.")
    assert launches(battle) == []
    press(page, "Undo")
    wait_until(page, lambda: launches(battle), SALVOES)


def test_suggest_straight_after_typing_says_what_it_replaced_and_is_undone(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["referee"])
    launch(page, "Resolute", "Sprinter", "Iron Margin")
    page.locator('[data-focus="launch.0.count"]').fill("2")
    press(page, "Suggest a salvo")
    expect(page.locator("#removal")).to_contain_text("2 × Sprinter at Iron Margin")
    expect(page.get_by_text("to disable Iron Margin")).to_be_visible()
    press(page, "Undo")
    typed = {"missile": "Sprinter", "target": "Iron Margin", "count": 2}
    wait_until(page, lambda: launches(battle), [typed])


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


def test_a_tick_that_is_refused_goes_back_and_a_proxys_refusal_is_named(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"])
    page.route("**/ask", lambda route: route.fulfill(status=413, body="<h1>Too large</h1>"))
    press(page, "Menu")
    tick = page.get_by_label(dict(battle.status("Blue")["choices"])["defence"])
    tick.click()
    expect(page.locator(".toast")).to_contain_text(re.compile("proxy.*too large"))
    expect(tick).not_to_be_checked()


def test_a_turn_that_takes_minutes_is_waited_for(site, screens):
    link, _ = lay(site, "duel")
    page = screens.open(link["referee"])
    page.clock.install()
    page.reload()
    shows_turn(page, 0)
    held, failed = [], []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.route("**/turn", lambda route: held.append(route))
    press(page, "Run turn 1")
    wait_until(page, lambda: len(held), 1)
    page.clock.fast_forward(120_000)
    held[0].continue_()
    shows_turn(page, 1)
    assert held[0].request.url not in failed
