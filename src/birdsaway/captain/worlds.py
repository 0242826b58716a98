"""The battle as the veteran supposes it to be, with a guess in place of each enemy secret."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from birdsaway.captain.doctrine import Doctrines
from birdsaway.captain.moment import Moment
from birdsaway.captain.view import SideView
from birdsaway.core.choices import Answer
from birdsaway.core.dice import Dice, SeededDice
from birdsaway.core.fight import Fight
from birdsaway.core.landmarks import Landmark
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import DesignT, ShipT, TablesT
from birdsaway.core.victory import Victory, winners
from birdsaway.core.views import Position, ViewT
from birdsaway.ruleset.captains import COMPUTER
from birdsaway.ruleset.rehearsal import Knowledge, Stage

# What wrecking the whole enemy fleet is worth beside the win, which is 1.
_DAMAGE: Final = 0.25
# Plays a fight up to a turn, every side by the computer.
Follow = Callable[[Fight[Any, Any], Dice, Doctrines, int], None]


class Supposition(Knowledge[TablesT, ViewT]):
    """A side's view with guesses added, to be played on for the goals that it knows of."""

    def __init__(self, view: ViewT, tables: TablesT, seen: SideView) -> None:
        super().__init__(seen.side, view, tables, seen.terms.last_turn)
        self._goals: Final = [_outstanding(goal, seen) for goal in seen.terms.goals]

    def scenario(
        self, rules: str, designs: dict[str, DesignT], ships: list[ShipT]
    ) -> Scenario[TablesT, DesignT, ShipT, Any]:
        plain = super().scenario(rules, designs, ships)
        sides = [side for side in plain.sides if side not in plain.neutral or side == self.side]
        view: Position = self.view
        landmarks: list[Landmark] = list(view["landmarks"])
        captains: dict[str, str] = dict.fromkeys(sides, COMPUTER)
        return replace(plain, victory=self._goals, landmarks=landmarks, captains=captains)


def _outstanding(goal: Victory, seen: SideView) -> Victory:
    """Less the ships that have reached its landmark already."""
    if "reach" not in goal:
        return goal
    rest, landmark = goal.copy(), goal["reach"]
    rest["ships"] = [ship for ship in goal["ships"] if landmark not in seen.named[ship].reached]
    if "reach_at_least" in goal:
        rest["reach_at_least"] -= len(goal["ships"]) - len(rest["ships"])
    return rest


class World:
    """One set of guesses, with the `replies` that the enemy makes in it. `Parts` has `tempo`."""

    def __init__(
        self,
        scenario: Scenario[Any, Any, Any, Any],
        stage: Stage[Any, Any],
        follow: Follow,
        seen: SideView,
        replies: Doctrines,
        last_turn: int,
        tempo: float,
    ) -> None:
        self._scenario: Final = scenario
        self._stage: Final = stage
        self._follow: Final = follow
        self._side: Final = seen.side
        self._replies: Final = replies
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
        self._verdicts: Final[dict[tuple[object, ...], float]] = {}

    def trial(self, doctrines: Doctrines, seed: int) -> float:
        return self._play_out(self._stage.start(seed), SeededDice(seed), doctrines)

    def trial_of_answer(self, moment: Moment[Any, Any], answer: Answer, seed: int) -> float:
        fight, dice = self._stage.start(seed), SeededDice(seed)
        moment.finish_turn(fight, dice, answer)
        return self._play_out(fight, dice, {})

    def _play_out(self, fight: Fight[Any, Any], dice: Dice, doctrines: Doctrines) -> float:
        """1 for a win and half for a draw, with a little for the damage, and how soon it came."""
        lead = self._lead(fight, dice, {**self._replies, **doctrines})
        ships = fight.standing()
        key = tuple(ships)
        if key not in self._verdicts:
            won = winners(self._scenario.result(ships))
            self._verdicts[key] = float(self._side in won) if won else 0.5
        score = self._verdicts[key] + lead
        for ship in ships:
            score += ship.damage * self._worth.get(ship.name, 0.0)
        return score

    def _lead(self, fight: Fight[Any, Any], dice: Dice, doctrines: Doctrines) -> float:
        """Play to the end. It gives the worth of the ships out of action in an average turn."""
        ships, first, total = list(fight.vessels()), fight.turn + 1, 0.0
        for turn in range(first, self._last_turn + 1):
            # A fight that has settled stays at its last turn.
            if fight.turn == turn - 1:
                self._follow(fight, dice, doctrines, turn)
            for ship in ships:
                if ship.disabled:
                    total += self._absence.get(ship.name, 0.0)
        return total / max(1, self._last_turn + 1 - first)
