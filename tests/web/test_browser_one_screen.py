"""Playing on one screen, alone or in turns."""

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario, load_scenario
from tests.web.pages import (
    NO_STORAGE,
    PHONE,
    lay,
    measured,
    open_tab,
    orders,
    press,
    shows_turn,
    wait_until,
)
from tests.web.seats import links
from tests.web.test_browser_choices import asked
from tests.web.test_home_ways import only_battle
from tests.yags import battles as yags


def pass_to(page, side):
    """Take the screen, and wait until it is uncovered."""
    cover = page.get_by_role("dialog", name=f"Pass the screen to {side}")
    press(cover, f"Play {side}")
    expect(cover).to_have_count(0)


def test_a_slow_sheet_never_opens_over_the_next_players_turn(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=ambush]").click()
    page.get_by_role("button", name="Take turns on this screen").click()
    pass_to(page, "Traders")
    expect(page.get_by_role("tab", name="Orders")).to_be_focused()
    held = []
    page.route("**/chat?*", lambda route: held.append(route))
    open_tab(page, "Log")
    press(page, "Copy for chat")
    press(page.get_by_role("dialog", name="For the chat"), "Close")
    press(page, "Send orders for turn 1")
    wait_until(page, lambda: len(held), 1)
    with page.expect_response("**/chat?*"):
        held[0].continue_()
    pass_to(page, "Pirates")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_players_take_turns_and_are_never_shown_a_hidden_ship(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=ambush]").click()
    page.get_by_role("button", name="Take turns on this screen").click()
    view, ships = page.get_by_label("View", exact=True), page.locator(".piece.ship")
    pass_to(page, "Traders")
    press(page, "Send orders for turn 1")
    pass_to(page, "Pirates")
    expect(ships).to_have_count(3)

    # Anyone may have reloaded it, and the cover cannot be waved away.
    page.reload()
    expect(view).to_have_value("Shared screen")
    expect(ships).to_have_count(2)
    page.keyboard.press("Escape")
    pass_to(page, "Pirates")
    press(page, "Send orders for turn 1")
    shows_turn(page, 1)
    # The new turn's order form ends any pointing when it comes.
    expect(page.locator(".magazine")).to_be_visible()
    expect(page.locator("#pane [inert]")).to_have_count(0)
    press(page, "Ruler")
    for words in ("measure from", "measure to"):
        expect(page.get_by_text(words)).to_be_visible()
        page.get_by_role("application").press("Enter")
    expect(page.locator(".ink-ruler.as-label")).to_have_count(1)
    for _ in range(3):
        press(page, "Zoom in")
    held = []
    page.route("**/orders", lambda route: held.append(route), times=1)
    press(page, "Send orders for turn 2")
    press(page, "Menu")
    wait_until(page, lambda: len(held), 1)
    held[0].continue_()
    pass_to(page, "Traders")
    # Where the pirate was looking is a secret too, as is any box that they left open.
    expect(page.locator("dialog, .ink-ruler")).to_have_count(0)
    expect(ships.filter(has_text="Vigil")).to_be_in_viewport()
    expect(ships).to_have_count(2)

    only_battle(site.folder).end()
    site.host.notifier.notify()
    expect(view).to_have_value("Shared screen")


def test_nothing_goes_round_the_cover_even_in_a_browser_that_keeps_nothing(screens, site):
    link, battle = lay(site, "ambush")
    battle.configure(auto_turn=True, one_screen=True)
    page = screens.open(link["spectator"])
    page.add_init_script(NO_STORAGE)
    page.goto(site.url + link["referee"])
    view, hidden = page.get_by_label("View", exact=True), page.get_by_text("Lamprey")
    pass_to(page, "Traders")
    view.press("ArrowDown")
    page.keyboard.press("Escape")
    expect(view).to_have_value("Traders")
    for seat, title in (("Pirates", "Pirates"), ("Referee", "the referee")):
        view.select_option(seat)
        cover = page.get_by_role("dialog", name=f"Pass the screen to {title}")
        expect(view).to_have_value("Shared screen")
        expect(hidden).to_have_count(0)
        press(cover, "Go back")
        expect(view).to_have_value("Traders")
    view.select_option("Shared screen")
    press(page, "Pass the screen to Traders")
    pass_to(page, "Traders")
    press(page, "Send orders for turn 1")
    pass_to(page, "Pirates")

    # One press too many does not give away the next turn.
    for turn, key in ((1, "Enter"), (2, "Control+Enter")):
        battle.give_orders("Traders", [])
        page.get_by_role("button", name=f"Send orders for turn {turn}").press(key)
        shows_turn(page, turn)
        expect(page.locator("#next .go")).to_be_enabled()
        page.keyboard.press(key)
        expect(page.locator("#next .go")).to_be_enabled()
        assert not battle.status()["sides"][1]["ready"]


