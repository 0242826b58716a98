"""Renaming or removing something, wherever a draft names it."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any, Literal

from birdsaway.core.data import Json, Path
from birdsaway.core.forms import Checker
from birdsaway.scenario.known import teach
from birdsaway.web.editor.draft import Draft

Kind = Literal["ship", "side", "missile design"]


def respell(draft: Draft, kind: Kind, old: str, new: str | None) -> None:
    """Call it `new` everywhere, or with None take it out.

    Only a game's forms know which keys of an order hold names. So each order is read before the
    change and after it: a fault that is new marks a mention.
    """
    before = list(_faulty_paths(draft))
    {"ship": _ship, "side": _side, "missile design": _design}[kind](draft, old, new)
    kept = []
    for order, known, found in zip(draft.orders, before, list(_faulty_paths(draft)), strict=True):
        mentions = [path for path in found if path and path not in known]
        if new is not None:
            for path in mentions:
                _replace(order, path, old, new)
        elif mentions and not _strike(order, mentions):
            continue
        kept.append(order)
    draft.orders = kept


def _faulty_paths(draft: Draft) -> Iterator[list[Path]]:
    checker = Checker()
    teach(checker, draft.game, draft.usable_tables(), draft.ships)
    checker.know("missile design", draft.missiles)
    for order in draft.orders:
        checker.faults.clear()
        checker.read(draft.game.forms.Order, order)
        yield [fault.path for fault in checker.faults if _holds(order, fault.path)]


def _at(node: Any, path: Path) -> Any:
    return reduce(getitem, path, node)


def _holds(node: Any, path: Path) -> bool:
    """A form may read shorthand as something longer, so a fault's path need not be there."""
    try:
        _at(node, path)
    except (LookupError, TypeError):
        return False
    return True


def _replace(order: Json, path: Path, old: str, new: str) -> None:
    if isinstance(value := _at(order, path), str):
        # Only part of it, where a missile in flight is named after its design.
        _at(order, path[:-1])[path[-1]] = value.replace(old, new, 1)


def _cut(order: Json, path: Path) -> Path:
    """The nearest list item that is not the only one in its list, or else the order's own key."""
    for depth in range(len(path), 1, -1):
        if isinstance(path[depth - 1], int) and len(_at(order, path[: depth - 1])) > 1:
            return path[:depth]
    return path[:1]


def _strike(order: Json, paths: list[Path]) -> bool:
    """Drop what each path leads into. Says whether any of the order is left."""
    cuts = {_cut(order, path) for path in paths}
    # From the deepest and last, so that no cut moves another.
    for cut in sorted(cuts, key=lambda cut: (len(cut), str(cut[-1]).zfill(9)), reverse=True):
        del _at(order, cut[:-1])[cut[-1]]
    for key in [key for key, value in order.items() if value == []]:
        del order[key]
    return "ship" in order and bool(order.keys() - {"ship", "turn"})


def _keyed(table: Json, old: str, new: str | None) -> Json:
    """The table with one key renamed in place, or gone."""
    renamed = ((new if key == old else key, value) for key, value in table.items())
    return {key: value for key, value in renamed if key is not None}


def _ship(draft: Draft, old: str, new: str | None) -> None:
    ships = ({**ship, "name": new} if ship["name"] == old else ship for ship in draft.ships)
    draft.ships = [ship for ship in ships if ship["name"] is not None]
    draft.victory = [each for each in draft.victory if _still_a_goal(each, old, new)]


def _still_a_goal(condition: Json, old: str, new: str | None) -> bool:
    lists = [k for k, names in condition.items() if isinstance(names, list) and old in names]
    for key in lists:
        condition[key] = [
            name if name != old else new for name in condition[key] if new or name != old
        ]
    targets, least = condition.get("disable"), condition.get("at_least")
    if lists and isinstance(targets, list) and isinstance(least, int) and least > len(targets):
        del condition["at_least"]
    return not lists or bool(targets or condition.get("protect"))


def _side(draft: Draft, old: str, new: str | None) -> None:
    for each in (*draft.ships, *draft.victory):
        if each.get("side") == old:
            each["side"] = new
    draft.captains = _keyed(draft.captains, old, new)


def _design(draft: Draft, old: str, new: str | None) -> None:
    draft.missiles = _keyed(draft.missiles, old, new)
    for ship in draft.ships:
        if isinstance(ship.get("magazine"), dict):
            ship["magazine"] = _keyed(ship["magazine"], old, new)
