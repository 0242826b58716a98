"""T20 and T30: laser hits against sand, armour and structure."""

from mypy_extensions import i64

from birdsaway.games.tne.events.damage import Disabled, Sand
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rating
from birdsaway.games.tne.schema.ship import MOST_POINTS


def hit_points(rating: Rating, armour: i64) -> i64:
    """Return the points that one hit does: floor((x·y − armour) / x), and at least 0."""
    through = rating[0] * rating[1] - armour
    return through // rating[0] if through > 0 else 0


def strike(ship: Ship, rating: Rating, hits: i64, sand: i64) -> i64:
    """Add hits to a ship's damage, if it has structure, and return the points of each."""
    each = hit_points(rating, ship.hull.armour + sand)
    if ship.hull.structure:
        ship.damage = min(ship.damage + hits * each, MOST_POINTS)
    return each


def take_effect(battle: BattleState) -> None:
    """T22: disable the ships whose damage has reached their structure, as the turn ends."""
    for ship in battle.ships:
        if not ship.disabled and 0 < ship.hull.structure <= ship.damage:
            ship.disabled = True
            if battle.logging:
                battle.log.add(Disabled(battle, ship))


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
