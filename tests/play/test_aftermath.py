"""The after-action sheet, and carrying a battle on into the next."""

import json
import shutil
from itertools import product

import pytest

from birdsaway.api.aids import aids
from birdsaway.core.faults import BadInput
from birdsaway.games.yags.schema.values import FASTEST
from birdsaway.play.battle import Battle
from birdsaway.play.reports.after_action import after_action
from birdsaway.play.reports.carry_on import carry_over, next_scenario
from birdsaway.render.story.after_action import side_sheet
from birdsaway.scenario.drafts.draft import Draft, draft_of
from birdsaway.scenario.drafts.fleets import refit, take_ships
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.command import birdsaway
from tests.play.battles import CONVOY, play, scenario, start
from tests.play.make_fixtures import FOLDER


def by_name(ships):
    return {ship["name"]: ship for ship in ships}


def as_typed(sheet):
    """Inches are carried on to a thousandth."""
    inches = (key for key in ("at", "velocity") if isinstance(sheet[key], list))
    return sheet | {key: [round(part, 3) for part in sheet[key]] for key in inches}


def sheets(battle):
    return by_name(ship["sheet"] for ship in battle.position()["ships"])


def accounts(battle, side=None):
    return by_name(s for each in after_action(battle, side=side)["sides"] for s in each["ships"])


def next_toml(battle):
    return carry_over(battle, sequel=False)["toml"]


def fought(game, tmp_path):
    return play(start(game, tmp_path / "battle"), 6)


def fought_by_frail_ships(game, tmp_path):
    draft = draft_of(scenario(game))
    for ship in draft.ships:
        if game is CONVOY:
            ship |= {"structure": 1, "lasers": [], "dampers": []}
        else:
            ship |= {"soak": 1, "armour": 0, "size": 12, "dampers": 0, "guns": []}
    return play(Battle.create(tmp_path / "battle", draft.check(), seed=1), 6)


def test_the_sheet_counts_what_was_launched_and_every_hit(game, tmp_path):
    battle = fought(game, tmp_path)
    report, found = battle.report(), accounts(battle)
    launched = [(m["sheet"]["ship"], m["sheet"]["design"]) for m in report["missiles"]]
    spent = [
        (name, each["design"])
        for name, ship in found.items()
        for each in ship["missiles"]
        for _ in range(each["count"])
    ]
    assert sorted(spent) == sorted(launched) != []
    logged = [e for turn in report["turns"] for e in turn["events"] if e["kind"] == "damage"]
    hits = [hit for ship in found.values() for hit in ship["hits"]]
    assert len([hit for hit in hits if "shut" not in hit["text"]]) == len(logged) > 0
    assert all(hit["by"] for hit in hits)


def test_fuel_is_what_was_burnt_whatever_the_referee_gives_or_takes(game, tmp_path):
    battle = start(game, tmp_path / "battle")
    for side in battle.sides:
        battle.give_orders(side, [game.burn] if side == game.us else [])
    battle.run_turn()
    battle.edit(game.restock(0))
    found = accounts(battle)
    assert (found[game.ship]["fuel_burnt"], found[game.enemy]["fuel_burnt"]) == (1, 0)
    assert found[game.enemy]["missiles"] == []


def test_the_price_is_that_of_the_missiles_spent(tmp_path):
    battle = fought(CONVOY, tmp_path)
    (account,) = after_action(battle, side=CONVOY.them)["sides"]
    fired = [m["sheet"]["design"] for m in battle.report()["missiles"] if m["side"] == CONVOY.them]
    designs = (battle.scenario.missiles[name] for name in fired)
    made = (battle.rules.designer.design(battle.scenario.tables, design) for design in designs)
    assert account["price"] == pytest.approx(sum(each.figures["price"] for each in made))
    assert f"worth MCr {account['price']:g}" in side_sheet(account).totals


def test_hits_past_the_disabling_one_are_listed_and_marked(game, tmp_path):
    battle = fought_by_frail_ships(game, tmp_path)
    worst = max((ship["hits"] for ship in accounts(battle).values()), key=len)
    marks = [hit["past_disabling"] for hit in worst]
    assert marks == sorted(marks)
    assert set(marks) == {False, True}


@pytest.mark.parametrize("name", ["own-map", "tape-measure"])
def test_hits_are_listed_where_no_damage_is_kept(name, tmp_path):
    battle = play(Battle.create(tmp_path / "battle", load_scenario(name), seed=1), 6)
    struck = [m for m in battle.report()["missiles"] if m["fate"] == "hit"]
    hits = [hit for ship in accounts(battle).values() for hit in ship["hits"]]
    assert len(hits) == len(struck) > 0
    assert not any(hit["past_disabling"] for hit in hits)


