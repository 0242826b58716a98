"""Scoring the veteran's ideas, by playing each forward with a guess for every enemy secret."""

from collections.abc import Callable
from typing import Any, Final

from birdsaway.captain.doctrine import Doctrines
from birdsaway.captain.lookout import Moment
from birdsaway.captain.view import SideView
from birdsaway.core.choices import Answer
from birdsaway.core.dice import Dice, SeededDice
from birdsaway.core.fight import Fight
from birdsaway.core.scoring import Scorer
from birdsaway.ruleset.lookahead.rollout import Policy, roll_out
from birdsaway.ruleset.lookahead.sample import Sampler

# What wrecking the whole enemy fleet is worth beside the win, which is 1.
_DAMAGE: Final = 0.25


class Judge:
    """Scores trials under one guess.

    `policy` has the side's ships follow the doctrines given, and the enemy reply as guessed.
    `tempo` is explained in `Parts`.
    """

    def __init__(
        self,
        sampler: Sampler[Any, Any],
        policy: Callable[[Doctrines], Policy],
        seen: SideView,
        last_turn: int,
        tempo: float,
    ) -> None:
        self._scorer: Final = Scorer(sampler.scenario.victory, sampler.scenario.alliances)
        self._deal: Final = sampler.dealer([])
        self._policy: Final = policy
        self._side: Final = seen.side
        self._last_turn: Final = last_turn
        alliances = seen.terms.alliances
        ours = [ship for ship in seen.ships if alliances.allied(seen.side, ship.side)]
        theirs = [ship for ship in seen.ships if alliances.hostile(seen.side, ship.side)]
        # What a point of damage to each ship is worth.
        self._worth: Final = {ship.name: -_DAMAGE / ship.hull / len(ours) for ship in ours}
        self._worth.update({ship.name: _DAMAGE / ship.hull / len(theirs) for ship in theirs})
        # What each turn that a ship spends out of action is worth.
        self._absence: Final[dict[str, float]] = {}
        for fleet, worth in ((ours, -tempo), (theirs, tempo)):
            able = [ship.name for ship in fleet if not ship.disabled]
            self._absence.update({name: worth / len(able) for name in able})

    def trial(self, doctrines: Doctrines, seed: int) -> float:
        fight, policy = self._deal(seed), self._policy(doctrines)
        policy.begin(fight)
        return self._score(fight, SeededDice(seed), policy)

    def trial_of_answer(self, moment: Moment[Any, Any], answer: Answer, seed: int) -> float:
        fight, dice, policy = self._deal(seed), SeededDice(seed), self._policy({})
        policy.begin(fight)
        moment.finish_turn(fight, dice, answer)
        return self._score(fight, dice, policy)

    def _score(self, fight: Fight[Any, Any], dice: Dice, policy: Policy) -> float:
        """Return 1 for a win and half for a draw, with a little for doing damage soon."""
        lead = self._lead(fight, dice, policy)
        ships = fight.standing()
        won = self._scorer.winners(ships)
        score = (float(self._side in won) if won else 0.5) + lead
        for ship in ships:
            score += ship.damage * self._worth.get(ship.name, 0.0)
        return score

    def _lead(self, fight: Fight[Any, Any], dice: Dice, policy: Policy) -> float:
        """Play to the end, and return the worth of the ships out of action in an average turn."""
        ships, first, total = list(fight.vessels()), fight.turn + 1, 0.0
        for turn in range(first, self._last_turn + 1):
            # A fight that has settled stays at its last turn.
            if fight.turn == turn - 1:
                roll_out(fight, dice, policy, turn)
            for ship in ships:
                if ship.disabled:
                    total += self._absence.get(ship.name, 0.0)
        return total / max(1, self._last_turn + 1 - first)
