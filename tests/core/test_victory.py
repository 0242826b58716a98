import random
from dataclasses import replace

import birdsaway
from birdsaway.core.victory import result
from tests.play.battles import DUEL, scenario


def fleet(*disabled):
    sides = {"Wolf": "Raiders", "Lamb": "Convoy", "Ewe": "Convoy", "Dog": "Convoy"}
    return [(name, side, 0, name in disabled) for name, side in sides.items()]


RAID = {"side": "Raiders", "disable": ["Lamb", "Ewe"], "at_least": 1, "protect": ["Wolf"]}
ESCORT = {"side": "Convoy", "protect": ["Lamb", "Ewe"]}


def test_the_only_side_to_meet_a_condition_wins():
    assert result([RAID, ESCORT], fleet("Ewe")) == {
        "winner": "Raiders",
        "text": "Raiders, whose goal was to disable 1 of Lamb, Ewe and keep Wolf in action.",
    }
    assert result([RAID, ESCORT], fleet("Dog"))["winner"] == "Convoy"


def test_with_no_condition_met_the_smaller_share_lost_wins():
    assert result([RAID, ESCORT], fleet("Wolf", "Ewe", "Dog"))["winner"] == "Convoy"


def test_equal_losses_are_a_draw():
    assert result([], fleet())["winner"] is None


def test_opposing_conditions_met_together_are_a_draw():
    revenge = {"side": "Convoy", "disable": ["Wolf"]}
    plunder = {"side": "Raiders", "disable": ["Lamb"]}
    assert result([plunder, revenge], fleet("Wolf", "Lamb")) == {
        "winner": None,
        "text": "Convoy and Raiders each met a goal.",
    }


def test_no_order_of_conditions_or_ships_changes_the_result():
    chance, names = random.Random(1), [name for name, *_ in fleet()]
    for _ in range(300):
        ships = fleet(*chance.sample(names, chance.randrange(5)))
        conditions = [
            {
                "side": chance.choice(["Raiders", "Convoy"]),
                chance.choice(["disable", "protect"]): chance.sample(names, chance.randint(1, 2)),
            }
            for _ in range(chance.randrange(5))
        ]
        expected = result(conditions, ships)
        chance.shuffle(conditions)
        chance.shuffle(ships)
        assert result(conditions, ships) == expected


def test_a_run_and_a_simulation_draw_when_both_sides_meet_a_goal():
    victory = [
        {"side": DUEL.us, "protect": [DUEL.ship]},
        {"side": DUEL.them, "protect": [DUEL.enemy]},
    ]
    truce = replace(scenario(DUEL), turns=1, orders=[], victory=victory)
    assert birdsaway.run(truce, seed=1)["result"]["winner"] is None
    assert birdsaway.simulate(truce, trials=10, seed=1)["draws"]["count"] == 10
