"""Take the manual's pictures, by doing each guide's task in the product.

Run `python -m tools.manual.pictures`, with the names of some guides to take only theirs.
"""

import sys

from playwright.sync_api import Page, expect

from tools.manual.actions import (
    field,
    launch,
    open_tab,
    pick_battle,
    press,
    rename,
    run_turn,
    type_into,
    unfold,
)
from tools.manual.studio import PHONE, home_page, photograph, photograph_span


def first_battle(page: Page) -> None:
    pick_battle(page, "first-shot")
    press(page, "Play Blue")
    launch(page, "Spark", "Hulk")
    expect(page.get_by_text("Likely to be disabled")).to_be_visible()
    photograph("first-salvo", page)
    run_turn(page, 1)
    open_tab(page, "Log")
    photograph("first-log", page)
    open_tab(page, "Orders")
    launch(page, "Spark", "Drone")
    press(page, "More: How many")
    page.get_by_label("Dodge point defence").check()
    run_turn(page, 2)
    press(page, "Play it out")
    expect(page.get_by_text("Won by Blue").first).to_be_visible()

    pick_battle(page, "shake-off")
    press(page, "Play Courier")
    run_turn(page, 1)
    run_turn(page, 2)
    expect(page.get_by_text("can strike Swift")).to_be_visible()
    photograph("first-incoming", page)
    type_into(page, {"12:00": 6})
    press(page, "Clear this ship's orders")
    press(page, "Advise me")
    expect(page.get_by_text("Filled in the advice")).to_be_visible()
    photograph("first-advice", page)


def _start_draft(page: Page) -> None:
    page.get_by_role("link", name="Editor").click()
    press(page, "Traveller: The New Era")


def _add_entry(page: Page, label: str, key: str, boxes: dict[str, object]) -> None:
    press(page, f"Add: {label}")
    type_into(field(page, key), boxes)


def ship_from_a_book(page: Page) -> None:
    _start_draft(page)
    open_tab(page, "Missiles")
    press(page, "+ Design")
    press(page, "A blank missile")
    rename(page, "New missile", "Stalker")
    type_into(
        page,
        {
            "Tech level": 12,
            "Thrust (G)": 4.6,
            "Fuel (G-turns)": 12,
            "Warhead rating": "1/14-43",
            "Passive sensor range": 1.5,
        },
    )
    photograph_span("book-missile", field(page, "guidance"), field(page, "passive_range"))

    open_tab(page, "Ships")
    press(page, "Add the first ship")
    press(page, "A blank ship")
    rename(page, "New ship", "Marigold")
    hull = {"Class": "Tansy", "Tons": 200, "Thrust (G)": 2, "Fuel (G-turns)": 60, "Armour": 20}
    type_into(page, {**hull, "Launchers": 2, "Stalker": 6})
    photograph_span("book-hull", field(page, "tons"), field(page, "magazine"))

    _add_entry(page, "Sensor", "sensor", {"Range (hexes)": 2, "Asset": 11})
    press(page, "Add: Sensor")
    active = page.locator("""[data-path$='"sensor",1]']""")
    type_into(active, {"Range (hexes)": 5, "Asset": 11})
    unfold(active)
    active.get_by_role("checkbox").check()
    _add_entry(page, "Programmer", "robotics", {"Robotics skill": 3, "Education": 9})
    laser = {"Rating": "2:1/9-27, 4:1/5-14", "Range (hexes)": 2, "Asset": 10}
    _add_entry(page, "Lasers", "lasers", laser)
    unfold(field(page, "lasers"))
    type_into(field(page, "lasers"), {"Fire control": 1})
    photograph_span("book-fittings", field(page, "sensor"), field(page, "lasers"))

    unfold(page)
    _add_entry(page, "Sandcasters", "sandcasters", {"Canisters": 12, "Armour": 400, "Asset": 9})
    type_into(page, {"Pilot's asset": 11, "Engineer's asset": 12, "Signature levels": 1})
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def _prepare_evening(page: Page) -> None:
    _start_draft(page)
    press(page, "Add the first ship")
    press(page, "Free trader")
    rename(page, "Blue", "Traders")
    rename(page, "Free trader", "Marigold")
    type_into(page, {"Place": "0510", "2:00": 1, "4:00": 1})
    press(page, "Add an opposing side")
    press(page, "Corvette")
    rename(page, "Red", "Pirates")
    rename(page, "Corvette", "Lamprey")
    type_into(page, {"Place": "1605"})
    unfold(page)
    page.get_by_label("Hidden", exact=True).check()

    open_tab(page, "Battle")
    type_into(page, {"Title": "The run to Tamber", "Turns": 8, "Pirates": "The computer: normal"})
    unfold(page, "Landmarks, allies and companion play")
    press(page, "Add a landmark")
    rename(page, "Planet", "Jump point")
    type_into(page, {"Place": "2510", "Radius": 2})
    page.get_by_label("Ships can leave here").check()
    press(page, "Add: Victory conditions")
    goal = field(page, "victory")
    unfold(goal)
    type_into(goal, {"And these are still in action": "Marigold"})
    type_into(goal, {"And this landmark": "Jump point", "Has been reached by": "Marigold"})
    press(page, "Fit the battle")
    photograph("evening-editor", page)


