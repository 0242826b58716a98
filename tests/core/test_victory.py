import random
from dataclasses import replace
from itertools import combinations, product

import birdsaway
from birdsaway.core.alliances import Alliances
from birdsaway.core.victory import is_decided, result, winners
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


def test_allies_win_together_and_count_as_one_fleet():
    ships = [*fleet("Dog"), ("Fox", "Pirates", 0, True), ("Cub", "Pirates", 0, False)]
    allies = Alliances([["Raiders", "Pirates"]])
    assert winners(result([], ships)) == ["Raiders"]
    assert winners(result([], ships, allies)) == []
    goals = [{"side": side, "disable": ["Dog"]} for side in ("Raiders", "Pirates")]
    assert winners(result(goals, ships)) == []
    assert winners(result(goals, ships, allies)) == ["Pirates", "Raiders"]


def test_a_neutral_wins_only_by_a_goal():
    ships, liner = [*fleet("Wolf", "Dog"), ("Gull", "Liner", 0, False)], Alliances([], ["Liner"])
    assert result([], ships, liner)["winner"] == "Convoy"
    assert result([{"side": "Liner", "protect": ["Gull"]}], ships, liner)["winner"] == "Liner"


def test_every_ship_named_must_have_reached_the_landmark():
    run = [{"side": "Convoy", "reach": "Fold", "ships": ["Lamb", "Ewe"]}]
    arrivals = [("Lamb", "Fold"), ("Ewe", "Hill")]
    assert result(run, fleet(), arrivals=arrivals)["winner"] is None
    assert result(run, fleet("Ewe"), arrivals=[*arrivals, ("Ewe", "Fold")])["winner"] == "Convoy"


def test_a_battle_called_decided_has_the_same_winners_whatever_follows():
    chance, names, decided = random.Random(1), ["A", "B", "C", "D"], 0

    def some():
        return chance.sample(names, chance.randrange(3))

    for _ in range(400):
        sides = dict(
            zip(names, ["Red", "Blue", "Green", chance.choice(["Red", "Blue"])], strict=True)
        )
        alliances = chance.choice(
            [Alliances(), Alliances([["Red", "Green"]]), Alliances([], ["Green"])]
        )
        goals = [
            {"side": side, "disable": some(), "protect": some(), "reach": "X", "ships": some()[:1]}
            for side in chance.sample(["Red", "Blue", "Green"], chance.randrange(3))
        ]
        out, arrived = set(some()), [(name, "X") for name in some()]
        at_risk = [name for name in some() if name not in out]

        def ships(lost, sides=sides, out=out):
            return [(name, side, 0, name in out or name in lost) for name, side in sides.items()]

        if is_decided(goals, ships(()), alliances, arrived, at_risk):
            decided += 1
            moving = [(name, "X") for name in names if name not in out]
            outcomes = {
                tuple(winners(result(goals, ships(lost), alliances, [*arrived, *more])))
                for lost, more in product(subsets(at_risk), subsets(moving))
            }
            assert len(outcomes) == 1
    assert 50 < decided < 350


def subsets(things):
    return [some for size in range(len(things) + 1) for some in combinations(things, size)]
