"""What a new turn costs the table, however many screens ask for it. Work is counted, not timed."""

import json
from unittest.mock import Mock, call

from birdsaway.play import reader
from birdsaway.play.storage import file
from tests.play.battles import DUEL, scenario
from tests.web.seats import sit


def spy(monkeypatch, module, name):
    watched = Mock(wraps=getattr(module, name))
    monkeypatch.setattr(module, name, watched)
    return watched


def test_a_turn_is_unpacked_once_and_each_seat_is_shown_its_own(host, visitor, game, monkeypatch):
    seats = sit(host, visitor, scenario(game))
    for seat in seats.values():
        seat.get(drawn=-1)
    seats["referee"].act("turn")
    unpack = spy(monkeypatch, reader, "unpack")
    shown = {name: seat.get(drawn=0).json()["view"] for name, seat in seats.items()}
    # Its events and its state.
    assert unpack.call_count == 2
    battle = seats["referee"].battle(host)
    assert shown == {name: json.loads(json.dumps(battle.view(name))) for name in seats}


def test_a_table_that_is_closing_does_not_work_out_a_forecast(host, visitor):
    side = sit(host, visitor, scenario(DUEL))[DUEL.us]
    salvo = {"ship": DUEL.ship, "launch": [{"missile": DUEL.design, "target": DUEL.enemy}]}
    host.notifier.close()
    assert side.post("forecast", side=DUEL.us, orders=[salvo]).status_code == 409


def test_news_and_a_seats_state_are_each_read_at_one_moment(host, visitor, game, monkeypatch):
    referee = sit(host, visitor, scenario(game))["referee"]
    referee.act("turn")
    opening = call(referee.battle(host).path)
    made = spy(monkeypatch, file, "_connect").call_args_list
    visitor.get("/api/live", params={"seat": referee.link.removeprefix("/table/")})
    assert made.count(opening) == 1
    assert "svg" in referee.get(drawn=0).json()
    # Once to check the link, and once for the answer.
    assert made.count(opening) == 3
