"""A YAGS fight set out from one side's view."""

from birdsaway.core.fight import Fight
from birdsaway.core.pieces import name_key
from birdsaway.games.yags.fight import YagsSetup, battle_of
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.orders import pair
from birdsaway.games.yags.saving import MISSILE, SHIP
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileView, Position
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler, flyable, number_of
from birdsaway.ruleset.saving import ShipsByName


class YagsSampler(Sampler[OrderSheet, Position]):
    def __init__(self, known: Knowledge[Tables, Position]) -> None:
        super().__init__(known, "yags", YagsSetup, ShipSheet, SHIP)

    def set_out(
        self,
        fight: Fight[OrderSheet, Position],
        known: Knowledge[Tables, Position],
        ships: ShipsByName,
    ) -> None:
        battle, view = battle_of(fight), known.view
        battle.turn = known.turn
        for missile in view["missiles"]:
            battle.contacts = max(battle.contacts, number_of(missile), missile["sheet"]["number"])
            if flyable(missile):
                flight = missile["sheet"]["flight"]
                battle.missiles.append(MISSILE.restore(_missile(battle, missile), flight, ships))

    def draw_secrets(self, fight: Fight[OrderSheet, Position], seed: int) -> None:
        """Y23: hide the side's hidden ships. No roll finds one, so there is nothing to draw."""
        if self.hidden:
            battle = battle_of(fight)
            for ship in battle.everyone:
                ship.sightings = {} if ship.name in self.hidden else None
            battle.muster(battle.everyone)


def _missile(battle: BattleState, view: MissileView) -> Missile:
    sheet = view["sheet"]
    design, key = battle.game.designs[sheet["design"]], name_key(view["name"])
    missile = Missile(
        view["side"], key, number_of(view), design, sheet.get("ship", ""), sheet["launched"]
    )
    x, y = pair(sheet["at"])
    missile.contact = sheet["number"]
    missile.place(x, y)
    missile.vx, missile.vy = pair(sheet["velocity"])
    return missile
