"""T33 and T34: damage to systems, and repairs."""

from collections import Counter

import pytest

from birdsaway.api.odds import attack_odds
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.carry_on import next_scenario
from birdsaway.ruleset.captains import captains_orders
from tests.tne.table import EYES, LASER, TNE, Table, gunship, launch, order, scenario, trader
from tests.tne.test_guidance import DIRECTOR, GUIDED

SAND = {"canisters": 5, "armour": 1, "asset": 10}


def fitted(**keys):
    stores = {"launchers": 2, "magazine": {"Lance": 2}, "directors": DIRECTOR}
    return trader(**{"thrust": 3, "sensor": EYES, **stores, **keys})


def struck(face, prey=None, orders=(), hits=1, **faces):
    ships = [gunship(), prey or fitted()]
    keys = {"system_damage": True, "location": face, "hits": hits, **faces}
    return Table(ships, [launch(target="Prey"), *orders], designs=GUIDED, **keys).play()


def sheet(table):
    return table.ship()["sheet"]


def fields(table, seat="Blue"):
    view = table.fight.view(seat)
    return {f.key: f for f in TNE.forms.order_fields(TNE.tables, view, table.ship(seat=seat))}


def test_the_table():
    places = [struck(face).told("hits_located")[0]["places"][0] for face in range(1, 21)]
    assert list(Counter(places).items()) == [
        *[("drive", 3), ("fuel", 2), ("sensor", 2), ("weapon", 3), ("launcher", 2)],
        *[("director", 1), ("magazine", 1), ("crew", 1), ("jump drive", 1), ("hold", 4)],
    ]


@pytest.mark.parametrize(
    ("face", "broken"),
    [
        (1, ["drive"] * 3),
        (6, ["sensor 1"]),
        (8, ["laser 1", "damper 1", "sandcaster 1"]),
        (11, ["launcher 1", "launcher 2"]),
        (13, ["director 1"]),
        (15, None),
        (16, ["jump drive"]),
        (17, None),
    ],
)
def test_each_hit_breaks_one_system_until_none_is_left(face, broken):
    prey = fitted(lasers=LASER, dampers={"range": 1, "asset": 5}, sandcasters=SAND)
    table = struck(face, prey, hits=5, laser=20, damper=20)
    assert table.ship(seat="Red")["sheet"].get("broken") == broken
    assert (sheet(table)["thrust"], sheet(table)["launchers"]) == (3, 2)


@pytest.mark.parametrize(("armour", "rolls"), [(648, 1), (649, 0)])
def test_only_a_hit_of_twenty_points_rolls(armour, rolls):
    assert len(struck(1, fitted(armour=armour)).told("hits_located")) == rolls


def test_nothing_is_rolled_unless_the_scenario_asks():
    table = Table([gunship(), trader()], [launch(target="Prey")]).play()
    assert "location" not in [name for _, name, _ in table.dice.asked]


def test_a_gun_breaks_systems_too_and_the_lost_gun_still_fires_that_turn():
    ships = [gunship(lasers=LASER), trader(lasers=LASER)]
    orders = [
        order(t, a, fire=b) for t in (1, 2) for a, b in (("Hunter", "Prey"), ("Prey", "Hunter"))
    ]
    table = Table(ships, orders, system_damage=True, fire=1, location=[8, 20, 20]).play(2)
    assert [facts["ship"] for facts in table.told("fire")] == ["Hunter", "Prey", "Hunter"]


def test_fuel_and_missiles_lost_are_their_owners_secret():
    table = struck([4, 14], fitted(fuel=30, full_fuel=42), hits=2)
    assert (sheet(table)["fuel"], sheet(table)["magazine"]) == (19, {"Lance": 1})
    empty = struck([4, 14], fitted(fuel=0, magazine={}), hits=2)
    assert table.text("Red") == empty.text("Red")
    assert table.fight.view("Red") == empty.fight.view("Red")


def test_a_quarter_is_of_the_tank_that_the_battle_began_with():
    table = struck(4, orders=[launch(2, target="Prey")])
    table.fight = TNE.prepare(table.scenario).resume(table.fight.dump())
    assert sheet(table.play())["fuel"] == 20


def test_the_last_missile_takes_its_programming_with_it():
    prey = fitted(magazine={"Dart": 1}, robotics={"skill": 1, "education": 9})
    program = order(1, "Prey", program={"missile": "Dart", "difficulty": "easy"})
    assert "programmed" not in sheet(struck(14, prey, [program]))


def test_a_director_takes_its_missiles_with_it():
    ships = [gunship(), fitted(), trader("Far", "1034", side="Red")]
    orders = [launch(target="Prey"), order(1, "Prey", launch={"missile": "Lance", "target": "Far"})]
    table = Table(ships, orders, designs=GUIDED, system_damage=True, location=13).play()
    assert table.fight.fates() == ["hit", "lost"]


@pytest.mark.parametrize(("face", "left"), [(16, 0), (17, 1)])
def test_a_ship_with_no_jump_drive_cannot_leave(face, left):
    door = {"name": "Door", "at": "1014", "radius": 1, "exit": True}
    table = struck(face, orders=[order(1, "Prey", leave=True)], landmarks=[door])
    assert len(table.told("left")) == left


