import pytest

from birdsaway.core.faults import BadInput, Illegal
from birdsaway.scenario.load import load_scenario
from tests.tne.table import DESIGNS, LASER, TNE, Table, gunship, launch, order, scenario, trader

STALKER = load_scenario("convoy").missiles["Stalker"]


def test_t6_sums_are_exact():
    sheet = TNE.designer.design(TNE.tables, STALKER)
    keys = ("attack", "memory", "bay_used", "mass", "price", "bay_left")
    assert [sheet.figures[key] for key in keys] == [10, 10, 0.754, 5.801, 1.695, 0.246]
    assert [part[2] for part in sheet.parts] == ["5.000", "0.450", "0.100", "0.250", "0.001"]
    assert sheet.totals == (("Total", "0.754", "5.801", "1.695"),)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"tl": 7}, "no TL7 control package"),
        ({"tl": 10}, "medium warhead is TL11"),
        ({"sensors": []}, "at least one sensor"),
        ({"airframe": "cruise", "sensors": ["active"] * 2}, "= 0.854 kl, in a bay of 0.800"),
    ],
)
def test_t6_illegal_designs(change, words):
    with pytest.raises(Illegal, match=words):
        TNE.designer.design(TNE.tables, STALKER | change)


@pytest.mark.parametrize(
    ("orders", "rule", "words"),
    [
        ([order(burn={"6": 3}, evade=2)], "T3", "Burn 3 + evade 2 = 5"),
        ([order(burn={"6": 1}, move_to="0101")], "T4", "not both"),
        ([launch(seek=["Prey"] * 5, silent_until="0101")], "T7", "silent run 1 = 11 slots"),
        ([launch(any=True, count=4)], "T8", "can launch 3"),
        ([launch()], "T9", "Say what it looks for"),
        ([launch(any=True, target="Prey")], "T9", "has a target and any ship"),
        ([launch(target="Hunter")], "T9", "own launcher"),
        ([launch(missile="Mole", iff="X")], "T9", "active sensor"),
        (
            [
                order(program={"missile": "Dart", "difficulty": "Easy"}),
                launch(2, target="Prey", extended=True),
            ],
            "T16",
            "kept only 1",
        ),
        ([order(fire={"target": "Prey", "count": 2})], "T21", "has 1 free"),
    ],
)
def test_illegal_orders_cite_their_rule(orders, rule, words):
    with pytest.raises(Illegal) as refused:
        scenario([gunship(lasers=LASER), trader(transponder="X")], orders)
    [fault] = refused.value.faults
    assert fault.rule == rule
    assert words in fault.message


@pytest.mark.parametrize(
    "keys",
    [
        {"at": "510"},
        {"at": [1, 10**5]},
        {"velocity": {"3": 1}},
        {"velocity": {"4": 1.5}},
        {"lasers": {**LASER, "damage": "1/0-9"}},
        {"tons": float("nan")},
        {"class": 7},
    ],
)
def test_bad_values_are_refused_at_their_place(keys):
    with pytest.raises(BadInput) as refused:
        scenario([gunship(**keys)])
    assert refused.value.faults[0].path[:3] == ("ships", 0, *keys)


def test_a_side_cannot_move_by_hand_or_steer_a_missile_that_is_not_lost():
    table = Table([gunship(), trader(at="1024")], [launch(target="Prey")]).play()
    with pytest.raises(Illegal) as refused:
        table.play(
            Red=[{"ship": "Hunter", "move_to": "0101", "steer": {"missile": "Dart 1", "nose": 3}}]
        )
    assert [fault.rule for fault in refused.value.faults] == ["T4", "T13"]


def test_checked_data_reads_back_unchanged():
    ship = gunship(at=[5, 10], velocity={" 2": 1, "6": 1}, lasers={**LASER, "damage": "1/9 – 36"})
    orders = [launch(seek="trader"), order(transponder=False, fire="prey")]
    first = scenario([ship, trader()], orders, {"seeker": {"cone": 60}})
    assert (first.ships[0]["at"], first.ships[0]["velocity"]) == ("0510", {"4": 1})
    assert (first.tables, first.house_rules) == (TNE.tables, {})
    assert scenario(first.ships, first.orders, designs=first.missiles) == first


def test_a_house_ruled_airframe_and_launcher_fly():
    bolt = {"tl": 9, "thrust": 20, "fuel": 30, "bay": 1, "mass": 1, "price": 1}
    house = {"airframes": {"bolt": bolt}, "launchers": {"rate": 2}}
    designs = DESIGNS | {"Dart": DESIGNS["Dart"] | {"airframe": "Bolt"}}
    table = Table([gunship(), trader(at="1026")], [launch(target="Prey", count=6)], house, designs)
    assert table.play().fight.fates() == ["hit"] * 6


def test_the_book_and_the_tables_give_every_standing():
    numbers = [rule.number for rule in TNE.book.rules()]
    assert {about["rule"] for about in TNE.about_tables.values()} <= set(numbers)
    assert TNE.about_tables.keys() == TNE.tables.keys()


def test_a_class_or_code_takes_its_first_spelling():
    ships = [gunship(), trader(transponder="Blue"), trader("Twin", **{"class": "TRADER"})]
    checked = scenario(ships, [launch(iff="BLUE")])
    assert (checked.ships[2]["class"], checked.orders[0]["launch"][0]["iff"]) == (
        "Trader",
        ["Blue"],
    )


def refusals(ships, orders):
    with pytest.raises(BadInput) as refused:
        scenario(ships, orders)
    return [(fault.path[2:], fault.message) for fault in refused.value.faults]


def test_a_scenario_refuses_a_code_that_no_ship_will_have():
    ships = [gunship(), trader(transponder="CONVOY", transponder_on=False)]
    orders = [launch(iff=["convoy", "decoy", "CONVY"]), order(5, "Prey", transponder="DECOY")]
    assert refusals(ships, orders) == [
        (("launch", 0, "iff", 2), 'Unknown transponder code "CONVY". Did you mean "CONVOY"?')
    ]


def test_a_ships_own_fault_does_not_make_its_code_unknown():
    ships = [gunship(), trader(transponder="CONVOY", thrust=-1)]
    assert [path for path, _ in refusals(ships, [launch(iff="CONVOY")])] == [("thrust",)]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Drat 1", 'Did you mean "Dart"?'),
        ("Contcat 2", 'Did you mean "Contact"?'),
        ("Dart 1 (Rde)", 'Did you mean "Red"?'),
        ("Dart", "by design and number"),
    ],
)
def test_a_scenario_refuses_a_name_that_no_missile_can_have(name, words):
    [(path, message)] = refusals([gunship(), trader()], [order(2, "Prey", defend=name)])
    assert (path, words in message) == (("defend", 0), True)


def test_t3_a_ship_whose_fuel_is_not_given_can_burn_for_any_battle():
    runner = {"name": "Runner", "side": "Blue", "at": "1020", "structure": 9, "thrust": 3}
    table = Table([gunship(fuel=0), runner], [order(1, "Runner", burn={"6": 1}, evade=2)]).play()
    table.edit(add_ship={**runner, "name": "Late", "thrust": 100})
    fuel = [ship["sheet"]["fuel"] for ship in table.fight.view("referee")["ships"]]
    assert (table.ship("Runner")["at"], fuel) == ("1021", [0, 597, 20_000])
