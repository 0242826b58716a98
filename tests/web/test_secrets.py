"""Two battles that differ only in one side's secrets send the other side the same bytes."""

from copy import deepcopy
from dataclasses import replace

import pytest

from birdsaway.scenario.load import load_scenario
from tests.web.seats import sit

CASES = {
    "convoy": {
        "watcher": ("Convoy", "Warden", "Stalker", "Night Tariff"),
        "magazine": {"Stalker": 2, "Lurker": 5},
        "orders": (
            {"program": {"missile": "Stalker", "difficulty": "impossible"}},
            {"hold_fire": True},
        ),
    },
    "duel": {
        "watcher": ("Red", "Iron Margin", "Sunrise", "Resolute"),
        "magazine": {"Sunrise": 1, "Needle": 1},
        "orders": (
            {"launch": [{"missile": "Sunrise", "target": "Iron Margin", "dodge": True}]},
            {"launch": [{"missile": "Sunrise", "target": "Iron Margin"}]},
        ),
    },
}


def everything(seat, side, ship, missile, target):
    order = {"ship": ship, "launch": [{"missile": missile, "target": target}]}
    answers = [seat.get(path) for path in ("", "about", "map")]
    answers += [seat.get("export", format=kind) for kind in ("json", "markdown", "html")]
    answers += [
        seat.client.get(seat.link),
        seat.client.get(f"{seat.link}/print"),
        seat.get("console", side=side, ship=ship),
        seat.post("preview", side=side, order=order),
        seat.post("aim", side=side, order=order, missile=missile),
        seat.post("preview", side=side, order={"ship": ship, "launch": [{"missile": "Lurkr"}]}),
    ]
    return [(answer.status_code, dict(answer.headers), answer.content) for answer in answers]


@pytest.mark.parametrize("name", CASES)
def test_a_side_is_sent_the_same_whatever_the_enemy_hides(host, visitor, name):
    case, plain = CASES[name], replace(load_scenario(name), orders=[])
    other = deepcopy(plain)
    other.ships[0]["magazine"] = case["magazine"]
    hider, ship = plain.sides[0], plain.ships[0]["name"]
    seen = []
    for index, (scenario, order) in enumerate(zip((plain, other), case["orders"], strict=True)):
        seats = sit(host, visitor, scenario, f"battle{index}")
        watchers = seats[case["watcher"][0]], seats["spectator"]
        for _ in range(index + 1):
            assert seats[hider].order(hider, {"ship": ship, **order}).status_code == 200
        before = [everything(seat, *case["watcher"]) for seat in watchers]
        seats["referee"].act("turn")
        if index:
            change = {"ship": ship, "set": {"magazine": {case["watcher"][2]: 2}}}
            assert seats["referee"].act("edit", edit=change).status_code == 200
        seen.append([before, [everything(seat, *case["watcher"]) for seat in watchers]])
    assert {status for status, _, _ in seen[0][1][0]} == {200}
    assert seen[0] == seen[1]
