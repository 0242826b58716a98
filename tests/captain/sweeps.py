"""Random battles against a hidden ship, and the plainest search to be measured against."""

import cmath
import random

from birdsaway.core.dice import SeededDice
from birdsaway.core.hexes import nearest_hex, write_offset
from birdsaway.games import game
from birdsaway.games.tne.engine.movement import limited
from birdsaway.scenario.load import check_scenario
from tests.captain.hunts import plain_order, won
from tests.captain.mirrors import SAMPLES

# In hexes or inches: how far off the Goal may hide, and the plain sweep's first leg and speed.
SCALES = {"tne": (6, 24, 10, 4), "yags": (35, 120, 50, 15)}
# So that finding it is most of the battle.
FRAIL = {"tne": {"structure": 40, "thrust": 0}, "yags": {"dampers": 0}}


def hidden_hunt(rules, seed):
    """The Hunter must disable the Goal, which starts hidden, drifts, and only defends itself."""
    chance, board, ships = random.Random(seed), game(rules).board, SAMPLES[rules]["ships"]
    nearest, farthest, _, speed = SCALES[rules]

    def some_way(least, most):
        span = cmath.rect(chance.uniform(least, most), chance.uniform(0, 2 * cmath.pi))
        return span.real, span.imag

    hunter = {**ships[chance.choice(["Corvette", "Frigate", "Cruiser"])], "name": "Hunter"}
    hunter |= {"at": board.place((0, 0)), "velocity": board.offset(some_way(0, speed / 2))}
    if rules == "tne":
        hunter["sensor"] = {"range": chance.choice([1, 2, 3]), "asset": chance.choice([9, 12])}
    x, y = some_way(nearest, farthest)
    goal = {**ships[chance.choice(["Courier", "Corvette"])], "name": "Goal", "hidden": True}
    goal |= {"at": board.place((x, y)), **FRAIL[rules]}
    goal |= {"velocity": board.offset(some_way(0, chance.choice([0, speed / 6])))}
    off_x, off_y = some_way(0, nearest / 2)
    planet = {"name": "Planet", "at": board.place((x + off_x, y + off_y)), "radius": 1}
    return check_scenario({
        "rules": rules,
        "turns": chance.choice([20, 30, 40]),
        "missiles": SAMPLES[rules]["missiles"],
        "ships": [{**hunter, "side": "Ours"}, {**goal, "side": "Theirs"}],
        "landmarks": chance.choice([[], [], [planet]]),
        "victory": [{"side": "Ours", "disable": ["Goal"]}],
    })  # fmt: skip


def _corners(scenario, quarters):
    """Any landmark, and then an expanding square."""
    board, (_, _, leg, _) = game(scenario.rules).board, SCALES[scenario.rules]
    yield from (complex(*board.place_xy(mark["at"])) for mark in scenario.landmarks)
    at = 0j
    for side in range(1000):
        yield (at := at + leg * (side // 2 + 1) * 1j ** (side + quarters))


def plain_sweep_wins(scenario, seed):
    """Fly the corners; close on a bogey; then close on the Goal and fire everything.

    The seed picks the dice, and which of the four ways it sets off.
    """
    fight, dice = game(scenario.rules).prepare(scenario).start(), SeededDice(seed)
    corners, speed = _corners(scenario, seed), SCALES[scenario.rules][3]
    corner = next(corners)
    while fight.turn < scenario.turns and not won(fight):
        view = fight.view("Ours")
        hunter, *found = view["ships"]
        at = complex(*hunter["xy"])
        if abs(corner - at) <= speed:
            corner = next(corners)
        gap = (complex(*view["bogeys"][0]["xy"]) if view["bogeys"] else corner) - at
        burn = gap / max(1, abs(gap) / speed) - complex(*hunter["vxy"])
        order = {"turn": fight.turn + 1, "ship": "Hunter", "burn": [burn.real, burn.imag]}
        if scenario.rules == "tne":
            thrust = hunter["sheet"]["thrust"]
            order["burn"] = write_offset(limited(nearest_hex(*order["burn"]), thrust))
        fight.play(dice, None, {"Ours": [plain_order(scenario, view) if found else order]})
    return won(fight)
