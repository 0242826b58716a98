"""Victory conditions, and who has won."""

from collections.abc import Collection, Mapping, Sequence
from itertools import compress
from typing import Annotated, Final, Required, cast

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.goals import KINDS, goals_of, in_words, tidied
from birdsaway.core.schema import FaultAt, Key, Named, Range, Size, checked_by
from birdsaway.core.scoring import Scorer, least_losses
from birdsaway.core.seats import Alliances
from birdsaway.core.standing import ShipStatus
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

    The words leave out the ships that must go `unnamed`, and any side that is not among those
    `known` to the reader. A neutral's conditions are only reported.
    """
    strangers = set() if known is None else {s for ship in ships for s in ship.sides} - {*known}
    scorer = Scorer(conditions, alliances)
    met = list(compress(conditions, scorer.met(ships)))
    winner, claimants = scorer.winner(ships), scorer.claimants(ships)
    if winner is None:
        outcome = _drawn(claimants, strangers)
    elif claimants:
        told = [each for each in met if each["side"] in claimants and each["side"] not in strangers]
        goals = _worded(told, unnamed)
        how = f"whose goal was to {goals[0]}" if goals else "whose goal was met"
        outcome = _won(winner, alliances, how, strangers)
    else:
        whose = "their" if len(set(alliances.team(winner)) - strangers) > 1 else "its"
        how = f"who lost the smallest share of {whose} ships"
        outcome = _won(winner, alliances, how, strangers)
    for side in sorted(set(alliances.neutral) - strangers):
        if own := [condition for condition in conditions if condition["side"] == side]:
            _report_neutral(outcome, side, own, [each for each in own if each in met], unnamed)
    return outcome


def winners(verdict: Verdict) -> list[str]:
    """Return every side that won: none in a draw."""
    return verdict.get("winners", [verdict["winner"]] if verdict["winner"] else [])


def _worded(conditions: Sequence[Victory], unnamed: Collection[str]) -> list[str]:
    shown = (without(condition, unnamed) for condition in conditions)
    return sorted(in_words(condition) for condition in shown if condition)


def _drawn(claimants: list[str], strangers: set[str]) -> Result:
    if not claimants:
        return {"winner": None, "text": "No side has the better of it."}
    sides = joined_with_and(claimants) if strangers.isdisjoint(claimants) else "Opposing sides"
    return {"winner": None, "text": f"{sides} each met a goal."}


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
    leader = least_losses(ships, alliances)
    if leader is None:
        exposed = {ship.sides[0] for ship in ships if ship.id in at_risk}
        return not possible and exposed.issubset(alliances.neutral)
    worst = [
        _wrecked(ship) if ship.id in at_risk and alliances.allied(ship.sides[0], leader) else ship
        for ship in ships
    ]
    return possible <= {leader} and least_losses(worst, alliances) == leader


def _futures(ship: ShipStatus, at_risk: bool, landmarks: tuple[str, ...]) -> list[ShipStatus]:
    """Return the ship as it is, and at each extreme to which it could yet come."""
    futures = [ship, _wrecked(ship)] if at_risk else [ship]
    return [*futures, ship._replace(reached=landmarks)] if ship.takes_orders else futures


def _wrecked(ship: ShipStatus) -> ShipStatus:
    return ship._replace(disabled=True, damage=_MORE_THAN_ANY_HULL)
