"""What goes on into the next battle, what is left behind, and a scenario's sequel."""

import tomllib

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.load import check_scenario, parse_scenario
from birdsaway.scenario.write import to_toml
from tests.command import birdsaway as command
from tests.play.battles import CONVOY, lurker, play, ship, start, typed
from tests.play.test_aftermath import accounts, by_name


def listed(battle, part, kind="ship", **options):
    carried = birdsaway.carry_over(battle, **options)[part]
    return {each["name"]: each["text"] for each in carried if each["kind"] == kind}


def going(battle, **options):
    return by_name(birdsaway.next_scenario(battle, **options).ships)


def wreck(battle, name):
    battle.edit({"ship": name, "set": {"damage": ship(battle, name)["hull"]}})


def test_a_removed_ship_is_offered_as_it_last_stood(battle, game, tmp_path):
    play(battle, 2).edit(game.restock(1))
    battle.edit({"remove_ship": game.enemy})
    play(battle, 1)
    assert birdsaway.carry_over(battle)["offered"] == [game.enemy]
    assert listed(battle, "left_behind") == {game.enemy: "The referee took it off the table."}
    assert game.enemy not in going(battle)
    assert going(battle, bring=[game.enemy.lower()])[game.enemy]["magazine"][game.spare] == 1
    assert listed(battle, "left_behind", bring=[game.enemy]) == {}
    said = command("export", battle.path, tmp_path / "next.toml").out
    assert f"Left behind:\n  {game.enemy}: The referee took" in said and "--bring" in said
    printed = command("export", battle.path, "--format", "toml", "--bring", game.enemy).out
    assert game.enemy in parse_scenario(printed).side_of and "# Goes on:" in printed
    with pytest.raises(BadInput, match="Unknown ship"):
        going(battle, bring=["Nobody"])


def test_every_goal_either_goes_on_or_is_announced(battle, game):
    wreck(play(battle, 2), game.enemy)
    kept, dropped = (listed(battle, part, "goal") for part in ("goes_on", "left_behind"))
    assert len(kept) == len(birdsaway.next_scenario(battle).victory)
    assert len(kept) + len(dropped) == len(battle.scenario.victory)
    assert set(dropped.values()) == {f"{game.enemy} is disabled."}
    assert sum(int(name.split()[0]) for name in listed(battle, "left_behind", "missiles")) == sum(
        battle.missiles_flying().values()
    )


def test_a_side_that_came_out_of_hiding_keeps_its_colour(game, tmp_path):
    data = typed(game)
    data["ships"].insert(0, lurker(game, "Pirates"))
    battle = Battle.create(tmp_path / "battle", check_scenario(data))
    battle.edit({"ship": "Lurking Thing", "set": {"hidden": False}})
    assert birdsaway.next_scenario(battle).sides == battle.sides


def test_programming_is_listed_as_left_behind(tmp_path):
    battle = play(start(CONVOY, tmp_path / "battle"), 1)
    [name] = listed(battle, "left_behind", "programming")
    assert name == "Night Tariff: missile programmed"


def test_a_namesake_leaves_the_first_ships_record_and_takes_none_of_its_goals(battle, game):
    play(battle, 3)
    before, sheet = accounts(battle, game.us)[game.ship], ship(battle, game.ship)["sheet"]
    battle.edit({"remove_ship": game.ship})
    battle.edit({"add_ship": {**sheet, "side": game.them}})
    after = accounts(battle, game.us)[game.ship]
    assert (after["fate"], after["fate_turn"]) == ("removed", 3)
    assert after["missiles"] == before["missiles"] != []
    assert accounts(battle, game.them)[game.ship]["missiles"] == []
    both = going(battle, bring=[f"{game.ship} 2"])
    assert (both[game.ship]["side"], both[f"{game.ship} 2"]["side"]) == (game.them, game.us)
    assert game.ship not in str(birdsaway.next_scenario(battle, bring=[f"{game.ship} 2"]).victory)


