"""Everything that `import birdsaway` offers."""

from birdsaway.api.battles import new_battle, open_battle
from birdsaway.api.reference import design, rules, tables
from birdsaway.api.scenarios import check, load, run, scenarios
from birdsaway.api.version import compiled, version
from birdsaway.core.book import Rule
from birdsaway.core.design import DesignSheet
from birdsaway.core.faults import BadInput, Fault, Illegal
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import Report
from birdsaway.play.battle import Battle
from birdsaway.play.file import BadFile
from birdsaway.play.status import Stale, Status

__all__ = [
    "BadFile",
    "BadInput",
    "Battle",
    "DesignSheet",
    "Fault",
    "Illegal",
    "Report",
    "Rule",
    "Scenario",
    "Stale",
    "Status",
    "check",
    "compiled",
    "design",
    "load",
    "new_battle",
    "open_battle",
    "rules",
    "run",
    "scenarios",
    "tables",
    "version",
]
