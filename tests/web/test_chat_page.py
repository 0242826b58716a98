"""Copying a turn for the chat, and being called back to the tab."""

import re

from playwright.sync_api import expect

from tests.web.pages import lay, open_tab, press, shows_turn, wait_until

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
COPIED_PICTURE = """async () => {
    const [item] = await navigator.clipboard.read();
    if (!item.types.includes("image/png")) return null;
    return (await createImageBitmap(await item.getType("image/png"))).width;
}"""
COUNT_TONES = "window.tones = 0; OscillatorNode.prototype.start = () => window.tones++;"


def copy_the_turn_and_its_map(battle, page):
    open_tab(page, "Log")
    press(page, "Copy for chat")
    press(page, "Copy message")
    (message,) = battle.chat("Blue")["messages"]
    wait_until(page, lambda: page.evaluate("navigator.clipboard.readText()"), message)
    press(page, "Copy map")
    width = int(page.locator("svg.map").get_attribute("width"))
    wait_until(page, lambda: page.evaluate(COPIED_PICTURE), 2 * width)


def test_the_tab_calls_its_player_sounds_only_if_asked_and_copies_a_turn(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["Blue"], **CLIPBOARD)
    page.evaluate(f"() => {{ {COUNT_TONES} OscillatorNode.prototype.stop = () => {{}}; }}")

    def next_turn(turn):
        press(page, f"Send orders for turn {turn}")
        expect(page).to_have_title("Frigate against cruiser · Blue")
        battle.run_turn()
        site.host.notifier.notify()
        shows_turn(page, turn)
        expect(page).to_have_title(re.compile("^● Your move · Frigate"))
        return page.evaluate("window.tones")

    assert next_turn(1) == 0
    copy_the_turn_and_its_map(battle, page)
    page.keyboard.press("Escape")
    press(page, "Menu")
    page.get_by_label("Play a sound").check()
    page.keyboard.press("Escape")
    assert next_turn(2) == 2

    battle.set_real_dice("Blue", True)
    battle.set_captain("Red", "reckless")
    while not battle.run_turn()["roll"]:
        assert battle.status()["turn"] < 12
    site.host.notifier.notify()
    expect(page).to_have_title(re.compile("^● Your roll"))
