import json
import re

import pytest
from playwright.sync_api import expect

from birdsaway.games import game
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.web.drafts import GAMES, SCENARIOS, enter, set_field, start, upload
from tests.web.pages import (
    PHONE,
    measured,
    on_screen,
    open_tab,
    press,
    ship_on_screen,
    ship_place,
    wait_until,
)


def downloaded_text(page):
    with page.expect_download() as waiting:
        page.locator("#actions").get_by_role("button", name="Download").click()
    return waiting.value.path().read_text(encoding="utf-8")


def downloaded(page):
    return parse_scenario(downloaded_text(page))


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def rename(page, old, new):
    press(page, f"Rename {old}")
    page.get_by_role("dialog").get_by_label("Name").fill(new)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("rules", GAMES)
def test_from_an_empty_table_to_a_battle(screens, rules):
    page = enter(screens, "/editor")
    page.locator(".pick", has_text="An empty table").filter(has_text=rules).click()
    for button, sample in (("Add the first ship", "Frigate"), ("Add an opposing side", "Courier")):
        press(page, button)
        page.locator(f'[data-sample="{sample}"]').click()
        expect(page.get_by_role("heading", name=sample)).to_be_visible()
    rename(page, "Courier", "<b>Курьер</b>")
    expect(page.locator("svg.map")).to_contain_text("<b>Курьер</b>")
    open_tab(page, "Battle")
    set_field(page, "Title", "First blood")
    page.get_by_label("Red", exact=True).select_option(label="The computer: easy")
    press(page, "Add: Victory conditions")
    page.get_by_role("combobox", name="If these are disabled").select_option("<b>Курьер</b>")
    page.get_by_label("Briefing").fill("Stop the mail.")
    page.reload()

    made = downloaded(page)
    assert (made.title, made.briefing, made.rules) == ("First blood", "Stop the mail.", rules)
    assert made.captains == {"Red": "reckless"}
    assert made.victory == [{"side": "Blue", "disable": ["<b>Курьер</b>"]}]
    assert made.missiles.keys() == made.ships[0]["magazine"].keys() != set()
    press(page, "Play")
    page.get_by_role("button", name="Referee").click()
    expect(page).to_have_url(re.compile("/table/"))
    expect(page.get_by_role("heading", name="First blood")).to_be_visible()


@pytest.mark.parametrize(
    ("rules", "point", "dropped", "stepped", "velocity"),
    [
        ("tne", "0812", "0812", "0811", {"6": 2}),
        ("yags", [10, 10], "10, 10", [10, 9], [0, 2]),
    ],
)
def test_ships_move_by_pointer_and_by_keyboard(screens, rules, point, dropped, stepped, velocity):
    page, board = start(screens, "/editor", rules), game(rules).board
    name = load_scenario(SCENARIOS[rules]).ships[0]["name"]
    x, y = board.place_xy(point)
    drag(page, ship_on_screen(page, name), on_screen(page, (x, y)))
    expect(page.get_by_role("textbox", name="Place")).to_have_value(dropped)
    chip = page.get_by_role("button", name=name, exact=True)
    expect(chip).to_be_focused()
    wait_until(page, lambda: ship_place(page, name), pytest.approx([x, y], abs=0.01))
    box, _ = measured(page, '[data-handle="0"]')
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with page.expect_response("**/api/editor/map*"):
        drag(page, middle, on_screen(page, (x, y + 3)))
    chip.press("Shift+ArrowUp")
    chip.press("ArrowUp")
    expect(page.get_by_role("textbox", name="Place")).not_to_have_value(dropped)
    moved = downloaded(page).ships[0]
    assert (moved["at"], moved["velocity"]) == (stepped, velocity)


@pytest.mark.parametrize("rules", GAMES)
def test_a_fault_shows_beside_its_field_and_undo_mends_it(screens, rules):
    page = start(screens, "/editor", rules, **PHONE)
    set_field(page, "Armour", "-4")
    beside = page.locator(""".field[data-path='["ships",0,"armour"]'] .fault""")
    expect(beside).to_contain_text("Must be at least 0, not -4.")
    open_tab(page, "Missiles")
    page.get_by_role("button", name="1 thing to mend").click()
    page.get_by_role("dialog").get_by_role("button", name="armour").click()
    expect(beside).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    press(page, "Undo")
    assert downloaded(page) == load_scenario(SCENARIOS[rules])


