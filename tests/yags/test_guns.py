"""Y15: every gun that Samuel Penn lists, and changing a ship's weapons in play."""

import csv
from pathlib import Path

import pytest

from birdsaway.games.yags.model.guns import fit_gun
from birdsaway.scenario.load import check_scenario
from tests.yags.battles import HEAVY_TURRET, TABLES, TURRET, data, faults, fight

FIRE = [{"turn": 1, "ship": "Archer", "fire": "Mark"}]
SURE = {"gun": 20, "gun damage": 10, "gun soak": 10, "attack": 10}


def test_the_tables_hold_the_published_guns_and_no_others():
    with (Path(__file__).parent / "guns.csv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    for weapon, mount, aims_as, tl, *figures in rows:
        entry = {"weapon": weapon, "mount": mount, "tl": int(tl)}
        gun = fit_gun(TABLES, check_scenario(data(mark={"guns": [entry]})).ships[1]["guns"][0])
        found = gun.aims_as, gun.attack_size, gun.attack, gun.increment, gun.short_range, gun.damage
        assert found == tuple(map(int, (aims_as, *figures)))
        assert gun.point_defence == (mount in ("light turret", "double light turret"))
    listed = [row["damage"] for mounts in TABLES["guns"].values() for row in mounts.values()]
    assert sum(map(len, listed)) == len(rows) == 82


@pytest.mark.parametrize(
    ("piercing", "heavy_armour", "armour", "levels"),
    [(False, False, 100, 3), (True, False, 50, 13), (True, True, 100, 3)],
)
def test_a_piercing_gun_halves_all_but_heavy_armour(piercing, heavy_armour, armour, levels):
    mark = {"at": [4, 0], "armour": 100, "heavy_armour": heavy_armour}
    guns = [{**HEAVY_TURRET, "piercing": piercing}]
    battle = fight(FIRE, SURE, archer={"guns": guns}, mark=mark).play()
    (hit,) = battle.events("damage")
    assert (hit["facts"]["roll"]["armour"], hit["facts"]["levels"]) == (armour, levels)


@pytest.mark.parametrize(
    ("mount", "fate"), [("double light turret", "shot down"), ("double heavy turret", "hit")]
)
def test_a_double_light_turret_is_point_defence(mount, fate):
    battle = fight(None, SURE, drive="fast", mark={"guns": [{**TURRET, "mount": mount}]})
    assert battle.play().fight.fates() == [fate]


def test_a_mount_for_guns_is_no_launcher():
    (fault,) = faults(lambda: check_scenario(data(mark={"launchers": ["double light turret"]})))
    assert (fault.rule, fault.message) == ("Y6", "A double light turret is only for guns.")


@pytest.mark.parametrize(
    ("change", "fate"), [({"guns": [TURRET]}, "shot down"), ({"dampers": 1}, "damped")]
)
def test_a_weapon_fitted_in_play_defends(change, fate):
    battle = fight(None, {**SURE, "damper": 20}, drive="fast", warhead="nuclear")
    assert battle.edit(ship="Mark", set=change).play().fight.fates() == [fate]


def test_a_gun_taken_out_in_play_does_not():
    battle = fight(None, SURE, drive="fast", mark={"guns": [TURRET]})
    assert battle.edit(ship="Mark", set={"guns": []}).play().fight.fates() == ["hit"]
    assert battle.texts("edited", "Blue") == ["The referee changes Mark: guns = none."]


def test_a_gun_that_does_not_exist_cannot_be_fitted_in_play():
    edit = {"guns": [{"weapon": "plasma cannon", "mount": "small bay", "tl": 10}]}
    (fault,) = faults(lambda: fight().edit(ship="Mark", set=edit))
    assert (
        fault.message == "There is no TL10 plasma cannon for a small bay. Choose from: TL11, TL12."
    )


def test_a_refit_leaves_the_same_systems_shut_down():
    mark = {"guns": [HEAVY_TURRET], "thrust": 1}
    battle = fight(None, {"attack": 20, "system": 1}, drive="fast", warhead="ecm", mark=mark).play()
    assert battle.ship()["now"]["shut_down"] == {"gun 1": 4, "drive": 4}
    battle.edit(ship="Mark", set={"guns": [TURRET, HEAVY_TURRET], "dampers": 2})
    assert battle.ship()["now"]["shut_down"] == {"gun 2": 4, "drive": 4}
    assert battle.edit(ship="Mark", set={"guns": [TURRET]}).ship()["now"]["shut_down"] == {
        "drive": 4
    }
