"""The referee's brief for a ship: what the captain then does, and the reason that it logs."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.games import game
from tests.captain.mirrors import SCALES, hasty
from tests.captain.test_goals import attacked, table
from tests.captain.test_tactics import turns

pytestmark = pytest.mark.parametrize("rules", SCALES)


def briefed(rules, brief, **keys):
    return table(
        rules,
        ("Ours", "Blue", "Frigate", 10, {"brief": brief, **keys}),
        ("Charge", "Blue", "Freighter", 0, {"thrust": 0}),
        ("Near", "Red", "Corvette", 15, {}),
        ("Far", "Red", "Freighter", 18, {}),
        captains={"Blue": "computer"},
        turns=8,
    )


def ours(scenario, count=1, kind="computer"):
    return [{"Ours": turn.get("Ours", {})} for turn in turns(scenario, "Blue", kind, count)]


def heads_for_the_enemy(scenario, kind="computer"):
    burn = ours(scenario, 1, kind)[0]["Ours"]["burn"]
    return game(scenario.rules).board.offset_xy(burn)[1] > 0


def reasons(report):
    return [e["text"] for turn in report["turns"] for e in turn["events"] if e["kind"] == "captain"]


def first_reason(scenario):
    return reasons(birdsaway.run(replace(scenario, turns=1), seed=1))[0]


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_attack(rules, kind):
    assert "Near" in attacked(ours(briefed(rules, {}), 1, kind))
    assert attacked(ours(briefed(rules, {"attack": "far"}), 2, kind)) == {"Far"}
    assert first_reason(briefed(rules, {"attack": "Far"})) == "Ours attacks Far, as briefed."


def test_guard(rules):
    scenario = briefed(rules, {"guard": "Charge"})
    guard, charge = birdsaway.run(replace(scenario, turns=10), seed=1)["turns"][-1]["ships"][:2]
    assert game(rules).board.distance(guard["xy"], charge["xy"]) <= 1
    assert first_reason(scenario) == "Ours guards Charge, as briefed."


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_flee(rules, kind):
    assert not heads_for_the_enemy(briefed(rules, {"flee": True}), kind)
    assert first_reason(briefed(rules, {"flee": True})) == "Ours flees, as briefed."


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_hold_fire(rules, kind):
    scenario = briefed(rules, {"hold_fire": True})
    assert not attacked(ours(scenario, 4, kind))
    assert first_reason(scenario).endswith("It is briefed to hold its fire.")


def test_lie_quiet(rules):
    gap = 5 if rules == "tne" else 20
    waiting, sprung = (briefed(rules, {"quiet_until": within}) for within in (gap - 1, gap))
    assert ours(waiting, 3) == [{"Ours": {}}] * 3
    assert first_reason(waiting) == f"Ours lies quiet with no enemy within {gap - 1}, as briefed."
    assert attacked(ours(sprung))
    assert first_reason(sprung) == f"Ours attacks Near, as an enemy is within {gap}."


def test_break_off(rules):
    bold, beaten = (briefed(rules, {"break_off": 2}, damage=damage) for damage in (1, 2))
    assert first_reason(bold) == "Ours attacks Near, as its damage is under 2."
    assert not heads_for_the_enemy(beaten)
    assert first_reason(beaten) == "Ours breaks off: its damage is 2, and its brief says 2."


def test_the_veteran_keeps_to_a_brief(rules):
    scenario = briefed(rules, {"quiet_until": 1})
    orders = hasty(scenario).orders(game(rules).prepare(scenario).start(), "Blue", "veteran")
    assert "Ours" not in [order["ship"] for order in orders]


@pytest.mark.parametrize("kind", ["reckless", "veteran"])
def test_the_reason_does_not_put_the_computers_plans_in_another_captains_mouth(rules, kind):
    def reason(brief):
        scenario = replace(briefed(rules, brief), captains={"Blue": kind})
        fight = game(rules).prepare(scenario).start()
        return hasty(scenario).reasons(fight, "Blue")[0].text()

    assert reason({"break_off": 2}) == "Ours uses its own judgement, as its damage is under 2."
    assert reason({"attack": "Far"}) == "Ours attacks Far, as briefed."


def test_a_hidden_ship_that_has_no_shot_yet_is_said_to_lie_in_wait(rules):
    closing = {"velocity": game(rules).board.offset((0, -3))}
    cat = ("Cat", "Blue", "Corvette", 0, {"hidden": True, "brief": {"attack": "Mouse"}})
    scenario = table(rules, cat, ("Mouse", "Red", "Freighter", 60, closing), turns=50)
    (reason,) = hasty(scenario).reasons(game(rules).prepare(scenario).start(), "Blue")
    assert reason.text() == "Cat lies in wait for Mouse, as briefed."


def test_a_brief_must_name_a_ship(rules):
    with pytest.raises(BadInput, match="Faar"):
        briefed(rules, {"attack": "Faar"})


def test_the_referee_changes_a_brief_in_play_and_alone_is_told(rules, tmp_path):
    battle = birdsaway.new_battle(briefed(rules, {}), tmp_path / "briefed.battle", seed=1)
    battle.run_turn()
    battle.edit({"ship": "Ours", "set": {"brief": {"flee": True}}})
    battle.run_turn()
    battle.edit({"ship": "Ours", "set": {"brief": {}}})
    battle.run_turn()
    assert reasons(battle.report("referee")) == ["Ours flees, as briefed."]
    for seat in ("Blue", "Red", "spectator"):
        assert "brief" not in str(battle.report(seat)).lower().replace("briefing", "")


def test_lying_quiet_ends_for_good_until_it_is_briefed_again(rules, tmp_path):
    gap = 5 if rules == "tne" else 20
    brief = {"quiet_until": gap, "attack": "Near"}
    battle = birdsaway.new_battle(briefed(rules, brief), tmp_path / "battle", seed=1)

    def next_reason():
        battle.run_turn()
        return reasons({"turns": [battle.view()]})[0]

    assert next_reason() == "Ours attacks Near, as briefed."
    for name in ("Near", "Far"):
        battle.edit({"ship": name, "set": {"at": [90, 90], "damage": 0}})
    assert next_reason() == "Ours attacks Near, as briefed."
    battle.edit({"ship": "Ours", "set": {"brief": brief}})
    assert next_reason().startswith("Ours lies quiet")
