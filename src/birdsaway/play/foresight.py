"""Looking ahead in a saved battle, from one side's view and its orders now in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from birdsaway.analysis.estimates import Forecast, Plans
from birdsaway.analysis.forecast import forecast
from birdsaway.core.faults import pick
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.rehearsal import Knowledge

if TYPE_CHECKING:
    from birdsaway.play.reader import Reader


def forecast_battle(battle: Reader, side: str, trials: int | None, seed: int | None) -> Forecast:
    return forecast(battle.rules, *_outlook(battle, side), trials, seed)


def plan_battle(
    battle: Reader,
    side: str,
    ship: str,
    target: str,
    chance: float,
    cheapest: bool,
    trials: int | None,
    seed: int | None,
) -> Plans:
    from birdsaway.analysis.planner.plan import Goal, plan_in_battle

    goal = Goal(ship, target, chance, cheapest, trials)
    return plan_in_battle(battle.rules, *_outlook(battle, side), goal, seed or 0)


def _outlook(battle: Reader, typed: str) -> tuple[Knowledge, list[OrderSheet]]:
    side = pick("side", typed, battle.sides, "side")
    while True:
        status, view = battle.status(side), battle.cached_position(side)
        # Another process may play a turn between the two.
        if status["turn"] == view["turn"]:
            known = Knowledge(side, view, battle.scenario.tables, status["turns"])
            ships = {ship["name"] for ship in view["ships"] if ship["side"] == side}
            return known, [o for o in status["orders"][side]["orders"] if o["ship"] in ships]
