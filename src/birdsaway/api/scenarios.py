"""Loading, checking and fighting a scenario."""

from collections.abc import Iterable

from birdsaway.analysis.report import Story, run_battle
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import pick_seat
from birdsaway.core.seeds import seed_or_fresh
from birdsaway.core.views import Report
from birdsaway.scenario.load import Source, built_in, load_scenario, with_captains


def load(scenario: Source) -> Scenario:
    """Read a scenario file, or a built-in one by name. Raises `BadInput` with every fault."""
    return load_scenario(scenario)


def scenarios() -> dict[str, Scenario]:
    """Return the built-in scenarios, by name."""
    return {name: load_scenario(file) for name, file in built_in().items()}


def check(scenario: Source) -> list[Fault]:
    """List every fault in a scenario. The list is empty if the scenario is ready to fight."""
    try:
        load_scenario(scenario)
    except BadInput as refused:
        return list(refused.faults)
    return []


def run(
    scenario: Source,
    *,
    seed: int | None = None,
    side: str | None = None,
    captains: Iterable[str] = (),
) -> Report:
    """Fight a whole battle, and report it as the referee sees it, or as `side` does.

    `captains` are the sides that the computer plays, each as `"SIDE"` or like `"SIDE=veteran"`.
    """
    return story(scenario, seed, side, captains).whole()


def story(scenario: Source, seed: int | None, side: str | None, captains: Iterable[str]) -> Story:
    """Return the battle that `run` gives, fought a turn at a time as it is read."""
    loaded = with_captains(load_scenario(scenario), captains)
    return run_battle(loaded, seed_or_fresh(seed), pick_seat(side, loaded.sides))
