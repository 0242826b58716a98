"""T33 and T34: hits that break a ship's systems, and repairs."""

from fractions import Fraction
from math import ceil
from typing import Final

from mypy_extensions import i64

from birdsaway.core.pieces import Piece, launch_key
from birdsaway.games.tne.events.orders import Overtaken
from birdsaway.games.tne.events.systems import Broken, HitsLocated, Repair, Repaired, StoreLost
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.rolls import SYSTEM_LOTS
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.systems import kind_of
from birdsaway.games.tne.schema.hit_table import HOLD

_WEAPONS: Final = ("laser", "damper", "sandcaster")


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


def end_turn(battle: BattleState) -> None:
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
