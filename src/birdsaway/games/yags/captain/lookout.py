"""Y22 and Y23: filling in a captain's view. Nothing else of a captain reads the battle."""

from typing import Final

from birdsaway.captain.lookout import Lookout
from birdsaway.captain.terms import terms_known
from birdsaway.captain.view import Contact, OwnShip, file_contact
from birdsaway.core.board import InchBoard
from birdsaway.core.choices import Question
from birdsaway.core.fight import Fight
from birdsaway.core.pieces import IDENTIFIED, arriving, off_table
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import visible
from birdsaway.games.yags.captain.moment import YagsMoment
from birdsaway.games.yags.captain.view import SeenMissile, SeenShip, State, YagsView
from birdsaway.games.yags.fight import battle_of
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.damage import band, hull_boxes
from birdsaway.games.yags.model.missiles import FLYING
from birdsaway.games.yags.model.ships import Hull, Ship, less_broken
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position
from birdsaway.games.yags.views import shut_down

_NO_SHIPS: Final[list[Ship]] = []


class _Roster:
    """A view, the hulls that it shows, and each one's conditions by `_state_key`."""

    def __init__(self, ships: list[Ship], view: YagsView) -> None:
        self.hulls: Final[list[Hull]] = [ship.hull for ship in ships]
        self.view: Final = view
        self.conditions: Final[list[dict[int, int]]] = [{} for _ in ships]

    def shows(self, ships: list[Ship]) -> bool:
        if len(self.hulls) != len(ships):
            return False
        return all(self.hulls[at] is ships[at].hull for at in range(len(ships)))


class YagsLookout(Lookout[YagsView, OrderSheet, Position]):
    def __init__(
        self, scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet], side: str
    ) -> None:
        self._scenario: Final = scenario
        self._side: Final = side
        # One for each list of ships that the side has known.
        self._rosters: Final[list[_Roster]] = []

    def look(self, fight: Fight[OrderSheet, Position]) -> YagsView:
        battle = battle_of(fight)
        side, turn = self._side, battle.turn + 1
        ships = [ship for ship in battle.in_order if ship.step(side) == IDENTIFIED]
        ships += [ship for ship in arriving(battle.everyone, turn) if ship.side == side]
        any_away = len(battle.in_order) < len(battle.everyone)
        away = off_table(battle.everyone, side, turn) if any_away else _NO_SHIPS
        roster = self._roster_of(battle, ships, away)
        view = roster.view
        if away:
            view.see_away(away)
        view.turn = turn
        for known in view.known:
            _see(known, ships[known.index], roster.conditions[known.index], turn)
        for own in view.own:
            ship = ships[own.ship.index]
            own.hidden, own.stirred = ship.hidden is not None, ship.stirred
            for stock in own.magazine:
                stock.held = ship.magazine[stock.missile]
        view.contacts.clear()
        view.missiles.clear()
        if battle.missiles:
            self._see_missiles(battle, view)
        return view

    def moment(self, fight: Fight[OrderSheet, Position], question: Question) -> YagsMoment:
        side, view = self._side, fight.view(self._side)
        battle = battle_of(fight)
        own = [ship.order for ship in battle.in_order if ship.side == side]
        orders = [order.sheet for order in own if order is not None]
        declared = [(m.known_as(side), m.target) for m in battle.missiles if m.attacking]
        attacks = sorted([(name, ship.name) for name, ship in declared if ship is not None])
        return YagsMoment(question, view, orders, dict(attacks))

    def _roster_of(self, battle: BattleState, ships: list[Ship], away: list[Ship]) -> _Roster:
        every = ships + away if away else ships
        for roster in self._rosters:
            if roster.shows(every) and len(roster.view.known) == len(ships):
                return roster
        scenario, side = self._scenario, self._side
        known = [_known(battle, index, ship.hull) for index, ship in enumerate(ships)]
        own = [
            OwnShip(each, float(sheet["thrust"]), list(sheet["magazine"]), sheet.get("brief", {}))
            for each, sheet in zip(known, [ship.hull.sheet for ship in ships], strict=True)
            if each.side == side
        ]
        names = [stock.missile for each in own for stock in each.magazine]
        designs = {name: scenario.missiles[name] for name in names}
        terms = terms_known(scenario, InchBoard(), side, {ship.id: ship.side for ship in every})
        roster = _Roster(every, YagsView(side, known, own, designs, terms))
        self._rosters.append(roster)
        return roster

    def _see_missiles(self, battle: BattleState, view: YagsView) -> None:
        side, alliances = self._side, view.terms.alliances
        for missile in battle.missiles:
            if missile.fate != FLYING:
                continue
            if missile.side != side:
                if not (alliances.allies and alliances.allied(side, missile.side)):
                    contact = Contact(missile.contact, missile.x, missile.y, missile.vx, missile.vy)
                    file_contact(view.contacts, contact)
            elif missile.due and missile.target is not None:
                target = view.named.get(missile.target.name)
                if target is not None and missile.design.name in view.designs:
                    known = view.known[target.index]
                    view.missiles.append(SeenMissile(missile.design.name, known, missile.due))


def _known(battle: BattleState, index: int, hull: Hull) -> SeenShip:
    """Return a ship as others see it. One that keeps no damage gets the boxes of its size."""
    boxes, armed = hull_boxes(battle.rules, hull.size), hull.salvoes != (0,)
    return SeenShip(index, visible(ShipSheet, hull.sheet, "all"), boxes, armed)


def _see(known: SeenShip, ship: Ship, conditions: dict[int, int], turn: int) -> None:
    known.x, known.y, known.vx, known.vy = ship.x, ship.y, ship.vx, ship.vy
    known.damage, known.thrust = ship.damage, ship.thrust
    known.see_standing(ship)
    if ship.disabled:
        return
    key = _state_key(ship, known.hull, turn)
    condition = conditions.get(key)
    if condition is None:
        condition = conditions[key] = len(known.states)
        down, next_band = tuple(shut_down(ship, turn)), band(known.hull, ship.damage + 1)
        salvoes = ship.salvoes(turn), ship.salvoes(max([turn, *ship.down]) + 1)
        casters = enumerate(ship.hull.casters)
        sand = tuple([caster["armour"] if ship.canisters[n] else 0 for n, caster in casters])
        broken = tuple(ship.broken or [])
        guns = bool(less_broken({**known.sheet, "broken": list(broken)})["guns"])
        known.states.append(
            State(ship.gunnery(), ship.evasion(), next_band, down, broken, sand, guns, *salvoes)
        )
    known.condition = condition
    state = known.states[condition]
    known.guns, known.launchers = state.guns, state.best_salvoes != (0,)


def _state_key(ship: Ship, boxes: int, turn: int) -> int:
    """Return a number that identifies all that a ship's `State` depends on."""
    down = 0
    for system, last in enumerate(ship.down):
        down = 3 * down + (2 if ship.lost[system] else last >= turn)
    for left in ship.canisters:
        down = 2 * down + (left == 0)
    damage = ship.damage
    return 16 * down + 4 * band(boxes, damage + 1) + (1 + band(boxes, damage) if damage else 0)
