"""What may be typed, and what is refused under which rule."""

import pytest

from birdsaway.scenario.load import check_scenario, load_scenario, parse_scenario
from birdsaway.scenario.write import scenario_toml
from birdsaway.validation.checker import Checker
from tests.yags.battles import RULES, TABLES, TURRET, data, faults, fight, launch, written
from tests.yags.test_state import melee

MIXED = {"Bird": written(), "Big": written(kind="heavy")}
TURRETS = {"launchers": [{"mount": "heavy turret", "count": 2}]}


def order(**keys):
    return [{"turn": 1, "ship": "Archer", **keys}]


@pytest.mark.parametrize(
    ("scenario", "rule", "place"),
    [
        (data(tl=13), "Y3", "missiles.Bird.tl"),
        (data(kind="heavy", booster=True), "Y5", "missiles.Bird.booster"),
        (data(tl=9, warhead="laser"), "Y13", "missiles.Bird.tl"),
        (data(warhead="antimatter"), "Y7", "missiles.Bird.warhead"),
        (data(tl=10, kind="heavy", warhead="antimatter"), "Y7", "missiles.Bird.tl"),
        (data(house={"drives": {"standard": {"agility": -6}}}), "Y9", "missiles.Bird.drive"),
        (data(kind="heavy", archer={"launchers": ["light turret"]}), "Y6", "orders[1].launch"),
        (data(booster=True, archer={"launchers": ["hardpoint"]}), "Y6", "orders[1].launch"),
        (
            data([], kind="heavy", mark={"launchers": "light turret", "magazine": {"Bird": 1}}),
            "Y6",
            "ships[2].magazine",
        ),
        (data(archer={"magazine": {"Bird": 441}}), "Y6", "ships[1].magazine"),
        (data([launch(count=11)]), "Y6", "orders[1].launch"),
        (data([launch(count=3)], archer={"magazine": {"Bird": 2}}), "Y6", "orders[1].launch"),
        (
            data([launch(count=3), launch(missile="Big")], designs=MIXED, archer=TURRETS),
            "Y6",
            "orders[2].launch",
        ),
        (data([launch(), launch(missile="Big")], designs=MIXED), "Y6", "orders[2].launch"),
        (data([launch(standoff=3)]), "Y13", "orders[1].launch[1].standoff"),
        (data([launch(boost=[1, 0])]), "Y5", "orders[1].launch[1].boost"),
        (data([launch(boost=[30, 1])], booster=True), "Y5", "orders[1].launch[1].boost"),
        (data([launch(burn=[15, 1])]), "Y3", "orders[1].launch[1].burn"),
        (data([launch(arrive=1)]), "Y4", "orders[1].launch[1].arrive"),
        (data([launch(target="Archer")]), "Y20", "orders[1].launch[1].target"),
        (data(order(burn=[3, 0.1]), archer={"thrust": 3}), "Y2", "orders[1].burn"),
        (data(order(burn=[0, 0], move_to=[1, 1])), "Y2", "orders[1].move_to"),
        (data(order(fire="Mark")), "Y16", "orders[1].fire[1]"),
        (data(order(fire=["Mark", "Mark"]), archer={"guns": TURRET}), "Y16", "orders[1].fire[2]"),
        (
            data(order(steer={"missile": "Bird 1", "jettison": True})),
            "Y5",
            "orders[1].steer[1].jettison",
        ),
        (
            data(order(steer={"missile": "Contact 1", "burn": [0, 0]})),
            "Y21",
            "orders[1].steer[1].missile",
        ),
        (data(mark={"guns": {**TURRET, "tl": 7}}), "Y15", "ships[2].guns[1].tl"),
        (data(mark={"guns": {**TURRET, "mount": "barbette"}}), "Y15", "ships[2].guns[1].mount"),
        (data(mark={"damage": 32}), "Y19", "ships[2].damage"),
    ],
)
def test_what_is_illegal_is_refused_with_its_rule(scenario, rule, place):
    assert [(f.rule, f.place) for f in faults(lambda: check_scenario(scenario))] == [(rule, place)]


def test_y5_a_boosted_missile_takes_a_heavy_ones_room():
    def stowed(count):
        archer = {"launchers": "heavy turret", "magazine_tons": 1, "magazine": {"Bird": count}}
        return check_scenario(data(booster=True, archer=archer)).ships[0]["magazine"]

    assert stowed(3) == {"Bird": 3}
    assert [fault.rule for fault in faults(lambda: stowed(4))] == ["Y6"]


def test_each_mount_launches_one_class_and_together_they_launch_both():
    battle = fight([launch(count=2), launch(missile="Big")], designs=MIXED, archer=TURRETS).play()
    assert [missile["name"] for missile in battle.missiles()] == ["Bird 1", "Bird 2", "Big 3"]


