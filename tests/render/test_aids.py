import json
import re
from dataclasses import replace

import pytest

from birdsaway.api.aids import aids
from birdsaway.api.public import new_battle
from birdsaway.cli.main import main
from birdsaway.games import game
from birdsaway.render.documents import PAPERS, Boxes, boxes
from birdsaway.ruleset.cards import TickBoxes
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.command import birdsaway
from tests.render.views import AWKWARD


def changed(name, *swaps, more=""):
    text = built_in()[name].read_text(encoding="utf-8")
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return parse_scenario(text + more)


def design_card(scenario, name):
    return game(scenario.rules).cards.design_card(scenario.tables, scenario.missiles[name])


def ship_card(scenario, name, seat="referee"):
    rules = game(scenario.rules)
    return rules.cards.ship_card(scenario.tables, rules.prepare(scenario).start().view(seat), name)


def tracks(card):
    return [(track.label, track.total, track.used) for track in card.tracks]


def test_a_stalkers_card():
    card = design_card(load_scenario("convoy"), "Stalker")
    detection, attack, damage = card.tables
    assert tracks(card) == [("Fuel", 12, 0), ("Memory", 10, 0)]
    assert detection.columns[1:] == ("2", "4", "8", "16")
    assert detection.rows[0][1:] == ("19", "10", "5", "2")
    assert [row[1:] for row in attack.rows] == [("19", "10", "5", "2"), ("10", "5", "2", "–")]
    assert dict(zip(damage.columns, damage.rows[0], strict=True))["40"] == "53"


def test_a_lancets_card():
    card = design_card(load_scenario("duel"), "Lancet")
    attacks, standoffs = card.tables
    assert tracks(card) == [("Delta-v", 50, 0)]
    assert [row[1] for row in attacks.rows] == ["+55", "+45", "+25"]
    assert (standoffs.columns[5], *(row[5] for row in standoffs.rows)) == ("10″", "+35", "200")


def test_wardens_sheet_gives_the_rolls_of_its_sensor_lasers_and_damper():
    sensor, lasers, damper = ship_card(load_scenario("convoy"), "Warden").tables
    assert [row[1:] for row in sensor.rows] == [("12", "6", "3", "–"), ("19", "12", "6", "3")]
    assert [row[1:] for row in lasers.rows] == [("12", "6", "3", "–"), ("19", "12", "6", "3")]
    assert damper.rows == (("Hit a missile", "10"),)


def test_the_hull_track_is_ticked_band_by_band():
    scenario = changed("duel", ("size = 28", "size = 28\ndamage = 17"))
    drawn = [boxes(track) for track in ship_card(scenario, "Iron Margin", "Blue").tracks]
    assert [(band.count, band.ticked) for band in drawn] == [(14, 14), (13, 3), (13, 0), (1, 0)]


def test_a_long_track_has_several_to_a_box_and_ends_only_when_all_is_gone():
    assert boxes(TickBoxes("Structure", 36_001, 36_000)) == Boxes(count=73, ticked=72, each=500)
    assert boxes(TickBoxes("Structure", 36_001, 36_001)).ticked == 73


def test_house_rules_reach_the_cards_and_the_reference():
    tne = changed("convoy", more="\n[house_rules.packages.12]\nattack = 3\nmemory = 13\n")
    yags = changed("duel", more="\n[house_rules.missiles.11]\nlight = 14\n")
    assert dict(design_card(tne, "Stalker").figures)["Attack"] == "3"
    assert ("Memory", 13, 0) in tracks(design_card(tne, "Stalker"))
    assert tracks(design_card(yags, "Sunrise")) == [("Delta-v", 42, 0)]
    page = aids(yags, only=["rules"])
    assert "<td>11</td><td>6</td><td>14</td><td>8</td>" in page
    assert re.findall(r"<b>(\w+)</b>.*◆", page) == ["Y3"]
    assert "◆" not in aids("duel")


@pytest.mark.parametrize(
    ("name", "side", "swaps"),
    [
        ("convoy", "Convoy", [("Stalker = 7", "Stalker = 9"), ("Lurker", "Ghost")]),
        ("duel", "Red", [("Needle = 2", "Needle = 3"), ("Lancet", "Ghost")]),
    ],
)
def test_a_sides_aids_do_not_change_with_the_enemys_secrets(name, side, swaps):
    plain, other = changed(name), changed(name, *swaps)
    assert aids(plain) != aids(other)
    for seat in (side, "spectator"):
        assert aids(plain, side=seat) == aids(other, side=seat)


