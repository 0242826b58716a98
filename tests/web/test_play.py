from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from birdsaway.core import limits
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from birdsaway.web.seats import API
from tests.web.calls import Call
from tests.web.seats import Seat, messages, sit

LAUNCH = {"ship": "Resolute", "launch": [{"missile": "Sunrise", "target": "Iron Margin"}]}
POWERS = {
    "turn": {},
    "undo": {},
    "edit": {"edit": {"remove_ship": "Iron Margin"}},
}


@pytest.fixture
def seats(host, visitor):
    return sit(host, visitor, replace(load_scenario("duel"), orders=[]))


def names(seat, kind="missiles", **query):
    return [piece["name"] for piece in seat.get(**query).json()["view"][kind]]


def test_orders_are_played_and_each_side_sees_its_own_names(seats):
    assert seats["Blue"].order("Blue", LAUNCH).status_code == 200
    assert [side["ready"] for side in seats["Red"].status["sides"]] == [True, False]
    seats["referee"].act("turn")
    assert names(seats["Blue"]) == ["Sunrise 1"]
    assert names(seats["Red"]) == names(seats["spectator"]) == ["Contact 1"]
    assert names(seats["referee"], **{"as": "Red"}) == ["Contact 1"]
    assert names(seats["Blue"], turn=0) == []


def test_a_side_cannot_order_anothers_ship_or_move_by_hand(seats):
    theirs = seats["Red"].order("Red", {"ship": "Resolute", "burn": [1, 0]})
    assert messages(theirs) == ["Resolute takes its orders from Blue."]
    by_hand = {"ship": "Resolute", "move_to": [9, 9]}
    assert seats["Blue"].order("Blue", by_hand).status_code == 422
    assert seats["referee"].order("Blue", by_hand).status_code == 200


def test_a_player_can_add_to_the_referees_move_by_hand_but_not_change_it(seats):
    blue, moved = seats["Blue"], {"ship": "Resolute", "move_to": [9, 9]}
    seats["referee"].order("Blue", moved)
    assert blue.post("preview", side="Blue", order=moved | LAUNCH).json()["faults"] == []
    assert blue.order("Blue", moved | LAUNCH).status_code == 200
    assert blue.order("Blue", {"ship": "Resolute", "Move To": [60, 9]}).status_code == 422
    assert blue.order("Blue", moved, {"ship": "Iron Margin", "burn": [1, 0]}).status_code == 422


def test_a_token_opens_one_battle_only(host, visitor, seats):
    other = sit(host, visitor, load_scenario("duel"), "other")["referee"].link
    mixed = f"{other.rpartition('/')[0]}/{seats['referee'].link.rpartition('/')[2]}"
    for link in (mixed, f"{other}x", "/table/nowhere/token"):
        assert Seat(visitor, link).get().status_code == 404
        assert "Ask the referee" in visitor.get(link).text


def test_a_fault_leads_to_its_field(seats):
    order = {"ship": "Resolute", "launch": [{"missile": "Sunrise", "target": "Iron Margn"}]}
    (fault,) = seats["Blue"].order("Blue", order).json()["faults"]
    assert fault["path"] == ["orders", 0, "launch", 0, "target"]


@pytest.mark.parametrize("power", POWERS)
def test_a_change_sent_many_times_at_once_applies_once(seats, power):
    referee = seats["referee"]
    for _ in range(2):
        referee.act("turn")
    guard = referee.status["guard"]
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: referee.post(power, guard=guard, **POWERS[power]), range(4))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert referee.status["turn"] == {"turn": 3, "undo": 1, "edit": 2}[power]


def test_a_stale_tab_cannot_give_last_turns_orders(seats):
    guard = seats["Blue"].status["guard"]
    seats["referee"].act("turn")
    assert seats["Blue"].order("Blue", LAUNCH, guard=guard).status_code == 409
    assert seats["Blue"].status["orders"]["Blue"]["orders"] == []


def test_a_restart_loses_nothing(restarted, seats):
    seats["referee"].act("turn")
    seats["Blue"].order("Blue", LAUNCH)
    for seat in seats.values():
        assert Seat(restarted, seat.link).get().json() == seat.get().json()


