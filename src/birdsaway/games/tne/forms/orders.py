"""The fields of an order."""

from birdsaway.core.data import Json
from birdsaway.core.hexes import STEPS
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.games.tne.forms.launch import HOURS, launch_field
from birdsaway.games.tne.schema.values import DIFFICULTIES
from birdsaway.ruleset.forms import Field, by_range, enemies, flying, options, stocked

HEX_SIDES = [(str(hour), f"{hour}:00") for hour in STEPS]

_BURN = Field("burn", "Burn, by clock direction", "offset", "", "T3", HEX_SIDES, clears=["move_to"])
_DEFUSE = Field("defuse", "Defuse the blocked launchers", "switch", "It takes the turn.", "T17")
_HOLD_FIRE = Field(
    "hold_fire", "Hold fire against missiles", "switch", rule="T19", folded=True, clears=["defend"]
)
_TRANSPONDER = Field(
    "transponder",
    "Transponder",
    "text",
    "On, off, or a new code.",
    "T9",
    [(True, "on"), (False, "off")],
    folded=True,
)
_MOVE_TO = Field(
    "move_to", "Move by hand to", "place", "With no limit.", "T4", folded=True, clears=["burn"]
)


def order_fields(
    tables: Json, view: Position, ship: ShipView, referee: bool = False
) -> list[Field]:
    sheet, able = ship["sheet"], not ship["disabled"]
    contacts = [missile for missile in flying(view) if missile["side"] != ship["side"]]
    lost = [missile for missile in flying(view) if missile["sheet"].get("steer")]
    armed = able and (sheet["lasers"] or sheet["dampers"])
    driven = able and sheet["thrust"]
    programmer = able and sheet.get("robotics", {}).get("skill")
    offered = [
        (able and sheet["launchers"] and stocked(ship), launch_field(view, ship)),
        (driven, _BURN),
        (driven, _evade(tables)),
        (lost, _steer(lost)),
        (able and sheet["blocked"], _DEFUSE),
        (programmer and stocked(ship), _program(tables, ship)),
        (able and sheet["lasers"], _fire(view, ship)),
        (armed and contacts, _defend(contacts, ship)),
        (armed, _HOLD_FIRE),
        (able, _TRANSPONDER),
        (referee, _MOVE_TO),
    ]
    return [field for usable, field in offered if usable]


def _evade(tables: Json) -> Field:
    hint = f"Every {tables['attack']['evade_per_level']} make it a level harder to hit."
    return Field("evade", "Evade", "number", hint, "T14", default=0, low=0, stepped=True)


def _program(tables: Json, ship: ShipView) -> Field:
    levels = [(name, name.capitalize()) for name in DIFFICULTIES]
    keep = tables["memory"]["keep"]
    fields = [
        Field("missile", "Missile", "one", options=options(stocked(ship)), needed=True),
        Field("difficulty", "Difficulty", "one", options=levels, default="average", needed=True),
        Field("keep", "Slots for targeting", "number", default=keep, low=1, stepped=True),
    ]
    hint = "Raises one missile's attack. Launch it next turn, or lose it."
    return Field("program", "Program a missile", "form", hint, "T16", fields=fields)


def _fire(view: Position, ship: ShipView) -> Field:
    batteries = [
        (number, "{count} × {damage}".format_map(laser))
        for number, laser in enumerate(ship["sheet"]["lasers"], 1)
    ]
    fields = [
        Field("target", "Target", "one", options=enemies(view, ship), needed=True, pointed=True),
        Field("count", "How many lasers", "number", "Empty: all.", low=1),
        Field("battery", "Only this battery", "one", options=batteries, folded=True),
    ]
    hint = "Lasers fired at a ship do not defend this turn."
    return Field("fire", "Fire lasers at a ship", "list", hint, "T21", fields=fields)


def _steer(lost: list[MissileView]) -> Field:
    names = options(missile["name"] for missile in lost)
    coast = "Empty: the autopilot's. A 0 makes it coast."
    fields = [
        Field("missile", "Missile", "one", options=names, needed=True, pointed=True),
        Field("nose", "Nose", "one", options=HOURS),
        Field("burn", "Burn, by clock direction", "offset", coast, options=HEX_SIDES),
    ]
    hint = "In case the move is yours. Otherwise the autopilot acts for you."
    return Field("steer", "Steer a missile that lost track", "list", hint, "T13", fields=fields)


def _defend(contacts: list[MissileView], ship: ShipView) -> Field:
    return Field(
        "defend",
        "Shoot at these missiles first",
        "many",
        rule="T19",
        options=by_range(contacts, ship),
        folded=True,
        pointed=True,
        clears=["hold_fire"],
    )
