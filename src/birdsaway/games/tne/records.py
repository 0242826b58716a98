"""The sheet of a ship or missile as it now stands, built up from what a seat may know (T24)."""

from birdsaway.core.data import Json
from birdsaway.core.hexes import write_hex
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.events.audiences import defender
from birdsaway.games.tne.events.facts import motion
from birdsaway.games.tne.model.missiles import STATES, Missile
from birdsaway.games.tne.model.ships import Ship

# Fuel is left out, as it would show what a ship spent on evasion.
_PUBLIC = (
    "name", "side", "class", "tons", "thrust", "armour", "structure", "size_levels",
    "sensor", "launchers", "lasers", "dampers",
)  # fmt: skip


def ship_sheet(ship: Ship, seat: str) -> Json:
    """Any seat's sheet is a valid ship of a scenario."""
    given = ship.hull.sheet
    sheet = {key: given[key] for key in _PUBLIC if key in given}
    sheet |= motion(ship) | {"damage": ship.damage}
    if ship.answer:
        sheet["transponder"] = ship.transponder
    if seat not in (REFEREE, ship.side):
        return sheet
    sheet |= {"fuel": ship.fuel, "magazine": dict(ship.magazine), "blocked": ship.blocked}
    sheet["transponder_on"] = ship.transponder_on
    if ship.transponder:
        sheet["transponder"] = ship.transponder
    if "robotics" in given:
        sheet["robotics"] = given["robotics"]
    if ready := ship.programmed:
        sheet["programmed"] = {
            "missile": ready["missile"],
            "keep": ready["keep"],
            "asset": ready["asset"],
        }
        if seat == REFEREE:
            sheet["programmed"] |= {"true_asset": ready["true_asset"], "fault": ready["fault"]}
    return sheet


def missile_sheet(missile: Missile, seat: str) -> Json:
    """`steer` is true while the seat may give it a move under T13."""
    if seat not in (REFEREE, missile.side):
        lost = missile.target if seat == defender(missile) else None
        return {"steer": True, "target": lost.name} if lost else {}
    state, design = STATES[missile.state], missile.design
    sheet: Json = {
        "design": design.name,
        "ship": missile.launcher,
        "order": {key: value for key, value in missile.mission.order.items() if key != "count"},
        "state": state,
        "target": missile.target.name if missile.target else None,
        "steer": state == "lost" and not missile.fate,
        "nose": missile.nose,
        "thrust": design.thrust,
        "fuel": missile.fuel,
        "active": missile.active,
        "asset": missile.believed,
        "programmed": missile.programmed,
    }
    if state == "searching" and missile.aim:
        sheet["toward"] = write_hex((missile.aim_q, missile.aim_r))
    if seat == REFEREE:
        sheet["true_asset"] = missile.asset
    if missile.fault and (seat == REFEREE or missile.fault_shown):
        sheet["fault"] = missile.fault
    return sheet
