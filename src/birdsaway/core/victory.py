"""Victory conditions, and who has won."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Final, Required, cast

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.alliances import Alliances
from birdsaway.core.goals import KINDS, goals_of, in_words, tidied
from birdsaway.core.schema import FaultAt, Key, Named, Range, Size, checked_by
from birdsaway.core.standing import Judged, ShipStatus
from birdsaway.core.views import Result, Verdict
from birdsaway.core.words import joined_with_and

_Ships = Annotated[list[Annotated[str, Named("ship")]], Size(limits.SHIPS)]
_Count = Annotated[int, Range(1, limits.SHIPS)]
_NO_ALLIANCES = Alliances()
_MORE_THAN_ANY_HULL: Final = 10**12
UNSEEN_SIDE: Final = "an unseen side"


def _can_be_met(condition: Mapping[str, object]) -> Mapping[str, object]:
    for kind in KINDS:
        together = (*kind.other_keys, kind.ships_key)
        if len({key in condition for key in together}) > 1:
            raise ValueError(kind.incomplete)
    named = {goal.count_key: len(goal.ships) for goal in goals_of(condition)}
    if not named:
        raise ValueError("Name ships to disable, to protect, or to reach a landmark")
    for kind in KINDS:
        count = condition.get(kind.count_key)
        if isinstance(count, int) and count > named.get(kind.count_key, 0):
            message = f"This asks for {count} ships, but `{kind.ships_key}` names fewer"
            raise FaultAt(message, kind.count_key)
    return condition


@checked_by(_can_be_met)
class Victory(TypedDict, total=False):
    side: Required[Annotated[str, Named("side"), Key("Winner", "The side whose goal it is")]]
    disable: Annotated[_Ships, Key("If these are disabled", "Ships to disable", default=[])]
    at_least: Annotated[_Count, Key("How many of them", "How many will do", empty="all")]
    protect: Annotated[
        _Ships, Key("And these are still in action", "Ships to keep in action", default=[])
    ]
    protect_at_least: Annotated[
        _Count,
        Key("How many must be in action", "How many of those will do", empty="all", folded=True),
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
    reach_at_least: Annotated[
        _Count, Key("How many must reach it", "How many of those will do", empty="all", folded=True)
    ]


def without(condition: Victory, unseen: Collection[str]) -> Victory | None:
    """Return the condition as if those ships had never been in the battle, or None if empty."""
    kept = {
        goal.ships_key: [name for name in goal.ships if name not in unseen]
        for goal in goals_of(condition)
    }
    return cast("Victory | None", tidied({**condition, **kept}))


def result(
    conditions: Sequence[Victory],
    ships: Sequence[ShipStatus],
    alliances: Alliances = _NO_ALLIANCES,
    unnamed: Collection[str] = (),
    known: Collection[str] | None = None,
) -> Result:
    """Judge the battle. The order of the conditions and ships does not matter.

    A side wins, with its allies, by being alone in meeting a condition; if none does, by losing
    the least. A neutral's conditions are only reported. The words leave out the ships that must go
    `unnamed`, and any side that is not among those `known` to the reader.
    """
    strangers = set() if known is None else {s for ship in ships for s in ship.sides} - {*known}
    by_id = {ship.id: ship for ship in ships}
    met = [condition for condition in conditions if _met(condition, by_id)]
    contested = [condition for condition in met if condition["side"] not in alliances.neutral]
    outcome = (
        _by_conditions(contested, alliances, unnamed, strangers)
        if contested
        else _by_losses(ships, alliances, strangers)
    )
    for side in sorted(set(alliances.neutral) - strangers):
        if own := [condition for condition in conditions if condition["side"] == side]:
            _report_neutral(outcome, side, own, [each for each in own if each in met], unnamed)
    return outcome


def winners(verdict: Verdict) -> list[str]:
    """Return every side that won: none in a draw."""
    return verdict.get("winners", [verdict["winner"]] if verdict["winner"] else [])


def _met(condition: Victory, ships: Mapping[str, Judged]) -> bool:
    return all(goal.met(ships) for goal in goals_of(condition))


def _worded(conditions: Sequence[Victory], unnamed: Collection[str]) -> list[str]:
    shown = (without(condition, unnamed) for condition in conditions)
    return sorted(in_words(condition) for condition in shown if condition)


def _by_conditions(
    met: Sequence[Victory],
    alliances: Alliances,
    unnamed: Collection[str],
    strangers: set[str],
) -> Result:
    sides = sorted({condition["side"] for condition in met})
    if not all(alliances.allied(sides[0], side) for side in sides):
        if strangers.isdisjoint(sides):
            return {"winner": None, "text": f"{joined_with_and(sides)} each met a goal."}
        return {"winner": None, "text": "Opposing sides each met a goal."}
    goals = _worded([each for each in met if each["side"] not in strangers], unnamed)
    how = f"whose goal was to {goals[0]}" if goals else "whose goal was met"
    return _won(sides[0], alliances, how, strangers)


def _by_losses(
    ships: Sequence[ShipStatus], alliances: Alliances, strangers: Collection[str] = ()
) -> Result:
    """Judge by the share that each fleet lost of the ships with which it came into action.

    Allies count as one fleet. A neutral cannot win by keeping out of the fight.
    """
    fleets: dict[str, list[bool]] = {}
    for ship in ships:
        if ship.sides[0] not in alliances.neutral and not ship.began_disabled:
            fleets.setdefault(min(alliances.team(ship.sides[0])), []).append(ship.lost)
    losses = {side: sum(fleet) / len(fleet) for side, fleet in fleets.items()}
    least = min(losses.values(), default=0)
    best = [side for side, lost in losses.items() if lost == least]
    if len(best) != 1 or len(losses) == 1:
        return {"winner": None, "text": "No side has the better of it."}
    whose = "their" if len(set(alliances.team(best[0])).difference(strangers)) > 1 else "its"
    return _won(best[0], alliances, f"who lost the smallest share of {whose} ships", strangers)


def _report_neutral(
    outcome: Result,
    side: str,
    conditions: Sequence[Victory],
    met: Sequence[Victory],
    unnamed: Collection[str],
) -> None:
    goals = _worded(met or conditions, unnamed)
    goal = f" to {goals[0]}" if goals else ""
    outcome["text"] += f" {side}, a neutral, {'met' if met else 'did not meet'} its goal{goal}."
    outcome.setdefault("neutrals", {})[side] = bool(met)


def _won(side: str, alliances: Alliances, how: str, strangers: Collection[str]) -> Result:
    team = sorted(set(alliances.team(side)).difference(strangers)) or [UNSEEN_SIDE]
    won: Result = {
        "winner": side if side in team else team[0],
        "text": f"{joined_with_and(team)}, {how}.",
    }
    if len(team) > 1:
        won["winners"] = team
    return won


def is_decided(
    conditions: Sequence[Victory],
    ships: Sequence[ShipStatus],
    alliances: Alliances,
    at_risk: Collection[str],
) -> bool:
    """Return whether the winner is sure, if only the ships with ids `at_risk` can yet be harmed."""
    landmarks = tuple(each["reach"] for each in conditions if "reach" in each)
    futures = {ship.id: _futures(ship, ship.id in at_risk, landmarks) for ship in ships}
    sure: set[str] = set()
    possible: set[str] = set()
    for condition in conditions:
        if condition["side"] in alliances.neutral:
            continue
        team, goals = min(alliances.team(condition["side"])), goals_of(condition)
        for teams, in_futures in ((sure, all), (possible, any)):
            if all(
                sum(in_futures(map(goal.done_by, futures[name])) for name in goal.ships)
                >= goal.needed
                for goal in goals
            ):
                teams.add(team)
    if sure:
        return len(sure) > 1 or possible == sure
    leader = _by_losses(ships, alliances)["winner"]
    if leader is None:
        exposed = {ship.sides[0] for ship in ships if ship.id in at_risk}
        return not possible and exposed.issubset(alliances.neutral)
    worst = [
        _wrecked(ship) if ship.id in at_risk and alliances.allied(ship.sides[0], leader) else ship
        for ship in ships
    ]
    return possible <= {leader} and _by_losses(worst, alliances)["winner"] == leader


def _futures(ship: ShipStatus, at_risk: bool, landmarks: tuple[str, ...]) -> list[ShipStatus]:
    """Return the ship as it is, and at each extreme to which it could yet come."""
    futures = [ship, _wrecked(ship)] if at_risk else [ship]
    return [*futures, ship._replace(reached=landmarks)] if ship.takes_orders else futures


def _wrecked(ship: ShipStatus) -> ShipStatus:
    return ship._replace(disabled=True, damage=_MORE_THAN_ANY_HULL)
