"""A saved battle set up to be simulated from where it stands."""

from dataclasses import replace
from math import ceil

from birdsaway.analysis.simulation.trials import Midway
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games import game
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.store import unpack
from birdsaway.ruleset.captains import COMPUTER

_MOST_TURNS = 20


def from_here(records: Records, scenario: Scenario) -> tuple[Scenario, Midway]:
    """Return the scenario with a captain for each side that needs one, and the true state.

    A side keeps its own captain, or else the scenario's orders if it has followed them so far and
    has more to come. Any other gets the Normal captain, except a neutral, which coasts.
    """
    turn = records.turn
    by_hand = {side for each in range(1, turn + 2) for side in records.orders(each)}
    scripted = {scenario.side_of[o["ship"]] for o in scenario.orders if o["turn"] > turn} - by_hand
    given = records.orders(turn + 1)
    captains = {
        side: seat.captain or COMPUTER
        for side, seat in records.seats().items()
        if side not in (REFEREE, SPECTATOR)
        and (seat.captain or side in given or side not in {*scripted, *scenario.neutral})
    }
    orders = [order for order in scenario.orders if scenario.side_of[order["ship"]] in scripted]
    ready = replace(scenario, turns=records.last_turn(scenario), captains=captains, orders=orders)
    return ready, Midway(records.state(), given)


def turn_by_turn(records: Records, scenario: Scenario) -> list[tuple[Scenario, Midway]]:
    """Return a start for the end of each turn up to the last, with every side under a captain.

    In a long battle only some turns are taken, evenly spread.
    """
    last, seats = records.last_turn(scenario), records.seats()
    setup, starts = game(scenario.rules).prepare(scenario), []
    for turn in [*range(0, last, ceil(max(last, 1) / _MOST_TURNS)), last]:
        # The last turn is judged before any edit that followed it.
        state = unpack(records.packed(turn)[0 if turn == last and not records.ending else -1][1])
        sides = {ship.side for ship in setup.resume(state).standing()}.difference(scenario.neutral)
        captains = {side: seats[side].captain or COMPUTER for side in seats if side in sides}
        starts.append(
            (replace(scenario, turns=last, captains=captains, orders=[]), Midway(state, {}))
        )
    return starts
