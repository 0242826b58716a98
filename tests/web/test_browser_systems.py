"""System damage in the browser: one tick in the editor, and the referee's edits at the table."""

from dataclasses import replace

from playwright.sync_api import expect

from birdsaway.scenario.load import load_scenario
from tests.web.drafts import enter, set_field, start
from tests.web.pages import open_tab, press
from tests.web.seats import links
from tests.web.test_editor_page import downloaded


def test_the_editor_offers_it_as_one_tick(screens):
    page = start(screens, "/editor", "yags")
    open_tab(page, "Battle")
    page.get_by_label("Hits break systems").check()
    assert downloaded(page).system_damage


def test_the_referee_breaks_and_mends_a_system(site, screens):
    scenario = replace(load_scenario("duel"), system_damage=True)
    page = screens.open(links(site.host, scenario)["referee"])
    for action, shown in (("Break", 1), ("Mend", 0)):
        open_tab(page, "Referee")
        page.locator("#pane select").first.select_option(label="Resolute")
        page.get_by_label(action, exact=True).select_option(label="drive")
        press(page, "Apply")
        open_tab(page, "Orders")
        expect(page.locator("#pane").get_by_text("Damaged: drive.")).to_have_count(shown)


def blank_ship(screens, rules):
    page = enter(screens, "/editor", viewport={"width": 1200, "height": 900})
    page.locator(".pick", has_text="An empty table").filter(has_text=rules).click()
    open_tab(page, "Battle")
    page.get_by_label("Hits break systems").check()
    open_tab(page, "Ships")
    press(page, "Add the first ship")
    press(page, "A blank ship, to fill in from a book")
    expect(page.get_by_role("heading", name="New ship")).to_be_visible()
    return page


def add_part(page, part):
    unfold = "() => document.querySelectorAll('aside details').forEach((it) => (it.open = true))"
    page.evaluate(unfold)
    press(page, f"Add: {part}")
    expect(page.get_by_role("button", name=f"Remove: {part}")).to_be_visible()
    page.evaluate(unfold)


def test_a_tne_ship_is_typed_in_from_a_book_with_a_slip_on_the_way(screens):
    page = blank_ship(screens, "tne")
    for part in ("Directors", "Sandcasters", "Hit table"):
        add_part(page, part)
    typed = {"Channels": "3", "Canisters": "18", "Pilot's asset": "13", "Engineer's asset": "11"}
    for label, text in (*typed.items(), ("Drive", "1-4"), ("Crew", "4")):
        set_field(page, label, text)
    expect(page.get_by_role("alert")).to_contain_text("A roll of 4 already hits the drive")
    set_field(page, "Crew", "5")
    (ship,) = downloaded(page).ships
    assert (ship["directors"][0]["channels"], ship["sandcasters"][0]["canisters"]) == (3, 18)
    assert (ship["pilot"], ship["engineer"]) == (13, 11)
    assert ship["hit_table"] == {"drive": "1-4", "crew": "5"}


def test_a_yags_gun_is_typed_in_with_a_name_and_figures_of_its_own(screens):
    page = blank_ship(screens, "yags")
    add_part(page, "Guns")
    set_field(page, "Weapon", "Meson gun")
    figures = ("Attack bonus", "Attack size", "Aims as size", "Range increment", "Short range")
    for label in (*figures, "Damage lost"):
        set_field(page, label, "12")
    expect(page.get_by_role("alert")).to_contain_text("give its own damage")
    page.get_by_label("Damage", exact=True).first.fill("90")
    page.keyboard.press("Tab")
    (gun,) = downloaded(page).ships[0]["guns"]
    assert (gun["weapon"], gun["damage"], gun["short_range"]) == ("Meson gun", 90, 12)
