"""Landmarks, allies and briefs in the editor's API."""

import re

import pytest

from tests.web.drafts import GAMES, SCENARIOS, ask, change, faults, opened, ship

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