def _balance_evening(page: Page) -> None:
    page.get_by_role("link", name="Analyse").click()
    open_tab(page, "Simulate")
    unfold(page)
    type_into(page, {"Battles": 500, "Seed": 1, "Traders": "The computer: normal"})
    page.get_by_role("button", name="Simulate", exact=True).click()
    expect(page.get_by_text("A typical battle")).to_be_visible()
    photograph("evening-balance", page)
    page.get_by_role("link", name="Edit", exact=True).click()
    open_tab(page, "Ships")
    page.get_by_role("button", name="Lamprey", exact=True).click()
    type_into(page, {"Harrier": 2, "Prowler": 0})


def an_evening(page: Page) -> None:
    _prepare_evening(page)
    _balance_evening(page)
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name="Referee See").click()
    unfold(page.locator("details", has_text="Link and QR code").first, "Link and QR code")
    link = page.get_by_label("Link for Traders")
    photograph("evening-seats", page.locator("aside .card", has=link))

    browser = page.context.browser
    assert browser
    phone = browser.new_page(viewport=PHONE, reduced_motion="reduce")
    phone.goto(link.input_value())
    press(phone, "Send orders")
    expect(phone.get_by_role("button", name="Take back")).to_be_visible()
    run_turn(page, 1)
    photograph("evening-phone", phone)
    open_tab(page, "Referee")
    photograph("evening-referee", page)


def your_own_map(page: Page) -> None:
    press(page, "Companion play")
    for row, (name, place) in enumerate([("Aurora", "0510"), ("Tollkeeper", "1508")]):
        page.get_by_role("combobox", name="Name").nth(row).fill(name)
        page.get_by_label("Hex, as").nth(row).fill(place)
    type_into(page, {"Harrier": 6})
    page.get_by_label("Stop before the attacks").check()
    press(page, "Start the battle")
    type_into(
        page, {"Aurora: Or to hex": "0610", "Tollkeeper: Heading": 12, "Tollkeeper: Speed": 1}
    )
    page.get_by_role("button", name="Aurora").first.click()
    launch(page, "Harrier", "Tollkeeper")
    page.get_by_text("Or to hex").scroll_into_view_if_needed()
    photograph("map-moves", page)
    run_turn(page, 1)
    press(page, "Run turn 2")
    expect(page.get_by_label("Stopped")).to_be_visible()
    photograph("map-stop", page)
    press(page, "Roll the attacks")
    expect(page.get_by_text("take it off")).to_be_visible()


def a_campaign(page: Page) -> None:
    pick_battle(page, "trader-1")
    press(page, "Play Free traders")
    run_turn(page, 1)
    press(page, "No more orders")
    press(page, "After action")
    expect(page.get_by_text("Each side's chance to win").first).to_be_attached()
    photograph("campaign-after-action", page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    press(page, "On to the next battle")
    expect(page.get_by_role("heading", name="Goes on")).to_be_visible()
    photograph("campaign-next", page.get_by_role("dialog"))
    press(page, "Play it")
    press(page, "Play Free traders")
    expect(page.get_by_role("button", name="Run turn 1")).to_be_visible()


GUIDES = {
    "first-battle": first_battle,
    "ship-from-a-book": ship_from_a_book,
    "an-evening": an_evening,
    "your-own-map": your_own_map,
    "a-campaign": a_campaign,
}


def main() -> None:
    for name in sys.argv[1:] or GUIDES:
        with home_page() as page:
            GUIDES[name](page)


if __name__ == "__main__":
    main()
