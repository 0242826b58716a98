"""Y8 and Y16: the answers that the veteran tries, and the rest of the turn that follows each."""

from birdsaway.captain.lookout import Moment, priorities
from birdsaway.core.choices import Answer, Decided, Decision, Item
from birdsaway.core.dice import Dice
from birdsaway.core.fight import Fight
from birdsaway.games.yags.engine.flight import armed, declare
from birdsaway.games.yags.engine.turn import play_from_defence
from birdsaway.games.yags.fight import battle_of
from birdsaway.games.yags.model.attack import agility_used, available
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.movement import length, within
from birdsaway.games.yags.model.orders import Order
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.view import MissileSheet, Position


class YagsMoment(Moment[OrderSheet, Position]):
    def proposals(self) -> list[Answer]:
        question, items = self.question, self.question["items"]
        sheets = {missile["name"]: missile["sheet"] for missile in self.view["missiles"]}
        if question["kind"] == "defence":
            return priorities(question, {name: _kind(sheet) for name, sheet in sheets.items()})
        answers: list[Answer] = [
            {item["name"]: _timed(item, attack) for item in items} for attack in (True, False)
        ]
        for share in (0.0, 0.5, 1.0):
            answers.append({i["name"]: _stood_off(i, share) for i in items if "standoffs" in i})
        return answers

    def finish_turn(self, fight: Fight[OrderSheet, Position], dice: Dice, answer: Answer) -> None:
        battle, side = battle_of(fight), self.question["side"]
        battle.turn -= 1
        battle.begin(dice, None)
        battle.chooser = Decided(self.question, answer)
        for order in self.orders:
            battle.ships[order["ship"]].order = Order(side, order)
        if self.question["kind"] == "attack":
            self._declare_as_chosen(battle, answer)
        else:
            self._recall_attacks(battle)
        play_from_defence(battle)

    def _declare_as_chosen(self, battle: BattleState, answer: Answer) -> None:
        side, items = self.question["side"], {i["name"]: i for i in self.question["items"]}
        for missile in battle.missiles:
            name, target = missile.known_as(side), missile.target
            if target is not None and name in items:
                item = items[name]
                _take(battle, missile, target, item, answer.get(name, item["default"]))
            elif target is not None and missile.side != side:
                _attack_if_in_reach(battle, missile, target)

    def _recall_attacks(self, battle: BattleState) -> None:
        sheets = {missile["name"]: missile["sheet"] for missile in self.view["missiles"]}
        for missile in battle.missiles:
            name, design = missile.known_as(self.question["side"]), missile.design
            if name in self.attacks:
                agility = sheets[name].get("agility", agility_used(design, design.delta_v))
                declare(battle, missile, battle.ships[self.attacks[name]], agility, 0.0)


def _kind(sheet: MissileSheet) -> str:
    """Y22: return a key of all that a defender can tell attackers apart by."""
    return f"{sheet.get('warhead')} {sheet.get('dodge')} {sheet['size']}"


def _timed(item: Item, attack: bool) -> Decision:
    decision = item["default"].copy()
    decision["attack"] = attack
    return decision


def _stood_off(item: Item, share: float) -> Decision:
    """Return a decision to attack from a `share` of the way between the standoff's limits."""
    least, most = item["standoffs"]
    return {"attack": True, "standoff": round(least + (most - least) * share, 2)}


def _take(
    battle: BattleState, missile: Missile, target: Ship, item: Item, decision: Decision
) -> None:
    if decision["attack"]:
        nearest = item["standoffs"][0] if "standoffs" in item else 0.0
        missile.standoff = float(decision.get("standoff", missile.standoff))
        declare(battle, missile, target, item["agility"], _gap(missile, target) - nearest)


def _attack_if_in_reach(battle: BattleState, missile: Missile, target: Ship) -> None:
    """Declare another side's attack if it could be in reach, as its choice is not known yet."""
    design = missile.design
    reach, agility = available(design.thrust, 0.0, missile.fuel), agility_used(design, missile.fuel)
    in_reach = within(_gap(missile, target) - reach, missile.standoff)
    if in_reach and agility and armed(missile, battle.turn):
        declare(battle, missile, target, agility, reach)


def _gap(missile: Missile, target: Ship) -> float:
    return length(target.x - missile.x, target.y - missile.y)