@pytest.mark.parametrize("rules", GAMES)
def test_designs_magazines_and_orders(screens, rules):
    page, before = start(screens, "/editor", rules), load_scenario(SCENARIOS[rules])
    first, second, *_ = before.missiles
    open_tab(page, "Missiles")
    rename(page, first, second.upper())
    expect(page.get_by_role("dialog")).to_contain_text("Another missile design is called")
    page.get_by_role("dialog").get_by_label("Name").fill("__proto__")
    page.keyboard.press("Enter")
    press(page, "Copy __proto__")
    expect(page.get_by_role("heading", name="__proto__ 2")).to_be_visible()
    page.get_by_label("Tech level").select_option("11")
    open_tab(page, "Ships")
    page.get_by_role("group", name="Magazine").get_by_label("__proto__ 2").fill("1")
    open_tab(page, "Orders")
    page.get_by_label("Add an order").select_option(before.ships[0]["name"])
    set_field(page, "Turn", "11")
    press(page, "Add: Launch missiles")
    page.get_by_label("Missile", exact=True).select_option(label="__proto__ 2")
    page.get_by_role("combobox", name="Target").first.select_option(before.ships[1]["name"])
    open_tab(page, "Missiles")
    press(page, second)
    press(page, f"Remove {second}")
    expect(page.get_by_role("button", name=second, exact=True)).to_have_count(0)

    made = downloaded(page)
    assert made.missiles["__proto__ 2"] == before.missiles[first] | {"tl": 11}
    assert made.ships[0]["magazine"]["__proto__"] == before.ships[0]["magazine"][first]
    assert made.orders[-1]["launch"][0]["missile"] == "__proto__ 2"
    assert second not in str(made.orders)


@pytest.mark.parametrize(
    ("rules", "path", "standing"),
    [("tne", ["light", "tl"], "our own ruling"), ("yags", ["nuclear", "good"], "rules say it")],
)
def test_house_rules_are_changed_added_and_restored(screens, rules, path, standing):
    page = start(screens, "/editor", rules)
    open_tab(page, "House rules")
    page.locator('[data-table="warheads"]').click()
    expect(page.locator(".house")).to_contain_text(standing)
    figure = page.locator(".figure").filter(has=page.get_by_label(path[1], exact=True)).first
    figure.locator("input").fill("-7")
    page.keyboard.press("Tab")
    expect(figure).to_contain_text("Must be at least")
    figure.locator("input").fill("7")
    press(page, "+ Add an entry")
    page.get_by_role("dialog").get_by_label("Name").fill("ours")
    page.keyboard.press("Enter")
    expect(page.locator(".table-row", has_text="added")).to_contain_text("ours")
    expect(figure).to_have_class(re.compile("changed"))
    changed = downloaded(page).house_rules["warheads"]
    assert changed[path[0]] == {path[1]: 7}
    assert changed.keys() == {path[0], "ours"}
    press(page, f"Restore warheads {' '.join(path)}")
    press(page, "Remove ours")
    expect(page.locator("#heading")).not_to_contain_text("house rule")
    upload(page, "Open a house-rules file", f"[warheads.{path[0]}]\n{path[1]} = 6")
    expect(figure.locator("input")).to_have_value("6")


