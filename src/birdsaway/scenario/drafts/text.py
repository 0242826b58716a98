"""Read a draft from its file, and write it back with the comments and layout as they were."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from birdsaway.core.data import KeyPath
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.names import squeeze, tidy
from birdsaway.games import game
from birdsaway.scenario.drafts.draft import Draft, Unchecked, draft_of, plain, read_house_rules
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.house_rules import KEY, unwrap
from birdsaway.scenario.load import parse_scenario
from birdsaway.scenario.raw import peek
from birdsaway.scenario.statements import Statement, statements
from birdsaway.scenario.write import lines, to_toml

# Faults that were made in the forms can be mended there. No form could show a misspelt key.
_UNFINISHED = "# Unfinished: the birdsaway editor lists what is left to mend.\n"
# Each of these holds tables that get a header each, as `[[ships]]` or `[missiles.Dart]`.
_GROUPS = ("house_rules", "missiles", "landmarks", "ships", "victory", "orders")
_GROUP_STEPS = {squeeze(key) for key in _GROUPS}
# The keys by which a changed row of a list is known again.
_IDENTITY = {
    "landmarks": ("name",),
    "ships": ("name",),
    "orders": ("ship", "turn"),
    "victory": ("side",),
}

Slot = str | int


def read_draft(text: str) -> tuple[Draft | None, tuple[Fault, ...]]:
    """Return a file's draft and its faults.

    The draft is None if the file must be mended as text.
    """
    try:
        return draft_of(parse_scenario(text)), ()
    except BadInput as refused:
        if text.startswith(_UNFINISHED):
            with suppress(BadInput, ValueError):
                draft = Draft.model_validate(plain(parse_toml(text)))
                return draft.having(rules=draft.game.name), refused.faults
        return None, refused.faults


def write_draft(draft: Draft, text: str = "") -> str:
    """Return the text of a draft's file, keeping the comments and layout of its old `text`."""
    before, _ = read_draft(text)
    if before == draft:
        return text
    written = _rewrite(text.removeprefix(_UNFINISHED), draft.model_dump(), [])
    return _UNFINISHED + written if draft.faults() else written


def with_house_rules(text: str, rules_text: str) -> str:
    """Return a scenario's text with its house rules replaced by a file's, comments included."""
    typed = parse_toml(text)
    rules = game(str(peek(typed, "rules")))
    changed = read_house_rules(rules, rules_text)
    _, wrapper = unwrap(rules, parse_toml(rules_text))
    head, skip = tuple(squeeze(str(step)) for step in wrapper), len(wrapper)
    borrowed = [
        replace(each, path=(squeeze(KEY), *each.path[skip:]), depth=each.depth + 1 - skip)
        for each in statements(rules_text)[0]
        if each.path[:skip] == head
    ]
    data = {key: value for key, value in typed.items() if squeeze(key) != squeeze(KEY)}
    written = _rewrite(text.removeprefix(_UNFINISHED), _headed(data) | {KEY: changed}, borrowed)
    # A draft that was in the forms stays there, even if it needed a rule that has now gone.
    before, _ = read_draft(text)
    return write_draft(before.having(house_rules=changed), written) if before else written


def _headed(data: Unchecked) -> Unchecked:
    """Return the data with its top-level keys in their proper spelling."""
    proper = {squeeze(key): key for key in Draft.model_fields}
    return {proper.get(squeeze(key), key): value for key, value in data.items()}


def _rewrite(text: str, data: Unchecked, borrowed: list[Statement]) -> str:
    """Return a file that holds `data`, laid out as `text` is.

    `borrowed` statements, from another file, bring their comments.
    """
    typed = parse_toml(text)
    own, ending = statements(text)
    layout = _Layout([*own, *borrowed])
    groups = {key: data[key] for key in _GROUPS if _is_group(data.get(key))}
    top = {key: value for key, value in data.items() if key not in groups and value not in ({}, [])}
    parts = [layout.keys((), top, typed)]
    for key in _in_typed_order(dict.fromkeys(_GROUPS), typed):
        if key not in top:
            parts += layout.group(key, _slots(groups.get(key)), _slots(peek(typed, key)))
    return "".join((*parts, ending)).lstrip("\n")


