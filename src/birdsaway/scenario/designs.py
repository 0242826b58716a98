"""Checking a missile design that is typed by itself."""

from collections.abc import Mapping

from birdsaway.core.sheets import Tables
from birdsaway.ruleset.design import DesignSheet
from birdsaway.ruleset.interface import RuleSet
from birdsaway.validation.checker import Checker


def design_sheet(rules: RuleSet, tables: Tables, typed: Mapping[str, object]) -> DesignSheet:
    checker = Checker()
    for kind, names in rules.designer.parts(tables).items():
        checker.know(kind, names)
    return rules.designer.design(tables, checker.require(rules.designer.SPEC, dict(typed)))
