"""The main jobs of the table, in Firefox."""

import pytest

from tests.web.browsers import headless_firefox
from tests.web.pages import lay, orders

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


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    with headless_firefox(tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.fixture
def firefox(site, launched):
    yield launched
    launched.open("about:blank")


def launch(firefox, missile, target):
    firefox.press(missile, within="*[contains(@class, 'magazine')]")
    firefox.point(*firefox.wait(WHERE, target))
    firefox.wait(SAYS, "Attacks in turn")


def test_a_battle_is_started_fought_undone_and_resumed(site, firefox):
    firefox.open(site.host_link)
    firefox.click("[data-scenario=first-shot]")
    firefox.press("Play Blue")
    launch(firefox, "Spark", "Hulk")
    firefox.press("Run turn 1")
    firefox.wait(SHOWN_TURN, 1)
    firefox.press("Referee")
    firefox.press("Undo")
    firefox.wait(SHOWN_TURN, 0)
    firefox.click(".brand")
    firefox.click("#saved .primary")
    for turn in (1, 2, 3, 4):
        firefox.press(f"Run turn {turn}")
        firefox.wait(SHOWN_TURN, turn)
    firefox.wait(SAYS, "Save the replay")
    (battle,) = map(site.host.store.open, site.host.store.files())
    assert battle.result() is not None
    assert [missile["name"] for missile in battle.report()["missiles"]] == ["Spark 1"]


@pytest.mark.parametrize("name", BATTLES)
def test_a_player_gives_orders_rolls_dice_and_follows_the_turn_live(site, firefox, name):
    side, ship, missile, target = BATTLES[name]
    link, battle = lay(site, name, real_dice=[side])
    battle.set_captain(battle.sides[1], "reckless")
    firefox.open(site.url + link[side])
    launch(firefox, missile, target)
    firefox.press("Send orders for turn 1")
    firefox.wait(SAYS, "Orders are in.")
    (order,) = orders(battle, side)
    assert (order["ship"], order["launch"][0]["target"]) == (ship, target)

    while not (roll := battle.run_turn()["roll"]):
        assert battle.status()["turn"] < 12
    turn = battle.status()["turn"] + 1
    site.host.notifier.notify()
    firefox.type(".roll input", " ".join("1" * roll["count"]))
    firefox.press("Enter")
    firefox.until(lambda: battle.status()["roll"] != roll)
    if battle.status()["roll"]:
        battle.roll_rest()
        site.host.notifier.notify()
    firefox.wait(SHOWN_TURN, turn)

    firefox.press("Log")
    firefox.press("Copy for chat")
    firefox.press("Copy map")
    firefox.wait(SAYS, "Copied.")
