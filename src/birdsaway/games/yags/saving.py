"""The whole state as plain data, and back. Saved battles hold this, so its keys must not change."""

from birdsaway.core.data import Json
from birdsaway.games.yags.model.battle import Battle, Game
from birdsaway.games.yags.model.booster import Booster
from birdsaway.games.yags.model.missiles import FATES, Missile
from birdsaway.games.yags.model.ships import Hull, Ship

# A missile's attributes that are stored just as they are.
_PLAIN = (
    *("x", "y", "vx", "vy", "from_x", "from_y", "fuel", "dodge", "standoff", "arrive", "due"),
    *("attacking", "agility", "distance", "stopped_by", "spent"),
)


def ship_sheet(ship: Ship) -> Json:
    """The ship as a scenario would write it now."""
    written = ship.build.written
    return {
        **written,
        "at": [ship.x, ship.y],
        "velocity": [ship.vx, ship.vy],
        "damage": ship.damage,
        "guns": [dict(gun) for gun in written["guns"]],
        "launchers": [dict(launcher) for launcher in written["launchers"]],
        "magazine": dict(ship.magazine),
    }


def booster_sheet(booster: Booster) -> Json:
    return {"boost": [booster.x, booster.y], "fuel": booster.fuel, "lights": booster.lights}


def dump(battle: Battle) -> Json:
    return {
        "turn": battle.turn,
        "contacts": battle.contacts,
        "ships": [{"sheet": ship_sheet(s), "down": list(s.down)} for s in battle.ships.values()],
        "missiles": [_dump_missile(missile) for missile in battle.missiles],
    }


def _dump_missile(missile: Missile) -> Json:
    return {
        "side": missile.side,
        "key": missile.key,
        "number": missile.number,
        "contact": missile.contact,
        "design": missile.design.name,
        "ship": missile.ship,
        "launched": missile.launched,
        "target": missile.target.name if missile.target else None,
        "booster": booster_sheet(missile.booster) if missile.booster else None,
        "fate": FATES[missile.fate],
        **{name: getattr(missile, name) for name in _PLAIN},
    }


def restore_ship(game: Game, sheet: Json, down: list[int], turn: int) -> Ship:
    """A ship as it stands after `turn` turns. Systems that `down` does not cover are working."""
    ship = Ship(Hull(game.tables, game.figures, sheet), game.figures)
    ship.down = (down + ship.down)[: ship.build.systems]
    ship.take_stock(game.figures, turn + 1)
    return ship


def restore(game: Game, state: Json) -> Battle:
    turn = state["turn"]
    ships = [restore_ship(game, ship["sheet"], ship["down"], turn) for ship in state["ships"]]
    battle = Battle(game, turn, ships)
    battle.contacts = state["contacts"]
    battle.missiles = [_restore_missile(battle, stored) for stored in state["missiles"]]
    return battle


def _restore_missile(battle: Battle, stored: Json) -> Missile:
    design = battle.game.designs[stored["design"]]
    missile = Missile(
        stored["side"], stored["key"], stored["number"], design, stored["ship"], stored["launched"]
    )
    for name in _PLAIN:
        setattr(missile, name, stored[name])
    # Format 1 had one number for both.
    missile.contact = stored.get("contact", missile.number)
    missile.target = battle.ships.get(stored["target"])
    missile.fate = FATES.index(stored["fate"])
    if booster := stored["booster"]:
        x, y = booster["boost"]
        missile.booster = Booster(x, y, booster["fuel"], booster["lights"])
    return missile
