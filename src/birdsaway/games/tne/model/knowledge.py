"""T18, T24 and T25: what a side can see, what it knows, and what its orders may name."""

from copy import copy
from typing import Final, TypeVar

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.core.names import fold
from birdsaway.core.pieces import BOGEY, BOGEY_NAME, CONTACT, IDENTIFIED, UNSEEN, witnesses
from birdsaway.core.seats import SPECTATOR
from birdsaway.core.sheets import without_empty_lists
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Sensor, Ship
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.schema.order import GuideSheet, LaunchSheet, OrderSheet

_Aimed = TypeVar("_Aimed", LaunchSheet, GuideSheet)


class Look:
    """The ship with the best chance of seeing something, and the task that it has."""

    def __init__(self, ship: Ship, sensor: Sensor, distance: i64, level: i64) -> None:
        self.ship: Final = ship
        self.asset: Final[i64] = sensor.asset
        self.active: Final[bool] = sensor.active
        self.distance: Final = distance
        self.level: Final = level


def best_look(
    rules: Rules, lookouts: list[Ship], q: i64, r: i64, harder: i64, quiet: i64 = 0
) -> Look | None:
    """Return the best look at a hex by any sensor of those ships, or None if it has no chance.

    T31: the levels for a `quiet` ship count only against a passive sensor.
    """
    best: Look | None = None
    best_chances: i64 = 0
    for ship in lookouts:
        distance = length(ship.q - q, ship.r - r)
        for sensor in ship.sensors_on():
            level = rules.tasks.band(distance, sensor.range) + harder
            level += 0 if sensor.active else quiet
            chances = rules.tasks.chances(sensor.asset, level)
            if chances > best_chances:
                best, best_chances = Look(ship, sensor, distance, level), chances
    return best


def onlookers(battle: BattleState, owner: i64) -> list[str]:
    """List the sides that must all know of a piece before the shared screen shows it."""
    game = battle.game
    others = [side for at, side in enumerate(game.sides) if not game.allied(at, owner)]
    return witnesses(battle.ships, others, game.sides[owner])


def learn(
    battle: BattleState, ship: Ship, sides: list[str], step: i64, secretly: bool = False
) -> list[tuple[str, str]]:
    """Let some sides and their allies know of a ship, as a bogey or identified by `step`.

    The shared screen follows them, except after a secret roll, since the ship's own side can see
    that screen. Return each seat to which this is news, with its former name for the ship, if any.
    """
    news: list[tuple[str, str]] = []
    for side in sides:
        for ally in battle.setting.alliances.team(side):
            _raise(battle, ship, ally, step, news)
    steps = [ship.step(side) for side in onlookers(battle, ship.side_index)]
    if len(sides) == len(battle.sides):
        # What everyone is told needs no witness.
        steps = steps or [step]
    if steps and not (secretly and ship.step(SPECTATOR) == UNSEEN):
        _raise(battle, ship, SPECTATOR, min(steps), news)
    return news


def _raise(
    battle: BattleState, ship: Ship, seat: str, step: i64, news: list[tuple[str, str]]
) -> None:
    if ship.step(seat) >= step:
        return
    news.append((seat, ship.known_as(seat) if ship.step(seat) == BOGEY else ""))
    if step == IDENTIFIED:
        ship.sight(seat)
        return
    bogeys = battle.bogeys.setdefault(seat, [])
    # A number is skipped if a ship really has that name.
    while battle.ship(f"{BOGEY_NAME} {len(bogeys) + 1}") is not None:
        bogeys.append("")
    bogeys.append(ship.name)
    ship.sight(seat, len(bogeys))


def lurks(battle: BattleState, ship: Ship) -> bool:
    """Say whether a ship fires only at what attacks it, being unseen or having surrendered."""
    if ship.surrendered:
        return True
    if ship.step(SPECTATOR) != UNSEEN:
        return False
    neutral = battle.setting.alliances.neutral
    sides = onlookers(battle, ship.side_index)
    return all(ship.step(side) == UNSEEN or side in neutral for side in sides)


def quiet_levels(battle: BattleState, ship: Ship, side: str) -> i64:
    """Return how much harder lying quiet makes it to find. That helps only until identified."""
    return battle.rules.quiet_levels if ship.quiet and ship.step(side) != IDENTIFIED else 0


def can_aim(battle: BattleState, ship: Ship, launch: LaunchSheet) -> bool:
    """Say whether a side knows the ship or class that a written launch order names."""
    if not battle.hiding:
        return True
    if "target" in launch:
        target = battle.meant(ship.side, launch["target"])
        # T32: an operator can guide a missile at a bogey.
        needed = BOGEY if battle.game.designs[launch["missile"]].guided else IDENTIFIED
        return target is None or target.step(ship.side) >= needed
    return all(_can_seek(battle, ship, name) for name in launch.get("seek", []))


def _can_seek(battle: BattleState, ship: Ship, name: str) -> bool:
    key = fold(name)
    if key in [fold(each) for each in ship.hull.sheet.get("profiles", [])]:
        return True
    matches = [s for s in battle.ships if key in (s.hull.name_key, s.hull.class_key)]
    if matches:
        return any(match.step(ship.side) == IDENTIFIED for match in matches)
    return battle.target_name(ship.side, name) == name


def known_name(battle: BattleState, side: str, name: str) -> str:
    """Return what a side calls the missile that an order names, or "" if it has no name for it."""
    if missile := battle.missile(name, side):
        return missile.known_as(side)
    own = name.removesuffix(f" ({side})")
    kind, _, number = own.rpartition(" ")
    known = kind == CONTACT or kind in battle.designs_known(side)
    return own if known and number.isdigit() else ""


def _as_known(battle: BattleState, side: str, line: _Aimed) -> _Aimed:
    """T32: return the line with its target, which may be a bogey, under the side's name for it."""
    known = copy(line)
    if "target" in line:
        known["target"] = battle.target_name(side, line["target"])
    return known


def known_order(battle: BattleState, side: str, order: OrderSheet) -> OrderSheet:
    """Return an order in its side's own names, less any missile or ship that it cannot name."""
    known = order.copy()
    known["defend"] = [
        name for given in order.get("defend", ()) if (name := known_name(battle, side, given))
    ]
    known["steer"] = [
        {**move, "missile": name}
        for move in order.get("steer", ())
        if (name := known_name(battle, side, move["missile"]))
    ]
    ship = battle.vessel(order["ship"])
    known["launch"] = [
        _as_known(battle, side, line)
        for line in order.get("launch", ())
        if not battle.hiding or (ship and can_aim(battle, ship, line))
    ]
    known["fire"] = [
        {**line, "target": name}
        for line in order.get("fire", ())
        if (name := battle.target_name(side, line["target"]))
    ]
    known["guide"] = [
        _as_known(battle, side, guide | {"missile": name})
        for guide in order.get("guide", ())
        if (name := known_name(battle, side, guide["missile"]))
        and ("drop" in guide or battle.target_name(side, guide["target"]))
    ]
    return without_empty_lists(known)