def test_a_sheet_holds_only_what_its_seat_knows(game, tmp_path):
    plain, stocked = (play(start(game, tmp_path / name), 4) for name in ("plain", "stocked"))
    stocked.edit(game.restock(1))
    for seat in (game.us, "spectator"):
        assert after_action(plain, side=seat) == after_action(stocked, side=seat)
    assert [each["side"] for each in after_action(plain, side=game.us)["sides"]] == [game.us]
    own, referees = accounts(plain, game.us), accounts(plain)
    for name, key in product(own, ("missiles", "fuel_burnt", "damage", "fate")):
        assert own[name][key] == referees[name][key]
    public = accounts(plain, "spectator").values()
    assert {(s["missiles"], s["fuel_burnt"], s["fuel_left"]) for s in public} == {(None,) * 3}
    assert game.spare not in aids(plain, side=game.us, only=["after-action"])


def test_no_sheet_or_map_hints_at_a_side_that_is_unseen(game, tmp_path):
    draft = draft_of(scenario(game))
    far = "9090" if game is CONVOY else [900, 900]
    lurker = {"name": "Lurker", "side": "Pirates", "at": far, "velocity": None, "hidden": True}
    lurker = {key: value for key, value in (draft.ships[0] | lurker).items() if value is not None}
    lurker.pop("transponder", None)
    alone, watched = (
        play(Battle.create(tmp_path / name, draft.having(ships=ships).check(), seed=1), 4)
        for name, ships in (("alone", draft.ships), ("watched", [lurker, *draft.ships]))
    )
    every = ["cards", "ships", "rules", "map", "after-action"]
    for seat in (game.us, "spectator"):
        assert aids(alone, side=seat, only=every) == aids(watched, side=seat, only=every)
        assert alone.export(seat, "html") == watched.export(seat, "html")
    assert by_name(next_scenario(watched).ships)["Lurker"]["hidden"]
    watched.edit({"ship": "Lurker", "set": {"hidden": False}})
    assert not by_name(next_scenario(watched).ships)["Lurker"].get("hidden")


def test_a_side_that_joins_in_play_has_a_sheet_and_is_carried_on(game, tmp_path):
    battle = play(start(game, tmp_path / "battle"), 1)
    guest = sheets(battle)[game.enemy] | {"name": "Guest", "side": "Green", "at": game.place}
    battle.edit({"add_ship": guest})
    assert list(accounts(play(battle, 1), "Green")) == ["Guest"]
    assert "Guest" in aids(battle, only=["after-action", "ships"])
    assert next_scenario(battle).side_of["Guest"] == "Green"


def test_a_scenario_has_no_after_action_sheet():
    with pytest.raises(BadInput, match="Only a saved battle"):
        aids("duel", only=["after-action"])


def test_the_next_battle_starts_where_this_one_stands(game, tmp_path):
    text = f"{built_in()[game.scenario].read_text('utf-8')}\n"
    text += game.house_rule.replace("[", "[house_rules.", 1)
    battle = play(Battle.create(tmp_path / "battle", parse_scenario(text), seed=1), 6)
    carried = parse_scenario(next_toml(battle))
    assert carried == next_scenario(battle)
    assert (carried.tables, carried.missiles) == (battle.scenario.tables, battle.scenario.missiles)
    assert (carried.title, carried.orders) == (f"{battle.scenario.title} 2", [])
    following = Battle.create(tmp_path / "next", carried)
    for was, now in zip(battle.position()["ships"], following.position()["ships"], strict=True):
        assert as_typed(was["sheet"]).items() <= now["sheet"].items()
        assert was["disabled"] == now["disabled"]
    play(following, 1)


@pytest.mark.parametrize("name", sorted(built_in().keys() - {"fleet-action"}))
def test_every_built_in_battle_can_be_accounted_for_and_carried_on(name, tmp_path):
    battle = play(Battle.create(tmp_path / "battle", load_scenario(name), seed=2), 2)
    assert accounts(battle).keys() == sheets(battle).keys()
    following = sheets(Battle.create(tmp_path / "next", parse_scenario(next_toml(battle))))
    for ship, sheet in sheets(battle).items():
        for key in ("at", "damage", "magazine"):
            assert as_typed(sheet)[key] == following[ship][key]


def test_inches_are_carried_on_as_a_person_would_type_them(tmp_path):
    battle = Battle.create(tmp_path / "battle", load_scenario("duel"), seed=1)
    ship = next(iter(sheets(battle)))
    noisy = {"at": [6.499999999999999, -1e-15], "velocity": [FASTEST - 1e-9, 3**0.5]}
    battle.edit({"ship": ship, "set": noisy})
    text = next_toml(battle)
    assert f"at = [6.5, 0.0]\nvelocity = [{FASTEST:.1f}, 1.732]\n" in text
    play(Battle.create(tmp_path / "next", parse_scenario(text)), 1)


def test_goals_that_name_a_ship_that_is_gone_are_left_behind(game, tmp_path):
    battle = start(game, tmp_path / "battle")
    assert next_scenario(battle).victory == scenario(game).victory
    named = next(iter(scenario(game).victory))["disable"][0]
    battle.edit({"remove_ship": named})
    assert named not in json.dumps(next_scenario(battle).as_json()["victory"])


