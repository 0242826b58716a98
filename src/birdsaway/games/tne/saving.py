"""The whole state as plain data, and back."""

from birdsaway.core.data import Json
from birdsaway.games.tne.model.battle import BattleState, Game, name_order
from birdsaway.games.tne.model.missiles import AIMS, FATES, FLYING, STATES, Missile
from birdsaway.games.tne.model.orders import Mission, Profile
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.ruleset.saving import SHIP_BY_NAME, Codec, Saver, ShipSaver, ShipsByName, by_word


def _dump_profiles(profiles: list[Profile]) -> list[Json]:
    return [PROFILE.dump(profile) for profile in profiles]


def _restore_profiles(stored: list[Json], ships: ShipsByName) -> list[Profile]:
    return [PROFILE.restore(Profile(p["kind"], p["keys"], p["min_tons"]), p, ships) for p in stored]


BATTLE = Saver(
    BattleState,
    transient="launched chooser watched dice log logging attackers _names",
    derived="setting game rules ships _index",
    separate="everyone missiles",
)
SHIP = ShipSaver(
    Ship,
    ShipSheet,
    lambda ship: ship.hull.sheet,
    transient="order evade evasion ready ready_casters struck quiet",
    derived="hull key side_index q r vq vr disabled transponder_key readied course pace clockwise "
    "canisters active",
    seen_by_owner="tank",
)
MISSILE = Saver(
    Missile,
    transient="from_nose regain_roll attacking owners_move defenders_move",
    derived="seats side_index design",
    separate="mission",
    seen_by_owner="state target nose fuel budget age active by_class confusable tries unseen "
    "aim aim_q aim_r aim_vq aim_vr aim_swing_q aim_swing_r programmed own_roll believed "
    "director operator",
    in_view="side number launcher q r vq vr from_q from_r fate fate_turn end ended_by fault_shown",
    secret="key contacts asset profiles fault countdown",
    codecs={
        "target": SHIP_BY_NAME,
        "profiles": Codec(_dump_profiles, _restore_profiles),
        "state": by_word(STATES),
        "aim": by_word(AIMS),
        "fate": by_word(FATES),
        "end": by_word(FATES),
    },
)
PROFILE = Saver(Profile)


def dump(battle: BattleState) -> Json:
    return {
        **BATTLE.dump(battle),
        "ships": [SHIP.dump(ship) for ship in battle.everyone],
        "missiles": [_dump_missile(missile) for missile in battle.missiles],
    }


def _dump_missile(missile: Missile) -> Json:
    stored = MISSILE.dump(missile)
    stored.update(order=missile.mission.order, loaded=_dump_profiles(missile.mission.profiles))
    return stored


def restore(game: Game, state: Json, like: BattleState | None = None) -> BattleState:
    """Rebuild a battle. With `like`, restored from the same state, share its unchanging parts."""
    if like is None:
        if state.get("sides", game.sides) != game.sides:
            game = Game(game.scenario, state["sides"])
        listed = [_new_ship(game, stored) for stored in state["ships"]]
        missions = [_mission(stored) for stored in state["missiles"]]
    else:
        game = like.game
        listed = [Ship(ship.hull) for ship in like.everyone]
        missions = [missile.mission for missile in like.missiles]
    ships = {ship.name: ship for ship in listed}
    for ship, stored in zip(listed, state["ships"], strict=True):
        SHIP.restore(ship, stored, ships)
    battle = BattleState(game, listed, name_order(listed))
    for mission, stored in zip(missions, state["missiles"], strict=True):
        battle.missiles.append(_restore_missile(game, mission, stored, ships))
    battle.launched.extend([missile for missile in battle.missiles if missile.fate == FLYING])
    return BATTLE.restore(battle, state, ships)


def restore_ship(battle: BattleState, stored: Json) -> Ship:
    ships = {ship.name: ship for ship in battle.ships}
    return SHIP.restore(_new_ship(battle.game, stored), stored, ships)


def _new_ship(game: Game, stored: Json) -> Ship:
    return Ship(Hull(stored["sheet"], game.sides))


def _mission(stored: Json) -> Mission:
    return Mission(stored["order"], _restore_profiles(stored["loaded"], {}))


def _restore_missile(game: Game, mission: Mission, stored: Json, ships: ShipsByName) -> Missile:
    side, design = game.sides.index(stored["side"]), game.designs[mission.design]
    missile = Missile(
        game.seats, side, stored["key"], design, stored["number"], stored["launcher"], mission
    )
    return MISSILE.restore(missile, stored, ships)
