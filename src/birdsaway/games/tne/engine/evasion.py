"""T14 and T29: the levels that a ship's evasion gives it, with or without a pilot."""

from mypy_extensions import i64

from birdsaway.games.tne.events.ships import Piloting
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules


def evasion_spent(rules: Rules, evade: i64) -> i64:
    """T14: return the G-turns of `evade` that buy a level. The rest are not spent."""
    return evade - evade % rules.evade_per_level


def piloted(rules: Rules, bought: i64, asset: i64, roll: i64) -> i64:
    """T29: return the levels that a pilot's roll makes of those `bought` with thrust."""
    if not rules.tasks.succeeds(asset, rules.piloting, roll):
        return 0
    table = rules.tables["pilots"]
    fine = rules.tasks.target(asset, rules.piloting) - roll >= table["margin"]
    return bought + table["extra_levels"] if fine else bought


def evasion_gained(battle: BattleState, ship: Ship) -> i64:
    """Return the levels that a ship which is evading has for this turn."""
    rules, asset = battle.rules, ship.hull.pilot
    bought = ship.evade // rules.evade_per_level
    if not asset:
        return bought
    roll = battle.dice.roll(rules.rolls.pilot, ship, ship)
    levels = piloted(rules, bought, asset, roll)
    if battle.logging:
        battle.log.add(Piloting(ship, task(rules, asset, rules.piloting, roll), bought, levels))
    return levels
