"""Y5 and Y6: launching."""

from birdsaway.core.pieces import launch_key
from birdsaway.yags.engine.booster import Booster
from birdsaway.yags.engine.design import LASER
from birdsaway.yags.engine.flight import choose_boost
from birdsaway.yags.engine.launchers import room
from birdsaway.yags.engine.missiles import Missile
from birdsaway.yags.engine.movement import throttled
from birdsaway.yags.engine.orders import Launch
from birdsaway.yags.engine.ships import Ship
from birdsaway.yags.engine.table import Table
from birdsaway.yags.telling import Teller


def launch(table: Table, ship: Ship, lines: list[Launch], tell: Teller | None) -> None:
    """Each line of the order in turn, as far as magazine and working launchers allow."""
    most = ship.salvoes(table.turn)
    lights = heavies = 0
    for line in lines:
        design = table.game.designs[line.design]
        target = table.ships.get(line.target)
        held = ship.magazine.get(line.design, 0)
        count = min(line.count, min(held, room(most, lights, heavies, design.launches_heavy)))
        if target is None or target.side == ship.side:
            count = 0
        elif count:
            ship.magazine[line.design] = held - count
            for nth in range(lights + heavies, lights + heavies + count):
                key = launch_key(ship.key, table.turn, nth)
                missile = Missile(ship.side, key, table.contacts + 1, design, ship.name, table.turn)
                missile.place(ship.x, ship.y)
                missile.vx, missile.vy = ship.vx, ship.vy
                arm(table, missile, target, line, table.turn)
                table.add(missile)
        if design.launches_heavy:
            heavies += count
        else:
            lights += count
        if tell is not None:
            tell.launch(ship, line, count, held)
    if tell is not None and lights + heavies:
        tell.contacts(ship, lights + heavies)


def arm(table: Table, missile: Missile, target: Ship, line: Launch, turn: int) -> None:
    """Make the settings that are fixed at launch. It first moves in `turn`."""
    design = missile.design
    missile.target = target
    missile.dodge = line.dodge
    missile.arrive = line.arrive
    missile.steered = line.burn
    standoff = line.standoff
    if standoff is not None and design.effect == LASER:
        missile.standoff = standoff
    if design.boosted:
        delay = 0 if line.boost_at_launch else table.figures.booster_delay
        boost = line.boost
        if boost is None:
            x, y = choose_boost(table.figures, missile, target, turn, delay)
        else:
            x, y = throttled(boost[0], boost[1], design.booster_thrust)
        missile.booster = Booster(x, y, design.booster_delta_v, turn + delay)
