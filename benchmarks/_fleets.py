"""Fleet actions of any size, for the benchmarks."""

from random import Random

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


def melee(name: str, ships: int, missiles: int, turns: int = 12, seed: int = 0) -> Scenario:
    """The same fleets scattered and adrift, each ship firing at any enemy and keeping as many back.

    Some ships are hidden, some have briefs, and `Blue 0` is moved by hand.
    """
    board, gap, random = game(name).board, FLEETS[name][2], Random(seed)
    data = fleet_action(name, ships, missiles, turns).as_json()
    del data["tables"]
    for at, (ship, order) in enumerate(zip(data["ships"], data["orders"], strict=True)):
        x, y = board.place_xy(ship["at"])
        drift = [round(random.uniform(-gap, gap) / 10) for _ in range(4)]
        ship["at"] = board.place((x + 2 * drift[0], y + 2 * drift[1]))
        ship["velocity"] = board.offset((drift[2], drift[3]))
        ship["magazine"] = {design: 2 * count for design, count in ship["magazine"].items()}
        # An odd one may be hidden, so only an even one is aimed at.
        foe = f"{'Red' if ship['side'] == 'Blue' else 'Blue'} {random.randrange(0, ships // 2, 2)}"
        order["launch"][0]["target"] = foe
        if at % (ships // 2) % 4 == 1:
            ship |= {"hidden": True, "brief": {"attack": foe}}
    data["ships"][0]["by_hand"] = True
    return check_scenario(data)
