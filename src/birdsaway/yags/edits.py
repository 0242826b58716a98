"""The referee's edits between turns. An edit to a secret is told to its own side alone."""

from birdsaway.core.data import Json
from birdsaway.core.pieces import name_key
from birdsaway.yags.engine.flight import give_up
from birdsaway.yags.engine.launch import arm
from birdsaway.yags.engine.missiles import REMOVED, Missile
from birdsaway.yags.engine.orders import Launch, missile_number, pair
from birdsaway.yags.engine.ships import Ship
from birdsaway.yags.engine.table import Table
from birdsaway.yags.saving import restore_ship, ship_sheet
from birdsaway.yags.telling import Teller

_RULE = "Y20"


def apply(table: Table, edit: Json, tell: Teller) -> None:
    if "add_ship" in edit:
        _add_ship(table, edit["add_ship"], tell)
    elif "remove_ship" in edit:
        _remove_ship(table, edit["remove_ship"], tell)
    elif "add_missile" in edit:
        _add_missile(table, edit["add_missile"], tell)
    elif "remove_missile" in edit:
        _remove_missile(table, _find(table, edit["remove_missile"]), tell)
    elif "ship" in edit:
        _set_ship(table, table.ships[edit["ship"]], edit["set"], tell)
    else:
        _set_missile(table, _find(table, edit["missile"]), edit["set"], tell)


def _find(table: Table, name: str) -> Missile:
    return table.by_number()[missile_number(name)]


def _add_ship(table: Table, sheet: Json, tell: Teller) -> None:
    table.muster([*table.ships.values(), restore_ship(table.game, sheet, [], table.turn)])
    tell.everyone(_RULE, "added", {"ship": sheet["name"], "at": sheet["at"]})


def _remove_ship(table: Table, name: str, tell: Teller) -> None:
    gone = table.ships[name]
    table.muster([ship for ship in table.ships.values() if ship is not gone])
    tell.everyone(_RULE, "removed", {"ship": name})
    for missile in table.missiles:
        if missile.target is gone:
            missile.target = None
            if missile.live():
                give_up(missile, table.turn, tell)


def _set_ship(table: Table, old: Ship, values: Json, tell: Teller) -> None:
    sheet = ship_sheet(old) | {key: value for key, value in values.items() if key != "restart"}
    sheet["magazine"] = old.magazine | values.get("magazine", {})
    new = restore_ship(table.game, sheet, [] if values.get("restart") else old.down, table.turn)
    table.muster([new if ship is old else ship for ship in table.ships.values()])
    for missile in table.missiles:
        if missile.target is old:
            missile.target = new
    if seen := {key: value for key, value in values.items() if key != "magazine"}:
        tell.everyone(_RULE, "edited", {"ship": new.name, "set": seen})
    if "magazine" in values:
        facts = {"ship": new.name, "set": {"magazine": values["magazine"]}}
        tell.owner(new.side, _RULE, "edited", facts)


def _add_missile(table: Table, written: Json, tell: Teller) -> None:
    """It counts as launched in the turn just played, and costs its ship nothing."""
    ship, number = table.ships[written["ship"]], table.contacts + 1
    design = table.game.designs[written["missile"]]
    missile = Missile(ship.side, name_key(f"added {number}"), number, design, ship.name, table.turn)
    missile.place(*pair(written.get("at", [ship.x, ship.y])))
    missile.vx, missile.vy = pair(written.get("velocity", [ship.vx, ship.vy]))
    missile.fuel = float(written.get("fuel", design.delta_v))
    line = Launch({**written, "boost_at_launch": True})
    arm(table, missile, table.ships[line.target], line, table.turn + 1)
    table.add(missile)
    tell.seen(missile, _RULE, "added", {"at": [missile.x, missile.y]})


def _remove_missile(table: Table, missile: Missile, tell: Teller) -> None:
    missile.fate = REMOVED
    table.missiles = [other for other in table.missiles if other is not missile]
    tell.seen(missile, _RULE, "removed", {})


def _set_missile(table: Table, missile: Missile, values: Json, tell: Teller) -> None:
    if "at" in values:
        missile.place(*pair(values["at"]))
    if "velocity" in values:
        missile.vx, missile.vy = pair(values["velocity"])
    if "target" in values:
        missile.target = table.ships[values["target"]]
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
