"""T32: what a captain does with the controlled missiles that a ship has in flight."""

from birdsaway.core.hexes import Hex
from birdsaway.games.tne.captain.arms import Launchers, flight, in_control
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
        spared = target is not None and _is_spared(launchers, target)
        wanted = target is not None and not (spared or target.disabled)
        if target is not None and wanted and _turns(launchers, missile, design, target):
            continue
        other = _nearest_in_reach(launchers, missile, design)
        if other is not None:
            guides.append({"missile": missile.name, "target": other.name})
        elif more_to_launch or spared:
            guides.append({"missile": missile.name, "drop": True})
    return guides


def breaks_control(launchers: Launchers, designs: dict[str, Design], burn: Hex) -> bool:
    """Say whether a burn would put an attack beyond its director, where coasting would not."""
    own = launchers.own
    attacks = [
        (
            arm.source.design,
            own.control_range,
            arm.enemy,
            arm.flight(launchers.situation.turns_left),
        )
        for arm in launchers.used
        if arm.source.design.guided
    ]
    for missile in own.guided:
        design, target = designs[missile.design], missile.target
        if target is not None and not target.disabled:
            turns = _turns_in_control(launchers, missile, design, target)
            attacks.append((design, missile.reach, target, turns))
    q, r, vq, vr = own.known.vector
    burned = (q, r, vq + int(burn[0]), vr + int(burn[1]))
    return any(
        turns > 0 and not in_control(design, reach, burned, target.vector, turns)
        for design, reach, target, turns in attacks
    )


def _is_spared(launchers: Launchers, ship: SeenShip) -> bool:
    """Say whether the ship has given up, or has become a friend's prize."""
    return ship.surrendered or ship.name not in launchers.situation.target_named


def _nearest_in_reach(
    launchers: Launchers, missile: GuidedMissile, design: Design
) -> SeenShip | None:
    best: SeenShip | None = None
    soonest = 0
    for target in launchers.situation.targets:
        if target.hostile and not target.ship.disabled:
            ship = launchers.view.known[target.ship.index]
            turns = _turns_in_control(launchers, missile, design, ship)
            if turns and (best is None or turns < soonest):
                best, soonest = ship, turns
    return best


def _turns(launchers: Launchers, missile: GuidedMissile, design: Design, ship: SeenShip) -> int:
    """Return the turns that a missile would take to attack a ship, or 0 if it cannot."""
    most = launchers.situation.turns_left
    return flight(launchers.autopilot, design, missile.vector, ship.vector, missile.fuel, most)


def _turns_in_control(
    launchers: Launchers, missile: GuidedMissile, design: Design, ship: SeenShip
) -> int:
    """Return the turns to attack a ship, or 0 if control would be lost while both ships coast."""
    turns = _turns(launchers, missile, design, ship)
    ours = launchers.own.known.vector
    return turns if in_control(design, missile.reach, ours, ship.vector, turns) else 0
