"""T3, T4, T14 and T29: how ships move and evade."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length, read_hex, to_xy
from birdsaway.games.tne.events.orders import Overtaken
from birdsaway.games.tne.events.ships import Course, Manoeuvre, Piloting, Placed
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import held_move, nose_on, scaled, zigzags
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.schema.values import FASTEST

# The longest move by hand. It keeps every sum in a battle within 64 bits.
LONGEST_MOVE: Final = 50_000


def limited(burn: Hex, most: i64) -> Hex:
    """Return as much of a burn as thrust and fuel allow, in the same direction."""
    return burn if length(burn[0], burn[1]) <= most else scaled(burn[0], burn[1], most)


def move_ships(battle: BattleState) -> None:
    for ship in battle.ships:
        order = ship.order
        most = min(ship.hull.thrust, ship.fuel)
        usual = ship.next_move()
        burn = _by_hand(battle, ship, usual) if order.by_hand else limited(order.burn, most)
        spent: i64 = 0 if order.by_hand else length(burn[0], burn[1])
        evade = min(order.evade, most - spent)
        ship.evade = 0 if ship.disabled else evasion_spent(battle.rules, evade)
        ship.fuel -= spent + ship.evade
        if spent:
            ship.course, ship.clockwise = 0, False
        elif zigzags(ship.course, ship.pace):
            ship.clockwise = not ship.clockwise
        ship.vq, ship.vr = usual[0] + burn[0], usual[1] + burn[1]
        ship.q += ship.vq
        ship.r += ship.vr
        armed = len(order.launches) + len(order.fire) > 0
        if spent or ship.evade or armed:
            ship.stirred = True
        if battle.hiding:
            ship.quiet = burn[0] == 0 and burn[1] == 0 and ship.evade == 0 and not armed
        if battle.game.has_destinations and not ship.disabled:
            xy = to_xy((ship.q, ship.r))
            ship.reached = battle.setting.reached(ship.id, xy, ship.reached)
        if battle.logging:
            _log_move(battle, ship, burn, spent)
        ship.evasion = evasion_gained(battle, ship) if ship.evade else 0


def _log_move(battle: BattleState, ship: Ship, burn: Hex, spent: i64) -> None:
    order = ship.order
    useful = evasion_spent(battle.rules, order.evade)
    if (not order.by_hand and burn != order.burn) or ship.evade < useful:
        battle.log.add(Overtaken(ship, "low_fuel", spent, ship.evade))
    elif useful < order.evade:
        battle.log.add(Overtaken(ship, "no_level", order.evade - useful, order.evade))
    if order.by_hand:
        battle.log.add(Placed(ship))
    elif spent or ship.evade:
        battle.log.add(Manoeuvre(ship, burn))
    if burn[0] or burn[1]:
        battle.log.add(Course(battle, ship))


def _by_hand(battle: BattleState, ship: Ship, usual: Hex) -> Hex:
    """Return how the move that a ship is ordered to make differs from its `usual` one."""
    sheet = ship.order.sheet
    if "move_to" not in sheet:
        heading: i64 = sheet.get("heading", ship.course or nose_on(usual[0], usual[1], 12))
        ship.clockwise = ship.clockwise and heading == ship.course
        ship.course, ship.pace = (
            heading,
            sheet.get("speed", min(length(usual[0], usual[1]), FASTEST)),
        )
        q, r = held_move(ship.course, ship.pace, ship.clockwise)
        return q - usual[0], r - usual[1]
    there = read_hex(sheet["move_to"])
    q, r = there[0] - ship.q, there[1] - ship.r
    if length(q, r) <= LONGEST_MOVE:
        ship.course, ship.clockwise = 0, False
        return q - usual[0], r - usual[1]
    if battle.logging:
        battle.log.add(Overtaken(ship, "too_far", LONGEST_MOVE))
    return 0, 0


def evasion_spent(rules: Rules, evade: i64) -> i64:
    """T14: return the G-turns of `evade` that buy a level. The rest are not spent."""
    return evade - evade % rules.evade_per_level


def piloted(rules: Rules, bought: i64, asset: i64, roll: i64) -> i64:
    """T29: return the levels that a pilot's roll makes of those `bought` with thrust."""
    if not rules.tasks.succeeds(asset, rules.piloting, roll):
        return 0
    table = rules.tables["pilots"]
    fine = rules.tasks.target(asset, rules.piloting) - roll >= table["margin"]
    return bought + table["extra_levels"] if fine else bought


def evasion_gained(battle: BattleState, ship: Ship) -> i64:
    """Return the levels that a ship which is evading has for this turn."""
    rules, asset = battle.rules, ship.hull.pilot
    bought = ship.evade // rules.evade_per_level
    if not asset:
        return bought
    roll = battle.dice.roll(rules.rolls.pilot, ship, ship)
    levels = piloted(rules, bought, asset, roll)
    if battle.logging:
        battle.log.add(Piloting(ship, task(rules, asset, rules.piloting, roll), bought, levels))
    return levels
