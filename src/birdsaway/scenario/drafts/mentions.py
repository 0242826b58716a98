"""Carry a change of names through a draft, and say what the change takes out of it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from birdsaway.core.goals import KINDS, tidied
from birdsaway.core.names import Names, Spellings, by_fold, fold
from birdsaway.core.schema import Before, Hint, Named, declarations, parse_hint
from birdsaway.core.victory import Victory
from birdsaway.scenario.drafts.draft import Draft, Unchecked
from birdsaway.scenario.outline import Outline
from birdsaway.validation.validators import key_spellings

# A missile in flight is named after its design, and may have its side too: "Dart 3 (Red)".
_MISSILE = re.compile(r"(.+?)([ _-]\d+)(?: \((.+)\))?")
_GONE = object()


def update_mentions(before: Draft, draft: Draft, new: str | None = None) -> Draft:
    """Return the draft with `new` in place of each name that it has lost since `before`.

    With no new name, whatever depends on a lost one is taken out.
    """
    walk, schema = _Walk(_names(before), _names(draft), new), draft.game.schema
    if walk.before == walk.after:
        return draft
    orders = (_order(order, walk.table(schema.order, order)) for order in draft.orders)
    victory = (_condition(each, walk.table(Victory, each)) for each in draft.victory)
    rows: Unchecked = {
        "ships": [walk.table(schema.ship, ship) for ship in draft.ships],
        "orders": [order for order in orders if order is not None],
        "victory": [each for each in victory if each is not None],
    }
    after = Draft(**walk.table(Outline, dict(draft) | rows))
    after.allies = [group for group in after.allies if len(group) > 1]
    # An order that is taken out may take a name with it in turn.
    return update_mentions(draft, after)


def _names(draft: Draft) -> Names:
    # An order can bring a name as a ship does, such as a new transponder code.
    games_own = draft.game.checks.names(draft.usable_tables(), [*draft.ships, *draft.orders])
    return {kind: by_fold(names) for kind, names in {**games_own, **draft.names}.items()}


def _order(was: Unchecked, now: Unchecked) -> Unchecked | None:
    """Return the changed order, or None if it has lost its ship or its last task."""
    lost = was.keys() - now.keys()
    return None if "ship" in lost or (lost and now.keys() <= {"ship", "turn"}) else now


def _condition(was: Unchecked, now: Unchecked) -> Unchecked | None:
    """Return the changed condition, or None if it has lost its side or its last ship.

    The result asks for no more ships than it names.
    """
    if now == was:
        return now
    return None if "side" in was and "side" not in now else tidied(now)


@dataclass(frozen=True)
class _Walk:
    """Copies unchecked data by its declarations. What is not as declared is left as it is."""

    before: Names
    after: Names
    new: str | None

    def table(self, sheet: type, typed: Unchecked) -> Unchecked:
        """Copy a table with its names updated, leaving out each key whose value is gone."""
        declared, keys = declarations(sheet), key_spellings(sheet)
        values = (
            (
                key,
                self._value(declared[proper].hint, value) if (proper := keys.find(key)) else value,
            )
            for key, value in typed.items()
        )
        return {key: value for key, value in values if value is not _GONE}

    def _value(self, hint: Hint, typed: object) -> object:
        """Copy a value with its names updated, or return `_GONE`.

        A list is gone with its last entry, and a table of declared keys with any of its keys.
        """
        match typed:
            case list() if hint.base is list:
                entries = (self._value(parse_hint(hint.args[0]), each) for each in typed)
                kept = [each for each in entries if each is not _GONE]
                return kept if kept or not typed else _GONE
            case _ if hint.base is list:
                return self._value(parse_hint(hint.args[0]), typed)
            case dict() if hint.is_sheet:
                table = self.table(hint.base, typed)
                return table if len(table) == len(typed) else _GONE
            case dict() if hint.base is dict:
                key, value = map(parse_hint, hint.args)
                pairs = ((self._value(key, k), self._value(value, v)) for k, v in typed.items())
                return dict(pair for pair in pairs if _GONE not in pair)
            case str() if hint.is_sheet and (shorthand := hint.note(Before)):
                if isinstance(whole := shorthand.rewrite(typed), dict):
                    return typed if (now := self._value(hint, whole)) == whole else now
            case str() if named := hint.note(Named):
                return self._name(named.kind, typed) or (_GONE if typed else typed)
        return typed

    def _name(self, kind: str, typed: str) -> str | None:
        if kind == "missile" and (parts := _MISSILE.fullmatch(typed)):
            design = self._name("missile design", parts[1])
            if not parts[3]:
                return design and design + parts[2]
            side = self._name("side", parts[3])
            return design and side and f"{design}{parts[2]} ({side})"
        meant = self.before.get(kind, Spellings()).find(typed)
        if meant is None:
            return typed
        now = self.after[kind].get(fold(meant), self.new)
        return typed if now == meant else now


def losses(before: Draft, after: Draft) -> list[str]:
    """List each launch, order, victory condition, brief and captain that is no longer as it was."""
    return list((Counter(_parts(before)) - Counter(_parts(after))).elements())


def _parts(draft: Draft) -> Iterator[str]:
    for order in draft.orders:
        yield from _order_parts(order)
    for condition in draft.victory:
        for kind in KINDS:
            others = {key: condition.get(key) for key in kind.other_keys}
            for ship in _listed(condition.get(kind.ships_key)):
                goal = kind.phrase.format(**others, ships=ship)
                yield f"{condition.get('side')}'s victory condition to {goal}"
    for ship in draft.ships:
        if ship.get("brief"):
            yield f"the computer's brief for {ship['name']}"
    for side in draft.captains:
        yield f"{side}'s computer captain"


def _order_parts(order: Unchecked) -> Iterator[str]:
    ship, turn = order.get("ship"), order.get("turn")
    for key, value in order.items():
        if key in ("ship", "turn"):
            continue
        for part in _listed(value) or [value]:
            if isinstance(part, dict) and "missile" in part:
                what = f"{key} of {part.get('count', 1)} × {part['missile']}"
            else:
                what = f"order to {key.replace('_', ' ')}"
            at = f" at {part['target']}" if isinstance(part, dict) and "target" in part else ""
            yield f"{ship}'s {what}{at} in turn {turn}"
            # The numbers of a burn or a place are one order.
            if isinstance(part, int | float):
                break


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []
