"""Y23: hidden ships."""

from birdsaway.core.sheets import without_empty_lists
from birdsaway.games.yags.events.ships import Identified, Lapsed, Telltale
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.movement import length, within
from birdsaway.games.yags.model.orders import Order
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.schema.order import OrderSheet


def give_away(battle: BattleState, ship: Ship, telltale: Telltale) -> None:
    """Reveal a hidden ship. Call this before any roll or event that names the ship."""
    if telltale in ("burn", "launch", "fire"):
        ship.stirred = True
    if ship.sightings is not None:
        ship.sightings = None
        if battle.logging:
            battle.log.add(Identified(battle, ship, telltale))


def look_around(battle: BattleState) -> None:
    """Reveal the hidden ships that have come near enough to be seen, once ships have moved."""
    near = [ship for ship in battle.hidden if ship.sightings is not None and _near(battle, ship)]
    for ship in near:
        give_away(battle, ship, "near")


def _near(battle: BattleState, ship: Ship) -> bool:
    game = battle.game
    limit = float(game.tables["hidden"]["range"])
    for other in battle.in_order:
        if game.allied(ship.side, other.side) or other.side in game.neutral:
            continue
        # Two hidden ships find each other or neither, or the one found would betray its finder.
        if other.sightings is not None and ship.side in game.neutral:
            continue
        if within(length(other.x - ship.x, other.y - ship.y), limit):
            return True
    return False


def as_known(battle: BattleState, side: str, sheet: OrderSheet) -> OrderSheet:
    """Return an order without its lines against ships that the side has not seen."""
    known = sheet.copy()
    known["launch"] = [x for x in sheet.get("launch", []) if battle.knows_of(side, x["target"])]
    known["fire"] = [x for x in sheet.get("fire", []) if battle.knows_of(side, x["target"])]
    return without_empty_lists(known)


def within_knowledge(battle: BattleState, order: Order) -> Order:
    """Drop, and log, the lines of a written order whose target is still unseen."""
    targets = [line.target for line in order.launches] + [line.target for line in order.fire]
    unseen = sorted({name for name in targets if not battle.knows_of(order.side, name)})
    if not unseen:
        return order
    if battle.logging:
        battle.log.add(Lapsed(order, unseen))
    return Order(order.side, as_known(battle, order.side, order.sheet))
