"""The main jobs of the table, in Firefox and in WebKit."""

import pytest

from tests.sweep import full_sweep_only
from tests.web.browsers import headless_firefox
from tests.web.pages import lay, orders
from tests.web.webkit import webkit_on_a_virtual_screen

pytestmark = full_sweep_only
BATTLES = {
    "convoy": ("Raiders", "Night Tariff", "Stalker", "Warden"),
    "duel": ("Blue", "Resolute", "Sunrise", "Iron Margin"),
}
SHOWN_TURN = "(turn) => document.querySelector('svg.map')?.dataset.turn === String(turn)"
SAYS = "(words) => document.body.innerText.includes(words)"
WHERE = """(name) => {
    const map = document.querySelector("svg.map:not(.moving)");
    const ship = [...document.querySelectorAll(".piece.ship")]
        .find((each) => each.textContent.includes(name));
    if (!map || !ship) return null;
    const [box, { left, top, scale }] = [map.getBoundingClientRect(), map.dataset];
    return [box.x + (ship.dataset.x - left) * scale, box.y + (ship.dataset.y - top) * scale];
}"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def launched(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    opening = (
        headless_firefox(folder) if request.param == "firefox" else webkit_on_a_virtual_screen()
    )
    with opening as window:
        yield window


@pytest.fixture
def window(site, launched):
    yield launched
    launched.open("about:blank")


def launch(window, missile, target):
    window.press(missile, within="*[contains(@class, 'magazine')]")
    window.point(*window.wait(WHERE, target))
    window.wait(SAYS, "Attacks in turn")


def test_a_battle_is_started_fought_undone_and_resumed(site, window):
    window.open(site.host_link)
    window.click("[data-scenario=first-shot]")
    window.press("Play Blue")
    launch(window, "Spark", "Hulk")
    window.press("Run turn 1")
    window.wait(SHOWN_TURN, 1)
    window.press("Referee")
    window.press("Undo")
    window.wait(SHOWN_TURN, 0)
    window.click(".brand")
    window.click("#saved .primary")
    for turn in (1, 2, 3, 4):
        window.press(f"Run turn {turn}")
        window.wait(SHOWN_TURN, turn)
    window.wait(SAYS, "Save the replay")
    (battle,) = map(site.host.store.open, site.host.store.files())
    assert battle.result() is not None
    assert [missile["name"] for missile in battle.report()["missiles"]] == ["Spark 1"]


@pytest.mark.parametrize("name", BATTLES)
def test_a_player_gives_orders_rolls_dice_and_follows_the_turn_live(site, window, name):
    side, ship, missile, target = BATTLES[name]
    link, battle = lay(site, name, real_dice=[side])
    battle.set_captain(battle.sides[1], "reckless")
    window.open(site.url + link[side])
    launch(window, missile, target)
    window.press("Send orders for turn 1")
    window.wait(SAYS, "Orders are in.")
    (order,) = orders(battle, side)
    assert (order["ship"], order["launch"][0]["target"]) == (ship, target)

    while not (roll := battle.run_turn()["roll"]):
        assert battle.status()["turn"] < 12
    turn = battle.status()["turn"] + 1
    site.host.notifier.notify()
    window.type(".roll input", " ".join("1" * roll["count"]))
    window.press("Enter")
    window.until(lambda: battle.status()["roll"] != roll)
    if battle.status()["roll"]:
        battle.roll_rest()
        site.host.notifier.notify()
    window.wait(SHOWN_TURN, turn)

    window.press("Log")
    window.press("Copy for chat")
    window.press("Copy map")
    window.wait(SAYS, "Copied.")
