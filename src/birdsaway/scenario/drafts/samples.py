"""The ships and missile designs that a game offers to start from."""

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


def samples(rules: RuleSet) -> Samples:
    return Samples(**rules.read("samples.toml"))
