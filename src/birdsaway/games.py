"""The rule sets on offer. A new one is registered here, and nowhere else."""

from birdsaway import tne, yags
from birdsaway.core.faults import pick
from birdsaway.core.ruleset import RuleSet

GAMES = {rules.name: rules for rules in (tne.RULES, yags.RULES)}


def game(name: str) -> RuleSet:
    return GAMES.get(name) or GAMES[pick("rule set", name, GAMES, "rules")]
