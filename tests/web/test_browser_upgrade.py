"""What the first release's pages left in a browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.web.pages import lay, orders, press


def leave(page, side, turns_played, order):
    key = f"/api{urlsplit(page.url).path}/{side}"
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
        leave(page, "Blue", 1, {"ship": "Resolute", "burn": burn})
        expect(page.get_by_label("across").first).to_have_value("1")
    assert orders(battle, "Blue") == []
    assert not any(key.startswith("/api/") for key in page.evaluate("Object.keys(localStorage)"))
    press(page, "Send orders for turn 2")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Blue") == [{"turn": 2, "ship": "Resolute", "burn": [1, 0]}]

    leave(page, "Blue", 0, {"ship": "Resolute", "burn": [0, 1]})
    expect(page.get_by_text("Turn 1 ran without the orders that you had not sent")).to_be_visible()
