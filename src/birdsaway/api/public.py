"""Everything that `import birdsaway` offers."""

from birdsaway.api.reference import design, rules, tables
from birdsaway.api.scenarios import check, load, run, scenarios
from birdsaway.api.version import compiled, version
from birdsaway.core.book import Rule
from birdsaway.core.design import DesignSheet
from birdsaway.core.faults import BadInput, Fault, Illegal
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import Report

__all__ = [
    "BadInput",
    "DesignSheet",
    "Fault",
    "Illegal",
    "Report",
    "Rule",
    "Scenario",
    "check",
    "compiled",
    "design",
    "load",
    "rules",
    "run",
    "scenarios",
    "tables",
    "version",
]
