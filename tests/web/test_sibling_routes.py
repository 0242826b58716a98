"""Whatever one route accepts, its siblings accept; and none fails by a fault of its own."""

from random import Random

import pytest

from birdsaway.scenario.load import check_scenario
from tests.play.random_battles import (
    fleet,
    give_random_orders,
    meddle,
    random_order,
    random_scenario,
)
from tests.play.test_properties import SEEDS
from tests.tne.table import DESIGNS, EYES, gunship, trader
from tests.web.seats import Seat, sit


def try_siblings(seat, side, order):
    """Say whether the order is legal, once every route has agreed on that."""
    draft = {"side": side, "order": order}
    previewed = seat.post("preview", **draft)
    for answer in (
        previewed,
        seat.get("console", side=side, ship=order["ship"]),
        seat.post("aim", **draft, missile="Dart"),
        seat.post("steer", **draft, xy=[3, 4], toward=True),
        seat.post("forecast", side=side, orders=[order], rough=True),
    ):
        assert answer.status_code == 200, (answer.url, answer.text, order)
    given = seat.order(side, order)
    assert given.status_code == (422 if previewed.json()["faults"] else 200), (given.text, order)
    return given.status_code == 200


@pytest.mark.parametrize("seed", SEEDS[::2])
@pytest.mark.parametrize("rules", ["tne", "yags"])
def test_in_random_battles(host, client, rules, seed):
    random = Random(seed)
    referee = sit(host, client, random_scenario(random, rules), seed=seed)["referee"]
    battle = referee.battle(host)
    for _ in range(2):
        for side in battle.sides:
            give_random_orders(random, battle, side)
        battle.run_turn()
        for _ in range(2):
            meddle(random, battle)
        for side in battle.sides:
            own = Seat(client, f"{referee.link.rpartition('/')[0]}/{battle.tokens()[side]}")
            view = battle.position(side)
            for ship in fleet(view, side)[:1]:
                order = random_order(random, rules, view, ship)
                if try_siblings(random.choice([own, own, referee]), side, order):
                    battle.give_orders(side, battle.template(side))


def test_once_an_enemys_ally_has_left_the_table(host, client):
    ships = [gunship(), trader(), trader("Friend", "1016", side="Green", sensor=EYES)]
    data = {"rules": "tne", "missiles": DESIGNS, "ships": ships, "allies": [["Blue", "Green"]]}
    seats = sit(host, client, check_scenario(data))
    seats["referee"].act("edit", edit={"remove_ship": "Prey"})
    launch = {"missile": "Dart", "target": "Friend"}
    assert try_siblings(seats["Red"], "Red", {"ship": "Hunter", "launch": [launch]})


def test_for_a_launch_toward_a_bogey(host, client):
    data = {"rules": "tne", "missiles": DESIGNS, "ships": [gunship(), trader(hidden=True)]}
    seats = sit(host, client, check_scenario(data))
    seats["referee"].act("edit", edit={"ship": "Prey", "set": {"bogey_to": ["Red"]}})
    launch = {"missile": "Dart", "any": True, "toward": "Bogey 1"}
    assert try_siblings(seats["Red"], "Red", {"ship": "Hunter", "launch": [launch]})
