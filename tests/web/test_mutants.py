"""A spoilt call gets an answer or a clear refusal."""

from random import Random

import pytest

from birdsaway.play.battle import Battle
from tests.play.battles import roll_up_to, scenario
from tests.sweep import cases
from tests.web.calls import other_calls, table_calls
from tests.web.mutants import mutant
from tests.web.seats import Seat, sit

pytestmark = pytest.mark.usefixtures("brief")
ROUNDS = cases(400)


def answered(client, call):
    """Whether it was accepted."""
    try:
        answer = call.send(client)
    except Exception as crash:
        crash.add_note(str(call))
        raise
    if not answer.is_success:
        assert answer.status_code in (403, 404, 405, 409, 422), call
        if answer.url.path.startswith("/api/"):
            assert all(fault["message"] for fault in answer.json()["faults"]), call
    return answer.is_success


def try_at_table(random, client, seats, game, path, call):
    referee, before = seats["referee"], path.read_bytes()
    seat = referee if call.who == "referee" else random.choice((referee, seats[game.us]))
    call = mutant(random, call.guarded(referee).by(seat))
    try:
        accepted = answered(client, call)
        if accepted and call.changes:
            # What was let in must not stop the battle later.
            # It may have been a call for a new link.
            tokens, table = Battle(path).tokens(), referee.link.rpartition("/")[0]
            referee, side = (Seat(client, f"{table}/{tokens[s]}") for s in ("referee", game.us))
            later = [referee.act("turn"), referee.act("turn"), side.get("map")]
            assert all(answer.is_success for answer in later), call
        else:
            assert path.read_bytes() == before, call
    finally:
        path.write_bytes(before)
    return accepted


def test_a_spoilt_call_at_the_table_is_played_or_changes_nothing(host, visitor, game):
    random, calls, outcomes = Random(game.scenario), table_calls(game), []
    tables = {name: sit(host, visitor, scenario(game), name) for name in ("open", "rolling")}
    tables["open"]["referee"].act("turn")
    tables["rolling"]["referee"].act("real-dice", seat=game.us, on=True)
    roll_up_to(tables["rolling"]["referee"].battle(host), game.us)
    for _ in range(ROUNDS):
        call = random.choice(calls)
        name = "rolling" if call.who == "roller" or random.random() < 0.1 else "open"
        path = host.store.folder / f"{name}.battle"
        outcomes.append(try_at_table(random, visitor, tables[name], game, path, call))
    assert set(outcomes) == {True, False}


def test_a_spoilt_call_of_the_hosts_is_answered_or_refused(client, game):
    random = Random(game.scenario)
    calls = [call for call in other_calls(game) if call.body or call.query or call.parts]
    outcomes = {answered(client, mutant(random, random.choice(calls))) for _ in range(ROUNDS)}
    assert outcomes == {True, False}
