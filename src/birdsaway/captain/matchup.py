"""What one ship can do to another."""

from typing import Final

from birdsaway.captain.fire_plan import LAVISH, Arm, Target
from birdsaway.captain.lethality import Gunnery


class BatteryShot:
    """A battery that can hurt the target. One that `defends` could stop missiles instead."""

    def __init__(
        self, target: Target, battery: int, gunnery: Gunnery, count: int, defends: bool
    ) -> None:
        self.battery: Final = battery
        self.target: Final = target
        self.gunnery: Final = gunnery
        self.count: Final = count
        self.defends: Final = defends
        # For this turn: how many of its guns fire.
        self.firing = 0


class Matchup:
    """The launches and shots that one ship has against one target.

    `shots` has a place for each of the ship's batteries, empty where it can do no harm.
    """

    def __init__(self, target: Target, arms: list[Arm], shots: list[BatteryShot | None]) -> None:
        self.target: Final = target
        self.arms: Final = arms
        self.shots: Final = shots
        guns = [shot.gunnery for shot in shots if shot is not None]
        self.harm: Final = float(sum([gunnery.harm for gunnery in guns]))
        self.station: Final = min([gunnery.station for gunnery in guns], default=0.0)
        # For this turn: the lowest is attacked first.
        self.rank = 0.0
        self.loaded = False

    def take_stock(self) -> bool:
        """Note whether the ship has a warhead for the target. It says if it has any missile."""
        self.loaded = False
        for arm in self.arms:
            if arm.supply.stock.held and not arm.odds.nuisance and arm.usable():
                self.loaded = True
                return True
        return any(arm.supply.stock.held and arm.odds.nuisance for arm in self.arms)

    def worth_sending(self, arm: Arm) -> int:
        """Return how many of the ship's missiles the target could take, by `arm`'s odds."""
        held = sum([each.supply.stock.held for each in self.arms])
        return min(held, int(min(1e6, LAVISH * arm.odds.needed(self.target.left()))))

    def damages(self) -> bool:
        return self.loaded or self.harm > 0.0
