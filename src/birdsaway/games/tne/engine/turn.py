"""T22: the turn."""

from birdsaway.games.tne.engine import (
    attack,
    damage,
    defence,
    flight,
    launch,
    movement,
    programming,
)
from birdsaway.games.tne.engine.seeker import run_seekers
from birdsaway.games.tne.engine.sighting import look_for_missiles
from birdsaway.games.tne.events import ships as tell
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import LOST_TRACK
from birdsaway.games.tne.model.orders import NO_ORDER, Order, Steer
from birdsaway.games.tne.model.ships import Ship


def play_turn(battle: Battle, orders: list[Order]) -> None:
    """`orders` are in the order of their ships' names."""
    _hand_out(battle, orders)
    launch.launch_missiles(battle)
    movement.move_ships(battle)
    flight.move_missiles(battle)
    run_seekers(battle)
    look_for_missiles(battle)
    defence.ships_fire(battle)
    attack.missiles_attack(battle)
    programming.program_missiles(battle)
    flight.end_turn(battle)
    damage.take_effect(battle)


def _hand_out(battle: Battle, orders: list[Order]) -> None:
    for each in battle.ships:
        each.order = NO_ORDER
    for order in orders:
        # Steering is the side's choice, so it stands whatever has become of the ship.
        for steer in order.steer:
            _offer_move(battle, order.side, steer)
        ship = battle.ship(order.ship)
        if ship is None or ship.side != order.side:
            if battle.logging:
                tell.not_carried_out(battle, order, "gone")
        elif not ship.disabled:
            ship.order = order
        else:
            if order.by_hand:
                ship.order = Order({"move_to": order.sheet["move_to"]}, order.side, {})
            if battle.logging:
                tell.not_carried_out(battle, order, "disabled")
    for each in battle.ships:
        if each.order.switches:
            _switch_transponder(battle, each)


def _offer_move(battle: Battle, side: str, steer: Steer) -> None:
    """T13: keep a side's first burn and nose for a lost missile, in case the move is theirs."""
    missile = battle.missile(steer.missile, side)
    if missile is not None and missile.state == LOST_TRACK and missile.target is not None:
        owner, defender = missile.side == side, missile.target.side == side
        if owner and missile.owners_move is None:
            missile.owners_move = steer
        if defender and missile.defenders_move is None:
            missile.defenders_move = steer
        if owner or defender:
            return
    if battle.logging:
        tell.not_steered(battle, side, steer.missile)


def _switch_transponder(battle: Battle, ship: Ship) -> None:
    """T9."""
    order, before = ship.order, ship.code if ship.answers else ""
    if order.code:
        ship.code, ship.code_key = order.code, order.code_key
    ship.answers = order.switch_on and bool(ship.code)
    if battle.logging:
        tell.transponder(battle, ship, before)
