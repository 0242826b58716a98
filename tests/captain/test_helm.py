"""A captain reaches any landmark that can be reached, and gets away from whatever it flees."""

import random
from math import cos, hypot, sin, tau

import pytest

import birdsaway
from birdsaway.core.dice import SeededDice
from birdsaway.core.hexes import length, write_hex, write_offset
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario

HULLS = {"tne": {}, "yags": {"size": 24, "soak": 36}}
GUNS = {
    "tne": {"lasers": [{"damage": "1/9-27", "range": 2, "asset": 14}]},
    "yags": {"guns": [{"weapon": "pulse laser", "mount": "light turret", "tl": 9}]},
}
HOME = (40, 20)


def fought(rules, turns, ours, enemies, **keys):
    """Return the table after each turn of Blue's captain, while Red coasts."""
    ships = [{"name": "Heron", "side": "Blue", **ours}]
    ships += [{"name": f"Carp {n}", "side": "Red", **each} for n, each in enumerate(enemies)]
    ships = [HULLS[rules] | ship for ship in ships]
    scenario = check_scenario({"rules": rules, "turns": turns, "ships": ships, **keys})
    fight, captains = game(rules).prepare(scenario).start(), game(rules).captain.captains(scenario)
    tables = [fight.view("referee")["ships"]]
    for _ in range(turns):
        fight.play(SeededDice(1), None, {"Blue": captains.orders(fight, "Blue", "computer")})
        tables.append(fight.view("referee")["ships"])
    return tables


def arrives(rules, turns, ship, at, radius):
    goal = {"side": "Blue", "reach": "Gate", "ships": ["Heron"]}
    gate = {"name": "Gate", "at": at, "radius": radius}
    tables = fought(rules, turns, ship, [{"at": [900, 900]}], victory=[goal], landmarks=[gate])
    return "reached" in tables[-1][0]


def hexes_within(most):
    span = range(-most, most + 1)
    return [(q, r) for q in span for r in span if length(q, r) <= most]


def reachable(velocity, thrust, fuel, turns):
    """Return every hex in which some run of burns ends a move, by trying them all."""
    states, ends = {(*HOME, *velocity): fuel}, set()
    for _ in range(turns):
        before, states = states, {}
        for (q, r, vq, vr), left in before.items():
            for across, down in hexes_within(min(thrust, left)):
                state = q + vq + across, r + vr + down, vq + across, vr + down
                states[state] = max(states.get(state, 0), left - length(across, down))
        ends |= {state[:2] for state in states}
    return sorted(ends)


@pytest.mark.parametrize("seed", range(25))
def test_it_reaches_any_hex_that_can_be_reached(seed):
    rng = random.Random(seed)
    thrust, fuel, turns = rng.randint(1, 3), rng.randint(1, 5), rng.randint(2, 5)
    velocity = rng.choice(hexes_within(3))
    ship = {"at": write_hex(HOME), "velocity": write_offset(velocity)}
    ends = reachable(velocity, thrust, fuel, turns)
    for q, r in rng.sample(ends, 6):
        radius = rng.choice([0, 0, 1])
        beside = rng.choice(hexes_within(radius))
        gate = write_hex((q + beside[0], r + beside[1]))
        assert arrives("tne", turns, ship | {"thrust": thrust, "fuel": fuel}, gate, radius)


@pytest.mark.parametrize("fuel", range(2, 9))
def test_more_fuel_does_not_make_it_fly_past(fuel):
    assert arrives("tne", 20, {"at": "0505", "thrust": 3, "fuel": fuel}, "1812", 1)


@pytest.mark.parametrize("seed", range(40))
def test_it_reaches_any_point_that_can_be_reached(seed):
    rng = random.Random(seed)
    thrust, turns = rng.choice([0.01, 0.1, 0.25, 1, 3]), rng.randint(1, 12)
    velocity, radius = [rng.uniform(-5, 5), rng.uniform(-5, 5)], rng.choice([0, 0.5, 3])
    reach = (thrust * turns * (turns + 1) / 2 + radius) * rng.choice([0.3, 0.9, 0.9999])
    angle = rng.uniform(0, tau)
    gate = [velocity[0] * turns + reach * cos(angle), velocity[1] * turns + reach * sin(angle)]
    ship = {"at": [0, 0], "velocity": velocity, "thrust": thrust}
    assert arrives("yags", turns + rng.randint(0, 2), ship, gate, radius)


def clearance(table):
    (x, y), *others = (ship["xy"] for ship in table)
    return min(hypot(x - a, y - b) for a, b in others)


@pytest.mark.parametrize("rules", HULLS)
@pytest.mark.parametrize("seed", range(30))
def test_a_ship_that_flees_gets_farther_from_its_threats(rules, seed):
    rng, board = random.Random(seed), game(rules).board
    thrust = rng.choice([1, 2, 4] if rules == "tne" else [0.1, 1, 4])
    ship = {"at": board.place((40, 40)), "thrust": thrust, "brief": {"flee": True}}
    if rules == "tne":
        ship["fuel"] = rng.choice([2, 5, 100])
    away, first, count = rng.randint(0, 6), rng.uniform(0, tau), rng.randint(1, 4)
    # Evenly round the ship, so that running from one is running toward another.
    angles = [first + tau * n / count for n in range(count)]
    places = [board.place((40 + away * cos(each), 40 + away * sin(each))) for each in angles]
    armed = GUNS[rules] | ({"launchers": 1} if rules == "tne" else {})
    tables = fought(rules, 20, ship, [{"at": at, **armed} for at in places])
    start, *_, earlier, last = map(clearance, tables)
    assert last > earlier > start + 5


def test_it_breaks_off_under_a_bogeys_fire():
    raider = {"name": "Heron", "side": "Blue", "at": [0, 0], "hidden": True, **GUNS["tne"]}
    prey = {"name": "Carp", "side": "Red", "at": [2, 0], "thrust": 2, "structure": 300}
    data = {
        "rules": "tne",
        "turns": 6,
        "captains": {"Red": "computer"},
        "ships": [raider, prey | {"damage": 20, "brief": {"break_off": 20}}],
        "orders": [{"turn": turn, "ship": "Heron", "fire": "Carp"} for turn in range(1, 7)],
    }
    assert clearance(birdsaway.run(check_scenario(data), seed=1)["turns"][-1]["ships"]) > 6
