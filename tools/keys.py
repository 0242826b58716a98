"""Write the tables in docs/reference/keys.md from the declared keys, and leave the text alone."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

from birdsaway.core.landmarks import landmark_of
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
from birdsaway.core.victory import Victory
from birdsaway.games import GAMES
from birdsaway.ruleset.forms import Choices
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.outline import Outline
from birdsaway.scenario.write import as_toml

PAGE = Path(__file__).parent.parent / "docs" / "reference" / "keys.md"
_BLOCK = re.compile(r"(<!-- keys: (?:(\w+)\.)?(\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_HEADS = ["Key", "Meaning", "Value", "If left out"]
# The sheets whose common keys are listed once, ahead of the games.
_SPLIT = ("ship", "order")
_PLACE = Annotated[object, Notation("A place")]
_SHARED: dict[str, type] = {"outline": Outline, "landmark": landmark_of(_PLACE), "victory": Victory}


def refreshed(page: str) -> str:
    return _BLOCK.sub(lambda found: f"{found[1]}{_block(found[2], found[3])}{found[4]}", page)


def _block(game: str | None, part: str) -> str:
    if game is None:
        return _table(_HEADS, _rows(_SHARED[part], {}) if part in _SHARED else _common_rows(part))
    rules = GAMES[game]
    sheet = getattr(rules.schema, part)
    if part == "tables":
        return _open_tables(sheet)
    # Their keys have been explained already.
    if part in ("ship_edit", "new_missile"):
        return f"{_listed(declarations(sheet))}.\n"
    if part == "missile_edit":
        return _table(_HEADS[:-1], (row[:-1] for row in _rows(sheet, {})))
    common = _common_rows(part) if part in _SPLIT else []
    return _table(_HEADS, (row for row in _game_rows(rules, part) if row not in common))


def _game_rows(rules: RuleSet, part: str) -> list[list[str]]:
    return list(_rows(getattr(rules.schema, part), rules.checks.names(rules.tables, [])))


def _common_rows(part: str) -> list[list[str]]:
    """The keys that every game declares alike, each with all the keys inside it."""
    first, *others = (_game_rows(rules, part) for rules in GAMES.values())
    unlike = {_outer_key(row) for rows in others for row in first if row not in rows}
    return [row for row in first if _outer_key(row) not in unlike]


def _outer_key(row: list[str]) -> str:
    return row[0].strip("`").partition(".")[0]


def _table(heads: list[str], rows: Iterable[list[str]]) -> str:
    lines = (f"| {' | '.join(row)} |\n" for row in (heads, ["---"] * len(heads), *rows))
    return f"\n{''.join(lines)}\n"


def _rows(sheet: type, names: Choices, prefix: str = "") -> Iterator[list[str]]:
    for name, declared in declarations(sheet).items():
        key, hint, _ = declared
        # A key's help links to pages of the manual, which lie one folder up.
        words = key.help.replace("](", "](../")
        meaning = f"{words} ({key.rule})" if key.rule else words
        yield [f"`{prefix}{name}`", meaning, _value(hint, names), _default(declared)]
        inner = parse_hint(hint.args[0]) if hint.base is list else hint
        if inner.is_sheet and inner.base not in _SHARED.values():
            yield from _rows(inner.base, names, f"{prefix}{name}.")


def _open_tables(tables: type) -> str:
    """The rule tables that take new rows."""
    rows = []
    for name, (_, hint, _) in declarations(tables).items():
        if hint.base is dict:
            keys = declarations(hint.args[1]).items()
            rows.append([f"`{name}`", "; ".join(f"`{k}`: {_value(d.hint, {})}" for k, d in keys)])
    return _table(["Table", "The keys of a row"], rows)


def _value(hint: Hint, names: Choices) -> str:
    named, notation = hint.note(Named), hint.note(Notation)
    span, size = hint.note(Range), hint.note(Size)
    if notation:
        return notation.words[0].lower() + notation.words[1:]
    if named:
        return _listed(hint.args or names.get(named.kind, ()), "or") or f"a {named.kind}"
    if span:
        return f"{'over ' * span.above}{span.low:,} to {span.high:,}".replace("-", "−")
    if hint.base is list and size:
        entry = parse_hint(hint.args[0])
        each = "" if entry.is_sheet else f", each {_value(entry, names)}"
        return f"a list of up to {size.most:,}{each}"
    if hint.base is dict:
        key, value = (_value(parse_hint(argument), names) for argument in hint.args)
        return f"for {key}, {value}"
    if hint.base is str:
        return f"up to {size.most:,} characters" if size else "text"
    return "`true` or `false`" if hint.base is bool else "a table" if hint.is_sheet else ""


def _default(declared: Declaration) -> str:
    key = declared.key
    if key.waived_by:
        then = f", when it is `{as_toml(key.default)}`" if key.default else ""
        return f"must be given unless the ship is `{key.waived_by}`{then}"
    if declared.required:
        return "must be given"
    if key.empty or key.default in (None, "", [], {}):
        return key.empty
    return f"`{as_toml(key.default)}`".replace(".0`", "`")


def _listed(names: Iterable[str], joint: str = "and") -> str:
    quoted = [f"`{name}`" for name in names]
    return f" {joint} ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
