"""Exact odds."""

from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.analysis.exact.odds import advice, scenario_odds
from birdsaway.api.reference import tables
from birdsaway.games import GAMES, game
from birdsaway.ruleset.odds import Advice, AttackOdds

if TYPE_CHECKING:
    from birdsaway.scenario.load import Source


def attack_odds(
    scenario: "Source", missile: str, target: str, count: int = 1, **options: object
) -> AttackOdds:
    """Return what `count` missiles that arrive together do to a ship, through its defences.

    `options` are the game's own, named as on the command line: `dodge=True`, `evade=2`.
    """
    # Advice on programming has no need to wait for the scenario reader.
    from birdsaway.scenario.load import load_scenario

    return scenario_odds(load_scenario(scenario), missile, target, count, options)


def program_odds(
    *, rules: str | None = None, house_rules: str | Path | None = None, **options: object
) -> Advice:
    """Return the odds of programming, as in `program_odds(tl=12, skill=3, education=8)`.

    `rules` defaults to the first game in which crews program missiles.
    """
    chosen = game(rules or next(name for name, each in GAMES.items() if each.odds.adviser))
    return advice(chosen, tables(chosen.name, house_rules=house_rules), options)
