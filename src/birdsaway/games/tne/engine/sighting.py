"""T18 and T25: ships looking for missiles and hidden ships, and what else gives one away."""

from mypy_extensions import i64

from birdsaway.core.dice import by_lot
from birdsaway.core.hexes import length
from birdsaway.core.pieces import BOGEY, IDENTIFIED, UNSEEN
from birdsaway.core.seats import SPECTATOR
from birdsaway.games.tne.events.combat import Sighting
from birdsaway.games.tne.events.hidden import Cause, Search, found
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import Look, best_look, learn, onlookers, quiet_levels
from birdsaway.games.tne.model.missiles import FLYING, Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import BOGEY_LOTS, CONTACT_LOTS, OUT_OF_RANGE

# A missile that was seen, how, and with what roll. One that needs no roll has no look.
Seen = tuple[Missile, Look | None, i64]


def missile_levels(rules: Rules, active: bool) -> i64:
    """Return the levels added to sight a missile, which are fewer while its sensor is active."""
    return rules.sighting_levels - rules.active_levels if active else rules.sighting_levels


def sighting_level(rules: Rules, distance: i64, short_range: float, active: bool) -> i64:
    return rules.tasks.band(distance, short_range) + missile_levels(rules, active)


def look_for_missiles(battle: BattleState) -> None:
    if not battle.missiles:
        return
    game = battle.game
    for side in range(len(game.sides)):
        team = game.teams[side]
        if team[0] == side and (len(team) > 1 or _misses_any(battle, side)):
            seen = _look_around(battle, team)
            if len(seen) > 0:
                _take_note(battle, team, seen)
    battle.new_contacts()
    if battle.watched:
        share_contacts(battle)


def _misses_any(battle: BattleState, side: i64) -> bool:
    return any(missile.fate == FLYING and not missile.seen_by(side) for missile in battle.missiles)


def _take_note(battle: BattleState, team: list[int], seen: list[Seen]) -> None:
    if len(seen) > 1:
        seen = by_lot(seen, [_lot(battle, missile, look) for missile, look, _ in seen])
    for missile, look, roll in seen:
        for side in team:
            if not missile.seen_by(side):
                _number(battle, missile, side)
        if look is not None and battle.logging:
            battle.log.add(Sighting(battle, missile, look, roll))


def _lot(battle: BattleState, missile: Missile, look: Look | None) -> int:
    return battle.dice.draw(CONTACT_LOTS, missile if look is None else look.ship, missile)


def _look_around(battle: BattleState, team: list[int]) -> list[Seen]:
    """Look for missiles from a team's ships. Allies know each other's missiles from the launch."""
    seen: list[Seen] = []
    lookouts: list[Ship] | None = None
    sees_all = False
    first: i64 = team[0]
    last: i64 = team[-1]
    before: tuple[i64, i64, i64] = (0, 0, OUT_OF_RANGE)
    look: Look | None = None
    for missile in battle.missiles:
        if missile.fate or (missile.seen_by(first) and missile.seen_by(last)):
            continue
        if lookouts is None:
            lookouts = lookouts_of(battle, first)
            sees_all = any(ship.hull.sees_all for ship in lookouts)
        if sees_all or battle.game.allied(missile.side_index, first):
            seen.append((missile, None, 0))
            continue
        # A salvo flies together, so one search for the best lookout serves most of it.
        q, r, levels = sought = _sought(battle.rules, missile)
        if sought != before:
            before, look = sought, best_look(battle.rules, lookouts, q, r, levels)
        if look is not None:
            _look(battle, look, missile, seen)
    return seen


def lookouts_of(battle: BattleState, side: i64) -> list[Ship]:
    """List the ships in action of a side and its allies."""
    game = battle.game
    return [s for s in battle.ships if game.allied(s.side_index, side) and not s.disabled]


def _sought(rules: Rules, missile: Missile) -> tuple[i64, i64, i64]:
    """Return the hex in which ships look for a missile, and the levels added to see it."""
    q, r = missile.spot()
    return q, r, missile_levels(rules, missile.active)


def look_at(rules: Rules, lookouts: list[Ship], missile: Missile) -> Look | None:
    q, r, levels = _sought(rules, missile)
    return best_look(rules, lookouts, q, r, levels)


def _look(battle: BattleState, look: Look, missile: Missile, seen: list[Seen]) -> None:
    """Roll once to sight a missile, from the ship with the best chance."""
    rules = battle.rules
    roll = battle.dice.roll(rules.rolls.sighting, look.ship, missile)
    if rules.tasks.succeeds(look.asset, look.level, roll):
        seen.append((missile, look, roll))
    elif battle.logging:
        battle.log.add(Sighting(battle, missile, look, roll))


def _number(battle: BattleState, missile: Missile, seat: i64) -> None:
    battle.contacts[seat] += 1
    missile.contacts[seat] = battle.contacts[seat]


def share_contacts(battle: BattleState) -> None:
    """Show the shared screen each missile that all its onlookers know of."""
    sides: i64 = len(battle.sides)
    if all(missile.fate or missile.contacts[sides] for missile in battle.missiles):
        return
    looking = [onlookers(battle, side) for side in range(sides)]
    known = [
        missile
        for missile in battle.missiles
        if not missile.fate and missile.contacts[sides] == 0
        if _seen_by_all(battle, missile, looking[missile.side_index])
    ]
    if len(known) > 1:
        known = by_lot(known, [battle.dice.draw(CONTACT_LOTS, m, m) for m in known])
    for missile in known:
        _number(battle, missile, sides)


def _seen_by_all(battle: BattleState, missile: Missile, looking: list[str]) -> bool:
    """Say whether all the `looking` sides have seen a missile. With none, go by its ship."""
    if looking:
        return all(missile.seen_by(battle.sides.index(side)) for side in looking)
    launcher = battle.vessel(missile.launcher)
    return launcher is None or launcher.step(SPECTATOR) != UNSEEN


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