def test_what_is_shown_follows_edits_undo_and_reveal(seats):
    referee, red = seats["referee"], seats["Red"]

    def place(turn):
        return red.get(turn=turn).json()["view"]["ships"][0]["at"]

    referee.order("Blue", LAUNCH)
    referee.act("turn")
    referee.act("turn")
    assert (place(1), place(2)) == ([4, 1], [8, 2])
    referee.act("undo")
    referee.act("edit", edit={"ship": "Resolute", "set": {"at": [20, 0]}})
    assert place(1) == [20, 0]
    referee.act("turn")
    assert (place(1), place(2)) == ([20, 0], [24, 1])
    assert names(red, turn=1) == ["Contact 1"]
    referee.act("reveal", on=True)
    assert names(red, turn=1) == ["Sunrise 1"]
    referee.act("reveal", on=False)
    assert names(red, turn=1) == names(red) == ["Contact 1"]


def test_a_turn_is_summed_up_from_the_seats_own_view(seats):
    referee = seats["referee"]
    referee.order("Blue", LAUNCH)
    referee.act("turn")
    referee.act("edit", edit={"ship": "Iron Margin", "set": {"damage": 41}})
    assert seats["Red"].get().json()["headlines"] == [
        ["Blue", "No side but Blue has a fighting ship in sight"],
        ["Red", "Iron Margin takes 41 hull boxes: disabled"],
        ["Blue", "Missiles of Blue: 1 new"],
        [None, "The referee changes Iron Margin: damage = 41"],
    ]


def test_a_lead_is_told_when_it_is_won_and_when_it_is_lost(host, visitor):
    scenario = replace(load_scenario("convoy"), orders=[], victory=[])
    referee = sit(host, visitor, scenario)["referee"]

    def leads(**change):
        referee.act("turn")
        if change:
            referee.act("edit", edit={"ship": "Warden", "set": change})
        return [line for line in referee.get().json()["headlines"] if "stand" in line[1]]

    assert leads(damage=500) == [["Raiders", "As things stand, Raiders will win when turn 12 ends"]]
    assert leads() == []
    assert leads(damage=0) == [[None, "As things stand, it is a draw when turn 12 ends"]]


@pytest.mark.parametrize(
    ("title", "viewer", "named"),
    [
        ("The duel!", "referee", 'filename="the-duel-referee-turn-0.html"'),
        ("The duel!", "Red", 'filename="the-duel-red-turn-0.html"'),
        ("Öst", "Red", "filename*=utf-8''%C3%B6st-red-turn-0.html"),
    ],
)
def test_a_saved_copy_is_named_for_the_seat_whose_view_it_is(host, visitor, title, viewer, named):
    referee = sit(host, visitor, replace(load_scenario("duel"), title=title))["referee"]
    copy = referee.get("export", format="html", **{"as": viewer})
    assert copy.headers["content-disposition"] == f"attachment; {named}"


def test_a_new_battle_under_an_old_name_is_read_afresh(host, visitor, seats):
    seats["referee"].get()
    (host.store.folder / "test.battle").unlink()
    assert sit(host, visitor, load_scenario("range"))["referee"].status["title"] == "Firing range"


def test_the_last_player_ready_runs_the_turn_only_if_the_referee_allows(seats):
    for side in ("Blue", "Red"):
        seats[side].order(side)
    assert seats["Red"].status["turn"] == 0
    seats["Red"].act("orders/withdraw", side="Red")
    seats["referee"].act("auto-turn", on=True)
    assert seats["Blue"].order("Blue", LAUNCH).json()["turn"] == 0
    assert seats["Red"].order("Red").json()["turn"] == 1


def test_two_people_on_one_link_keep_each_others_orders(host, visitor):
    convoy = sit(host, visitor, replace(load_scenario("convoy"), orders=[]))["Convoy"]
    orders = [{"turn": 1, "ship": ship, "burn": {"12": 1}} for ship in ("Warden", "Amber Dawn")]
    for order in orders:
        convoy.amend("Convoy", order, ready=True)
    for ready in (False, True):
        status = convoy.amend("Convoy", ready=ready).json()
        assert status["orders"]["Convoy"]["orders"] == orders
        assert {side["name"]: side["ready"] for side in status["sides"]}["Convoy"] is ready


