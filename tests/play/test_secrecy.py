"""Two battles that differ only in a secret give a side identical bytes."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.storage.file import transaction
from birdsaway.play.storage.records import Records
from birdsaway.scenario.load import check_scenario
from tests.play.battles import CONVOY, DUEL, play, scenario, seats, start
from tests.sweep import cases

FORMATS = ("json", "markdown", "html")


def refusal(attempt):
    with pytest.raises(BadInput) as refused:
        attempt()
    return str(refused.value)


def outputs(battle, game, side=None):
    """Every byte that a side, or the shared screen, can get without changing the battle."""
    side = side or game.us
    own = game.ship if side == game.us else game.enemy
    launch = {"missile": game.spare + "x", "target": "Nobody"}
    bad_orders = [
        [{"ship": own, "launch": [launch]}],
        [{"ship": own, "launch": [{"missile": game.design, "count": 99, "target": game.enemy}]}],
        [{"ship": game.enemy, "launch": [launch | {"missile": "Hidden"}]}],
    ]
    return [
        battle.template(side),
        *(refusal(lambda o=orders: battle.give_orders(side, o)) for orders in bad_orders),
        refusal(lambda: battle.answer([99], side)),
        *(
            text
            for seat in (side, "spectator")
            for text in (
                json.dumps([battle.status(seat), battle.position(seat), battle.views(seat)]),
                *(battle.export(seat, format) for format in FORMATS),
            )
        ),
    ]


def with_other_secrets(game, name, spare, last_orders):
    """Their own design renamed, one more that they never fire, another magazine and later plan."""
    plain = scenario(game)
    data = {key: plain.as_json()[key] for key in ("title", "rules", "turns", "missiles", "ships")}
    data = json.loads(json.dumps(data | {"orders": plain.orders}).replace(game.spare, name))
    data["missiles"]["Hidden"] = data["missiles"][game.design]
    enemy = next(ship for ship in data["ships"] if ship["name"] == game.enemy)
    enemy["magazine"]["Hidden"] = 0
    enemy["magazine"][name] += spare if game is CONVOY else -spare
    data["orders"] += [{"turn": 12, "ship": game.enemy, "burn": game.offset}] * last_orders
    return replace(check_scenario(data), briefing=plain.briefing, victory=plain.victory)


def act_openly(battle, game, action):
    status = battle.status()
    if status["roll"]:
        battle.undo() if action == "undo" else battle.answer(None, game.us)
    elif action == "orders":
        battle.give_orders(game.us, [game.burn])
    elif action == "edit":
        battle.edit(game.damage)
    elif action == "undo":
        play(battle, 1).undo()
    else:
        battle.run_turn()


def act_in_secret(battle, game, action):
    if battle.status()["locked"]:
        return
    if action == "dither":
        for orders in ([], [{"ship": game.enemy, "burn": game.offset}]):
            battle.give_orders(game.them, orders)
        battle.withdraw_orders(game.them)
    elif action != "nothing":
        battle.edit({"ship": game.enemy, "set": {"magazine": {"Hidden": 0}}})
        if action == "edit and undo":
            battle.undo()


@settings(max_examples=cases(12))
@given(
    seed=st.integers(0, 999),
    real=st.booleans(),
    name=st.sampled_from(["Aardvark", "Zebra"]),
    spare=st.integers(0, 1),
    last_orders=st.booleans(),
    script=st.lists(
        st.tuples(
            st.sampled_from(["turn"] * 4 + ["orders", "edit", "undo"]),
            st.sampled_from(["nothing", "dither", "edit", "edit and undo"]),
        ),
        min_size=6,
        max_size=11,
    ),
)
def test_their_secrets_change_nothing_that_we_can_get(
    game, seed, real, name, spare, last_orders, script
):
    with tempfile.TemporaryDirectory() as folder:
        dice = [game.us] * real
        plain = start(game, Path(folder, "plain"), seed, dice)
        twin = with_other_secrets(game, name, spare, last_orders)
        other = Battle.create(Path(folder, "other"), twin, seed=seed, real_dice=dice)
        for openly, secretly in script:
            act_in_secret(other, game, secretly)
            for battle in (plain, other):
                act_openly(battle, game, openly)
            assert plain.status(game.us) == other.status(game.us)
        assert outputs(plain, game) == outputs(other, game)
        assert plain.export(game.them) != other.export(game.them)


def test_what_their_orders_say_does_not_show(game, tmp_path):
    first, second = (play(start(game, tmp_path / name), 1) for name in "ab")
    first.give_orders(game.them, [])
    second.give_orders(game.them, second.template(game.them))
    assert outputs(first, game) == outputs(second, game)


def test_a_secret_edit_of_their_magazine_does_not_show(game, tmp_path):
    first, second = (play(start(game, tmp_path / name), 1) for name in "ab")
    second.edit(game.restock(1 if game is CONVOY else 0))
    assert outputs(play(first, 1), game) == outputs(play(second, 1), game)
    assert first.export(game.them) != second.export(game.them)


def test_others_rolls_do_not_show_however_many_there_are(tmp_path):
    battle = start(CONVOY, tmp_path / "battle", real_dice=["Raiders", "referee"])
    battle.run_turn()
    seen = []
    while battle.status()["roll"]:
        seen.append(outputs(battle, CONVOY))
        battle.answer(None)
    assert len(seen) >= 3
    assert all(shown == seen[0] for shown in seen)


@pytest.mark.parametrize("secret_face", [15, 20])
def test_a_programmer_learns_nothing_of_the_referees_roll(tmp_path, secret_face):
    def seen(face):
        battle = start(CONVOY, tmp_path / str(face), real_dice=["Raiders", "referee"])
        asked = []
        status = battle.run_turn()
        while roll := status["roll"]:
            if roll["roller"] == "Raiders":
                asked.append(battle.status("Raiders"))
            secret = (roll["roller"], roll["rule"], roll["sides"]) == ("referee", "T16", 20)
            status = battle.answer([face if secret else 2] * roll["count"])
        return battle.export(), [asked, outputs(battle, CONVOY, "Raiders")]

    (sound, shown), (spoilt, shown_too) = seen(1), seen(secret_face)
    assert sound != spoilt
    assert shown == shown_too


def test_an_unseen_missile_does_not_show(tmp_path):
    first, second = (start(CONVOY, tmp_path / name) for name in "ab")
    far = {"ship": "Night Tariff", "missile": "Stalker", "at": [-200, -200], "target": "Warden"}
    second.edit({"add_missile": far})
    assert outputs(play(first, 4), CONVOY) == outputs(play(second, 4), CONVOY)


def test_a_warhead_and_a_dodge_do_not_show_before_the_attack(tmp_path):
    shown = []
    for warhead, dodge in (("nuclear", False), ("kinetic", True)):
        plain = scenario(DUEL)
        designs = plain.missiles | {"Lancet": plain.missiles["Lancet"] | {"warhead": warhead}}
        battle = Battle.create(tmp_path / warhead, replace(plain, missiles=designs), seed=1)
        launch = {"missile": "Lancet", "target": "Iron Margin", "dodge": dodge}
        battle.give_orders("Blue", [{"ship": "Resolute", "launch": [launch]}])
        shown.append(outputs(play(battle, 1), DUEL))
    assert shown[0] == shown[1]


@pytest.mark.parametrize("seed", [None, 8675309123456])
def test_no_export_holds_a_token_or_the_secret_and_no_side_gets_the_seed(game, tmp_path, seed):
    battle = play(start(game, tmp_path / "battle", seed), 3)
    battle.reveal()
    with transaction(battle.path, write=False) as db:
        hidden = [Records(db).secret, *battle.tokens().values()]
    for seat in seats(battle):
        text = "".join([*(battle.export(seat, f) for f in FORMATS), str(battle.status(seat))])
        assert not any(secret in text for secret in hidden)
        assert ("8675309123456" in text) == (seat == "referee" and seed is not None)


def test_the_referees_export_holds_all_and_a_side_gets_it_once_revealed(battle, game):
    battle.edit(game.damage)
    whole, ours = (json.loads(play(battle, n).export(s)) for n, s in ((6, "referee"), (0, game.us)))
    assert {order["ship"] for order in whole["orders"]} == {game.ship, game.enemy}
    assert {order["ship"] for order in ours["orders"]} == {game.ship}
    assert whole["edits"] == [{"turn": 0, **game.damage}]
    assert whole["dice"] and "dice" not in ours and "edits" not in ours

    own = battle.position(game.us)
    battle.reveal()
    assert json.loads(battle.export(game.us)) == whole | {"seat": game.us, "seed": None}
    assert battle.position(game.us) == own
    battle.reveal(False)
    assert json.loads(battle.export(game.us)) == ours
