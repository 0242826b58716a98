"""In a melee, the part of the fight that concerns one ship or missile."""

from collections.abc import Sequence
from math import dist, hypot

from birdsaway.core.measure import ahead
from birdsaway.core.views import EventView, MissileView, ShipView, TurnView


def traffic(views: Sequence[TurnView], focus: str) -> list[TurnView] | None:
    """The views with only its missiles and marks. None if nothing in the last has that name."""
    view = views[-1]
    ships = [ship for ship in view["ships"] if ship["name"] == focus]
    salvo = [missile for missile in view["missiles"] if missile["name"] == focus]
    if not ships and not salvo:
        return None
    places = {(missile["side"], missile["xy"]) for missile in salvo}
    names = {
        missile["name"]
        for missile in view["missiles"]
        if (missile["side"], missile["xy"]) in places
        or (ships and _concerns(missile, ships[0], view["ships"]))
    }
    return [
        {
            **each,
            "missiles": [missile for missile in each["missiles"] if missile["name"] in names],
            "events": [event for event in each["events"] if _names(event) & {focus, *names}],
        }
        for each in views
    ]


def _names(event: EventView) -> set[str]:
    return {event["facts"].get(key, "") for key in ("ship", "target", "missile")}


def _concerns(missile: MissileView, ship: ShipView, ships: Sequence[ShipView]) -> bool:
    """A missile whose target is not known is taken to be for the enemy nearest its course."""
    sheet = missile["sheet"]
    if ship["name"] in (sheet.get("ship"), sheet.get("target")):
        return True
    if sheet.get("target") or missile["side"] == ship["side"]:
        return False
    enemies = (other for other in ships if other["side"] != missile["side"])
    return min(enemies, key=lambda other: _off_course(missile, other)) is ship


def _off_course(missile: MissileView, ship: ShipView) -> float:
    """How near it will pass if both coast, or how far off it is if it is drawing away."""
    gap = [there - here for here, there in zip(missile["xy"], ship["xy"], strict=True)]
    closing = [own - its for own, its in zip(missile["vxy"], ship["vxy"], strict=True)]
    if gap[0] * closing[0] + gap[1] * closing[1] <= 0:
        return dist(ahead(missile), ahead(ship))
    return abs(gap[0] * closing[1] - gap[1] * closing[0]) / hypot(*closing)
