"""System damage in the browser: one tick in the editor, and the referee's edits at the table."""

from dataclasses import replace

from playwright.sync_api import expect

from birdsaway.scenario.load import load_scenario
from tests.web.drafts import start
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
