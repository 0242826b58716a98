"""Order never matters: how a battle is written down leaves its chances alone."""

from collections import Counter
from copy import deepcopy
from itertools import permutations
from random import Random

import pytest

from birdsaway.core.dice import Dice, SeededDice
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.ships import Ship
from birdsaway.scenario.load import check_scenario
from tests.yags.battles import HEAVY_TURRET, RULES, TURRET, Battle, data, fight, launch, written

TENS = dict.fromkeys(("attack", "damage", "soak", "gun", "gun damage", "gun soak", "damper"), 10)
CRUISER = {"size": 28, "soak": 65, "armour": 50}
GUNS = [TURRET, {**TURRET, "tl": 9}, {**TURRET, "weapon": "beam laser"}, HEAVY_TURRET]
GUNS += [{**HEAVY_TURRET, "tl": 9}, {**TURRET, "mount": "hardpoint"}]


class Impartial(Dice):
    """Luck that knows nothing of how anything was listed or named.

    A ship's rolls of one kind come in a fixed sequence, and a missile's lot comes from what it is.
    So two writings of one battle end exactly alike, unless the engine heeds the writing.
    """

    def __init__(self, seed):
        self.seed, self.rolled = seed, Counter()

    def begin(self, turn):
        self.turn = turn

    def face(self, why, who, against, nth, die):
        kind = (why.name, *(each.name for each in (who, against) if isinstance(each, Ship)))
        self.rolled[kind] += 1
        return Random(f"{self.seed} {kind} {self.rolled[kind]}").randint(1, why.sides)

    def draw(self, lots, who, among):
        what = among.key
        if isinstance(among, Missile):
            settings = (among.target.name, among.dodge, among.standoff, among.launched)
            what = (among.design.sheet, among.ship, settings)
        return Random(f"{self.seed} {self.turn} {lots.name} {what}").getrandbits(30)


def melee(luck):
    designs = {
        f"Bird{letter}": written(
            luck.randint(10, 12),
            luck.choice(["light", "light", "heavy"]),
            luck.choice(["kinetic", "kinetic", "laser", "nuclear"]),
            luck.choice(["fast", "standard"]),
        )
        for letter in "ABCD"
    }
    sides = {"Asp": "Blue", "Boa": "Blue", "Cod": "Red", "Dab": "Red", "Elk": "Green"}
    ships, orders = [], []
    for name, side in sides.items():
        guns = [{**gun, "count": luck.randint(1, 2)} for gun in luck.sample(GUNS, 4)]
        ships.append(
            {
                "name": name,
                "side": side,
                "at": [luck.randint(0, 16), luck.randint(0, 16)],
                "size": luck.choice([25, 28, 30, 33]),
                "soak": luck.randint(60, 110),
                "thrust": 1,
                "evasion": luck.randint(60, 100),
                "gunnery": luck.randint(0, 12),
                "guns": guns,
                "dampers": luck.randint(0, 1),
                "launchers": [{"mount": "large bay", "count": 2}, {"mount": "small bay"}],
                "magazine": dict.fromkeys(designs, 4),
            }
        )
        enemies = [enemy for enemy in sides if sides[enemy] != side]
        for turn in (1, 2):
            lines = [
                {"missile": design, "target": luck.choice(enemies), "dodge": luck.random() < 0.5}
                for design in luck.sample(list(designs), 3)
            ]
            fire = [{"count": 1}, {"count": 1, "mount": luck.choice(guns)["mount"]}]
            fire = [{**line, "target": luck.choice(enemies)} for line in fire]
            orders.append({"turn": turn, "ship": name, "launch": lines, "fire": fire})
    return {"rules": "yags", "missiles": designs, "ships": ships, "orders": orders}


def rewritten(scenario, luck):
    """Every list in another order, and the designs under each other's names."""
    scenario = deepcopy(scenario)
    designs = scenario["missiles"]
    names = dict(zip(designs, luck.sample(list(designs), len(designs)), strict=True))
    scenario["missiles"] = dict(sorted((names[name], each) for name, each in designs.items()))
    for ship in scenario["ships"]:
        luck.shuffle(ship["guns"])
        luck.shuffle(ship["launchers"])
    for order in scenario["orders"]:
        luck.shuffle(order["launch"])
        luck.shuffle(order["fire"])
        for line in order["launch"]:
            line["missile"] = names[line["missile"]]
    luck.shuffle(scenario["ships"])
    luck.shuffle(scenario["orders"])
    return scenario


