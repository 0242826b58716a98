"""Y25: ships that arrive, leave or surrender."""

from typing import Final

from birdsaway.core.pieces import arriving
from birdsaway.games.yags.engine.flight import give_up
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.orders import Order
from birdsaway.games.yags.model.ships import Ship
from birdsaway.ruleset.coming_and_going import arrive, leave, surrender

RULE: Final = "Y25"


def ships_arrive(battle: BattleState) -> None:
    for ship in arriving(battle.everyone, battle.turn):
        board = battle.game.setting.board
        events = arrive(RULE, board, battle.seats(), ship, ship.at, ship.velocity)
        battle.muster(battle.everyone)
        if battle.logging:
            battle.log.add(*events)


def go(battle: BattleState, ship: Ship, order: Order) -> None:
    """Carry out an order to leave or surrender, once damage has taken effect."""
    if order.surrender:
        events = surrender(RULE, battle.seats(), ship)
        ship.take_stock(battle.rules, battle.turn + 1)
    else:
        events = leave(RULE, battle.seats(), ship, battle.game.setting.exit_at((ship.x, ship.y)))
    if battle.logging:
        battle.log.add(*events)
    if ship.presence == "left":
        battle.muster(battle.everyone)
        for missile in battle.missiles:
            if missile.target is ship and missile.fate == FLYING:
                lose_target(battle, missile)


def lose_target(battle: BattleState, missile: Missile) -> None:
    """Y21: give up a missile whose target has left the table."""
    missile.target = None
    if missile.live():
        give_up(battle, missile)
