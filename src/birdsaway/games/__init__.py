"""The rule sets on offer. A new one is registered here, and nowhere else."""

from typing import Any

from birdsaway.core.faults import pick
from birdsaway.games.tne import Tne
from birdsaway.games.yags import Yags
from birdsaway.ruleset.interface import RuleSet

# From here on a game's own sheets are known only by the keys that all games share.
_REGISTERED: tuple[RuleSet[Any, Any, Any, Any, Any], ...] = (Tne(), Yags())
GAMES: dict[str, RuleSet] = {rules.name: rules for rules in _REGISTERED}


def game(name: str) -> RuleSet:
    return GAMES.get(name) or GAMES[pick("rule set", name, GAMES, "rules")]
