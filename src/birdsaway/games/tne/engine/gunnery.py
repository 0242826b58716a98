"""T19: a defender's own choice of targets, and the stop for a group's own point defence."""

from birdsaway.core.choices import Item
from birdsaway.core.hexes import to_xy
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.engine.defence import (
    contacts_of,
    defence_level,
    defends,
    distance_to,
    first_targets,
    is_threat,
    next_covered,
    shoot,
)
from birdsaway.games.tne.events.combat import Stopped
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import SHOT_DOWN, Missile
from birdsaway.games.tne.model.ships import Gun, Ship
from birdsaway.games.tne.model.tasks import IMPOSSIBLE

# A gun that was given its own list of targets.
Assigned = tuple[Ship, Gun, list[Missile]]


def fire_as_chosen(battle: BattleState) -> None:
    """Ask every side for its guns' targets, then fire. Guns left to the autopilot fire later."""
    assigned: list[Assigned] = []
    for place, side in enumerate(battle.sides):
        if battle.attackers and battle.chooser.asks("defence", side):
            assigned += _ask(battle, place)
    for ship, gun, targets in assigned:
        ship.ready = [other for other in ship.ready if other is not gun]
        missile = next((each for each in targets if not each.end), None)
        if missile is not None:
            distance = distance_to(ship, missile)
            shoot(battle, ship, gun, missile, distance, defence_level(battle.rules, gun, distance))


def _ask(battle: BattleState, place: int) -> list[Assigned]:
    side = battle.sides[place]
    attacks = [
        f"{missile.known_as(side)} attacks {missile.attacking.name}"
        for missile in battle.attackers
        if missile.attacking is not None
        and missile.seen_by(place)
        and battle.game.allied(place, missile.attacking.side_index)
    ]
    if not attacks:
        return []
    items: list[Item] = []
    guns: list[Assigned] = []
    for ship in battle.ships:
        if ship.side == side and defends(ship):
            _offer(battle, ship, items, guns)
    words = f"{'; '.join(attacks)}. Choose what each gun fires at."
    answer = battle.ask(side, "T19", "defence", words, items)
    assigned: list[Assigned] = []
    for item, (ship, gun, targets) in zip(items, guns, strict=True):
        if item["name"] in answer:
            by_name = {missile.known_as(side): missile for missile in targets}
            chosen = [by_name[name] for name in answer[item["name"]]["fire_at"]]
            assigned.append((ship, gun, chosen))
    return assigned


def _offer(battle: BattleState, ship: Ship, items: list[Item], guns: list[Assigned]) -> None:
    """Add to a question each of a ship's ready guns that has a missile in reach."""
    side, place = ship.side, ship.side_index
    usual = dict.fromkeys(first_targets(battle, ship) + _covered(battle, ship))
    others = [m for m in battle.missiles if m.contacts[place] and is_threat(battle, ship, m)]
    if ship.surrendered:
        others.clear()
    others.sort(key=lambda missile: missile.contacts[place])
    flying = [missile for missile in dict.fromkeys([*usual, *others]) if not missile.end]
    for gun in ship.ready:
        targets = [
            missile
            for missile in flying
            if defence_level(battle.rules, gun, distance_to(ship, missile)) <= IMPOSSIBLE
        ]
        if targets:
            guns.append((ship, gun, targets))
            items.append(
                {
                    "name": f"{ship.name} {gun.name}",
                    "words": f"range {gun.range:g}, asset {gun.asset}",
                    "xy": to_xy((ship.q, ship.r)),
                    "default": {"fire_at": [m.known_as(side) for m in targets if m in usual]},
                    "targets": [missile.known_as(side) for missile in targets],
                }
            )


def _covered(battle: BattleState, ship: Ship) -> list[Missile]:
    """List all the missiles that a ship's spare guns would fire at, in order."""
    contacts = contacts_of(battle, ship.side_index)
    targets: list[Missile] = []
    while (missile := next_covered(battle, ship, contacts)) is not None:
        targets.append(missile)
        contacts.remove(missile)
    return targets


def stop_before_attacks(battle: BattleState) -> None:
    if not battle.attackers or not battle.chooser.asks("stop", REFEREE):
        return
    # In launch order, which is the easiest to read.
    attackers = [m for m in battle.missiles if m.attacking is not None and not m.end]
    items: list[Item] = [
        {
            "name": missile.known_as(REFEREE),
            "words": f"attacks {missile.attacking.name}",
            "xy": to_xy(missile.spot()),
            "default": {"stopped": False},
        }
        for missile in attackers
        if missile.attacking is not None
    ]
    words = "Roll your own point defence, and strike off each missile that it stops."
    answer = battle.ask(REFEREE, "T19", "stop", words, items)
    for missile in attackers:
        if missile.known_as(REFEREE) in answer:
            missile.finish(SHOT_DOWN, battle.turn, "point defence")
            if battle.logging:
                battle.log.add(Stopped(missile))
