"""The ways to start from the home page: alone, against a hidden side, and companion play."""

import re

import pytest
from playwright.sync_api import expect

from birdsaway.games import game
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in
from tests.web.pages import PHONE, orders, press, shows_turn

HIDDEN = (
    built_in()["convoy"]
    .read_text("utf-8")
    .replace('side = "Raiders"', 'side = "Raiders"\nhidden = true', 1)
)


def only_battle(folder):
    (path,) = folder.glob("*.battle")
    return Battle(path)


def test_a_new_battle_asks_each_side_to_steer_and_nothing_else(client, host):
    client.post("/api/battles", json={"built_in": "convoy"}).raise_for_status()
    status = only_battle(host.store.folder).status()
    assert [side["ask"] for side in status["sides"]] == [["steer"]] * 2
    assert not status["stop_before_attacks"]


def test_an_outline_counts_no_hidden_ship_and_names_none_to_its_enemy(client):
    sides = client.post("/api/scenarios/outline", json={"toml": HIDDEN}).json()["sides"]
    convoy, raiders = sides
    assert (convoy["ships"], raiders["ships"]) == (3, 0)
    assert "Night Tariff" not in str(convoy["goals"])
    assert "Night Tariff" in str(raiders["goals"])


def test_playing_alone_offers_three_levels(screens, site):
    page = screens.open(site.host_link)
    page.locator('[data-scenario="first-shot"]').click()
    levels = page.get_by_role("radiogroup")
    expect(levels.locator("label")).to_have_text(["Easy", "Normal", "Hard"])
    expect(levels.get_by_label("Normal")).to_be_checked()
    levels.get_by_label("Hard").check()
    page.get_by_role("button", name="Play Blue").click()
    shows_turn(page, 0)
    assert [side["captain"] for side in only_battle(site.folder).status()["sides"]] == [
        None,
        "veteran",
    ]
    assert orders(only_battle(site.folder), "Blue") == []
    page.goto(site.url)
    expect(page.locator("#saved p")).to_contain_text("Blue against the computer")


def test_a_referee_follows_the_written_orders_unless_told_not_to(screens, site):
    page = screens.open(site.host_link)
    page.locator('[data-scenario="duel"]').click()
    expect(page.get_by_label("follow the written orders")).to_be_checked()
    page.get_by_role("button", name="Referee").click()
    shows_turn(page, 0)
    assert orders(only_battle(site.folder), "Blue") != []


@pytest.mark.parametrize(
    ("rules", "places", "design", "device"),
    [("tne", ("0911", "1911"), "Harrier", PHONE), ("yags", ("0, 0", "40, -5.5"), "Dart", {})],
)
def test_companion_play_needs_only_names_sides_places_and_missiles(
    screens, site, rules, places, design, device
):
    page = screens.open(site.host_link, **device)
    press(page, "Companion play")
    page.get_by_label("Game").select_option(label=game(rules).title)
    first, second = (page.locator(".fleets .entry").nth(index) for index in (0, 1))
    first.get_by_label(design).fill("4")
    for entry, name, place in zip((first, second), ("Hawk", "Hawk"), places, strict=True):
        entry.get_by_label("Name").fill(name)
        entry.get_by_label(re.compile("^(Hex|Inches)")).fill(place)
    page.get_by_label("Stop before the attacks").check()
    press(page, "Start the battle")
    expect(second.locator(".fault")).to_contain_text("Another ship is called Hawk")
    second.get_by_label("Name").fill("Dove")
    press(page, "Start the battle")
    shows_turn(page, 0)

    battle = only_battle(site.folder)
    status, ships = battle.status(), battle.position()["ships"]
    assert (status["rules"], status["companion"], status["stop_before_attacks"]) == (
        rules,
        True,
        True,
    )
    made = [(ship["name"], ship["side"], ship["sheet"]["magazine"], ship["hull"]) for ship in ships]
    assert made == [("Hawk", "Blue", {design: 4}, 0), ("Dove", "Red", {}, 0)]
    # It lasts until the referee ends it.
    expect(page.locator("#timeline output")).to_have_text("Turn 0")
    page.goto(site.url)
    expect(page.locator("#saved p")).to_contain_text(re.compile("^0 turns played"))
