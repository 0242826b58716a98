"""Two battles that differ only in one side's secrets send the other side the same bytes."""

import json
from dataclasses import replace

import pytest

from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.load import check_scenario
from birdsaway.web.seats import API
from tests.play.battles import CONVOY, DUEL, scenario
from tests.web.calls import Call, table_calls
from tests.web.seats import sit

pytestmark = pytest.mark.usefixtures("brief")


def heard(seats, game, *guesses):
    """Every answer to our side and to the shared screen. No call here changes the battle."""
    calls = [call for call in table_calls(game) if not call.changes]
    calls += [Call("seat", "GET", path) for path in (API, f"{API}/map")]
    ours = {"side": game.us}
    guarded = {**ours, "guard": seats["referee"].get().json()["guards"][game.us]}
    for guess in guesses:
        order = {"ship": game.ship, "launch": [{"missile": game.design, "target": guess}]}
        calls += [
            Call("side", "PUT", f"{API}/orders", {**guarded, "orders": [order]}),
            Call("side", "POST", f"{API}/preview", {**ours, "order": {"ship": guess}}),
            Call("side", "POST", f"{API}/suggest", {**ours, "ship": game.ship, "target": guess}),
            Call("side", "GET", f"{API}/console", query={"side": guess, "ship": guess}),
            Call("seat", "GET", f"{API}/map", query={"focus": guess}),
            Call("seat", "GET", API, query={"as": guess}),
        ]
    for guess in (game.spare, f"{game.spare} 1", "Aardvark", "Aardvark 1", "Contact 1", "x"):
        keys = {key: [{"missile": guess}] for key in ("launch", "steer")}
        keys |= {"defend" if game is CONVOY else "engage": [guess]}
        for ship in (game.ship, game.enemy):
            order = {"ship": ship, **keys}
            calls += [
                Call("side", "PUT", f"{API}/orders", {**guarded, "orders": [order]}),
                Call("side", "POST", f"{API}/preview", {**ours, "order": order}),
            ]
    us, screen = seats[game.us], seats["spectator"]
    asked = [(us, call) for call in calls]
    asked += [(screen, call) for call in calls if call.who in ("anyone", "seat")]
    answers = [(call, call.by(seat).send(seat.client)) for seat, call in asked]
    return [(str(call), got.status_code, dict(got.headers), got.text) for call, got in answers]


def twin(game):
    """Their own design renamed, one that they never fire, and another plan for the last turn."""
    text = json.dumps(draft_of(scenario(game)).model_dump()).replace(game.spare, "Aardvark")
    data = json.loads(text)
    data["missiles"] = {"Hidden": data["missiles"][game.design], **data["missiles"]}
    data["ships"][0]["magazine"]["Hidden"] = 0
    data["orders"].append({"turn": 12, "ship": game.enemy, "burn": game.offset})
    return check_scenario(data)


def act_in_secret(seats, game):
    """Orders given and taken back, and an edit made and undone."""
    theirs, referee = seats[game.them], seats["referee"]
    answers = [
        theirs.order(game.them, {"ship": game.enemy, "burn": game.offset}),
        theirs.act("orders/withdraw", side=game.them),
        referee.act("edit", edit={"ship": game.enemy, "set": {"magazine": {"Hidden": 1}}}),
        referee.act("undo"),
    ]
    assert [answer.status_code for answer in answers] == [200] * 4


def test_their_stores_plans_and_second_thoughts_never_show(host, visitor, game):
    plain = sit(host, visitor, scenario(game), "plain", real_dice=[game.us])
    other = sit(host, visitor, twin(game), "other", real_dice=[game.us])
    for turn in range(1, 8):
        act_in_secret(other, game)
        for seats in (plain, other):
            seats["referee"].act("turn")
        while plain[game.us].status["roll"]:
            assert len({seats[game.us].act("roll").text for seats in (plain, other)}) == 1
        if turn in (1, 3, 7):
            assert heard(plain, game) == heard(other, game)
    for turn in range(8):
        for path in ("", "map"):
            answers = {each[game.us].get(path, turn=turn, drawn=0).text for each in (plain, other)}
            assert len(answers) == 1
    assert plain[game.them].get().text != other[game.them].get().text


def with_lurker(game, side):
    """A ship lies quiet far off, ahead of the others in the file, and a goal names it."""
    data = draft_of(scenario(game)).model_dump()
    model = next(ship for ship in data["ships"] if ship["name"] == game.enemy)
    place = [400, 400]
    lurker = {**model, "name": "Lurking Jenny", "side": side, "at": place, "hidden": True}
    data["ships"].insert(0, {key: lurker[key] for key in lurker.keys() - {"transponder"}})
    data["victory"].append({"side": side, "protect": ["Lurking Jenny"]})
    return check_scenario(data)


def test_an_unseen_ship_changes_no_byte_whether_an_enemys_or_on_a_side_of_its_own(
    host, visitor, game
):
    plain = sit(host, visitor, scenario(game), "plain")
    others = {s: sit(host, visitor, with_lurker(game, s), s) for s in (game.them, "Pirates")}
    for turns in (0, 3):
        for seats in (plain, *others.values()) * turns:
            seats["referee"].act("turn")
        expected = heard(plain, game, "Lurking Jenny", "Pirates")
        for other in others.values():
            answers = heard(other, game, "Lurking Jenny", "Pirates")
            for one, another in zip(expected, answers, strict=True):
                assert one == another
    for side, other in others.items():
        assert "Lurking Jenny" in other["referee"].get("map").text + other[side].get().text


PROGRAM = {"program": {"missile": "Stalker", "difficulty": "impossible"}}
AIMED = {"target": "Iron Margin", "burn": [3, 0]}


@pytest.mark.parametrize(
    ("game", "orders"),
    [
        (CONVOY, (PROGRAM, {"hold_fire": True})),
        (CONVOY, ({"launch": {"missile": "Lurker", "any": True, "toward": "0101"}}, {})),
        (DUEL, [{"launch": {"missile": "Sunrise", "dodge": on, **AIMED}} for on in (True, False)]),
        (DUEL, [{"launch": {"missile": name, **AIMED}} for name in ("Lancet", "Sprinter")]),
    ],
    ids=["programming", "an unseen missile", "a dodge", "a warhead"],
)
def test_their_orders_do_not_show_before_or_after_the_turn(host, visitor, game, orders):
    seen = []
    for index, order in enumerate(orders):
        seats = sit(host, visitor, replace(scenario(game), orders=[]), str(index))
        assert seats[game.them].order(game.them, {"ship": game.enemy, **order}).status_code == 200
        before = heard(seats, game)
        seats["referee"].act("turn")
        seen.append(before + heard(seats, game))
    assert {status for _, status, _, _ in seen[0]} == {200, 403, 422}
    assert seen[0] == seen[1]
