"""Everything that `import birdsaway` offers."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from birdsaway.analysis.after_action import AfterAction
from birdsaway.analysis.estimates import Plans, Simulation, Sweep
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.api.aids import aids
from birdsaway.api.odds import attack_odds, program_odds
from birdsaway.api.reference import design, rules, tables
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
from birdsaway.render.drawing.svg import png
from birdsaway.render.map import report_svg
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.odds import Advice, AttackOdds
from birdsaway.ruleset.rulebook import Rule
from birdsaway.scenario.load import Source, load_scenario, with_captains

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


def new_battle(
    scenario: Source,
    path: str | Path,
    *,
    seed: int | None = None,
    real_dice: Collection[str] = (),
    captains: Iterable[str] = (),
    ask: Mapping[str, Collection[str]] | None = None,
) -> Battle:
    """Start a battle in a new file; an existing one is never replaced.

    Without a `seed` nobody can foresee the dice. `real_dice` names the sides that throw their own,
    and `"referee"` for the secret rolls. `captains` are as for `run`. `ask` gives, by side, the
    choices that it makes in mid-turn, as for `Battle.set_ask`; with none, no turn stops for one.
    """
    loaded = with_captains(load_scenario(scenario), captains)
    return Battle.create(path, loaded, seed=seed, real_dice=real_dice, ask=ask)


def open_battle(path: str | Path) -> Battle:
    """Open a saved battle. Raises `BadInput` for a file that is none, is damaged, or is newer."""
    return Battle(path)
