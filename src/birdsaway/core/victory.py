"""Who has won."""

from collections.abc import Sequence

from birdsaway.core.data import Json
from birdsaway.core.fight import Standing
from birdsaway.core.views import Result


def result(conditions: Sequence[Json], ships: Sequence[Standing]) -> Result:
    """The first condition met wins. If none is, the side that lost the least share of its ships."""
    disabled = {name for name, _, _, out in ships if out}
    for condition in conditions:
        if _met(condition, disabled):
            side = condition["side"]
            return {"winner": side, "text": f"{side}, whose goal was to {goal(condition)}."}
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
