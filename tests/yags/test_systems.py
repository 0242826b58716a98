"""Y27: hits that break systems, and the referee's word on them."""

import random

import pytest

import birdsaway
from birdsaway.api.odds import attack_odds
from birdsaway.core.dice import SeededDice
from birdsaway.play.reports.carry_on import next_scenario
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.drafts.fleets import refit
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import hasty, mirrored
from tests.captain.test_legal import checked_orders
from tests.command import birdsaway as command
from tests.odds.every_roll import every_roll
from tests.odds.scenarios import PULSE, yags
from tests.sweep import seeds
from tests.yags.battles import HEAVY_TURRET, RULES, TURRET, Battle, data, faults, fight, launch

# Its systems: damper 1, gun 1, launcher 1, sandcaster 1, drive. Its bands hold 10 boxes each.
MARK = {
    "at": [10, 0],
    "soak": 120,
    "armour": 0,
    "thrust": 2,
    "dampers": 1,
    "guns": [HEAVY_TURRET],
    "launchers": ["light turret"],
    "magazine": {"Bird": 1},
    "sandcasters": [{"armour": 10, "canisters": 1}],
}
# A kinetic hit on these dice marks two boxes.
FACES = {"attack": 10, "damage": 10, "soak": 10}


def scenario_of(damage=9, on=True, **mark):
    return data(drive="fast", mark={**MARK, "damage": damage, **mark}) | {"system_damage": on}


def broken(battle):
    return battle.ship(seat="Blue")["sheet"].get("broken", [])


@pytest.mark.parametrize(
    ("face", "system"),
    [*enumerate(["damper 1", "gun 1", "launcher 1", "sandcaster 1", "drive"], 1)],
)
def test_a_band_that_fills_breaks_one_system(face, system):
    battle = Battle(scenario_of(8), {**FACES, "breakage": face}).play()
    assert (battle.ship()["damage"], broken(battle)) == (10, [system])
    told = f"Mark has filled 1 band of its hull, and loses its {system}."
    assert battle.texts("broken", "spectator") == [told]
    assert battle.ship()["sheet"]["thrust"] == 2


@pytest.mark.parametrize(("damage", "on"), [(7, True), (10, True), (9, False)])
def test_nothing_breaks_unless_a_band_fills_and_the_scenario_says_so(damage, on):
    battle = Battle(scenario_of(damage, on), FACES).play()
    assert (battle.ship()["damage"], broken(battle)) == (damage + 2, [])


def test_each_band_breaks_another_system():
    scenario = scenario_of(0, soak=20, broken=["damper 1"])
    battle = Battle(scenario, {**FACES, "breakage": 1}).play()
    assert (battle.ship()["damage"], broken(battle)) == (22, ["damper 1", "gun 1", "launcher 1"])


def test_the_referee_breaks_and_mends_and_the_figures_survive():
    battle = fight([], mark={**MARK, "evasion": 9})
    before = battle.ship()
    battle.edit(ship="Mark", set={"break": ["Drive", "gun1"], "damage": 10})
    now, details = battle.ship()["now"], dict(battle.ship(seat="Blue")["details"])
    assert (now["thrust"], now["evasion"]) == (0, None)
    assert (details["Broken"], details["Thrust"]) == ("gun 1 (pulse laser), drive", "0 g of 2 g")
    assert broken(battle.play().edit(ship="Mark", set={"mend": "gun 1"})) == ["drive"]
    assert battle.edit(ship="Mark", set={"mend": "all", "damage": 0}).ship() == before


def test_a_refit_leaves_the_same_gun_broken():
    battle = fight([], mark={**MARK, "broken": ["gun 1"]})
    assert broken(battle.edit(ship="Mark", set={"guns": [TURRET, HEAVY_TURRET]})) == ["gun 2"]
    assert broken(battle.edit(ship="Mark", set={"guns": [TURRET]})) == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"break": "gun 2"}, 'Unknown system "gun 2"'),
        ({"break": "drive"}, "drive is already broken"),
        ({"mend": "gun 1"}, "gun 1 has nothing to mend"),
    ],
)
def test_a_bad_edit_is_refused(change, words):
    battle = fight([], mark={**MARK, "broken": "drive"})
    (fault,) = faults(lambda: battle.edit(ship="Mark", set=change))
    assert words in fault.message
    assert fault.path[:2] == ("set", *change)


@pytest.mark.parametrize(
    ("system", "key", "order"),
    [
        ("drive", "burn", [1, 0]),
        ("gun 1", "fire", "Archer"),
        ("launcher 1", "launch", {"missile": "Bird", "target": "Archer"}),
    ],
)
def test_an_order_that_needs_a_broken_system_is_not_offered_taken_or_followed(system, key, order):
    def offered():
        view = battle.fight.view("Red")
        fields = RULES.forms.order_fields(battle.scenario.tables, view, battle.ship(seat="Red"))
        return key in [field.key for field in fields]

    battle = fight([{"turn": 1, "ship": "Mark", key: order}], mark=MARK)
    assert offered()
    battle.edit(ship="Mark", set={"break": system})
    assert not offered()
    (fault,) = faults(lambda: battle.check("Red", [{"ship": "Mark", key: order}]))
    assert system in fault.message
    assert [e["kind"] for e in battle.play().log if e["turn"]] == [f"short {key}"]


