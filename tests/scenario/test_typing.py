"""What is typed is what is used, or else it is refused with its cause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import birdsaway
from birdsaway.analysis.simulation.vary import read_vary, varied
from birdsaway.core.names import by_fold
from birdsaway.play.turns.edits import parse_values
from birdsaway.scenario.files import decode, parse_toml
from birdsaway.scenario.load import parse_scenario
from tests.scenario.test_input import CONVOY, DUEL, faults, line_of


def refusal(call, *arguments, **options):
    with pytest.raises(birdsaway.BadInput) as refused:
        call(*arguments, **options)
    [fault] = refused.value.faults
    return fault


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\r")),
    st.sampled_from(["utf-8", "utf-16-le", "utf-16-be"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_text_reads_the_same_under_any_byte_order_mark(text, encoding, newline):
    assert decode(f"\ufeff{text}".replace("\n", newline).encode(encoding)) == text


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"laser"', '"NuclearPumped"'),
        ('"laser"', '"pumped laser"'),
        ('"pulse laser"', '"PulseLaser"'),
        ('target = "Iron Margin"', 'target = "IronMargin"'),
        ("{ missile = ", "{\n  missile = "),
    ],
)
def test_other_spellings_give_the_same_scenario(clean, typed):
    assert clean in DUEL
    assert parse_scenario(DUEL.replace(clean, typed)) == parse_scenario(DUEL)


def test_a_design_takes_the_warheads_other_names():
    parts = {"tl": 12, "class": "light"}
    pumped = birdsaway.design("yags", {**parts, "warhead": "NuclearPumped"})
    assert pumped == birdsaway.design("yags", {**parts, "warhead": "laser"})


@pytest.mark.parametrize(
    ("names", "typed", "meant"),
    [
        (["Queen’s Own"], "queen's own", "Queen’s Own"),
        (["Queen's Own"], "Queen’s Own", "Queen's Own"),
        (["Sea Wolf", "Seawolf"], "sea-wolf", "Sea Wolf"),
        (["Sea Wolf", "Seawolf"], "SeaWolf", "Seawolf"),
        (["A BC", "AB C"], "ABC", None),
        (["Mk 1 1"], "Mk 11", None),
        (["laser", "pumped laser"], "PumpedLaser", "pumped laser"),
    ],
)
def test_a_name_is_found_only_if_no_other_can_be_meant(names, typed, meant):
    assert by_fold(names).find(typed) == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("standoff = 2,5", "1500 or 1.5, with no comma"),
        ("launch = { standoff = 2,5 }", "1500 or 1.5, with no comma"),
        ("burn = [.5, 1]", "0 before the point"),
        ("burn = [1., 1]", "digit after the point"),
        ("burn = [1 2]", "comma between the numbers"),
        ("burn = (1, 2)", "square brackets"),
        ("thrust = 2g", "no unit"),
        ("tons = 1 000", "no mark between thousands"),
        ("damage = 1/9-27", "in quotes"),
        ("armour =", "Give a value"),
        ("armour: 4", "not a colon"),
        ('name = "Warden', "not closed"),
        ("turn = 2", "given twice"),
        ("launch = { count = 2 dodge = true }", "A comma or a closing }"),
        ("[[orders]", "Close the heading"),
        ("a." * 25_000 + "a = 1", "at most 12 parts"),
        ("[" + "'a'." * 900 + "a]", "at most 12 parts"),
        ("x = { " + "a . " * 900 + "a = 1 }", "at most 12 parts"),
    ],
    ids=lambda value: value[:24],
)
def test_a_slip_in_the_syntax_is_told_what_to_type(typed, advice):
    fault = refusal(parse_toml, f"turn = 1\n{typed}\nlast = 1\n")
    assert advice in fault.message
    assert fault.line == 2


def test_a_file_cannot_make_endless_tables_with_dotted_keys():
    text = "".join(f"k{n}.a.a.a.a.a.a.a.a.a.a = 1\n" for n in range(10_001))
    assert "100,000 full stops" in refusal(parse_toml, text).message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("armour = 1.000", "1.000 could mean 1 or 1000"),
        ('armour = "1.000"', "1.000 could mean 1 or 1000"),
        ('armour = "1,5"', "no comma"),
        ('armour = "1_000"', "Must be a number"),
        ('armour = "3-5"', "Must be a number"),
    ],
)
def test_a_doubtful_number_is_refused(typed, cause):
    [fault] = faults(CONVOY.replace("armour = 40", typed, 1))
    assert cause in fault.message


def test_three_decimal_places_are_plain_where_thousands_are_not_likely():
    text = DUEL.replace("burn = [2, 1]", "burn = [1.125, 1.000]")
    assert [1.125, 1] in [order.get("burn") for order in parse_scenario(text).orders]


@pytest.mark.parametrize(
    ("values", "cause"),
    [("1,000", "write 1,000 as 1000"), ("500,2,000", "as 2000"), ("1.000", "1 or 1000")],
)
def test_thousands_in_a_sweep_are_refused(values, cause):
    def sweep():
        varied(birdsaway.load("convoy"), *read_vary(f"Warden.armour={values}"))

    assert cause in refusal(sweep).message


def test_a_sweep_still_takes_hundreds_and_hexes():
    assert read_vary("a=50,100,200")[1] == [50, 100, 200]
    assert read_vary("a=1210,0510")[1] == [1210, "0510"]


def sheet(battle, name):
    position = battle.position()
    return next(p["sheet"] for p in position["ships"] + position["missiles"] if p["name"] == name)


@pytest.mark.parametrize(
    ("scenario", "ship", "design"),
    [("convoy", "Night Tariff", "Stalker"), ("duel", "Resolute", "Lancet")],
)
def test_a_signed_number_in_an_edit_is_a_change(scenario, ship, design, tmp_path):
    battle = birdsaway.new_battle(scenario, tmp_path / "battle", seed=1)

    def edit(*words):
        battle.edit({"ship": ship, "set": parse_values(words)})
        return sheet(battle, ship)

    stock = edit("damage=10")["magazine"][design]
    assert edit("damage=+3")["damage"] == 13
    assert edit("Damage=-2", f"magazine.{design.lower()}=-1")["damage"] == 11
    assert sheet(battle, ship)["magazine"][design] == stock - 1
    battle.edit(f'[[edits]]\nship = "{ship}"\nset = {{ damage = +3 }}\n')
    assert sheet(battle, ship)["damage"] == 14
    assert "at least 0" in refusal(edit, "damage=-15").message
    for typed in ("armour=1.000", "armour=+1.000"):
        assert "1 or 1000" in refusal(edit, typed).message

    battle.run_turn()
    missile = next(m for m in battle.position()["missiles"] if not m["fate"])["name"]
    for typed in ("fuel=1", "fuel=+2"):
        battle.edit({"missile": missile, "set": parse_values([typed])})
    assert sheet(battle, missile)["fuel"] == 3


def test_a_value_that_may_be_negative_keeps_its_sign(tmp_path):
    battle = birdsaway.new_battle("convoy", tmp_path / "battle")
    for typed, levels in (("+2", 2), ("-1", -1), ("+1", 1)):
        battle.edit({"ship": "Warden", "set": parse_values([f"size_levels={typed}"])})
        assert sheet(battle, "Warden")["size_levels"] == levels


def test_a_missing_key_is_still_told_beside_an_unrelated_one():
    found = faults(CONVOY.replace("\nat = ", "\ncolour = ", 1))
    assert {fault.path[-1] for fault in found} == {"at", "colour"}


@pytest.mark.parametrize(
    "rules",
    [
        "[house_rules.packages.12]\nattack = 0",
        "[house_rules]\nlaunchers.rate = 2\npackages.12.attack = 0",
        "[house_rules.packages]\n12 = { attack = 0 }",
    ],
)
def test_a_fault_in_house_rules_has_its_line(rules):
    [fault] = faults(CONVOY + rules)
    assert fault.line == line_of(CONVOY + rules, "attack = 0")
    named = 'house_rules = "ours.toml"\n' + CONVOY
    fault = refusal(parse_scenario, named, house_rules=rules)
    assert (fault.file, fault.line) == ("ours.toml", line_of(rules, "attack = 0"))


def test_a_house_rules_file_that_is_not_to_hand_is_asked_for_at_its_line():
    [fault] = faults('# Ours\nhouse_rules = "ours.toml"\n' + CONVOY)
    assert (fault.path, fault.line) == (("house_rules",), 2)
