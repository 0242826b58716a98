"""A TOML file as its headers and keys, each with the comments that belong to it.

A comment belongs to the line that it ends, or else to the next one. tomlkit gives a comment above
a header to the table before, so that removing one ship there takes the next ship's comment.
"""

import re
from collections import Counter
from dataclasses import dataclass

from birdsaway.core.data import Path
from birdsaway.core.names import squeeze
from birdsaway.scenario.files import parse_toml

_TEXT = r""""{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*\'"""
_TOKEN = re.compile(rf"""{_TEXT}|#[^\n]*|[^"'#\[\]{{}}=\n]+|.""", re.DOTALL)


@dataclass(frozen=True)
class Statement:
    """`path` has its keys squeezed. `above` is whole lines, and `beside` ends the last line."""

    path: Path
    is_header: bool
    # How many steps of the path are those of the table that it is written in.
    depth: int
    above: str
    code: str
    inside: tuple[str, ...]
    beside: str

    @property
    def comments(self) -> str:
        """All of them, on lines of their own."""
        within = (*self.inside, self.beside.strip())
        above = self.above if self.above.strip() else ""
        return above + "".join(f"{comment}\n" for comment in within if comment)


def statements(text: str) -> tuple[list[Statement], str]:
    """Those of a valid file, and the comments that end it."""
    found: list[Statement] = []
    rows: Counter[Path] = Counter()
    table: Path = ()
    above = ""
    for tokens in _logical_lines(text):
        beside = tokens.pop() if tokens and tokens[-1].startswith("#") else ""
        line = "".join(tokens)
        code = line.rstrip()
        if not code:
            above += f"{line}{beside}\n"
            continue
        is_header = code.lstrip().startswith("[")
        if is_header:
            path = table = _table_path(code, rows)
        else:
            path = (*table, *_keys("".join(tokens[: tokens.index("=")])))
        inside = tuple(token for token in tokens if token.startswith("#"))
        beside = line[len(code) :] + beside
        found.append(Statement(path, is_header, len(table), above, code, inside, beside))
        above = ""
    return found, above if above.strip() else ""


def _logical_lines(text: str) -> list[list[str]]:
    """The tokens of each line. A line runs on while a bracket is open."""
    lines: list[list[str]] = [[]]
    depth = 0
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n")
    for token in _TOKEN.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if token == "\n" and not depth:
            lines.append([])
        else:
            lines[-1].append(token)
    return lines


def _keys(dotted: str) -> list[str]:
    keys, node = [], parse_toml(f"{dotted} = 0")
    while node:
        ((key, node),) = node.items()
        keys.append(squeeze(key))
    return keys


def _table_path(header: str, rows: Counter[Path]) -> Path:
    keys = _keys(header.strip().strip("[]"))
    path: Path = ()
    for depth, key in enumerate(keys, 1):
        path = (*path, key)
        if depth == len(keys) and header.lstrip().startswith("[["):
            rows[path] += 1
        if rows[path]:
            path = (*path, rows[path] - 1)
    return path