def test_only_the_referee_may_have_the_next_scenario(game, tmp_path):
    battle = start(game, tmp_path / "battle")
    for seat in (*battle.sides, "spectator"):
        refused = birdsaway("export", battle.path, tmp_path / "next.toml", "--side", seat)
        assert refused.code == 2 and "only the referee" in refused.err


def test_the_commands_write_the_sheet_and_never_replace_a_scenario(game, tmp_path):
    battle, file = fought(game, tmp_path), tmp_path / "next.toml"
    sheet = birdsaway("after-action", battle.path, "--side", game.us, "--json")
    assert sheet.json == after_action(battle, side=game.us)
    assert "Missiles spent" in birdsaway("after-action", battle.path).out
    birdsaway("export", battle.path, file)
    assert load_scenario(file) == next_scenario(battle)
    assert "already exists" in birdsaway("export", battle.path, file).err


def test_a_refit_restores_the_first_load_however_many_battles_later(game, tmp_path):
    first = fought(game, tmp_path)
    second = Battle.create(tmp_path / "second", next_scenario(first))
    worn = draft_of(next_scenario(play(second, 1)))
    assert worn.ships != scenario(game).ships
    whole = refit(worn, worn.names["ship"]).check()
    for was, now in zip(scenario(game).ships, whole.ships, strict=True):
        assert all(was.get(key) == now.get(key) for key in ("damage", "fuel", "magazine"))
        assert not {"full_fuel", "full_magazine"} & now.keys()


def test_a_ship_that_is_taken_brings_its_designs_and_disturbs_none(game):
    source = draft_of(scenario(game))
    other = dict.fromkeys(source.missiles, source.missiles[game.spare])
    other[game.spare] = source.missiles[game.design]
    into = Draft(rules=source.rules, missiles={game.spare: other[game.spare]})
    taken = take_ships(into, source, [game.enemy], "Guests").check()
    (ship,) = taken.ships
    carried = by_name(source.ships)[game.enemy]["magazine"]
    assert taken.missiles[game.spare] == scenario(game).missiles[game.design]
    assert taken.missiles[f"{game.spare} 2"] == scenario(game).missiles[game.spare]
    assert (ship["side"], ship["magazine"][f"{game.spare} 2"]) == ("Guests", carried[game.spare])


def test_a_ship_brings_the_parts_that_its_house_rules_add_but_no_other_change():
    source = draft_of(scenario(CONVOY))
    airframe = dict(source.game.tables["airframes"][source.missiles[CONVOY.spare]["airframe"]])
    source.house_rules = {"airframes": {"ours": airframe}, "packages": {"12": {"attack": 3}}}
    source.missiles[CONVOY.spare]["airframe"] = "ours"
    taken = take_ships(Draft(rules="tne"), source, [CONVOY.enemy], "Blue").check()
    assert taken.house_rules == {"airframes": {"ours": airframe}}


def test_ships_of_the_other_game_are_refused():
    with pytest.raises(BadInput, match="Those ships are for"):
        take_ships(Draft(rules="tne"), draft_of(load_scenario("duel")), ["Resolute"], "Blue")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("format-1*.sqlite")), ids=lambda p: p.stem)
def test_a_battle_of_the_first_format_has_a_sheet_and_carries_on(path, tmp_path):
    battle = Battle(shutil.copy(path, tmp_path / "copy"))
    spent = [each["count"] for ship in accounts(battle).values() for each in ship["missiles"]]
    assert sum(spent) > 0
    carried = by_name(next_scenario(battle).ships)
    assert all(now.items() <= carried[name].items() for name, now in sheets(battle).items())


def test_the_computer_keeps_the_sides_that_it_now_commands(game, tmp_path):
    battle = start(game, tmp_path / "battle")
    first, second = battle.sides
    battle.set_captain(first, "reckless")
    again = Battle.create(tmp_path / "again", next_scenario(battle))
    assert again.scenario.captains == {first: "reckless"}
    again.configure(captains={first: None, second: "veteran"})
    assert next_scenario(again).captains == {second: "veteran"}


def test_the_sheet_says_who_disabled_whom(game, tmp_path):
    battle = fought_by_frail_ships(game, tmp_path)
    sides = {each["side"]: each for each in after_action(battle)["sides"]}
    wrecks = [ship for ship in accounts(battle).values() if ship["disabled"]]
    assert len(wrecks) == sum(len(side["disablings"]) for side in sides.values()) > 0
    for wreck in wrecks:
        hit = wreck["disabled_by"]
        assert (wreck["fate"], wreck["fate_turn"]) == ("disabled", hit["turn"])
        assert battle.scenario.side_of[hit["ship"]] == hit["side"]
        assert hit in sides[hit["side"]]["disablings"]
        assert not hit["by"].startswith(("Contact", "An unseen"))
        words = f"Disabled in turn {hit['turn']} by {hit['by']} from {hit['ship']}."
        assert words in aids(battle, only=["after-action"])
        if game is CONVOY:
            side = battle.scenario.side_of[wreck["name"]]
            assert accounts(battle, side)[wreck["name"]]["disabled_by"]["ship"] is None
