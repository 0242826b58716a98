"""Corners of the rules, each worked out by hand."""

import pytest

from tests.yags.battles import HEAVY_TURRET, TURRET, faults, fight, launch

FLEEING = {"velocity": [100, 0]}


def test_y19_an_unharmed_ship_is_in_no_band():
    house = {"bands": {"superficial": {"modifier": -5, "thrust": 0.5}}}

    def now(damage):
        mark = {"damage": damage, "thrust": 4, "evasion": 20}
        state = fight([], mark=mark, house=house).ship()["now"]
        return state["gunnery"], state["evasion"], state["thrust"]

    assert (now(0), now(1)) == ((12, 20, 4), (7, 15, 2))


def test_y21_a_missile_waits_for_a_driveless_ship_that_is_moved_by_hand():
    moves = [{"turn": turn, "ship": "Mark", "move_to": [80, 0]} for turn in range(1, 9)]
    battle = fight([launch(), *moves]).finish()
    assert (battle.turns("spent"), battle.fight.fates()) == ([], ["hit"])


def test_y21_a_short_sighted_autopilot_does_not_give_up_on_what_it_cannot_yet_see():
    mark = {"at": [490, 0], "velocity": [-100, 0]}
    battle = fight(mark=mark, house={"autopilot": {"horizon": 2}}).finish()
    assert (battle.turns("spent"), battle.turns("attack")) == ([], [5])


def test_y21_the_owner_hears_no_more_of_a_spent_missiles_booster():
    battle = fight([launch(boost=[0, 30])], booster=True, mark=FLEEING).play(5)
    assert (battle.turns("spent"), battle.turns("ignition")) == ([1], [])


def test_the_referee_can_remove_a_spent_missile_that_the_enemy_still_sees():
    battle = fight(mark=FLEEING).play(2)
    assert [missile["name"] for missile in battle.missiles("Red")] == ["Contact 1"]
    battle.edit(remove_missile="Bird 1")
    assert battle.missiles("Red") == battle.missiles() == []
    assert battle.texts("removed", "Red") == ["The referee takes Contact 1 off the table."]


def test_an_edit_gives_a_spent_missile_another_chance():
    battle = fight(mark=FLEEING).play(2)
    assert battle.edit(missile="Bird 1", set={"dodge": True}).play().turns("spent") == [1, 3]
    battle.edit(missile="Bird 1", set={"at": [310, 0], "velocity": [100, 0]})
    assert battle.finish().turns("attack") == [4]


def test_its_owner_cannot_steer_a_spent_missile():
    battle = fight(mark=FLEEING).play()
    order = {"ship": "Archer", "steer": [{"missile": "Bird 1", "burn": [1, 0]}]}
    (fault,) = faults(lambda: battle.check("Blue", [order]))
    assert fault.message.startswith('Unknown missile "Bird 1"')


@pytest.mark.parametrize(
    ("engage", "shot"), [([], [41, 42, 43]), (["Contact 80", "Contact 7"], [80, 41, 42])]
)
def test_y16_guns_find_the_few_that_they_can_hit_in_a_crowd(engage, shot):
    # With gunnery 0, heavy turrets need 36 for a light missile and can roll 32; a heavy one, 30.
    designs = {
        "Bird": {"tl": 12, "class": "light", "warhead": "kinetic"},
        "Big": {"tl": 12, "class": "heavy", "warhead": "kinetic"},
    }
    lines = [{"missile": name, "target": "Mark", "count": 40, "burn": [0, 0]} for name in designs]
    battle = fight(
        [
            {"turn": 1, "ship": "Archer", "launch": lines},
            {"turn": 1, "ship": "Mark", "engage": engage},
        ],
        {"gun": 20},
        designs=designs,
        archer={
            "launchers": [{"mount": "large bay", "count": 14}],
            "magazine": dict.fromkeys(designs, 40),
        },
        mark={"at": [4, 0], "gunnery": 0, "guns": [{**HEAVY_TURRET, "count": 3}]},
    ).play()
    assert battle.facts("shot", "missile") == [f"Big {number}" for number in shot]


@pytest.mark.parametrize(
    ("standoff", "attack", "damage"), [(2, 0, 150), (4, 5, 150), (4.01, 10, 125), (8.01, 20, 100)]
)
def test_y13_a_distance_exactly_on_a_step_is_within_it(standoff, attack, damage):
    mark = {"at": [23.3, 17.1]}
    battle = fight([launch(standoff=standoff)], warhead="laser", mark=mark).finish()
    assert battle.facts("attack", "range_penalty") == [attack]
    assert battle.facts("damage", "roll")[0]["damage"] == damage


@pytest.mark.parametrize("seed", range(6))
def test_playing_on_after_a_fight_is_settled_changes_nothing(seed):
    # The spent missile coasts into the picket's guns long after the fight is settled.
    picket = {"name": "Picket", "side": "Red", "at": [90, 3], "guns": [TURRET]}
    orders = [launch(), launch(2, target="Picket", count=2)]
    battle = fight(orders, {}, archer={"velocity": [5, 0]}, mark=FLEEING, more=[picket])
    battle.dice = type(battle.dice)(seed=seed)
    settled = battle.finish().fight.standing(), battle.fight.fates()
    shots = len(battle.events("shot"))
    assert (battle.play(20).fight.standing(), battle.fight.fates()) == settled
    assert len(battle.events("shot")) > shots
