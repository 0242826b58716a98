"""The table as a captain reads it: who is an enemy, what winning asks for, and the time left."""

from collections.abc import Mapping
from typing import Final

from birdsaway.captain.fire_plan import Target
from birdsaway.captain.terms import Terms
from birdsaway.captain.view import KnownShip, SideView, Track, nearest_to
from birdsaway.core.goals import Goal, Reach, goals_of
from birdsaway.core.standing import Judged

# A battle that is played on past its last turn is always taken to have so many more.
_PLAYING_ON: Final = 12


def _any_met(conditions: list[list[Goal]], ships: Mapping[str, Judged]) -> bool:
    return any(all(goal.met(ships) for goal in goals) for goals in conditions)


def _named(conditions: list[list[Goal]], view: SideView, attacked: bool) -> set[KnownShip]:
    """Return the ships that the conditions need `attacked`, or else those they need kept safe."""
    goals = [goal for goals in conditions for goal in goals if goal.attacks == attacked]
    return {view.named[name] for goal in goals for name in goal.ships if name in view.named}


class Destination(Track):
    """A landmark that a ship must reach."""

    def __init__(self, name: str, terms: Terms) -> None:
        super().__init__()
        self.name: Final = name
        self.x, self.y = terms.landmarks[name]
        self.radius: Final = terms.radii[name]
        self.is_exit: Final = name in terms.exits


class Situation:
    def __init__(self, view: SideView) -> None:
        self.view: Final = view
        terms = view.terms
        self._last_turn: Final = terms.last_turn
        friends = terms.alliances.team(view.side)
        rivals = [each for each in terms.goals if each["side"] not in terms.alliances.neutral]
        self._ours: Final = [goals_of(each) for each in terms.goals if each["side"] in friends]
        self._theirs: Final = [goals_of(each) for each in rivals if each["side"] not in friends]
        self._destinations: Final = [
            (view.named[name], Destination(goal.landmark, terms))
            for goals in self._ours
            for goal in goals
            if isinstance(goal, Reach)
            for name in goal.ships
            if name in view.named
        ]
        self.exits: Final = [Destination(name, terms) for name in terms.exits]
        prey = _named(self._ours, view, True)
        # A ship of another side that must be kept in action is no enemy.
        spared = _named(self._ours, view, False) - prey
        needed = _named(self._theirs, view, False) - spared
        hostile = {ship for ship in view.ships if terms.alliances.hostile(view.side, ship.side)}
        hostile -= spared
        # The loss of one of these could lose the battle.
        self.wards: Final = spared | _named(self._theirs, view, True)
        self.targets: Final = [
            Target(ship, ship in prey or ship in needed, ship in prey or ship in hostile)
            for ship in view.ships
            if ship.side not in friends
        ]
        self.target_named: Final = {target.ship.name: target for target in self.targets}
        # Whether the side has yet to identify any enemy. A neutral has none to look for.
        fights = view.side not in terms.alliances.neutral
        self.blind: Final = fights and not (hostile or prey)

        # For this turn. A side that is `winning` need only keep things as they are.
        self.turn = 0
        self.turns_left = 0
        self.winning = False
        self.fleet = 0
        self.escorts = 0
        # The bogeys, after the enemies in action; those with any weapon; those with launchers.
        self.enemies: Final[list[Track]] = []
        self.armed: Final[list[Track]] = []
        self.launching: Final[list[Track]] = []
        # The targets that the side could launch at.
        self.in_range: Final[list[Target]] = []

    def update(self) -> None:
        self.turn = self.view.turn
        self.turns_left = self._last_turn - self.turn + 1
        if self.turns_left < 1:
            self.turns_left = _PLAYING_ON
        ships = self.view.judged()
        self.winning = _any_met(self._ours, ships) and not _any_met(self._theirs, ships)
        self._list_enemies()
        for target in self.in_range:
            target.arms.clear()
            target.waves.clear()
        self.in_range.clear()

    def _list_enemies(self) -> None:
        self.enemies.clear()
        self.armed.clear()
        self.launching.clear()
        for target in self.targets:
            ship = target.ship
            if target.hostile and not ship.disabled:
                self._list(ship, ship.launchers, ship.guns)
        for bogey in self.view.bogeys:
            self._list(bogey, True, True)

    def _list(self, enemy: Track, launchers: bool, guns: bool) -> None:
        self.enemies.append(enemy)
        if launchers or guns:
            self.armed.append(enemy)
        if launchers:
            self.launching.append(enemy)

    def must_attack(self) -> bool:
        """Return whether a goal of the side's still needs some ship to be attacked."""
        goals = [goal for goals in self._ours for goal in goals if goal.attacks]
        return not all(goal.met(self.view.judged()) for goal in goals)

    def destinations(self, ship: KnownShip) -> list[Destination]:
        return [place for runner, place in self._destinations if runner is ship]

    def nearest_ward(self, ship: KnownShip) -> KnownShip | None:
        """Return the nearest other ship in action that the side cannot afford to lose."""
        wards = [each for each in self.view.ships if each in self.wards and each is not ship]
        return nearest_to(ship, [ward for ward in wards if not ward.disabled])
