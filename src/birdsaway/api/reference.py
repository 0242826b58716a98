"""Missile designs, and a game's tables."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path

from birdsaway.core.sheets import Tables
from birdsaway.games import game
from birdsaway.ruleset.cards import DesignSheet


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
    from birdsaway.scenario.house_rules import read_tables

    return deepcopy(read_tables(game(rules), Path(house_rules)))
