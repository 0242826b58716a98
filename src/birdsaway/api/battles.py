"""Starting and opening saved battles."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import Source, load_scenario, with_captains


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
