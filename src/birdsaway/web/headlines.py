"""A turn in a few lines, from what one seat saw before and after it."""

from collections import Counter

from birdsaway.core.scenario import Scenario
from birdsaway.core.victory import result
from birdsaway.core.views import Position, Result

# A side, if the news is of one, and what there is to say.
Line = tuple[str | None, str]


def headlines(before: Position, after: Position, unit: str, scenario: Scenario) -> list[Line]:
    return [
        *(_last_side(after) or _lead(before, after, scenario)),
        *_damage(before, after, unit),
        *_missiles(before, after),
    ]


def as_it_stands(scenario: Scenario, view: Position) -> Result:
    standing = [(s["name"], s["side"], s["damage"], s["disabled"]) for s in view["ships"]]
    return result(scenario.victory, standing)


def _lead(before: Position, after: Position, scenario: Scenario) -> list[Line]:
    """Victory is judged only after the last turn, so a goal that is met early needs a word."""
    was, now = as_it_stands(scenario, before), as_it_stands(scenario, after)
    side = now["winner"]
    if now == was or after["turn"] >= scenario.turns:
        return []
    outcome = f"{side} wins" if side else "it is a draw"
    return [(side, f"As things stand, {outcome} when turn {scenario.turns} ends")]


def _last_side(view: Position) -> list[Line]:
    sides = {ship["side"] for ship in view["ships"]}
    fighting = {ship["side"] for ship in view["ships"] if not ship["disabled"]}
    alone = len(fighting) == 1 and len(sides) > 1
    return [(side, f"Only {side} still has a ship in action") for side in fighting if alone]


def _damage(before: Position, after: Position, unit: str) -> list[Line]:
    had = {ship["name"]: ship["damage"] for ship in before["ships"]}
    lines: list[Line] = []
    for ship in sorted(after["ships"], key=lambda ship: not ship["disabled"]):
        name, damage = ship["name"], ship["damage"]
        if (taken := damage - had.get(name, damage)) > 0:
            state = "disabled" if ship["disabled"] else f"now at {damage:,} of {ship['hull']:,}"
            lines.append((ship["side"], f"{name} takes {taken:,} {unit}: {state}"))
    return lines


def _missiles(before: Position, after: Position) -> list[Line]:
    known = {missile["name"] for missile in before["missiles"]}
    tallies: dict[str, Counter[str]] = {}
    for missile in after["missiles"]:
        flying = "in flight" if missile["name"] in known else "new"
        tallies.setdefault(missile["side"], Counter())[missile["fate"] or flying] += 1
    return [
        (side, f"Missiles of {side}: {', '.join(f'{n:,} {word}' for word, n in tally.items())}")
        for side, tally in tallies.items()
    ]
