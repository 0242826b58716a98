import pytest
from playwright.sync_api import expect

from birdsaway.games import game
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.web.drafts import GAMES, SCENARIOS, set_field, start, upload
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


def move_a_ship_by_pointer_and_by_keyboard(page, rules, point, dropped, stepped, velocity):
    board = game(rules).board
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


def add_name_and_drag_a_landmark(page, rules, place, typed):
    open_tab(page, "Battle")
    expect(page.get_by_role("button", name="Add a landmark")).to_be_hidden()
    page.get_by_text("Landmarks, allies").click()
    press(page, "Add a landmark")
    rename(page, "Planet", "<i>Regina</i>")
    _, data = measured(page, '.piece.landmark[data-name="<i>Regina</i>"]')
    here = on_screen(page, (float(data["x"]), float(data["y"])))
    drag(page, here, on_screen(page, game(rules).board.place_xy(place)))
    expect(page.locator(".landmark").get_by_role("textbox", name="Place")).to_have_value(typed)
    made = downloaded(page)
    assert [(each["name"], each["at"]) for each in made.landmarks] == [("<i>Regina</i>", place)]
    one, other = made.sides
    page.get_by_label(f"Stance of {one}").select_option(label=f"Allied with {other}")
    stance = page.get_by_label(f"Stance of {other}").locator("option:checked")
    expect(stance).to_have_text(f"Allied with {one}")


@pytest.mark.parametrize(
    ("rules", "point", "dropped", "stepped", "velocity"),
    [
        ("tne", "0812", "0812", "0811", {"6": 2}),
        ("yags", [10, 10], "10, 10", [10, 9], [0, 2]),
    ],
)
def test_a_table_is_set_by_dragging(screens, rules, point, dropped, stepped, velocity):
    page = start(screens, "/editor", rules)
    move_a_ship_by_pointer_and_by_keyboard(page, rules, point, dropped, stepped, velocity)
    add_name_and_drag_a_landmark(page, rules, point, dropped)
