"""Write the lists in docs/reference/keys.md from the declared keys, and leave the text alone."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import indent
from typing import Annotated

from birdsaway.core.schema import (
    Declaration,
    Hint,
    Named,
    Notation,
    Range,
    Size,
    declarations,
    parse_hint,
)
from birdsaway.core.sheets import landmark_of
from birdsaway.games import GAMES
from birdsaway.ruleset.forms import Choices
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.outline import Outline
from birdsaway.scenario.write import as_toml

PAGE = Path(__file__).parent.parent / "docs" / "reference" / "keys.md"
_BLOCK = re.compile(r"(<!-- keys: (?:(\w+)\.)?(\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
# A longer list of choices is left to the table of the rule that the key cites.
_MOST_CHOICES = 5
# The sheets whose common keys are listed once, ahead of the games.
_SPLIT = ("ship", "order")
_PLACE = Annotated[object, Notation("A place")]
_SHARED: dict[str, type] = {"outline": Outline, "landmark": landmark_of(_PLACE)}


def refreshed(page: str) -> str:
    return _BLOCK.sub(lambda found: f"{found[1]}{_block(found[2], found[3])}{found[4]}", page)


def _block(game: str | None, part: str) -> str:
    if game is None:
        return _spaced(_entries(_SHARED[part], {}) if part in _SHARED else _common_entries(part))
    rules = GAMES[game]
    if part == "recorded":
        return _spaced(_recorded(rules.schema.ship))
    sheet = getattr(rules.schema, part)
    if part == "tables":
        return _spaced(_open_tables(sheet))
    # Their keys have been explained already.
    if part in ("ship_edit", "missile_edit", "new_missile"):
        return f"{_listed(declarations(sheet))}.\n"
    common = _common_entries(part) if part in _SPLIT else []
    return _spaced(entry for entry in _game_entries(rules, part) if entry not in common)


def _spaced(entries: Iterable[str]) -> str:
    return f"\n{''.join(entries)}\n"


def _game_entries(rules: RuleSet, part: str) -> list[str]:
    return list(_entries(getattr(rules.schema, part), rules.checks.names(rules.tables, [])))


def _common_entries(part: str) -> list[str]:
    first, *others = (_game_entries(rules, part) for rules in GAMES.values())
    return [entry for entry in first if all(entry in entries for entries in others)]


def _entries(sheet: type, names: Choices) -> Iterator[str]:
    """One for each key, with the keys inside it set in beneath."""
    for name, declared in declarations(sheet).items():
        key, hint, _ = declared
        if key.recorded:
            continue
        shown = f"**`{name}`**" if declared.required or key.waived_by else f"`{name}`"
        value = _value(hint, names)
        said = value == name or value in key.help.lower().split()
        bracket = f" ({value})" if value and not said else ""
        # A key's help links to pages of the manual, which lie one folder up.
        words = key.help.replace("](", "](../")
        meaning = f"{words} ({key.rule})" if key.rule else words
        inner = _entry_of(hint)
        inside = "".join(_entries(inner.base, names)) if inner.is_sheet else ""
        yield f"- {shown}{bracket}: {meaning}.{_default(declared)}\n{indent(inside, '  ')}"


def _entry_of(hint: Hint) -> Hint:
    return parse_hint(hint.args[0]) if hint.base is list else hint


def _recorded(sheet: type, within: str = "") -> Iterator[str]:
    """List the keys that the program writes, at any depth."""
    for name, (key, hint, _) in declarations(sheet).items():
        if key.recorded:
            yield f"- `{name}`{within}: {key.help}.\n"
        elif (inner := _entry_of(hint)).is_sheet:
            yield from _recorded(inner.base, f", in `{name}`")


def _open_tables(tables: type) -> Iterator[str]:
    """The rule tables that take new rows, with the keys of a row grouped by what they take."""
    for name, (_, hint, _) in declarations(tables).items():
        if hint.base is dict:
            alike: dict[str, list[str]] = {}
            for key, declared in declarations(hint.args[1]).items():
                alike.setdefault(_value(declared.hint, {}), []).append(key)
            groups = (f"{_listed(keys)} ({value})" for value, keys in alike.items())
            yield f"- `{name}`: {'; '.join(groups)}.\n"


def _value(hint: Hint, names: Choices) -> str:
    named, notation = hint.note(Named), hint.note(Notation)
    span, size = hint.note(Range), hint.note(Size)
    if notation:
        return re.sub(r"^An? ", "", notation.words)
    if named:
        choices = list(hint.args or names.get(named.kind, ()))
        return _listed(choices, "or") if 0 < len(choices) <= _MOST_CHOICES else named.kind
    if span:
        return f"{'over ' * span.above}{span.low:,} to {span.high:,}".replace("-", "−")
    if hint.base is list and size:
        entry = parse_hint(hint.args[0])
        each = "" if entry.is_sheet or entry.base is list else _value(entry, names)
        return f"up to {size.most:,} {_plural(each)}"
    if hint.base is dict:
        return _value(parse_hint(hint.args[1]), names)
    if hint.base is str and size:
        return f"up to {size.most:,} characters"
    return "switch" if hint.base is bool else ""


def _plural(each: str) -> str:
    if each.startswith("`"):
        return f"of {each}"
    return f"{each}s" if each.isalpha() else "entries"


def _default(declared: Declaration) -> str:
    """Nothing, where a key that is left out is 0, off or empty."""
    key, hint, _ = declared
    if key.waived_by:
        return f" It is optional with `{key.waived_by}`."
    if key.empty and hint.base is not bool:
        return f" Default: {key.empty}."
    given = any(key.default) if isinstance(key.default, list) else key.default
    return f" Default: `{as_toml(key.default)}`.".replace(".0`", "`") if given else ""


def _listed(names: Iterable[str], joint: str = "and") -> str:
    quoted = [f"`{name}`" for name in names]
    return f" {joint} ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
