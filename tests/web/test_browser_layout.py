"""What fits on a phone and on a laptop."""

import pytest
from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.web.drafts import set_field, start
from tests.web.pages import PHONE, fits, lay, measured, open_tab, press, shows_turn
from tests.web.seats import links


def test_a_saved_battles_title_has_room_on_a_phone(site, screens):
    lay(site, "ambush")
    page = screens.open(site.host_link, **PHONE)
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    title, _ = measured(page, ".saved b")
    assert title["width"] > 5 * title["height"]


def test_a_phone_shows_the_first_missile_without_scrolling(site, screens):
    link, _ = lay(site, "first-shot")
    page = screens.open(f"{link['referee']}?as=Blue", **PHONE)
    for width, height in ((390, 664), (360, 560), (667, 330)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".magazine button").first).to_be_in_viewport(ratio=1)


def test_a_phone_lists_many_sides_in_one_line_and_a_lost_view_shows_no_secret(screens, site):
    link, battle = lay(site, "jump-point")
    battle.edit({"add_ship": {"name": "Tern", "side": "Customs", "at": "0101"}})
    battle.give_orders("Couriers", [])
    page = screens.open(link["referee"] + "?as=Customs", **PHONE)
    expect(page.locator(".readiness > :visible")).to_have_text(
        ["Blockade", "Liner", "Customs"], use_inner_text=True
    )
    assert measured(page, ".readiness")[0]["height"] < 30
    battle.undo()
    site.host.notifier.notify()
    expect(page.get_by_label("View", exact=True)).to_have_value("Shared screen")


def test_names_stay_text_and_fit_a_phone(site, screens):
    name = "<img src=x onerror=alert(1)> & 'Ω' " + "W" * 40
    toml = built_in()["duel"].read_text("utf-8")
    for plain, suffix in (("Resolute", "1"), ("Blue", "2"), ("Frigate against cruiser", "3")):
        toml = toml.replace(f'"{plain}"', f'"{name}{suffix}"')
    link = links(site.host, parse_scenario(toml))
    page = screens.open(link["referee"], **PHONE)
    press(page, "Run turn 1")
    shows_turn(page, 1)
    for tab in ("Log", "Ships", "Referee", "Seats", "Orders"):
        open_tab(page, tab)
        expect(page.locator("#pane")).to_contain_text(name)
        fits(page)
    expect(page.locator('img[src="x"]')).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{name}3")


def test_a_laptop_shows_the_magazine_beside_a_fleets_news_and_forecast(site, screens):
    link = links(site.host, load_scenario("fleet-action"))
    battle = Battle(site.folder / "test.battle")
    battle.run_turn()
    battle.run_turn()
    salvo = {"missile": "Maul", "target": "Ballot"}
    battle.give_orders("Crown", [{"ship": "Sovereign", "launch": [salvo]}])
    battle.set_captain("Crown", None)
    page = screens.open(link["Crown"], viewport={"width": 1366, "height": 650})
    expect(page.locator("#outlook .likely")).to_be_visible()
    expect(page.locator(".magazine button").first).to_be_in_viewport(ratio=1)
    third_warning = page.locator("#incoming p").nth(2)
    expect(third_warning).to_contain_text("to survive")
    expect(third_warning).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("name", "side"), [("duel", "Blue"), ("jump-point", "Blockade")])
def test_a_laptop_shows_the_whole_magazine_between_briefing_and_forecast(site, screens, name, side):
    link = links(site.host, load_scenario(name))
    page = screens.open(link[side], viewport={"width": 1366, "height": 650})
    expect(page.locator("#outlook .likely")).to_be_visible()
    expect(page.get_by_text("The scenario wrote these orders")).to_be_visible()
    expect(page.locator(".magazine button").last).to_be_in_viewport(ratio=1)


def test_the_browsers_own_print_gives_an_open_box_whole_and_in_black(site, screens):
    link = links(site.host, load_scenario("duel"))
    Battle(site.folder / "test.battle").play_out()
    page = screens.open(link["spectator"], viewport={"width": 800, "height": 300})
    page.get_by_role("button", name="After action").click()
    expect(page.locator(".account")).to_have_count(2)
    page.emulate_media(media="print")
    box = page.locator("dialog")
    expect(box).to_have_css("color", "rgb(0, 0, 0)")
    assert box.evaluate("it => [it.offsetTop, it.scrollHeight - it.clientHeight]") == [0, 0]
    expect(page.locator("main")).to_be_hidden()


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
