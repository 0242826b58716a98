"""Y20: the turn."""

from typing import Final

from birdsaway.core.choices import AUTOPILOT
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.pieces import arriving, last_named
from birdsaway.core.sheets import by_hand_part
from birdsaway.games.yags.engine.attack import bombard, break_systems, strike, threaten
from birdsaway.games.yags.engine.choices import ask_defenders, fly_and_ask, stop_before_attacks
from birdsaway.games.yags.engine.defence import Tasks, fire_left_over, point_defence
from birdsaway.games.yags.engine.flight import fly, jettison, lose_target
from birdsaway.games.yags.engine.launch import launch
from birdsaway.games.yags.engine.sighting import give_away, look_around, within_knowledge
from birdsaway.games.yags.events.damage import Restarted
from birdsaway.games.yags.events.flight import Unsteered
from birdsaway.games.yags.events.ships import Burn, Moved, ShortBurn, ShortFire, Unheeded
from birdsaway.games.yags.model.attack import STANDARD, attack_score, warhead_damage
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.guns import gun_damage, lay
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.movement import length, throttled
from birdsaway.games.yags.model.orders import Order
from birdsaway.games.yags.model.rolls import LAYING, shuffled
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.ruleset.coming_and_going import arrive, leave, surrender

# A ship, one of its weapons, and the ship that it is ordered to fire at.
Shot = tuple[Ship, int, Ship]

_NEEDS_A_CREW: Final = {"burn", "launch", "fire", "engage", "leave", "surrender"}


def play_turn(battle: BattleState, dice: Dice, orders: list[Order], log: Log | None) -> None:
    battle.begin(dice, log)
    if len(battle.ships) < len(battle.everyone):
        for due in arriving(battle.everyone, battle.turn):
            arrive("Y25", battle, due)
    if battle.hidden or len(battle.ships) < len(battle.everyone):
        orders = [within_knowledge(battle, order) for order in orders]
    _hand_out(battle, orders)
    for ship in battle.in_order:
        if ship.order is not None and ship.order.launches:
            launch(battle, ship, ship.order.launches)
    for order in orders:
        if order.steer:
            _steer(battle, order)
    for ship in battle.in_order:
        _move(battle, ship)
    if battle.hidden:
        look_around(battle)
    if battle.game.has_destinations:
        _reach_landmarks(battle)
    if battle.chooser is not AUTOPILOT:
        fly_and_ask(battle)
    else:
        for missile in battle.missiles:
            fly(battle, missile, None)
    play_from_defence(battle)


def play_from_defence(battle: BattleState) -> None:
    """Play the rest of the turn, once the attacks are declared."""
    consulting = battle.chooser is not AUTOPILOT
    shots = _lay_guns(battle)
    attacks = [missile for missile in battle.missiles if missile.attacking]
    if attacks:
        _point_defence(battle, attacks, ask_defenders(battle, attacks) if consulting else None)
        if consulting:
            stop_before_attacks(battle, attacks)
    _count_attackers(shots, attacks)
    _gunfire(battle, shots)
    if attacks:
        _strikes(battle, attacks)

    for ship in battle.in_order:
        _end_turn(battle, ship)


def _hand_out(battle: BattleState, orders: list[Order]) -> None:
    for order in orders:
        ship = battle.ships.get(order.ship)
        if ship is not None and ship.side == order.side and not (ship.disabled or ship.surrendered):
            ship.order = order
            continue
        if ship is not None and ship.side == order.side and order.by_hand:
            # Even a disabled ship can be moved by hand.
            ship.order = Order(order.side, by_hand_part(order.sheet))
        if battle.logging and order.sheet.keys() & _NEEDS_A_CREW:
            battle.log.add(Unheeded(order, last_named(battle.everyone, order.ship)))


def _steer(battle: BattleState, order: Order) -> None:
    """Apply an order's steering, whatever has become of the ship whose order it is."""
    missiles = battle.by_number()
    for line in order.steer:
        missile = missiles.get(line.number)
        if missile is not None and missile.answers_to(order.side, line.missile):
            if line.burn is not None:
                missile.steered = line.burn
            if line.jettison:
                jettison(battle, missile)
        elif battle.logging:
            battle.log.add(Unsteered(order.side, line.missile))


def _move(battle: BattleState, ship: Ship) -> None:
    """Y2: burn, then move."""
    order = ship.order
    if order is not None:
        burn = order.burn
        if order.by_hand:
            _move_by_hand(ship, order)
            if battle.logging:
                battle.log.add(Moved(battle, ship))
            return
        if burn is not None:
            x, y = throttled(burn[0], burn[1], ship.thrust)
            ship.vx += x
            ship.vy += y
            if x or y:
                give_away(battle, ship, "burn")
            if battle.logging and (x or y):
                battle.log.add(Burn(battle, ship, (x, y)))
            if battle.logging and (x != burn[0] or y != burn[1]):
                battle.log.add(ShortBurn(ship, burn))
    ship.x += ship.vx
    ship.y += ship.vy


