"""What a map is of: one turn, or a whole battle."""

from collections.abc import Sequence
from dataclasses import dataclass

from birdsaway.core.views import MissileView, PieceView, TurnView
from birdsaway.render.frame import marked
from birdsaway.render.summary import flying
from birdsaway.render.traffic import traffic

_MOST_GONE = 20


@dataclass(frozen=True)
class Scene:
    """The last of `views` is drawn, with the zones of `zoned` and the marks of `eventful`.

    `gone` are missiles no longer on the table, as they last flew. `quiet` ones are in flight, but
    left out of `views` and drawn faintly.
    """

    views: Sequence[TurnView]
    zoned: Sequence[PieceView]
    eventful: Sequence[TurnView]
    gone: Sequence[MissileView] = ()
    quiet: Sequence[MissileView] = ()


def one_turn(views: Sequence[TurnView]) -> Scene:
    view = views[-1]
    return Scene(views, [*view["ships"], *flying(view)], [view])


def melee(views: Sequence[TurnView], focus: str | None) -> Scene:
    """One turn, with only the traffic of the ship or missile in `focus`, if there is one."""
    view, picked = views[-1], traffic(views, focus) if focus else None
    if picked is None:
        return Scene(views, view["ships"], [view])
    loud = flying(picked[-1])
    names = {missile["name"] for missile in loud}
    zoned = [*(ship for ship in view["ships"] if ship["name"] == focus), *loud]
    quiet = [missile for missile in flying(view) if missile["name"] not in names]
    return Scene(picked, zoned, picked[-1:], quiet=quiet)


def until_quiet(views: Sequence[TurnView]) -> Sequence[TurnView]:
    """Less the turns after the last shot, unless they bring a new piece or new damage."""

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
    """Each piece's zones are drawn where it last had them, unless that would bury the tracks."""
    missiles = {missile["name"]: missile for view in views for missile in flying(view)}
    ships = {ship["name"]: ship for view in views for ship in view["ships"] if ship["zones"]}
    still = {missile["name"] for missile in flying(views[-1])}
    gone = [missile for name, missile in missiles.items() if name not in still]
    if len({missile["xy"] for missile in gone}) > _MOST_GONE:
        return Scene(views, one_turn(views).zoned, views)
    return Scene(views, [*ships.values(), *missiles.values()], views, gone)
