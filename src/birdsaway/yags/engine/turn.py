"""Y20: the turn."""

from birdsaway.core.dice import Dice
from birdsaway.yags.engine.defence import fire_left_over, point_defence
from birdsaway.yags.engine.flight import fly, jettison
from birdsaway.yags.engine.hits import bombard, strike, threaten
from birdsaway.yags.engine.launch import launch
from birdsaway.yags.engine.missiles import FLYING, Missile
from birdsaway.yags.engine.movement import throttled
from birdsaway.yags.engine.orders import Order
from birdsaway.yags.engine.ships import Ship
from birdsaway.yags.engine.table import Table
from birdsaway.yags.telling import Teller

# A ship, one of its weapons, and the ship that it is ordered to fire at.
Shot = tuple[Ship, int, Ship]


def play_turn(table: Table, dice: Dice, orders: list[Order], tell: Teller | None) -> None:
    table.turn += 1
    dice.begin(table.turn)
    table.missiles = [missile for missile in table.missiles if missile.fate == FLYING]

    _hand_out(table, orders, tell)
    for ship in table.in_order:
        if ship.order is not None and ship.order.launches:
            launch(table, ship, ship.order.launches, tell)
    for order in orders:
        _steer(table, order, tell)
    for ship in table.in_order:
        _move(ship, tell)
    for missile in table.missiles:
        fly(table.figures, missile, table.turn, tell)

    shots = _lay_guns(table, tell)
    attacks = [missile for missile in table.missiles if missile.attacking]
    if attacks:
        _point_defence(table, dice, attacks, tell)
    _count_attackers(shots, attacks)
    _gunfire(table, dice, shots, tell)
    for missile in attacks:
        if missile.fate == FLYING and missile.target is not None:
            strike(table, dice, missile, missile.target, tell)

    for ship in table.in_order:
        _end_turn(table, ship, tell)


def _hand_out(table: Table, orders: list[Order], tell: Teller | None) -> None:
    for order in orders:
        ship = table.ships.get(order.ship)
        if ship is not None and ship.side == order.side and not ship.disabled:
            ship.order = order
            continue
        if ship is not None and ship.side == order.side and order.move_to is not None:
            # The referee's hand moves even a disabled ship.
            ship.order = Order(order.side, {"ship": order.ship, "move_to": list(order.move_to)})
        if tell is not None:
            tell.unheeded(order, ship)


def _steer(table: Table, order: Order, tell: Teller | None) -> None:
    """A side steers its missiles whatever has become of the ship whose order it is."""
    for line in order.steer:
        missile = table.missile(line.number)
        if missile is not None and missile.answers_to(order.side, line.missile):
            if line.burn is not None:
                missile.steered = line.burn
            if line.jettison:
                jettison(missile, tell)
        elif tell is not None:
            tell.unsteered(order.side, line.missile)


def _move(ship: Ship, tell: Teller | None) -> None:
    """Y2: burn, then move."""
    order = ship.order
    if order is not None:
        place, burn = order.move_to, order.burn
        if place is not None:
            ship.vx, ship.vy = place[0] - ship.x, place[1] - ship.y
            ship.x, ship.y = place
            if tell is not None:
                tell.moved(ship)
            return
        if burn is not None:
            x, y = throttled(burn[0], burn[1], ship.thrust)
            ship.vx += x
            ship.vy += y
            if tell is not None:
                tell.burn(ship, burn, (x, y))
    ship.x += ship.vx
    ship.y += ship.vy


def _lay_guns(table: Table, tell: Teller | None) -> list[Shot]:
    """Y16: guns ordered to fire at ships are set aside, and do not defend."""
    shots: list[Shot] = []
    for ship in table.in_order:
        if ship.order is None:
            continue
        for line in ship.order.fire:
            target = table.ships.get(line.target)
            laid = 0
            if target is not None and target.side != ship.side:
                for weapon in range(ship.build.dampers, len(ship.build.weapons)):
                    gun = ship.build.weapons[weapon]
                    free = ship.tasked[weapon] != table.turn and ship.working(weapon, table.turn)
                    wanted = line.count == 0 or laid < line.count
                    if free and wanted and line.calls_for(gun.weapon, gun.mount):
                        ship.tasked[weapon] = table.turn
                        shots.append((ship, weapon, target))
                        laid += 1
            if tell is not None and laid < max(1, line.count):
                tell.short_of_guns(ship, line, laid)
    return shots


def _point_defence(table: Table, dice: Dice, attacks: list[Missile], tell: Teller | None) -> None:
    attackers: dict[str, list[Missile]] = {}
    for missile in attacks:
        if missile.target is not None:
            attackers.setdefault(missile.target.name, []).append(missile)
    for ship in table.in_order:
        if ship.name in attackers:
            point_defence(table, dice, ship, attackers[ship.name], tell)


def _count_attackers(shots: list[Shot], attacks: list[Missile]) -> None:
    """Y10: a missile that has come through point defence counts as the ship that launched it."""
    for ship, _, target in shots:
        threaten(target, ship.name)
    for missile in attacks:
        if missile.fate == FLYING and missile.target is not None:
            threaten(missile.target, missile.ship)


def _gunfire(table: Table, dice: Dice, shots: list[Shot], tell: Teller | None) -> None:
    for ship, weapon, target in shots:
        bombard(table.figures, dice, ship, weapon, target, tell)
    for ship in table.in_order:
        if ship.build.weapons and not ship.disabled:
            fire_left_over(table, dice, ship, tell)


def _end_turn(table: Table, ship: Ship, tell: Teller | None) -> None:
    ship.order = None
    if ship.dodging:
        ship.dodging = []
    ship.take_stock(table.figures, table.turn + 1)
    if tell is not None:
        tell.restarted(ship)
