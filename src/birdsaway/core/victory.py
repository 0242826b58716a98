"""Who has won."""

from collections.abc import Collection, Sequence
from typing import Annotated, Final, Literal, Required

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.alliances import Alliances
from birdsaway.core.fight import Arrival, ShipStatus
from birdsaway.core.schema import Key, Named, Range, Size, checked_by
from birdsaway.core.views import Result, Verdict

_Ships = Annotated[list[Annotated[str, Named("ship")]], Size(limits.SHIPS)]
_SHIP_LISTS: Final[tuple[Literal["disable", "protect", "ships"], ...]] = (
    "disable",
    "protect",
    "ships",
)
_NO_ALLIANCES = Alliances()
UNSEEN_SIDE: Final = "an unseen side"


def _can_be_met(condition: "Victory") -> "Victory":
    if ("reach" in condition) != ("ships" in condition):
        raise ValueError("Give both a landmark to reach and the ships that must reach it")
    if not _names_ships(condition):
        raise ValueError("Name ships to disable, to protect, or to reach a landmark")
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
    reach: Annotated[
        str,
        Named("landmark"),
        Key("And this landmark", "A landmark that `ships` must reach", folded=True),
    ]
    ships: Annotated[
        _Ships,
        Key(
            "Has been reached by",
            "Ships that must each end a move, in action, within the landmark's radius",
            default=[],
            folded=True,
        ),
    ]


def _names_ships(condition: Victory) -> bool:
    return any(condition.get(key) for key in _SHIP_LISTS)


def without(condition: Victory, unseen: Collection[str]) -> Victory | None:
    """As it would read had those ships never been in the battle; None if nothing is left."""
    rest = condition.copy()
    for key in _SHIP_LISTS:
        rest[key] = [name for name in condition.get(key, []) if name not in unseen]
        if not rest[key]:
            del rest[key]
    if "ships" not in rest:
        rest.pop("reach", None)
    if rest.get("at_least", 0) > len(rest.get("disable", ())):
        del rest["at_least"]
    return rest if _names_ships(rest) else None


def result(
    conditions: Sequence[Victory],
    ships: Sequence[ShipStatus],
    alliances: Alliances = _NO_ALLIANCES,
    arrivals: Collection[Arrival] = (),
    unnamed: Collection[str] = (),
    known: Collection[str] | None = None,
) -> Result:
    """A side wins, with its allies, by being alone in meeting a condition; if none does, by losing
    the least. No order matters. The words leave out the ships that must go `unnamed`, and any
    side that is not among those `known` to the reader.
    """
    strangers = set() if known is None else {side for _, side, _, _ in ships}.difference(known)
    disabled = {name for name, _, _, out in ships if out}
    met = [condition for condition in conditions if _met(condition, disabled, arrivals)]
    sides = sorted({condition["side"] for condition in met})
    if not sides:
        return _by_losses(ships, alliances, strangers)
    if not all(alliances.allied(sides[0], side) for side in sides):
        if strangers.isdisjoint(sides):
            return {"winner": None, "text": f"{_listed(sides)} each met a goal."}
        return {"winner": None, "text": "Opposing sides each met a goal."}
    shown = (without(each, unnamed) for each in met if each["side"] not in strangers)
    goals = [goal(told) for told in shown if told]
    how = f"whose goal was to {min(goals)}" if goals else "whose goal was met"
    return _won(sides[0], alliances, how, strangers)


def is_decided(
    conditions: Sequence[Victory],
    ships: Sequence[ShipStatus],
    alliances: Alliances,
    arrivals: Collection[Arrival],
    at_risk: Collection[str],
) -> bool:
    """Whether the winner is sure, if only the ships `at_risk` can yet be disabled."""
    disabled = {name for name, _, _, out in ships if out}
    at_worst = disabled.union(at_risk)
    sure, possible = set(), set()
    for each in conditions:
        team = min(alliances.team(each["side"]))
        runners = [(ship, each["reach"]) for ship in each.get("ships", ()) if ship not in disabled]
        if _met(each, disabled, arrivals) and _met(each, at_worst, arrivals):
            sure.add(team)
        if _met(each, disabled | (at_worst - {*each.get("protect", ())}), [*arrivals, *runners]):
            possible.add(team)
    if sure:
        return len(sure) > 1 or possible == sure
    leader = _by_losses(ships, alliances)["winner"]
    if leader is None:
        exposed = {side for name, side, _, _ in ships if name in at_risk}
        return not possible and exposed.issubset(alliances.neutral)
    worst = [
        (name, side, damage, name in (at_worst if alliances.allied(side, leader) else disabled))
        for name, side, damage, _ in ships
    ]
    return possible <= {leader} and _by_losses(worst, alliances)["winner"] == leader


def winners(verdict: Verdict) -> list[str]:
    """Every side that won: none in a draw."""
    return verdict.get("winners", [verdict["winner"]] if verdict["winner"] else [])


def _won(side: str, alliances: Alliances, how: str, strangers: Collection[str]) -> Result:
    team = sorted(set(alliances.team(side)).difference(strangers)) or [UNSEEN_SIDE]
    won: Result = {"winner": side if side in team else team[0], "text": f"{_listed(team)}, {how}."}
    if len(team) > 1:
        won["winners"] = team
    return won


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def _by_losses(
    ships: Sequence[ShipStatus], alliances: Alliances, strangers: Collection[str] = ()
) -> Result:
    """Allies count as one fleet. A neutral cannot win by keeping out of the fight."""
    fleets: dict[str, list[bool]] = {}
    for _, side, _, out in ships:
        if side not in alliances.neutral:
            fleets.setdefault(min(alliances.team(side)), []).append(out)
    losses = {side: sum(fleet) / len(fleet) for side, fleet in fleets.items()}
    least = min(losses.values(), default=0)
    best = [side for side, lost in losses.items() if lost == least]
    if len(best) != 1 or len(losses) == 1:
        return {"winner": None, "text": "No side has the better of it."}
    whose = "their" if len(set(alliances.team(best[0])).difference(strangers)) > 1 else "its"
    return _won(best[0], alliances, f"who lost the smallest share of {whose} ships", strangers)


def goal(condition: Victory) -> str:
    """A condition in words."""
    parts = []
    if targets := condition.get("disable"):
        some = f"{condition['at_least']} of " if "at_least" in condition else ""
        parts.append(f"disable {some}{', '.join(targets)}")
    if wards := condition.get("protect"):
        parts.append(f"keep {', '.join(wards)} in action")
    if runners := condition.get("ships"):
        parts.append(f"bring {', '.join(runners)} to {condition['reach']}")
    return " and ".join(parts)


def _met(condition: Victory, disabled: set[str], arrivals: Collection[Arrival]) -> bool:
    targets = set(condition.get("disable", ()))
    enough = len(targets & disabled) >= int(condition.get("at_least", len(targets)))
    arrived = all((ship, condition["reach"]) in arrivals for ship in condition.get("ships", ()))
    return enough and arrived and disabled.isdisjoint(condition.get("protect", ()))
