"""Split a TOML file into headers and keys, to keep their comments and give faults their lines.

A comment belongs to the line that it ends, or else to the next one. tomlkit gives a comment above
a header to the table before, so that removing one ship there takes the next ship's comment.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from birdsaway.core.data import KeyPath
from birdsaway.core.faults import BadInput, Fault, refusal
from birdsaway.core.names import squeeze
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.raw import peek

_TEXT = r""""{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*\'"""
_TOKEN = re.compile(rf"""{_TEXT}|#[^\n]*|[^"'#\[\]{{}}=,\n]+|.""", re.DOTALL)


@dataclass(frozen=True)
class Statement:
    """One header, or one key and its value, with its comments.

    `path` has its keys squeezed. `above` is whole lines, and `beside` ends the last line.
    """

    path: KeyPath
    is_header: bool
    # How many steps of the path are those of the table that it is written in.
    depth: int
    line: int
    above: str
    code: str
    inside: tuple[str, ...]
    beside: str

    @property
    def comments(self) -> str:
        """All the statement's comments, on lines of their own."""
        within = (*self.inside, self.beside.strip())
        above = self.above if self.above.strip() else ""
        return above + "".join(f"{comment}\n" for comment in within if comment)


def statements(text: str) -> tuple[list[Statement], str]:
    """Split a valid TOML file into its statements and the comments that end it."""
    found: list[Statement] = []
    rows: Counter[KeyPath] = Counter()
    table: KeyPath = ()
    above = ""
    for number, tokens in _logical_lines(text):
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
        found.append(Statement(path, is_header, len(table), number, above, code, inside, beside))
        above = ""
    return found, above if above.strip() else ""


def key_lines(text: str) -> dict[KeyPath, int]:
    """Return the line of each header, key and list entry of a valid file, by its squeezed path."""
    lines: dict[KeyPath, int] = {}
    for statement in statements(text)[0]:
        inner = () if statement.is_header else _inner_lines(statement)
        for path, line in [(statement.path, statement.line), *inner]:
            # A table with no header of its own is placed at its first part.
            for depth in range(len(path)):
                lines.setdefault(path[: depth + 1], line)
    return lines


def _inner_lines(statement: Statement) -> Iterator[tuple[KeyPath, int]]:
    """Yield the path and line of each part of a value that runs over several lines."""
    if "\n" not in statement.code:
        return
    tokens = _TOKEN.findall(statement.code)
    path, line, key = statement.path, statement.line, ""
    # Each bracket that is open, with the path of the list or table that it starts.
    brackets: list[tuple[str, KeyPath]] = []
    for token in tokens[tokens.index("=") + 1 :]:
        if token in ("]", "}"):
            path = brackets.pop()[1]
        elif token == ",":
            bracket, holder = brackets[-1]
            path, key = ((*holder, int(path[len(holder)]) + 1) if bracket == "[" else holder), ""
        elif token == "=":
            path = (*path, *_keys(key))
            yield path, line
        elif token.strip() and not token.startswith("#"):
            yield path, line
            key += token
            if token in ("[", "{"):
                brackets.append((token, path))
                path, key = ((*path, 0) if token == "[" else path), ""
        line += token.count("\n")


def top_value(text: str, key: str) -> object:
    """Return the value of a key above the first header, even if the rest is not valid TOML."""
    for _, tokens in _logical_lines(text):
        line = "".join(tokens)
        if line.lstrip().startswith("["):
            break
        if tokens and squeeze(tokens[0].strip("\"' \t")) == squeeze(key):
            with suppress(BadInput):
                return peek(parse_toml(line), key)
    return None


def _logical_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the tokens of each line. A line runs on while a bracket is open."""
    tokens: list[str] = []
    number, depth = 1, 0
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n")
    for found in _TOKEN.finditer(text):
        token = found[0]
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if token == "\n" and not depth:
            lines = 1 + sum(each.count("\n") for each in tokens)
            yield number, tokens
            number, tokens = number + lines, []
        else:
            tokens.append(token)
    yield number, tokens


# A file uses the same few keys over and over.
@lru_cache(maxsize=1024)
def _keys(dotted: str) -> tuple[str, ...]:
    keys, node = [], parse_toml(f"{dotted} = 0")
    while node:
        ((key, node),) = node.items()
        keys.append(squeeze(key))
    return tuple(keys)


def _table_path(header: str, rows: Counter[KeyPath]) -> KeyPath:
    keys = _keys(header.strip().strip("[]"))
    path: KeyPath = ()
    for depth, key in enumerate(keys, 1):
        path = (*path, key)
        if depth == len(keys) and header.lstrip().startswith("[["):
            rows[path] += 1
        if rows[path]:
            path = (*path, rows[path] - 1)
    return path


@contextmanager
def placed(file: str, text: str = "") -> Iterator[None]:
    """Give the faults raised inside this file's name, and their lines in `text`."""
    try:
        yield
    except BadInput as refused:
        # Only a file that is valid TOML has faults with a path.
        lines = key_lines(text) if any(f.path and not f.file for f in refused.faults) else {}
        faults = [fault if fault.file else _place(fault, file, lines) for fault in refused.faults]
        raise refusal(sorted(faults, key=lambda fault: (fault.file, fault.line))) from None


def _place(fault: Fault, file: str, lines: dict[KeyPath, int]) -> Fault:
    path = tuple(squeeze(step) if isinstance(step, str) else step for step in fault.path)
    known = (lines[path[:depth]] for depth in range(len(path), 0, -1) if path[:depth] in lines)
    return replace(fault, file=file, line=next(known, fault.line))
