"""The table's page when the network fails, a key is pressed once too often, or a secret is near."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.tne import table as tne
from tests.web.pages import (
    NO_STORAGE,
    PHONE,
    launch,
    lay,
    on_screen,
    open_tab,
    orders,
    press,
    ship_on_screen,
    shows_turn,
)
from tests.web.seats import links


def gunship_battle(site, turns=1, **settings):
    """Red has launched at a trader, and its missile attacks in the first turn."""
    scenario = tne.scenario([tne.gunship(), tne.trader(thrust=0)], [tne.launch(target="Prey")])
    link = links(site.host, replace(scenario, turns=turns), **settings)
    return link, Battle(site.folder / "test.battle")


def test_the_end_takes_no_stray_enter_and_play_on_reaches_every_screen(site, screens):
    link = links(site.host, replace(load_scenario("duel"), turns=1))
    referee, blue = screens.open(link["referee"]), screens.open(link["Blue"])
    referee.get_by_role("group", name="Burn (g)", exact=True).get_by_label("across").fill("1")
    referee.keyboard.press("Control+Enter")
    expect(referee.locator("#next :focus .result")).to_be_visible()
    verdict = referee.locator(".result").inner_text()
    for key in ("Enter", "Enter", "Control+Enter"):
        referee.keyboard.press(key)
    press(blue, "Play on")
    press(referee, "Run turn 2")
    expect(blue.locator(".later")).to_contain_text("After playing on to turn 2")
    assert blue.locator(".result").inner_text() == verdict


def test_a_page_recovers_from_a_zoom_and_a_choice_made_while_the_server_was_stopped(site, screens):
    link, battle = lay(site, "convoy")
    page = screens.open(link["referee"])
    expect(page.locator(".magazine")).to_be_visible()
    scale = page.locator("svg.map").get_attribute("data-scale")
    site.stop()
    press(page, "Zoom in")
    page.locator(".fleet").get_by_role("button", name="Warden").click()
    expect(page.locator(".magazine")).to_have_count(0)
    site.start()
    expect(page.locator("svg.map:not(.moving)")).not_to_have_attribute("data-scale", scale)
    page.get_by_label("More: Evade").click()
    expect(page.locator(".fleet .ordered")).to_have_count(1)
    press(page, "Run turn 1")
    shows_turn(page, 1)
    battle.undo()
    assert orders(battle, "Convoy") == [{"turn": 1, "ship": "Warden", "evade": 2}]


def test_a_screen_catches_up_after_a_failed_read_and_after_a_silent_stream(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"])
    page.clock.install()
    page.reload()
    shows_turn(page, 0)
    failures = [True]
    page.route("**drawn=*", lambda route: route.abort() if failures else route.continue_())
    battle.run_turn()
    site.host.notifier.notify()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    failures.clear()
    shows_turn(page, 1)

    page.route("**/api/live*", lambda route: None, times=1)
    page.reload()
    shows_turn(page, 1)
    battle.run_turn()
    page.clock.fast_forward(15_000)
    shows_turn(page, 2)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_with_site_storage_blocked_orders_are_given_and_mended_after_an_edit(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"])
    page.add_init_script(NO_STORAGE)
    page.reload()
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


def test_a_side_alone_is_shown_secret_rolls_only_once_the_battle_is_over(site, screens):
    link, battle = gunship_battle(site, turns=3, real_dice=["referee"])
    battle.set_captain("Blue", "computer")
    page = screens.open(link["referee"])
    expect(page.get_by_label("View")).to_have_value("Red")
    press(page, "Run turn 1")
    expect(page.get_by_text("out of this view's sight")).to_be_visible()
    assert battle.status()["roll"]["purpose"] not in page.locator("body").inner_text()
    press(page, "Roll the rest of the turn")
    open_tab(page, "Log")
    expect(page.locator(".log")).to_contain_text("the roll is secret")
    battle.set_real_dice("referee", False)
    for _ in range(2):
        battle.run_turn()
    site.host.notifier.notify()
    expect(page.get_by_text("Revealed")).to_be_visible()
    page.get_by_role("slider").fill("1")
    shows_turn(page, 1)
    expect(page.locator(".log")).to_contain_text(re.compile(r"attacks Prey: .*d20"))
    press(page, "Play on")
    expect(page.locator(".log")).to_contain_text("the roll is secret")


def test_a_host_who_plays_a_side_resumes_in_it_and_can_replace_a_link(site, screens):
    link, battle = lay(site, "duel")
    battle.set_auto_turn(True)
    blue = screens.open(link["Blue"])
    shows_turn(blue, 0)
    host = screens.tab(blue.context, link["referee"])
    expect(host.get_by_label("View")).to_have_value("Blue")
    press(host, "Send orders for turn 1")
    expect(blue.get_by_text("Waiting for the others")).to_be_visible()
    elsewhere = screens.open(link["referee"])
    expect(elsewhere.get_by_label("View")).to_have_value("Shared screen")

    open_tab(elsewhere, "Seats")
    for seat in ("Blue", "referee"):
        card = elsewhere.locator(f"[data-seat={seat}]")
        card.get_by_text("Link and QR code").click()
        card.get_by_role("button", name="New link").click()
        press(elsewhere, "Make a new link")
        expect(card.get_by_label(f"Link for {seat}")).not_to_have_value(site.url + link[seat])
    expect(blue.get_by_text("This link no longer opens a seat")).to_be_visible()
    with elsewhere.expect_request(f"**/{battle.tokens()['referee']}?*"):
        elsewhere.reload()


def test_pointing_and_clicking_never_ask_for_more_thrust_than_there_is(site, screens):
    link, battle = lay(site, "duel")
    battle.edit({"ship": "Iron Margin", "set": {"thrust": 0}})
    page = screens.open(link["referee"])
    launch(page, "Resolute", "Sunrise", "Iron Margin")
    page.get_by_text("Guidance and timing").click()
    press(page, "Point on the map: First burn (g)")
    page.mouse.click(*ship_on_screen(page, "Iron Margin"))
    expect(page.locator('[data-focus="launch.0.burn.0"]')).not_to_have_value("")
    expect(page.locator(".launch .forecast").first).to_be_visible()
    expect(page.locator(".fault")).to_have_count(0)

    page.get_by_label("View").select_option("Red")
    expect(page.get_by_text("Thrust: 0 of 0")).to_be_visible()
    expect(page.get_by_text("outlined in green")).to_be_hidden()
    page.get_by_label("View").select_option("Blue")
    expect(page.get_by_text("outlined in green")).to_be_visible()
    page.mouse.click(*ship_on_screen(page, "Iron Margin"))
    expect(page.locator("#inspected")).to_contain_text("Iron Margin")
    steered = []
    page.on("request", lambda request: steered.append(request.url.endswith("/steer")))
    x, y = battle.view()["ships"][1]["xy"]
    page.mouse.click(*on_screen(page, (x - 20, y - 20)))
    expect(page.locator("#inspected")).to_be_empty()
    press(page, "Run turn 1")
    shows_turn(page, 1)
    assert not any(steered)


def test_an_emptied_velocity_is_zero(site, screens):
    link, battle = lay(site, "duel")
    assert battle.view()["ships"][0]["velocity"][0]
    page = screens.open(link["referee"])
    open_tab(page, "Referee")
    page.get_by_label("Counter to change").select_option("Resolute")
    press(page, "Apply")
    expect(page.locator(".toast")).to_contain_text("nothing was changed")
    page.get_by_role("group", name="Velocity").get_by_label("across").fill("")
    press(page, "Apply")
    expect(page.locator(".toast")).to_have_text("The table is changed.")
    assert battle.view()["ships"][0]["velocity"][0] == 0


def test_a_phone_shows_the_first_missile_without_scrolling(site, screens):
    link, _ = lay(site, "first-shot")
    page = screens.open(f"{link['referee']}?as=Blue", **PHONE)
    for width, height in ((390, 664), (360, 560), (667, 330)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".magazine button").first).to_be_in_viewport(ratio=1)


def test_a_laptop_shows_the_magazine_beside_a_fleets_news_and_forecast(site, screens):
    link = links(site.host, load_scenario("fleet-action"))
    battle = Battle(site.folder / "test.battle")
    battle.run_turn()
    battle.run_turn()
    salvo = {"missile": "Maul", "target": "Ballot"}
    battle.give_orders("Crown", [{"ship": "Sovereign", "launch": [salvo]}])
    battle.set_captain("Crown", None)
    page = screens.open(link["Crown"], viewport={"width": 1366, "height": 650})
    expect(page.locator("#outlook .likely")).to_be_visible()
    expect(page.locator(".magazine button").first).to_be_in_viewport(ratio=1)
    third_warning = page.locator("#incoming p").nth(2)
    expect(third_warning).to_contain_text("to survive")
    expect(third_warning).to_be_in_viewport(ratio=0.9)


def test_a_player_is_told_when_the_turn_ran_on_a_partners_order_for_the_same_ship(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"])
    launch(page, "Resolute", "Sunrise", "Iron Margin")
    press(page, "Send orders for turn 1")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    page.goto("about:blank")
    battle.amend_orders("Blue", [{"ship": "Resolute", "burn": [1, 0]}])
    battle.run_turn()
    page.go_back()
    expect(page.locator("#warnings")).to_contain_text(
        "Turn 1 ran with someone else's orders in place of yours for Resolute."
    )
    press(page, "Dismiss")
    expect(page.locator("#warnings")).to_be_empty()
