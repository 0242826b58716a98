"""T8 to T10: launching missiles."""

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.core.pieces import launch_key
from birdsaway.tne.engine import misguided
from birdsaway.tne.engine.battle import Battle
from birdsaway.tne.engine.flight import point_nose
from birdsaway.tne.engine.memory import Mission
from birdsaway.tne.engine.missiles import AT_HEX, AT_SHIP, JAMMED, Missile
from birdsaway.tne.engine.seeker import nearer, refuse_to_engage, track
from birdsaway.tne.engine.ships import Programmed, Ship
from birdsaway.tne.telling import faults, flight, ships


def launch_missiles(battle: Battle) -> None:
    for ship in battle.ships:
        blocked = ship.blocked
        if ship.order.launches:
            _launch_salvo(battle, ship)
        if ship.programmed is not None:
            _waste(battle, ship, ship.programmed)
        if ship.order.defuse:
            # The launchers were blocked for this turn's launch, so defusing takes the turn.
            ship.blocked -= blocked
            if battle.logging:
                ships.defused(battle, ship, blocked)


def _launch_salvo(battle: Battle, ship: Ship) -> None:
    room = (ship.hull.launchers - ship.blocked) * battle.rules.launch_rate
    nth: i64 = 0
    for mission in ship.order.launches:
        stock: i64 = ship.magazine.get(mission.design, 0)
        ready = ship.programmed
        if ready is not None and ready.design != mission.design:
            ready = None
        if ready is not None and mission.slots(battle.rules.slots) > ready.keep:
            ready = None
            stock -= 1
            if battle.logging:
                ships.overtaken(battle, ship, "over_keep", mission.design)
        count = max(0, min(mission.count, min(stock, room - nth)))
        if mission.target and battle.ship(mission.target) is None:
            count = 0
            if battle.logging:
                ships.overtaken(battle, ship, "no_ship", mission.target)
        elif count < mission.count and battle.logging:
            reason = "few_missiles" if count >= stock else "few_launchers"
            ships.overtaken(battle, ship, reason, count, mission.count, mission.design)
        for _ in range(count):
            ship.magazine[mission.design] -= 1
            _launch(battle, ship, mission, nth, ready)
            ready = None
            nth += 1


def _launch(
    battle: Battle, ship: Ship, mission: Mission, nth: i64, ready: Programmed | None
) -> None:
    missile = new_missile(battle, ship, mission, launch_key(ship.key, battle.turn, nth))
    if ready is not None:
        ship.programmed = None
        missile.programmed = True
        missile.believed, missile.asset, missile.fault = ready.believed, ready.asset, ready.fault
    if missile.fault == misguided.WILL_NOT_LAUNCH:
        ship.blocked += 1
        missile.fault_shown = True
        missile.finish(JAMMED, battle.turn, "")
        if battle.logging:
            faults.shown(battle, missile, "jammed")
        return
    if battle.logging:
        flight.launched(battle, missile)
    if missile.fault:
        misguided.at_launch(battle, missile)
    take_aim(battle, missile)


def new_missile(battle: Battle, ship: Ship, mission: Mission, key: i64) -> Missile:
    """T8: in the ship's hex, with the ship's velocity."""
    game, numbers = battle.game, battle.numbers[ship.side_index]
    number = numbers[mission.design] = numbers.get(mission.design, 0) + 1
    design = game.designs[mission.design]
    missile = Missile(game.seats, ship.side_index, key, design, number, ship.name, mission)
    missile.q = missile.from_q = ship.q
    missile.r = missile.from_r = ship.r
    missile.vq, missile.vr = ship.vq, ship.vr
    battle.missiles.append(missile)
    battle.launched.append(missile)
    return missile


def take_aim(battle: Battle, missile: Missile) -> None:
    """T9: upload where to fly, and track a target that is already within sensor range."""
    mission = missile.mission
    target = battle.ship(mission.target) if mission.target else None
    if mission.directed:
        missile.aim = AT_HEX
        missile.aim_q, missile.aim_r = mission.toward
    elif target is not None:
        missile.aim, missile.aim_q, missile.aim_r = AT_SHIP, target.q, target.r
        missile.aim_vq, missile.aim_vr = target.vq, target.vr
    else:
        enemy = _nearest_enemy(battle, missile)
        if enemy is not None:
            missile.aim, missile.aim_q, missile.aim_r = AT_HEX, enemy.q, enemy.r
    point_nose(missile)
    if target is None or mission.silent:
        return
    if length(target.q - missile.q, target.r - missile.r) > missile.design.sensor_range:
        return
    if missile.profiles:
        track(missile, target, False)
        if battle.logging:
            flight.locked(battle, missile, target)
    else:
        refuse_to_engage(battle, missile)


def _nearest_enemy(battle: Battle, missile: Missile) -> Ship | None:
    best: Ship | None = None
    least: i64 = 0
    for ship in battle.ships:
        distance = length(ship.q - missile.q, ship.r - missile.r)
        if ship.side_index != missile.side_index and nearer(ship, distance, best, least):
            best, least = ship, distance
    return best


def _waste(battle: Battle, ship: Ship, ready: Programmed) -> None:
    """T16: a programmed missile that is not launched next turn is out of the battle."""
    ship.programmed = None
    if ship.magazine.get(ready.design, 0) > 0:
        ship.magazine[ready.design] -= 1
        if battle.logging:
            ships.wasted(battle, ship, ready.design)
