"""Y22: the table as one seat may know it, built up from nothing."""

from functools import lru_cache

from birdsaway.core.board import BOARDS
from birdsaway.core.data import Json
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.views import MissileView, PieceView, Position, ShipView, Zone
from birdsaway.games.yags.labels import figure, hull_state, system_name, vector
from birdsaway.games.yags.model.attack import agility_used, available
from birdsaway.games.yags.model.battle import Battle
from birdsaway.games.yags.model.design import LASER
from birdsaway.games.yags.model.hull import band_boxes
from birdsaway.games.yags.model.missiles import DAMPED, FATES, FLYING, SHOT_DOWN, Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.saving import booster_sheet, ship_sheet

Details = list[tuple[str, str]]

PUBLIC_SHIP_KEYS = (
    *("name", "side", "size", "soak", "armour", "heavy_armour", "at", "velocity", "thrust"),
    *("gunnery", "evasion", "damage", "guns", "dampers", "launchers"),
)


class YagsShipView(ShipView):
    """`now` is what hull damage and ECM leave of the ship for the coming turn."""

    now: Json


def position(battle: Battle, seat: str) -> Position:
    ships = battle.ships.values()
    known = [name for ship in ships if ship.side == seat for name in ship.magazine]
    known += [missile.design.name for missile in _listed(battle, seat) if missile.side == seat]
    designs = battle.game.designs
    return {
        "turn": battle.turn,
        "ships": [_ship(battle, ship, seat in (REFEREE, ship.side)) for ship in ships],
        "missiles": missiles_seen(battle, seat),
        "designs": {n: dict(designs[n].written) for n in (designs if seat == REFEREE else known)},
    }


def missiles_seen(battle: Battle, seat: str) -> list[MissileView]:
    return [_missile(battle, missile, seat) for missile in _listed(battle, seat)]


def _listed(battle: Battle, seat: str) -> list[Missile]:
    listed = [m for m in battle.missiles if seat != m.side or m.spent in (-1, battle.turn)]
    return sorted(listed, key=lambda m: m.number if seat in (REFEREE, m.side) else m.contact)


def _piece(name: str, piece: Ship | Missile, zones: list[Zone], details: Details) -> PieceView:
    xy, vxy = (piece.x, piece.y), (piece.vx, piece.vy)
    return {
        "name": name,
        "side": piece.side,
        "at": BOARDS["inch"].place(xy),
        "velocity": BOARDS["inch"].offset(vxy),
        "xy": xy,
        "vxy": vxy,
        "zones": zones,
        "details": list(map(_shared, details)),
    }


@lru_cache(maxsize=4096)
def _shared(detail: tuple[str, str]) -> tuple[str, str]:
    """A report holds every missile in every turn, and most of their details are the same."""
    return detail


def _ship(battle: Battle, ship: Ship, own: bool) -> YagsShipView:
    build, turn = ship.build, battle.turn + 1
    whole = ship_sheet(ship)
    sheet = whole if own else {key: whole[key] for key in PUBLIC_SHIP_KEYS if key in whole}
    dampers = sum(ship.working(damper, turn) for damper in range(build.dampers))
    zones: list[Zone] = []
    if dampers:
        zones.append({"kind": "damper", "radius": build.weapons[0].short_range})
    now = {
        "band": hull_state(build.boxes, ship.damage),
        "thrust": ship.thrust,
        "gunnery": ship.gunnery(),
        "evasion": ship.evasion(),
        "dampers": dampers,
        "salvoes": list(ship.salvoes(turn)),
        "shut_down": {system_name(build, n): t for n, t in enumerate(ship.down) if t >= turn},
    }
    return {
        **_piece(ship.name, ship, zones, _ship_details(ship, sheet, now)),
        "damage": ship.damage,
        "hull": build.boxes,
        "disabled": ship.disabled,
        "sheet": sheet,
        "now": now,
    }


