import random
from dataclasses import replace
from itertools import combinations, product

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.core.seats import Alliances
from birdsaway.core.standing import ShipStatus
from birdsaway.core.victory import is_decided, result, winners
from birdsaway.scenario.load import check_scenario
from tests.play.battles import DUEL, scenario, typed


def status(name, side, disabled=False, **more):
    return ShipStatus(name, side, 0, disabled, name, **more)


def fleet(*disabled, **reached):
    sides = {"Wolf": "Raiders", "Lamb": "Convoy", "Ewe": "Convoy", "Dog": "Convoy"}
    return [
        status(name, side, name in disabled, reached=reached.get(name, ()))
        for name, side in sides.items()
    ]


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
    ships = [*fleet("Dog"), status("Fox", "Pirates", True), status("Cub", "Pirates")]
    allies = Alliances([["Raiders", "Pirates"]])
    assert winners(result([], ships)) == ["Raiders"]
    assert winners(result([], ships, allies)) == []
    goals = [{"side": side, "disable": ["Dog"]} for side in ("Raiders", "Pirates")]
    assert winners(result(goals, ships)) == []
    assert winners(result(goals, ships, allies)) == ["Pirates", "Raiders"]


def test_a_neutrals_goal_is_reported_and_never_changes_who_wins():
    liner, safe = Alliances([], ["Liner"]), {"side": "Liner", "protect": ["Gull"]}
    ships = [*fleet("Wolf", "Dog"), status("Gull", "Liner")]
    assert result([], ships, liner)["winner"] == "Convoy"
    assert result([safe], ships, liner)["winner"] == "Convoy"
    assert result([safe, ESCORT], ships, liner) == {
        "winner": "Convoy",
        "text": "Convoy, whose goal was to keep Lamb, Ewe in action. "
        "Liner, a neutral, met its goal to keep Gull in action.",
        "neutrals": {"Liner": True},
    }
    assert "neutrals" not in result([safe], ships, liner, ["Gull"], ["Convoy", "Raiders"])
    lost = result([safe], [*fleet(), status("Gull", "Liner", True)], liner)
    assert (lost["winner"], lost["neutrals"]) == (None, {"Liner": False})


def test_a_ship_that_began_disabled_is_no_loss():
    wreck = status("Hulk", "Raiders", True, began_disabled=True)
    assert result([], [*fleet(), wreck])["winner"] is None
    assert result([], [*fleet("Dog"), wreck])["winner"] == "Raiders"
    # Nor does it shrink the share that its side loses.
    assert result([], [*fleet("Wolf", "Lamb", "Ewe"), wreck])["winner"] == "Convoy"


def test_every_ship_named_must_have_reached_the_landmark():
    run = [{"side": "Convoy", "reach": "Fold", "ships": ["Lamb", "Ewe"]}]
    assert result(run, fleet(Lamb=("Fold",), Ewe=("Hill",)))["winner"] is None
    assert result(run, fleet("Ewe", Lamb=("Fold",), Ewe=("Hill", "Fold")))["winner"] == "Convoy"


def test_so_many_of_a_group_will_do():
    flock = ["Lamb", "Ewe", "Dog"]
    keep = [{"side": "Convoy", "protect": flock, "protect_at_least": 2}]
    assert result(keep, fleet("Ewe"))["text"] == (
        "Convoy, whose goal was to keep 2 of Lamb, Ewe, Dog in action."
    )
    assert result(keep, fleet("Ewe", "Dog"))["winner"] == "Raiders"
    run = [{"side": "Convoy", "reach": "Fold", "ships": flock, "reach_at_least": 2}]
    assert result(run, fleet(Lamb=("Fold",)))["winner"] is None
    assert result(run, fleet(Lamb=("Fold",), Dog=("Fold",)))["text"] == (
        "Convoy, whose goal was to bring 2 of Lamb, Ewe, Dog to Fold."
    )


@pytest.mark.parametrize("key", ["at_least", "protect_at_least", "reach_at_least"])
def test_a_goal_may_not_ask_for_more_ships_than_it_names(key):
    data = typed(DUEL) | {"victory": [{"side": DUEL.us, "protect": [DUEL.ship], key: 2}]}
    with pytest.raises(BadInput, match="asks for 2 ships") as refused:
        check_scenario(data)
    assert refused.value.faults[0].path == ("victory", 0, key)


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
        for goal in goals:
            if len(goal["protect"]) > 1 and chance.randrange(2):
                goal["protect_at_least"] = 1
        out, arrived = set(some()), some()
        at_risk = [name for name in some() if name not in out]

        def ships(lost, more=(), sides=sides, out=out, arrived=arrived):
            return [
                status(
                    name, side, name in {*out, *lost}, reached=("X",) * (name in {*arrived, *more})
                )
                for name, side in sides.items()
            ]

        if is_decided(goals, ships(()), alliances, at_risk):
            decided += 1
            moving = [name for name in names if name not in out]
            outcomes = {
                tuple(winners(result(goals, ships(lost, more), alliances)))
                for lost, more in product(subsets(at_risk), subsets(moving))
            }
            assert len(outcomes) == 1
    assert 50 < decided < 350


def subsets(things):
    return [some for size in range(len(things) + 1) for some in combinations(things, size)]
