"""Broken systems, in any game.

A ship's other keys keep its original figures, and `broken` names what it has lost, so mending a
system only takes its name off that list. Each game names a ship's systems, as "gun 2" or "drive".
A system that is lost a step at a time, such as a drive by the G, is named once for each step.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from typing_extensions import TypedDict

from birdsaway.core.data import KeyPath
from birdsaway.core.names import by_fold, unknown
from birdsaway.core.schema import Key, Size
from birdsaway.core.views import Position, ShipView
from birdsaway.ruleset.forms import Live, LiveKeys, among
from birdsaway.ruleset.keys import MOST_SYSTEMS, Name
from birdsaway.validation.checker import Checker

_ALL = "all"
_Systems = Annotated[list[Name], Size(MOST_SYSTEMS)]

# The keys by which the referee breaks and mends. A game's `ship_edit` has them too.
Breakage = TypedDict(
    "Breakage",
    {
        "break": Annotated[_Systems, Key("Break", 'Systems to break, as `["gun 2", "drive"]`')],
        "mend": Annotated[_Systems, Key("Mend", f'Broken systems to mend, or `"{_ALL}"`')],
    },
    total=False,
)


def among_systems(broken: Iterable[str], systems: Iterable[str]) -> list[str]:
    """Return those of `broken` that the ship has, in the order of its `systems`."""
    return list((Counter(systems) & Counter(broken)).elements())


def after_edit(broken: Iterable[str], changes: Mapping[str, Any]) -> list[str]:
    """Return what is broken once a checked edit has mended some systems and broken others."""
    mended = changes.get("mend", ())
    left = Counter[str]() if _ALL in mended else Counter(broken) - Counter(mended)
    return [*left.elements(), *changes.get("break", ())]


def check_broken(
    checker: Checker, path: KeyPath, ship: Mapping[str, Any], systems: Sequence[str], rule: str
) -> None:
    """Check and respell a ship's `broken` list against the `systems` that it has."""
    _check_names(checker, (*path, "broken"), ship.get("broken", []), systems, systems, rule)


def check_breakage(
    checker: Checker, ship: Mapping[str, Any], systems: Sequence[str], rule: str
) -> None:
    """Check and respell an edit's `break` and `mend`. `ship` has the edit's keys laid over it."""
    broken = among_systems(ship.get("broken", ()), systems)
    mendable, names = [*broken, _ALL], [*systems, _ALL]
    _check_names(checker, ("set", "mend"), ship.get("mend", []), names, mendable, rule)
    still_broken = after_edit(broken, {"mend": ship.get("mend", ())})
    sound = (Counter(systems) - Counter(still_broken)).elements()
    _check_names(checker, ("set", "break"), ship.get("break", []), systems, sound, rule)


def _check_names(
    checker: Checker,
    path: KeyPath,
    typed: list[str],
    systems: Sequence[str],
    allowed: Iterable[str],
    rule: str,
) -> None:
    spellings, left = by_fold(systems), Counter(allowed)
    for index, word in enumerate(typed):
        name = spellings.find(word)
        if name is None:
            checker.fault((*path, index), unknown("system", word, spellings), rule)
            continue
        typed[index] = name
        left[name] -= 1
        if left[name] == -1:
            state = "has nothing to mend" if path[-1] == "mend" else "is already broken"
            checker.fault((*path, index), f"The ship's {name} {state}.", rule)


def ship_keys(view: Position) -> LiveKeys:
    """Return the change to a ship's form that hides `broken` unless systems can break or have."""
    in_use = view.get("system_damage") or any(s["sheet"].get("broken") for s in view["ships"])
    return {} if in_use else {"broken": None}


def edit_keys(view: Position, ship: ShipView, systems: Sequence[str]) -> LiveKeys:
    """Return the choices of systems for the referee to break and mend, if this battle has any."""
    broken = ship["sheet"].get("broken", [])
    sound = list((Counter(systems) - Counter(broken)).elements())
    can_break = sound and (broken or view.get("system_damage"))
    return {
        "break": _choice(sound) if can_break else None,
        "mend": _choice(broken) if broken else None,
    }


def _choice(systems: Sequence[str]) -> Live:
    names = dict.fromkeys(systems)
    return {**among(names), "repeats": len(names) < len(systems)}
