import shlex

import pytest

from birdsaway.api.odds import attack_odds, program_odds
from birdsaway.core.faults import BadInput
from birdsaway.scenario.write import scenario_toml
from tests.command import birdsaway
from tests.odds.scenarios import tne, yags

CONVOY = "attack convoy --missile Stalker --target Warden"
DUEL = "attack duel --missile Sunrise --target 'Iron Margin'"
CREW = "--skill 3 --education 8"


def odds(line):
    return birdsaway("odds", *shlex.split(line))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{CONVOY} --count 0", "count: Must be at least 1, not 0."),
        (f"{CONVOY} --count 2001", "count: Must be at most 2,000"),
        (f"{CONVOY} --evade -1", "evade: Must be at least 0"),
        (f"{CONVOY} --evade 50", "evade: Warden has thrust 4, so it cannot evade with 50. (T3)"),
        (f"{CONVOY} --dodge", "dodge: Traveller: The New Era has no such option"),
        (f"{CONVOY} --range 0", "range: Traveller: The New Era has no such option"),
        (f"{CONVOY} --program dificult", 'Did you mean "difficult"?'),
        (f"{CONVOY} --program easy --crew Warden", "Warden has no one with Robotics skill. (T16)"),
        (f"{CONVOY} --program easy --keep 11", "Cannot keep 11 slots of a memory of 10"),
        (f"{CONVOY} --program easy --programmed 2", "The salvo has only 1"),
        (f"{CONVOY} --keep 2", "keep: This is for programmed missiles"),
        (f"{DUEL} --evade 0", "evade: YAGS has no such option. It takes: dodge, range."),
        (f"{DUEL} --program easy", "program: YAGS has no such option"),
        (f"{DUEL} --range 3", "Sunrise is no pumped laser"),
        (f"{DUEL} --range nan", "range: Must be an ordinary number"),
        (f"program --tl 7 {CREW}", "tl: Must be from 8 to 16"),
        (f"program {CREW}", "tl: This is needed"),
        ("program --tl 12 --skill 21 --education 8", "skill: Must be at most 20"),
    ],
)
def test_refusals(line, words):
    outcome = odds(line)
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err


def test_every_fault_at_once():
    faults = odds("attack convoy --missile Stlker --target Wardn --count 0 --dodge --json").json
    assert [fault["place"] for fault in faults["faults"]] == ["missile", "target", "count", "dodge"]


def test_a_number_given_as_text_reads_as_in_a_scenario():
    typed, clean = (attack_odds("convoy", "Stalker", "Warden", evade=evade) for evade in ("2", 2))
    assert typed == clean


@pytest.mark.parametrize("options", [{"count": 1.5}, {"count": True}, {"evade": "x"}, {"evde": 2}])
def test_the_api_checks_its_input(options):
    with pytest.raises(BadInput):
        attack_odds("convoy", "Stalker", "Warden", **options)


def test_a_game_without_programming():
    with pytest.raises(BadInput, match="not programmed in YAGS"):
        program_odds(rules="yags")


def test_names_in_any_spelling():
    typed = odds(
        "attack convoy --missile stalker --target ' amber-MOON' --program EASY --json"
    ).json
    assert (typed["missile"], typed["target"]) == ("Stalker", "Amber Moon")


def test_two_crews_that_differ_need_a_choice():
    ace = {"robotics": {"skill": 6, "education": 12}, "launchers": 1, "magazine": {"Dart": 1}}
    scenario = tne(more=[{"name": "Ace", "side": "Blue", **ace}])
    with pytest.raises(BadInput, match="Say whose crew"):
        attack_odds(scenario, "Dart", "Hulk", program="difficult")
    poor, good = (
        attack_odds(scenario, "Dart", "Hulk", program="difficult", crew=crew)["mean_damage"]
        for crew in ("Tender", "ace")
    )
    assert poor < good


def test_a_ship_cannot_evade_without_the_fuel():
    assert attack_odds(tne(target={"fuel": 2}), "Dart", "Hulk", evade=2)["mean_damage"] > 0
    with pytest.raises(BadInput, match="Hulk has fuel for 2"):
        attack_odds(tne(target={"fuel": 2}), "Dart", "Hulk", evade=3)


def test_one_missile_is_programmed_unless_more_are_asked_for():
    unsaid, one, six = (
        attack_odds("convoy", "Stalker", "Warden", 6, program="difficult", programmed=number)
        for number in (None, 1, 6)
    )
    assert unsaid["damage"] == one["damage"]
    assert six["fates"]["never arrived"] == pytest.approx(6 * one["fates"]["never arrived"])


def test_targets_that_cannot_be_hurt():
    for scenario, options in (
        (tne(target={"armour": 5000}), {}),
        (tne(), {"evade": 8}),
        (yags("kinetic", target={"size": 31}), {}),
    ):
        answer = attack_odds(scenario, "Dart", "Hulk", 5, **options)
        assert (answer["damage"], answer["disabled"]) == (pytest.approx({0: 1}), 0)


def test_a_target_that_is_disabled_already():
    answer = attack_odds(tne(target={"damage": 400}), "Dart", "Hulk", 5)
    assert (answer["mean_damage"], answer["disabled"]) == (0, pytest.approx(1))


def test_the_report_shows_the_chart_and_the_losses():
    shown = " ".join(odds(f"{DUEL} --count 4 --dodge").out.split())
    for words in ("Disabled 75.7%", "disabled 75.7% ███", "shot down by dampers 0.86", "missed"):
        assert words in shown


def test_a_great_salvo_fits_a_screen_and_names_stay_text(tmp_path):
    file = tmp_path / "great.toml"
    text = scenario_toml(tne(target={"structure": 400_000}))
    file.write_text(text.replace('"Hulk"', '"[red]Hulk"'), encoding="utf-8")
    lines = odds(
        f"attack '{file}' --missile Dart --target '[red]Hulk' --count 2000"
    ).out.splitlines()
    assert lines[0] == "2,000 × Dart against [red]Hulk"
    assert 20 < len(lines) < 40
    assert max(map(len, lines)) <= 80


def test_the_advice_says_which_and_why():
    shown = " ".join(odds(f"program --tl 12 {CREW}").out.split())
    assert "Average serves best." in shown
    assert "Impossible 10.0% 9.14 16.6% 81.0%" in shown
