"""Landmarks, allies and other battles' ships in the editor."""

import re

import pytest
from playwright.sync_api import expect

from birdsaway.games import game
from tests.web.drafts import GAMES, SCENARIOS, ask, change, faults, opened, ship, start
from tests.web.pages import lay, measured, on_screen, open_tab, press
from tests.web.test_editor_page import downloaded, drag, rename

EACH_GAME = pytest.mark.parametrize("rules", GAMES)


@EACH_GAME
def test_a_goal_follows_its_landmark_and_goes_with_it(client, rules):
    draft = change(client, opened(client, built_in=SCENARIOS[rules]), "add landmark")
    runner = draft["ships"][0]
    draft["victory"] = [{"side": runner["side"], "reach": "Planet", "ships": [runner["name"]]}]
    draft = change(client, draft, "rename", kind="landmark", name="Planet", to="Jump point")
    assert (draft["victory"][0]["reach"], faults(client, draft)) == ("Jump point", [])
    for kind, name in (("landmark", "Jump point"), ("ship", runner["name"])):
        removal = {"do": "remove", "kind": kind, "name": name}
        outcome = ask(client, "editor/outcome", draft, change=removal)
        assert outcome["draft"]["victory"] == []
        assert any(f"bring {runner['name']} to Jump point" in line for line in outcome["lost"])


def test_a_landmark_with_a_fault_is_reported_and_the_rest_is_still_drawn(client):
    draft = change(client, opened(client, built_in="convoy"), "add landmark")
    draft = change(client, draft, "add landmark")
    draft["landmarks"][0]["at"] = "nowhere"
    assert [place for place, _ in faults(client, draft)] == ["landmarks[1].at"]
    drawn = ask(client, "editor/map", draft)["svg"]
    assert re.findall('piece landmark"[^>]*data-name="([^"]*)"', drawn) == ["Planet 2"]


@EACH_GAME
def test_a_blank_ship_is_sound(client, rules):
    draft = change(client, {"rules": rules}, "add ship", side="Blue")
    assert ([each["name"] for each in draft["ships"]], faults(client, draft)) == (["New ship"], [])


@EACH_GAME
def test_an_order_offers_each_key_once_an_exit_only_if_there_is_one_and_a_late_ship(client, rules):
    draft = change(client, opened(client, built_in=SCENARIOS[rules]), "add landmark")
    first, late, *_ = draft["ships"]
    late["arrives"] = 3
    for has_exit in (False, True):
        draft["landmarks"][0]["exit"] = has_exit
        fields = ask(client, "editor/order-fields", draft, ship=first["name"])
        keys = [field["key"] for field in fields]
        assert (len(set(keys)), "leave" in keys) == (len(keys), has_exit)
        assert late["name"] in str(fields[keys.index("launch")])


def test_a_brief_follows_a_new_name_and_its_loss_is_announced(client):
    draft = opened(client, built_in="convoy")
    ship(draft, "Warden")["brief"] = {"guard": "Amber Dawn"}
    draft = change(client, draft, "rename", kind="ship", name="Amber Dawn", to="Dusk")
    assert (ship(draft, "Warden")["brief"], faults(client, draft)) == ({"guard": "Dusk"}, [])
    removal = {"do": "remove", "kind": "ship", "name": "Dusk"}
    lost = ask(client, "editor/outcome", draft, change=removal)["lost"]
    assert "the computer's brief for Warden" in lost


def test_a_dragged_velocity_takes_the_place_of_a_held_heading(client):
    draft = opened(client, built_in="convoy")
    ship(draft, "Warden").update(by_hand=True, velocity={}, heading=3, speed=2)
    moved = ship(change(client, draft, "move", ship="Warden", key="velocity", by=[0, 1]), "Warden")
    assert (moved["velocity"], moved.keys() & {"heading", "speed"}) == ({"6": 1}, set())


def test_a_side_is_in_one_alliance_or_neutral_or_alone(client):
    draft = opened(client, built_in="convoy")
    draft = change(client, draft, "transfer", ship="Warden", side="Navy")
    draft = change(client, draft, "align", side="Convoy", neutral=True)
    assert (draft["allies"], draft["neutral"]) == ([], ["Convoy"])
    draft = change(client, draft, "align", side="Navy", ally="Convoy")
    assert (draft["allies"], draft["neutral"]) == ([["Convoy", "Navy"]], [])
    draft = change(client, draft, "rename", kind="side", name="Navy", to="Patrol")
    assert (draft["allies"], faults(client, draft)) == ([["Convoy", "Patrol"]], [])
    assert change(client, draft, "align", side="Patrol")["allies"] == []
    assert change(client, draft, "remove", kind="ship", name="Warden")["allies"] == []


@pytest.mark.parametrize(("rules", "place"), [("tne", "0812"), ("yags", [10, 10])])
def test_a_landmark_is_added_named_and_dragged(screens, rules, place):
    page = start(screens, "/editor", rules)
    open_tab(page, "Battle")
    expect(page.get_by_role("button", name="Add a landmark")).to_be_hidden()
    page.get_by_text("Landmarks, allies").click()
    press(page, "Add a landmark")
    rename(page, "Planet", "<i>Regina</i>")
    _, data = measured(page, '.piece.landmark[data-name="<i>Regina</i>"]')
    here = on_screen(page, (float(data["x"]), float(data["y"])))
    drag(page, here, on_screen(page, game(rules).board.place_xy(place)))
    typed = place if rules == "tne" else "10, 10"
    expect(page.locator(".landmark").get_by_role("textbox", name="Place")).to_have_value(typed)
    made = downloaded(page)
    assert [(each["name"], each["at"]) for each in made.landmarks] == [("<i>Regina</i>", place)]
    one, other = made.sides
    page.get_by_label(f"Stance of {one}").select_option(label=f"Allied with {other}")
    stance = page.get_by_label(f"Stance of {other}").locator("option:checked")
    expect(stance).to_have_text(f"Allied with {one}")


def test_ships_are_taken_from_a_saved_battle_as_they_stand_and_refitted(screens, site):
    _, battle = lay(site, "convoy")
    battle.edit({"ship": "Warden", "set": {"damage": 90, "fuel": 1, "magazine": {"Stalker": 0}}})
    page = start(screens, "/editor", "tne")
    expect(page.get_by_role("button", name="Repair and rearm")).to_have_count(0)
    press(page, "Add a ship to Raiders")
    page.get_by_text("From a saved battle").click()
    page.get_by_label("Battle or scenario").select_option(index=1)
    expect(page.get_by_role("dialog").locator("option:checked")).to_contain_text("after turn 0 · ")
    page.get_by_role("dialog").get_by_label("Warden").check()
    press(page, "Take these ships")
    expect(page.get_by_role("heading", name="Warden 2")).to_be_visible()
    *_, warden, prize = downloaded(page).ships
    assert (prize["side"], prize["damage"], prize["fuel"]) == ("Raiders", 90, 1)
    press(page, "Repair and rearm")
    expect(page.get_by_role("button", name="Repair and rearm")).to_have_count(0)
    prize = downloaded(page).ships[-1]
    assert all(prize[key] == warden[key] for key in ("damage", "fuel", "magazine"))
