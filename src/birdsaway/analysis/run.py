"""Fighting one whole battle, and keeping its story."""

from collections.abc import Iterator

from birdsaway.analysis.report import Story, opening, turn_view, worded
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.views import Result, TurnView
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_chooser, captains_orders, captains_reasons
from birdsaway.ruleset.interface import RuleSet


def run_battle(scenario: Scenario, seed: int, seat: str = REFEREE) -> Story:
    """Return the story of a battle. Each turn is fought only when it is read."""
    rules = game(scenario.rules)
    fight = rules.prepare(scenario).start()

    def judge() -> Result | None:
        if fight.turn < scenario.turns:
            return None
        unnamed, known = fight.unknown_to(SPECTATOR), fight.view(seat)["sides"]
        return scenario.result(fight.standing(), unnamed, known)

    report = opening(rules, scenario, seat, seed, turn_view(fight, [], seat))
    return Story(report, _turns(rules, scenario, fight, seed, seat), judge)


def _turns(
    rules: RuleSet, scenario: Scenario, fight: Fight, seed: int, seat: str
) -> Iterator[TurnView]:
    dice = SeededDice(seed)
    fight.chooser = captains_chooser(
        scenario.captains, lambda question: rules.captain.captains(scenario).answer(fight, question)
    )
    for _ in range(scenario.turns):
        log = Log()
        log.add(*captains_reasons(rules, scenario, fight))
        fight.play(dice, log, captains_orders(rules, scenario, fight))
        yield turn_view(fight, worded(log, seat), seat)