def played(setup, dice, turns):
    battle = setup.start()
    for _ in range(turns):
        battle.play(dice, None, None)
    return battle


def prepared(scenario):
    return RULES.prepare(check_scenario(scenario))


def shares(scenario, measure, turns=1, trials=400):
    setup = prepared(scenario)
    found = Counter(measure(played(setup, SeededDice(seed), turns)) for seed in range(trials))
    return {result: count / trials for result, count in found.items()}


def evenly(*results):
    """Four standard errors, in 400 battles."""
    return pytest.approx(dict.fromkeys(results, 1 / len(results)), abs=0.1)


def one_order(*lines, ship="Archer", key="launch"):
    return [{"turn": 1, "ship": ship, key: [{"target": "Mark", **line} for line in lines]}]


@pytest.mark.parametrize("seed", range(25))
def test_a_battle_written_another_way_ends_the_same_on_the_same_luck(seed):
    def ending(scenario):
        battle = played(prepared(scenario), Impartial(seed), 3)
        return sorted(battle.standing()), sorted(battle.fates())

    luck = Random(seed)
    scenario = melee(luck)
    assert ending(rewritten(scenario, luck)) == ending(scenario)


def test_junk_launched_first_does_not_screen_a_heavy_warhead():
    designs = {"Junk": written(11, drive="fast"), "Nuke": written(11, "heavy", "nuclear", "fast")}
    mark = {**CRUISER, "at": [14, 0], "guns": [{**TURRET, "count": 3}]}
    for lines in permutations([{"missile": "Junk", "count": 4}, {"missile": "Nuke"}]):
        archer = {"launchers": [{"mount": "barbette", "count": 3}]}
        scenario = data(one_order(*lines), designs=designs, archer=archer, mark=mark)
        # It gets through only if all three turrets roll a 1.
        assert shares(scenario, lambda battle: battle.standing()[1][3], trials=100) == {False: 1}


@pytest.mark.parametrize(
    ("mark", "first_to_last"),
    [
        (CRUISER, ["Bomb", "Lance", "Rod", "Jam", "Afar"]),
        ({"size": 20, "armour": 140}, ["Bomb", "Rod", "Jam", "Lance"]),
        ({"size": 31}, ["Bomb", "Lance", "Jam", "Rod"]),
    ],
)
def test_guns_take_first_what_would_do_their_own_ship_most_harm(mark, first_to_last):
    warheads = {"Bomb": "nuclear", "Lance": "laser", "Afar": "laser", "Jam": "ecm"}
    designs = {n: written(warhead=warheads.get(n, "kinetic"), drive="fast") for n in first_to_last}
    lines = [{"missile": n, **({"standoff": 13} if n == "Afar" else {})} for n in designs]
    mark = {**mark, "gunnery": 40, "guns": [{**TURRET, "count": 5}]}
    battle = fight(one_order(*reversed(lines)), TENS, designs=designs, mark=mark).play()
    assert [name.split()[0] for name in battle.facts("shot", "missile")] == first_to_last


@pytest.mark.parametrize("warhead", ["kinetic", "laser", "antimatter"])
@pytest.mark.parametrize("drive", ["fast", "standard"])
def test_guns_pick_at_random_among_missiles_that_differ_only_in_secret(warhead, drive):
    """A fast missile meets point defence, and the others are shot at in flight."""
    designs = {f"Mk{tl}": written(tl, "heavy", warhead, drive) for tl in (11, 12)}
    line = {"burn": [1, 0], **({"standoff": 4} if warhead == "laser" else {})}
    orders = one_order(*({"missile": name, **line} for name in designs))
    mark = {"at": [8, 0], "gunnery": 40, "guns": [TURRET]}
    found = shares(data(orders, designs=designs, mark=mark), lambda b: tuple(b.fates()))
    downed = [
        sum(share for fates, share in found.items() if fates[n] == "shot down") for n in (0, 1)
    ]
    assert downed == pytest.approx([0.475, 0.475], abs=0.1)