def test_forms_gain_controls_only_where_systems_can_break():
    def keys(scenario):
        battle = Battle(scenario)
        given = battle.scenario.tables, battle.fight.view("referee")
        fields = RULES.forms.ship_edit_fields(*given, battle.ship("Archer"))
        fields += RULES.forms.ship_fields(*given)
        return {field.key for field in fields} & {"break", "mend", "broken"}

    assert keys(scenario_of(on=False)) == set()
    assert keys(scenario_of()) == {"break", "broken"}


def test_the_odds_against_broken_defences_are_those_of_every_roll():
    guns = [{**PULSE, "count": 2}]
    target = {"size": 12, "soak": 110, "guns": guns, "thrust": 1, "evasion": 60}
    scenario = yags("kinetic", 2, target=target | {"broken": ["gun 2", "drive"]})
    weighted = {"gun damage": {1: 1}, "gun soak": {20: 1}}
    brute = every_roll(scenario, afresh=("attack", "damage"), weighted=weighted)
    assert len(brute) > 1
    assert attack_odds(scenario, "Dart", "Hulk", 2)["damage"] == pytest.approx(brute, rel=1e-9)


def test_the_forecast_knows_that_hits_break_things(tmp_path):
    """Once the first salvo breaks the turret, the second gets through."""

    def expected(on):
        mark = {"at": [10, 0], "soak": 120, "damage": 9, "gunnery": 60, "guns": [TURRET]}
        orders = [launch(count=2), launch(2)]
        scenario = check_scenario(data([], drive="fast", mark=mark) | {"system_damage": on})
        battle = birdsaway.new_battle(scenario, tmp_path / str(on), seed=1)
        battle.give_orders("Blue", orders[:1])
        late = {"ship": "Archer", "missile": "Bird", "target": "Mark", "arrive": 2}
        battle.edit({"add_missile": late})
        return battle.forecast("Blue", trials=100)["ships"]["Mark"]["mean_damage"]

    assert expected(True) > expected(False) + 0.3


def test_with_real_dice_undo_and_into_the_next_battle(tmp_path):
    scenario = check_scenario(scenario_of())
    battle = birdsaway.new_battle(scenario, tmp_path / "battle", seed=1, real_dice=["Blue", "Red"])
    battle.run_turn()
    while (roll := battle.status()["roll"])["rule"] != "Y27":
        battle.answer([10], roll["roller"])
    assert (roll["roller"], roll["sides"]) == ("Red", 5)
    battle.answer([5], "Red")
    assert "drive" in command("after-action", battle.path, "--side", "Red").out
    card = RULES.cards.ship_card(scenario.tables, battle.position("Red"), "Mark")
    assert card.lines[0] == ("Broken", "drive")
    assert ("Thrust", "0 of 2") in card.figures
    draft = draft_of(next_scenario(battle))
    assert (draft.check().system_damage, draft.check().ships[1]["broken"]) == (True, ["drive"])
    assert "broken" not in refit(draft, ["Mark"]).check().ships[1]
    assert command("edit", battle.path, "--ship", "Mark", "mend=drive", "break=gun 1").code == 0
    assert battle.position()["ships"][1]["sheet"]["broken"] == ["gun 1"]
    battle.undo()
    battle.undo()
    assert "broken" not in battle.position()["ships"][1]["sheet"]


@pytest.mark.parametrize("seed", seeds(8))
def test_captains_give_legal_orders_as_systems_break_and_saving_changes_nothing(seed):
    typed, chance = mirrored("yags", seed, 2), random.Random(seed)
    for ship in typed["ships"]:
        ship |= {"soak": 120, "sandcasters": {"armour": 30, "canisters": 1, "count": 2}}
        ship["broken"] = chance.sample(["gun 1", "sandcaster 2"], chance.randint(0, 2))
    house = {"systems": {"per_band": 3}}
    scenario = check_scenario(typed | {"system_damage": True, "house_rules": house, "turns": 8})
    setup, captains = RULES.prepare(scenario), hasty(scenario, 6)
    running, saved = setup.start(), setup.start()
    for turn in range(8):
        orders = {
            side: checked_orders(scenario, saved, side, "computer") for side in scenario.sides
        }
        assert orders == {side: captains.orders(running, side, "computer") for side in orders}
        if turn == 4 and seed < 2:
            orders["West"] = captains.orders(saved, "West", "veteran")
        for each in (running, saved):
            each.play(SeededDice(seed), None, orders)
        saved = setup.resume(saved.dump())
        assert saved.view("referee") == running.view("referee")


@pytest.mark.parametrize(
    ("fitted", "stopped"),
    [({}, "3 of Mark's systems"), ({"thrust": 1}, "Mark's drive and 2 more of its systems")],
)
def test_an_ecm_hit_on_a_ship_moved_by_hand_says_how_many_systems_stop(fitted, stopped):
    battle = fight(
        None, {"attack": 20}, warhead="ecm", drive="fast", mark={"by_hand": True, **fitted}
    )
    assert battle.play().texts("shut down") == [
        f"Bird 1 shuts down {stopped} until the end of turn 4."
    ]
    chances = attack_odds(battle.scenario, "Bird", "Mark", 1)["effect"]["chances"]
    assert chances == pytest.approx({0: 0.05, 3: 0.95})
