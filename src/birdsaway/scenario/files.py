"""Reading the files that people type."""

import re
from contextlib import suppress
from datetime import time
from io import StringIO
from itertools import chain
from pathlib import Path

import tomli
import webencodings

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, refuse
from birdsaway.validation.numbers import FILE_TOO_LARGE, NO_COMMA, read_float

LIBRARY = Path(__file__).parent / "library"
# The built-in scenarios under their headings. Each lesson builds on those before it.
SHELVES = {
    "Lessons in YAGS": ("first-shot", "saturation", "dampers", "long-shot", "broadside"),
    "Lessons in TNE": (
        *("shake-off", "silent-run", "twins", "iff-trap"),
        *("two-channels", "going-active", "drive-hit"),
    ),
    "A campaign": ("trader-1", "trader-2", "trader-3"),
    "Battles": ("duel", "convoy", "ambush", "jump-point", "fleet-action", "range"),
    "Beside your own map": ("own-map", "tape-measure"),
}

_SQLITE = b"SQLite format 3\0"
# The parser's work grows with the square of a dotted key's parts, and each part is a table.
_KEY_PARTS = 12
_MOST_PARTS = 100_000
_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DOTTED = re.compile(
    rf"(?:^|[\[{{,])(?={_PART}((?:\.{_PART}){{1,{_KEY_PARTS - 1}}}+)([=\]]|\.{_PART}))",
    re.MULTILINE,
)
_HINTS = {
    r"^\s*```": "Take out the lines of backticks.",
    r"^\s*>": "Take out the > that the mail program put before each line.",
    r"[“”‘’]": 'Use straight quotes ("), not curly ones.',
    r"[\u200b\u202f\u3000]": "The line holds an unusual space; type it again.",
    r"[−–]\d": "Write a minus sign as a plain hyphen (-).",
    r"=\s*0\d": 'Put a hex number in quotes, as in "0510".',
    r"=\s*[-+]?[\d.]+(,\d+)+(\.\d+)?\s*($|[#,}])": f"{NO_COMMA}.",
    r"[=\[,]\s*[-+]?\.\d": "Put a 0 before the point, as in 0.5.",
    r"\d\.\s*($|[#,\]}])": "Put a digit after the point, as in 2.0, or leave the point out.",
    r"=\s*\d+([ .']\d{3})+\s*($|[#,}])": "Write a number as 1500, with no mark between thousands.",
    r"=\s*\(": "Put a list in square brackets, as in [3, 4].",
    r"\[\s*-?[\d.]+[ ;]+-?[\d.]+\s*\]": "Put a comma between the numbers, as in [3, 4].",
    r"=\s*\d+/\d": 'Put a rating or a fraction in quotes, as in "1/9-27".',
    r"=\s*-?[\d.]+ ?[a-zA-Z%°]+\s*($|[#,}])": "Write the number alone, with no unit.",
    r"=\s*($|[#,}])": "Give a value after the =, or take the key out.",
    r"(^|[{,])\s*[\w-]+\s*:": "Write = between a key and its value, not a colon.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in lower case.",
    r"=\s*(?!true|false)[^\W\d]": 'Put text in quotes, as in name = "Warden".',
    r"^\s*\[*[^\"'=#]*[^\x00-\x7f]|^\s*\[*[\w.-]+ +\w": "Quote a key with spaces or accents.",
}
# By how the parser's complaint starts. These causes are plain whatever the line looks like.
_CAUSES = {
    ("Cannot overwrite", "Cannot declare", "Cannot redefine", "Cannot mutate", "Duplicate"): (
        "This key or heading is given twice; keep one."
    ),
    ("Unescaped", "Invalid hex"): "Write a backslash in text twice (\\\\).",
    ("Illegal character '\\n'", "Unterminated", "Found invalid character '\\n'"): (
        "A quotation mark is not closed."
    ),
}
_OTHERWISE = {
    "Unclosed array": "A comma or a closing ] is missing, here or on the line above.",
    "Unclosed inline": "A comma or a closing } is missing, here or on the line above.",
    "Expected ']": "Close the heading with as many square brackets as open it.",
    "": "Write each line as key = value, and start a comment with #.",
}