def comings_and_goings(game, path):
    """Our ship leaves, theirs surrenders, and a third is still due."""
    data = typed(game) | {"orders": [], "system_damage": True}
    ours = by_name(data["ships"])[game.ship]
    data["ships"].append(ours | {"name": "Relief", "arrives": 6})
    data["landmarks"] = [{"name": "Gate", "at": ours["at"], "radius": 40, "exit": True}]
    battle = Battle.create(path, check_scenario(data), seed=1)
    battle.edit({"ship": game.ship, "set": {"damage": 3, "break": ["drive"]}})
    battle.give_orders(game.us, [{"ship": game.ship, "leave": True}])
    battle.give_orders(game.them, [{"ship": game.enemy, "surrender": True}])
    return play(battle, 2)


def test_ships_that_left_surrendered_or_are_due_go_on(game, tmp_path):
    battle = comings_and_goings(game, tmp_path / "battle")
    ships, why = going(battle), listed(battle, "goes_on")
    assert (ships[game.ship]["damage"], ships[game.ship]["broken"]) == (3, ["drive"])
    assert "broken: drive" in why[game.ship] and "It left" in why[game.ship]
    assert ships[game.enemy]["side"] == game.them and "surrendered" in why[game.enemy]
    assert ships["Relief"]["arrives"] == 4
    found = accounts(battle)
    fates = [found[name]["fate"] for name in (game.ship, game.enemy, "Relief")]
    assert fates == ["left", "surrendered", "due"]
    assert "Relief" not in str(birdsaway.after_action(battle, side="spectator"))


def test_a_prize_goes_on_with_its_captor_and_is_on_both_sheets(game, tmp_path):
    battle = comings_and_goings(game, tmp_path / "battle")
    battle.edit({"ship": game.enemy, "set": {"side": game.us}})
    assert going(battle)[game.enemy]["side"] == game.us
    assert f"taken from {game.them}" in listed(battle, "goes_on")[game.enemy]
    assert game.enemy not in str(birdsaway.next_scenario(battle).victory)
    lost, won = (accounts(battle, side)[game.enemy] for side in (game.them, game.us))
    assert (lost["fate"], lost["taken_by"], won["taken_from"]) == ("captured", game.us, game.them)
    battle.undo()
    assert going(battle)[game.enemy]["side"] == game.them


@pytest.mark.parametrize("name", ["own-map", "tape-measure"])
def test_a_ship_moved_farther_than_a_scenario_allows_is_slowed(name, tmp_path):
    battle = birdsaway.new_battle(name, tmp_path / "battle", seed=1)
    moved = battle.scenario.ships[0]["name"]
    battle.move_ships([{"ship": moved, "move_to": [4, 1300 if name == "own-map" else 90_000]}])
    assert "is slowed" in listed(play(battle, 1), "goes_on")[moved]
    play(Battle.create(tmp_path / "next", birdsaway.next_scenario(battle)), 1)


@pytest.fixture
def serial(game, tmp_path):
    """A battle whose sequel has our ship elsewhere, and a new enemy."""
    first, second = (typed(game) | {"title": title} for title in ("First", "Second"))
    ours, theirs = (by_name(second["ships"])[name] for name in (game.ship, game.enemy))
    second["ships"] = [ours | {"at": game.place}, theirs | {"name": "Fresh", "side": "Navy"}]
    second["captains"] = {"Navy": "computer"}
    second["victory"] = [{"side": "Navy", "disable": [game.ship]}]
    salvo = {"missile": game.design, "target": "Fresh"}
    second["orders"] = [{"turn": 1, "ship": game.ship, "launch": [salvo]}]
    (tmp_path / "second.toml").write_text(to_toml(second), "utf-8")
    text = to_toml(first | {"sequel": "Second"}) + game.house_rule.replace("[", "[house_rules.", 1)
    return play(Battle.create(tmp_path / "battle", parse_scenario(text), seed=1), 1)


