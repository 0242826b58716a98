"""Reading the files that people type."""

import re
import tomllib
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from pathlib import Path

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, refuse

LIBRARY = Path(__file__).parent / "library"

_SQLITE = b"SQLite format 3\0"
_AT_LINE = re.compile(r"\(at line (\d+), column \d+\)")
_HINTS = {
    r"^\s*```": "Take out the lines of backticks.",
    r"^\s*>": "Take out the > that the mail program put before each line.",
    r"[“”‘’]": 'Use straight quotes ("), not curly ones.',
    r"[\u200b\u202f\u3000]": "The line holds an unusual space; type it again.",
    r"[−–]\d": "Write a minus sign as a plain hyphen (-).",
    r"=\s*0\d": 'Put a hex number in quotes, as in "0510".',
    r"=\s*-?\d+,\d+\s*(#.*)?$": "Write a number as 1500 or 1.5, with no comma.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in lower case.",
    r"=\s*(?!true|false)[^\W\d]": 'Put text in quotes, as in name = "Warden".',
    r"^\s*\[*[^\"'=#]*[^\x00-\x7f]|^\s*\[*[\w.-]+ +\w": "Quote a key with spaces or accents.",
}


def built_in() -> dict[str, Path]:
    """The scenarios that come with the program, by name."""
    return {file.stem: file for file in sorted(LIBRARY.glob("*.toml"))}


def is_battle(path: Path) -> bool:
    """False for what cannot be read: whoever goes on to use it says why."""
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
    if content.startswith(_SQLITE):
        raise refuse("This is a saved battle, where a TOML file is wanted.", file=file)
    _check_size(len(content), file)
    try:
        return TextIOWrapper(BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise refuse("This is not UTF-8 text. Save it again as UTF-8.", file=file) from None


def parse_toml(text: str, file: str = "") -> Json:
    _check_size(len(text), file)
    try:
        # Orders pasted from a forum or an email come with no-break spaces.
        return tomllib.loads(text.replace("\u00a0", " "))
    except RecursionError:
        raise refuse("Its brackets are nested too deeply.", file=file) from None
    except ValueError as error:
        raise BadInput([_syntax_fault(str(error), text, file)]) from None


def _check_size(size: int, file: str) -> None:
    if size > limits.FILE_BYTES:
        raise refuse(f"A file may be at most {limits.FILE_BYTES // 2**20} MB.", file=file)


def _syntax_fault(error: str, text: str, file: str) -> Fault:
    at = _AT_LINE.search(error)
    number = int(at[1]) if at else 0
    line = text.split("\n")[number - 1][:200] if number else ""
    hint = next((hint for sign, hint in _HINTS.items() if re.search(sign, line)), "")
    return Fault(f"This is not valid TOML: {error[:200]}. {hint}".strip(), file=file, line=number)
