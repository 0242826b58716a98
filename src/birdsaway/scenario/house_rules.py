"""House rules: a referee's own entries, laid over a rule set's tables."""

from pathlib import Path
from typing import Any

from birdsaway.core import limits
from birdsaway.core.data import Json, KeyPath
from birdsaway.core.faults import BadInput, refuse
from birdsaway.core.names import squeeze, tidy
from birdsaway.core.sheets import Tables
from birdsaway.games import GAMES
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.files import parse_toml, read_text
from birdsaway.scenario.raw import peek
from birdsaway.scenario.statements import placed
from birdsaway.validation.checker import Checker

KEY = "house_rules"


def resolve(
    checker: Checker,
    rules: RuleSet,
    given: object,
    folder: Path | None,
    text: str | None = None,
) -> tuple[Tables, bool]:
    """Return the tables with the `given` house rules applied, and whether they are free of faults.

    Tables with faults still serve for checking names. If `given` names a file, that is read from
    `folder`, unless its `text` is passed.
    """
    if not given:
        return rules.tables, True
    tables = rules.tables
    own = Checker()
    try:
        file, text = _named(given, folder, text) if isinstance(given, str) else ("", "")
        with placed(file, text):
            laid, path = unwrap(rules, parse_toml(text, file)) if file else (given, (KEY,))
            tables = _overlay(own, path, rules.tables, laid)
            return own.require(rules.schema.tables, tables, path), True
    except BadInput as refused:
        checker.faults.extend(refused.faults)
        return tables, False


def checked_tables(
    rules: RuleSet, given: object, folder: Path | None = None, text: str | None = None
) -> Tables:
    """Return the tables as `resolve` does, but raise if the house rules have faults."""
    checker = Checker()
    tables, _ = resolve(checker, rules, given, folder, text)
    checker.finish()
    return tables


def laid_over(under: Any, over: Any) -> Any:
    """Merge two nested tables, preferring the entries of `over`."""
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: laid_over(under.get(key), value) for key, value in over.items()}


def _named(name: str, folder: Path | None, text: str | None) -> tuple[str, str]:
    if text is not None:
        return name[: limits.TEXT_LENGTH], text
    if folder is None:
        raise refuse("No file can be read from here. Write a [house_rules] table instead.", KEY)
    if Path(name).name != name or "\0" in name:
        raise refuse("Name a file in the scenario's own folder, with no path.", KEY)
    return str(folder / name), read_text(folder / name)


def unwrap(rules: RuleSet, data: Json) -> tuple[object, KeyPath]:
    """Return a house-rules file's tables, and the path to them within the file.

    A file may head a table `[packages]`, `[house_rules.packages]`, or by game, `[tne.packages]`.
    """
    heads = set(map(squeeze, data))
    if heads == {squeeze(KEY)}:
        return peek(data, KEY), (KEY,)
    if rules.name in heads and heads <= GAMES.keys():
        return peek(data, rules.name), (rules.name,)
    return data, ()


def _overlay(checker: Checker, path: KeyPath, standard: Tables, given: object) -> Tables:
    if not isinstance(given, dict):
        checker.fault(path, "Must be a table of keys and values.")
        return standard
    spellings = {squeeze(key): key for key in standard}
    tables = dict(standard)
    seen = set()
    for typed, value in given.items():
        key = spellings.setdefault(squeeze(typed), tidy(typed))
        if key in seen:
            checker.fault((*path, key), "This is given twice; keep one.")
        seen.add(key)
        inner = standard.get(key)
        tables[key] = (
            _overlay(checker, (*path, key), inner, value) if isinstance(inner, dict) else value
        )
    return tables