def _move_by_hand(ship: Ship, order: Order) -> None:
    """Y2: move a ship by hand. The step becomes its velocity, so that it holds that course."""
    place, heading, speed = order.move_to, order.heading, order.speed
    if place is not None:
        ship.vx, ship.vy = place[0] - ship.x, place[1] - ship.y
        ship.x, ship.y = place
        return
    now = length(ship.vx, ship.vy)
    if heading is None:
        heading = (ship.vx / now, ship.vy / now) if now else (0.0, -1.0)
    step = now if speed is None else speed
    ship.vx, ship.vy = heading[0] * step + 0.0, heading[1] * step + 0.0
    ship.x += ship.vx
    ship.y += ship.vy


def _reach_landmarks(battle: BattleState) -> None:
    for ship in battle.in_order:
        if not ship.disabled:
            ship.reached = battle.setting.reached(ship.id, (ship.x, ship.y), ship.reached)


def _lay_guns(battle: BattleState) -> list[Shot]:
    """Y16: set aside the guns ordered to fire at ships, which then do not defend."""
    shots: list[Shot] = []
    for ship in battle.in_order:
        if ship.order is None or not ship.order.fire:
            continue
        hull, lines = ship.hull, ship.order.fire
        aimed = [line for line in lines if battle.is_enemy(ship, line.target)]
        working = [weapon for weapon in hull.battery if ship.working(weapon, battle.turn)]
        guns = [(hull.weapons[weapon].weapon, hull.weapons[weapon].mount) for weapon in working]
        shares = iter(lay(guns, aimed, shuffled(battle.dice, LAYING, ship, len(aimed))))
        for line in lines:
            laid = next(shares) if battle.is_enemy(ship, line.target) else []
            if laid:
                give_away(battle, ship, "fire")
                give_away(battle, battle.ships[line.target], "attacked")
            for gun in laid:
                ship.tasked[working[gun]] = battle.turn
                shots.append((ship, working[gun], battle.ships[line.target]))
            if battle.logging and len(laid) < max(1, line.count):
                battle.log.add(ShortFire(battle, ship, line, len(laid)))
    return shots


def _point_defence(
    battle: BattleState, attacks: list[Missile], chosen: dict[str, Tasks] | None
) -> None:
    for ship in battle.in_order:
        if attackers := [missile for missile in attacks if missile.target is ship]:
            point_defence(battle, ship, attackers, chosen.get(ship.name) if chosen else None)


def _count_attackers(shots: list[Shot], attacks: list[Missile]) -> None:
    """Y10: count each ship's attackers. A missile that got through counts as its launcher."""
    for ship, _, target in shots:
        threaten(target, ship.name)
    for missile in attacks:
        if missile.fate == FLYING and missile.target is not None:
            threaten(missile.target, missile.ship)


def _gunfire(battle: BattleState, shots: list[Shot]) -> None:
    """Y20: resolve gunfire, weakest first, since what minor levels mark depends on earlier hits."""
    if len(shots) > 1:
        weights = sorted([(_gun_weight(shot), n) for n, shot in enumerate(shots)])
        shots = [shots[n] for _, n in weights]
    for ship, weapon, target in shots:
        bombard(battle, ship, weapon, target)
    if battle.missiles:
        fire_left_over(battle)


def _gun_weight(shot: Shot) -> tuple[int, int, bool]:
    ship, weapon, target = shot
    gun = ship.hull.weapons[weapon]
    damage = gun_damage(gun, length(target.x - ship.x, target.y - ship.y))
    return gun.attack_size, damage, gun.piercing


def _strikes(battle: BattleState, attacks: list[Missile]) -> None:
    """Y20: resolve the attacks that got through, the weakest first, as with guns."""
    through = [missile for missile in attacks if missile.fate == FLYING]
    if len(through) > 1:
        through.sort(key=lambda missile: _strength(battle.rules, missile))
    for missile in through:
        if missile.target is not None:
            strike(battle, missile, missile.target)


def _strength(rules: Rules, missile: Missile) -> tuple[int, int, int, int, int]:
    """Return a key that sorts by attack size, then damage, then all else that harm depends on."""
    design = missile.design
    damage = warhead_damage(design, STANDARD, missile.distance)
    score = attack_score(rules, design, missile.agility, missile.dodge, missile.distance)
    return design.attack_size, damage, design.warhead_number, design.aims_as, score


def _end_turn(battle: BattleState, ship: Ship) -> None:
    order, ship.order = ship.order, None
    if ship.dodging:
        ship.dodging.clear()
    if ship.damage > ship.old_damage and battle.setting.system_damage:
        break_systems(battle, ship)
    ship.take_stock(battle.rules, battle.turn + 1)
    if battle.logging and not ship.disabled and battle.turn in ship.down:
        battle.log.add(Restarted(battle, ship))
    if order is not None and order.surrender:
        surrender("Y25", battle, ship)
        ship.take_stock(battle.rules, battle.turn + 1)
    elif order is not None and order.leave and leave("Y25", battle, ship):
        for missile in battle.missiles:
            if missile.target is ship and missile.fate == FLYING:
                lose_target(battle, missile)