def test_the_sequel_takes_our_ships_as_they_now_are(serial, game):
    serial.edit(game.damage)
    following = birdsaway.next_scenario(serial)
    ours = by_name(following.ships)[game.ship]
    assert (following.title, ours["at"], ours["damage"]) == ("Second", game.place, 3)
    assert following.captains == {"Navy": "computer"} and len(following.orders) == 1
    assert following.tables == serial.scenario.tables
    assert following.missiles.keys() == serial.scenario.missiles.keys()
    friends = {name for name, side in serial.scenario.side_of.items() if side == game.us}
    assert following.side_of.keys() == {*friends, "Fresh"}
    assert listed(serial, "left_behind").keys() == {game.enemy}
    assert going(serial, bring=[game.enemy])[game.enemy]["side"] == game.them
    assert birdsaway.next_scenario(serial, sequel=False).title == "First 2"
    assert "Fresh" not in str(birdsaway.carry_over(serial) | {"toml": ""})


def test_the_story_goes_on_after_a_defeat(serial, game):
    wreck(serial, game.ship)
    serial.edit({"ship": game.ship, "set": {"magazine": {game.design: 0}}})
    following = birdsaway.next_scenario(serial)
    assert by_name(following.ships)[game.ship]["damage"] == ship(serial, game.ship)["hull"] * 3 // 4
    assert "patched up" in listed(serial, "goes_on")[game.ship]
    assert following.orders == [] and len(listed(serial, "left_behind", "orders")) == 1
    assert len(following.victory) == 1


def test_a_survivor_never_starts_the_sequel_worse_off_than_a_wreck(serial, game):
    hull, starts = ship(serial, game.ship)["hull"], []
    serial.edit({"ship": game.ship, "set": {"break": ["drive"]}})
    for damage in (hull // 2, hull - 1, hull):
        serial.edit({"ship": game.ship, "set": {"damage": damage}})
        ours, said = going(serial)[game.ship], listed(serial, "goes_on")[game.ship]
        starts.append((ours["damage"], ours["broken"], "patched up" in said))
    patched = (hull * 3 // 4, ["drive"], True)
    assert starts == [(hull // 2, ["drive"], False), patched, patched]


@pytest.mark.parametrize("name", ["convoy", "duel", "own-map", "tape-measure", "two-channels"])
def test_the_next_battle_writes_out_no_default(name, tmp_path):
    battle = Battle.create(tmp_path / "battle", birdsaway.load(name), seed=1)
    text, following = birdsaway.carry_over(battle)["toml"], birdsaway.next_scenario(battle)
    assert parse_scenario(text) == following
    written = {each["name"]: set(each) for each in draft_of(birdsaway.load(name)).ships}
    for each in tomllib.loads(text)["ships"]:
        assert set(each) - {"by_hand", "velocity"} <= written[each["name"]]


def test_a_sequel_is_found_by_its_title_too(serial, tmp_path):
    (tmp_path / "second.toml").rename(tmp_path / "draft-7.toml")
    (tmp_path / "broken.toml").write_bytes(b"\xff")
    assert birdsaway.carry_over(serial)["title"] == "Second"


def test_a_sequel_that_is_missing_is_announced(serial, tmp_path):
    (tmp_path / "second.toml").unlink()
    assert birdsaway.carry_over(serial)["title"] == "First 2"
    assert list(listed(serial, "left_behind", "sequel")) == ["The sequel Second"]


def test_a_sequels_name_reaches_no_other_folder(game, tmp_path):
    (tmp_path / "secret.toml").write_text(to_toml(typed(game)), "utf-8")
    (folder := tmp_path / "battles").mkdir()
    battle = Battle.create(folder / "battle", check_scenario(typed(game) | {"sequel": "../secret"}))
    assert birdsaway.carry_over(battle)["sequel"] is None


def test_an_ally_whose_last_ship_was_captured_is_left_out(game, tmp_path):
    data = typed(game)
    data["ships"].append(lurker(game, "Friends", "Prize"))
    data |= {"allies": [[game.us, "Friends"]], "captains": {"Friends": "computer"}}
    battle = Battle.create(tmp_path / "battle", check_scenario(data), seed=1)
    battle.edit({"ship": "Prize", "set": {"side": game.them}})
    following = birdsaway.next_scenario(battle)
    assert (following.side_of["Prize"], following.allies, following.captains) == (game.them, [], {})
