"""What a seat is told at a glance of edits and of the result."""

from dataclasses import replace
from itertools import pairwise

import pytest

from birdsaway.play.battle import Battle
from birdsaway.play.reports.headlines import headlines
from birdsaway.scenario.load import check_scenario, load_scenario
from tests.play.battles import scenario, ship
from tests.play.test_coming_and_going import plan, salvo, sheet
from tests.web.seats import sit
from tests.yags import battles as yags


def news(seat):
    return [text for _, text in seat.get().json()["headlines"]]


def test_an_edit_is_a_headline_for_those_who_may_know_of_it(host, visitor, game):
    seats = sit(host, visitor, scenario(game))
    seats["referee"].act("edit", edit=game.restock(0))
    assert news(seats[game.us]) == news(seats["spectator"]) == []
    [line] = news(seats[game.them])
    assert game.spare in line
    seats["referee"].act("edit", edit={"remove_ship": game.enemy})
    assert any("referee" in line and game.enemy in line for line in news(seats[game.us]))


def test_of_many_edits_only_the_latest_are_headlines(host, visitor, game):
    referee = sit(host, visitor, scenario(game))["referee"]
    for count in range(8):
        referee.battle(host).edit({"ship": game.ship, "set": {"damage": count + 1}})
    lines = news(referee)
    assert lines[-6] == "The log has 3 earlier edits by the referee"
    assert "8" in lines[-1]


def test_every_seat_is_given_the_last_turns_result_and_a_second_beside_it(host, visitor, game):
    seats = sit(host, visitor, replace(scenario(game), turns=1))
    battle = seats["referee"].battle(host)
    battle.run_turn()
    first = battle.result()
    battle.run_turn()
    for seat in seats.values():
        assert seat.get(turn=0).json()["result"] is None
        assert seat.get(turn=1).json()["result"] == first
        assert seat.get().json()["result"] == first | {
            "later": first | {"turn": 2, "edited": False}
        }


def test_a_side_that_is_losing_to_an_unseen_one_is_not_told_of_a_draw(host, visitor):
    seats = sit(host, visitor, replace(load_scenario("ambush"), orders=[]))
    seats["referee"].act("turn")
    seats["referee"].act("edit", edit={"ship": "Marigold", "set": {"damage": 500}})
    assert "As things stand, Traders will not win when turn 10 ends" in news(seats["Traders"])
    assert "Pirates" not in "".join(news(seats["Traders"]))


@pytest.mark.parametrize("name", ["own-map", "tape-measure"])
def test_each_hit_is_a_headline_where_the_group_keeps_the_damage(tmp_path, name):
    battle = Battle.create(tmp_path / "battle", load_scenario(name), seed=1)
    for _ in range(4):
        battle.run_turn()
    turns = battle.report()["turns"]
    hits = [e["text"] for turn in turns for e in turn["events"] if e["kind"] == "damage"]
    told = [f"{text}." for pair in pairwise(turns) for _, text in headlines(battle, *pair)]
    assert [line for line in told if line in hits] == hits != []


def test_a_reveal_is_a_headline(host, visitor):
    seats = sit(host, visitor, load_scenario("ambush"))
    seats["referee"].act("edit", edit={"ship": "Lamprey", "set": {"hidden": False}})
    for seat in ("Traders", "referee"):
        assert sum("reveals Lamprey" in line for line in news(seats[seat])) == 1


def test_an_ecm_hit_is_a_headline(host, visitor):
    data = yags.data([yags.launch(count=4)], mark={"at": [5, 0], "guns": []})
    for design in data["missiles"].values():
        design["warhead"] = "ecm"
    seats = sit(host, visitor, check_scenario(data))
    for _ in range(2):
        seats["referee"].act("turn")
    assert any(" shut" in line for line in news(seats["spectator"]))


def test_the_news_after_a_play_out_is_of_all_its_turns(host, visitor, game):
    orders = [
        *({"turn": turn, **salvo(game, "Hound", "Hare", 2)} for turn in (2, 4, 5)),
        {"turn": 3, "ship": "Guard", "leave": True},
    ]
    made = plan(game, sheet(game, "Guard", "Blue", [21, 20], armed=False), orders=orders, turns=12)
    seats = sit(host, visitor, made)
    seats["referee"].act("turn")
    seats["referee"].act("play-out")
    hare = ship(seats["referee"].battle(host), "Hare")
    for seat in ("Blue", "spectator"):
        told = news(seats[seat])
        assert any(line.startswith("Turn 3: Guard leaves") for line in told)
        assert any(line.startswith(f"Turns 2–12: Hare takes {hare['damage']:,} ") for line in told)
    assert not any("Turns" in text for _, text in seats["Blue"].get(turn=11).json()["headlines"])


def test_a_play_out_tells_of_an_earlier_turns_arrival_but_keeps_a_hidden_one(host, visitor, game):
    late = {**sheet(game, "Guard", "Blue", [21, 20], armed=False), "arrives": 3}
    unseen = {**sheet(game, "Ghost", "Blue", [90, 90], armed=False), "arrives": 4, "hidden": True}
    seats = sit(host, visitor, plan(game, late, unseen, turns=6))
    seats["referee"].act("play-out")
    assert any(line.startswith("Turn 3: Guard") for line in news(seats["Red"]))
    assert any(line.startswith("Turn 4: Ghost") for line in news(seats["Blue"]))
    assert not any("Ghost" in line for line in news(seats["Red"]) + news(seats["spectator"]))


def test_a_play_out_lists_every_hit_for_a_group_that_keeps_the_damage(host, visitor):
    referee = sit(host, visitor, load_scenario("own-map"))["referee"]
    referee.act("play-out")
    hits = [
        f"Turn {view['turn']}: {event['text'].removesuffix('.')}"
        for view in referee.battle(host).views()
        for event in view["events"]
        if event["kind"] == "damage"
    ]
    assert hits
    assert [line for line in news(referee) if line in hits] == hits


def test_a_prize_taken_after_a_play_out_is_news(host, visitor, game):
    seats = sit(host, visitor, plan(game))
    seats["referee"].act("play-out")
    seats["referee"].act("edit", edit={"ship": "Hare", "set": {"side": "Red"}})
    assert any("Hare passes from Blue to Red" in line for line in news(seats["Red"]))


def test_a_sighting_is_a_headline_for_those_who_made_it(host, visitor, game):
    seats = sit(host, visitor, plan(game, hare={"hidden": True, "at": [20, 32]}))
    seats["Blue"].order("Blue", salvo(game, "Hare", "Hound"))
    seats["referee"].act("turn")
    for seat in ("Red", "referee"):
        log = seats[seat].get().json()["view"]["events"]
        found = [e["text"] for e in log if e["kind"] in ("found", "found_by", "identified")]
        assert found
        assert {text.removesuffix(".") for text in found} <= set(news(seats[seat]))


def test_the_damage_of_a_ship_that_was_unseen_until_now_is_a_headline(host, visitor, game):
    hare = {"hidden": True, "at": [20, 32], "damage": 2}
    seats = sit(host, visitor, plan(game, hare=hare))
    seats["Blue"].order("Blue", {"ship": "Hare", "surrender": True})
    seats["referee"].act("turn")
    assert any(line.startswith("Hare has taken 2 ") for line in news(seats["Red"]))
    assert not any("has taken" in line for line in news(seats["Blue"]))
