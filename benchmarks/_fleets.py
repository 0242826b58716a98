"""Fleet actions of any size, for the benchmarks."""

from birdsaway.core.scenario import Scenario
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario, load_scenario

# For each rule set: the scenario to borrow from, the missile, the gap, and the ships' refit.
FLEETS = {
    "tne": ("convoy", "Stalker", 14, {"launchers": 25}),
    "yags": ("duel", "Sunrise", 90, {"launchers": [{"mount": "small bay", "count": 3}]}),
}


def fleet_action(name: str, ships: int = 20, missiles: int = 200, turns: int = 200) -> Scenario:
    """Two lines of ships, each firing its share of the missiles at the one opposite in turn 1."""
    source, design, gap, refit = FLEETS[name]
    model, board, each = load_scenario(source), game(name).board, missiles // ships
    fleets, orders = [], []
    for side, foe, x in (("Blue", "Red", 0), ("Red", "Blue", gap)):
        for n in range(ships // 2):
            place = {"at": board.place((x, 2 * n)), "velocity": board.offset((0, 0))}
            ship = {"name": f"{side} {n}", "side": side, "magazine": {design: each}}
            fleets.append(model.ships[0] | refit | place | ship)
            launch = {"missile": design, "count": each, "target": f"{foe} {n}"}
            orders.append({"turn": 1, "ship": ship["name"], "launch": [launch]})
    outline = {"title": "Fleet action", "rules": name, "turns": turns, "missiles": model.missiles}
    return check_scenario(outline | {"ships": fleets, "orders": orders})
