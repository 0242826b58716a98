"""T24: the table as one seat may see it."""

from birdsaway.core.hexes import length, to_xy, write_hex
from birdsaway.core.pieces import BOGEY, UNSEEN, in_view
from birdsaway.core.schema import visible
from birdsaway.core.seats import REFEREE, SPECTATOR, UNKNOWN_SIDE, audience_of
from birdsaway.core.views import Awareness, Zone
from birdsaway.games.tne import saving
from birdsaway.games.tne.details import asset_words, course_words, ship_details
from birdsaway.games.tne.events import phrases
from birdsaway.games.tne.model import missiles
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import nose_on
from birdsaway.games.tne.model.missiles import FATES, STATES, Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.view import MissileSheet, MissileView, PieceView, Position, ShipView
from birdsaway.ruleset.ship_views import Details, add_standing, removed_names

_STEPS: tuple[Awareness, ...] = ("unseen", "bogey", "identified")
_DOING = {
    "silent": "running silent",
    "searching": "searching",
    "tracking": "tracking {target}",
    "lost": "lost track of {target}",
    "runaway": "running away",
    "rogue": "turned about",
    "controlled": "guided at {target}",
}
_ENDED = {
    missiles.HIT: "hit {by}",
    missiles.MISSED: "missed {by}",
    missiles.SHOT_DOWN: "shot down by {by}",
    missiles.LOST: "lost for good",
    missiles.DUD: "never armed",
    missiles.JAMMED: "would not launch",
    missiles.EXPLODED: "exploded in flight",
    missiles.REFUSED: "refused to engage",
    missiles.REMOVED: "removed by the referee",
}


def position(battle: BattleState, seat: str) -> Position:
    setting = battle.setting.view(battle.sides_known(seat))
    bogeys = [battle.ship(name) for name in battle.bogeys.get(seat, ())]
    return {
        "turn": battle.turn,
        **setting,
        "ships": [_ship(battle, ship, seat) for ship in in_view(battle.everyone, seat)],
        "bogeys": [
            {**_piece(ship, seat, [], []), "side": UNKNOWN_SIDE}
            for ship in dict.fromkeys(bogeys)
            if ship and ship.step(seat) == BOGEY
        ],
        "removed": removed_names(battle.everyone, seat),
        "missiles": missiles_seen(battle, seat),
        "designs": _designs(battle, seat),
    }


def missiles_seen(battle: BattleState, seat: str) -> list[MissileView]:
    if seat == REFEREE:
        own, contacts = battle.missiles, []
    else:
        index = battle.game.seats.index(seat)
        own = [m for m in battle.missiles if m.side == seat and _on_owners_map(battle, m)]
        seen = (missile for missile in battle.missiles if missile.contacts[index])
        contacts = sorted(seen, key=lambda missile: missile.contacts[index])
    shown = [_missile(battle, m, seat) for m in own] + [_contact(battle, m, seat) for m in contacts]
    if battle.hiding:
        sides = battle.sides_known(seat)
        for view in shown:
            view["side"] = view["side"] if view["side"] in sides else UNKNOWN_SIDE
    ships = in_view(battle.everyone, seat)
    if any(ship.course or ship.hull.sheet.get("by_hand") for ship in ships):
        for missile, view in zip([*own, *contacts], shown, strict=True):
            hour, speed = nose_on(missile.vq, missile.vr, 12), length(missile.vq, missile.vr)
            view["details"].append(("Course", course_words(hour, speed)))
    if battle.setting.companion:
        _number_counters(battle, [*own, *contacts], shown)
    return shown


def _number_counters(
    battle: BattleState, missiles: list[Missile], views: list[MissileView]
) -> None:
    """Give each missile that is on the shared screen the number that it has there."""
    shared = battle.game.seats.index(SPECTATOR)
    for missile, view in zip(missiles, views, strict=True):
        if number := missile.contacts[shared]:
            view["counter"] = number
            view["details"].append(("Counter", str(number)))


def _on_owners_map(battle: BattleState, missile: Missile) -> bool:
    return not missile.fate or missile.fate_turn == battle.turn


def _designs(battle: BattleState, seat: str) -> dict[str, DesignSpec]:
    designs = battle.game.designs
    names: list[str] = list(designs) if seat == REFEREE else []
    if seat in battle.sides:
        names = battle.designs_known(seat)
    return {name: designs[name].sheet for name in names}


def _piece(piece: Ship | Missile, seat: str, zones: list[Zone], details: Details) -> PieceView:
    # In mid-turn, an attacker is shown where the guns find it.
    at = piece.spot() if isinstance(piece, Missile) else (piece.q, piece.r)
    return {
        "name": piece.known_as(seat),
        "side": piece.side,
        "at": write_hex(at),
        "velocity": piece.velocity,
        "xy": to_xy(at),
        "vxy": to_xy((piece.vq, piece.vr)),
        "zones": zones,
        "details": details,
    }


def ship_sheet(ship: Ship, seat: str) -> ShipSheet:
    sheet = visible(ShipSheet, saving.SHIP.sheet(ship), audience_of(seat, ship.side))
    # T9: its code is a secret only while it is silent.
    if ship.answer:
        sheet["transponder"] = ship.answer
    return sheet


