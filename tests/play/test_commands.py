"""A battle played from the command line."""

import errno
import io
import json
import re
from pathlib import Path

import pytest

from birdsaway.play.battle import Battle
from birdsaway.play.storage.records import Records
from birdsaway.scenario.files import built_in
from birdsaway.scenario.write import orders_toml, to_toml
from tests.command import birdsaway
from tests.play.battles import CONVOY, play, roll_up_to, ship, start


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())


def ok(*arguments):
    outcome = birdsaway(*arguments)
    assert outcome.code == 0, outcome.err
    return outcome


def hand_in(side, *options):
    return ok("orders", "battle", "ours.toml", "--side", side, *options)


def test_show_is_as_run(game):
    ok("new", game.scenario, "battle", "--seed", 4)
    for _ in range(11):
        ok("turn", "battle", "--json")
    assert re.search("Won by|Draw", ok("turn", "battle").out)
    for side in ([], ["--side", game.us]):
        shown = ok("show", "battle", "--json", *side).json
        assert shown.pop("status")["turn"] == 12
        assert shown == ok("run", game.scenario, "--seed", 4, "--json", *side).json
        assert ok("show", "battle", *side).out.startswith(
            ok("run", game.scenario, "--seed", 4, *side).out
        )


def test_an_evening_by_post(battle, game):
    Path("ours.toml").write_text(
        ok("orders", "battle", "--side", game.us, "--template").out, "utf-8"
    )
    assert f"{game.us}: orders are in" in hand_in(game.us).out
    assert f"{game.us}: no orders in" in ok("orders", "battle", "--side", game.us, "--withdraw").out
    Path("ours.toml").write_text("\ufeff" + orders_toml([game.burn]), "utf-8")
    assert hand_in(game.us, "--json").json["seat"] == game.us
    assert "Turn 2 of 12 is next." in ok("turn", "battle").out
    assert ok("turn", "battle", "--json").json["played"]["turn"] == 2

    for name, format in (("post.md", "markdown"), ("replay.html", "html"), ("all.json", "json")):
        ok("export", "battle", name, "--side", game.us)
        assert Path(name).read_text("utf-8") == battle.export(game.us, format)
    post = ok("export", "battle", "--format", "markdown", "--since", 2).out
    assert "Turn 2" in post and "Turn 1" not in post
    assert [t["turn"] for t in ok("export", "battle", "--since", 2).json["turns"]] == [2]
    assert "Turn 2" not in ok("show", "battle", "--turn", 1, "--svg", "map.svg").out
    assert "<svg" in Path("map.svg").read_text("utf-8")

    assert "undid turn 2" in ok("undo", "battle").out
    assert "undid turn 2" in ok("show", "battle", "--side", game.them).out


def test_turn_asks_for_faces_and_a_roll_survives_quitting(monkeypatch):
    ok("new", "convoy", "battle", "--real-dice", "raiders", "--seed", 1)
    monkeypatch.setattr("sys.stdin", io.StringIO("21\nten\n\nquit\n"))
    first = ok("turn", "battle").out
    assert first.count("Raiders, roll 1d20") == 5
    assert "from 1 to 20" in first and "Waiting for roll" in first

    monkeypatch.setattr("sys.stdin", io.StringIO("1\n6, 5 4\n"))
    assert "Turn 2 of 12 is next." in ok("turn", "battle").out
    dice = ok("export", "battle").json["dice"]
    assert [roll["faces"] for roll in dice if roll["roller"] == "Raiders"] == [[1], [6, 5, 4]]

    ok("undo", "battle", "--forget-dice")
    monkeypatch.setattr("sys.stdin", io.StringIO("roll\nrest\n"))
    assert "Turn 2 of 12 is next." in ok("turn", "battle").out


