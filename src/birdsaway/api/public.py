"""Everything that `import birdsaway` offers."""

from birdsaway.analysis.after_action import AfterAction
from birdsaway.analysis.estimates import Plans, Simulation, Sweep
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.api.aids import aids
from birdsaway.api.battles import new_battle, open_battle
from birdsaway.api.odds import attack_odds, program_odds
from birdsaway.api.reference import design, tables
from birdsaway.api.rules import rules
from birdsaway.api.scenarios import check, load, run, scenarios
from birdsaway.api.simulation import plan, simulate, sweep
from birdsaway.api.version import compiled, version
from birdsaway.core.faults import BadInput, Fault, Illegal
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import Report
from birdsaway.play.battle import Battle
from birdsaway.play.reports.after_action import after_action
from birdsaway.play.reports.carry_on import CarryOver, carry_over, next_scenario
from birdsaway.play.status import Stale, Status
from birdsaway.play.storage.file import BadFile
from birdsaway.render.drawing.png import png
from birdsaway.render.map import report_svg
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.odds import Advice, AttackOdds
from birdsaway.ruleset.rulebook import Rule

__all__ = [
    "Advice",
    "AfterAction",
    "AttackOdds",
    "BadFile",
    "BadInput",
    "Battle",
    "Cancelled",
    "CarryOver",
    "DesignSheet",
    "Fault",
    "Illegal",
    "Plans",
    "Report",
    "Rule",
    "Scenario",
    "Simulation",
    "Stale",
    "Status",
    "Sweep",
    "after_action",
    "aids",
    "attack_odds",
    "carry_over",
    "check",
    "compiled",
    "design",
    "load",
    "new_battle",
    "next_scenario",
    "open_battle",
    "plan",
    "png",
    "program_odds",
    "report_svg",
    "rules",
    "run",
    "scenarios",
    "simulate",
    "sweep",
    "tables",
    "version",
]
