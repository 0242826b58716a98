"""Each kind of choice in mid-turn, answered by pointing, on a phone or by keyboard."""

import re

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario
from tests.tne import table as tne
from tests.web.pages import (
    PHONE,
    fits,
    on_screen,
    press,
    tap_counter,
)
from tests.web.seats import links
from tests.yags import battles as yags

# The ships are far apart, but the map closes in to ten or more pixels a hex.
CLOSE = re.compile(r"^\d\d+\.")


def asked(site, scenario, ask, seed=1):
    """The links to a battle that has been played up to its first question, and the battle."""
    link = links(site.host, scenario, ask=ask, seed=seed)
    battle = Battle(site.folder / "test.battle")
    while not (question := battle.run_turn()["question"]):
        assert battle.status()["turn"] < 4
    return link, battle, question


def test_a_lost_salvo_is_moved_by_pointing_after_a_restart_and_an_undo(site, screens):
    script = [tne.launch(target="Prey", count=2), tne.order(1, "Prey", move_to="1060")]
    scenario = tne.scenario([tne.gunship(), tne.trader()], script)
    link, battle, question = asked(site, scenario, {"Red": ["steer"], "Blue": ["steer"]})
    item, turn = question["items"][0], battle.status()["turn"] + 1
    other = "Blue" if question["side"] == "Red" else "Red"
    page = screens.open(link[question["side"]], **PHONE)
    referee = screens.open(f"{link['referee']}?as={other}")
    expect(page.get_by_role("button", name="Accept the autopilot's answer")).to_be_visible()
    expect(referee.get_by_text("out of this view's sight")).to_be_visible()
    expect(referee.locator(".item")).to_have_count(0)
    card, drawn = page.locator(".item", has_text=item["name"]), page.locator("svg.map:not(.moving)")
    expect(drawn).to_have_attribute("data-scale", CLOSE)
    fits(page)

    battle.undo()
    site.host.notifier.notify()
    expect(card).to_be_hidden()
    expect(drawn).not_to_have_attribute("data-scale", CLOSE)
    press(referee, f"Run turn {turn}")
    expect(card).to_be_visible()
    site.stop()
    site.start()
    x, y = item["coast_xy"]
    expect(drawn).to_have_attribute("data-scale", CLOSE)
    page.touchscreen.tap(*on_screen(page, (x, y - 1)))
    expect(card.get_by_role("group", name="Burn").get_by_label("12:00")).to_have_value("1")
    press(card, "Point on the map: Nose")
    page.touchscreen.tap(*on_screen(page, (x + 4, y - 1)))
    expect(card.get_by_label("Nose", exact=True)).to_have_value("3 o'clock")
    press(card, "Move all 2 like this")
    press(page, "Confirm this answer")
    expect(page.get_by_role("tab", name="Orders")).to_have_attribute("aria-selected", "true")
    missiles = battle.view()["missiles"]
    assert [tuple(missile["xy"]) for missile in missiles] == [(x, y - 1)] * 2
    assert [zone["heading"] for each in missiles for zone in each["zones"]] == [90] * 2


def test_a_missile_is_held_back_a_gun_is_aimed_and_another_is_struck_off(site, screens):
    mark = {"at": [5, 0], "guns": [yags.TURRET]}
    data = yags.data([yags.launch(count=4)], mark=mark)
    ask = {"Blue": ["attack"], "Red": ["defence"], "referee": ["stop"]}
    link, battle, question = asked(site, check_scenario(data), ask)
    held, *attackers, struck = (item["name"] for item in question["items"])
    blue, red = (screens.open(link[side], **PHONE) for side in ("Blue", "Red"))
    referee = screens.open(link["referee"])
    expect(referee.get_by_text("waits for a choice by Blue")).to_be_visible()

    tap_counter(blue, held)
    expect(blue.get_by_label("Attack now").first).not_to_be_checked()
    press(blue, "Confirm this answer")

    expect(red.get_by_text("waits for your choice")).to_be_visible()
    fits(red)
    for _ in (*attackers, struck):
        red.get_by_role("button", name="Remove Contact").first.click()
    press(red, "Confirm this answer")

    referee.get_by_label("Stopped").last.press("Space")
    expect(referee.locator(".as-label", has_text="stopped")).to_be_visible()
    referee.keyboard.press("Control+Enter")
    expect(referee.get_by_role("tab", name="Orders")).to_be_visible()
    fates = {missile["name"]: missile["fate"] for missile in battle.view()["missiles"]}
    assert (fates[held], fates[struck]) == (None, "shot down")
    assert {fates[name] in ("hit", "missed") for name in attackers} == {True}