def test_dice_are_forgotten_without_undoing_more():
    ok("new", "convoy", "battle", "--real-dice", "Raiders", "--seed", 1)
    ok("edit", "battle", "--ship", "Warden", "damage=7")
    ok("turn", "battle", "--rest")
    assert "turn --forget-dice" in ok("undo", "battle").out
    first = ok("turn", "battle", "--forget-dice", "--json").json["roll"]
    assert ok("turn", "battle", "--faces", 1, "--json").json["roll"]["count"] == 3
    again = ok("turn", "battle", "--forget-dice", "--json").json["roll"]
    assert (again["purpose"], again["count"]) == (first["purpose"], 1)
    assert again["id"] != first["id"]
    assert ship(Battle("battle"), "Warden")["damage"] == 7
    assert "struck out" in ok("show", "battle", "--side", "Convoy").out


def test_the_last_possible_turn_ends_the_battle(battle, game, monkeypatch):
    monkeypatch.setattr("birdsaway.core.limits.TURNS", 13)
    before = play(battle, 13).path.read_bytes()
    assert "The battle is over" in ok("settings", "battle").out
    assert birdsaway("turn", "battle", "--captain", game.us).code == 2
    assert birdsaway("orders", "battle", "--side", game.us, "--template").code == 2
    assert battle.path.read_bytes() == before


def test_with_no_input_a_roll_waits(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    ok("new", "convoy", "battle", "--real-dice", "Raiders")
    assert "Waiting for roll" in ok("turn", "battle").out


def test_undo_says_what_went(battle, game):
    made = ok("edit", "battle", "--ship", game.ship, "damage=3").out.splitlines()[0]
    assert f"Undone: {made}" in ok("undo", "battle").out
    play(battle, 1).give_orders(game.us, [game.burn])
    told = ok("undo", "battle").out
    assert f"The orders of {game.us} for turn 2 are kept" in told
    assert "dice" not in told


def test_orders_are_read_back_ship_by_ship(battle, game):
    Path("ours.toml").write_text(orders_toml([{"ship": game.ship}]), "utf-8")
    assert f"{game.ship}: nothing" in hand_in(game.us).out
    Path("ours.toml").write_text(orders_toml([game.burn]), "utf-8")
    told = hand_in(game.us).out
    assert f"{game.ship}: burn" in told and game.enemy not in told


def test_a_players_file_cannot_replace_the_enemys_orders(battle, game):
    standing = battle.give_orders(game.us, [game.burn])
    Path("theirs.toml").write_text(orders_toml([{"ship": game.ship}]), "utf-8")
    assert "--side" in birdsaway("orders", "battle", "theirs.toml").err
    assert birdsaway("orders", "battle", "theirs.toml", "--side", game.them).code == 2
    assert battle.status(game.us) == standing


def test_the_automatic_turn_runs_from_the_command_line_and_only_once(battle, game):
    Path("ours.toml").write_text(orders_toml([game.burn]), "utf-8")
    ok("settings", "battle", "--auto-turn", "--captain", game.them)
    assert f"{game.us}: has orders, but is not ready" in hand_in(game.us, "--amend").out
    assert "so turn 1 was played" in hand_in(game.us).out
    ok("settings", "battle", "--player", game.them)
    hand_in(game.us)
    assert ok("turn", "battle", "--captain", game.them, "--json").json["turn"] == 2


def test_an_edit_says_which_orders_it_spoils(battle, game):
    battle.give_orders(game.us, [{"ship": game.ship, "fire": [{"target": game.enemy}]}])
    told = ok("edit", "battle", "--ship", game.enemy, "--remove").out
    assert f"its orders need mending\n    {game.ship}: {game.enemy} was removed" in told
    assert f"{game.them}: no ship in action" in told


def test_a_seat_is_given_a_new_link(battle, game):
    old = battle.tokens()
    told = ok("settings", "battle", "--new-link", game.us.lower()).out
    new = battle.tokens()
    assert [seat for seat in old if old[seat] != new[seat]] == [game.us]
    assert [seat for seat in new if new[seat] in told] == [game.us]
    assert battle.seat_for(old[game.us]) is None
    tokens = ok("settings", "battle", "--new-link", "spectator", "--json").json["tokens"]
    assert battle.seat_for(tokens["spectator"]) == "spectator"


def test_a_template_is_written_but_never_over_orders(battle, game):
    command = ("orders", "battle", "ours.toml", "--side", game.us, "--template")
    ok(*command)
    assert Path("ours.toml").read_text("utf-8") == battle.template(game.us)
    Path("ours.toml").write_text("# filled in")
    assert birdsaway(*command).code == 2
    assert Path("ours.toml").read_text() == "# filled in"


def test_a_templates_comments_fit_an_email_and_explain_a_burn(battle, game):
    template = battle.template(game.us)
    comments = [line for line in template.splitlines() if not re.match(r"#? ?\w+ = ", line)]
    assert max(map(len, comments)) <= 72
    assert "the map" in template
    assert "Empty" not in template and '= ""' not in template


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "is empty"),
        ('ship = "Warden"\nevade = 1\n', "Put a line [[orders]] above"),
        ('> [[orders]]\n> ship = "Warden"\n', "Take out the >"),
    ],
)
def test_orders_spoiled_in_the_post_replace_nothing(text, words):
    battle = start(CONVOY, "battle")
    given = battle.give_orders("Convoy", [CONVOY.burn])["orders"]
    Path("ours.toml").write_text(text)
    assert words in birdsaway("orders", "battle", "ours.toml", "--side", "Convoy").err
    assert battle.status("Convoy")["orders"] == given


