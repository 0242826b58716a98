"""Y23: a hidden ship, what gives it away, and that nothing else does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.core.faults import BadInput
from tests.sweep import cases
from tests.yags.battles import RULES, TURRET, Battle, data, faults, fight, launch
from tests.yags.test_secrets import Overheard

SURE = {"gun": 20, "attack": 10}
BEAM = {"weapon": "pulse laser", "mount": "large bay", "tl": 12}
WOLF = {
    "name": "Wolf",
    "side": "Red",
    "hidden": True,
    "at": [0, 60],
    "thrust": 2,
    "guns": [TURRET],
    "magazine": {"Bird": 4},
}


def lurking(*orders, **wolf):
    return fight(list(orders), SURE, more=[{**WOLF, **wolf}], archer={"guns": [BEAM]})


def seers(battle):
    views = {seat: battle.fight.view(seat) for seat in ("spectator", *battle.fight.battle.sides)}
    return [seat for seat, view in views.items() if "Wolf" in json.dumps(view)]


def test_it_starts_known_to_its_own_side_and_the_referee():
    battle = lurking().play(2)
    assert seers(battle) == ["Red"]
    assert battle.ship("Wolf")["known"] == {"Blue": "unseen"}
    assert ("Hidden", "yes") in battle.ship("Wolf", "Red")["details"]


@pytest.mark.parametrize(
    ("order", "how"),
    [
        ({"burn": [0.1, 0]}, "as it burns"),
        ({"launch": [{"missile": "Bird", "target": "Archer"}]}, "as it launches"),
        ({"fire": "Archer"}, "as it fires"),
        ({"move_to": [0, 30]}, "near an enemy ship"),
    ],
)
def test_what_gives_it_away_is_the_first_that_others_hear_of_it(order, how):
    battle = lurking({"turn": 1, "ship": "Wolf", **order}).play()
    assert seers(battle) == ["spectator", "Blue", "Red"]
    assert battle.seen["Blue"][-1]["events"][0]["text"] == f"Wolf, of Red, is identified {how}."
    assert "hidden" not in battle.ship("Wolf")["sheet"]


@pytest.mark.parametrize(
    "order", [{"burn": [0, 0]}, {"move_to": [0, 30.01]}, {"move_to": [40, 0]}, {"hold_fire": True}]
)
def test_what_does_not(order):
    battle = lurking({"turn": 1, "ship": "Wolf", **order}).play()
    assert (seers(battle), battle.seen["Blue"][-1]["events"]) == (["Red"], [])


def test_passing_near_in_the_middle_of_a_move_does_not():
    assert seers(lurking(velocity=[0, -120]).play()) == ["Red"]


def test_once_seen_it_stays_seen_through_saving():
    battle = lurking(velocity=[0, -40]).play(4)
    battle.fight = battle.setup.resume(json.loads(json.dumps(battle.fight.dump())))
    assert (battle.ship("Wolf", "Blue")["at"], battle.turns("identified")) == ([0, -100], [1])


@pytest.mark.parametrize(("orders", "fate"), [([], "in flight"), (["Contact 1"], "shot down")])
def test_it_lets_missiles_pass_unless_told_to_engage_them(orders, fate):
    engage = {"turn": 1, "ship": "Wolf", "engage": orders}
    wolf = {**WOLF, "at": [40, 3]}
    battle = fight(
        [launch(burn=[15, 0]), {**engage, "turn": 2}], SURE, more=[wolf], mark={"at": [200, 0]}
    )
    assert battle.play(2).fight.fates() == [fate]
    assert ("Blue" in seers(battle)) == bool(orders)


def test_a_written_attack_on_it_is_dropped_and_only_the_referee_is_told():
    battle = lurking(launch(target="Wolf"), {"turn": 1, "ship": "Archer", "fire": "Wolf"})
    assert battle.fight.as_known("Blue", battle.scenario.orders) == []
    assert (battle.play().missiles(), battle.seen["Blue"][-1]["events"]) == ([], [])
    assert battle.texts("lapsed") == ["Archer cannot attack Wolf, which its side has not seen."]


def three_sided(*orders):
    crow = {"name": "Crow", "side": "Green", "at": [-90, 0]}
    return fight(list(orders), SURE, more=[WOLF, crow], archer={"guns": [BEAM]})


def test_the_referee_reveals_it_to_one_side_and_then_to_all():
    battle = three_sided().edit(ship="Wolf", set={"reveal_to": "blue"})
    assert seers(battle) == ["Blue", "Red"]
    assert battle.ship("Wolf")["known"] == {"Blue": "identified", "Green": "unseen"}
    assert seers(battle.edit(ship="Wolf", set={"hidden": False})) == [
        "spectator",
        "Blue",
        "Red",
        "Green",
    ]
    assert battle.texts("revealed", "Blue") == [
        "The referee reveals Wolf at [0, 60], velocity [0, 0]."
    ]
    assert battle.texts("revealed_to") == [
        "The referee reveals Wolf to Blue.",
        "The referee reveals Wolf to Green, spectator.",
    ]


def test_the_shared_screen_shows_it_once_every_side_has_seen_it():
    assert "spectator" in seers(lurking().edit(ship="Wolf", set={"reveal_to": ["Blue"]}))


@pytest.mark.parametrize(
    "order", [launch(target="Wolf"), {"turn": 1, "ship": "Archer", "fire": "Wolf"}]
)
def test_an_attack_on_it_shows_it_to_all(order):
    battle = three_sided(order).edit(ship="Wolf", set={"reveal_to": "Blue"}).finish()
    about = [e["text"] for e in battle.log if "Green" in e["seats"] and "Wolf" in e["text"]]
    assert about[0] == "Wolf, of Red, is identified as it is attacked."


def test_a_ship_cannot_be_hidden_again():
    (fault,) = faults(lambda: lurking().edit(ship="Mark", set={"hidden": True}))
    assert "never loses what it knows" in fault.message


def test_a_missile_that_the_referee_adds_reveals_its_ship_and_its_target():
    launched = lurking().edit(add_missile={"ship": "Wolf", "missile": "Bird", "target": "Archer"})
    assert seers(launched) == ["spectator", "Blue", "Red"]
    aimed = three_sided().edit(add_missile={"ship": "Archer", "missile": "Bird", "target": "Wolf"})
    assert seers(aimed) == ["Blue", "Red"]


def test_a_side_is_known_from_when_its_ship_is_seen_even_after_that_ship_has_left():
    def sides(battle):
        return battle.fight.view("Blue")["sides"]

    seen = lurking(side="Pirates").edit(ship="Wolf", set={"hidden": False})
    assert sides(seen.edit(remove_ship="Wolf")) == ["Blue", "Red", "Pirates"]
    unseen = lurking(side="Pirates").edit(remove_ship="Wolf")
    namesake = {"name": "Wolf", "side": "Red", "at": [9, 9], "size": 9, "soak": 9}
    assert sides(unseen.edit(add_ship=namesake)) == ["Blue", "Red"]


def test_notes_are_for_the_ships_own_side_and_the_referee():
    battle = fight(mark={"notes": "Carries the envoy."}).edit(ship="Mark", set={"notes": "Empty."})
    assert ("Notes", "Empty.") in battle.ship(seat="Red")["details"]
    assert not any(word in battle.bytes_for("Blue") for word in ("envoy", "Empty", "otes"))


unseen_ships = st.fixed_dictionaries(
    {
        "name": st.sampled_from(["Aardvark", "Wolf"]),
        "side": st.sampled_from(["Red", "Pirates"]),
        # Never within 30" of a ship, but in gunshot of the missiles.
        "at": st.tuples(st.integers(60, 90), st.integers(-6, 6)).map(list),
        "velocity": st.tuples(st.integers(-1, 1), st.integers(-3, 3)).map(list),
        "dampers": st.integers(0, 2),
    }
)


def witnessed(seed, unseen=None, first=False, late=False, removed=False):
    """All that Blue and a spectator are shown, told, refused and asked to roll."""
    guarded = {"guns": [TURRET], "dampers": 1, "thrust": 2, "evasion": 9, "magazine": {"Bird": 9}}
    mark = {**guarded, "at": [150, 0], "launchers": ["small bay"]}
    orders = [launch(count=3, dodge=True), launch(2, "Mark", target="Archer", count=3)]
    scenario = data(orders, archer=guarded, mark=mark, warhead="nuclear")
    ship = unseen and {**WOLF, "size": 20, "soak": 30, "launchers": ["barbette"], **unseen}
    if ship and not late:
        scenario["ships"].insert(0 if first else 2, ship)
        name = ship["name"]
        orders += [launch(target=name), launch(5, target=name)]
        orders += [{"turn": 2, "ship": name, "move_to": [ship["at"][0] + 1, 0]}]
    battle, shown = Battle(scenario), []
    battle.dice = Overheard(seed)
    for turn in range(1, 9):
        if ship and turn == 2 and late:
            battle.edit(add_ship=ship)
        if ship and turn == 3:
            battle.edit(ship=ship["name"], set={"damage": 2, "armour": 7})
        if ship and turn == 4 and removed:
            battle.edit(remove_ship=ship["name"])
        written = [o for o in battle.scenario.orders if (o["turn"], o["ship"]) == (turn, "Archer")]
        view = battle.fight.view("Blue")
        form = RULES.forms.order_fields(battle.scenario.tables, view, view["ships"][0])
        with pytest.raises(BadInput) as refused:
            battle.check("Blue", [launch(turn, target="Wolf"), {"ship": "Aardvark"}])
        shown += [view, battle.fight.view("spectator"), form, refused.value.faults]
        shown.append(battle.fight.as_known("Blue", written))
        battle.play()
    told = [
        [(event["text"], event["facts"]) for event in battle.log if seat in event["seats"]]
        for seat in ("Blue", "spectator")
    ]
    return repr(shown), told, [roll for roll in battle.dice.words if roll[0] == "Blue"]


@settings(max_examples=cases(20))
@given(st.integers(0, 999), unseen_ships, st.booleans(), st.booleans(), st.booleans())
def test_a_battle_with_an_unseen_ship_looks_like_one_without(seed, unseen, first, late, removed):
    without = witnessed(seed)
    assert all(without)
    assert witnessed(seed, unseen, first, late, removed) == without
