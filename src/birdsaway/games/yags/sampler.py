"""A YAGS fight set out from one side's view, which leaves nothing of its own missiles to draw."""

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
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler, flyable, number_of, whole_sheet


class YagsSampler(Sampler[OrderSheet, Position]):
    def __init__(self, known: Knowledge[Tables, Position]) -> None:
        view = known.view
        sheets = [whole_sheet(ShipSheet, ship["sheet"]) for ship in view["ships"]]
        scenario = known.scenario("yags", view["designs"], sheets)
        setup = YagsSetup(scenario)
        fight = setup.start()
        battle = battle_of(fight)
        fight.turn = battle.turn = known.turn
        ships = {ship.name: ship for ship in battle.everyone}
        for ship in view["ships"]:
            SHIP.restore(ships[ship["name"]], ship.get("state", {}), ships)
        for missile in view["missiles"]:
            battle.contacts = max(battle.contacts, number_of(missile), missile["sheet"]["number"])
            if flyable(missile):
                battle.missiles.append(
                    MISSILE.restore(_missile(battle, missile), missile["sheet"]["flight"], ships)
                )
        super().__init__(scenario, setup, fight)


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
