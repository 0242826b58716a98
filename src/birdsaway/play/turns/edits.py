"""The referee's edits as they are typed: a file of them, or `KEY=VALUE` words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.edits import Edit
from birdsaway.core.faults import BadInput, refusal, refuse
from birdsaway.core.seats import REFEREE
from birdsaway.play.turns.steps import Steps
from birdsaway.scenario.edits import SIGNED, check_edit
from birdsaway.scenario.files import parse_toml, parse_value
from birdsaway.scenario.raw import peek, rows
from birdsaway.scenario.statements import placed
from birdsaway.validation.checker import Checker

# TOML drops the sign of `damage = +3`, so it is put in quotes before the file is read.
_PLUS = re.compile(r"(=[ \t]*)(\+[0-9]+(?:\.[0-9]+)?)(?=[ \t]*(?:[,}#\r\n]|$))")


class _EditsFile(TypedDict):
    edits: object


def make_edits(steps: Steps, edit: Mapping[str, object] | str, file: str) -> None:
    """Make one edit, or a file of them, checking each against the table as the last left it."""
    if not isinstance(edit, str):
        steps.edit(_checked(steps, edit))
        return
    with placed(file, edit):
        for index, row in enumerate(_rows(edit, file)):
            try:
                steps.edit(_checked(steps, row))
            except BadInput as refused:
                faults = [replace(f, path=("edits", index, *f.path)) for f in refused.faults]
                raise refusal(faults) from None


def _checked(steps: Steps, edit: object) -> Edit:
    scenario, view = steps.scenario, steps.fight().view(REFEREE)
    return check_edit(steps.rules, scenario.tables, view, edit, scenario.companion)


def _rows(text: str, file: str) -> list[Json]:
    checker = Checker()
    data = parse_toml(_PLUS.sub(r'\1"\2"', text), file)
    checker.read(_EditsFile, data)
    edits = rows(checker, ("edits",), peek(data, "edits"), limits.SHIPS)
    checker.finish()
    return edits


def parse_values(words: Iterable[str]) -> Json:
    """Parse words such as `fuel=3` and `magazine.Stalker=2` into a table."""
    values: Json = {}
    for word in words:
        key, equals, typed = word.partition("=")
        if not equals:
            raise refuse(f'Write "{word[: limits.NAME_LENGTH]}" as KEY=VALUE, such as fuel=3.')
        key, dot, entry = key.partition(".")
        table, last = (values.setdefault(key, {}), entry) if dot else (values, key)
        if not isinstance(table, dict) or last in table:
            raise refuse("This is given twice; keep one.", key)
        table[last] = _value(typed)
    return values


def _value(typed: str) -> object:
    return typed.strip() if SIGNED.fullmatch(typed.strip()) else parse_value(typed)