@pytest.mark.parametrize(
    ("name", "side", "swaps"),
    [
        ("convoy", "Convoy", [("Stalker = 7", "Stalker = 9"), ("Lurker", "Ghost")]),
        ("duel", "Red", [("Needle = 2", "Needle = 3"), ("Lancet", "Ghost")]),
    ],
)
def test_each_page_of_the_referees_aids_is_for_one_seat(name, side, swaps, tmp_path):
    def pages(source):
        sections = re.findall(r"<section.*?</section>", aids(source), re.DOTALL)
        return [page for page in sections if f"Seen by {side}" in page]

    ours = pages(changed(name))
    assert len(ours) == 2
    assert ours == pages(changed(name, *swaps))
    assert ours == pages(new_battle(changed(name, *swaps), tmp_path / "battle"))


@pytest.mark.parametrize(
    ("options", "words"), [([], "for the referee"), (["--side", "blue"], "for Blue alone")]
)
def test_the_command_says_whose_the_aids_are(options, words, tmp_path):
    assert words in birdsaway("print", "duel", *options, "-o", tmp_path / "aids.html").out


def test_the_command_prints_a_battle_as_it_stands(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    new_battle("duel", "Our Duel.battle", seed=1).run_turn()
    with pytest.raises(SystemExit, match="0"):
        main(["print", "Our Duel.battle", "--side", "red", "--only", "ships, MAP", "--json"])
    assert json.loads(capsys.readouterr().out) == {"file": "our-duel-red-aids.html", "seat": "Red"}
    page = (tmp_path / "our-duel-red-aids.html").read_text(encoding="utf-8")
    assert re.findall(r'class="sheet (\w+)"', page) == ["ships", "chart"]
    assert "Turn 1 · Seen by Red" in page
    assert "Lancet" not in page


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["duel", "--paper", "leter"], 'Did you mean "letter"?'),
        (["duel", "--only", "card"], 'Did you mean "cards"?'),
        (["duel", "--side", "Blu"], 'Did you mean "Blue"?'),
        (["x" * 300], "There is no such file."),
        (["duel", "-o", "nowhere/aids.html"], "Cannot write this file"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(arguments, advice, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main(["print", *arguments])
    assert advice in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


HOUSE_RULES = {
    "convoy": """
[house_rules]
launchers.rate = 3
memory.keep = 2
packages.12 = { attack = 11, memory = 12 }
airframes.standard.fuel = 15
seeker.cone = 90
""",
    "duel": """
[house_rules]
ecm.turns = 9
attack.size_floor = -15
classes.light.soak = 20
hull.divisor = 15
bands.critical.thrust = 0.25
warheads.plasma = { attack = 5, light = { damage = 140, size = 25 } }
""",
}


def long_names(name):
    ship, side, design = {
        "convoy": ("Warden", "Raiders", "Stalker"),
        "duel": ("Resolute", "Blue", "Sunrise"),
    }[name]
    swaps = [
        (f'"{ship}"', json.dumps(AWKWARD.ljust(80, "Ж"))),
        (f'"{side}"', json.dumps("Grand Fleet " * 6 + "of Sol")),
        (design, "W" * 80),
    ]
    return replace(changed(name, *swaps, more=HOUSE_RULES[name]), title="The Battle of " + "M" * 66)


OVERFLOWING = """() => [...document.querySelectorAll(".sheet, article, table, td, .map")]
  .filter(box => box.scrollWidth > box.clientWidth + 1
    || box.getBoundingClientRect().right > box.parentNode.getBoundingClientRect().right + 1)
  .map(box => box.outerHTML.slice(0, 200))"""


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_long_names_overflow_nothing_and_the_reference_and_map_take_a_page(browser, name, paper):
    scenario = long_names(name)
    printable = round((PAPERS[paper][0] - 22) * 96 / 25.4)
    with browser.new_page(viewport={"width": printable, "height": 1000}) as page:
        page.emulate_media(media="print")
        page.set_content(aids(scenario, paper=paper))
        assert page.evaluate(OVERFLOWING) == []
        assert AWKWARD in "".join(page.locator(".ships").all_inner_texts())
        for aid in ("rules", "map"):
            page.set_content(aids(scenario, paper=paper, only=[aid]))
            assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1


def test_every_page_of_a_sides_sheets_has_its_heading(browser):
    with browser.new_page() as page:
        page.set_content(aids(load_scenario("fleet-action"), only=["ships"]))
        # A link is the one thing that can be counted in a PDF without reading it.
        link = "all => all.forEach(h1 => h1.innerHTML = '<a href=\"about:blank\">Sheets</a>')"
        page.locator("h1").evaluate_all(link)
        printed = page.pdf(prefer_css_page_size=True)
        pages = len(re.findall(rb"/Type /Page\b", printed))
        assert page.locator("h1").count() < pages == printed.count(b"/Annots")
