"""Fighting one whole battle, and keeping its story."""

from birdsaway.core.captains import captains_orders
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.history import report, turn_view, worded
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import Report
from birdsaway.games import game


def run_battle(scenario: Scenario, seed: int, seat: str = REFEREE) -> Report:
    rules = game(scenario.rules)
    fight = rules.engine.prepare(scenario).start()
    dice = SeededDice(seed)
    views = [turn_view(fight, [], seat)]
    for _ in range(scenario.turns):
        log = Log()
        fight.play(dice, log, captains_orders(rules, scenario, fight))
        views.append(turn_view(fight, worded(rules, log, seat), seat))
    return report(rules, scenario, seat, views, seed)
