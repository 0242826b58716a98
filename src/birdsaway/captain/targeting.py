"""What a ship makes of the table as a turn begins: what threatens it, and whom it could attack."""

from typing import Any, Final

from birdsaway.captain.commander import Commander
from birdsaway.captain.fire_plan import Target
from birdsaway.captain.view import apart, closes, nearest_to

# A ship weighs only so many enemies, which keeps a large battle quick.
_WEIGHED: Final = 5
# Added to a target's rank to put it behind all of a more important kind.
_TIER: Final = 1e7


def look_around(commander: Commander[Any]) -> None:
    """Note the missiles and launchers that threaten a ship, and choose its targets."""
    ship, situation, habits = commander.ship, commander.situation, commander.habits
    for contact in situation.view.contacts:
        if closes(ship, contact, habits.threat, habits.warning):
            commander.attacked = commander.attacked or closes(ship, contact, habits.threat, 1.0)
            if commander.threat is None or apart(ship, contact) < apart(ship, commander.threat):
                commander.threat = contact
    armed = nearest_to(ship, situation.launching)
    commander.menaced = armed is not None and apart(ship, armed) <= habits.menace
    if commander.holds_fire:
        return
    prey, targets = commander.prey, commander.targets
    if prey is not None and not prey.ship.disabled:
        _weigh(commander, prey)
    if not targets:
        for target in situation.targets:
            if target.hostile and not target.ship.disabled:
                _weigh(commander, target)
    if targets and targets[0].damages():
        commander.mark = targets[0]


def _weigh(commander: Commander[Any], target: Target) -> None:
    """Rank a target: first those needed to win, then the nearest for their worth."""
    targets = commander.targets
    rank = (apart(commander.ship, target.ship) + 1.0) / target.worth
    if commander.doctrine.target != target.ship.name:
        rank += _TIER if target.quarry else 2.0 * _TIER
    if len(targets) == _WEIGHED and rank >= targets[-1].rank:
        return
    matchup = commander.matchup(target)
    if matchup.take_stock() or matchup.harm:
        matchup.rank = rank if matchup.damages() else rank + 3.0 * _TIER
        at = len(targets)
        while at and targets[at - 1].rank > matchup.rank:
            at -= 1
        targets.insert(at, matchup)
        if len(targets) > _WEIGHED:
            targets.pop()
