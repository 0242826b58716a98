"""T32: what a captain does with the controlled missiles that a ship has in flight."""

from birdsaway.games.tne.captain.arms import Launchers, flight
from birdsaway.games.tne.captain.view import GuidedMissile, SeenShip
from birdsaway.games.tne.model.tables import Design
from birdsaway.games.tne.schema.order import GuideSheet


def guide_orders(
    launchers: Launchers, designs: dict[str, Design], more_to_launch: bool
) -> list[GuideSheet]:
    """Find a new target for each missile that has no use left, or drop it to free its channel."""
    guides: list[GuideSheet] = []
    for missile in launchers.own.guided:
        design, target = designs[missile.design], missile.target
        if missile.after_bogey:
            continue
        if (
            target is not None
            and not target.disabled
            and _turns(launchers, missile, design, target)
        ):
            continue
        other = _nearest_in_reach(launchers, missile, design)
        if other is not None:
            guides.append({"missile": missile.name, "target": other.name})
        elif more_to_launch:
            guides.append({"missile": missile.name, "drop": True})
    return guides


def _nearest_in_reach(
    launchers: Launchers, missile: GuidedMissile, design: Design
) -> SeenShip | None:
    best: SeenShip | None = None
    soonest = 0
    for target in launchers.situation.targets:
        if target.hostile and not target.ship.disabled:
            ship = launchers.view.known[target.ship.index]
            turns = _turns(launchers, missile, design, ship)
            if turns and (best is None or turns < soonest):
                best, soonest = ship, turns
    return best


def _turns(launchers: Launchers, missile: GuidedMissile, design: Design, ship: SeenShip) -> int:
    """Return the turns that it would take to attack the ship, or 0 if it cannot."""
    most = launchers.situation.turns_left
    return flight(launchers.autopilot, design, missile.vector, ship.vector, missile.fuel, most)