def test_what_is_broken_leaves_the_orders_the_forms_the_odds_and_the_card():
    broken = ["drive", "drive", "laser 1", "launcher 1", "launcher 2"]
    prey = fitted(lasers={**LASER, "count": 2}, broken=broken)
    table = Table([gunship(), prey], designs=GUIDED)
    assert {"evade", "launch"}.isdisjoint(fields(table))
    for keys in ({"burn": {"6": 2}}, {"fire": {"target": "Hunter", "count": 2}}):
        with pytest.raises(BadInput, match=r"has (thrust 1|1 free)"):
            table.play(Blue=[order(1, "Prey", **keys)])
    assert attack_odds(table.scenario, "Dart", "Prey")["working"][0][1].startswith("1 × ")
    card = TNE.cards.ship_card(TNE.tables, table.fight.view("Red"), "Prey")
    assert ("Thrust", "1") in card.figures
    assert card.lines[0] == ("Broken", "drive × 2, laser 1, launcher 1, launcher 2")


def test_the_referee_breaks_and_mends_and_the_original_figures_survive():
    table = Table([gunship(), fitted()], designs=GUIDED)
    before = table.ship()
    table.edit(ship="Prey", set={"break": ["Drive", "drive", "sensor 1"]})
    assert ("Thrust", "1 G of 3") in table.ship()["details"]
    assert table.edit(ship="Prey", set={"mend": "all"}).ship() == before
    table.edit(ship="Prey", set={"break": ["drive"] * 3}).edit(ship="Prey", set={"thrust": 1})
    assert sheet(table)["broken"] == ["drive"]


def test_a_ship_may_bring_its_own_table():
    own = {"Jump Drive": "1 – 2, 20", "crew": 3}
    table = struck([20, 3, 4], fitted(hit_table=own), hits=3)
    assert table.told("hits_located", "Red")[0]["places"] == ["jump drive", "crew", "hold"]
    assert sheet(table)["hit_table"] == {"crew": "3", "jump_drive": "1-2, 20"}


@pytest.mark.parametrize(
    ("faces", "words"), [("3-4", "already hits the drive"), ("21", "cannot roll"), ("9-8", "Write")]
)
@pytest.mark.parametrize("house_rule", [False, True])
def test_a_bad_table_is_refused_at_its_key(faces, words, house_rule):
    table = {"hit_table": {"drive": "1-3", "fuel": faces}}
    with pytest.raises(BadInput, match=words) as refused:
        scenario([trader()], house_rules=table) if house_rule else scenario([trader(**table)])
    assert refused.value.faults[0].path[-2:] == ("hit_table", "fuel")


@pytest.mark.parametrize(("roll", "left"), [(9, ["drive"]), (10, ["drive", "drive"])])
def test_a_repair_is_a_difficult_task_that_restores_one_g(roll, left):
    table = Table([gunship(), trader(engineer=9, broken=["drive", "drive"])], repair=roll)
    assert fields(table)["repair"].options == [("drive", "drive")]
    assert sheet(table.play(Blue=[order(1, "Prey", repair="Drive")]))["broken"] == left
    assert (table.told("repair", "Red"), len(table.told("repaired", "Red"))) == ([], 2 - len(left))


@pytest.mark.parametrize(
    ("keys", "system", "words"),
    [
        ({"broken": ["drive"]}, "drive", "has no engineer"),
        ({"engineer": 9}, "drive", "is not broken"),
        ({"engineer": 9}, "laser 1", "Unknown system"),
    ],
)
def test_a_repair_that_cannot_be_made_is_refused_and_not_offered(keys, system, words):
    table = Table([gunship(), trader(**keys)])
    assert "repair" not in fields(table)
    with pytest.raises(BadInput, match=words):
        table.play(Blue=[order(1, "Prey", repair=system)])


@pytest.mark.parametrize(("brief", "system"), [({"flee": True}, "drive"), ({}, "director 1")])
def test_a_captain_repairs_what_it_needs(brief, system):
    prey = fitted(engineer=9, broken=["drive", "director 1"], brief=brief)
    ships = [gunship(launchers=0), prey]
    plan = scenario(ships, designs=GUIDED, captains={"Blue": "computer"})
    (given,) = captains_orders(TNE, plan, TNE.prepare(plan).start())["Blue"]
    assert given["repair"] == system


def test_broken_systems_go_into_the_next_battle_and_undo_mends_them(tmp_path):
    prey = trader(hit_table={"drive": "1-20"})
    plan = scenario([gunship(), prey], [launch(target="Prey")], system_damage=True)
    battle = Battle.create(tmp_path / "b", plan, seed=1)
    battle.run_turn()
    carried = next_scenario(battle).ships[1]
    assert (set(carried["broken"]), carried["thrust"]) == ({"drive"}, 12)
    battle.undo()
    assert "broken" not in battle.position()["ships"][1]["sheet"]
