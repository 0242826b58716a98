"""T27: ships that arrive, leave or surrender."""

from typing import Final

from birdsaway.core.hexes import to_xy
from birdsaway.core.pieces import arriving
from birdsaway.games.tne.events.audiences import everyone
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship
from birdsaway.ruleset.coming_and_going import arrive, leave, surrender

RULE: Final = "T27"


def ships_arrive(battle: BattleState) -> None:
    for ship in arriving(battle.everyone, battle.turn):
        board = battle.game.setting.board
        events = arrive(RULE, board, everyone(battle), ship, ship.at, ship.velocity)
        battle.set_ships(battle.everyone)
        if battle.logging:
            battle.log.add(*events)


def ships_go(battle: BattleState) -> None:
    """Carry out the orders to leave or surrender, once damage has taken effect."""
    for ship in battle.ships:
        if ship.order.surrender:
            events = surrender(RULE, everyone(battle), ship)
        elif ship.order.leave:
            landmark = battle.game.setting.exit_at(to_xy((ship.q, ship.r)))
            events = leave(RULE, everyone(battle), ship, landmark)
        else:
            continue
        if battle.logging:
            battle.log.add(*events)
        if ship.presence == "left":
            battle.set_ships(battle.everyone)
            lose_target(battle, ship)


def lose_target(battle: BattleState, gone: Ship) -> None:
    """Make the missiles that were after a ship lose it, now that it has left the table."""
    for missile in battle.missiles:
        if missile.target is gone:
            missile.lose_target()
