"""The browser's rules state the figures in force."""

from playwright.sync_api import expect

from birdsaway.scenario.load import built_in, parse_scenario
from tests.web.drafts import start, upload
from tests.web.pages import PHONE, open_tab, press
from tests.web.seats import links


def open_rule(page, number):
    page.get_by_role("dialog", name="Rules").get_by_role("button", name=f"Rule {number}").click()
    return page.get_by_role("dialog", name=number)


def test_at_a_table(site, screens):
    text = built_in()["duel"].read_text("utf-8") + "\n[house_rules]\necm.turns = 9"
    page = screens.open(links(site.host, parse_scenario(text))["Blue"])
    press(page, "House rules")
    press(page, "Read the rules")
    expect(open_rule(page, "Y14")).to_contain_text("for 9 turns")


def test_in_the_editor(screens):
    page = start(screens, "/editor", "tne", **PHONE)
    open_tab(page, "House rules")
    upload(page, "Open a house-rules file", "launchers.rate = 3\nairframes.cruise.fuel = 77")
    expect(page.locator("#heading")).to_contain_text("2 house rules")
    press(page, "TNE")
    expect(page.get_by_role("dialog", name="Rules")).to_contain_text("fires 3 missiles a turn")
    expect(open_rule(page, "T6").get_by_role("row", name="cruise")).to_contain_text("77")
