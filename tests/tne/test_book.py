"""Ships and missiles as a book gives them."""

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from tests.command import birdsaway as command
from tests.tne.table import DESIGNS, EYES, LASER, Table, gunship, launch, order, scenario, trader

CREW = [
    {"name": "Ilse", "skill": 3, "education": 8},
    {"name": "Okoro", "skill": 1, "education": 5},
]
FIGURES = {"tl": 12, "thrust": 4.6, "fuel": 12, "damage": "1/14-43", "passive_range": 1.5}


def program(**keys):
    return {"missile": "Dart", "difficulty": "average", **keys}


def refusal(*ships, orders=(), designs=DESIGNS):
    with pytest.raises(BadInput) as refused:
        scenario(list(ships), orders, designs=designs)
    return str(refused.value)


def test_each_named_programmer_readies_a_missile_and_is_in_the_log():
    orders = [order(program=[program(), program(by="ilse")]), launch(2, target="Prey", count=3)]
    table = Table([gunship(robotics=CREW), trader(at="1040")], orders, increase=[2, 1, 5, 3]).play()
    assert [
        (told["programmer"], told["task"]["asset"], told["believed"])
        for told in table.told("programmed", "Red")
    ] == [("Okoro", 6, 12), ("Ilse", 11, 15)]
    assert "Okoro aboard Hunter programs a Dart" in table.text("Red")
    assert "Okoro" not in table.text("Blue") + str(table.fight.view("Blue"))
    assert "true_asset" not in str(table.fight.view("Red"))
    assert [each["sheet"]["asset"] for each in table.play().missiles("Red")] == [12, 15, 10]


def test_programmed_missiles_that_are_not_launched_are_all_lost():
    table = Table([gunship(robotics=CREW), trader()], [order(program=[program(), program()])])
    assert table.play(2).ship("Hunter")["sheet"]["magazine"]["Dart"] == 4


@pytest.mark.parametrize(
    ("programs", "words"),
    [
        ([program()] * 3, "program[3]: A programmer does one missile a turn"),
        ([program(by="Ilse")] * 2, "program[2]: A programmer does one missile a turn"),
        (program(by="Ilsa"), 'Did you mean "Ilse"?'),
    ],
)
def test_a_programmer_does_one_missile_a_turn(programs, words):
    assert words in refusal(gunship(robotics=CREW), trader(), orders=[order(program=programs)])


def test_several_programmers_need_names():
    crew = [CREW[0], {"skill": 1, "education": 1}]
    assert "Give each programmer a different name" in refusal(gunship(robotics=crew))


def test_one_sensor_or_programmer_needs_no_list():
    sheet = Table([gunship(sensor=EYES), trader()]).ship("Hunter")["sheet"]
    assert (sheet["sensor"], sheet["robotics"]) == (EYES, {"skill": 3, "education": 8})


@pytest.mark.parametrize(("at", "asset"), [("1015", 18), ("1030", 8)])
def test_the_best_sensor_serves(at, asset):
    sensors = [{"range": 1, "asset": 18, "active": True}, {"range": 8, "asset": 8}]
    fire = launch(any=True, toward="1014", budget=4)
    table = Table([gunship(), trader(at=at, sensor=sensors)], [fire], detection=20).play()
    assert table.told("sighting")[0]["task"]["asset"] == asset


@pytest.mark.parametrize(
    ("short", "at", "difficulty"),
    [
        (0.5, "1010", "average"),
        (0.5, "1011", "difficult"),
        (0.5, "1014", "impossible"),
        (0.5, "1015", "out of range"),
        (0.125, "1011", "impossible"),
        (1.5, "1012", "difficult"),
        ("1/4", "1012", "impossible"),
        ("1½", "1013", "difficult"),
    ],
)
def test_a_range_may_be_a_fraction_of_a_hex(short, at, difficulty):
    ships = [gunship(lasers=[{**LASER, "range": short}]), trader(at=at)]
    assert Table(ships, [order(fire="Prey")]).play().difficulties("fire") == [difficulty]


@pytest.mark.parametrize(("at", "points"), [("1012", 34), ("1013", 18), ("1026", 9)])
def test_a_laser_may_have_a_rating_for_each_band(at, points):
    laser = {**LASER, "damage": ["1/9-36", "1/6-20", "1/10-10"]}
    table = Table([gunship(lasers=[laser]), trader(at=at)], [order(fire="Prey")], fire=1)
    assert table.play().ship()["damage"] == points


def test_structure_comes_from_the_tons():
    ship = {"name": "Scout", "side": "Blue", "at": "0101", "tons": 202}
    assert scenario([ship]).ships[0]["structure"] == 252
    doubled = {"damage": {"structure_per_ton": 2}}
    assert scenario([ship], house_rules=doubled).ships[0]["structure"] == 404
    assert "Must be at least 1" in refusal({**ship, "structure": 0})


def test_damage_past_the_structure_is_counted():
    table = Table([gunship(), trader(structure=100)], [launch(target="Prey", count=2)]).play()
    assert (table.ship()["damage"], table.ship()["disabled"]) == (330, True)
    assert "Damage 330 of 100." in table.text("Blue")
    assert table.fight.standing()[1][:4] == ("Prey", "Blue", 100, True)


def test_notes_are_for_their_own_side():
    table = Table([gunship(notes="Owes money."), trader()])
    assert ("Notes", "Owes money.") in table.ship("Hunter", "Red")["details"]
    assert "money" not in str(table.fight.view("Blue"))


def test_a_design_may_give_its_finished_figures():
    sheet = birdsaway.design("tne", {**FIGURES, "hits_dice": 2, "cone": 90, "price": 1.25})
    assert sheet.figures == {
        "attack": 10,
        "memory": 10,
        "thrust": 4,
        "fuel": 12,
        "damage": "1/14-43",
        "short_range": 1.5,
        "sensor_range": 12,
        "active": False,
        "hits_dice": 2,
        "cone": 90,
        "price": 1.25,
    }
    assert ("Thrust", "4 G, rounded down from 4.6") in sheet.lines
    assert "price" not in birdsaway.design("tne", FIGURES).figures


def test_the_command_line_takes_finished_figures():
    flags = [
        part for key, value in FIGURES.items() for part in (f"--{key.replace('_', '-')}", value)
    ]
    assert command("design", "tne", *flags, "--json").json["sensor_range"] == 12


def test_a_book_missile_flies_by_its_own_figures():
    designs = {**DESIGNS, "Dart": {**FIGURES, "hits_dice": 2, "cone": 90}}
    table = Table([gunship(), trader(at="1020")], [launch(target="Prey")], designs=designs).play()
    assert table.missile["velocity"] == {"6": 4}
    assert table.missile["zones"] == [{"kind": "cone", "radius": 12, "heading": 180, "width": 90}]
    assert "2D6 (3, 3) = 6 hits of 42 points" in table.play().text("Red")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"fuel": None}, "Or give thrust and fuel."),
        ({"airframe": "standard"}, "Give the airframe or its figures, not both."),
        ({"passive_range": None}, "needs at least one sensor"),
        ({"thrust": 0.5}, "Must be at least 1"),
    ],
)
def test_a_design_needs_each_part_or_its_figures(keys, words):
    assert words in refusal(gunship(), designs={**DESIGNS, "Dart": FIGURES | keys})