def test_an_export_says_whose_it_is(battle, game):
    assert "every secret" in ok("export", "battle", "post.md").out
    assert f"Seen by {game.us}." in ok("export", "battle", "post.md", "--side", game.us).out


def test_a_fault_in_an_edit_names_the_key_as_typed(battle, game):
    assert birdsaway("edit", "battle", "--ship", game.ship, "damage=-1").err.startswith("damage:")


def test_settings_are_made_all_or_not_at_all(battle, game, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = battle.status()
    monkeypatch.setattr(Records, "set_switch", full)
    flags = ("--captain", game.them, "--real-dice", game.us, "--reveal")
    assert birdsaway("settings", "battle", *flags).code == 1
    assert battle.status() == before


def test_rolls_are_answered_without_a_terminal(game):
    ok("new", game.scenario, "battle", "--real-dice", "all", "--seed", 1)
    roll = roll_up_to(Battle("battle"), game.us)
    assert ok("turn", "battle", "--json").json["roll"] == roll
    assert ok("turn", "battle", "--json", "--side", game.them).json["roll"] is None
    assert roll["purpose"] not in ok("show", "battle", "--side", game.them).out
    answer = ("turn", "battle", "--faces", "12", "--roll", roll["id"], "--json")
    ok(*answer)
    assert birdsaway(*answer).code == 2
    assert ok("turn", "battle", "--rest", "--json").json["locked"] is False


def test_settings_change_dice_captains_and_secrecy(battle, game):
    ok("settings", "battle", "--real-dice", "all", "--captain", f"{game.them}=reckless", "--reveal")
    status = ok("settings", "battle", "--computer-dice", game.them, "--json").json
    assert (status["referee_real_dice"], status["revealed"]) == (True, True)
    assert {side["name"]: (side["real_dice"], side["captain"]) for side in status["sides"]} == {
        game.us: (True, None),
        game.them: (False, "reckless"),
    }
    status = ok("settings", "battle", "--player", game.them, "--conceal", "--json").json
    assert not status["revealed"] and not any(side["captain"] for side in status["sides"])


def test_one_person_plays_against_the_computer(game):
    ok("new", game.scenario, "battle")
    told = ok("turn", "battle", "--captain", game.them, "--side", game.us).out
    assert f"{game.them}: played by the Normal captain" in told
    assert game.spare not in told


def test_edits_from_words_and_from_a_file(battle, game):
    words = ["damage=2", f"magazine.{game.design}=1", f"at={game.place}"]
    assert game.ship in ok("edit", "battle", "--ship", game.ship, *words).out
    assert (ship(battle, game.ship)["damage"], ship(battle, game.ship)["at"]) == (2, game.place)

    new = [f"ship={game.ship}", f"missile={game.design}", f"target={game.enemy}"]
    ok("edit", "battle", "--add-missile", *new, f"at={game.place}")
    [missile] = battle.view()["missiles"]
    ok("edit", "battle", "--missile", missile["name"], "--remove")
    assert all(missile["fate"] for missile in battle.view()["missiles"])

    Path("e.toml").write_text(to_toml({"edits": [game.damage, {"remove_ship": game.enemy}]}))
    ok("edit", "battle", "--file", "e.toml")
    assert (ship(battle, game.ship)["damage"], ship(battle, game.enemy)) == (3, None)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("new convoy battle", "already exists"),
        ("new convoy other --real-dice Raider", 'Did you mean "Raiders"'),
        ("new convoy other --seed -1", "Must be from 0"),
        ("orders battle", "Give one of these"),
        ("orders battle --template", "--side"),
        ("orders battle missing.toml --side Convoy", "Cannot read"),
        ("orders battle --side Convoy --withdraw --amend", "only with a FILE"),
        ("settings battle --new-link Raider --auto-turn", "Did you mean"),
        ("orders battle battle --side Convoy", "is a saved battle"),
        ("orders battle battle --side Convoy --template", "is a saved battle"),
        ("run battle", "is a saved battle"),
        ("export battle replay.pdf", "ending in .json, .md, .html or .toml"),
        ("turn battle --faces 3 --captain Convoy", "without it"),
        ("settings battle --real-dice all --computer-dice Convoy", "Keep one"),
        ("settings battle --captain Convoy --player convoy", "Keep one"),
        ("turn battle --faces 3", "No roll is being asked"),
        ("turn battle --side Raider", "Did you mean"),
        ("turn battle --roll 2-1", "give both"),
        ("show battle --turn 9", "from 0 to 1"),
        ("show battle --svg battle", "Choose another name"),
        ("show .", "no such battle"),
        ("export battle battle", "Choose another name"),
        ("export battle --format pdf", "Unknown format"),
        ("export battle --since 2", "from 0 to 1"),
        ("edit battle fuel=3", "Give one of"),
        ("edit battle --ship Warden fual=3", 'Did you mean "fuel"'),
        ("edit battle --ship Warden", "at least one value, as KEY=VALUE"),
        ("edit battle --ship Warden --remove fuel=3", "takes values"),
        ("settings battle --real-dice Convoy --player Nobody", "Unknown side"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(command, words):
    before = play(start(CONVOY, "battle"), 1).path.read_bytes()
    outcome = birdsaway(*command.split())
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err
    assert [file.name for file in Path().iterdir()] == ["battle"]
    assert Path("battle").read_bytes() == before


def test_awkward_names_stay_text(game):
    name, side = '<b>[red]"Ёж" d\'é\\ {x}', "=1+1 [/] <script>"
    text = built_in()[game.scenario].read_text("utf-8")
    for old, new in ((game.ship, name), (game.us, side)):
        text = text.replace(f'"{old}"', json.dumps(new))
    Path("odd.toml").write_text(text, "utf-8")
    assert side in ok("new", "odd.toml", "battle", "--real-dice", side, "--seed", 1).out
    Path("ours.toml").write_text(ok("orders", "battle", "--side", side, "--template").out, "utf-8")
    assert side in ok("orders", "battle", "ours.toml", "--side", side).out
    assert name in ok("edit", "battle", "--ship", name, "damage=1").out
    roll_up_to(Battle("battle"), side)
    assert f"{side}, roll 1d20" in ok("turn", "battle", "--side", side).out
    assert name in [ship["name"] for ship in ok("export", "battle").json["start"]["ships"]]
    replay = ok("export", "battle", "--format", "html").out
    assert "<b>[red]" not in replay and "[/] <script>" not in replay
