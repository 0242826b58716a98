"""A saved battle set up to be simulated from where it stands."""

from dataclasses import replace

from birdsaway.analysis.midway import Midway
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.storage.records import Records
from birdsaway.ruleset.captains import COMPUTER


def from_here(records: Records, scenario: Scenario) -> tuple[Scenario, Midway]:
    """Return the scenario with a captain for each side that needs one, and the true state.

    A side keeps its own captain, or else the scenario's orders if it has followed them so far and
    has more to come. Any other gets the Normal captain, except a neutral, which coasts.
    """
    turn = records.latest()[0]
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
