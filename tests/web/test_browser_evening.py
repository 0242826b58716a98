"""A campaign evening in the browser, from an empty table to next week's battle."""

import re

from playwright.sync_api import expect

from birdsaway.core.dice import SeededDice
from birdsaway.web.seats import seat_link
from tests.web.drafts import enter, set_field
from tests.web.pages import (
    PHONE,
    launch,
    lay,
    measured,
    on_screen,
    open_tab,
    orders,
    press,
    ship_on_screen,
    shows_turn,
    wait_until,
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


def test_a_missile_sent_toward_a_planet_seeks_the_classes_on_file(site, screens):
    link, battle = lay(site, "ambush")
    page = screens.open(link["Traders"])
    press(page, "Vigil")
    terrier = page.locator(".magazine").get_by_role("button", name="Terrier")
    terrier.click()
    page.mouse.click(*on_screen(page, battle.view()["landmarks"][0]["xy"]))
    expect(page.locator(".launch .forecast")).to_contain_text("Reaches no known ship")
    terrier.click()
    press(page, "Search toward Tamber")
    expect(page.get_by_label("How many", exact=True)).to_have_value("2")
    press(page, "Send orders for turn 1")
    wait_until(page, lambda: len(orders(battle, "Traders")), 1)
    (salvo,) = orders(battle, "Traders")[0]["launch"]
    assert (salvo["count"], salvo["seek"], salvo["toward"]) == (2, ["Corsair"], "2010")


def test_a_saved_battles_title_has_room_on_a_phone(site, screens):
    lay(site, "ambush")
    page = screens.open(site.host_link, **PHONE)
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    title, _ = measured(page, ".saved b")
    assert title["width"] > 5 * title["height"]


def test_the_seats_of_a_borrowed_view_name_no_unseen_side(site, screens):
    link, _ = lay(site, "ambush")
    page = screens.open(f"{link['referee']}?as=Traders#Seats")
    expect(page.get_by_label("Who commands Traders")).to_be_visible()
    assert "Pirates" not in page.locator(".panel").inner_text()
    page.get_by_label("View").select_option("Referee")
    expect(page.get_by_label("Who commands Pirates")).to_be_visible()
