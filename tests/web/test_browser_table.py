"""What a person does at the table, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.web.pages import (
    lay,
    measured,
    on_screen,
    open_tab,
    orders,
    press,
    ship_on_screen,
    shows_turn,
)
from tests.web.seats import links


def test_a_newcomer_launches_a_missile_at_the_computer_in_five_clicks(site, screens):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=first-shot]").click()
    page.get_by_role("button", name="Play Blue").click()
    page.get_by_role("button", name="Spark").click()
    page.mouse.click(*ship_on_screen(page, "Hulk"))
    page.get_by_role("button", name="Run turn 1").dblclick()
    expect(page.locator("#news")).to_contain_text("Missiles of Blue: 1 ")
    page.get_by_role("link", name="birdsaway: home").click()
    expect(page.locator(".saved")).to_contain_text(re.compile(r"\D1 of \d+ turns played"))
    page.get_by_role("link", name="Resume").click()
    expect(page.get_by_label("View")).to_have_value("Blue")


def test_a_launch_and_a_measurement_by_keyboard_alone(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"])

    def tab_to(text):
        for _ in range(60):
            page.keyboard.press("Tab")
            focused = page.evaluate(
                "document.activeElement.ariaLabel ?? document.activeElement.innerText"
            )
            if focused.startswith(text):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {text}")

    expect(page.locator(".magazine")).to_be_visible()
    tab_to("Ruler")
    tab_to("Map.")
    expect(page.get_by_text("measure to")).to_be_visible()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".ink-ruler.as-label")).to_have_text(re.compile(r'^[1-9][\d.]*"$'))
    tab_to("Sunrise")
    expect(page.locator(".tile.target:focus")).to_contain_text("Iron Margin")
    page.keyboard.press("Enter")
    expect(page.locator(".launch")).to_be_visible()
    tab_to("Send orders")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Blue")[0]["launch"] == [{"missile": "Sunrise", "target": "Iron Margin"}]


def test_a_wreck_is_the_last_target_and_an_arrow_key_adds_nothing_to_a_list(site, screens):
    link, battle = lay(site, "convoy")
    page = screens.open(link["Raiders"])
    missile = page.locator(".magazine button").first
    missile.press("Enter")
    nearest = page.locator(".tile.target:focus b").inner_text()
    page.keyboard.press("Escape")
    hull = next(ship["hull"] for ship in battle.view()["ships"] if ship["name"] == nearest)
    battle.edit({"ship": nearest, "set": {"damage": hull}})
    site.host.notifier.notify()
    expect(page.locator("#news")).to_contain_text(f"The referee changes {nearest}")
    missile.press("Enter")
    expect(page.locator(".tile.target b").last).to_have_text(nearest)
    expect(page.locator(".tile.target:focus")).not_to_contain_text(nearest)

    page.keyboard.press("Enter")
    page.get_by_text("Guidance and timing").click()
    seek = page.locator('[data-path=\'["launch",0,"seek"]\']')
    for _ in range(2):
        seek.locator("select").press("ArrowDown")
        page.keyboard.press("Escape")
    expect(seek.get_by_role("button", name="Remove")).to_have_count(0)


def test_eight_tabs_of_one_browser_all_stay_live(site, screens):
    link, _ = lay(site, "duel")
    first = screens.open(link["referee"])
    seats = ["Blue", "Red", "spectator"] * 2 + ["referee"]
    tabs = [screens.tab(first.context, link[seat]) for seat in seats]
    shows_turn(tabs[-1], 0)
    press(first, "Run turn 1")
    for tab in tabs:
        shows_turn(tab, 1)
    for _ in range(3):
        tabs.pop().close(run_before_unload=True)
    first.close(run_before_unload=True)
    Battle(site.folder / "test.battle").run_turn()
    site.host.notifier.notify()
    for tab in tabs:
        shows_turn(tab, 2)


def edit_by_pointing_and_undo(battle, referee, player):
    open_tab(referee, "Referee")
    referee.mouse.click(*ship_on_screen(referee, "Warden"))
    press(referee, "Point on the map: Place")
    referee.mouse.click(*on_screen(referee, battle.rules.board.place_xy("1409")))
    expect(referee.get_by_label("Place", exact=True)).to_have_value("1409")
    referee.get_by_label("Damage", exact=True).fill("-1")
    press(referee, "Apply")
    expect(referee.locator("#pane .fault")).to_be_in_viewport()
    referee.get_by_label("Damage", exact=True).fill("120")
    press(referee, "Apply")
    player.locator(".fleet").get_by_role("button", name="Warden").click()
    expect(player.get_by_text("Damage 120 of 500", exact=True)).to_be_visible()
    assert battle.view()["ships"][3]["at"] == "1409"
    press(referee, "Undo the last edit")
    expect(player.locator(".toast")).to_have_text("The referee undid an edit.")
    press(referee.locator("#inspected"), "Close")


def head_for_a_far_spot_from_a_stack(site, battle, page):
    """The ship is ringed where it is drawn."""
    battle.edit({"ship": "Amber Moon", "set": {"at": battle.view()["ships"][3]["at"]}})
    site.host.notifier.notify()
    expect(page.locator("#news")).to_contain_text("The referee changes Amber Moon")
    ring, _ = measured(page, ".as-ring")
    _, drawn = measured(page, '.piece[data-name="Warden"]')
    nudge = [float(part) for part in drawn["nudge"].split()]
    x, y = ship_on_screen(page, "Warden")
    assert any(nudge)
    middle = ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2
    assert middle == pytest.approx((x + nudge[0], y + nudge[1]), abs=1)

    page.get_by_role("button", name="Point on the map: Burn").click()
    page.mouse.click(*ship_on_screen(page, "Night Tariff"))
    expect(page.get_by_text(re.compile(r"Thrust: (\d) of \1"))).to_be_visible()


def pan_zoom_fit_and_scrub(page):
    shows_turn(page, 2)
    drawn = page.locator("svg.map:not(.moving)")
    fitted, (x, y) = drawn.get_attribute("data-window"), ship_on_screen(page, "Warden")

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y + 40, steps=3)
    page.mouse.up()
    expect(drawn).not_to_have_attribute("data-window", fitted)
    assert ship_on_screen(page, "Warden") == pytest.approx((x - 60, y + 40), abs=1)
    scale = drawn.get_attribute("data-scale")
    page.mouse.wheel(0, -200)
    expect(drawn).not_to_have_attribute("data-scale", scale)
    assert float(drawn.get_attribute("data-scale")) > 1.5 * float(scale)
    assert ship_on_screen(page, "Warden") == pytest.approx((x - 60, y + 40), abs=1)
    press(page, "Fit the battle")
    expect(drawn).to_have_attribute("data-window", fitted)

    page.get_by_label("Layers and key").click()
    expect(page.locator(".damper")).to_be_visible()
    page.get_by_label("Damper range").uncheck()
    expect(page.locator(".damper")).to_be_hidden()
    page.get_by_role("slider").fill("0")
    shows_turn(page, 0)
    press(page, "Back to now")
    shows_turn(page, 2)


def test_the_map_is_worked_with_a_pointer(site, screens):
    link = links(site.host, load_scenario("convoy"))
    battle = Battle(site.folder / "test.battle")
    referee, player = screens.open(link["referee"]), screens.open(link["Convoy"])
    edit_by_pointing_and_undo(battle, referee, player)
    head_for_a_far_spot_from_a_stack(site, battle, player)
    player.close()
    battle.undo()
    for _ in range(2):
        battle.run_turn()
    site.host.notifier.notify()
    pan_zoom_fit_and_scrub(referee)
