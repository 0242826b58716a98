"""A TNE fight set out from one side's view."""

from birdsaway.core.fight import Fight
from birdsaway.core.hexes import read_hex, read_offset
from birdsaway.core.pieces import name_key
from birdsaway.games.tne.fight import TneSetup, battle_of
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.orders import Mission, profiles
from birdsaway.games.tne.saving import MISSILE, SHIP
from birdsaway.games.tne.schema.order import LaunchSheet, OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import MissileView, Position
from birdsaway.games.tne.secrets import Secrets
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler, flyable, number_of
from birdsaway.ruleset.saving import ShipsByName


class TneSampler(Sampler[OrderSheet, Position]):
    def __init__(self, known: Knowledge[Tables, Position]) -> None:
        super().__init__(known, "tne", TneSetup, ShipSheet, SHIP)

    def set_out(
        self,
        fight: Fight[OrderSheet, Position],
        known: Knowledge[Tables, Position],
        ships: ShipsByName,
    ) -> None:
        battle, view = battle_of(fight), known.view
        battle.turn = known.turn
        # Nothing can be said of a missile that tracks a ship which is not in the view.
        trackable = {None, *ships}
        flown = [
            m for m in view["missiles"] if flyable(m) and m["sheet"].get("target") in trackable
        ]
        for side in dict.fromkeys([*view["sides"], *[missile["side"] for missile in flown]]):
            # A side keeps its allies, and its missiles fly on, after its last ship has gone.
            if side not in battle.game.sides:
                battle.add_side(side)
        classes = battle.classes()
        for seen in flown:
            missile = MISSILE.restore(
                _missile(battle, classes, seen), seen["sheet"]["flight"], ships
            )
            _add(battle, missile, seen, known.side)
        self._secrets = Secrets(battle, self.hidden)

    def draw_secrets(self, fight: Fight[OrderSheet, Position], seed: int) -> None:
        self._secrets.draw(battle_of(fight), seed)


def _missile(battle: BattleState, classes: dict[str, str], view: MissileView) -> Missile:
    game, sheet = battle.game, view["sheet"]
    order: LaunchSheet = sheet.get("order") or {"missile": sheet["design"]}
    missile = Missile(
        game.seats,
        game.sides.index(view["side"]),
        name_key(view["name"]),
        game.designs[sheet["design"]],
        number_of(view),
        sheet.get("ship", ""),
        Mission(order, profiles(order, classes)),
    )
    missile.q, missile.r = read_hex(view["at"])
    missile.from_q, missile.from_r = missile.q, missile.r
    missile.vq, missile.vr = read_offset(view["velocity"])
    return missile


def _add(battle: BattleState, missile: Missile, view: MissileView, seat: str) -> None:
    """Put a missile on the table as the seat believes it to be, under the name that it knows."""
    missile.fault = view["sheet"].get("fault", 0)
    missile.fault_shown = missile.fault != 0
    missile.asset = missile.design.asset if missile.fault and missile.own_roll else missile.believed
    battle.missiles.append(missile)
    if missile.side == seat:
        numbers, design = battle.numbers[missile.side_index], missile.design.name
        numbers[design] = max(numbers.get(design, 0), missile.number)
    else:
        watcher = battle.game.sides.index(seat)
        missile.contacts[watcher] = missile.number
        battle.contacts[watcher] = max(battle.contacts[watcher], missile.number)
