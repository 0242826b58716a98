import tomllib

import pytest

import birdsaway
from birdsaway.scenario.load import built_in, check_scenario, parse_scenario
from birdsaway.scenario.write import scenario_toml

CONVOY = built_in()["convoy"].read_text(encoding="utf-8")
DUEL = built_in()["duel"].read_text(encoding="utf-8")


def faults(text):
    with pytest.raises(birdsaway.BadInput) as refused:
        parse_scenario(text, file="ours.toml")
    return refused.value.faults


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("text", "clean", "typed"),
    [
        (CONVOY, "\n", "\r\n"),
        (CONVOY, "\n", "\r"),
        (CONVOY, " ", "\u00a0"),
        (CONVOY, "armour", "Armor"),
        (CONVOY, "[[ships]]", "[[Ships]]"),
        (CONVOY, 'rules = "tne"', 'RULES = " TNE "'),
        (CONVOY, 'target = "Amber Moon"', 'target = " amber  moon"'),
        (CONVOY, 'missile = "Stalker"', 'Missile = "STALKER"'),
        (CONVOY, "silent_until", "silent-until"),
        (CONVOY, '"1908"', "[19, 8]"),
        (CONVOY, '"Far trader"\ntons = 200\nat = "2008"', '"far Trader"\ntons = 200\nat = "2008"'),
        (CONVOY, '"Convoy"\nclass = "Patrol', '"convoy "\nclass = "Patrol'),
        (DUEL, "long-range", "Long Range"),
        (DUEL, "light turret", "light-turret"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_as_people_type_it_gives_the_same_battle(text, clean, typed, tmp_path):
    assert clean in text
    file = tmp_path / "typed.toml"
    file.write_bytes(text.replace(clean, typed).encode("utf-8-sig"))
    assert birdsaway.run(file, seed=1) == birdsaway.run(parse_scenario(text), seed=1)


def test_every_fault_comes_at_once_with_its_line_and_the_nearest_name():
    text = (
        CONVOY.replace("turns = 12", "turns = 201")
        .replace('airframe = "cruise"', 'airframe = "crusie"')
        .replace("structure = 250", "structur = 250", 1)
        .replace('target = "Night Tariff"', 'target = "Nite Tariff"')
    )
    found = {fault.place: fault for fault in faults(text)}
    assert {place: fault.message for place, fault in found.items()} == {
        "turns": "Must be at most 200, not 201.",
        "missiles.Lurker.airframe": 'Unknown airframe "crusie". Did you mean "cruise"?',
        "ships[2].structur": 'Unknown key "structur". Did you mean "structure"?',
        "orders[3].launch[1].target": 'Unknown ship "Nite Tariff". Did you mean "Night Tariff"?',
    }
    assert (
        str(found["turns"])
        == f"ours.toml:{line_of(text, 'turns =')}: turns: {found['turns'].message}"
    )
    assert found["ships[2].structur"].line == line_of(text, "structur =")
    assert found["orders[3].launch[1].target"].line == line_of(text, "Nite")


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("title", "```toml\ntitle", "backticks"),
        ('"0510"', "0510", 'in quotes, as in "0510"'),
        ('"Warden"', "“Warden”", "straight quotes"),
        ('"Warden"', "Warden", "Put text in quotes"),
        ("extended = true", "extended = True", "lower case"),
        ("armour = 40", "armour = nan", "ordinary number"),
        ("armour = 40", "armour = true", "not true or false"),
        ("armour = 40", "armour = 40\narmor = 3", "given twice"),
        ("armour = 40", "armour = " + "9" * 5000, "not valid TOML"),
        ("armour = 40", "armour = " + "[" * 5000, "nested too deeply"),
        ('rules = "tne"', 'rules = "tme"', 'Did you mean "tne"?'),
        ('rules = "tne"', "", "missing"),
        ('"Amber Dawn"', '"amber moon"', "Another ship is called"),
        ('"Raiders"', '"Referee"', "No side may be called"),
        ('"Amber Dawn"', '"\\u001b[31m"', "control character U+001B"),
        ("Stalker = 7", "Stalker = 4999", "the most is 5,000"),
        ("turns = 12", "#" + "x" * 2**21, "at most 2 MB"),
        ("turns = 12", 'house_rules = "ours.toml"', "No file can be read"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(clean, typed, words):
    assert any(words in fault.message for fault in faults(CONVOY.replace(clean, typed, 1)))


def test_too_many_ships_are_refused_before_they_are_read():
    [fault] = faults('rules = "tne"\n' + "[[ships]]\n" * 201)
    assert fault.message == "There are 201 ships, and the most is 200."


def test_a_file_that_is_not_utf8_says_so(tmp_path):
    (tmp_path / "wide.toml").write_text("# Épée\n" + CONVOY, encoding="cp1252")
    assert "Save it again as UTF-8" in birdsaway.check(tmp_path / "wide.toml")[0].message


def test_what_the_rules_forbid_is_illegal_rather_than_invalid():
    with pytest.raises(birdsaway.Illegal, match=r"\(Y5\)"):
        parse_scenario(DUEL.replace('drive = "long-range"', "booster = true"))


def test_orders_for_one_turn_are_joined_and_cancel_strikes_earlier_ones():
    more = """
[[orders]]
turn = 2
ship = "Resolute"
cancel = ["launch"]
launch = [{ missile = "Needle", target = "Iron Margin" }]
"""
    own = [order for order in parse_scenario(DUEL + more).orders if order["ship"] == "Resolute"]
    [launching] = [order for order in own if "launch" in order]
    assert launching["burn"] == [2, 1]
    assert [launch["missile"] for launch in launching["launch"]] == ["Needle"]


def test_two_burns_in_one_turn_are_refused():
    [fault] = faults(DUEL + '[[orders]]\nturn = 2\nship = "Resolute"\nburn = [0, 1]\n')
    assert fault.place == "orders[5].burn"


@pytest.mark.parametrize("name", built_in())
def test_a_written_scenario_reads_back_the_same(name):
    scenario = birdsaway.load(name)
    assert parse_scenario(scenario_toml(scenario)) == scenario


@pytest.mark.parametrize("name", ['Жало "1"', "<b>[red]=1+1", "Épée.2 \\"])
def test_any_name_survives_writing(name):
    data = tomllib.loads(built_in()["range"].read_text(encoding="utf-8"))
    data["missiles"] = {name: data["missiles"]["Dart"]}
    data["victory"][0]["side"] = name
    data["ships"][0] |= {"name": name, "side": name, "magazine": {name: 4}}
    data["orders"][0] |= {"ship": name, "launch": [{"missile": name, "target": "Picket"}]}
    scenario = check_scenario(data)
    assert parse_scenario(scenario_toml(scenario)) == scenario
    assert scenario.sides[0] == name


@pytest.mark.parametrize(
    ("clean", "typed"), [('name = "Amber Moon"', "nmae"), ('side = "Raiders"', "sid")]
)
def test_a_name_under_a_misspelt_key_is_one_fault_and_no_other_is_offered(clean, typed):
    (fault,) = faults(CONVOY.replace(clean, typed + clean[4:], 1))
    assert fault.message == f'Unknown key "{typed}". Did you mean "{clean[:4]}"?'
