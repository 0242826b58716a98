"""Y15 and Y26: guns with figures of their own, and sandcasters."""

import pytest

import birdsaway
from birdsaway.api.odds import attack_odds
from birdsaway.play.reports.carry_on import next_scenario
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.drafts.fleets import refit
from birdsaway.scenario.load import check_scenario
from tests.command import birdsaway as command
from tests.odds.every_roll import every_roll
from tests.odds.scenarios import yags
from tests.yags.battles import HEAVY_TURRET, RULES, data, faults, fight, launch, written

FIRE = [{"turn": turn, "ship": "Archer", "fire": "Mark"} for turn in (1, 2, 3)]
SURE = {"gun": 20, "gun damage": 10, "gun soak": 10, "attack": 10, "damage": 10, "soak": 10}
OWN = {"attack": 30, "damage": 90, "size": 20, "aims_as": 15, "increment": 5, "short_range": 4}
SAND = [{"armour": 20, "canisters": 1}, {"armour": 50, "canisters": 2}]
TOUGH = {"at": [10, 0], "size": 24, "soak": 200}


def rolls(battle, key):
    return [roll[key] for roll in battle.facts("damage", "roll")]


@pytest.mark.parametrize(
    ("gun", "damage", "armour"),
    [
        # 10" is two short ranges beyond the first.
        ({"weapon": "railgun"}, 70, 10),
        ({"weapon": "Mass Driver"}, 90, 5),
        ({"weapon": "mass driver", "piercing": False, "damage_loss": 1}, 88, 10),
        ({"weapon": "Meson gun", "mount": "spinal mount"}, 40, 10),
        ({"weapon": "plasma cannon", "tl": 9}, 40, 10),
    ],
)
def test_a_gun_fires_with_its_own_figures(gun, damage, armour):
    guns = [{"mount": "barbette", **OWN, **gun}]
    order = {"turn": 1, "ship": "Archer", "fire": {"target": "Mark", "weapon": gun["weapon"]}}
    battle = fight([order], SURE, archer={"guns": guns}, mark={"at": [10, 0]}).play()
    assert (battle.facts("bombard", "bonus"), battle.facts("bombard", "needed")) == ([30], [-7])
    assert (rolls(battle, "damage"), rolls(battle, "armour")) == ([damage], [armour])
    assert rolls(battle, "size_gap") == [-4]


def test_one_figure_can_replace_the_tables():
    guns = [{**HEAVY_TURRET, "damage": 99}]
    battle = fight(FIRE, SURE, archer={"guns": guns}, mark={"at": [10, 0]}).play()
    assert (rolls(battle, "damage"), battle.facts("bombard", "bonus")) == ([99], [12])
    guns = dict(battle.ship("Archer", "Red")["details"])["Guns"]
    assert guns == "1 × TL12 pulse laser (heavy turret, damage 99)"


def test_a_weapon_of_a_new_name_can_be_fitted_in_play_and_defends():
    guns = [{"weapon": "Gatling", "mount": "light turret", **OWN}]
    battle = fight(None, SURE, drive="fast").edit(ship="Mark", set={"guns": guns})
    assert battle.play().fight.fates() == ["shot down"]


@pytest.mark.parametrize(
    ("gun", "key", "words"),
    [
        ({"weapon": "railgun", "tl": 12}, "attack", "give its own attack, damage, size, aims_as"),
        ({"weapon": "Gatling", **OWN, "size": None}, "size", "give its own size."),
        ({"weapon": "pulse lazer", "tl": 12}, "weapon", 'Did you mean "pulse laser"?'),
        ({"weapon": "pulse laser"}, "tl", "Give its tech level"),
        ({"weapon": "railgun", **OWN, "increment": 0}, "increment", "0.1"),
    ],
)
def test_a_missing_or_bad_figure_is_named(gun, key, words):
    gun = {"mount": "light turret"} | {
        key: value for key, value in gun.items() if value is not None
    }
    (fault,) = faults(lambda: check_scenario(data(mark={"guns": [gun]})))
    assert fault.path[-1] == key
    assert words in fault.message


def test_each_caster_meets_one_hit_a_turn_the_best_first_while_it_has_canisters():
    guns = [{**HEAVY_TURRET, "count": 3}]
    battle = fight(FIRE, SURE, archer={"guns": guns}, mark={**TOUGH, "sandcasters": SAND}).play(3)
    assert rolls(battle, "armour") == [60, 30, 10, 60, 10, 10, 10, 10, 10]
    assert battle.texts("sand", "spectator")[:2] == [
        "Mark's sandcaster 2 adds 50 armour, and has 1 canister left.",
        "Mark's sandcaster 1 adds 20 armour, and has no canister left.",
    ]
    assert not any(battle.facts("damage", "pierced"))


