"""The front page in a browser, and the parts that every page shares."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.web.pages import PHONE, press
from tests.web.seats import links

DUEL = built_in()["duel"].read_text("utf-8")
TITLE = "Frigate against cruiser"


def choose(page, content):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    page.locator('input[type=file][accept*=".toml"]').last.set_input_files(file)


def test_a_file_from_powershell_opens_like_any_other(screens, site):
    page = screens.open(site.host_link)
    expect(page.locator(".scenario").first).to_be_visible()
    choose(page, DUEL.replace(TITLE, "Frégate").replace("\n", "\r\n").encode("utf-16"))
    expect(page.get_by_role("dialog", name="Frégate")).to_be_visible()


def test_a_scenario_that_names_a_house_rules_file_is_kept_and_asks_for_it(screens, site):
    page = screens.open(site.host_link)
    expect(page.locator(".scenario").first).to_be_visible()
    choose(page, f'house_rules = "ours.toml"\n{DUEL}'.encode())
    expect(page.get_by_role("button", name="Choose the house-rules file")).to_be_visible()
    choose(page, b"[attack]\ntarget = 10\n")
    expect(page.get_by_role("button", name="1 house rule")).to_be_visible()

    page.goto(site.url)
    drafts = page.locator("#drafts")
    expect(drafts).to_contain_text(TITLE)
    expect(drafts.get_by_role("link", name="Edit")).to_have_attribute("href", re.compile("draft="))
    press(drafts, "Archive")
    expect(drafts).to_be_hidden()


def test_a_damaged_battle_is_marked_and_the_rest_can_be_resumed(screens, site):
    links(site.host, load_scenario("duel"))
    (site.folder / "junk.battle").write_text("not a battle")
    page = screens.open(site.host_link)
    junk = page.locator(".saved", has_text="junk.battle")
    expect(junk.locator(".fault")).to_contain_text("not a battle file")
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)
    press(junk, "Archive")
    expect(page.locator(".saved")).to_have_text([re.compile(TITLE)])

    page.get_by_role("button", name="Archive", exact=True).dblclick()
    expect(page.locator(".saved")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".saved")).to_have_text([re.compile(TITLE)])
    page.get_by_text("Archive (1)").click()
    page.get_by_role("button", name="Restore junk").click()
    expect(junk).to_be_visible()
    expect(page.locator("#archive")).to_have_count(0)


def test_battles_of_one_title_are_told_apart_by_how_they_are_played_and_ended(screens, site):
    for name in ("shared", "over"):
        Battle.create(site.folder / f"{name}.battle", replace(load_scenario("duel"), turns=1))
    Battle(site.folder / "shared.battle").configure(auto_turn=True, one_screen=True)
    over = Battle(site.folder / "over.battle")
    over.run_turn()
    rows = screens.open(site.host_link).locator("#saved p")
    result = over.result()["text"].removesuffix(".")
    expect(rows).to_contain_text([f"Blue v Red · Draw. {result} · ", "Blue v Red on one screen · "])


def test_a_refusal_shows_above_an_open_dialog_and_outlasts_it(screens, site):
    page = screens.open(site.host_link)
    refusal = {"faults": [{"message": "The disk is full.", "path": []}]}
    page.locator('[data-scenario="duel"]').click()
    page.route("**/api/battles", lambda route: route.fulfill(status=422, json=refusal))
    page.clock.install()
    page.clock.pause_at(4e9)
    page.get_by_role("dialog").get_by_role("button", name="Referee").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("The disk is full.")
    page.keyboard.press("Escape")
    expect(page.locator("body > #toasts")).to_have_text("The disk is full.")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_the_maps_buttons_cover_no_ship_in_the_fitted_view(screens, site, device):
    edges = [(0, 90), *((x, 0) for x in range(0, 301, 60)), *((300, y) for y in range(20, 91, 20))]
    ship = '[[ships]]\nname = "S{0}"\nside = "{1}"\nsize = 24\nsoak = 36\nat = [{2}, {3}]\n'
    text = 'rules = "yags"\n'
    text += "".join(ship.format(n, "AB"[n % 2], *xy) for n, xy in enumerate(edges))
    page = screens.open(links(site.host, parse_scenario(text))["referee"], **device)
    expect(page.locator(".piece.ship")).to_have_count(len(edges))
    covered = """() => {
        const tools = document.querySelector(".map-tools").getBoundingClientRect();
        return [...document.querySelectorAll(".piece.ship")].filter((piece) => {
            const box = piece.getBoundingClientRect();
            return box.right > tools.left && box.top < tools.bottom && box.bottom > tools.top;
        }).length;
    }"""
    assert page.evaluate(covered) == 0
