"""News of misguided missiles. An owner learns of a fault only as it shows in flight."""

from birdsaway.core.hexes import write_hex
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.events.facts import tell_of, tell_owner, watchers, xy
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship


def foretold(battle: Battle, missile: Missile, rolled: int) -> None:
    tell_of(battle, missile, [REFEREE], "T17", "foretold", {"fault": missile.fault, "roll": rolled})


def shown(battle: Battle, missile: Missile, how: str, target: str = "") -> None:
    tell_owner(battle, missile, "T17", "fault", {"how": how, "ship": target or missile.launcher})


def erratic(battle: Battle, missile: Missile, faces: list[int], wanted: int, got: int) -> None:
    facts = {"wanted": wanted, "got": got}
    if got != wanted:
        tell_of(battle, missile, [missile.side], "T17", "erratic", facts)
    tell_of(battle, missile, [REFEREE], "T17", "erratic", facts | {"dice": faces})


def exploded(battle: Battle, missile: Missile) -> None:
    facts = {"at": write_hex((missile.q, missile.r)), "mark": "miss", "xy": xy(missile)}
    tell_of(battle, missile, [REFEREE, missile.side, *watchers(missile)], "T17", "exploded", facts)


def engaged(battle: Battle, missile: Missile, ships: list[Ship], rolled: int) -> None:
    secret = {"among": [ship.name for ship in ships], "roll": rolled}
    tell_owner(battle, missile, "T17", "engaged", {"target": ships[rolled - 1].name}, secret)