def test_a_ships_name_does_not_put_its_missile_first():
    bowman = {"name": "Bowman", "side": "Blue", "at": [0, 0], "magazine": {"Bird": 1}}
    orders = [launch(), launch(ship="Bowman")]
    scenario = data(orders, drive="fast", mark={"guns": [TURRET]}, more=[bowman])
    found = shares(scenario, lambda battle: battle.fates()[0] == "shot down")
    assert found == evenly(True, False)


def test_ships_with_shots_left_take_turns_by_lot():
    escort = {"name": "Escort", "side": "Red", "at": [20, 0], "guns": [TURRET]}
    scenario = data(mark={"guns": [TURRET]}, more=[escort])
    found = shares(scenario, lambda battle: battle.view("Red")["missiles"][0]["status"])
    found.pop("contact", None)
    assert found == evenly("shot down by Mark", "shot down by Escort")


def test_lots_say_which_launch_goes_when_not_all_can():
    other = {"name": "Other", "side": "Red", "at": [90, 0]}
    orders = [launch(), launch(2), launch(2, target="Other")]
    scenario = check_scenario(data(orders, more=[other]))
    start = Battle(scenario).play().edit(ship="Archer", set={"magazine": {"Bird": 1}})
    state, found = start.fight.dump(), Counter()
    for seed in range(400):
        battle = start.setup.resume(state)
        battle.play(SeededDice(seed), None, None)
        found[battle.view("Blue")["missiles"][1]["sheet"]["target"]] += 1 / 400
    assert found == evenly("Mark", "Other")


def test_lots_say_which_of_two_like_fire_orders_gets_the_better_gun():
    other = {"name": "Other", "side": "Red", "at": [0, 5]}
    orders = one_order({"count": 1}, {"count": 1, "target": "Other"}, key="fire")
    scenario = data(
        orders, archer={"guns": [TURRET, HEAVY_TURRET]}, mark={"at": [5, 0]}, more=[other]
    )
    found = shares(scenario, lambda battle: battle.standing()[1][2] > battle.standing()[2][2])
    assert found == evenly(True, False)


def test_contacts_launched_together_are_numbered_at_random():
    designs = {"Rod": written(), "Bomb": written(warhead="nuclear")}
    orders = one_order({"missile": "Bomb"}, {"missile": "Rod", "count": 2})

    def bombs_number(battle):
        ours, theirs = (battle.view(seat)["missiles"] for seat in ("Blue", "Red"))
        assert [missile["name"] for missile in ours] == ["Bomb 1", "Rod 2", "Rod 3"]
        assert [missile["name"] for missile in theirs] == ["Contact 1", "Contact 2", "Contact 3"]
        return dict(ours[0]["details"]).get("Seen as", "Contact 1")

    found = shares(data(orders, designs=designs), bombs_number)
    assert found == evenly("Contact 1", "Contact 2", "Contact 3")


@pytest.mark.parametrize("seed", range(6))
def test_each_side_orders_by_its_own_number_for_a_missile(seed):
    designs = {"Rod": written(), "Bomb": written(warhead="nuclear")}
    lines = [{"missile": "Bomb", "burn": [0, 0]}, {"missile": "Rod", "count": 3, "burn": [0, 0]}]
    battle = fight(one_order(*lines), designs=designs, mark={"at": [30, 0], "guns": [TURRET]})
    battle.dice = SeededDice(seed)
    contact = f"Contact {battle.play().missile('Blue')['sheet']['number']}"
    battle.play(
        Blue=[{"ship": "Archer", "steer": [{"missile": "Bomb 1", "burn": [7, 0]}]}],
        Red=[{"ship": "Mark", "engage": [contact]}],
    )
    assert battle.facts("steered", "missile")[-1] == "Bomb 1"
    assert battle.facts("shot", "missile") == ["Bomb 1"]
    assert battle.events("shot", "Red")[0]["facts"]["missile"] == contact
