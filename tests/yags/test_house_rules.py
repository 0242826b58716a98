"""A change to any table reaches play."""

from functools import reduce

import pytest

from birdsaway.scenario.load import check_scenario
from tests.yags.battles import TABLES, TURRET, Battle, data, faults, fight, launch, written

DICE = dict.fromkeys(("attack", "damage", "soak", "evade", "gun damage", "gun soak"), 10)
DICE |= {"gun": 2, "damper": 2, "dodge gun": 20, "dodge damper": 20, "system": 1}
RAILGUN = {"weapon": "railgun", "mount": "barbette", "attack": 30, "damage": 60, "size": 20}
RAILGUN |= {"aims_as": 24, "increment": 9, "short_range": 4}


def outcome(house):
    """Every number rolled or flown in a battle that touches every table."""
    designs = {
        "Bird": written(warhead="nuclear", booster=True),
        "Rod": written(drive="fast"),
        "Lance": written(warhead="laser", drive="long-range"),
        "Jam": written(warhead="ecm"),
    }
    mark = {"at": [164, 0], "size": 28, "soak": 70, "armour": 50, "thrust": 3, "evasion": 40}
    mark |= {"guns": [TURRET], "dampers": 1, "damage": 13}
    skiff = {"name": "Skiff", "side": "Red", "at": [0, 20], "size": 9}
    hulk = {"name": "Hulk", "side": "Red", "at": [0, -20], "size": 28, "damage": 13, "dampers": 3}
    picket = {
        "name": "Picket",
        "side": "Red",
        "at": [9, 12],
        "guns": [TURRET, RAILGUN],
        "thrust": 1,
    }
    lurker = {"name": "Lurker", "side": "Red", "at": [-40, 0], "hidden": True}
    orders = [
        launch(dodge=True),
        launch(2, missile="Rod", count=2, dodge=True),
        launch(2, missile="Lance", standoff=9, dodge=True),
        launch(2, missile="Jam", target="Hulk"),
        launch(3, target="Skiff"),
        launch(4, missile="Lance", target="Skiff"),
        launch(5, missile="Rod", target="Hulk", count=2),
        {"turn": 1, "ship": "Picket", "fire": {"target": "Archer", "weapon": "railgun"}},
    ]
    scenario = data(
        orders, designs=designs, mark=mark, more=[skiff, hulk, picket, lurker], house=house
    )
    battle = Battle(scenario | {"system_damage": True}, DICE).finish()
    return [(e["turn"], e["facts"]) for e in battle.log], battle.fight.dump()["ships"]


CHANGES = {
    "checks.excellent": 150,
    "missiles.12.skill": 6,
    "missiles.12.light": 14,
    "classes.light.agility": 7,
    "classes.light.size": 7,
    "classes.light.aims_as": 11,
    "drives.fast.delta_v": 3,
    "drives.standard.point_defence_only": True,
    "drives.long-range.thrust": 0.3,
    "booster.thrust": 1,
    "booster.delta_v": 1,
    "booster.delay": 2,
    "mounts.light turret.point_defence": False,
    "warheads.nuclear.excellent": 10,
    "warheads.nuclear.dampers": "never",
    "warheads.kinetic.piercing": False,
    "warheads.laser.light.damage": 170,
    "attack.target": 16,
    "attack.per_size": 2,
    "attack.size_floor": -15,
    "dodging.ships": [-5],
    "dodging.missile_dodge": -5,
    "dodging.missile_attack": -5,
    "pumped_lasers.12.increment": 3,
    "range.attack_loss": 4,
    "range.damage_loss": 20,
    "ecm.turns": 1,
    "ecm.excellent": 1,
    "guns.pulse laser.light turret.attack": 16,
    "damper.attack": 16,
    "damage.per_level": 4,
    "damage.piercing_divisor": 3,
    "size_effects.ignored_times": 4,
    "size_effects.halved_times": 3,
    "size_effects.minor_to": -14,
    "hull.divisor": 10,
    "bands.superficial.thrust": 0,
    "bands.superficial.modifier": -1,
    "bands.moderate.minor_levels": 1,
    "autopilot.margin": 20,
    "autopilot.horizon": 3,
    "hidden.range": 50,
    "weapons.railgun.damage_loss": 5,
    "systems.per_band": 2,
}
STANDARD = outcome({})


def test_every_table_is_tried():
    assert {path.split(".")[0] for path in CHANGES} == TABLES.keys()


@pytest.mark.parametrize("path", CHANGES)
def test_a_changed_figure_changes_the_battle(path):
    house = reduce(lambda inner, key: {key: inner}, reversed(path.split(".")), CHANGES[path])
    assert outcome(house) != STANDARD


def test_a_new_tech_level_drive_warhead_and_mount():
    house = {
        "missiles": {"13": {"skill": 8, "light": 18, "heavy": 12}},
        "drives": {"sprint": {"thrust": 3, "delta_v": 3, "attacks_at_launch": True}},
        "warheads": {"plasma": {"attack": 5, "light": {"damage": 71, "size": 24}}},
        "mounts": {"rack": {"light_rate": 12, "light_capacity": 20}},
    }
    battle = fight(
        [launch(count=12)],
        DICE,
        house=house,
        tl=13,
        drive="Sprint",
        warhead="plasma",
        archer={"launchers": "rack", "magazine_tons": 0},
        mark={"at": [54, 0]},
    ).play()
    assert battle.facts("attack", "total") == [6 * 8 + 5 + 10] * 12
    assert battle.facts("damage", "levels")[0] == 6


def test_a_new_gun():
    row = {"aims_as": 8, "size": 12, "attack": 3, "increment": 9}
    row |= {"short_range": {"10": 5}, "damage": {"10": 60}}
    gun = {"weapon": "gatling", "mount": "light turret", "tl": 10}
    house = {"guns": {"Gatling": {"Light Turret": row}}}
    battle = fight(faces={"gun": 2}, drive="fast", house=house, mark={"guns": gun}).play()
    assert (battle.facts("shot", "needed"), battle.fight.fates()) == ([15], ["shot down"])


@pytest.mark.parametrize(
    "house",
    [
        {"guns": {"pulse laser": {"mast": TABLES["guns"]["pulse laser"]["hardpoint"]}}},
        {"guns": {"pulse laser": {"hardpoint": {"damage": {"13": 140}}}}},
        {"warheads": {"dud": {"attack": 1}}},
        {"missiles": {"thirteen": {"skill": 8, "light": 18, "heavy": 12}}},
        {"size_effects": {"minor_to": 12}},
        {"damage": {"per_level": 0}},
        {"drives": 3},
        {"mounts": {"rack": 3}},
    ],
)
def test_unsound_house_rules_are_refused(house):
    found = faults(lambda: check_scenario(data(house=house)))
    assert found[0].path[:2] == ("house_rules", *house)