class _Layout:
    """Writes a new file's headers and lines with the comments that the old file gave them."""

    def __init__(self, found: list[Statement]) -> None:
        self._at: defaultdict[KeyPath, list[Statement]] = defaultdict(list)
        for statement in found:
            depth = 3 if statement.path[0] in _GROUP_STEPS else 1
            self._at[statement.path[:depth]].append(statement)

    def group(
        self, key: str, new: dict[Slot, Unchecked], typed: dict[Slot, Unchecked]
    ) -> Iterator[str]:
        yield self._comments((squeeze(key),))
        was = _matched(new, typed, _IDENTITY.get(key, ()))
        gone = [slot for slot in typed if slot not in was.values()]
        place = {slot: index for index, slot in enumerate(typed)}
        for slot, table in new.items():
            old = was.get(slot)
            # What stood above a table that has gone may be a heading for those that follow.
            while gone and old is not None and place[gone[0]] < place[old]:
                yield self._heading((squeeze(key), _step(gone.pop(0))))
            # A table that is new has no statements, unless they were borrowed.
            step = -1 if old is None and isinstance(slot, int) else _step(was.get(slot, slot))
            yield self._header(key, slot, (squeeze(key), step))
            yield self.keys((squeeze(key), step), table, {} if old is None else typed[old])
        for slot in gone:
            yield self._heading((squeeze(key), _step(slot)))

    def keys(self, path: KeyPath, new: Unchecked, typed: Unchecked) -> str:
        wanted = _writable(new)
        spellings = set(map(squeeze, wanted))
        written = []
        for key in _in_typed_order(wanted, typed):
            written.append(self._line((*path, squeeze(key)), key, wanted[key], typed))
        dropped = (squeeze(key) for key in typed if squeeze(key) not in spellings)
        written += [self._comments((*path, k)) for k in dropped if path or k not in _GROUP_STEPS]
        return "".join(written)

    def _line(self, path: KeyPath, key: str, value: object, typed: Unchecked) -> str:
        code = lines({key: value}).removesuffix("\n")
        match self._at[path]:
            case [only] if only.path == path and only.depth == len(path) - 1:
                # A briefing is read without the blank lines around it.
                was = typed.get(key)
                if was == value or (isinstance(was, str) and was.strip() == value):
                    return f"{only.above}{only.code}{only.beside}\n"
                inside = "".join(f"{comment}\n" for comment in only.inside)
                return f"{only.above}{inside}{code}{only.beside}\n"
        return f"{self._comments(path)}{code}\n"

    def _header(self, key: str, slot: Slot, path: KeyPath) -> str:
        code = to_toml({key: [{}] if isinstance(slot, int) else {slot: {}}}).strip()
        match self._at[path]:
            case [only] if only.is_header:
                return f"{only.above}{code}{only.beside}\n"
        comments = self._comments(path).lstrip("\n")
        return f"\n{comments}{code}\n"

    def _heading(self, path: KeyPath) -> str:
        return "".join(replace(each, inside=(), beside="").comments for each in self._at[path])

    def _comments(self, path: KeyPath) -> str:
        return "".join(each.comments for each in self._at[path])


def _step(slot: Slot) -> Slot:
    return squeeze(slot) if isinstance(slot, str) else slot


def _is_group(value: object) -> bool:
    return bool(value) and isinstance(value, dict | list) and len(_slots(value)) == len(value)


def _slots(group: object) -> dict[Slot, Unchecked]:
    """Return the tables of a group, by name or by number."""
    listed = enumerate(group) if isinstance(group, list) else ()
    entries = group.items() if isinstance(group, dict) else listed
    return {slot: table for slot, table in entries if isinstance(table, dict)}


def _in_typed_order(new: Unchecked, typed: Unchecked) -> list[str]:
    places = {squeeze(key): index for index, key in enumerate(typed)}
    return sorted(new, key=lambda key: places.get(squeeze(key), len(places)))


def _matched(
    new: dict[Slot, Unchecked], old: dict[Slot, Unchecked], identity: tuple[str, ...]
) -> dict[Slot, Slot]:
    """Match each new table to an old one: an equal, or else a namesake, or else the next."""
    marks: tuple[Callable[[Slot, Unchecked], object], ...] = (
        lambda slot, table: tidy(slot) if isinstance(slot, str) else repr(sorted(table.items())),
        lambda slot, table: tuple(squeeze(str(peek(table, key))) for key in identity),
        lambda slot, table: None,
    )
    was: dict[Slot, Slot] = {}
    for mark in marks:
        taken = set(was.values())
        free: defaultdict[object, list[Slot]] = defaultdict(list)
        for slot in (slot for slot in old if slot not in taken):
            free[mark(slot, old[slot])].append(slot)
        for slot, table in new.items():
            if slot not in was and (alike := free[mark(slot, table)]):
                was[slot] = alike.pop(0)
    return was


def _writable(value: Any) -> Any:
    """Return the value with no None in it, for which TOML has no word."""
    if isinstance(value, dict):
        return {key: _writable(part) for key, part in value.items() if part is not None}
    if isinstance(value, list):
        return [_writable(part) for part in value]
    return "" if value is None else value
