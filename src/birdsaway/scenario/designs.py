"""Checking a missile design that is typed by itself."""

from collections.abc import Mapping
from dataclasses import replace

from birdsaway.core.faults import Fault, refusal
from birdsaway.core.sheets import Tables
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.interface import RuleSet
from birdsaway.validation.checker import Checker
from birdsaway.validation.messages import MISSING


def design_sheet(rules: RuleSet, tables: Tables, typed: Mapping[str, object]) -> DesignSheet:
    checker = Checker()
    for kind, names in rules.designer.parts(tables).items():
        checker.know(kind, names)
    wanted = checker.read(rules.designer.SPEC, dict(typed))
    if wanted is None:
        fields = rules.designer.fields(tables)
        raise refusal([_with_choices(fault, fields) for fault in checker.faults])
    return rules.designer.design(tables, wanted)


def _with_choices(fault: Fault, fields: list[Field]) -> Fault:
    """Add the choices to a fault about a missing part, since there is no example to copy."""
    labels = [label for field in fields if (field.key,) == fault.path for _, label in field.options]
    if labels and fault.message.startswith(MISSING):
        return replace(fault, message=f"{fault.message} Choose from: {', '.join(labels)}.")
    return fault
