"""A ship leaves, another surrenders and is taken, and help arrives: by the API and at the table."""

import re

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from tests.play.battles import CONVOY, ship
from tests.play.test_coming_and_going import late, plan, salvo, sheet
from tests.web.pages import lay, open_tab, orders, press, shows_turn, wait_until
from tests.web.seats import links, sit


def test_every_route_answers_for_a_ship_however_it_stands(game, host, client):
    more = [sheet(game, name, "Blue", [21, 20]) for name in ("Guard", "Prize")]
    seats = sit(host, client, plan(game, *more, late(game)))
    blue, referee = seats["Blue"], seats["referee"]
    going = {"ship": "Hare", "leave": True}, {"ship": "Guard", "surrender": True}
    assert blue.post("preview", side="Blue", order=going[0]).json()["faults"] == []
    assert blue.post("forecast", side="Blue", orders=going).status_code == 200
    assert blue.order("Blue", *going).status_code == 200
    referee.act("turn")
    assert referee.act("edit", edit={"ship": "Prize", "set": {"side": "Red"}}).status_code == 200
    for turn in (2, 3):
        ships = {"Hare": "Blue", "Guard": "Blue", "Late": "Blue", "Prize": "Red"}
        for name, side in ships.items():
            seat, target = seats[side], "Hound" if side == "Blue" else "Hare"
            order = salvo(game, name, target)
            answers = [
                seat.get("console", side=side, ship=name),
                seat.post("preview", side=side, order=order),
                seat.post("aim", side=side, order=order, missile=game.design),
                seat.post("steer", side=side, order=order, xy=[0, 0], toward=True),
                seat.post("forecast", side=side, orders=[order]),
                referee.get("edit-fields", kind="ship", name=name),
            ]
            assert [answer.status_code for answer in answers] == [200] * 6, (turn, name)
            absent = name in ("Hare", "Prize") or (name, turn) == ("Late", 2)
            assert bool(answers[1].json()["faults"]) == absent, (turn, name)
        assert referee.act("turn").status_code == 200


def test_a_side_leaves_surrenders_and_is_reinforced_at_the_table(site, screens):
    more = sheet(CONVOY, "Guard", "Blue", [26, 24]), late(CONVOY) | {"arrives": 2, "at": [32, 28]}
    link, battle = links(site.host, plan(CONVOY, *more)), Battle(site.folder / "test.battle")
    blue, red = screens.open(link["Blue"]), screens.open(link["Red"], "red")
    expect(blue.locator(".piece.ship", has_text="Late")).to_contain_text("due in turn 2")
    blue.get_by_label("Leave the battle").check()
    blue.locator(".fleet").get_by_role("button", name="Guard").click()
    blue.get_by_text("More orders").click()
    blue.get_by_label("Surrender").check()
    press(blue, "Send orders for turn 1")
    wait_until(blue, lambda: len(orders(battle, "Blue")), 2)

    referee = screens.open(link["referee"])
    press(referee, "Run turn 1")
    shows_turn(red, 1)
    expect(red.locator(".piece.ship", has_text="Hare")).to_contain_text("left")
    expect(red.locator(".piece.ship", has_text="Guard")).to_contain_text("surrendered")
    assert not re.search(r"\bLate\b", site.sent["red"].decode())
    blue.locator(".fleet").get_by_role("button", name="Late").click()
    expect(blue.locator(".magazine")).to_be_visible()

    press(referee, "Run turn 2")
    expect(red.locator(".piece.ship", has_text="Late")).to_be_visible()


def test_the_referee_hands_a_prize_over_in_the_edit_form(site, screens):
    seats, battle = lay(site, "convoy")
    page = screens.open(seats["referee"])
    open_tab(page, "Referee")
    page.locator("#pane select").first.select_option(label="Warden")
    page.locator("#pane summary", has_text="More").last.click()
    page.get_by_label("Side", exact=True).select_option(label="Raiders")
    press(page, "Apply")
    wait_until(page, lambda: ship(battle, "Warden")["side"], "Raiders")
