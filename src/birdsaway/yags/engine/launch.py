"""Y5 and Y6: launching."""

from birdsaway.core.dice import Dice
from birdsaway.core.pieces import launch_key
from birdsaway.yags.engine.booster import Booster
from birdsaway.yags.engine.design import LASER
from birdsaway.yags.engine.flight import choose_boost
from birdsaway.yags.engine.launchers import room
from birdsaway.yags.engine.lots import CONTACTS, SHORTFALL, shuffled
from birdsaway.yags.engine.missiles import Missile
from birdsaway.yags.engine.movement import throttled
from birdsaway.yags.engine.orders import Launch
from birdsaway.yags.engine.ships import Ship
from birdsaway.yags.engine.table import Table
from birdsaway.yags.telling import Teller


def launch(table: Table, dice: Dice, ship: Ship, lines: list[Launch], tell: Teller | None) -> None:
    """Its side numbers the missiles as the order lists them; as contacts they are shuffled."""
    counts = _load(table, dice, ship, lines)
    first = table.contacts + 1
    # The missiles of one line are all alike, so their order has nothing to give away.
    mixed = len(lines) > 1
    places = shuffled(dice, CONTACTS, ship, sum(counts)) if mixed else None
    for n, line in enumerate(lines):
        design, count = table.game.designs[line.design], counts[n]
        for _ in range(count):
            number = table.contacts + 1
            place = number - first if places is None else places[number - first]
            key = launch_key(ship.key, table.turn, place)
            missile = Missile(ship.side, key, number, design, ship.name, table.turn)
            missile.contact = first + place
            missile.place(ship.x, ship.y)
            missile.vx, missile.vy = ship.vx, ship.vy
            arm(table, missile, table.ships[line.target], line, table.turn)
            table.add(missile)
        if tell is not None:
            tell.launch(ship, line, count)
    total = table.contacts + 1 - first
    if mixed:
        start = len(table.missiles) - total
        for missile in table.missiles[start:]:
            table.missiles[start + missile.contact - first] = missile
    if tell is not None and total:
        tell.contacts(ship, total)


def _load(table: Table, dice: Dice, ship: Ship, lines: list[Launch]) -> list[int]:
    """Take each line's missiles from the magazine. Y20: if not all can go, lots say which do."""
    most = ship.salvoes(table.turn)
    counts = [0 for _ in lines]
    lights = heavies = 0
    for n in shuffled(dice, SHORTFALL, ship, len(lines)):
        line = lines[n]
        target = table.ships.get(line.target)
        held = ship.magazine.get(line.design, 0)
        if target is None or target.side == ship.side or not held:
            continue
        heavy = table.game.designs[line.design].launches_heavy
        counts[n] = count = min(line.count, min(held, room(most, lights, heavies, heavy)))
        ship.magazine[line.design] = held - count
        if heavy:
            heavies += count
        else:
            lights += count
    return counts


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
