"""The referee's edits between turns. An edit to a secret is told to its own side alone."""

from birdsaway.core.data import Json
from birdsaway.core.pieces import name_key
from birdsaway.games.yags.engine.flight import give_up
from birdsaway.games.yags.engine.launch import arm
from birdsaway.games.yags.events.teller import Teller
from birdsaway.games.yags.model.battle import Battle
from birdsaway.games.yags.model.missiles import REMOVED, Missile
from birdsaway.games.yags.model.orders import Launch, missile_number, pair
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.saving import restore_ship, ship_sheet

_RULE = "Y20"


def apply(battle: Battle, edit: Json, tell: Teller) -> None:
    if "add_ship" in edit:
        _add_ship(battle, edit["add_ship"], tell)
    elif "remove_ship" in edit:
        _remove_ship(battle, edit["remove_ship"], tell)
    elif "add_missile" in edit:
        _add_missile(battle, edit["add_missile"], tell)
    elif "remove_missile" in edit:
        _remove_missile(battle, _find(battle, edit["remove_missile"]), tell)
    elif "ship" in edit:
        _set_ship(battle, battle.ships[edit["ship"]], edit["set"], tell)
    else:
        _set_missile(battle, _find(battle, edit["missile"]), edit["set"], tell)


def _find(battle: Battle, name: str) -> Missile:
    return battle.by_number()[missile_number(name)]


def _add_ship(battle: Battle, sheet: Json, tell: Teller) -> None:
    battle.muster([*battle.ships.values(), restore_ship(battle.game, sheet, [], battle.turn)])
    tell.everyone(_RULE, "added", {"ship": sheet["name"], "at": sheet["at"]})


def _remove_ship(battle: Battle, name: str, tell: Teller) -> None:
    gone = battle.ships[name]
    battle.muster([ship for ship in battle.ships.values() if ship is not gone])
    tell.everyone(_RULE, "removed", {"ship": name})
    for missile in battle.missiles:
        if missile.target is gone:
            missile.target = None
            if missile.live():
                give_up(battle, missile)


def _set_ship(battle: Battle, old: Ship, values: Json, tell: Teller) -> None:
    sheet = ship_sheet(old) | {key: value for key, value in values.items() if key != "restart"}
    sheet["magazine"] = old.magazine | values.get("magazine", {})
    new = restore_ship(battle.game, sheet, [] if values.get("restart") else old.down, battle.turn)
    battle.muster([new if ship is old else ship for ship in battle.ships.values()])
    for missile in battle.missiles:
        if missile.target is old:
            missile.target = new
    if seen := {key: value for key, value in values.items() if key != "magazine"}:
        tell.everyone(_RULE, "edited", {"ship": new.name, "set": seen})
    if "magazine" in values:
        facts = {"ship": new.name, "set": {"magazine": values["magazine"]}}
        tell.owner(new.side, _RULE, "edited", facts)


def _add_missile(battle: Battle, written: Json, tell: Teller) -> None:
    """It counts as launched in the turn just played, and costs its ship nothing."""
    ship, number = battle.ships[written["ship"]], battle.contacts + 1
    design = battle.game.designs[written["missile"]]
    missile = Missile(
        ship.side, name_key(f"added {number}"), number, design, ship.name, battle.turn
    )
    missile.place(*pair(written.get("at", [ship.x, ship.y])))
    missile.vx, missile.vy = pair(written.get("velocity", [ship.vx, ship.vy]))
    missile.fuel = float(written.get("fuel", design.delta_v))
    line = Launch({**written, "boost_at_launch": True})
    arm(battle, missile, battle.ships[line.target], line, battle.turn + 1)
    battle.add(missile)
    tell.seen(missile, _RULE, "added", {"at": [missile.x, missile.y]})


def _remove_missile(battle: Battle, missile: Missile, tell: Teller) -> None:
    missile.fate = REMOVED
    battle.missiles = [other for other in battle.missiles if other is not missile]
    tell.seen(missile, _RULE, "removed", {})


def _set_missile(battle: Battle, missile: Missile, values: Json, tell: Teller) -> None:
    if "at" in values:
        missile.place(*pair(values["at"]))
    if "velocity" in values:
        missile.vx, missile.vy = pair(values["velocity"])
    if "target" in values:
        missile.target = battle.ships[values["target"]]
    if values.get("jettison"):
        missile.booster = None
    missile.fuel = float(values.get("fuel", missile.fuel))
    missile.standoff = float(values.get("standoff", missile.standoff))
    missile.dodge = values.get("dodge", missile.dodge)
    missile.arrive = values.get("arrive", missile.arrive)
    missile.due = 0
    # The change may give a spent missile another chance. If not, its next move gives it up again.
    missile.spent = -1

    seen = {key: value for key, value in values.items() if key in ("at", "velocity")}
    if seen:
        tell.seen(missile, _RULE, "edited", {"set": seen})
    if secret := {key: value for key, value in values.items() if key not in seen}:
        tell.secret(missile, _RULE, "edited", {"set": secret})
