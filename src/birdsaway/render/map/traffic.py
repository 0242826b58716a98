"""In a melee, the part of the fight that concerns one ship or missile."""

from collections.abc import Iterable, Sequence
from math import dist, hypot

from birdsaway.core.data import XY
from birdsaway.core.views import EventView, MissileView, ShipView, TurnView, ahead
from birdsaway.render.map.frame import Frame, marked
from birdsaway.render.story.summary import vessels

# More ships than this, and more things in all than that, are too many to follow.
_FEW_SHIPS, _FEW_THINGS = 5, 18


def is_melee(frame: Frame, view: TurnView) -> bool:
    """Say whether the map is crowded. Only what is in sight counts, and a salvo counts once."""

    def in_sight(places: Iterable[XY]) -> int:
        return sum(frame.shows(frame.pixel(xy)) for xy in places)

    ships = in_sight(ship["xy"] for ship in vessels(view))
    salvoes = {(missile["xy"], missile["from_xy"]) for missile in view["missiles"]}
    spots = {tuple(event["facts"]["xy"]) for event in marked(view)}
    things = ships + in_sight(xy for xy, _ in salvoes) + in_sight(spots)
    return ships > _FEW_SHIPS and things > _FEW_THINGS


def traffic(views: Sequence[TurnView], focus: str) -> list[TurnView] | None:
    """Return the views with only the `focus`, its missiles and its marks; None if it is gone."""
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
    names |= {e["facts"].get("missile", focus) for e in marked(view) if focus in _names(e)}
    named = {focus, *names}
    return [
        {
            **each,
            "ships": [ship for ship in each["ships"] if ship["name"] == focus],
            "bogeys": [],
            "missiles": [missile for missile in each["missiles"] if missile["name"] in names],
            "events": [event for event in each["events"] if _names(event) & named],
        }
        for each in views
    ]


def without(view: TurnView, part: TurnView) -> TurnView:
    """Return the rest of a view, given the part that is picked out."""
    taken = {piece["name"] for piece in (*vessels(part), *part["missiles"])}
    told = set(map(id, part["events"]))
    return {
        **view,
        "ships": [ship for ship in view["ships"] if ship["name"] not in taken],
        "bogeys": [bogey for bogey in view["bogeys"] if bogey["name"] not in taken],
        "missiles": [missile for missile in view["missiles"] if missile["name"] not in taken],
        "events": [event for event in view["events"] if id(event) not in told],
    }


def _names(event: EventView) -> set[str]:
    facts = event["facts"]
    return {facts.get("ship", ""), facts.get("target", ""), facts.get("missile", "")}


def _concerns(missile: MissileView, ship: ShipView, ships: Sequence[ShipView]) -> bool:
    """Say whether a missile is from or for a ship.

    A missile in flight with no known target is taken to be for the enemy nearest its course.
    """
    sheet = missile["sheet"]
    if ship["name"] in (sheet.get("ship"), sheet.get("target")):
        return True
    if sheet.get("target") or missile["fate"] or missile["side"] == ship["side"]:
        return False
    off = _off_course(missile, ship)
    enemies = (other for other in ships if other["side"] != missile["side"])
    return all(_off_course(missile, other) >= off for other in enemies)


def _off_course(missile: MissileView, ship: ShipView) -> float:
    """Return how near a missile will pass if both coast, or its range if it is drawing away."""
    gap = ship["xy"][0] - missile["xy"][0], ship["xy"][1] - missile["xy"][1]
    closing = missile["vxy"][0] - ship["vxy"][0], missile["vxy"][1] - ship["vxy"][1]
    if gap[0] * closing[0] + gap[1] * closing[1] <= 0:
        return dist(ahead(missile), ahead(ship))
    return abs(gap[0] * closing[1] - gap[1] * closing[0]) / hypot(*closing)
