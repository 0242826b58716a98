"""Renaming or removing something, wherever a draft names it."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any, Literal

from birdsaway.core.data import Json, Path
from birdsaway.core.faults import BadInput
from birdsaway.core.names import fold
from birdsaway.scenario.context import teach
from birdsaway.scenario.drafts.draft import Draft
from birdsaway.validation.checker import Checker

Kind = Literal["ship", "side", "missile design"]


def respell(draft: Draft, kind: Kind, old: str, new: str | None) -> None:
    """Call it `new` everywhere, or with None take it out.

    Only a game's forms know which of their keys hold names. So each order and ship is read before
    the change and after it: a fault that is new marks a mention.
    """
    forms, is_design = draft.game.schema, kind == "missile design"
    # No ship names another, but one may name a design outside its magazine.
    tables: list[tuple[type, Json]] = [(forms.order, order) for order in draft.orders]
    tables += [(forms.ship, ship) for ship in draft.ships if is_design]
    before = _faulty_paths(draft, tables, None)
    gone = [ship for ship in draft.ships if kind == "ship" and new is None and ship["name"] == old]
    {"ship": _ship, "side": _side, "missile design": _design}[kind](draft, old, new)
    after = _faulty_paths(draft, tables, old if is_design else None)
    for (_, table), known, found in zip(tables, before, after, strict=True):
        mentions = [path for path in found if path and path not in known]
        if new is not None:
            for path in mentions:
                _replace(table, path, old, new)
        elif mentions:
            _strike(table, mentions)
    draft.orders = [order for order in draft.orders if order]
    if gone:
        _strike_orphans(draft, {fold(text) for text in _texts(gone)})


def _strike_orphans(draft: Draft, words: set[str]) -> None:
    """Take out a removed ship's other words, such as its code, where the rules now refuse them."""
    try:
        draft.check()
    except BadInput as refused:
        paths = [fault.path for fault in refused.faults if fault.path[:1] == ("orders",)]
        for index, order in enumerate(draft.orders):
            own = [path[2:] for path in paths if path[1:2] == (index,) and _holds(order, path[2:])]
            named = [path for path in own if fold(str(_at(order, path))) in words]
            if named:
                _strike(order, named)
        draft.orders = [order for order in draft.orders if order]


def _faulty_paths(
    draft: Draft, tables: list[tuple[type, Json]], lost_design: str | None
) -> list[list[Path]]:
    checker = Checker()
    teach(checker, draft.game, draft.usable_tables(), draft.ships)
    checker.know("missile design", draft.missiles)
    paths = []
    for form, table in tables:
        # Any missile might be in flight by then, but for those named after a design that is gone.
        checker.know("missile", (t for t in _texts(table) if t.rpartition(" ")[0] != lost_design))
        checker.faults.clear()
        checker.read(form, table)
        paths.append([fault.path for fault in checker.faults if _holds(table, fault.path)])
    return paths


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _texts(part)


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


def _strike(order: Json, paths: list[Path]) -> None:
    """Drop what each path leads into. An order that is left with no ship or no task is emptied."""
    cuts = {_cut(order, path) for path in paths}
    # From the deepest and last, so that no cut moves another.
    for cut in sorted(cuts, key=lambda cut: (len(cut), str(cut[-1]).zfill(9)), reverse=True):
        del _at(order, cut[:-1])[cut[-1]]
    for key in [key for key, value in order.items() if value == []]:
        del order[key]
    if ("ship",) in cuts or order.keys() <= {"ship", "turn"}:
        order.clear()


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