@pytest.mark.parametrize(
    "mark",
    [
        {"at": [1]},
        {"at": [1, float("nan")]},
        {"at": [True, 0]},
        {"at": [1e7, 0]},
        {"at": {"x": 1, "z": 2}},
        {"velocity": "fast"},
        {"size": 0},
        {"thrust": -1},
        {"guns": [{**TURRET, "count": 60}] * 2},
        {"launchers": 3},
        {"launchers": ["turret"]},
    ],
)
def test_what_is_malformed_is_refused(mark):
    found = faults(lambda: check_scenario(data(mark=mark)))
    assert all(fault.path[:3] == ("ships", 1, *mark) for fault in found)


def test_a_side_may_not_move_by_hand_steer_the_enemy_or_engage_its_own():
    battle = fight(mark={"at": [90, 0]}).play()
    steer = {"missile": "Contact 1", "burn": [0, 0]}
    for side, typed, rule in [
        ("Red", {"ship": "Mark", "move_to": [0, 0]}, "Y2"),
        ("Red", {"ship": "Mark", "steer": steer}, "Y21"),
        ("Blue", {"ship": "Archer", "engage": "Bird 1"}, "Y16"),
    ]:
        found = faults(lambda side=side, typed=typed: battle.check(side, [typed]))
        assert [fault.rule for fault in found] == [rule]


def test_forms_that_people_type_give_the_same_scenario():
    typed = data(
        order(Launch={"Missile": " bird", "target": "MARK"}, burn="1, 0"),
        designs={"Bird": {"TL": "TL12", "Class": "Light", "warhead": "ECM", "drive": "Long Range"}},
        archer={"launchers": "Small_Bay", "at": {"y": 0, "X": 0}, "thrust": "1"},
        mark={"Heavy Armor": True, "at": "(20 0)"},
    )
    proper = data(
        [{**launch(), "burn": [1, 0]}],
        warhead="ecm",
        drive="long-range",
        archer={"thrust": 1},
        mark={"heavy_armour": True},
    )
    assert check_scenario(typed) == check_scenario(proper)


def test_a_checked_scenario_reads_back_unchanged():
    for scenario in (load_scenario("duel"), load_scenario("range"), check_scenario(melee())):
        assert parse_scenario(scenario_toml(scenario)) == scenario


def test_every_ships_sheet_is_a_ship_that_a_scenario_could_hold():
    view = fight(mark={"guns": [TURRET], "evasion": 3}).play().fight.view("Blue")
    ships = [ship["sheet"] for ship in view["ships"]]
    again = check_scenario({"rules": "yags", "missiles": view["designs"], "ships": ships})
    assert again.ships[0] == ships[0]
    assert again.ships[1].items() >= ships[1].items()


def test_the_tables_read_back_unchanged_and_each_has_its_standing():
    assert Checker().read(RULES.schema.tables, TABLES) == TABLES
    assert RULES.about_tables.keys() == TABLES.keys()


def test_the_book_has_every_rule():
    assert [rule.number for rule in RULES.book.rules()] == [f"Y{n}" for n in range(1, 28)]


def test_the_designer_gives_the_published_figures():
    sheet = RULES.designer.design(TABLES, written(11, warhead="nuclear", drive="long-range"))
    keys = ("thrust", "delta_v", "agility", "skill", "attack_bonus", "damage", "attack_size")
    assert [sheet.figures[key] for key in keys] == [6, 60, 6, 6, 10, 150, 30]
    assert dict(sheet.lines)["Attack"] == "6 × 6 + 10 = 46, + d20"


def test_the_designer_gives_every_fault_at_once():
    wanted = written(9, "heavy", "laser", booster=True)
    assert [f.rule for f in faults(lambda: RULES.designer.design(TABLES, wanted))] == ["Y5", "Y13"]


def test_an_edit_can_stop_a_missile_dodging():
    battle = fight(orders=[launch(dodge=True)]).play()
    battle.edit(missile="Bird 1", set={"dodge": False})
    assert battle.fight.view("referee")["missiles"][0]["sheet"]["dodge"] is False


@pytest.mark.parametrize(("count", "tons"), [(2, 1), (3, 1), (4, 2), (100, 50)])
def test_missiles_that_do_not_fit_are_told_the_tons_that_would_hold_them(count, tons):
    archer = {"launchers": "light turret", "magazine_tons": 0, "magazine": {"Bird": count}}
    [fault] = faults(lambda: check_scenario(data(archer=archer)))
    assert fault.message.endswith(f"raise magazine tons to {tons}.")
    check_scenario(data(archer={**archer, "magazine_tons": tons}))