def test_the_logs_filter_does_not_keep_the_last_players_words(screens, site):
    link = links(site.host, load_scenario("fleet-action"))
    battle = Battle(site.folder / "test.battle")
    battle.run_turn()
    battle.run_turn()
    battle.configure(captains=dict.fromkeys(battle.sides), auto_turn=True, one_screen=True)
    page = screens.open(link["referee"])
    for side in battle.sides:
        pass_to(page, side)
        open_tab(page, "Log")
        expect(page.get_by_label("Only lines with")).to_have_value("")
        page.get_by_label("Only lines with").fill("Maul")
        press(page, "Send orders for turn 3")


def test_a_half_made_answer_outlasts_a_reload_and_dice_go_to_their_roller(screens, site):
    data = yags.data([yags.launch(count=4)], mark={"at": [5, 0], "guns": [yags.TURRET]})
    link, battle, question = asked(site, check_scenario(data), {"Blue": ["attack"]})
    battle.undo()
    battle.configure(real_dice={"Red": True}, auto_turn=True)
    battle.run_turn()
    page = screens.open(link["referee"] + "#Seats")
    open_tab(page, "Seats")
    page.get_by_label("The players take turns on this screen").check()
    open_tab(page, "Choice")
    attacks = page.get_by_label("Attack now")
    attacks.first.uncheck()
    page.reload()
    pass_to(page, "Blue")
    expect(attacks.first).not_to_be_checked()
    press(page, "Confirm this answer")
    pass_to(page, "Red")
    expect(page.get_by_label("What you rolled")).to_be_focused()
    press(page, "Roll the rest of the turn")
    wait_until(page, lambda: battle.status()["locked"], False)
    flying = [each["name"] for each in battle.view()["missiles"] if not each["fate"]]
    assert flying == [question["items"][0]["name"]]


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


def test_a_neutral_is_not_offered_to_play_and_the_referee_reads_a_brief(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=jump-point]").click()
    expect(page.locator(".pick b").filter(has_text="Play")).to_have_text(
        ["Play Couriers", "Play Blockade"]
    )
    page.get_by_label("Hard").check()
    page.get_by_role("button", name="Play Couriers").click()
    shows_turn(page, 0)
    battle = only_battle(site.folder)
    assert [side["captain"] for side in battle.status()["sides"]] == [None, "veteran", "computer"]

    battle.edit({"ship": "Gannet", "set": {"brief": {"attack": "Petrel", "hold_fire": True}}})
    battle.edit({"add_ship": {"name": "Tern", "side": "Blockade", "at": "0101", "hidden": True}})
    page.get_by_label("View", exact=True).select_option("Referee")
    expect(page.locator(".fleet").get_by_role("button", name="Tern")).to_be_visible()
    page.locator(".fleet").get_by_role("button", name="Gannet").click()
    expect(page.get_by_text("Its brief: attack Petrel; hold fire.")).to_be_visible()
    open_tab(page, "Referee")
    expect(page.get_by_text("Unseen by Couriers, Liner.")).to_be_visible()


def test_a_solo_player_is_told_of_a_slow_turn_and_gets_every_sheet_at_the_end(screens, site):
    link, battle = lay(site, "range")
    battle.set_captain("Red", "veteran")
    page = screens.open(link["referee"] + "?as=Blue")
    held = []
    page.route("**/turn", lambda route: held.append(route))
    press(page, "Run turn 1")
    expect(page.locator("#working")).to_have_text("The computer is thinking…")
    wait_until(page, lambda: len(held), 1)
    held[0].continue_()
    shows_turn(page, 1)
    expect(page.locator("#working")).to_be_hidden()
    press(page, "After action")
    expect(page.locator("dialog section h2")).to_have_text(["Blue", "Red"])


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


def test_one_player_cannot_end_the_battle_without_the_other(screens, site):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=duel]").click()
    page.get_by_role("button", name="Take turns on this screen").click()
    for side in ("Blue", "Red"):
        pass_to(page, side)
        press(page, "Send orders for turn 1")
    shows_turn(page, 1)
    press(page, "No more orders")
    pass_to(page, "Blue")
    assert Battle(next(site.folder.glob("*.battle"))).status()["turn"] == 1
    expect(page.get_by_role("button", name="End the battle")).to_have_count(0)
    press(page, "No more orders")
    expect(page.locator(".result")).to_be_visible()
