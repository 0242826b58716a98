"""T18: ships looking for enemy missiles."""

from mypy_extensions import i64

from birdsaway.core.dice import by_lot
from birdsaway.games.tne.events.defence import Sighting
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.rolls import CONTACT_LOTS
from birdsaway.games.tne.model.sensors import Look, best_look
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules

# A missile that was seen, how, and with what roll.
Seen = tuple[Missile, Look, i64]


def missile_levels(rules: Rules, active: bool) -> i64:
    """Harder for so small an object; easier while its active sensor is on."""
    return rules.sighting_levels - rules.active_levels if active else rules.sighting_levels


def sighting_level(rules: Rules, distance: i64, short_range: float, active: bool) -> i64:
    return rules.tasks.band(distance, short_range) + missile_levels(rules, active)


def look_for_missiles(battle: Battle) -> None:
    sides: i64 = len(battle.game.sides)
    news = sides == 1
    for side in range(sides):
        seen = _look_around(battle, side)
        if len(seen) > 1:
            seen = by_lot(seen, [battle.dice.draw(CONTACT_LOTS, s[1].ship, s[0]) for s in seen])
        for missile, look, roll in seen:
            news = True
            _number(battle, missile, side)
            if battle.logging:
                battle.log.add(Sighting(battle.rules, missile, look, roll))
    if news:
        battle.new_contacts()
        share_contacts(battle)


def _look_around(battle: Battle, side: i64) -> list[Seen]:
    seen: list[Seen] = []
    lookouts: list[Ship] | None = None
    for missile in battle.missiles:
        if missile.fate or missile.seen_by(side):
            continue
        if lookouts is None:
            lookouts = [ship for ship in battle.ships if _looks_out(ship, side)]
        _look(battle, lookouts, missile, seen)
    return seen


def _looks_out(ship: Ship, side: i64) -> bool:
    return ship.side_index == side and not ship.disabled and len(ship.hull.sensors) > 0


def look_at(rules: Rules, lookouts: list[Ship], missile: Missile) -> Look | None:
    q, r = missile.spot()
    return best_look(rules, lookouts, q, r, missile_levels(rules, missile.active))


def _look(battle: Battle, lookouts: list[Ship], missile: Missile, seen: list[Seen]) -> None:
    """One roll, by the ship with the best chance."""
    rules = battle.rules
    look = look_at(rules, lookouts, missile)
    if look is None:
        return
    roll = battle.dice.roll(rules.rolls.sighting, look.ship, missile)
    if rules.tasks.succeeds(look.asset, look.level, roll):
        seen.append((missile, look, roll))
    elif battle.logging:
        battle.log.add(Sighting(rules, missile, look, roll))


def _number(battle: Battle, missile: Missile, seat: i64) -> None:
    battle.contacts[seat] += 1
    missile.contacts[seat] = battle.contacts[seat]


def share_contacts(battle: Battle) -> None:
    """The spectator is shown a missile once every side knows of it."""
    sides: i64 = len(battle.game.sides)
    known = [
        missile
        for missile in battle.missiles
        if not missile.fate and missile.contacts[sides] == 0 and _seen_by_all(missile, sides)
    ]
    if len(known) > 1:
        known = by_lot(known, [battle.dice.draw(CONTACT_LOTS, m, m) for m in known])
    for missile in known:
        _number(battle, missile, sides)


def _seen_by_all(missile: Missile, sides: i64) -> bool:
    return all(missile.seen_by(side) for side in range(sides))
