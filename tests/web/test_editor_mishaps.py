"""The editor and the workshop lose no work, and say so when what they show is not saved."""

from random import Random

import pytest
from playwright.sync_api import expect

from birdsaway.scenario.load import load_scenario, parse_scenario
from tests.web.drafts import SCENARIOS, enter, set_field, start, upload
from tests.web.pages import open_tab, press, wait_until
from tests.web.test_editor_page import downloaded


def on_disk(site):
    (file,) = (site.folder / "drafts").glob("*.toml")
    return load_scenario(file)


def test_edits_made_while_the_table_is_stopped_can_be_downloaded_and_reach_the_file(screens, site):
    page, notices = start(screens, "/editor", "tne"), "#notices"
    expect(page.locator("svg.map")).to_be_visible()
    site.stop()
    set_field(page, "Armour", "1")
    expect(page.locator(notices)).to_contain_text("Not saved yet")
    press(page, "Undo")
    typed = {"tons": 222, "thrust": 3, "launchers": 7}
    for label, value in zip(("Tons", "Thrust (G)", "Launchers"), typed.values(), strict=True):
        set_field(page, label, str(value))
    side = page.get_by_role("combobox", name="Side")
    side.select_option("Convoy")
    expect(side).to_have_value("Raiders")
    with page.expect_download() as waiting:
        press(page, "Download a copy")
    copy = parse_scenario(waiting.value.path().read_text("utf-8"))
    site.start()
    expect(page.locator(notices)).to_be_empty()
    assert copy == on_disk(site)
    set_field(page, "Fuel (G-turns)", "9")
    wanted = load_scenario("convoy").ships[0] | typed | {"fuel": 9}
    wait_until(page, lambda: on_disk(site).ships[0], wanted)


@pytest.mark.parametrize(("seed", "rules"), [(1, "tne"), (2, "yags")])
def test_after_random_mishaps_the_screen_and_the_file_agree(screens, site, seed, rules):
    page, random = start(screens, "/editor", rules), Random(seed)
    network = {"is": "up"}

    def save(route):
        if route.request.method != "PUT" or network["is"] == "up":
            return route.continue_()
        if network["is"] == "losing answers":
            route.fetch()
        return route.abort()

    page.route("**/api/drafts/*", save)
    armour = page.get_by_label("Armour", exact=True)
    steps = [load_scenario(SCENARIOS[rules]).ships[0]["armour"]]
    for number in range(101, 113):
        network["is"] = random.choice(["up", "down", "losing answers"])
        act = random.choice(["type", "type", "type", "undo", "undo", "reload"])
        if act == "reload":
            network["is"], steps = "up", steps[-1:]
            page.reload()
        elif act == "undo" and len(steps) > 1:
            press(page, "Undo")
            steps.pop()
        else:
            set_field(page, "Armour", str(number))
            steps.append(number)
        expect(armour).to_have_value(str(steps[-1]))
    network["is"] = "up"
    wait_until(page, lambda: on_disk(site).ships[0]["armour"], steps[-1])
    expect(page.locator("#notices")).to_be_empty()


def test_whatever_is_removed_is_named_and_can_be_taken_back(screens):
    page, before = start(screens, "/editor", "tne"), load_scenario("convoy")
    notices = page.locator("#notices")
    page.get_by_role("button", name="Remove: Lasers").first.click()
    expect(notices).to_contain_text("Lasers: rating 1/")
    press(page, "Take it back")
    open_tab(page, "Orders")
    page.get_by_role("button", name="Remove this order").first.dblclick()
    expect(notices).to_contain_text("Night Tariff's order for turn 1 is gone")
    assert downloaded(page).orders == before.orders[1:]
    press(page, "Take it back")
    assert downloaded(page) == before


def test_a_house_rules_file_says_which_rules_it_replaces_even_if_a_design_needed_one(screens):
    page = start(screens, "/editor", "tne")
    open_tab(page, "House rules")
    page.locator('[data-table="warheads"]').click()
    press(page, "+ Add an entry")
    page.get_by_role("dialog").get_by_label("Name").fill("ours")
    page.keyboard.press("Enter")
    open_tab(page, "Missiles")
    page.get_by_label("Warhead", exact=True).select_option("ours")
    open_tab(page, "House rules")
    upload(page, "Open a house-rules file", "launchers.rate = 3")
    expect(page.locator("#notices")).to_contain_text("the house rule warheads · ours · damage")
    expect(page.locator("#actions")).to_contain_text("to mend")
    press(page, "Take it back")
    assert downloaded(page).house_rules.keys() == {"warheads"}


def test_a_books_missile_is_typed_in_and_the_designer_shows_it_as_it_now_is(screens):
    page = enter(screens, "/editor")
    page.locator(".pick", has_text="An empty table").filter(has_text="tne").click()
    open_tab(page, "Missiles")
    press(page, "+ Design")
    press(page, "A blank missile, to fill in from a book")
    page.get_by_label("Sensors").select_option("passive-long")
    set_field(page, "Passive sensor range", "0.5")
    expect(page.locator(".design-sheet")).to_contain_text("(short 0.5)")
    for thrust in ("7", "8"):
        set_field(page, "Thrust (G)", thrust)
        page.get_by_role("link", name="Workshop").click()
        expect(page.locator(".compared")).to_contain_text(f"{thrust} G")
        set_field(page, "Thrust (G)", "9")
        press(page, "Put New missile (your copy) away")
        press(page, "Take it back")
        expect(page.locator(".compared")).to_contain_text("9 G")
        press(page, "Put New missile (your copy) away")
        press(page, "+ Design")
        page.locator('[data-sample="New missile"]').click()
        page.get_by_role("link", name="Editor").click()
        expect(page.get_by_role("tab", name="Missiles")).to_be_visible()
    open_tab(page, "Battle")
    set_field(page, "Title", "Le Café")
    press(page, "Text")
    with page.expect_download() as waiting:
        page.locator("#source").get_by_role("button", name="Download").click()
    assert waiting.value.suggested_filename == "le-café.toml"


def test_a_range_is_refused_in_the_forms_words_and_a_lost_job_is_reported(screens):
    page = start(screens, "/workshop", "tne")
    open_tab(page, "Simulate")
    page.get_by_label("Vary a figure of").select_option("Warden")
    set_field(page, "Step", "0")
    press(page, "Simulate")
    refusal = "A range runs upwards, in steps of more than 0."
    expect(page.locator(".varying .fault")).to_have_text(refusal)
    page.get_by_label("Vary a figure of").select_option(index=0)
    page.route("**/simulate", lambda route: route.fulfill(json={"job": "lost"}))
    press(page, "Simulate")
    expect(page.locator(".asking .fault")).to_contain_text("The last run was interrupted")