def built_in() -> dict[str, Path]:
    """Return the scenarios that come with the program, by name, in the order to play them."""
    return {name: LIBRARY / f"{name}.toml" for names in SHELVES.values() for name in names}


def is_battle(path: Path) -> bool:
    """Say whether a file is a saved battle.

    If it cannot be read, say no and let its user report why.
    """
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_SQLITE)) == _SQLITE
    return False


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            text = decode(file.read(limits.FILE_BYTES + 1), str(path))
    except OSError as error:
        raise refuse(f"Cannot read this file: {error.strerror}.", file=str(path)) from None
    # It would pass for "no orders" or "no house rules", but is what a failed save leaves.
    if not text.strip():
        raise refuse("This file is empty.", file=str(path))
    return text


def decode(content: bytes, file: str = "") -> str:
    """Decode a file or upload as UTF-8, unless a byte-order mark says UTF-16."""
    if content.startswith(_SQLITE):
        raise refuse("This is a saved battle, where a TOML file is wanted.", file=file)
    _check_size(len(content), file)
    try:
        text, _ = webencodings.decode(content, "utf-8", errors="strict")
    except UnicodeDecodeError:
        raise refuse("This is not UTF-8 text. Save it again as UTF-8.", file=file) from None
    return StringIO(text, newline=None).read()


def parse_toml(text: str, file: str = "") -> Json:
    _check_size(len(text), file)
    # Orders pasted from a forum or an email come with no-break spaces.
    text = text.removeprefix("\ufeff").replace("\u00a0", " ")
    _check_keys(text, file)
    try:
        return tomli.loads(text, parse_float=read_float)
    except RecursionError:
        raise refuse("Its brackets are nested too deeply.", file=file) from None
    except tomli.TOMLDecodeError as error:
        raise BadInput([_syntax_fault(error, text, file)]) from None
    except ValueError:
        raise refuse("This is not valid TOML: a number is far too long.", file=file) from None


def parse_value(typed: str) -> object:
    """Parse one value from a command line. A shell eats quotes, so whatever is not TOML is text."""
    try:
        value = parse_toml(f"value = {typed}")["value"]
    except BadInput:
        return typed
    # No key takes a time of day, but 10:30 is a bearing.
    return typed if isinstance(value, time) else value


def _check_keys(text: str, file: str) -> None:
    parts = 0
    for key in _DOTTED.finditer(text):
        parts += key[1].count(".")
        if key[2].startswith("."):
            message = f"A key may have at most {_KEY_PARTS} parts between its full stops."
        elif parts > _MOST_PARTS:
            message = f"A file's keys may have at most {_MOST_PARTS:,} full stops in all."
        else:
            continue
        raise BadInput([Fault(message, file=file, line=text.count("\n", 0, key.end()) + 1)])


def _check_size(size: int, file: str) -> None:
    if size > limits.FILE_BYTES:
        raise refuse(FILE_TOO_LARGE, file=file)


def _syntax_fault(error: tomli.TOMLDecodeError, text: str, file: str) -> Fault:
    # Only what is near the place counts: the rest of a long line may be sound.
    line = text.split("\n")[error.lineno - 1][max(0, error.colno - 100) : error.colno + 100]
    hints = chain(
        (hint for starts, hint in _CAUSES.items() if error.msg.startswith(starts)),
        (hint for sign, hint in _HINTS.items() if re.search(sign, line)),
        (hint for start, hint in _OTHERWISE.items() if error.msg.startswith(start)),
    )
    return Fault(f"This is not valid TOML. {next(hints)}", file=file, line=error.lineno)
