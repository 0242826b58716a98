import re
import tomllib

import pytest
from playwright.sync_api import expect

from birdsaway.scenario.load import built_in, load_scenario
from birdsaway.scenario.write import to_toml
from tests.web.drafts import GAMES, SCENARIOS, enter, set_field, start, upload
from tests.web.pages import PHONE, open_tab, press

JOB_MS = 90_000


@pytest.mark.parametrize(
    ("rules", "row", "before", "after"),
    [("tne", "Attack", "10", "7"), ("yags", "Thrust", "30 g", "18 g")],
)
def test_designs_are_compared_and_one_is_adopted(screens, rules, row, before, after):
    page = start(screens, "/workshop", rules)
    first = next(iter(load_scenario(SCENARIOS[rules]).missiles))
    press(page, f"Copy {first}")
    variant = page.locator(".design", has_text=f"{first} variant")
    variant.get_by_label("Warhead", exact=True).select_option(index=0)
    variant.get_by_label("Tech level").select_option("10")
    page.reload()
    cells = page.locator(".compared tr", has=page.get_by_role("rowheader", name=row)).first
    expect(cells.locator("td").first).to_have_text(re.compile(rf"^{before}\b"))
    expect(cells.locator("td.differs").last).to_have_text(re.compile(rf"^{after}\b"))
    variant.get_by_role("button", name="Add to the scenario").click()
    page.get_by_role("dialog").get_by_label("Name").fill("<i>Budget</i>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="<i>Budget</i>")).to_be_visible()
    page.get_by_role("link", name="Edit", exact=True).click()
    open_tab(page, "Missiles")
    press(page, "<i>Budget</i>")
    expect(page.get_by_label("Tech level")).to_have_value("10")


@pytest.mark.parametrize(
    ("rules", "missile", "count", "disabled"),
    [("tne", "Stalker", "3", "87.9%"), ("yags", "Sunrise", "4", "1.3%")],
)
def test_odds_follow_the_form(screens, rules, missile, count, disabled):
    page = start(screens, "/workshop", rules, **PHONE)
    open_tab(page, "Odds")
    expect(page.get_by_role("tab", name="Programming")).to_have_count(int(rules == "tne"))
    page.get_by_label("Missile", exact=True).select_option(missile)
    set_field(page, "How many", "9000")
    expect(page.locator(".field.faulty")).to_contain_text("Must be at most 2,000, not 9000.")
    expect(page.locator(".headline")).to_have_count(0)
    set_field(page, "How many", count)
    expect(page.locator(".headline").first).to_contain_text(disabled)
    expect(page.locator(".verdict")).to_have_text("If every missile arrives")
    expect(page.get_by_role("listitem").filter(has_text="disabled")).to_contain_text(disabled)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_design_takes_a_sensor_twice_and_the_captains_are_chosen_for_each_draft(screens):
    page = enter(screens, "/workshop")
    data = tomllib.loads(built_in()["convoy"].read_text("utf-8"))
    upload(page, "Open a scenario file", to_toml(data | {"orders": [], "captains": {}}))
    design = page.locator(".design").first
    design.get_by_label("Sensors").select_option("passive")
    expect(design.get_by_role("cell", name="passive sensor")).to_have_count(2)
    open_tab(page, "Simulate")
    press(page, "Give every side to the computer")
    expect(page.locator(".captains option:checked")).to_have_text(["The computer: normal"] * 2)
    open_tab(page, "Plan")
    expect(page.get_by_role("button", name="Find a salvo")).to_be_visible()
    expect(page.locator(".captains option:checked")).to_have_text(["The computer: normal"] * 2)
    press(page, "Open…")
    page.get_by_role("button", name="First shot").click()
    expect(page.get_by_role("heading", name="First shot")).to_be_visible()
    expect(page.locator(".captains option:checked")).to_have_text(
        ["(its written orders)", "(nobody: it has no orders)"]
    )


def test_a_captain_who_stands_in_for_the_players_does_not_take_their_seat(screens):
    page = enter(screens, "/workshop")
    press(page, "Frigate against cruiser yags Blue ×1 · Red ×1")
    open_tab(page, "Simulate")
    set_field(page, "Battles", "5")
    page.get_by_label("Blue", exact=True).select_option(label="The computer: normal")
    press(page, "Simulate")
    expect(page.locator(".commanded")).to_contain_text("Blue had a computer", timeout=JOB_MS)
    page.get_by_role("link", name="Edit", exact=True).click()
    open_tab(page, "Battle")
    expect(page.locator(".captains option:checked")).to_have_text(
        ["(its players, or its orders)"] * 2
    )


def test_the_adviser(screens):
    page = start(screens, "/workshop", "tne")
    open_tab(page, "Programming")
    for label, value in (("Tech level", "12"), ("Robotics", "3"), ("Education", "8")):
        set_field(page, label, value)
    expect(page.locator(".answer")).to_contain_text("14.26")
    expect(page.locator(".verdict")).to_contain_text("Average")


@pytest.mark.parametrize("rules", GAMES)
def test_a_simulation_outlives_a_reload_and_can_be_cancelled(screens, rules):
    page = start(screens, "/workshop", rules)
    open_tab(page, "Simulate")
    set_field(page, "Battles", "1000000")
    press(page, "Simulate")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    expect(page.get_by_text("of 1,000,000 battles")).to_be_visible(timeout=JOB_MS)
    press(page, "Cancel")
    expect(page.locator(".answer")).to_contain_text("Stopped early")
    expect(page.locator("figure", has_text="Who wins").get_by_role("listitem")).to_have_count(3)

    target = load_scenario(SCENARIOS[rules]).ships[1]
    page.get_by_label("Vary a figure of").select_option(target["name"])
    page.get_by_label("Figure", exact=True).select_option(f"armour (now {target['armour']})")
    press(page, "Simulate")
    expect(page.locator(".field.faulty")).to_contain_text("5,000,000 battles in all")
    set_field(page, "Battles", "5")
    set_field(page, "Step", "1000")
    set_field(page, "Step", "")
    press(page, "Simulate")
    expect(page.locator(".sweep svg")).to_be_visible(timeout=JOB_MS)
    with page.expect_download() as waiting:
        press(page, "Download CSV")
    assert len(waiting.value.path().read_text(encoding="utf-8").splitlines()) == 6


@pytest.mark.parametrize("rules", GAMES)
def test_a_plan_goes_into_the_scenario(screens, rules):
    page = start(screens, "/workshop", rules)
    open_tab(page, "Plan")
    page.get_by_label("With a chance of").select_option("50%")
    page.get_by_text("More", exact=True).click()
    set_field(page, "Battles", "100")
    set_field(page, "Seed", "1")
    press(page, "Find a salvo")
    expect(page.locator(".answer")).to_contain_text("is within reach", timeout=JOB_MS)
    page.locator(".plan.best").get_by_role("button").click()
    expect(page.locator(".commanded")).to_contain_text("side followed its written orders")
    expect(page.locator("#notices")).to_contain_text("now has these orders")
    expect(page.locator("#notices")).to_contain_text("launch of")
    expect(page.locator(".answer")).to_contain_text("The scenario has changed since")
    press(page, "Take it back")
    expect(page.locator(".plan.best").get_by_role("button")).to_be_visible()
