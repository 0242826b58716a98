"""A ship leaves, another surrenders and is taken, and help arrives, by the API."""

from tests.play.test_coming_and_going import late, plan, salvo, sheet
from tests.web.seats import sit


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
