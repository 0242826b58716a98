"""Sharing a fleet's missiles among its targets: enough to disable one, and then the next."""

from math import ceil
from typing import Final

from birdsaway.captain.lethality import Lethality, on_a_good_day
from birdsaway.captain.view import KnownShip, Stock

# How much a ship is willing to send, as multiples of what should disable the target.
JUST_ENOUGH: Final = 1.0
PLENTY: Final = 2.0
LAVISH: Final = 4.0
EVERYTHING: Final = 1e9
# Each of those in turn, and how much less it is worth than the first.
_MARGINS: Final = [JUST_ENOUGH, PLENTY, LAVISH, EVERYTHING]
_RELUCTANCE: Final = [1.0, 3.0, 12.0, 100.0]
# How much more a ship is worth attacking for being needed to win, and for having launchers.
_QUARRY: Final = 4.0
_ARMED: Final = 1.5


class Supply:
    """One design in a ship's magazine, through a turn's launches."""

    def __init__(self, stock: Stock) -> None:
        self.stock: Final = stock
        self.sent = 0
        # So many are only for a ship that the side must disable.
        self.kept = 0

    def room(self) -> int:
        """Return how many more of these missiles the launchers can send in this turn."""
        raise NotImplementedError

    def forced(self) -> bool:
        """Say whether a missile is ready that will be lost unless it is launched now."""
        return False


class Arm:
    """One ship's supply of a design, against one target. Each game says how it flies."""

    def __init__(self, supply: Supply, target: "Target", odds: Lethality) -> None:
        self.supply: Final = supply
        self.target: Final = target
        self.odds: Final = odds
        # For this turn: it can attack in turn `soonest`, or up to `patience` turns later.
        self.soonest = 0
        self.patience = 0
        self.margin = PLENTY
        self.cost = 0.0
        # Whether it is to attack with as many others as it can, however long that takes.
        self.massed = False

    def usable(self) -> bool:
        """Say whether the missile can be sent at the target without risk to a friend."""
        return True

    def flight(self, most: int) -> int:
        """Return the turns that the missile would take to attack, or 0 if more than `most`."""
        raise NotImplementedError

    def ripe(self, turns: int) -> bool:
        """Say whether a flight of so many turns leaves the target too little time to escape."""
        raise NotImplementedError

    def can_wait(self) -> int:
        """Return the turns by which the missile may be slowed, to land with others."""
        return 0

    def launch(self, due: int) -> None:
        """Add one missile to the ship's order, to attack in the turn `due`."""
        raise NotImplementedError

    def room(self) -> int:
        supply = self.supply
        held = supply.stock.held - supply.sent - (0 if self.target.quarry else supply.kept)
        return min(held, supply.room())


class _Wave:
    """The missiles that attack in one turn, and the sums of their stops and of their shares."""

    def __init__(self) -> None:
        self.count = 0.0
        self.stops = 0.0
        self.shares = 0.0


class Target:
    """A ship that is no friend, and the missiles that are bound for it.

    A `quarry` is needed to win. One that is not `hostile` is attacked only under a brief.
    """

    def __init__(self, ship: KnownShip, quarry: bool, hostile: bool) -> None:
        self.ship: Final = ship
        self.quarry: Final = quarry
        self.hostile: Final = hostile
        # For this turn: the launches that could be made at it, the cheapest first.
        self.arms: Final[list[Arm]] = []
        # The missiles that are bound for it, by the turn in which they attack.
        self.waves: Final[dict[int, _Wave]] = {}
        self.hopeful = False
        self.round = 0

    @property
    def worth(self) -> float:
        return (_QUARRY if self.quarry else 1.0) * (_ARMED if self.ship.launchers else 1.0)

    def left(self) -> int:
        """Return the damage still needed. A ship that keeps no damage is never finished off."""
        return max(1, self.ship.hull - self.ship.damage)

    def offer(self, arm: Arm) -> None:
        self.arms.insert(len([each for each in self.arms if each.cost <= arm.cost]), arm)

    def expect(self, odds: Lethality, due: int) -> None:
        """Count a missile that will attack this target in the turn `due`."""
        wave = self.waves.setdefault(due, _Wave())
        wave.count += 1.0
        wave.stops += odds.stopped
        wave.shares += odds.share(self.left())

    def covered(self) -> float:
        """Return the damage expected of the missiles sent, as a multiple of what is needed."""
        total = 0.0
        for wave in self.waves.values():
            stopped = on_a_good_day(wave.stops / wave.count)
            total += wave.shares * max(0.0, 1.0 - stopped / wave.count)
        return total

    def stock(self) -> int:
        """Count the missiles that the ships in range could send at this target."""
        return sum([arm.supply.stock.held for arm in self.arms])

    def send(self, arm: Arm) -> None:
        due = self._rendezvous(arm)
        self.expect(arm.odds, due)
        arm.supply.sent += 1
        arm.launch(due)

    def _rendezvous(self, arm: Arm) -> int:
        """Join a wave; or start one, late enough for more launches if the defence needs them."""
        for due in range(arm.soonest, arm.soonest + arm.patience + 1):
            if due in self.waves:
                return due
        needs_more = arm.margin <= PLENTY and arm.odds.stopped >= 1.0
        if not (arm.patience and (needs_more or arm.massed)):
            return arm.soonest
        design = arm.supply.stock.missile
        alike = [each.supply for each in self.arms if each.supply.stock.missile == design]
        rate = sum([supply.room() + supply.sent for supply in alike])
        if arm.massed:
            delay = max(ceil(self.stock() / rate) - 1, self._last_due() - arm.soonest)
        else:
            delay = ceil(min(arm.odds.needed(self.left()), float(self.stock())) / rate) - 1
        return arm.soonest + min(arm.patience, max(0, delay))

    def _last_due(self) -> int:
        """Return the last turn in which missiles in flight, or sent now, would attack."""
        return max([arm.soonest for arm in self.arms] + list(self.waves))

    def too_soon(self, arm: Arm) -> bool:
        """Say whether a missile would attack ahead of the rest, however much it were slowed."""
        latest = arm.soonest + arm.patience
        joins = any(arm.soonest <= due <= latest for due in self.waves)
        return not joins and latest < self._last_due()


def share_out(targets: list[Target]) -> None:
    """Assign missiles to targets, cheapest results first. Those not needed stay in the magazine."""
    any_hopeful = False
    for target in targets:
        needed = target.arms[0].odds.needed(target.left()) * (1.0 - target.covered())
        target.hopeful, target.round = needed <= target.stock(), 0
        any_hopeful = any_hopeful or target.hopeful
    for _ in range(len(targets) * len(_MARGINS)):
        target = _cheapest(targets)
        margin = _MARGINS[target.round]
        target.round += 1
        wanted = target.hopeful or target.quarry or not any_hopeful
        for arm in target.arms:
            if arm.massed and target.too_soon(arm):
                continue
            if margin <= arm.margin and (wanted or arm.margin > PLENTY):
                while arm.room() > 0 and target.covered() < margin:
                    target.send(arm)


def _cheapest(targets: list[Target]) -> Target:
    best, least = targets[0], -1.0
    for target in targets:
        if target.round < len(_MARGINS):
            cost = target.arms[0].cost * _RELUCTANCE[target.round]
            if least < 0.0 or cost < least:
                best, least = target, cost
    return best
