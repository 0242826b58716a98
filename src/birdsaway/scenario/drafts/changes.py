"""Changes that reach beyond one field. Each gives a new draft, with the rest kept consistent."""

from collections.abc import Collection
from itertools import count
from typing import Literal

from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.faults import pick, refuse
from birdsaway.core.names import by_fold, fold
from birdsaway.core.schema import declarations
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.scenario.drafts.draft import Draft, NameKind, Unchecked, draft_of, samples
from birdsaway.scenario.drafts.mentions import update_mentions
from birdsaway.scenario.load import NameAlone
from birdsaway.scenario.orders import parse_orders
from birdsaway.validation.checker import Checker

_SHIPS_IN_A_COLUMN = 8
# These would overrule a new velocity.
_HELD_COURSE = ("heading", "speed", "clockwise_next")
# The list and the key that give each kind its names.
_NAMED_IN = {
    "ship": ("ships", "name"),
    "side": ("ships", "side"),
    "landmark": ("landmarks", "name"),
}


def rename(draft: Draft, kind: NameKind, old: str, typed: str) -> Draft:
    _require(draft, kind, old)
    new = _new_name(typed, [name for name in draft.names[kind] if name != old], kind, "to")
    if kind == "missile design":
        designs = {new if name == old else name: each for name, each in draft.missiles.items()}
        return update_mentions(draft, draft.having(missiles=designs), new)
    group, key = _NAMED_IN[kind]
    rows = [row | {key: new} if row[key] == old else row for row in getattr(draft, group)]
    return update_mentions(draft, draft.having(**{group: rows}), new)


def remove(draft: Draft, kind: Literal["ship", "missile design", "landmark"], old: str) -> Draft:
    _require(draft, kind, old)
    if kind == "missile design":
        left = draft.having(missiles={n: each for n, each in draft.missiles.items() if n != old})
    else:
        group, key = _NAMED_IN[kind]
        left = draft.having(**{group: [row for row in getattr(draft, group) if row[key] != old]})
    return update_mentions(draft, left)


def transfer(draft: Draft, name: str, side: str) -> Draft:
    ship = _ship(draft, name)
    return update_mentions(draft, _with_keys(draft, ship, side=_side(draft, side)))


def move(draft: Draft, name: str, key: Literal["at", "velocity"], to: XY | None, by: XY) -> Draft:
    """Drag a ship, or the tip of its velocity, `to` a point on the map; or else step it `by`."""
    ship, board = _ship(draft, name), draft.game.board
    place, velocity = draft.course(ship)
    origin, now = ((0.0, 0.0), place) if key == "at" else (place, velocity)
    if to:
        end = round(to[0] - origin[0], 1), round(to[1] - origin[1], 1)
    else:
        # A step sideways falls between two hexes. The lean keeps a run of them level.
        lean = -0.001 if now[1] % 1 < 0.25 else 0.001
        end = now[0] + by[0], now[1] + by[1] + lean
    if key == "at":
        return _with_keys(draft, ship, at=board.place(end))
    return _with_keys(draft, ship, velocity=board.offset(end), **dict.fromkeys(_HELD_COURSE))


def add_sample(draft: Draft, typed: str, side: str) -> Draft:
    """Add one of the game's sample ships, with the designs that it carries."""
    offered, known = samples(draft.game), by_fold(draft.missiles)
    name = pick("sample", typed, offered.ships, "like")
    carried = offered.ships[name].get("magazine", {})
    designs = {each: offered.missiles[each] for each in carried if fold(each) not in known}
    magazine = {known.get(fold(each), each): number for each, number in carried.items()}
    ship = offered.ships[name] | {"name": name, "magazine": magazine}
    return add_ship(draft.having(missiles=draft.missiles | designs), ship, side)


def add_blank(draft: Draft, side: str) -> Draft:
    """Add a ship with only the keys that it must have, to be filled in from a book."""
    keys = declarations(draft.game.schema.ship).items()
    ship = {name: each.key.start for name, each in keys if each.key.start is not None}
    return add_ship(draft, {"name": "New ship", **ship}, side)


def copy_ship(draft: Draft, name: str, side: str) -> Draft:
    return add_ship(draft, _ship(draft, name), side)


def add_design(draft: Draft, name: str, design: Unchecked, numbered: bool) -> Draft:
    typed = with_number(name, draft.missiles) if numbered else name
    name = _new_name(typed, draft.missiles, "missile design", "name")
    return _within_limits(draft.having(missiles=draft.missiles | {name: design}))


def add_orders(draft: Draft, toml: str) -> Draft:
    return draft.having(
        orders=draft_of(draft.having(orders=[*draft.orders, *parse_orders(toml)]).check()).orders
    )


def add_ship(draft: Draft, model: Unchecked, typed_side: str) -> Draft:
    side, name = _side(draft, typed_side), with_number(model["name"], draft.names["ship"])
    ship = model | {"name": name, "side": side, "at": _free_place(draft, side)}
    return _within_limits(draft.having(ships=[*draft.ships, ship]))


