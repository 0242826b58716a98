"""The referee's own battles at the table: hidden ships, new sides, briefs, endings and melees."""

import re

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.web.pages import PHONE, lay, open_tab, orders, press, shows_turn, tap_counter, wait_until
from tests.web.seats import links


def test_a_hidden_ship_becomes_a_bogey_to_search_for_and_is_then_revealed(site, screens):
    link, battle = lay(site, "ambush")
    referee, traders = screens.open(link["referee"]), screens.open(link["Traders"], "us", **PHONE)
    open_tab(referee, "Referee")
    expect(referee.get_by_text("Unseen by Traders.")).to_be_visible()
    expect(traders.locator(".readiness > span")).to_have_count(1)

    battle.edit({"ship": "Lamprey", "set": {"bogey_to": ["Traders"]}})
    site.host.notifier.notify()
    expect(referee.get_by_text("A bogey to Traders.")).to_be_visible()
    expect(traders.locator(".piece.bogey")).to_be_visible()
    traders.locator("#pane .stack:not([inert]) .magazine button").first.click()
    tap_counter(traders, "Bogey 1")
    place = battle.view("Traders")["bogeys"][0]["at"]
    expect(traders.locator('[data-focus="launch.0.toward"]')).to_have_value(place)
    assert not re.search("Lamprey|Pirates", site.sent["us"].decode())

    press(referee, "Reveal Lamprey")
    expect(traders.locator(".piece.ship", has_text="Lamprey")).to_be_visible()
    expect(traders.locator(".readiness > span", has_text="Pirates").locator("svg")).to_be_visible()
    expect(referee.get_by_text("Hidden ships")).to_be_hidden()


def test_someone_who_plays_alone_is_not_shown_the_side_in_hiding(site, screens):
    link, battle = lay(site, "ambush")
    battle.set_captain("Pirates", "computer")
    page = screens.open(f"{link['referee']}?as=Traders")
    expect(page.locator(".magazine")).to_be_visible()
    assert not re.search("Lamprey|Pirates", page.locator("body").text_content())


def test_the_referee_brings_in_a_side_briefs_its_captain_and_ends_the_battle(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["referee"])
    open_tab(page, "Referee")
    press(page, "+ Add a ship")
    typed = {"Name": "Latecomer", "Side": "Green", "Place": "5, 40", "Size": "20", "Soak": "30"}
    for label, text in typed.items():
        page.get_by_label(label, exact=True).first.fill(text)
    press(page, "Add")
    open_tab(page, "Seats")
    page.get_by_label("Who commands Green").select_option("The computer: easy")
    expect(page.locator(".readiness")).to_contain_text("Green computer")

    open_tab(page, "Orders")
    page.locator(".fleet").get_by_role("button", name="Latecomer").click()
    press(page, "Brief it…")
    page.locator("#pane form .is-form").get_by_role("button").first.click()
    page.get_by_label("Hold fire").check()
    press(page, "Apply")
    wait_until(
        page, lambda: battle.view()["ships"][2]["sheet"].get("brief", {}).get("hold_fire"), True
    )

    press(page, "Run turn 1")
    press(page, "End the battle")
    expect(page.locator(".result")).to_be_visible()
    press(page, "After action")
    expect(page.get_by_role("dialog")).to_contain_text("Green")
    page.keyboard.press("Escape")
    press(page, "Undo the ending")
    expect(page.get_by_role("button", name="Run turn 2")).to_be_visible()


def test_a_turn_asked_for_just_after_a_change_on_the_same_screen_waits_for_it(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(f"{link['referee']}#Seats")
    boxes = page.get_by_label("Rolls the secret dice by hand"), page.locator("#next .go")
    page.evaluate(
        "controls => controls.forEach((each) => each.click())",
        [each.element_handle() for each in boxes],
    )
    shows_turn(page, 1)
    assert battle.status()["referee_real_dice"]


def test_someone_who_plays_alone_is_offered_to_play_it_out_by_what_they_can_see(site, screens):
    link, battle = lay(site, "first-shot")
    us, them = battle.sides
    battle.set_captain(them, "computer")
    for ship in battle.view(us)["ships"]:
        empty = dict.fromkeys(ship["sheet"].get("magazine", ()), 0)
        if empty:
            battle.edit({"ship": ship["name"], "set": {"magazine": empty}})
    assert battle.run_turn()["decided"]
    page = screens.open(f"{link['referee']}?as={us}")
    expect(page.get_by_role("button", name="Run turn 2")).to_be_visible()
    expect(page.get_by_role("button", name="End the battle")).to_have_count(0)

    battle.edit({"remove_ship": "Hulk"})
    battle.edit({"ship": "Drone", "set": {"damage": 18}})
    site.host.notifier.notify()
    expect(page.get_by_text("Every enemy in sight is out of the fight.")).to_be_visible()
    expect(page.locator(".readiness")).not_to_contain_text("not ready")
    press(page, "Play it out")
    expect(page.locator(".result")).to_be_visible()
    press(page, "Menu")
    own_copy = page.get_by_role("link", name="JSON").last
    expect(own_copy).to_have_attribute("href", re.compile(f"as={us}$"))


def test_a_side_takes_back_no_more_orders_and_the_referee_is_asked_before_an_early_end(
    site, screens
):
    link = links(site.host, load_scenario("convoy"))
    battle = Battle(site.folder / "test.battle")
    battle.run_turn()
    raiders, referee = screens.open(link["Raiders"]), screens.open(link["referee"])
    press(raiders, "No more orders")
    expect(referee.locator(".readiness")).to_contain_text("Raiders no more orders")
    press(raiders, "Take back")
    expect(referee.locator(".readiness")).not_to_contain_text("no more orders")

    # An order that is written afterwards can still be sent.
    press(raiders, "No more orders")
    expect(referee.locator(".readiness")).to_contain_text("Raiders no more orders")
    raiders.get_by_label("More: Evade").click()
    press(raiders, "Send orders for turn 2")
    expect(referee.locator(".readiness")).to_contain_text("Raiders ready")
    assert [order["evade"] for order in orders(battle, "Raiders")] == [2]

    open_tab(referee, "Referee")
    press(referee, "End the battle")
    expect(referee.get_by_role("dialog")).to_contain_text("still in flight")
    press(referee, "Play it out")
    expect(raiders.locator(".result")).to_be_visible()
    assert battle.status()["turn"] > 1


def test_a_melee_is_drawn_again_for_the_ship_that_is_chosen(site, screens):
    link = links(site.host, load_scenario("fleet-action"))
    battle = Battle(site.folder / "test.battle")
    for _ in range(2):
        battle.run_turn()
    page = screens.open(link["Crown"])
    chip = page.locator(".fleet button[aria-pressed=false]").first
    name = chip.locator(".name").inner_text()
    expect(page.locator("svg.crowded")).to_be_visible()
    with page.expect_response(re.compile(f"/map.*focus={name}")) as drawn:
        chip.click()
    assert drawn.value.json() != page.request.get(drawn.value.url.replace("focus=", "x=")).json()
