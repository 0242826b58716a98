"""What the table says of a move, a hopeless salvo and a ship's fate."""

from dataclasses import replace

from birdsaway.scenario.load import load_scenario
from tests.play.battles import CONVOY
from tests.play.test_coming_and_going import plan, salvo
from tests.web.seats import sit


def test_a_preview_says_whether_the_move_ends_within_an_exit(game, host, client):
    seats = sit(host, client, plan(game))

    def advice(side, **order):
        return seats[side].post("preview", side=side, order=order).json()["advice"].get("leave")

    assert advice("Blue", ship="Hare") == ["This move ends within Door."]
    assert advice("Red", ship="Hound") is None
    assert "will stay" in advice("Red", ship="Hound", leave=True)[0]


def test_suggest_fills_in_nothing_if_no_salvo_can_disable_the_target(game, host, client):
    hare = {"structure": 100_000} if game is CONVOY else {"soak": 1000}
    red = sit(host, client, plan(game, hare=hare, turns=2))["Red"]
    found = red.post("suggest", side="Red", ship="Hound", target="Hare").json()
    assert (found["changes"], found["replaces"], found["later"]) == ({}, [], [])
    assert found["words"].startswith("No salvo found makes Hare any likelier to be disabled")


def test_after_action_keeps_a_surrender_whatever_follows_it(game, host, client):
    frail = {"structure": 1} if game is CONVOY else {"soak": 1, "armour": 0}
    orders = [
        {"turn": 1, "ship": "Hare", "surrender": True},
        {"turn": 2, **salvo(game, "Hound", "Hare", 2)},
    ]
    seats = sit(host, client, plan(game, hare=frail, orders=orders, turns=10))

    def fate():
        [sheet] = seats["Blue"].get("after-action").json()["sheets"]
        return sheet["tables"][0]["rows"][0][1]

    seats["referee"].act("turn")
    assert fate() == "Surrendered in turn 1."
    seats["referee"].act("edit", edit={"ship": "Hare", "set": {"side": "Red"}})
    assert fate() == "Surrendered in turn 1. Taken by Red in turn 1."
    seats["referee"].act("undo")
    seats["referee"].act("play-out")
    assert fate().startswith("Surrendered in turn 1. Disabled in turn ")


def test_after_action_tells_a_disabling_before_the_surrender_that_followed_it(game, host, client):
    frail = {"structure": 1} if game is CONVOY else {"soak": 1, "armour": 0}
    orders = [{"turn": 1, **salvo(game, "Hound", "Hare", 2)}]
    seats = sit(host, client, plan(game, hare=frail, orders=orders, turns=10))
    for _ in range(8):
        seats["referee"].act("turn")
    seats["referee"].act("edit", edit={"ship": "Hare", "set": {"damage": 0}})
    seats["Blue"].order("Blue", {"ship": "Hare", "surrender": True})
    seats["referee"].act("turn")
    [sheet] = seats["Blue"].get("after-action").json()["sheets"]
    fate = sheet["tables"][0]["rows"][0][1]
    assert fate.startswith("Disabled in turn ")
    assert fate.endswith("Surrendered in turn 9.")


def test_no_chances_or_damage_are_reported_where_the_group_keeps_the_damage(host, client):
    referee = sit(host, client, load_scenario("own-map"))["referee"]
    referee.act("play-out")
    assert referee.get("after-action").json()["plot"] == ""
    assert "damage not kept" in referee.get("next").json()["goes_on"][0]["text"]


def test_the_channels_in_use_are_counted_together(host, client):
    scenario = load_scenario("two-channels")
    ship = next(each for each in scenario.ships if each.get("directors"))
    designs = {name: each | {"guidance": "controlled"} for name, each in scenario.missiles.items()}
    seats = sit(host, client, replace(scenario, missiles=designs))
    seats["referee"].act("turn")
    side, order = ship["side"], {"ship": ship["name"]}
    meters = seats[side].post("preview", side=side, order=order).json()["meters"]
    assert [each["parts"] for each in meters if each["label"] == "Channels"] == [[["in flight", 2]]]


def test_after_action_is_the_referees_for_everyone_while_all_is_revealed(game, host, client):
    seats = sit(host, client, plan(game, hare={"hidden": True, "at": [900, 900]}))
    seats["referee"].act("turn")

    def sides(seat):
        return seats[seat].get("after-action").json()["sides"]

    secret = sides("Red"), sides("spectator")
    assert "Hare" not in str(secret)
    seats["referee"].act("reveal", on=True)
    assert sides("Red") == sides("spectator") == sides("referee")
    seats["referee"].act("reveal", on=False)
    assert (sides("Red"), sides("spectator")) == secret
