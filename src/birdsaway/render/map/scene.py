"""What a map is of: one turn, or a whole battle."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from birdsaway.core.views import MissileView, PieceView, TurnView, flying
from birdsaway.render.map.frame import marked
from birdsaway.render.map.traffic import traffic, without

_MOST_GONE = 20


@dataclass(frozen=True)
class Scene:
    """The last of `views` is drawn, with the zones of `zoned` and the marks of `eventful`.

    `gone` are missiles no longer on the table, as they last flew.

    In a melee, tracks and arrows are drawn in full only for `lines`, and faintly for `faint`.
    The missiles and marks of `quiet` are small and unnamed. The ships in `wrecks` are dim.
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
    view, picked = views[-1], traffic(views, focus) if focus else None
    wrecks = {ship["name"] for ship in view["ships"] if ship["disabled"] and ship["name"] != focus}
    if picked is None:
        return Scene(views, view["ships"], [view], lines=(), faint=views[-2:], wrecks=wrecks)
    loud = picked[-1]
    shown: TurnView = {**view, "missiles": loud["missiles"]}
    rest = [without(*pair) for pair in zip(views[-2:], picked[-2:], strict=True)]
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
