"""Scenarios in which a leak of one side's secrets is easy to find."""

import tomllib

from birdsaway.scenario.load import built_in, check_scenario
from birdsaway.scenario.write import to_toml

TURNS = 5


def marked(name):
    """The scenario with each side's own copy of every design, named so that a leak would show."""
    data = tomllib.loads(built_in()[name].read_text("utf-8"))
    designs, data["missiles"] = data["missiles"], {}
    for ship in data["ships"]:
        stock = ship.get("magazine", {})
        ship["magazine"] = {f"{secret(ship['side'])} {design}": n for design, n in stock.items()}
        data["missiles"] |= {f"{secret(ship['side'])} {each}": designs[each] for each in stock}
    data |= {"turns": TURNS, "orders": []}
    assert check_scenario(data)
    return to_toml(data)


def secret(side):
    return f"Hush{side}"
