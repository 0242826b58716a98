"""The ships and missile designs that a game offers to start from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from birdsaway.core.sheets import Place
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.drafts.draft import Unchecked


@dataclass(frozen=True)
class Samples:
    # Where the first ship goes, and the room that is left between new ships and between sides.
    first_at: Place
    apart: dict[Literal["ships", "sides"], float]
    notes: dict[str, str]
    missiles: dict[str, Unchecked]
    ships: dict[str, Unchecked]
    blank_design: Unchecked | None = None
    # The ships and designs that use rules which a first scenario does without.
    advanced: Sequence[str] = ()

    @property
    def basic_missiles(self) -> dict[str, Unchecked]:
        """The designs that any ship with a launcher can use."""
        return {name: each for name, each in self.missiles.items() if name not in self.advanced}


def samples(rules: RuleSet) -> Samples:
    return Samples(**rules.read("samples.toml"))
