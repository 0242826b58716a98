"""T25: ships looking for hidden ships, and what else gives one away."""

from mypy_extensions import i64

from birdsaway.core.dice import by_lot
from birdsaway.core.hexes import length
from birdsaway.core.pieces import BOGEY, IDENTIFIED
from birdsaway.games.tne.engine.sighting import lookouts_of
from birdsaway.games.tne.events.hidden import Cause, Search, found
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import best_look, learn, quiet_levels
from birdsaway.games.tne.model.rolls import BOGEY_LOTS
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import OUT_OF_RANGE


def reveal(battle: BattleState, ship: Ship, sides: list[str], step: i64, cause: Cause) -> None:
    if ship.sightings is not None:
        news = learn(battle, ship, sides, step, secretly=cause in ("sensor", "track", "active"))
        if battle.logging:
            battle.log.add(*found(ship, news, cause))


def expose(battle: BattleState, ship: Ship, cause: Cause) -> None:
    """Make a ship at least a bogey to every side."""
    reveal(battle, ship, battle.sides, BOGEY, cause)


def look_for_ships(battle: BattleState) -> None:
    if not battle.hiding:
        return
    for place, side in enumerate(battle.sides):
        if battle.game.teams[place][0] != place:
            continue
        lookouts = lookouts_of(battle, place)
        sought = [ship for ship in battle.ships if ship.step(side) != IDENTIFIED]
        # In a random order, so that bogeys' numbers say nothing of their names.
        for ship in by_lot(sought, [battle.dice.draw(BOGEY_LOTS, s, s) for s in sought]):
            if ship.answer and _in_sensor_range(battle, lookouts, ship):
                reveal(battle, ship, [side], IDENTIFIED, "transponder")
            elif _seen(battle, lookouts, ship, side):
                reveal(battle, ship, [side], ship.step(side) + 1, "sensor")
            elif ship.radiates() and any(each.sensors_on() for each in lookouts):
                reveal(battle, ship, [side], BOGEY, "active")


def _in_sensor_range(battle: BattleState, lookouts: list[Ship], ship: Ship) -> bool:
    return any(
        battle.rules.tasks.band(length(ship.q - each.q, ship.r - each.r), sensor.range)
        != OUT_OF_RANGE
        for each in lookouts
        for sensor in each.sensors_on()
    )


def _seen(battle: BattleState, lookouts: list[Ship], ship: Ship, side: str) -> bool:
    """Roll once to find a hidden ship, from the lookout with the best chance."""
    rules = battle.rules
    quiet = quiet_levels(battle, ship, side)
    look = best_look(rules, lookouts, ship.q, ship.r, ship.hull.signature_levels, quiet)
    if look is None:
        return False
    roll = battle.dice.roll(rules.rolls.search, look.ship, ship)
    if battle.logging:
        battle.log.add(Search(rules, ship, look, roll))
    return rules.tasks.succeeds(look.asset, look.level, roll)
