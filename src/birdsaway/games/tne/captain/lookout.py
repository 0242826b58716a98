"""T24 and T25: filling in a captain's view. Nothing else of a captain reads the battle."""

from typing import Final

from birdsaway.captain.lookout import Lookout
from birdsaway.captain.terms import Terms
from birdsaway.captain.view import Contact, file_contact
from birdsaway.core.choices import Question
from birdsaway.core.fight import Fight
from birdsaway.core.hexes import COLUMN_WIDTH
from birdsaway.core.pieces import IDENTIFIED
from birdsaway.core.schema import visible
from birdsaway.games.tne.captain.moment import TneMoment
from birdsaway.games.tne.captain.view import GuidedMissile, Own, SeenMissile, SeenShip, TneView
from birdsaway.games.tne.fight import battle_of
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import CONTROLLED, SEARCHING, SILENT, TRACKING, Missile
from birdsaway.games.tne.model.orders import NO_ORDER
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.view import Position

# A search is paced to use this share of a ship's fuel, in no more than so many turns.
_SEARCH_FUEL: Final = 0.6
_LONGEST_SEARCH: Final = 40


class TneLookout(Lookout[TneView, Ship, OrderSheet, Position]):
    def hull(self, ship: Ship) -> object:
        return ship.hull

    def new_view(self, ships: list[Ship], terms: Terms) -> TneView:
        sheets = [visible(ShipSheet, ship.hull.working, "all") for ship in ships]
        known = [SeenShip(index, sheet) for index, sheet in enumerate(sheets)]
        own = [self._own(each, ships[each.index].hull) for each in known if each.side == self.side]
        return TneView(self.side, known, own, self.scenario.missiles, terms)

    def look(self, fight: Fight[OrderSheet, Position]) -> TneView:
        battle = battle_of(fight)
        ships = self.known_ships(battle.ships, battle.everyone, battle.turn + 1)
        view = self.view_of(ships, battle.everyone, battle.turn + 1)
        for known in view.known:
            _see(known, ships[known.index])
        for own in view.own:
            _see_stores(own, ships[own.ship.index])
        for ship in battle.ships:
            if ship.sightings and (number := ship.sightings.get(self.side)):
                file_contact(view.bogeys, _contact(number, ship.q, ship.r, ship.vq, ship.vr))
        self._see_missiles(battle, view)
        return view

    def moment(self, fight: Fight[OrderSheet, Position], question: Question) -> TneMoment:
        battle, side = battle_of(fight), self.side
        place = battle.game.sides.index(side)
        own = [ship.order for ship in battle.ships if ship.side == side]
        orders = fight.as_known(side, [order.sheet for order in own if order is not NO_ORDER])
        attacks: dict[str, str] = {}
        for missile in battle.attackers:
            ship = missile.attacking
            if ship is None or not missile.seen_by(place) or ship.step(side) != IDENTIFIED:
                continue
            if missile.side == side or battle.game.allied(place, ship.side_index):
                attacks[missile.known_as(side)] = ship.name
        # The order in which they arrive is the computer's lot, which the side is not told.
        return TneMoment(question, fight.view(side), orders, dict(sorted(attacks.items())))

    def _own(self, ship: SeenShip, hull: Hull) -> Own:
        shown = visible(ShipSheet, hull.working, "owner")
        own = Own(ship, self._steady_thrust(ship), shown, hull.sheet.get("brief", {}))
        own.broken.extend(hull.broken)
        return own

    def _steady_thrust(self, ship: SeenShip) -> float:
        scenario = self.scenario
        for sheet in scenario.ships:
            if sheet["name"] == ship.name and sheet["side"] == self.side and "fuel" in sheet:
                turns = min(scenario.turns, _LONGEST_SEARCH)
                return min(ship.thrust, sheet["fuel"] * _SEARCH_FUEL / turns)
        # The fuel that it came with is not on record, as when it joined in play.
        return min(ship.thrust, 1.0)

    def _see_missiles(self, battle: BattleState, view: TneView) -> None:
        side, alliances = self.side, view.terms.alliances
        seat = battle.game.seats.index(side)
        view.missiles.clear()
        for missile in battle.missiles:
            number = missile.contacts[seat]
            if missile.side_index == seat:
                if not missile.fate:
                    _see_own_missile(view, missile)
            elif number and not (missile.end or alliances.allied(side, missile.side)):
                contact = _contact(number, missile.q, missile.r, missile.vq, missile.vr)
                file_contact(view.contacts, contact)


def _contact(number: int, q: int, r: int, vq: int, vr: int) -> Contact:
    return Contact(number, q * COLUMN_WIDTH, r + q * 0.5, vq * COLUMN_WIDTH, vr + vq * 0.5)


def _see(known: SeenShip, ship: Ship) -> None:
    q, r, vq, vr = int(ship.q), int(ship.r), int(ship.vq), int(ship.vr)
    known.vector = (q, r, vq, vr)
    known.x, known.y = q * COLUMN_WIDTH, r + q * 0.5
    known.vx, known.vy = vq * COLUMN_WIDTH, vr + vq * 0.5
    known.damage, known.code = ship.damage, ship.answer
    known.see_standing(ship)
    if ship.canisters:
        known.see_canisters(ship.canisters)


def _see_stores(own: Own, ship: Ship) -> None:
    own.fuel, own.blocked, own.code = ship.fuel, ship.blocked, ship.transponder
    own.scouts, own.sensors_active = 0, ship.active
    own.hidden, own.stirred = ship.hidden is not None, ship.stirred
    for stock in own.magazine:
        stock.held = ship.magazine[stock.missile]
    own.guided.clear()
    own.readied.clear()
    for ready in ship.readied:
        own.readied.append((ready["missile"], ready["keep"]))


def _see_own_missile(view: TneView, missile: Missile) -> None:
    if not missile.mission.target:
        for own in view.own:
            own.scouts += own.ship.name == missile.launcher
    name = missile.mission.target if missile.state in (SILENT, SEARCHING) else ""
    if missile.state in (TRACKING, CONTROLLED) and missile.target is not None:
        name = missile.target.name
    target = view.named.get(name)
    known = None if target is None else view.known[target.index]
    design, fuel = missile.design.name, missile.fuel
    vector = (int(missile.q), int(missile.r), int(missile.vq), int(missile.vr))
    if known is not None and design in view.designs:
        view.missiles.append(SeenMissile(design, known, vector, fuel, missile.operator))
    if missile.state == CONTROLLED and design in view.designs:
        called, after_bogey = missile.known_as(view.side), bool(name) and known is None
        for own in view.own:
            if own.ship.name == missile.launcher:
                reach = own.ranges.get(missile.director, 0.0)
                own.guided.append(
                    GuidedMissile(called, design, known, after_bogey, vector, fuel, reach)
                )
