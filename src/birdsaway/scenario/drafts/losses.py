"""Saying what a change takes out of a draft."""

from collections import Counter
from collections.abc import Iterator

from birdsaway.core.goals import KINDS
from birdsaway.scenario.drafts.draft import Draft, Unchecked


def losses(before: Draft, after: Draft) -> list[str]:
    """List each launch, order, victory condition, brief and captain that is no longer as it was."""
    return list((Counter(_parts(before)) - Counter(_parts(after))).elements())


def _parts(draft: Draft) -> Iterator[str]:
    for order in draft.orders:
        yield from _order_parts(order)
    for condition in draft.victory:
        for kind in KINDS:
            others = {key: condition.get(key) for key in kind.other_keys}
            for ship in _listed(condition.get(kind.ships_key)):
                goal = kind.phrase.format(**others, ships=ship)
                yield f"{condition.get('side')}'s victory condition to {goal}"
    for ship in draft.ships:
        if ship.get("brief"):
            yield f"the computer's brief for {ship['name']}"
    for side in draft.captains:
        yield f"{side}'s computer captain"


def _order_parts(order: Unchecked) -> Iterator[str]:
    ship, turn = order.get("ship"), order.get("turn")
    for key, value in order.items():
        if key in ("ship", "turn"):
            continue
        for part in _listed(value) or [value]:
            if isinstance(part, dict) and "missile" in part:
                what = f"{key} of {part.get('count', 1)} × {part['missile']}"
            else:
                what = f"order to {key.replace('_', ' ')}"
            at = f" at {part['target']}" if isinstance(part, dict) and "target" in part else ""
            yield f"{ship}'s {what}{at} in turn {turn}"
            # The numbers of a burn or a place are one order.
            if isinstance(part, int | float):
                break


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []
