"""T22: the turn."""

from typing import Final

from birdsaway.core.choices import AUTOPILOT
from birdsaway.core.names import fold
from birdsaway.core.pieces import arriving
from birdsaway.core.sheets import BY_HAND, by_hand_part
from birdsaway.games.tne.engine import (
    attack,
    damage,
    defence,
    flight,
    guidance,
    gunnery,
    launch,
    movement,
    programming,
)
from birdsaway.games.tne.engine.exposure import reckon_exposure
from birdsaway.games.tne.engine.seeker import run_seekers
from birdsaway.games.tne.engine.sighting import look_for_missiles, look_for_ships
from birdsaway.games.tne.events.orders import Overtaken, Reason, not_steered
from birdsaway.games.tne.events.ships import SensorsSwitched, Transponder
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import LOST_TRACK
from birdsaway.games.tne.model.orders import NO_ORDER, Order
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.schema.order import SteerSheet
from birdsaway.ruleset.coming_and_going import arrive, leave, surrender

_NEEDS_NO_SHIP: Final = {"turn", "ship", "steer"}


def play_turn(battle: BattleState, orders: list[Order]) -> None:
    if len(battle.ships) < len(battle.everyone):
        for due in arriving(battle.everyone, battle.turn):
            arrive("T27", battle, due)
    _hand_out(battle, orders)
    launch.launch_missiles(battle)
    movement.move_ships(battle)
    look_for_ships(battle)
    play_from_flight(battle)


def play_from_flight(battle: BattleState) -> None:
    """Play the rest of the turn, once the ships have moved."""
    flight.move_missiles(battle)
    if battle.game.any_guided:
        guidance.guide_missiles(battle)
    run_seekers(battle)
    look_for_missiles(battle)
    defence.fire_at_ships(battle)
    play_from_defence(battle)


def play_from_defence(battle: BattleState) -> None:
    """Play the rest of the turn, once the attacks are known and ships have fired at ships."""
    if battle.chooser is not AUTOPILOT:
        gunnery.fire_as_chosen(battle)
    defence.fire_at_missiles(battle)
    gunnery.stop_before_attacks(battle)
    attack.missiles_attack(battle)
    programming.program_missiles(battle)
    flight.end_turn(battle)
    if battle.watched:
        reckon_exposure(battle)
    damage.repair_and_break(battle)
    damage.take_effect(battle)
    _ships_go(battle)
    if battle.game.any_guided:
        guidance.check_control(battle)


def _ships_go(battle: BattleState) -> None:
    """T27: carry out the orders to leave or surrender, once damage has taken effect."""
    for ship in battle.ships:
        if ship.order.surrender:
            surrender("T27", battle, ship)
        elif ship.order.leave and leave("T27", battle, ship):
            battle.lose_target(ship)


def _hand_out(battle: BattleState, orders: list[Order]) -> None:
    for each in battle.ships:
        each.order = NO_ORDER
    switched: list[Ship] = []
    for order in orders:
        sheet = order.sheet
        # Steering is the side's choice, so it stands whatever has become of the ship.
        if "steer" in sheet:
            for steer in sheet["steer"]:
                _offer_move(battle, order.side, steer)
        ship = battle.ship(order.ship)
        if ship is None or ship.side != order.side:
            if battle.logging and sheet.keys() - _NEEDS_NO_SHIP:
                battle.log.add(Overtaken(order, _why_absent(battle, order)))
        elif not (ship.disabled or ship.surrendered):
            ship.order = order
            if "sensors" in sheet:
                _switch_sensors(battle, ship, sheet["sensors"] == "active")
            if "transponder" in sheet:
                switched.append(ship)
        else:
            if order.by_hand:
                ship.order = Order(by_hand_part(sheet), order.side, {})
            if battle.logging and sheet.keys() - _NEEDS_NO_SHIP - set(BY_HAND):
                battle.log.add(Overtaken(order, "disabled" if ship.disabled else "surrendered"))
    for each in switched:
        _switch_transponder(battle, each, each.order.sheet["transponder"])


def _why_absent(battle: BattleState, order: Order) -> Reason:
    ship = battle.vessel(order.ship)
    if ship is not None and ship.side == order.side and ship.presence == "due":
        return "due"
    return "captured" if ship is not None and order.side in ship.former_sides else "gone"


def _offer_move(battle: BattleState, side: str, steer: SteerSheet) -> None:
    """T13: keep a side's first burn and nose for a lost missile, in case the move is theirs."""
    missile = battle.missile(steer["missile"], side)
    if missile is not None and missile.state == LOST_TRACK and missile.target is not None:
        owner, defender = missile.side == side, missile.target.side == side
        if owner and missile.owners_move is None:
            missile.owners_move = steer
        if defender and missile.defenders_move is None:
            missile.defenders_move = steer
        if owner or defender:
            return
    if battle.logging:
        battle.log.add(*not_steered(battle, side, steer["missile"]))


def _switch_sensors(battle: BattleState, ship: Ship, active: bool) -> None:
    if ship.active != active:
        ship.active = active
        if battle.logging:
            battle.log.add(SensorsSwitched(battle, ship))


def _switch_transponder(battle: BattleState, ship: Ship, switch: bool | str) -> None:
    """T9: switch a ship's transponder on, off, or on with a new code."""
    before = ship.answer
    if isinstance(switch, str):
        ship.transponder, ship.transponder_key = switch, fold(switch)
    ship.transponder_on = bool(switch) or not ship.transponder
    if battle.logging:
        if ship.answer != before:
            battle.log.add(Transponder(battle, ship))
        elif switch and not ship.transponder:
            battle.log.add(Overtaken(ship, "no_code"))
