"""What a person does at the table, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.tne import table as tne
from tests.web.drafts import upload
from tests.web.pages import (
    PHONE,
    fits,
    launch,
    lay,
    measured,
    on_screen,
    open_tab,
    orders,
    press,
    ship_on_screen,
    shows_turn,
)
from tests.web.seats import links


def test_a_newcomer_launches_a_missile_at_the_computer_in_five_clicks(site, screens):
    page = screens.open(site.host_link)
    page.locator("[data-scenario=first-shot]").click()
    page.get_by_role("button", name="Play Blue").click()
    page.get_by_role("button", name="Spark").click()
    page.mouse.click(*ship_on_screen(page, "Hulk"))
    page.get_by_role("button", name="Run turn 1").dblclick()
    expect(page.locator("#news")).to_contain_text("Missiles of Blue: 1 ")
    page.get_by_role("link", name="birdsaway: home").click()
    expect(page.locator(".saved")).to_contain_text(re.compile(r"\D1 of \d+ turns played"))
    page.get_by_role("link", name="Resume").click()
    expect(page.get_by_label("View")).to_have_value("Blue")


def test_a_move_is_pointed_and_a_draft_survives_a_reload_and_a_restart(site, screens):
    link, battle = lay(site, "convoy")
    page = screens.open(link["Raiders"])
    launch(page, "Night Tariff", "Stalker", "Amber Moon")
    expect(page.get_by_text("Memory slots: 1 of 10")).to_be_visible()
    page.get_by_label("Extended profile").check()
    expect(page.get_by_text("Memory slots: 2 of 10")).to_be_visible()
    page.mouse.click(*on_screen(page, battle.rules.board.place_xy("0608")))
    expect(page.get_by_text("Thrust: 2 of 3")).to_be_visible()

    page.reload()
    expect(page.get_by_label("Extended profile")).to_be_checked()
    site.stop()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    site.start()
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    press(page, "Send orders for turn 1")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    salvo = {"missile": "Stalker", "target": "Amber Moon", "extended": True}
    assert orders(battle, "Raiders") == [
        {"turn": 1, "ship": "Night Tariff", "burn": {"12": 2}, "launch": [salvo]}
    ]


def test_a_lost_missile_is_told_to_coast_by_typing_a_burn_of_nothing(site, screens):
    script = [tne.launch(target="Prey"), tne.order(1, "Prey", move_to="1060")]
    link = links(site.host, tne.scenario([tne.gunship(), tne.trader()], script), seed=1)
    battle = Battle(site.folder / "test.battle")
    battle.run_turn()
    page = screens.open(link["Red"])
    page.get_by_text("More orders", exact=True).click()
    steer = page.locator(".field", has_text="Steer a missile")
    steer.get_by_role("button", name="Add").click()
    steer.get_by_role("group", name="Burn").get_by_label("12").fill("0")
    press(page, "Send orders for turn 2")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Red")[0]["steer"] == [{"missile": "Dart 1", "burn": {}}]


def test_a_fault_is_shown_beside_its_field_and_holds_up_the_turn(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["referee"])
    burn = page.locator(".field", has_text="Burn (g)")
    burn.get_by_label("across").fill("9")
    page.keyboard.press("Tab")
    expect(burn.locator(".fault")).to_contain_text("That is 9 g, and Resolute has 3 g.")
    expect(burn.get_by_label("down")).to_be_focused()
    press(page, "Run turn 1")
    expect(page.locator(".toast")).to_contain_text("Resolute: That is 9 g")
    assert battle.status()["turn"] == 0
    burn.get_by_label("across").fill("2")
    press(page, "Run turn 1")
    shows_turn(page, 1)
    assert battle.view()["ships"][0]["at"] == [6, 1]


def test_real_dice_are_typed_on_the_rollers_screen(site, screens):
    link = links(site.host, load_scenario("range"), real_dice=["Red"])
    referee, blue, red = (screens.open(link[seat]) for seat in ("referee", "Blue", "Red"))
    press(referee, "Run turn 1")
    expect(blue.get_by_text("is under way")).to_be_visible()
    faces = red.get_by_label("What you rolled")
    faces.fill("21")
    faces.press("Enter")
    expect(red.locator(".roll .fault")).to_be_visible()
    faces.fill("7")
    faces.press("Enter")
    expect(faces).to_have_value("")
    press(red, "Roll the rest of the turn")
    open_tab(blue, "Log")
    expect(blue.locator(".log")).to_contain_text("d20 (7)")
    blue.get_by_role("button", name="Rule Y16").first.click()
    expect(blue.get_by_role("dialog")).to_contain_text("our own ruling")


def test_the_referee_edits_by_pointing_and_everyone_is_told_of_an_undo(site, screens):
    link, battle = lay(site, "convoy")
    referee, player = screens.open(link["referee"]), screens.open(link["Convoy"])
    open_tab(referee, "Referee")
    referee.mouse.click(*ship_on_screen(referee, "Warden"))
    press(referee, "Point on the map: Place")
    referee.mouse.click(*on_screen(referee, battle.rules.board.place_xy("1409")))
    expect(referee.get_by_label("Place", exact=True)).to_have_value("1409")
    referee.get_by_label("Damage", exact=True).fill("-1")
    press(referee, "Apply")
    expect(referee.locator("#pane .fault")).to_be_in_viewport()
    referee.get_by_label("Damage", exact=True).fill("120")
    press(referee, "Apply")
    player.locator(".fleet").get_by_role("button", name="Warden").click()
    expect(player.get_by_text("Damage 120 of 500", exact=True)).to_be_visible()
    assert battle.view()["ships"][3]["at"] == "1409"
    press(referee, "Undo the last edit")
    expect(player.locator(".toast")).to_have_text("The referee undid an edit.")


def test_a_file_is_played_to_its_end_and_beyond(site, screens):
    page = screens.open(site.host_link)
    sound = built_in()["range"].read_text("utf-8")
    upload(page, "Open a scenario file", re.sub(r"turns = \d+", "turns = 1", sound))
    page.get_by_role("button", name="Play Blue").click()

    burn = page.locator(".field", has_text="Burn (g)")
    burn.get_by_label("across").fill("-1")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#pane")).to_contain_text("The battle is over.")
    with page.expect_download() as waiting:
        page.get_by_role("link", name="Save the replay").click()
    assert waiting.value.suggested_filename == "firing-range-referee-turn-1.html"
    assert "Tender burns [−1, 0]" in waiting.value.path().read_text("utf-8")

    press(page, "Play on")
    expect(burn).to_be_visible()
    open_tab(page, "Referee")
    press(page, "Undo turn 1")
    press(page, "Run turn 1")
    expect(page.get_by_role("button", name="Play on")).to_be_visible()


def test_a_ship_in_a_stack_is_ringed_where_it_is_drawn_and_heads_for_a_far_spot(site, screens):
    link, battle = lay(site, "convoy")
    battle.edit({"ship": "Amber Moon", "set": {"at": battle.view()["ships"][3]["at"]}})
    page = screens.open(link["Convoy"])
    ring, _ = measured(page, ".as-ring")
    _, drawn = measured(page, '.piece[data-name="Warden"]')
    nudge = [float(part) for part in drawn["nudge"].split()]
    x, y = ship_on_screen(page, "Warden")
    assert any(nudge)
    middle = ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2
    assert middle == pytest.approx((x + nudge[0], y + nudge[1]), abs=1)

    page.get_by_role("button", name="Point on the map: Burn").click()
    page.mouse.click(*ship_on_screen(page, "Night Tariff"))
    expect(page.get_by_text(re.compile(r"Thrust: (\d) of \1"))).to_be_visible()


def test_a_launch_and_a_measurement_by_keyboard_alone(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"])

    def tab_to(text):
        for _ in range(60):
            page.keyboard.press("Tab")
            focused = page.evaluate(
                "document.activeElement.ariaLabel ?? document.activeElement.innerText"
            )
            if focused.startswith(text):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {text}")

    expect(page.locator(".magazine")).to_be_visible()
    tab_to("Ruler")
    tab_to("Map.")
    expect(page.get_by_text("measure to")).to_be_visible()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".ink-ruler.as-label")).to_have_text(re.compile(r'^[1-9][\d.]*"$'))
    tab_to("Sunrise")
    expect(page.locator(".tile.target:focus")).to_contain_text("Iron Margin")
    page.keyboard.press("Enter")
    expect(page.locator(".launch")).to_be_visible()
    tab_to("Send orders")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Blue")[0]["launch"] == [{"missile": "Sunrise", "target": "Iron Margin"}]


def test_a_wreck_is_the_last_target_and_an_arrow_key_adds_nothing_to_a_list(site, screens):
    link, battle = lay(site, "convoy")
    page = screens.open(link["Raiders"])
    missile = page.locator(".magazine button").first
    missile.press("Enter")
    nearest = page.locator(".tile.target:focus b").inner_text()
    page.keyboard.press("Escape")
    hull = next(ship["hull"] for ship in battle.view()["ships"] if ship["name"] == nearest)
    battle.edit({"ship": nearest, "set": {"damage": hull}})
    site.host.notifier.notify()
    expect(page.locator("#news")).to_contain_text(f"The referee changes {nearest}")
    missile.press("Enter")
    expect(page.locator(".tile.target b").last).to_have_text(nearest)
    expect(page.locator(".tile.target:focus")).not_to_contain_text(nearest)

    page.keyboard.press("Enter")
    page.get_by_text("Guidance and timing").click()
    seek = page.locator('[data-path=\'["launch",0,"seek"]\']')
    for _ in range(2):
        seek.locator("select").press("ArrowDown")
        page.keyboard.press("Escape")
    expect(seek.get_by_role("button", name="Remove")).to_have_count(0)


def test_the_map_pans_zooms_fits_and_scrubs(site, screens):
    link = links(site.host, load_scenario("convoy"))
    battle = Battle(site.folder / "test.battle")
    for _ in range(2):
        battle.run_turn()
    page = screens.open(link["referee"])
    drawn = page.locator("svg.map:not(.moving)")
    fitted, (x, y) = drawn.get_attribute("data-window"), ship_on_screen(page, "Warden")

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y + 40, steps=3)
    page.mouse.up()
    expect(drawn).not_to_have_attribute("data-window", fitted)
    assert ship_on_screen(page, "Warden") == pytest.approx((x - 60, y + 40), abs=1)
    scale = drawn.get_attribute("data-scale")
    page.mouse.wheel(0, -200)
    expect(drawn).not_to_have_attribute("data-scale", scale)
    assert float(drawn.get_attribute("data-scale")) > 1.5 * float(scale)
    assert ship_on_screen(page, "Warden") == pytest.approx((x - 60, y + 40), abs=1)
    press(page, "Fit the battle")
    expect(drawn).to_have_attribute("data-window", fitted)

    page.get_by_label("Layers").click()
    expect(page.locator(".damper")).to_be_visible()
    page.get_by_label("Damper range").uncheck()
    expect(page.locator(".damper")).to_be_hidden()
    page.get_by_role("slider").fill("0")
    shows_turn(page, 0)
    press(page, "Back to now")
    shows_turn(page, 2)


def test_eight_tabs_of_one_browser_all_stay_live(site, screens):
    link, _ = lay(site, "duel")
    first = screens.open(link["referee"])
    seats = ["Blue", "Red", "spectator"] * 2 + ["referee"]
    tabs = [screens.tab(first.context, link[seat]) for seat in seats]
    shows_turn(tabs[-1], 0)
    press(first, "Run turn 1")
    for tab in tabs:
        shows_turn(tab, 1)
    for _ in range(3):
        tabs.pop().close(run_before_unload=True)
    first.close(run_before_unload=True)
    Battle(site.folder / "test.battle").run_turn()
    site.host.notifier.notify()
    for tab in tabs:
        shows_turn(tab, 2)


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
