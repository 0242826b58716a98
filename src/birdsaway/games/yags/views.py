"""Y22: the table as one seat may know it, built up from nothing."""

from functools import lru_cache

from birdsaway.core.board import InchBoard
from birdsaway.core.pieces import in_view
from birdsaway.core.schema import visible
from birdsaway.core.seats import REFEREE, SPECTATOR, audience_of
from birdsaway.core.views import Zone
from birdsaway.games.yags import saving
from birdsaway.games.yags.details import ship_details
from birdsaway.games.yags.labels import figure, vector
from birdsaway.games.yags.model.attack import agility_used, available
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.damage import hull_state
from birdsaway.games.yags.model.missiles import DAMPED, FATES, FLYING, SHOT_DOWN, Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.view import (
    Fitness,
    MissileSheet,
    MissileView,
    PieceView,
    Position,
    ShipView,
)
from birdsaway.ruleset.ship_views import Details, add_standing, removed_names

_BOARD = InchBoard()


def position(battle: BattleState, seat: str) -> Position:
    ships = in_view(battle.everyone, seat)
    known = [name for ship in ships if ship.side == seat for name in ship.magazine]
    known += [missile.design.name for missile in _listed(battle, seat) if missile.side == seat]
    designs = battle.game.designs
    return {
        "turn": battle.turn,
        **battle.setting.view(battle.sides_known(seat)),
        "ships": [_ship(battle, ship, seat) for ship in ships],
        "bogeys": [],
        "removed": removed_names(battle.everyone, seat),
        "missiles": missiles_seen(battle, seat),
        "designs": {n: designs[n].sheet.copy() for n in (designs if seat == REFEREE else known)},
    }


def missiles_seen(battle: BattleState, seat: str) -> list[MissileView]:
    return [_missile(battle, missile, seat) for missile in _listed(battle, seat)]


def _listed(battle: BattleState, seat: str) -> list[Missile]:
    listed = [m for m in battle.missiles if seat != m.side or m.spent in (-1, battle.turn)]
    return sorted(listed, key=lambda m: m.number if seat in (REFEREE, m.side) else m.contact)


def _piece(name: str, piece: Ship | Missile, zones: list[Zone], details: Details) -> PieceView:
    xy, vxy = (piece.x, piece.y), (piece.vx, piece.vy)
    return {
        "name": name,
        "side": piece.side,
        "at": _BOARD.place(xy),
        "velocity": _BOARD.offset(vxy),
        "xy": xy,
        "vxy": vxy,
        "zones": zones,
        "details": list(map(_shared, details)),
    }


@lru_cache(maxsize=4096)
def _shared(detail: tuple[str, str]) -> tuple[str, str]:
    """Return one shared copy of a detail, since a report repeats most in every turn."""
    return detail


def ship_sheet(ship: Ship, seat: str) -> ShipSheet:
    return visible(ShipSheet, saving.SHIP.sheet(ship), audience_of(seat, ship.side))


def shut_down(ship: Ship, turn: int) -> dict[str, int]:
    """Return the systems that are down in a turn, each with its last turn down."""
    return {ship.hull.system_names[n]: last for n, last in enumerate(ship.down) if last >= turn}


def _ship(battle: BattleState, ship: Ship, seat: str) -> ShipView:
    hull, turn, sheet = ship.hull, battle.turn + 1, ship_sheet(ship, seat)
    dampers = sum(ship.working(damper, turn) for damper in range(hull.dampers))
    zones: list[Zone] = []
    if dampers:
        zones.append({"kind": "damper", "radius": hull.weapons[0].short_range})
    now: Fitness = {
        "band": hull_state(hull.boxes, ship.damage),
        "thrust": ship.thrust,
        "gunnery": ship.gunnery(),
        "evasion": ship.evasion(),
        "dampers": dampers,
        "salvoes": list(ship.salvoes(turn)),
        "shut_down": shut_down(ship, turn),
    }
    piece = _piece(ship.name, ship, zones, ship_details(ship, sheet, now))
    view: ShipView = {
        **piece,  # type: ignore[typeddict-item]  # mypy looks for the optional keys here
        "damage": ship.damage,
        "hull": hull.boxes,
        "disabled": ship.disabled,
        "sheet": sheet,
        "now": now,
    }
    if seat not in (REFEREE, SPECTATOR):
        view["state"] = saving.SHIP.shown(ship, seat)
    add_standing(view, ship, battle.turn)
    if seat == REFEREE and ship.sightings is not None and ship.arrives is None:
        others = [side for side in battle.sides if not battle.game.allied(side, ship.side)]
        view["known"] = {side: "identified" if ship.step(side) else "unseen" for side in others}
    return view