@pytest.mark.parametrize("name", ["Red", "referee"])
def test_a_new_link_shuts_the_old_one_and_no_other(visitor, seats, name):
    link = seats["referee"].act("new-link", seat=name).json()["link"]
    assert Seat(visitor, link).status["seat"] == name
    assert [each for each, seat in seats.items() if seat.get().status_code == 404] == [name]


def test_real_dice_are_asked_of_the_right_seat(host, visitor):
    seats = sit(host, visitor, load_scenario("range"), real_dice=["Red"])
    seats["referee"].act("turn")
    blue, red = seats["Blue"], seats["Red"]
    roll = red.status["roll"]
    assert (roll["roller"], roll["sides"], blue.status["roll"]) == ("Red", 20, None)
    assert blue.post("roll", guard=roll["id"], faces="5").status_code == 409
    assert red.post("roll", guard=roll["id"], faces="21").status_code == 422
    assert red.post("roll", guard=roll["id"], faces="7").status_code == 200
    assert red.post("roll", guard=roll["id"], faces="7").status_code == 409
    assert red.post("roll", guard=red.status["roll"]["id"], rest=True).json()["turn"] == 1
    assert "d20 (7)" in str(blue.get().json()["view"]["events"])


def test_the_referee_gets_a_link_and_a_code_for_each_seat(host, seats):
    listed = seats["referee"].get("seats").json()["seats"]
    assert {each["seat"]: each["link"] for each in listed} == {
        name: f"http://127.0.0.1{seat.link}" for name, seat in seats.items()
    }
    assert all(each["qr"].startswith("data:image/svg+xml") for each in listed)
    host.lan = "192.0.2.7"
    assert seats["referee"].get("seats").json()["seats"][0]["link"].startswith("http://192.0.2.7/")


def test_printed_aids_and_exports_follow_the_seats_view(visitor, seats):
    for seat, knows in (("Blue", True), ("Red", False)):
        assert ("Lancet" in visitor.get(f"{seats[seat].link}/print").text) is knows
        assert ("Lancet" in seats[seat].get("export", format="json").text) is knows


def test_a_damaged_file_does_not_give_away_where_it_is(host, seats):
    seats["Blue"].get()
    (host.store.folder / "test.battle").write_bytes(b"junk" * 1000)
    answer = seats["Blue"].get()
    assert answer.status_code == 422
    assert "test.battle" not in answer.text


def test_a_change_from_the_command_line_is_seen(host, seats):
    seats["Blue"].get()
    Battle(host.store.folder / "test.battle").run_turn()
    assert seats["Blue"].get().json()["view"]["turn"] == 1


@pytest.mark.parametrize(
    "query", [{"width": 1}, {"window": [0, 0, 1]}, {"window": [0, 0, "inf", 1]}, {"turn": -1}]
)
def test_an_absurd_map_is_refused(seats, query):
    assert seats["Blue"].get("map", **query).status_code == 422


@pytest.mark.parametrize("window", [[-1e10, -1e10, 1e10, 1e10], [5, 5, 5, 5], [1e10, 9, -1e10, 0]])
@pytest.mark.parametrize("scenario", ["duel", "convoy"])
def test_any_window_gives_a_map_of_bounded_size(host, visitor, scenario, window):
    referee = sit(host, visitor, load_scenario(scenario))["referee"]
    assert len(referee.get("map", window=window, width=8000, height=8000).json()["svg"]) < 500_000


@pytest.mark.parametrize("odd", ["\ud800", {"\ud800": 1}])
def test_half_a_surrogate_pair_is_refused(visitor, seats, odd):
    referee, order = seats["referee"], {"ship": "Resolute", "launch": odd}
    calls = [
        Call("side", "POST", f"{API}/preview", {"side": "Blue", "order": order}),
        Call("side", "PUT", f"{API}/orders", {"guard": "", "side": "Blue", "orders": [order]}),
        Call("referee", "POST", f"{API}/edit", {"guard": "", "edit": {"ship": odd}}),
    ]
    for call in calls:
        (message,) = messages(call.guarded(referee).by(referee).send(visitor))
        assert "surrogates not allowed" in message


def test_a_flood_of_faults_is_cut_short(seats):
    answer = seats["Blue"].post("preview", **{f"key {n}": 1 for n in range(1000)})
    assert messages(answer) == ["Holds too many: the most is 100."]
    assert len(messages(seats["Blue"].order("Blue", *[1] * limits.SHIPS))) == limits.FAULTS
