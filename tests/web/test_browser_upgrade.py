"""What the first release's pages left in a browser."""

from playwright.sync_api import expect

from tests.web.pages import lay, orders, press, shows_turn


def leave(page, link, side, turns_played, order):
    key = f"/api{link[side]}/{side}"
    value = {"turn": turns_played, "orders": [[order["ship"], order]]}
    page.evaluate(
        "([key, value]) => localStorage.setItem(key, JSON.stringify(value))", [key, value]
    )
    page.reload()


def test_unsent_orders_are_taken_in_once_and_never_replace_newer_ones(site, screens):
    link, battle = lay(site, "duel")
    battle.run_turn()
    page = screens.open(link["Blue"])
    for burn in ([1, 0], [0, 2]):
        leave(page, link, "Blue", 1, {"ship": "Resolute", "burn": burn})
        expect(page.get_by_label("across").first).to_have_value("1")
    assert orders(battle, "Blue") == []
    assert not any(key.startswith("/api/") for key in page.evaluate("Object.keys(localStorage)"))
    press(page, "Send orders for turn 2")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Blue") == [{"turn": 2, "ship": "Resolute", "burn": [1, 0]}]

    leave(page, link, "Blue", 0, {"ship": "Resolute", "burn": [0, 1]})
    expect(page.get_by_text("Turn 1 ran without the orders that you had not sent")).to_be_visible()


def test_drafts_sent_orders_and_the_one_screen_setting_of_the_last_release_are_taken_in(
    site, screens
):
    link, battle = lay(site, "convoy")
    battle.set_auto_turn(True)
    page = screens.open(link["Convoy"])
    shows_turn(page, 0)
    unsent = {"turn": 1, "side": "Convoy", "order": {"ship": "Warden", "burn": {"12": 1}}}
    order = {"ship": "Amber Moon", "burn": {"6": 1}}
    sent = {"turn": 1, "side": "Convoy", "order": order, "held": {"turn": 1, **order}}
    kept = {
        f"birdsaway-drafts-{link['Convoy']}": [unsent, sent],
        f"birdsaway-one-screen-{link['Convoy'].split('/')[2]}": True,
    }
    keep = "kept => { for (const key in kept) localStorage[key] = JSON.stringify(kept[key]); }"
    page.evaluate(keep, kept)
    page.reload()
    expect(page.locator("#warnings")).to_contain_text("that you sent for Amber Moon")
    press(page, "Send orders for turn 1")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Convoy") == [{"turn": 1, **unsent["order"]}]
    page.goto(site.url + link["referee"])
    expect(page.get_by_role("dialog", name="Pass the screen to Raiders")).to_be_visible()
    assert battle.status()["one_screen"]
