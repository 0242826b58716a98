"""The fields of an order."""

from collections.abc import Sequence

from birdsaway.core.data import Json
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.games.yags.model.design import LASER, Design
from birdsaway.ruleset.forms import (
    COUNT,
    Field,
    Option,
    by_range,
    enemies,
    flying,
    options,
    stocked,
)


def order_fields(
    tables: Json, view: Position, ship: ShipView, referee: bool = False
) -> list[Field]:
    own = [missile for missile in flying(view) if missile["side"] == ship["side"]]
    contacts = [missile for missile in flying(view) if missile["side"] != ship["side"]]
    targets, sheet, able = enemies(view, ship), ship["sheet"], not ship["disabled"]
    armed = able and (sheet["guns"] or sheet["dampers"])
    offered = [
        (able and stocked(ship), _launch(tables, view, stocked(ship), targets)),
        (able, Field("burn", "Burn (g)", "offset", rule="Y2", clears=["move_to"])),
        (able and sheet["guns"], _fire(sheet["guns"], targets)),
        (own, _steer(own)),
        (armed and contacts, _engage(by_range(contacts, ship))),
        (armed, _HOLD_FIRE),
        (referee, _MOVE_TO),
    ]
    return [field for usable, field in offered if usable]


_HOLD_FIRE = Field(
    "hold_fire", "Hold fire", "switch", "Shoot only at what this order names.", "Y16", folded=True
)
_MOVE_TO = Field(
    "move_to", "Move by hand to", "place", "With no limit.", "Y2", folded=True, clears=["burn"]
)


def settings(tables: Json, view: Position, names: Sequence[str]) -> list[Field]:
    """What is fixed at launch, for missiles of those designs."""
    designs = [Design(tables, name, view["designs"][name]) for name in names]
    return [
        Field(
            "dodge",
            "Dodge point defence",
            "switch",
            "Harder to shoot down, at a cost to its attack.",
            "Y11",
        ),
        Field(
            "standoff",
            "Standoff (inches)",
            "number",
            "Empty: its short range.",
            "Y13",
            low=0,
            only_for=[design.name for design in designs if design.effect == LASER],
        ),
        Field(
            "arrive",
            "Arrive in turn",
            "number",
            "Empty: as soon as it can.",
            "Y21",
            low=view["turn"] + 1,
            folded=True,
        ),
        Field(
            "boost",
            "Booster's burn each turn (g)",
            "offset",
            "Empty: the autopilot chooses.",
            "Y5",
            folded=True,
            only_for=[design.name for design in designs if design.boosted],
        ),
    ]


def _launch(tables: Json, view: Position, names: list[str], targets: list[Option]) -> Field:
    boosted = [name for name in names if view["designs"][name]["booster"]]
    fields = [
        Field("missile", "Missile", "one", options=options(names), needed=True),
        COUNT,
        Field("target", "Target", "one", options=targets, needed=True, pointed=True),
        *settings(tables, view, names),
        Field(
            "boost_at_launch",
            "Light the booster at launch",
            "switch",
            rule="Y5",
            folded=True,
            only_for=boosted,
        ),
        Field(
            "burn", "First burn (g)", "offset", "Empty: the autopilot flies.", "Y21", folded=True
        ),
    ]
    return Field("launch", "Launch missiles", "list", rule="Y6", fields=fields)


def _fire(guns: list[Json], targets: list[Option]) -> Field:
    weapons, mounts = (dict.fromkeys(gun[key] for gun in guns) for key in ("weapon", "mount"))
    fields = [
        Field("target", "Target", "one", options=targets, needed=True, pointed=True),
        Field("count", "How many guns", "number", "Empty: all.", low=1),
        Field("weapon", "Only this weapon", "one", options=options(weapons), folded=True),
        Field("mount", "Only this mount", "one", options=options(mounts), folded=True),
    ]
    hint = "Guns fired at a ship do not defend this turn."
    return Field("fire", "Fire guns at a ship", "list", hint, "Y16", fields=fields)


def _steer(missiles: list[MissileView]) -> Field:
    names = options(missile["name"] for missile in missiles)
    boosted = [missile["name"] for missile in missiles if missile["sheet"].get("booster")]
    fields = [
        Field("missile", "Missile", "one", options=names, needed=True, pointed=True),
        Field("burn", "Burn (g)", "offset", "In place of the autopilot's, for this turn.", "Y21"),
        Field("jettison", "Jettison its booster", "switch", rule="Y5", only_for=boosted),
    ]
    return Field("steer", "Steer a missile", "list", rule="Y21", folded=True, fields=fields)


def _engage(contacts: list[Option]) -> Field:
    return Field(
        "engage",
        "Shoot at these missiles first",
        "many",
        rule="Y16",
        options=contacts,
        folded=True,
        pointed=True,
    )
