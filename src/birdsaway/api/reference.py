"""Look up a game's rules and tables, and work out a missile's design."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.core.faults import pick, refuse
from birdsaway.core.names import by_fold
from birdsaway.core.sheets import Tables
from birdsaway.games import GAMES, game
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.rulebook import Rule

if TYPE_CHECKING:
    from birdsaway.core.scenario import Scenario
    from birdsaway.play.battle import Battle
    from birdsaway.scenario.load import Source


def design(
    rules: str, parts: Mapping[str, object], *, house_rules: str | Path | None = None
) -> DesignSheet:
    """Work out a missile. `parts` has the keys of a scenario's `[missiles.NAME]`."""
    from birdsaway.scenario.designs import design_sheet

    return design_sheet(game(rules), tables(rules, house_rules=house_rules), parts)


def tables(rules: str, *, house_rules: str | Path | None = None) -> Tables:
    """Return a game's numbers, under a house-rules file if one is named."""
    if house_rules is None:
        return deepcopy(game(rules).tables)
    # It brings in pydantic, which a plain design has no need to wait for.
    from birdsaway.scenario.house_rules import checked_tables

    file = Path(house_rules)
    return deepcopy(checked_tables(game(rules), file.name, file.parent))


def rules(
    which: str | None = None,
    *,
    house_rules: str | Path | None = None,
    scenario: Source | Battle | None = None,
) -> list[Rule]:
    """Return every rule, one game's (`"tne"`), or the one with that number (`"T14"`).

    Their figures are the standard ones, or those of a house-rules file, or those of a scenario or a
    battle.
    """
    return worded_rules(which, tables_in_force(which, house_rules, scenario))


def worded_rules(which: str | None, in_force: dict[str, Tables]) -> list[Rule]:
    """Return the rules that are asked about, worded with the figures of those tables."""
    numbers = _numbers(which)
    return [
        rule
        for name, own in in_force.items()
        for rule in GAMES[name].book.rules(own)
        if rule.number in numbers
    ]


def tables_in_force(
    which: str | None, house_rules: str | Path | None, scenario: Source | Battle | None
) -> dict[str, Tables]:
    """Return the tables in force for each game that is asked about, by the game's name."""
    games = list(dict.fromkeys(_numbers(which).values()))
    if scenario is None:
        if house_rules and len(games) > 1:
            raise refuse(f"Say which rule set that file is for: {' or '.join(games)}.")
        return {name: tables(name, house_rules=house_rules) for name in games}
    if house_rules:
        raise refuse("Give a scenario or a house-rules file, not both.")
    loaded = _scenario(scenario)
    if loaded.rules not in games:
        file = str(scenario) if isinstance(scenario, str | Path) else ""
        raise refuse(f"This scenario is for {loaded.rules}, not {games[0]}.", file=file)
    return {loaded.rules: loaded.tables}


def _numbers(which: str | None) -> dict[str, str]:
    """Return the numbers of the rules asked for, each with its game's name."""
    named = None if which is None else by_fold(GAMES).find(which)
    games = [named] if named else GAMES
    numbers = {number: name for name in games for number in GAMES[name].book.numbers}
    if which is None or named:
        return numbers
    number = pick("rule", which.replace(" ", ""), [*numbers, *GAMES])
    return {number: numbers[number]}


def _scenario(source: Source | Battle) -> Scenario:
    # These are slow to load, and the standard rules have no need of them.
    from birdsaway.play.battle import Battle
    from birdsaway.scenario.files import is_battle
    from birdsaway.scenario.load import load_scenario

    if isinstance(source, str | Path) and is_battle(Path(source)):
        source = Battle(source)
    return source.scenario if isinstance(source, Battle) else load_scenario(source)
