"""A battle's state as plain data, and back. Saved battles hold this form, so it must stay."""

from birdsaway.core.data import Json
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.model.battle import Battle, Game, name_order
from birdsaway.games.tne.model.memory import Mission, Profile
from birdsaway.games.tne.model.missiles import AIMS, FATES, STATES, Missile
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.records import ship_sheet

_PLAIN = (
    "q", "r", "vq", "vr", "from_q", "from_r", "nose", "fuel", "budget", "age", "active",
    "aim_q", "aim_r", "aim_vq", "aim_vr", "by_class", "confusable", "tries", "programmed",
    "believed", "asset", "fault", "fault_shown", "countdown", "fate_turn", "ended_by",
)  # fmt: skip
_WORDED: dict[str, tuple[str, ...]] = {"state": STATES, "aim": AIMS, "fate": FATES, "end": FATES}


def dump(battle: Battle) -> Json:
    return {
        "turn": battle.turn,
        "ships": [ship_sheet(ship, REFEREE) for ship in battle.listed],
        "missiles": [_dump_missile(missile) for missile in battle.missiles],
        "numbers": [dict(numbers) for numbers in battle.numbers],
        "contacts": list(battle.contacts),
        "added": battle.added,
    }


def _dump_missile(missile: Missile) -> Json:
    return {
        "side": missile.side,
        "key": missile.key,
        "number": missile.number,
        "launcher": missile.launcher,
        "order": missile.mission.order,
        "loaded": _dump_profiles(missile.mission.profiles),
        "profiles": _dump_profiles(missile.profiles),
        "target": missile.target.name if missile.target else None,
        "contacts": list(missile.contacts),
        **{key: getattr(missile, key) for key in _PLAIN},
        **{key: words[getattr(missile, key)] for key, words in _WORDED.items()},
    }


def _dump_profiles(profiles: list[Profile]) -> list[Json]:
    return [{"kind": p.kind, "keys": p.keys, "min_tons": p.min_tons} for p in profiles]


def restore(game: Game, state: Json) -> Battle:
    ships = {sheet["name"]: Ship(Hull(sheet, game.sides)) for sheet in state["ships"]}
    battle = Battle(game, list(ships.values()), name_order(list(ships.values())))
    battle.turn, battle.added = state["turn"], state["added"]
    battle.numbers = [dict(numbers) for numbers in state["numbers"]]
    battle.contacts = list(state["contacts"])
    battle.missiles = [_restore_missile(game, ships, saved) for saved in state["missiles"]]
    return battle


def _restore_missile(game: Game, ships: dict[str, Ship], saved: Json) -> Missile:
    mission = Mission(saved["order"], _restore_profiles(saved["loaded"]))
    side, design = game.sides.index(saved["side"]), game.designs[mission.design]
    missile = Missile(
        game.seats, side, saved["key"], design, saved["number"], saved["launcher"], mission
    )
    missile.profiles = _restore_profiles(saved["profiles"])
    missile.target = ships.get(saved["target"])
    missile.contacts = list(saved["contacts"])
    for key in _PLAIN:
        setattr(missile, key, saved[key])
    for key, words in _WORDED.items():
        setattr(missile, key, words.index(saved[key]))
    return missile


def _restore_profiles(saved: list[Json]) -> list[Profile]:
    return [Profile(p["kind"], p["keys"], float(p["min_tons"])) for p in saved]
