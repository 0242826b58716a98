"""Choose what a map shows: one turn, one piece's part in a melee, or a whole battle."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import dist, hypot

from birdsaway.core.data import XY
from birdsaway.core.views import (
    EventView,
    MissileView,
    PieceView,
    ShipView,
    TurnView,
    ahead,
    flying,
)
from birdsaway.render.map.frame import Frame, marked
from birdsaway.render.story.summary import vessels

_MOST_GONE = 20
# More ships than this, and more things in all than that, are too many to follow.
_FEW_SHIPS, _FEW_THINGS = 5, 18


@dataclass(frozen=True)
class Scene:
    """What one map shows: the last of `views`, the zones of `zoned`, the marks of `eventful`.

    `gone` are missiles no longer on the table, as they last flew. In a melee, tracks and arrows are
    drawn in full only for `lines`, and faintly for `faint`. The missiles and marks of `quiet` are
    small and unnamed. The ships in `wrecks` are dim.
    """

    views: Sequence[TurnView]
    zoned: Sequence[PieceView]
    eventful: Sequence[TurnView]
    gone: Sequence[MissileView] = ()
    lines: Sequence[TurnView] | None = None
    faint: Sequence[TurnView] = ()
    quiet: TurnView | None = None
    wrecks: Collection[str] = ()

    @property
    def is_melee(self) -> bool:
        return self.lines is not None


def one_turn(views: Sequence[TurnView]) -> Scene:
    view = views[-1]
    return Scene(views, [*view["ships"], *flying(view)], [view])


def melee(views: Sequence[TurnView], focus: str | None) -> Scene:
    """Return one turn's scene, with only the traffic of the piece in `focus` at full strength.

    With no focus, every missile and mark is kept, and only the lines and zones are quieted.
    """
    view, picked = views[-1], _traffic(views, focus) if focus else None
    wrecks = {ship["name"] for ship in view["ships"] if ship["disabled"] and ship["name"] != focus}
    if picked is None:
        return Scene(views, view["ships"], [view], lines=(), faint=views[-2:], wrecks=wrecks)
    loud = picked[-1]
    shown: TurnView = {**view, "missiles": loud["missiles"]}
    rest = [_without(*pair) for pair in zip(views[-2:], picked[-2:], strict=True)]
    return Scene(
        [*views[:-1], shown],
        [*loud["ships"], *flying(loud)],
        [loud],
        lines=picked,
        faint=[{**each, "missiles": []} for each in rest],
        quiet=rest[-1],
        wrecks=wrecks,
    )


def until_quiet(views: Sequence[TurnView]) -> Sequence[TurnView]:
    """Drop the turns after the last shot, unless they bring a new piece or new damage."""

    def tally(view: TurnView) -> set[tuple[str, int]]:
        ships = {(ship["name"], ship["damage"]) for ship in view["ships"]}
        return ships | {(missile["name"], 0) for missile in view["missiles"]}

    for last in range(len(views) - 1, 0, -1):
        if marked(views[last]):
            return views[: last + 1]
        if tally(views[last]) - tally(views[last - 1]):
            break
    return views


def whole_battle(views: Sequence[TurnView]) -> Scene:
    """Return a whole battle's scene, with each piece's last zones unless they would bury tracks."""
    missiles = {missile["name"]: missile for view in views for missile in flying(view)}
    ships = {ship["name"]: ship for view in views for ship in view["ships"] if ship["zones"]}
    still = {missile["name"] for missile in flying(views[-1])}
    gone = [missile for name, missile in missiles.items() if name not in still]
    if len({missile["xy"] for missile in gone}) > _MOST_GONE:
        return Scene(views, one_turn(views).zoned, views)
    return Scene(views, [*ships.values(), *missiles.values()], views, gone)


def is_melee(frame: Frame, view: TurnView) -> bool:
    """Say whether the map is crowded. Only what is in sight counts, and a salvo counts once."""

    def in_sight(places: Iterable[XY]) -> int:
        return sum(frame.shows(frame.pixel(xy)) for xy in places)

    ships = in_sight(ship["xy"] for ship in vessels(view))
    salvoes = {(missile["xy"], missile["from_xy"]) for missile in view["missiles"]}
    spots = {tuple(event["facts"]["xy"]) for event in marked(view)}
    things = ships + in_sight(xy for xy, _ in salvoes) + in_sight(spots)
    return ships > _FEW_SHIPS and things > _FEW_THINGS


def _traffic(views: Sequence[TurnView], focus: str) -> list[TurnView] | None:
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


def _without(view: TurnView, part: TurnView) -> TurnView:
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