def test_an_upload_is_mended_over_several_visits_and_keeps_its_comments(screens):
    page = start(screens, "/editor", "tne")
    set_field(page, "Armour", "77")
    press(page, "Open…")
    text = 'house_rules = "ours.toml"\n# Mine.\n' + built_in()["range"].read_text("utf-8")
    upload(page, "Open a scenario file", f"{text}\noops = = 1\n", "utf-16")
    expect(page.locator("#source .found")).to_contain_text("not valid TOML")
    page.locator("#source textarea").fill(text)
    page.keyboard.press("Escape")
    page.reload()
    upload(page, "Choose the house-rules file", "[damper]\nrange = -9")
    expect(page.get_by_role("dialog")).to_contain_text("Line 2")
    page.get_by_role("dialog").get_by_role("textbox").fill("[damper]\nrange = 9.5  # Ours.")
    page.keyboard.press("Escape")
    upload(page, "Choose the house-rules file", "[damper]\nrange = -9")
    press(page, "Try again")
    expect(page.locator("#heading")).to_contain_text("1 house rule")
    set_field(page, "Armour", "5")
    assert {"# Mine.", "range = 9.5  # Ours.", "armour = 5"} <= {*downloaded_text(page).split("\n")}

    press(page, "Print")
    with page.expect_popup() as waiting:
        press(page, "Lay out the pages")
    expect(waiting.value.locator("body")).to_contain_text("Picket")
    open_tab(page, "Orders")
    press(page, "Open…")
    page.locator("section", has_text="Your drafts").get_by_role("button").click()
    expect(page.get_by_label("Armour", exact=True)).to_have_value("77")
    page.get_by_label("Armour", exact=True).fill("78")
    page.reload()
    expect(page.get_by_label("Armour", exact=True)).to_have_value("78")


def test_a_briefing_is_one_step_and_a_side_that_goes_is_announced(screens):
    page = enter(screens, "/editor")
    page.get_by_role("button", name="First shot").click()
    page.get_by_role("combobox", name="Side").select_option("Red")
    expect(page.locator("#notices")).to_contain_text("Blue's victory condition to disable Hulk")
    open_tab(page, "Battle")
    page.get_by_label("Briefing").press_sequentially("Go now.")
    press(page, "Undo")
    press(page, "Undo")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert downloaded_text(page) == built_in()["first-shot"].read_text("utf-8")


def test_tabs_follow_each_other_and_an_edit_outlasts_a_stopped_table(screens):
    page = start(screens, "/editor", "yags")
    other = screens.tab(page.context, page.url)
    set_field(other, "Armour", "7")
    expect(page.get_by_label("Armour", exact=True)).to_have_value("7")
    other.close()
    page.route("**/api/**", lambda route: route.abort())
    set_field(page, "Armour", "8")
    expect(page.locator("#notices")).to_contain_text("Not saved yet")
    context, address = page.context, page.url
    page.close()
    expect(screens.tab(context, address).get_by_label("Armour", exact=True)).to_have_value("8")


def test_the_drafts_that_a_browser_holds_are_brought_in(screens):
    page = enter(screens, "/docs")
    kept = {"draft": {"rules": "tne", "title": "Now"}}
    kept["shelf"] = [{"draft": {"rules": "yags", "title": "Earlier"}, "left": 1}]
    for key, value in kept.items():
        page.evaluate("([k, v]) => localStorage[k] = v", [f"birdsaway-{key}", json.dumps(value)])
    page.goto(f"{screens.site.url}/editor")
    expect(page.get_by_role("heading", name="Now")).to_be_visible()
    files = (screens.site.folder / "drafts").iterdir()
    assert sorted(file.name for file in files) == ["earlier.toml", "now.toml"]


def test_both_pages_work_with_site_storage_blocked(screens):
    page = enter(screens, "/docs")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked'); }})"
    )
    page.goto(f"{screens.site.url}/editor")
    page.get_by_role("button", name="First shot").click()
    set_field(page, "Armour", "7")
    page.get_by_role("link", name="Analyse").click()
    open_tab(page, "Odds")
    expect(page.locator(".headline").first).to_be_visible()
    page.get_by_role("link", name="Editor").click()
    expect(page.get_by_label("Armour", exact=True)).to_have_value("7")


def test_a_new_empty_table_opens_on_ships_whatever_was_open_in_another_draft(screens):
    def shows(page, tab):
        expect(page.get_by_role("tab", selected=True)).to_contain_text(tab)

    first = start(screens, "/editor", "tne")
    open_tab(first, "Orders")
    first.reload()
    shows(first, "Orders")
    second = first.context.new_page()
    second.goto(first.url)
    press(second, "Open…")
    second.locator(".pick", has_text="An empty table").filter(has_text="yags").click()
    shows(second, "Ships")
    open_tab(first, "Battle")
    open_tab(first, "Orders")
    second.reload()
    shows(second, "Ships")
