"""Playing on one screen, alone or in turns."""

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.web.pages import lay, open_tab, orders, press, shows_turn, wait_until
from tests.web.seats import links
from tests.web.test_home_ways import only_battle


def test_players_take_turns_and_are_never_shown_a_hidden_ship(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=ambush]").click()
    page.get_by_role("button", name="Take turns on this screen").click()
    press(page, "Play Traders")
    expect(page.get_by_role("heading", name="Vigil")).to_be_visible()
    press(page, "Send orders for turn 1")
    cover = page.get_by_role("dialog", name="Pass the screen to Pirates")
    view = page.get_by_label("View", exact=True)
    expect(view).to_have_value("Shared screen")
    page.reload()
    expect(cover).to_be_visible()
    expect(page.locator(".piece.ship")).to_have_count(2)

    press(cover, "Play Pirates")
    expect(page.locator(".piece.ship")).to_have_count(3)
    press(page, "Send orders for turn 1")
    shows_turn(page, 1)
    press(page, "Ruler")
    for words in ("measure from", "measure to"):
        expect(page.get_by_text(words)).to_be_visible()
        page.get_by_role("application").press("Enter")
    expect(page.locator(".ink-ruler.as-label")).to_have_count(1)
    for _ in range(3):
        press(page, "Zoom in")
    press(page, "Send orders for turn 2")
    press(page, "Play Traders")
    # Where the pirate was looking is a secret too.
    expect(page.locator(".piece.ship").filter(has_text="Vigil")).to_be_in_viewport()
    expect(page.locator(".ink-ruler")).to_have_count(0)
    expect(view).to_have_value("Traders")
    expect(page.locator(".piece.ship")).to_have_count(2)


def test_a_neutral_with_no_goal_is_not_offered_to_play(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=jump-point]").click()
    expect(page.locator(".pick b").filter(has_text="Play")).to_have_text(
        ["Play Couriers", "Play Blockade"]
    )
    page.get_by_label("Hard").check()
    page.get_by_role("button", name="Play Couriers").click()
    shows_turn(page, 0)
    sides = only_battle(site.folder).status()["sides"]
    assert [side["captain"] for side in sides] == [None, "veteran", "computer"]


def test_a_slow_turn_says_that_the_computer_is_thinking(screens, site):
    link, battle = lay(site, "first-shot")
    battle.set_captain("Red", "veteran")
    page = screens.open(link["referee"])
    held = []
    page.route("**/turn", lambda route: held.append(route))
    press(page, "Run turn 1")
    expect(page.locator("#working")).to_have_text("The computer is thinking…")
    wait_until(page, lambda: len(held), 1)
    held[0].continue_()
    shows_turn(page, 1)
    expect(page.locator("#working")).to_be_hidden()


def test_whoever_played_alone_gets_every_sheet_once_the_battle_is_over(screens, site):
    link, battle = lay(site, "range")
    battle.set_captain("Red", "computer")
    battle.run_turn()
    page = screens.open(link["referee"] + "?as=Blue")
    press(page, "After action")
    expect(page.locator("dialog section h2")).to_have_text(["Blue", "Red"])


def test_the_referee_reads_a_ships_brief_and_who_has_not_seen_it(screens, site):
    link, battle = lay(site, "jump-point")
    battle.set_captain("Blockade", "computer")
    brief = {"attack": "Petrel", "hold_fire": True}
    battle.edit({"ship": "Gannet", "set": {"brief": brief}})
    battle.edit({"add_ship": {"name": "Tern", "side": "Blockade", "at": "0101", "hidden": True}})
    page = screens.open(link["referee"])
    page.locator(".fleet").get_by_role("button", name="Gannet").click()
    expect(page.get_by_text("Its brief: attack Petrel; hold fire.")).to_be_visible()
    open_tab(page, "Referee")
    expect(page.get_by_text("Unseen by Couriers, Liner.")).to_be_visible()


def test_a_companions_turn_is_typed_with_an_inch_mark_and_launched_with_two_keys(screens, site):
    link, battle = lay(site, "tape-measure")
    page = screens.open(link["referee"])
    missile = page.locator(".magazine button")
    missile.press("Enter")
    expect(page.locator(".tile.target")).to_be_focused()
    page.keyboard.press("Escape")
    expect(missile).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".launch")).to_have_count(1)
    for label, text in (("Resolute: Bearing", "3"), ("Resolute: Inches", '4½"')):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Tab")
    wait_until(page, lambda: [order.get("speed") for order in orders(battle, "Blue")], [4.5])


def test_last_turns_counters_are_not_listed_while_dice_are_rolled(screens, site):
    seats = links(site.host, load_scenario("tape-measure"), real_dice=["Blue"])
    battle = Battle(site.folder / "test.battle")
    for _ in range(3):
        battle.run_turn()
    page = screens.open(seats["referee"])
    expect(page.locator(".counters")).to_be_visible()
    press(page, "Run turn 4")
    expect(page.get_by_label("What you rolled")).to_be_visible()
    expect(page.locator(".counters")).to_have_count(0)
