"""Who has won."""

from collections.abc import Sequence
from typing import Annotated, Required

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.fight import ShipStatus
from birdsaway.core.schema import Key, Named, Range, Size, checked_by
from birdsaway.core.views import Result

_Ships = Annotated[list[Annotated[str, Named("ship")]], Size(limits.SHIPS)]


def _can_be_met(condition: "Victory") -> "Victory":
    if "disable" not in condition and "protect" not in condition:
        raise ValueError("Name ships to disable, to protect, or both")
    if (least := condition.get("at_least", 0)) > len(set(condition.get("disable", ()))):
        raise ValueError(f"At least {least} must be disabled, but fewer are named")
    return condition


@checked_by(_can_be_met)
class Victory(TypedDict, total=False):
    side: Required[Annotated[str, Named("side"), Key("Winner", "The side whose goal it is")]]
    disable: Annotated[_Ships, Key("If these are disabled", "Ships to disable", default=[])]
    at_least: Annotated[
        int, Range(1, limits.SHIPS), Key("How many of them", "How many will do", empty="all")
    ]
    protect: Annotated[
        _Ships, Key("And these are still in action", "Ships to keep in action", default=[])
    ]


def result(conditions: Sequence[Victory], ships: Sequence[ShipStatus]) -> Result:
    """A side wins by being alone in meeting a condition; if none does, by losing the least.

    `ships` are all that were ever in the battle, as they truly stand. No order matters.
    """
    disabled = {name for name, _, _, out in ships if out}
    met = [condition for condition in conditions if _met(condition, disabled)]
    sides = sorted({condition["side"] for condition in met})
    if len(sides) > 1:
        named = f"{', '.join(sides[:-1])} and {sides[-1]}"
        return {"winner": None, "text": f"{named} each met a goal."}
    if sides:
        return {"winner": sides[0], "text": f"{sides[0]}, whose goal was to {min(map(goal, met))}."}
    return _by_losses(ships)


def _by_losses(ships: Sequence[ShipStatus]) -> Result:
    fleets: dict[str, list[bool]] = {}
    for _, side, _, out in ships:
        fleets.setdefault(side, []).append(out)
    losses = {side: sum(fleet) / len(fleet) for side, fleet in fleets.items()}
    least = min(losses.values(), default=0)
    best = [side for side, lost in losses.items() if lost == least]
    if len(best) != 1 or len(losses) == 1:
        return {"winner": None, "text": "No side has the better of it."}
    return {"winner": best[0], "text": f"{best[0]}, who lost the smallest share of its ships."}


def goal(condition: Victory) -> str:
    """A condition in words."""
    parts = []
    if targets := condition.get("disable"):
        some = f"{condition['at_least']} of " if "at_least" in condition else ""
        parts.append(f"disable {some}{', '.join(targets)}")
    if wards := condition.get("protect"):
        parts.append(f"keep {', '.join(wards)} in action")
    return " and ".join(parts)


def _met(condition: Victory, disabled: set[str]) -> bool:
    targets = set(condition.get("disable", ()))
    enough = len(targets & disabled) >= int(condition.get("at_least", len(targets)))
    return enough and disabled.isdisjoint(condition.get("protect", ()))
