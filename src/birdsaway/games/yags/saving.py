"""The whole state as plain data, and back."""

from birdsaway.core.data import Json
from birdsaway.games.yags.model.battle import BattleState, Game
from birdsaway.games.yags.model.missiles import FATES, Missile
from birdsaway.games.yags.model.movement import Booster
from birdsaway.games.yags.model.ships import Hull, Ship
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.ruleset.saving import SHIP_BY_NAME, Codec, Saver, ShipSaver, ShipsByName, by_word


def _dump_booster(booster: Booster) -> Json:
    return {"boost": [booster.x, booster.y], **BOOSTER.dump(booster)}


def _restore_booster(stored: Json, ships: ShipsByName) -> Booster:
    x, y = stored["boost"]
    return BOOSTER.restore(Booster(x, y, stored["fuel"], stored["lights"]), stored, ships)


BATTLE = Saver(
    BattleState,
    transient="launched dice log logging chooser",
    derived="setting game rules ships in_order hidden",
    separate="everyone missiles",
)
SHIP = ShipSaver(
    Ship,
    ShipSheet,
    lambda ship: ship.hull.sheet,
    transient="order tasked dodging",
    derived="hull key x y vx vy disabled modifier thrust old_damage lost canisters ready_casters",
    seen_by_all="down",
)
MISSILE = Saver(
    Missile,
    transient="steered rank tie_break",
    separate="design",
    seen_by_owner="target fuel booster dodge standoff arrive due",
    in_view="side number contact ship launched x y vx vy from_x from_y "
    "attacking agility distance fate stopped_by spent",
    secret="key",
    codecs={
        "target": SHIP_BY_NAME,
        "booster": Codec(_dump_booster, _restore_booster),
        "fate": by_word(FATES),
    },
)
BOOSTER = Saver(Booster, derived="thrust", separate="x y")


def dump(battle: BattleState) -> Json:
    return {
        **BATTLE.dump(battle),
        "ships": [SHIP.dump(ship) for ship in battle.everyone],
        "missiles": [{"design": m.design.name, **MISSILE.dump(m)} for m in battle.missiles],
    }


def restore(game: Game, state: Json, like: BattleState | None = None) -> BattleState:
    """Rebuild a battle. With `like`, restored from the same state, share its unchanging parts."""
    if like is None:
        ships = [_new_ship(game, stored) for stored in state["ships"]]
    else:
        ships = [Ship(ship.hull, game.rules) for ship in like.everyone]
    battle = BattleState(game, ships)
    battle.turn = state["turn"]
    for ship, stored in zip(ships, state["ships"], strict=True):
        _fill_ship(battle, ship, stored)
    battle.muster(ships)
    named = {ship.name: ship for ship in ships}
    battle.missiles = [_restore_missile(battle, stored, named) for stored in state["missiles"]]
    battle.launched.extend([missile for missile in battle.missiles if missile.live()])
    return BATTLE.restore(battle, state, battle.ships)


def restore_ship(battle: BattleState, stored: Json) -> Ship:
    return _fill_ship(battle, _new_ship(battle.game, stored), stored)


def _new_ship(game: Game, stored: Json) -> Ship:
    return Ship(Hull(game.tables, game.rules, stored["sheet"]), game.rules)


def _fill_ship(battle: BattleState, ship: Ship, stored: Json) -> Ship:
    SHIP.restore(ship, stored, battle.ships)
    ship.take_stock(battle.rules, battle.turn + 1)
    return ship


def _restore_missile(battle: BattleState, stored: Json, ships: ShipsByName) -> Missile:
    design = battle.game.designs[stored["design"]]
    missile = Missile(
        stored["side"], stored["key"], stored["number"], design, stored["ship"], stored["launched"]
    )
    return MISSILE.restore(missile, stored, ships)
