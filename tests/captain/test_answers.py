"""The veteran's choices in mid-turn: better than the autopilot's, blind to secrets, and saved."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.dice import Dice, SeededDice
from birdsaway.play.battle import Battle
from birdsaway.play.turns import attempt
from birdsaway.ruleset.captains import captains_chooser
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SAMPLES, hasty
from tests.captain.positions import (
    consult,
    escort_under_fire,
    feint,
    lost_track,
    share_won,
    short_guns,
    started,
)
from tests.captain.test_secrets import FAR, LURKER, reachable

POSITIONS = {"T13": lost_track, "T19": escort_under_fire, "Y8": short_guns, "Y16": feint}
DEFENCES = [escort_under_fire, feint]


@pytest.fixture
def in_haste(monkeypatch):
    monkeypatch.setattr("birdsaway.captain.veteran._MOST_TRIALS", 150)


def listen(captains, fight, heard):
    """Keep each question that the veteran answers for Blue, with its answer and its moment."""

    def answer(question):
        moment = captains.lookout("Blue").moment(fight, question)
        heard.append((question, captains.answer(fight, question), moment))
        return heard[-1][1]

    consult(fight, answer)


def first_answer(scenario):
    fight, dice, heard = started(scenario), SeededDice(0), []
    listen(hasty(scenario, 300), fight, heard)
    while not heard and fight.turn < scenario.turns:
        fight.play(dice, None, None)
    return heard[0]


@pytest.mark.parametrize("rule", POSITIONS)
def test_its_answer_wins_battles_that_the_autopilots_loses(rule):
    scenario, heard = POSITIONS[rule](), []
    captains = hasty(scenario, 300)
    won = share_won(scenario, lambda fight: listen(captains, fight, heard), battles=8)
    assert {question["rule"] for question, answer, _ in heard if answer} == {rule}
    assert won >= share_won(scenario, battles=8) + 0.3


def with_secrets(scenario):
    """The same battle as Blue knows it, with all else changed."""
    data, rules = scenario.as_json(), scenario.rules
    del data["tables"]
    ships = [{**SAMPLES[rules]["ships"]["Cruiser"], **LURKER, "at": FAR[rules]}]
    for ship in data["ships"]:
        if ship["side"] == "Red":
            ship = {**ship, "notes": "Classified", **({"fuel": 4321} if rules == "tne" else {})}
            if held := ship["magazine"]:
                ship["magazine"] = {**held, "Classified": 1}
        ships.insert(-1, ship)
    designs = {**data["missiles"], "Classified": next(iter(data["missiles"].values()))}
    # Red's missiles differ in what an attack does not show.
    designs["Harrier" if rules == "tne" else "Bomb"] = (
        {**designs["Harrier"], "warhead": "light"}
        if rules == "tne"
        else designs.get("Bomb", designs["Dart"]) | {"tl": 11}
    )
    return check_scenario({**data, "ships": ships, "missiles": designs})


@pytest.mark.parametrize("rule", POSITIONS)
def test_battles_that_differ_only_in_secrets_get_the_same_answer(rule):
    scenario = POSITIONS[rule]()
    (question, answer, _), (*other, moment) = map(first_answer, (scenario, with_secrets(scenario)))
    assert answer and [question, answer] == other
    held = reachable(moment)
    modules = {type(thing).__module__.rpartition(".")[2] for thing in held}
    assert not modules & {"battle", "ships", "missiles", "scenario", "fight", "lookout"}
    assert not any(isinstance(thing, Dice) for thing in held)
    plain = {thing for thing in held if isinstance(thing, str | int)}
    assert "Red" in plain and not plain & {"Classified", "Lurker", "Third", 4321}


def ending(turn):
    return [
        (piece["name"], piece.get("damage"), piece.get("status"))
        for piece in turn["ships"] + turn["missiles"]
    ]


@pytest.mark.parametrize("position", DEFENCES)
def test_run_and_simulate_ask_it_alike(position, in_haste):
    scenario = replace(position(), captains={"Blue": "veteran"})
    runner, normal = (
        TrialRunner(scenario),
        TrialRunner(replace(scenario, captains={"Blue": "computer"})),
    )
    assert runner.tally(0, 6).wins["Blue"] > normal.tally(0, 6).wins["Blue"]
    for seed in range(2):
        told = birdsaway.run(scenario, seed=seed)["turns"][-1]["missiles"]
        assert [missile["fate"] for missile in told] == runner.fight(seed).fates()


@pytest.mark.parametrize("position", DEFENCES)
def test_a_saved_battle_asks_it_once_through_real_dice_a_stop_and_restarts(
    position, in_haste, monkeypatch, tmp_path
):
    scenario, answers = replace(position(), captains={"Blue": "veteran"}), []
    think = attempt._captains_answer
    monkeypatch.setattr(
        attempt, "_captains_answer", lambda *asked: answers.append(think(*asked)) or answers[-1]
    )
    path = tmp_path / "battle"
    birdsaway.new_battle(scenario, path, seed=0, real_dice=["Red"], ask={"referee": ["stop"]})
    whole = ending(birdsaway.run(scenario, seed=0)["turns"][-1])

    status = Battle(path).run_turn()
    while status["turn"] == 0:
        if status["question"]:
            assert status["question"]["kind"] == "stop" and Battle(path).moment()["turn"] == 1
        status = Battle(path).choose() if status["question"] else Battle(path).answer(None)
    assert ending(Battle(path).view()) == whole
    assert len(answers) == 1 and answers[0]

    Battle(path).undo()
    Battle(path).configure(ask={"referee": []})
    Battle(path).run_turn()
    assert ending(Battle(path).view()) == whole
    assert answers[1:] == answers[:1]


def test_nobody_is_asked_to_move_a_missile_that_the_veteran_has_not_seen(tmp_path):
    def asked(captains):
        scenario, rules = replace(lost_track(), captains=captains), []
        battle = birdsaway.new_battle(
            scenario, tmp_path / str(len(captains)), seed=0, ask={"Red": ["steer"]}
        )
        for turn in range(1, scenario.turns + 1):
            written = [o for o in scenario.orders if (o["turn"], o["ship"]) == (turn, "Swift")]
            battle.give_orders("Red", written)
            status = battle.run_turn()
            while question := status["question"]:
                rules.append(question["side"])
                status = battle.choose()
        return set(rules)

    assert (asked({}), asked({"Red": "veteran"})) == ({"referee"}, set())


def test_a_kind_of_choice_that_it_does_not_know_is_left_to_the_autopilot():
    chooser = captains_chooser({"Blue": "veteran"}, dict)
    assert chooser.asks("defence", "Blue")
    assert not chooser.asks("decoys", "Blue")
