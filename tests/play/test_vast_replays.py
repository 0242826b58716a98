"""A battle of very many missiles is replayed and accounted for without drawing every one."""

import re

from birdsaway.play.battle import Battle
from birdsaway.play.reports.after_action import history
from birdsaway.scenario.load import check_scenario
from tests.play.battles import play


def test_quiet_turns_are_passed_over_and_no_others(tmp_path):
    ship = {"size": 24, "soak": 36, "thrust": 1}
    arms = {"launchers": [{"mount": "small bay", "count": 50}], "magazine": {"Pike": 500}}
    launch = {"missile": "Pike", "count": 500, "target": "Carp"}
    data = {
        "rules": "yags",
        "missiles": {"Pike": {"tl": 11, "class": "light", "warhead": "nuclear"}},
        "ships": [
            ship | arms | {"name": "Heron", "side": "Blue", "at": [0, 0]},
            ship | {"name": "Carp", "side": "Red", "at": [30_000, 0]},
        ],
        "orders": [{"turn": 1, "ship": "Heron", "launch": [launch]}],
    }
    battle = play(Battle.create(tmp_path / "battle", check_scenario(data), seed=1), 6)
    battle.edit({"ship": "Carp", "set": {"damage": 1}})
    replay = play(battle, 2).export(format="html")
    assert re.findall(r'id="turn-(\d+)"', replay) == ["0", "1", "4", "6", "8"]
    assert "2 quiet turns are left out" in replay and "One quiet turn is left out" in replay
    assert not any(view["missiles"] for view, _ in history(battle))
