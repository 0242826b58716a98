"""Who may make each call. A route that tests/web/calls.py does not list fails here."""

from dataclasses import replace

import pytest
from fastapi.routing import APIRoute

from birdsaway.web.app import ROUTERS
from tests.play.battles import GAMES, roll_up_to, scenario
from tests.web.calls import begun, other_calls, ready_for, table_calls
from tests.web.seats import Seat, sit

pytestmark = pytest.mark.usefixtures("brief")


def stored(host):
    return {path: path.read_bytes() for path in host.store.folder.rglob("*") if path.is_file()}


def test_every_route_has_its_call(client):
    paths = client.get("/openapi.json").json()["paths"]
    routes = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    # Pages are not in the OpenAPI document.
    pages = [r for router in ROUTERS for r in router.routes if isinstance(r, APIRoute)]
    routes |= {(method, page.path) for page in pages for method in page.methods}
    calls = [call for game in GAMES for call in (*table_calls(game), *other_calls(game))]
    assert {(call.method, call.route) for call in calls} == routes


def test_a_seat_makes_its_own_calls_and_no_others(host, visitor, game):
    seats = begun(host, visitor, game)
    everyone = set(seats)
    allowed = {"side": {game.us, "referee"}, "setter": {game.us, "referee"}, "referee": {"referee"}}
    allowed["player"] = everyone - {"spectator"}
    for number, call in enumerate(table_calls(game)):
        if call.who in ("roller", "chooser"):
            continue
        may, before = allowed.get(call.who, everyone), stored(host)
        guarded = call.guarded(seats["referee"])
        for name in everyone - may:
            answer = guarded.by(seats[name]).send(visitor)
            assert answer.status_code == 403, f"{name}: {call}"
        assert stored(host) == before
        for name in may:
            table = (
                ready_for(call, host, visitor, game, f"{name}{number}") if call.changes else seats
            )
            answer = call.guarded(table[name]).by(table[name]).send(visitor)
            assert answer.status_code == 200, f"{name}: {call}: {answer.text}"


def test_only_the_roller_or_the_referee_answers_a_roll(host, visitor, game):
    seats = sit(host, visitor, scenario(game), real_dice=[game.us, game.them])
    battle = seats["referee"].battle(host)
    (call,) = (call for call in table_calls(game) if call.who == "roller")
    for roller in (game.us, "referee"):
        roll_up_to(battle, game.us)
        before = stored(host)
        for name in (game.them, "spectator"):
            for guard in (battle.status()["roll"]["id"], seats[name].status["guard"]):
                assert seats[name].post("roll", guard=guard, rest=True).status_code == 409
        assert stored(host) == before
        assert call.guarded(seats["referee"]).by(seats[roller]).send(visitor).status_code == 200


def test_only_the_seat_that_is_asked_answers_a_question(host, visitor, game):
    (call,) = (call for call in table_calls(game) if call.who == "chooser")
    seats = ready_for(call, host, visitor, game, "test")
    before = stored(host)
    for name in (game.us, game.them, "spectator"):
        assert seats[name].status["question"] is None
        assert call.guarded(seats["referee"]).by(seats[name]).send(visitor).status_code == 409
    assert stored(host) == before


def test_asking_for_another_seats_view_gives_a_player_nothing(host, visitor, game):
    seats = begun(host, visitor, game)
    for call in table_calls(game):
        if call.who != "seat":
            continue
        for name in (game.us, "spectator"):
            own = call.by(seats[name]).send(visitor).content
            for viewer in (game.them, "referee", "Referee", ""):
                answer = (
                    replace(call, query={**call.query, "as": viewer}).by(seats[name]).send(visitor)
                )
                assert answer.status_code == 403 or answer.content == own, call


def test_a_side_cannot_pass_off_an_enemy_ship_as_its_own(host, visitor, game):
    seats = begun(host, visitor, game)
    before = stored(host)
    for call in table_calls(game):
        if call.who == "side" and game.ship in str(call):
            key = "query" if call.body is None else "body"
            posed = replace(call, **{key: {**getattr(call, key), "side": game.them}})
            answer = posed.guarded(seats["referee"]).by(seats[game.them]).send(visitor)
            assert answer.status_code in (403, 422), call
            assert f"{game.ship} takes its orders from {game.us}." in answer.text
    assert stored(host) == before


def test_without_its_token_a_battle_is_closed_even_to_the_host(host, client, game):
    seats, other = begun(host, client, game), begun(host, client, game, "other")
    table, before = seats["referee"].link.rpartition("/")[0], stored(host)
    calls = [call.guarded(seats["referee"]) for call in table_calls(game)]
    for token in ("x", host.key, other["referee"].link.rpartition("/")[2]):
        for call in calls:
            answer = call.by(Seat(client, f"{table}/{token}")).send(client)
            if call.who == "anyone":
                assert answer.json()["stamps"] == [None]
            else:
                assert answer.status_code == 404, call
    assert stored(host) == before


def test_the_hosts_calls_need_the_key_and_no_token_will_do(host, client, visitor, game):
    token = begun(host, visitor, game)["referee"].link.rpartition("/")[2]
    visitor.headers["Authorization"] = f"Bearer {token}"
    visitor.cookies[host.cookie] = token
    before = stored(host)
    for call in other_calls(game):
        assert call.send(visitor).status_code == (403 if call.who == "host" else 200), call
    assert stored(host) == before
    for call in other_calls(game):
        answer = call.send(client)
        assert answer.is_success or "gone" in call.parts.values(), f"{call}: {answer.text}"


def test_no_change_applies_twice_even_after_a_restart(host, visitor, restarted, game):
    for number, call in enumerate(table_calls(game)):
        if not call.changes:
            continue
        seats = ready_for(call, host, visitor, game, str(number))
        call = call.guarded(seats["referee"]).by(seats["referee"])
        assert call.send(visitor).status_code == 200
        before = stored(host)
        assert [call.send(each).status_code for each in (visitor, restarted)] == [409, 409], call
        assert stored(host) == before
