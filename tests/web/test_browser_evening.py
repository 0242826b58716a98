"""A campaign evening in the browser, from an empty table to next week's battle."""

import re

from playwright.sync_api import expect

from birdsaway.core.dice import SeededDice
from birdsaway.web.seats import seat_link
from tests.web.drafts import enter, set_field
from tests.web.pages import (
    launch,
    open_tab,
    press,
    ship_on_screen,
    shows_turn,
)
from tests.web.test_editor_page import rename


def enter_the_ships(page):
    page.locator(".pick", has_text="An empty table").filter(has_text="tne").click()
    press(page, "Add the first ship")
    page.get_by_text("A blank ship").click()
    page.get_by_role("button", name=re.compile("^Rename (?!Blue)")).first.click()
    page.get_by_role("dialog").get_by_label("Name").fill("Marigold")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Marigold")).to_be_visible()
    for label, text in {"Place": "0510", "Tons": "200", "Launchers": "1"}.items():
        set_field(page, label, text)
    press(page, "Add: Programmer")
    expect(page.get_by_label("Education")).to_be_visible()
    page.get_by_text("More", exact=True).first.click()
    set_field(page, "Name", "Ilse Varga")

    press(page, "Add an opposing side")
    page.locator('[data-sample="Frigate"]').click()
    rename(page, "Frigate", "Lamprey")
    expect(page.get_by_role("heading", name="Lamprey")).to_be_visible()
    set_field(page, "Place", "1310")
    page.get_by_text("More", exact=True).last.click()
    page.get_by_label("Hidden").check()
    press(page, "Marigold")
    page.get_by_role("group", name="Magazine").get_by_role("textbox").first.fill("2")


def referee_it(page, site):
    press(page, "Play")
    page.get_by_role("button", name="Referee").click()
    expect(page).to_have_url(re.compile("/table/"))
    name = re.search(r"/table/(\w+)", page.url)[1]
    return name, site.host.store.open(name)


def run_turn(page, turn):
    page.get_by_role("button", name=f"Run turn {turn}").first.click()
    shows_turn(page, turn)


def test_a_trader_is_ambushed_and_carries_its_damage_into_the_next_battle(
    site, screens, monkeypatch
):
    monkeypatch.setattr("birdsaway.play.turns.attempt.SecretDice", lambda _: SeededDice(1))
    page = enter(screens, "/editor")
    enter_the_ships(page)
    name, battle = referee_it(page, site)
    blue = screens.open(seat_link(name, battle.tokens()["Blue"]), "trader")
    blue.mouse.click(*ship_on_screen(blue, "Marigold"))
    press(blue, "Add: Program a missile")
    press(blue, "Send orders for turn 1")
    expect(blue.get_by_text("not ready")).to_have_count(0)
    run_turn(page, 1)
    shows_turn(blue, 1)
    open_tab(blue, "Log")
    expect(blue.get_by_role("tabpanel")).to_contain_text("Ilse Varga")
    assert not re.search("Lamprey|Red", battle.export("Blue") + blue.content())

    open_tab(page, "Referee")
    press(page, "Reveal Lamprey")
    expect(blue.locator("svg.map")).to_contain_text("Lamprey")
    open_tab(page, "Orders")
    launch(page, "Lamprey", "Harrier", "Marigold")
    for turn in range(2, 5):
        run_turn(page, turn)
    expect(page.get_by_text("Nothing can change the result now.")).to_be_visible()
    press(page, "End the battle")
    press(blue, "After action")
    expect(blue.get_by_role("dialog")).to_contain_text("Marigold")
    ships = battle.view()["ships"]

    press(page, "Next battle from this one")
    press(page, "Open it in the editor")
    expect(page).to_have_url(re.compile("/editor"))
    _, sequel = referee_it(page, site)
    for before, after in zip(ships, sequel.view()["ships"], strict=True):
        for key in ("name", "at", "damage", "magazine", "fuel", "robotics"):
            assert after["sheet"].get(key) == before["sheet"].get(key)
    assert ships[0]["damage"] > 0
