"""T13 and T19: the answers that the veteran tries, and the rest of the turn that follows each."""

from typing import Final

from birdsaway.captain.lookout import Moment, priorities
from birdsaway.core.choices import Answer, Decided, Decision, Item
from birdsaway.core.dice import Dice
from birdsaway.core.fight import Fight
from birdsaway.core.hexes import Hex, read_hex, read_offset, write_offset
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.engine.sighting import look_for_missiles
from birdsaway.games.tne.engine.turn import play_from_defence, play_from_flight
from birdsaway.games.tne.fight import battle_of
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import direction, nose_on
from birdsaway.games.tne.model.missiles import LOST_TRACK
from birdsaway.games.tne.model.orders import Order
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.view import MissileView, Position, ShipView

_NEIGHBOURS: Final = [direction(hour) for hour in range(2, 13, 2)]


class TneMoment(Moment[OrderSheet, Position]):
    def proposals(self) -> list[Answer]:
        question, view = self.question, self.view
        if question["kind"] == "defence":
            # All that tells one contact from another is the ship that it attacks.
            kinds = {each["name"]: self.attacks.get(each["name"], "") for each in view["missiles"]}
            return priorities(question, kinds)
        ships = {ship["name"]: ship for ship in view["ships"]}
        missiles = {missile["name"]: missile for missile in view["missiles"]}
        answers: dict[int, Answer] = {}
        for item in question["items"]:
            missile = missiles[item["name"]]
            target = ships.get(missile["sheet"].get("target") or "")
            # An enemy's missile that is the side's to move is lost for good, wherever it goes.
            if target is not None and missile["side"] == question["side"]:
                for way, move in enumerate(_moves(item, missile, target)):
                    answers.setdefault(way, {})[item["name"]] = move
        return list(answers.values())

    def finish_turn(self, fight: Fight[OrderSheet, Position], dice: Dice, answer: Answer) -> None:
        battle, side = battle_of(fight), self.question["side"]
        battle.turn -= 1
        battle.begin(dice, None)
        battle.chooser, battle.watched = Decided(self.question, answer), False
        for ship, seen in zip(battle.ships, self._ships_as_in(battle), strict=True):
            # T22: one that has just been hit fights on until the turn ends.
            ship.disabled = seen["disabled"]
            ship.ready = ship.hull.guns
            for order in self.orders:
                if order["ship"] == ship.name:
                    ship.order = Order(order, side, {})
                    ship.evasion = ship.order.evade // battle.rules.evade_per_level
        if self.question["kind"] == "steer":
            self._recall_rolls(battle)
            play_from_flight(battle)
        else:
            self._recall_attacks(battle)
            play_from_defence(battle)

    def _ships_as_in(self, battle: BattleState) -> list[ShipView]:
        named = {ship["name"]: ship for ship in self.view["ships"]}
        return [named[ship.name] for ship in battle.ships]

    def _recall_rolls(self, battle: BattleState) -> None:
        """T13: fix each lost missile's roll to agree with which side is asked to move it."""
        side, asked = self.question["side"], [item["name"] for item in self.question["items"]]
        for missile in battle.missiles:
            if missile.state == LOST_TRACK:
                kept = (missile.known_as(side) in asked) == (missile.side == side)
                missile.regain_roll = 1 if kept else battle.rules.tasks.die

    def _recall_attacks(self, battle: BattleState) -> None:
        for missile in battle.missiles:
            attacked = self.attacks.get(missile.known_as(self.question["side"]))
            if attacked is not None:
                missile.attacking = battle.ship(attacked)
                battle.attackers.append(missile)
        # The view does not say whether the enemy has seen the side's missiles in this turn.
        look_for_missiles(battle)


def _moves(item: Item, missile: MissileView, target: ShipView) -> list[Decision]:
    """List moves to try: at the target, ahead, alongside, no burn, and near the autopilot's."""
    (q, r), (vq, vr) = read_hex(missile["at"]), read_offset(missile["velocity"])
    there, drift = read_hex(target["at"]), read_offset(target["velocity"])
    # Where the target would lie with no burn.
    q, r = there[0] - q - vq, there[1] - r - vr
    usual = read_offset(item["default"]["burn"])
    burns: list[Hex] = [
        (q, r),
        (q + drift[0], r + drift[1]),
        (drift[0] - vq, drift[1] - vr),
        (0, 0),
    ]
    burns += [(usual[0] + step[0], usual[1] + step[1]) for step in _NEIGHBOURS]
    moves: list[Decision] = []
    for wanted in burns:
        burn = limited(wanted, item["most_burn"])
        nose = nose_on(q - burn[0], r - burn[1], item["default"]["nose"])
        moves.append({"burn": write_offset(burn), "nose": int(nose)})
    return moves
