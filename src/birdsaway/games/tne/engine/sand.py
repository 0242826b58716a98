"""T30: sandcasters."""

from mypy_extensions import i64

from birdsaway.games.tne.events.damage import Sand
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship


def throw_sand(battle: BattleState, ship: Ship) -> i64:
    """Answer an attack that has hit the ship, and return the armour that the sand adds."""
    if ship.disabled:
        return 0
    for caster in ship.ready_casters:
        if not ship.canisters[caster.nth]:
            continue
        ship.ready_casters = [other for other in ship.ready_casters if other is not caster]
        ship.canisters = ship.canisters.copy()
        ship.canisters[caster.nth] -= 1
        rules = battle.rules
        roll = battle.dice.roll(rules.rolls.sand, ship, ship, caster.nth)
        if battle.logging:
            battle.log.add(Sand(battle, ship, caster, task(rules, caster.asset, rules.sand, roll)))
        return caster.armour if rules.tasks.succeeds(caster.asset, rules.sand, roll) else 0
    return 0
