"""T20, T30, T33 and T34: hits against sand, armour, structure and systems, and repairs."""

from fractions import Fraction
from math import ceil
from typing import Final

from mypy_extensions import i64

from birdsaway.core.pieces import Piece, launch_key
from birdsaway.games.tne.events.damage import (
    Broken,
    Disabled,
    HitsLocated,
    Repair,
    Repaired,
    Sand,
    StoreLost,
)
from birdsaway.games.tne.events.orders import Overtaken
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.systems import kind_of
from birdsaway.games.tne.model.tables import Rating
from birdsaway.games.tne.model.tasks import SYSTEM_LOTS
from birdsaway.games.tne.schema.fittings import HOLD
from birdsaway.games.tne.schema.ship import MOST_POINTS

_WEAPONS: Final = ("laser", "damper", "sandcaster")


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


def locate_hits(
    battle: BattleState, ship: Ship, attacker: Piece, nth: i64, hits: i64, each: i64
) -> None:
    """Roll where an attack's hits land, if they are hard enough. `nth` tells guns apart."""
    rules = battle.rules
    if not (battle.setting.system_damage and hits and each >= rules.system_points):
        return
    table = rules.hit_table if ship.hull.hit_table is None else ship.hull.hit_table
    faces = battle.dice.handful(rules.rolls.location, hits, ship, attacker, nth)
    places = [table.get(face, HOLD) for face in faces]
    ship.struck = ship.struck + places
    if battle.logging:
        battle.log.add(HitsLocated(battle, ship, faces, places))


def repair_and_break(battle: BattleState) -> None:
    """Make this turn's repairs, and then break the systems that this turn's hits struck."""
    for ship in battle.ships:
        if ship.order.repair:
            _repair(battle, ship, ship.order.repair)
        if ship.struck:
            _suffer(battle, ship)


def _repair(battle: BattleState, ship: Ship, system: str) -> None:
    rules, broken = battle.rules, ship.hull.broken.copy()
    asset: i64 = ship.hull.sheet.get("engineer", 0)
    if system not in broken or not asset:
        if battle.logging:
            battle.log.add(Overtaken(ship, "cannot_repair", system))
        return
    roll = battle.dice.roll(rules.rolls.repair, ship, ship)
    if battle.logging:
        battle.log.add(Repair(ship, system, task(rules, asset, rules.repair, roll)))
    if rules.tasks.succeeds(asset, rules.repair, roll):
        broken.remove(system)
        ship.set_broken(broken)
        if battle.logging:
            battle.log.add(Repaired(battle, ship, system))


def _suffer(battle: BattleState, ship: Ship) -> None:
    sound, lost = ship.hull.sound_systems(), []
    for nth, place in enumerate(ship.struck):
        hit = Piece(ship.side, launch_key(ship.key, battle.turn, nth))
        lot: int = battle.dice.draw(SYSTEM_LOTS, ship, hit)
        kinds = _WEAPONS if place == "weapon" else (place,)
        systems = [system for system in sound if kind_of(system) in kinds]
        if place == "fuel":
            _leak(battle, ship)
        elif place == "magazine":
            _lose_missile(battle, ship, lot)
        elif systems:
            lost.append(systems[lot % len(systems)])
            sound.remove(lost[-1])
    ship.struck = []
    if lost:
        ship.set_broken(ship.hull.broken + lost)
        if battle.logging:
            battle.log.add(Broken(battle, ship, lost))


def _leak(battle: BattleState, ship: Ship) -> None:
    share = Fraction(battle.rules.tables["systems"]["fuel_lost"])
    lost: i64 = min(ship.fuel, ceil(share * max(ship.tank, ship.fuel)))
    ship.fuel -= lost
    if lost and battle.logging:
        battle.log.add(StoreLost(ship, lost, ""))


def _lose_missile(battle: BattleState, ship: Ship, lot: int) -> None:
    aboard = [design for design, count in sorted(ship.magazine.items()) for _ in range(count)]
    if not aboard:
        return
    design = aboard[lot % len(aboard)]
    ship.magazine[design] -= 1
    # T16: programmed missiles are counted in the magazine, and are the last of a design to go.
    waiting = [at for at, ready in enumerate(ship.readied) if ready["missile"] == design]
    if len(waiting) > ship.magazine[design]:
        ship.readied = ship.readied[: waiting[-1]] + ship.readied[waiting[-1] + 1 :]
    if battle.logging:
        battle.log.add(StoreLost(ship, 0, design))