def _ship_details(ship: Ship, sheet: Json, now: Json) -> Details:
    build = ship.build
    track = "/".join(map(str, (*band_boxes(build.boxes), 1)))
    guns = (f"{g['count']} × TL{g['tl']} {g['weapon']} ({g['mount']})" for g in sheet["guns"])
    down = (f"{name} through turn {turn}" for name, turn in now["shut_down"].items())
    details = [
        ("Hull", f"{ship.damage} of {build.boxes} boxes ({track}), {now['band']}"),
        ("Size", str(build.size)),
        ("Soak", str(build.soak)),
        ("Armour", f"{build.armour}{', heavy' if build.heavy_armour else ''}"),
        ("Thrust", f"{figure(ship.thrust)} g"),
        ("Gunnery", figure(now["gunnery"]) if build.weapons and not ship.disabled else ""),
        ("Evasion", "" if now["evasion"] is None else figure(now["evasion"])),
        ("Guns", ", ".join(guns)),
        ("Dampers", str(build.dampers or "")),
        ("Launchers", ", ".join(f"{m['count']} × {m['mount']}" for m in sheet["launchers"])),
        ("Magazine", ", ".join(f"{n} × {name}" for name, n in sheet.get("magazine", {}).items())),
        ("Shut down", ", ".join(down)),
    ]
    return [(label, value) for label, value in details if value]


def _missile(battle: Battle, missile: Missile, seat: str) -> MissileView:
    own = seat in (REFEREE, missile.side)
    design, size = missile.design, missile.size(battle.figures)
    fate = missile.true_fate() if own else FATES[missile.fate]
    sheet: Json = {
        "side": missile.side,
        "number": missile.contact,
        "ship": missile.ship,
        "launched": missile.launched,
        "at": [missile.x, missile.y],
        "velocity": [missile.vx, missile.vy],
        "size": size,
        "engageable": not design.point_defence_only,
        "ended": missile.fate != FLYING,
    }
    details = [
        ("Size", str(size)),
        ("Guns", "can engage it" if sheet["engageable"] else "point defence only"),
    ]
    zones: list[Zone] = []
    if own or missile.attacking:
        details += _revealed(missile, sheet)
    if own:
        details += _private(missile, sheet)
    if own and missile.live():
        reach = available(design.thrust, 0.0, missile.fuel) + missile.standoff
        zones.append({"kind": "reach", "radius": reach})
    piece = _piece(missile.known_as(seat), missile, zones, details)
    view: MissileView = {
        **piece,  # type: ignore[typeddict-item]  # mypy looks for the optional key here
        "from_xy": (missile.from_x, missile.from_y),
        "status": _status(missile, own),
        "fate": None if fate == FATES[FLYING] else fate,
        "sheet": sheet,
    }
    if seat == REFEREE and missile.fate == FLYING and missile.spent >= 0:
        view["adrift"] = True
    return view


def _revealed(missile: Missile, sheet: Json) -> Details:
    """Add what an attack gives away."""
    target = missile.target.name if missile.target else None
    warhead = missile.design.warhead
    sheet.update(warhead=warhead, target=target, fuel=missile.fuel, dodge=missile.dodge)
    return [
        ("Warhead", warhead),
        ("Target", target or "none"),
        ("Delta-v", figure(missile.fuel)),
        ("Dodging", "yes" if missile.dodge else "no"),
    ]


def _private(missile: Missile, sheet: Json) -> Details:
    """Add what only its own side ever knows."""
    design, booster = missile.design, missile.booster
    agility = missile.agility if missile.attacking else agility_used(design, missile.fuel)
    sheet.update(
        design=design.name,
        thrust=design.thrust,
        agility=agility,
        standoff=missile.standoff if design.effect == LASER else None,
        arrive=missile.arrive or None,
        due=missile.due or None,
        booster=booster_sheet(booster) if booster else None,
        spent=missile.spent >= 0,
    )
    details = [("Thrust", f"{figure(design.thrust)} g"), ("Agility", str(agility))]
    if missile.contact != missile.number:
        details.append(("Seen as", missile.known_as(SPECTATOR)))
    if design.effect == LASER:
        details.append(("Standoff", f'{figure(missile.standoff)}"'))
    if missile.arrive:
        details.append(("To arrive", f"turn {missile.arrive}"))
    if booster:
        setting = f"{vector((booster.x, booster.y))} from turn {booster.lights}"
        details.append(("Booster", f"{setting}, delta-v {figure(booster.fuel)}"))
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
