"""The referee's edits. Each seat is told only of changes to what it could already see."""

from birdsaway.core.data import Json
from birdsaway.core.hexes import read_hex, read_offset
from birdsaway.core.pieces import launch_key
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.engine import launch, seeker, sighting
from birdsaway.games.tne.events.audiences import everyone, watchers
from birdsaway.games.tne.events.facts import motion
from birdsaway.games.tne.model.battle import Battle, name_order
from birdsaway.games.tne.model.memory import Mission, profiles
from birdsaway.games.tne.model.missiles import ONWARD, REMOVED, SEARCHING, Missile
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.records import missile_sheet, ship_sheet

# The referee's word is no numbered rule; it is filed under the one that gives the referee all.
_RULE = "T24"
_PLACING = ("ship", "at", "velocity", "fuel", "nose")


def apply(battle: Battle, edit: Json) -> None:
    ships = {ship.name: ship for ship in battle.ships}
    missiles = {missile.known_as(REFEREE): missile for missile in battle.missiles}
    if "ship" in edit:
        _change_ship(battle, ships[edit["ship"]], edit["set"])
    elif "missile" in edit:
        _change_missile(battle, missiles[edit["missile"]], edit["set"], ships)
    elif "add_ship" in edit:
        _add_ship(battle, Ship(Hull(edit["add_ship"], battle.game.sides)))
    elif "add_missile" in edit:
        _add_missile(battle, ships[edit["add_missile"]["ship"]], edit["add_missile"])
    elif "remove_ship" in edit:
        _remove_ship(battle, ships[edit["remove_ship"]])
    else:
        _remove_missile(battle, missiles[edit["remove_missile"]])


def _tell_changes(battle: Battle, seat: str, name: str, before: Json, after: Json) -> None:
    changed = {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}
    if changed:
        battle.log.tell([seat], _RULE, "edited", {"name": name, "set": changed})


def _audience(missile: Missile) -> list[str]:
    """A missile adrift is no longer on its owner's map."""
    return [REFEREE, *([] if missile.fate else [missile.side]), *watchers(missile)]


def _set_ships(battle: Battle, ships: list[Ship]) -> None:
    battle.listed, battle.ships = ships, name_order(ships)


def _change_ship(battle: Battle, old: Ship, values: Json) -> None:
    sheet = ship_sheet(old, REFEREE) | values
    sheet["magazine"] = old.magazine | values.get("magazine", {})
    new = Ship(Hull(sheet, battle.game.sides))
    _set_ships(battle, [new if ship is old else ship for ship in battle.listed])
    for missile in battle.missiles:
        if missile.target is old:
            missile.target = new
    for seat in everyone(battle):
        _tell_changes(battle, seat, new.name, ship_sheet(old, seat), ship_sheet(new, seat))


def _add_ship(battle: Battle, ship: Ship) -> None:
    _set_ships(battle, [*battle.listed, ship])
    battle.log.tell(everyone(battle), _RULE, "added", {"name": ship.name, **motion(ship)})


def _remove_ship(battle: Battle, gone: Ship) -> None:
    """A missile that was after it searches afresh."""
    _set_ships(battle, [ship for ship in battle.listed if ship is not gone])
    for missile in battle.missiles:
        if missile.target is gone:
            missile.state, missile.target, missile.aim = SEARCHING, None, ONWARD
    battle.log.tell(everyone(battle), _RULE, "removed", {"name": gone.name})


def _place(missile: Missile, values: Json) -> None:
    if "at" in values:
        missile.q, missile.r = missile.from_q, missile.from_r = read_hex(values["at"])
    if "velocity" in values:
        missile.vq, missile.vr = read_offset(values["velocity"])
    missile.fuel = values.get("fuel", missile.fuel)


def _change_missile(battle: Battle, missile: Missile, values: Json, ships: dict[str, Ship]) -> None:
    def known(seat: str) -> Json:
        return motion(missile) | missile_sheet(missile, seat)

    before = {seat: known(seat) for seat in _audience(missile)}
    _place(missile, values)
    if "target" in values:
        seeker.track(missile, ships[values["target"]], False)
        missile.active = missile.design.active
    missile.nose = values.get("nose", missile.nose)
    if "asset" in values:
        missile.believed = missile.asset = values["asset"]
    missile.asset = values.get("true_asset", missile.asset)
    for seat, sheet in before.items():
        _tell_changes(battle, seat, missile.known_as(seat), sheet, known(seat))


def _add_missile(battle: Battle, ship: Ship, values: Json) -> None:
    order = {key: value for key, value in values.items() if key not in _PLACING}
    battle.added += 1
    # No launch is made in turn 0, so these keys are free.
    key = launch_key(ship.key, 0, battle.added)
    missile = launch.new_missile(
        battle, ship, Mission(order, profiles(order, battle.classes())), key
    )
    _place(missile, values)
    for seat in (REFEREE, ship.side):
        battle.log.tell([seat], _RULE, "added", {"name": missile.known_as(seat), **motion(missile)})
    launch.take_aim(battle, missile)
    missile.nose = values.get("nose", missile.nose)
    sighting.share_contacts(battle)


def _remove_missile(battle: Battle, missile: Missile) -> None:
    for seat in _audience(missile):
        battle.log.tell([seat], _RULE, "removed", {"name": missile.known_as(seat)})
    missile.finish(REMOVED, battle.turn, "")