@pytest.mark.parametrize(
    ("warhead", "face", "mark", "spent"),
    [
        ("laser", 10, {}, 1),
        ("laser", 1, {}, 0),
        ("kinetic", 10, {}, 0),
        ("nuclear", 10, {}, 0),
        ("laser", 10, {"broken": ["sandcaster 1", "sandcaster 2"]}, 0),
    ],
)
def test_only_a_lasers_hit_spends_a_canister(warhead, face, mark, spent):
    mark = {**TOUGH, "sandcasters": SAND, **mark}
    battle = fight(None, {**SURE, "attack": face}, warhead=warhead, drive="fast", mark=mark).play()
    assert sum(each["canisters"] for each in battle.ship()["sheet"]["sandcasters"]) == 3 - spent


def test_sand_does_nothing_against_a_particle_beam():
    guns = [{"weapon": "particle beam", "mount": "barbette", "tl": 12}]
    battle = fight(FIRE, SURE, archer={"guns": guns}, mark={**TOUGH, "sandcasters": SAND}).play()
    assert (rolls(battle, "armour"), battle.events("sand")) == ([10], [])


def test_a_caster_that_ecm_shuts_down_works_until_the_turn_ends():
    designs = {
        "Jam": written(warhead="ecm", drive="fast"),
        "Bird": written(warhead="laser", drive="fast"),
    }
    orders = [launch(missile="Jam"), launch(), launch(2)]
    mark = {**TOUGH, "sandcasters": SAND[1:]}
    assert rolls(fight(orders, SURE, designs=designs, mark=mark).play(2), "armour") == [60, 10]


def test_a_ship_that_keeps_no_damage_is_told_what_its_sand_adds():
    scenario = data(warhead="laser", drive="fast", mark={"by_hand": True, "sandcasters": SAND})
    del scenario["ships"][1]["soak"]
    texts = [
        e["text"] for e in birdsaway.run(check_scenario(scenario), seed=1)["turns"][0]["events"]
    ]
    assert texts[-2].startswith("Mark's sandcaster 2 adds 50 armour")


@pytest.mark.parametrize("size", [24, 31])
def test_the_odds_against_sand_are_those_of_every_roll(size):
    casters = [{"armour": 8, "canisters": 1}, {"armour": 17, "canisters": 4}]
    target = {"size": size, "soak": 130, "sandcasters": casters}
    house = {"damage": {"per_level": 10}}
    scenario = yags("laser", 3, target=target, house_rules=house)
    odds = attack_odds(scenario, "Dart", "Hulk", 3)
    # Against so large a ship, every face but a 1 hits.
    brute = every_roll(scenario, afresh=("attack",), weighted={"attack": {1: 1, 20: 19}})
    assert len(brute) > 3
    assert odds["damage"] == pytest.approx(brute, rel=1e-9, abs=0)


def test_sand_turns_the_captain_from_lasers_to_another_warhead():
    def chosen(casters):
        designs = {"Beam": written(warhead="laser", drive="fast"), "Rod": written(drive="fast")}
        mark = {"at": [10, 0], "soak": 70, "sandcasters": casters}
        scenario = check_scenario(data([], designs=designs, mark=mark))
        start = RULES.prepare(scenario).start()
        (order,) = RULES.captain.captains(scenario).orders(start, "Blue", "computer")
        return {line["missile"] for line in order["launch"]}

    assert chosen([]) == {"Beam"}
    assert chosen([{"armour": 100, "canisters": 0, "count": 4}]) == {"Beam"}
    assert chosen([{"armour": 100, "canisters": 9, "count": 4}]) == {"Rod"}


def test_canisters_reach_the_forecast_the_sheets_and_the_next_battle(tmp_path):
    mark = {"at": [10, 0], "soak": 36, "sandcasters": {"armour": 200, "canisters": 2}}
    orders = [launch(turn) for turn in (1, 2, 3)]
    scenario = check_scenario(data(orders, warhead="laser", drive="fast", mark=mark))
    battle = birdsaway.new_battle(scenario, tmp_path / "battle", seed=1)
    harm = []
    for _ in range(2):
        battle.run_turn()
        harm.append(battle.forecast("Blue", trials=20)["ships"]["Mark"]["mean_damage"])
    assert harm[0] == 0 < harm[1]
    assert "2 canisters" in command("after-action", battle.path, "--side", "Red").out
    card = RULES.cards.ship_card(scenario.tables, battle.position("Red"), "Mark")
    assert [(t.total, t.used) for t in card.tracks if t.label == "Sandcaster 1"] == [(2, 2)]
    draft = draft_of(next_scenario(battle))
    assert draft.check().ships[1]["sandcasters"][0]["canisters"] == 0
    rearmed = refit(draft, ["Mark"]).check().ships[1]["sandcasters"]
    assert rearmed == [{"armour": 200, "canisters": 2, "count": 1}]
