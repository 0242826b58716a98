"""Y22 and Y23: filling in a captain's view. Nothing else of a captain reads the battle."""

from birdsaway.captain.lookout import Lookout
from birdsaway.captain.terms import Terms
from birdsaway.captain.view import Contact, OwnShip, file_contact
from birdsaway.core import limits
from birdsaway.core.choices import Question
from birdsaway.core.fight import Fight
from birdsaway.core.schema import visible
from birdsaway.games.yags.captain.moment import YagsMoment
from birdsaway.games.yags.captain.view import SeenMissile, SeenShip, YagsView
from birdsaway.games.yags.fight import battle_of
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.damage import band, hull_boxes
from birdsaway.games.yags.model.missiles import FLYING
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.view import Position


class YagsLookout(Lookout[YagsView, Ship, OrderSheet, Position]):
    def hull(self, ship: Ship) -> object:
        return ship.hull

    def new_view(self, ships: list[Ship], terms: Terms) -> YagsView:
        known, own = [], []
        for index, ship in enumerate(ships):
            sheet = ship.hull.sheet
            # One that keeps no damage gets the boxes of its size.
            boxes = ship.hull.boxes or hull_boxes(Rules(self.scenario.tables), ship.hull.size)
            armed = ship.hull.salvoes != (0,)
            known.append(SeenShip(index, visible(ShipSheet, sheet, "all"), boxes, armed))
            if ship.side == self.side:
                designs, brief = list(sheet["magazine"]), sheet.get("brief", {})
                own.append(OwnShip(known[-1], ship.hull.thrust, designs, brief))
        return YagsView(self.side, known, own, self.scenario.missiles, terms)

    def look(self, fight: Fight[OrderSheet, Position]) -> YagsView:
        battle = battle_of(fight)
        turn = battle.turn + 1
        ships = self.known_ships(battle.in_order, battle.everyone, turn)
        view = self.view_of(ships, battle.everyone, turn)
        for known in view.known:
            _see(known, ships[known.index], turn)
        for own in view.own:
            ship = ships[own.ship.index]
            own.hidden, own.stirred = ship.hidden is not None, ship.stirred
            for stock in own.magazine:
                stock.held = ship.magazine[stock.missile]
        self._see_missiles(battle, view)
        return view

    def moment(self, fight: Fight[OrderSheet, Position], question: Question) -> YagsMoment:
        side, view = self.side, fight.view(self.side)
        battle = battle_of(fight)
        own = [ship.order for ship in battle.in_order if ship.side == side]
        orders = [order.sheet for order in own if order is not None]
        declared = [(m.known_as(side), m.target) for m in battle.missiles if m.attacking]
        attacks = sorted([(name, ship.name) for name, ship in declared if ship is not None])
        return YagsMoment(question, view, orders, dict(attacks))

    def _see_missiles(self, battle: BattleState, view: YagsView) -> None:
        side, alliances = self.side, view.terms.alliances
        view.missiles.clear()
        for missile in battle.missiles:
            if missile.fate != FLYING:
                continue
            if missile.side != side:
                if not alliances.allied(side, missile.side):
                    contact = Contact(missile.contact, missile.x, missile.y, missile.vx, missile.vy)
                    file_contact(view.contacts, contact)
            elif missile.due and missile.target is not None:
                target = view.named.get(missile.target.name)
                if target is not None and missile.design.name in view.designs:
                    known = view.known[target.index]
                    view.missiles.append(SeenMissile(missile.design.name, known, missile.due))


def _see(known: SeenShip, ship: Ship, turn: int) -> None:
    known.x, known.y, known.vx, known.vy = ship.x, ship.y, ship.vx, ship.vy
    known.damage, known.thrust = ship.damage, ship.thrust
    known.see_standing(ship)
    if ship.disabled:
        return
    hull = ship.hull
    down = tuple([hull.system_names[n] for n, last in enumerate(ship.down) if last >= turn])
    sand = tuple([c["armour"] if ship.canisters[n] else 0 for n, c in enumerate(hull.casters)])
    next_band, broken = band(known.hull, ship.damage + 1), tuple(ship.broken or [])
    known.see_condition((ship.gunnery(), ship.evasion(), next_band, down, broken, sand))
    known.salvoes, known.best_salvoes = ship.salvoes(turn), ship.salvoes(turn + limits.TURNS)
    known.launchers = known.best_salvoes != (0,)
    known.guns = not all(ship.lost[gun] for gun in hull.battery)
