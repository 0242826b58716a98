"""Fighting one whole battle, and keeping its story."""

from collections.abc import Iterator

from birdsaway.core.captains import captains_orders
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.history import Story, turn_view, worded
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import TurnView
from birdsaway.games import game


def run_battle(scenario: Scenario, seed: int, seat: str = REFEREE) -> Story:
    """Each turn is fought as it is told."""
    rules = game(scenario.rules)
    return Story(rules, scenario, seat, _views(rules, scenario, seed, seat), seed)


def _views(rules: RuleSet, scenario: Scenario, seed: int, seat: str) -> Iterator[TurnView]:
    fight = rules.engine.prepare(scenario).start()
    dice = SeededDice(seed)
    yield turn_view(fight, [], seat)
    for _ in range(scenario.turns):
        log = Log()
        fight.play(dice, log, captains_orders(rules, scenario, fight))
        yield turn_view(fight, worded(rules, log, seat), seat)