def _with_keys(draft: Draft, ship: Unchecked, **keys: object) -> Draft:
    """Return the draft with these keys set on a ship. A value of None removes its key."""
    changed = {key: value for key, value in (ship | keys).items() if value is not None}
    ships = [changed if each is ship else each for each in draft.ships]
    return _within_limits(draft.having(ships=ships))


def _within_limits(draft: Draft) -> Draft:
    for things, have, most in (
        ("ships", draft.ships, limits.SHIPS),
        ("designs", draft.missiles, limits.DESIGNS),
        ("sides", draft.sides, limits.SIDES),
    ):
        if len(have) > most:
            raise refuse(f"A scenario may have at most {most} {things}.")
    return draft


def _require(draft: Draft, kind: NameKind, name: str) -> None:
    if name not in draft.names[kind]:
        raise refuse(f"There is no such {kind} in this scenario.")


def _ship(draft: Draft, name: str) -> Unchecked:
    _require(draft, "ship", name)
    return next(ship for ship in draft.ships if ship["name"] == name)


def _new_name(typed: str, taken: Collection[str], kind: NameKind, key: str) -> str:
    checker = Checker()
    checked = checker.read(NameAlone, {"name": typed})
    if checked is None:
        raise refuse(checker.faults[0].message, key)
    name = checked["name"]
    if fold(name) in by_fold(taken):
        raise refuse(f"Another {kind} is called {name}.", key)
    if kind == "side" and fold(name) in (REFEREE, SPECTATOR):
        raise refuse(f'No side may be called "{name}".', key)
    return name


def _side(draft: Draft, typed: str) -> str:
    return by_fold(draft.sides).get(fold(typed)) or _new_name(typed, [], "side", "side")


def with_number(name: str, taken: Collection[str]) -> str:
    """Return the name if it is free, or else the first free one like it, such as "Courier 2"."""
    used = by_fold(taken)
    stem, _, last = name.rpartition(" ")
    stem = (stem if stem and last.isdigit() else name)[: limits.NAME_LENGTH - 4]
    later = (f"{stem} {number}" for number in count(2))
    return name if fold(name) not in used else next(n for n in later if fold(n) not in used)


def _free_place(draft: Draft, side: str) -> object:
    """Return a free place in a side's column of ships.

    A new side starts well clear of the others.
    """
    board, layout = draft.game.board, samples(draft.game)
    places = [(ship["side"], draft.course(ship)[0]) for ship in draft.ships]
    if not places:
        return layout.first_at
    ships, sides = layout.apart["ships"], layout.apart["sides"]
    own = [xy for owner, xy in places if owner == side]
    x, y = own[0] if own else (max(xy[0] for _, xy in places) + sides, places[0][1][1])
    taken = {str(board.place(xy)) for _, xy in places}
    slots = (divmod(slot, _SHIPS_IN_A_COLUMN) for slot in count())
    spots = (board.place((x + column * ships, y + row * ships)) for column, row in slots)
    return next(spot for spot in spots if str(spot) not in taken)


def add_landmark(draft: Draft) -> Draft:
    """Add a landmark below the ships and their arrows, in a row with the other landmarks."""
    if len(draft.landmarks) >= limits.LANDMARKS:
        raise refuse(f"A scenario may have at most {limits.LANDMARKS} landmarks.")
    courses = map(draft.course, draft.ships)
    places = [xy for (x, y), (dx, dy) in courses for xy in ((x, y), (x + dx, y + dy))]
    across, down = zip(*places or [(0.0, 0.0)], strict=True)
    radius = max(round((max(across) - min(across)) / 12), 1)
    x = (min(across) + max(across)) / 2 + 3 * radius * len(draft.landmarks)
    at = draft.game.board.place((x, max(down) + 2 * radius))
    name = with_number("Planet", draft.names["landmark"])
    return draft.having(landmarks=[*draft.landmarks, {"name": name, "at": at, "radius": radius}])


def move_landmark(draft: Draft, typed: str, to: XY) -> Draft:
    name = pick("landmark", typed, draft.names["landmark"], "name")
    at = draft.game.board.place((round(to[0], 1), round(to[1], 1)))
    moved = [each | {"at": at} if each["name"] == name else each for each in draft.landmarks]
    return draft.having(landmarks=moved)


def align(draft: Draft, typed: str, typed_ally: str | None, neutral: bool) -> Draft:
    """Make a side join its ally's alliance, or turn neutral, or else stand alone."""
    side = pick("side", typed, draft.sides, "side")
    groups = [[each for each in group if each != side] for group in draft.allies]
    neutrals = [each for each in draft.neutral if each != side]
    if typed_ally is not None:
        if neutral:
            raise refuse("A neutral side has no allies.", "neutral")
        ally = pick("side", typed_ally, [each for each in draft.sides if each != side], "ally")
        joined = next((group for group in groups if ally in group), [ally])
        groups = [*(group for group in groups if group is not joined), [*joined, side]]
        neutrals = [each for each in neutrals if each != ally]
    return draft.having(
        allies=[group for group in groups if len(group) > 1],
        neutral=[*neutrals, side] if neutral else neutrals,
    )
