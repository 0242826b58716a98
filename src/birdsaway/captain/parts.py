"""What a game provides for its captains."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

from birdsaway.captain.computer import Computer
from birdsaway.captain.guesses import Facts, Guess
from birdsaway.captain.lookout import Lookout, SeenT
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT, TablesT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler

# What a game's captains have worked out from its tables.
EstimatesT = TypeVar("EstimatesT")


class Parts(Generic[EstimatesT, SeenT, TablesT, OrderT, ViewT]):
    """`suppose` gives a side's view with a guess in place of each enemy secret.

    `tempo` is what the veteran would give, beside a win of 1, to have a fleet in action for all the
    turns ahead. It tells plans apart in a game where most of them end with both fleets wrecked.
    """

    def __init__(
        self,
        estimator: Callable[[TablesT], EstimatesT],
        lookout: Callable[
            [Scenario[TablesT, Any, Any, OrderT], str], Lookout[SeenT, OrderT, ViewT]
        ],
        computer: Callable[[SeenT, EstimatesT], Computer[OrderT]],
        suppose: Callable[[ViewT, Facts, Guess, EstimatesT], ViewT],
        sampler: Callable[[Knowledge[TablesT, ViewT]], Sampler[OrderT, ViewT]],
        tempo: float = 0.0,
    ) -> None:
        self.estimator: Final = estimator
        self.lookout: Final = lookout
        self.computer: Final = computer
        self.suppose: Final = suppose
        self.sampler: Final = sampler
        self.tempo: Final = tempo