def missile_sheet(battle: BattleState, missile: Missile, seat: str) -> MissileSheet:
    own, design = seat in (REFEREE, missile.side), missile.design
    sheet: MissileSheet = {
        "side": missile.side,
        "number": missile.contact,
        "ship": missile.ship,
        "launched": missile.launched,
        "at": missile.at,
        "velocity": missile.velocity,
        "size": missile.size(battle.rules),
        "engageable": not design.point_defence_only,
        "ended": missile.fate != FLYING,
    }
    if own or missile.attacking:
        sheet |= {
            "warhead": design.warhead,
            "target": missile.target.name if missile.target else None,
            "fuel": missile.fuel,
            "dodge": missile.dodge,
        }
    if own:
        sheet |= {
            "design": design.name,
            "thrust": design.thrust,
            "agility": missile.agility if missile.attacking else agility_used(design, missile.fuel),
            "standoff": missile.standoff if design.effect.stands_off else None,
            "arrive": missile.arrive or None,
            "due": missile.due or None,
            "booster": None,
            "spent": missile.spent >= 0,
        }
    if own and (booster := missile.booster):
        boost = [booster.x, booster.y]
        sheet["booster"] = {"boost": boost, "fuel": booster.fuel, "lights": booster.lights}
    return sheet


def _missile(battle: BattleState, missile: Missile, seat: str) -> MissileView:
    own, sheet = seat in (REFEREE, missile.side), missile_sheet(battle, missile, seat)
    fate = missile.true_fate() if own else FATES[missile.fate]
    if (
        seat != REFEREE
        and fate == FATES[FLYING]
        and (flight := saving.MISSILE.shown(missile, seat))
    ):
        sheet["flight"] = flight
    zones: list[Zone] = []
    if own and missile.live():
        reach = available(missile.design.thrust, 0.0, missile.fuel) + missile.standoff
        zones.append({"kind": "reach", "radius": reach})
    piece = _piece(missile.known_as(seat), missile, zones, _missile_details(missile, sheet))
    view: MissileView = {
        **piece,  # type: ignore[typeddict-item]  # mypy looks for the optional key here
        "from_xy": (missile.from_x, missile.from_y),
        "status": _status(missile, own),
        "fate": None if fate == FATES[FLYING] else fate,
        "sheet": sheet,
    }
    if seat == REFEREE and missile.fate == FLYING and missile.spent >= 0:
        view["adrift"] = True
    if battle.setting.companion:
        view["counter"] = missile.contact
        view["details"].append(("Counter", str(missile.contact)))
    return view


def _missile_details(missile: Missile, sheet: MissileSheet) -> Details:
    """Return a missile's details, with only as much as the seat's `sheet` shows."""
    details = [
        ("Size", str(sheet["size"])),
        ("Guns", "can engage it" if sheet["engageable"] else "point defence only"),
    ]
    if "warhead" in sheet:
        details += [
            ("Warhead", sheet["warhead"]),
            ("Target", sheet["target"] or "none"),
            ("Delta-v", figure(sheet["fuel"])),
            ("Dodging", "yes" if sheet["dodge"] else "no"),
        ]
    if "design" not in sheet:
        return details
    details += [("Thrust", f"{figure(sheet['thrust'])} g"), ("Agility", str(sheet["agility"]))]
    if missile.contact != missile.number:
        details.append(("Seen as", missile.known_as(SPECTATOR)))
    if sheet["standoff"] is not None:
        details.append(("Standoff", f'{figure(sheet["standoff"])}"'))
    if sheet["arrive"]:
        details.append(("To arrive", f"turn {sheet['arrive']}"))
    if booster := sheet["booster"]:
        setting = f"{vector(booster['boost'])} from turn {booster['lights']}"
        details.append(("Booster", f"{setting}, delta-v {figure(booster['fuel'])}"))
    return details


def _status(missile: Missile, own: bool) -> str:
    target = missile.target.name if missile.target else "its target"
    if missile.fate in (SHOT_DOWN, DAMPED):
        return f"{FATES[missile.fate]} by {missile.stopped_by}"
    if missile.fate != FLYING:
        return f"{FATES[missile.fate]} {target}"
    if not own:
        return "contact"
    if missile.spent >= 0:
        return "spent"
    return f"attacks {target} in turn {missile.due}" if missile.due else f"aimed at {target}"
