"""Who has won."""

from collections.abc import Sequence

from birdsaway.core.data import Json
from birdsaway.core.fight import Standing
from birdsaway.core.views import Result


def result(conditions: Sequence[Json], ships: Sequence[Standing]) -> Result:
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


def _by_losses(ships: Sequence[Standing]) -> Result:
    fleets: dict[str, list[bool]] = {}
    for _, side, _, out in ships:
        fleets.setdefault(side, []).append(out)
    losses = {side: sum(fleet) / len(fleet) for side, fleet in fleets.items()}
    least = min(losses.values(), default=0)
    best = [side for side, lost in losses.items() if lost == least]
    if len(best) != 1 or len(losses) == 1:
        return {"winner": None, "text": "No side has the better of it."}
    return {"winner": best[0], "text": f"{best[0]}, who lost the smallest share of its ships."}


def goal(condition: Json) -> str:
    """A condition in words."""
    parts = []
    if targets := condition.get("disable"):
        some = f"{condition['at_least']} of " if "at_least" in condition else ""
        parts.append(f"disable {some}{', '.join(targets)}")
    if wards := condition.get("protect"):
        parts.append(f"keep {', '.join(wards)} in action")
    return " and ".join(parts)


def _met(condition: Json, disabled: set[str]) -> bool:
    targets = set(condition.get("disable", ()))
    enough = len(targets & disabled) >= int(condition.get("at_least", len(targets)))
    return enough and disabled.isdisjoint(condition.get("protect", ()))