def _ship(battle: BattleState, ship: Ship, seat: str) -> ShipView:
    sheet = ship_sheet(ship, seat)
    dampers = [] if ship.disabled else [gun for gun in ship.hull.guns if not gun.laser]
    ranges = sorted({int(damper.range) for damper in dampers})
    zones: list[Zone] = [{"kind": "damper", "radius": reach + 0.5} for reach in ranges]
    piece = _piece(ship, seat, zones, ship_details(sheet))
    view: ShipView = {
        **piece,  # type: ignore[typeddict-item]  # mypy looks for the optional keys here
        "damage": ship.damage,
        "hull": ship.hull.structure,
        "disabled": ship.disabled,
        "sheet": sheet,
    }
    if seat not in (REFEREE, SPECTATOR):
        view["state"] = saving.SHIP.shown(ship, seat)
        if sheet.get("hidden") and ship.step(SPECTATOR) != UNSEEN:
            view["exposed"] = True
    add_standing(view, ship, battle.turn)
    if seat == REFEREE and ship.hidden and ship.arrives is None:
        team = battle.setting.alliances.team(ship.side)
        others = [side for side in battle.sides if side not in team]
        if all(ship.step(side) > ship.step(SPECTATOR) for side in others):
            others.append(SPECTATOR)
        view["known"] = {side: _STEPS[ship.step(side)] for side in others}
    return view


def missile_sheet(missile: Missile, seat: str) -> MissileSheet:
    if seat not in (REFEREE, missile.side):
        lost = missile.target if seat == missile.defender() else None
        return {"steer": True, "target": lost.name} if lost else {}
    state, design = STATES[missile.state], missile.design
    sheet: MissileSheet = {
        "design": design.name,
        "ship": missile.launcher,
        "order": missile.mission.for_one(),
        "state": state,
        "target": missile.target.known_as(seat) if missile.target else None,
        "steer": state == "lost" and not missile.fate,
        "nose": missile.nose,
        "thrust": design.thrust,
        "fuel": missile.fuel,
        "active": missile.active,
        "asset": missile.believed,
        "programmed": missile.programmed,
    }
    if state == "controlled":
        sheet["director"], sheet["asset"] = missile.director, missile.operator
    if state == "searching" and missile.aim:
        sheet["toward"] = write_hex((missile.aim_q, missile.aim_r))
    if seat == REFEREE:
        sheet["true_asset"] = missile.attack_asset()
    if missile.fault and (seat == REFEREE or missile.fault_shown):
        sheet["fault"] = missile.fault
    return sheet


def _missile(battle: BattleState, missile: Missile, seat: str) -> MissileView:
    sheet, design = missile_sheet(missile, seat), missile.design
    if seat == missile.side and not missile.fate:
        sheet["flight"] = saving.MISSILE.shown(missile, seat)
    doubtful = missile.programmed or sheet.get("true_asset", sheet["asset"]) != sheet["asset"]
    details = [
        ("From", missile.launcher),
        ("Sent", _sent(missile, sheet)),
        ("Fuel", f"{missile.fuel} of {design.fuel}"),
        ("Nose", f"{missile.nose} o'clock"),
        ("Asset", asset_words(sheet) if doubtful else str(sheet["asset"])),
    ]
    if seat == REFEREE:
        sides = [side for side in missile.watchers() if side in battle.sides]
        names = ", ".join(f"{side} ({missile.known_as(side)})" for side in sides)
        details.append(("Seen by", names or "no enemy"))
    zones: list[Zone] = []
    if missile.fate:
        status = _ENDED[missile.fate].format(by=battle.name_for(seat, missile.ended_by))
    else:
        status = _DOING[sheet["state"]].format(target=sheet["target"] or "nothing")
        if sheet["state"] in ("searching", "tracking", "lost"):
            heading, width = int(missile.nose) % 12 * 30.0, design.cone
            reach = int(design.sensor_range)
            zones = [{"kind": "cone", "radius": reach, "heading": heading, "width": width}]
    view = _flying(missile, _piece(missile, seat, zones, details), status, missile.fate, sheet)
    if seat == REFEREE and missile.fate and not missile.end:
        view["adrift"] = True
    return view


def _sent(missile: Missile, sheet: MissileSheet) -> str:
    order = sheet["order"]
    if missile.design.guided:
        director = f", guided by director {sheet['director']}" if "director" in sheet else ""
        return f"at {order['target']}{director}"
    return phrases.mission(order)


def _contact(battle: BattleState, missile: Missile, seat: str) -> MissileView:
    """Return a contact's view. Its only fates are those that can be seen: one adrift coasts on."""
    sheet = missile_sheet(missile, seat)
    status = f"lost track of {sheet['target']}" if sheet else "contact"
    if missile.end:
        status = _ENDED[missile.end].format(by=battle.name_for(seat, missile.ended_by))
    if flight := saving.MISSILE.shown(missile, seat):
        sheet["flight"] = flight
    return _flying(missile, _piece(missile, seat, [], []), status, missile.end, sheet)


def _flying(
    missile: Missile, piece: PieceView, status: str, fate: int, sheet: MissileSheet
) -> MissileView:
    return {
        **piece,  # type: ignore[typeddict-item]  # mypy looks for the optional key here
        "from_xy": to_xy((missile.from_q, missile.from_r)),
        "status": status,
        "fate": FATES[fate] if fate else None,
        "sheet": sheet,
    }
