"""Facts and audiences that many events share."""

from birdsaway.core import hexes
from birdsaway.core.data import Json
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import CATASTROPHE, IMPOSSIBLE, OUT_OF_RANGE, SUCCESS
from birdsaway.games.tne.schema.values import DIFFICULTIES

_OUTCOMES = {SUCCESS: "success", CATASTROPHE: "catastrophe"}


def difficulty(level: int) -> str:
    if level > OUT_OF_RANGE // 2:
        return "out of range"
    return "past impossible" if level > IMPOSSIBLE else DIFFICULTIES[max(0, level)]


def task(battle: Battle, asset: int, level: int, roll: int, working: Json | None = None) -> Json:
    """`working` holds the `base` difficulty, and any `range` and `steps` that led to `level`."""
    tasks, name = battle.rules.tasks, difficulty(level)
    facts = {"difficulty": name, **(working or {})}
    if level <= IMPOSSIBLE:
        facts |= {
            "asset": asset,
            "scale": battle.rules.tables["difficulties"][name],
            "target": tasks.target(asset, level),
            "die": tasks.die,
            "roll": roll,
        }
    return facts | {"outcome": _OUTCOMES.get(tasks.outcome(asset, level, roll), "failure")}


def working(base: int, distance: int | None = None, **steps: int) -> Json:
    shown = {"base": difficulty(base), "steps": [[why, n] for why, n in steps.items() if n]}
    return shown if distance is None else shown | {"range": distance}


def motion(piece: Ship | Missile) -> Json:
    return {
        "at": hexes.write_hex((piece.q, piece.r)),
        "velocity": hexes.write_offset((piece.vq, piece.vr)),
    }


def xy(piece: Ship | Missile) -> list[float]:
    return list(hexes.to_xy((piece.q, piece.r)))


def everyone(battle: Battle) -> list[str]:
    return [REFEREE, *battle.game.seats]


def others(battle: Battle, *sides: str) -> list[str]:
    return [seat for seat in battle.game.seats if seat not in sides]


def watchers(missile: Missile) -> list[str]:
    """The seats that have the missile as a contact."""
    return [seat for seat, number in zip(missile.seats, missile.contacts, strict=True) if number]


def tell_of(
    battle: Battle, missile: Missile, seats: list[str], rule: str, kind: str, facts: Json
) -> None:
    """The same news to each seat, under its own name for the missile."""
    for seat in seats:
        battle.log.tell([seat], rule, kind, {"missile": missile.known_as(seat), **facts})


def tell_owner(
    battle: Battle, missile: Missile, rule: str, kind: str, facts: Json, secret: Json | None = None
) -> None:
    """The referee is told the `secret` as well."""
    tell_of(battle, missile, [missile.side], rule, kind, facts)
    tell_of(battle, missile, [REFEREE], rule, kind, facts | (secret or {}))
