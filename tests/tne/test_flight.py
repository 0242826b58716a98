import pytest

from tests.tne.table import EYES, LASER, Table, gunship, launch, order, trader

DODGE = order(2, "Prey", move_to="1616")
STOP = order(3, "Prey", move_to="1616")


def test_t2_t3_burn_comes_before_the_move():
    table = Table([gunship(velocity={"4": 1}), trader()], [order(burn={"6": 2}, evade=2)]).play()
    ship = table.ship("Hunter")
    assert (ship["at"], ship["velocity"], ship["sheet"]["fuel"]) == ("1113", {"4": 1, "6": 2}, 16)


def test_t4_move_to_sets_velocity_and_is_free():
    table = Table([gunship(thrust=0), trader()], [order(move_to="1030")]).play(2)
    assert (table.ship("Hunter")["at"], table.ship("Hunter")["sheet"]["fuel"]) == ("1050", 20)


def test_t4_moves_a_disabled_ship_and_evasion_is_still_paid_for():
    orders = [order(move_to="1030", evade=2), order(1, "Prey", move_to="0505")]
    table = Table([gunship(), trader(damage=1000)], orders).play()
    assert (table.ship("Hunter")["sheet"]["fuel"], table.ship()["at"]) == (18, "0505")


def test_t8_missile_has_the_velocity_from_before_the_burn():
    ships = [gunship(velocity={"6": 2}), trader(at="1040")]
    table = Table(ships, [launch(any=True, budget=0), order(burn={"12": 4})]).play()
    assert (table.missile["at"], table.missile["velocity"]) == ("1012", {"6": 2})


@pytest.mark.parametrize(
    "mode",
    [
        {"target": "Prey"},
        {"target": "Prey", "extended": True},
        {"seek": "trader"},
        {"seek": ["Prey"]},
        {"iff": "blue"},
        {"any": True},
        {"any": True, "silent_until": "1014"},
        {"target": "Prey", "silent_until": "1014"},
    ],
)
def test_t9_every_mode_does_damage(mode):
    table = Table([gunship(), trader(at="1022", transponder="BLUE")], [launch(**mode)]).play(5)
    assert (table.fight.fates(), table.ship()["damage"]) == (["hit"], 165)


def chosen(ships, orders=(), **mode):
    orders = [launch(face=6, budget=0, **mode), *orders]
    return Table([gunship(), *ships], orders).play().missile["sheet"]["target"]


def test_t9_priority_then_range_then_size_then_name():
    near, far = trader("Near", "1013"), trader("Far", "1018", **{"class": "Liner"}, tons=900)
    assert chosen([near, far], seek=["Liner", "Trader"]) == "Far"
    assert chosen([near, far], any=True) == "Near"
    assert chosen([near, far], any=True, min_tons=900) == "Far"
    assert chosen([trader("A"), trader("Z", tons=101)], seek="Trader") == "Z"
    assert chosen([trader("b"), trader("A")], any=True) == "A"
    assert chosen([trader("A"), trader("b")], any=True) == "A"


def test_t9_friends_match_but_not_the_launcher_nor_a_ship_out_of_range():
    assert chosen([trader("Friend", "1012", side="Red"), trader()], any=True) == "Friend"
    assert chosen([trader(at="1026")], any=True) == "Prey"
    assert chosen([trader(at="1027")], any=True) is None


def test_t9_transponder_order_switches_iff():
    assert chosen([trader(transponder="B")], [order(1, "Prey", transponder="off")], iff="B") is None
    assert chosen([trader()], [order(1, "Prey", transponder="B")], iff="B") == "Prey"


def test_t9_iff_passes_over_a_code_that_is_not_listed():
    ships = [trader("Near", "1012", transponder="A"), trader(transponder="B")]
    assert chosen(ships, iff="B") == "Prey"


def test_t9_size_counts_only_at_the_same_range():
    assert chosen([trader("A", "1013"), trader("Z", tons=900)], any=True) == "A"


def test_t9_a_name_that_is_both_a_ships_and_a_classs_means_the_class():
    assert chosen([trader("Twin", "1012"), trader("Trader")], seek="Trader") == "Twin"


def test_t9_the_nose_stays_on_the_hex_until_it_is_passed():
    ships = [gunship(velocity={"6": 1}), trader(at="1016", tons=1)]
    table = Table(ships, [launch(any=True, min_tons=5, toward="1414", budget=0)])
    assert [table.play().missile["sheet"]["nose"] for _ in range(4)] == [4, 4, 4, 6]


def test_t9_a_track_outlasts_the_transponder():
    orders = [launch(iff="B"), order(2, "Prey", transponder="off")]
    table = Table([gunship(), trader(at="1025", transponder="B")], orders).play(3)
    assert table.fight.fates() == ["hit"]


def test_t9_a_ship_name_in_the_list_matches_no_twin():
    assert chosen([trader("Twin", "1012"), trader()], seek="Prey") == "Prey"
    assert chosen([trader("Twin", "1012"), trader(at="1006")], seek="Prey") is None


def test_t9_a_target_in_range_is_tracked_from_launch_with_no_roll():
    table = Table([gunship(), trader(at="2610")], [launch(target="Prey")], detection=20).play()
    assert (table.missile["status"], table.missile["sheet"]["nose"]) == ("tracking Prey", 3)
    assert table.dice.asked == []


@pytest.mark.parametrize(("extended", "tracked"), [(False, "Twin"), (True, None)])
def test_t9_sent_at_a_distant_ship_by_class_it_may_settle_for_a_twin(extended, tracked):
    ships = [trader(at="1060"), trader("Twin", "1022")]
    assert chosen(ships, target="Prey", extended=extended) == tracked


def test_t9_a_searcher_flies_at_the_nearest_enemy_unless_told_otherwise():
    ships = [gunship(), trader("Friend", "1008", side="Red"), trader(at="1040")]
    table = Table([*ships, trader("Far", "9010")], [launch(any=True)]).play()
    assert (table.missile["sheet"]["toward"], table.missile["velocity"]) == ("1040", {"6": 4})


def test_t9_distant_target_is_sought_along_its_course():
    table = Table([gunship(), trader(at="1045", velocity={"4": 2})], [launch(target="Prey")]).play()
    assert table.missile["status"] == "searching"
    assert table.play(8).fight.fates() == ["hit"]


def test_t9_nose_is_on_the_hex_then_along_the_velocity_and_it_keeps_searching():
    ships = [gunship(velocity={"6": 2}), trader(at="1015", tons=1)]
    table = Table(ships, [launch(any=True, min_tons=5, toward="1313", budget=0)])
    assert [table.play().missile["sheet"]["nose"] for _ in range(3)] == [3, 6, 6]
    assert table.missile["status"] == "searching"


def test_t10_silent_run_overrides_the_track_and_keeps_to_its_budget():
    table = Table([gunship(), trader(at="1024")], [launch(target="Prey", silent_until="1018")])
    sheet = table.play().missile["sheet"]
    assert (sheet["state"], sheet["active"], sheet["fuel"]) == ("silent", False, 8)
    sheet = table.play().missile["sheet"]
    assert (sheet["state"], sheet["active"], table.missile["at"]) == ("tracking", True, "1018")


def test_t10_wakes_where_it_comes_nearest():
    ships = [gunship(velocity={"6": 4}), trader(at="1040")]
    table = Table(ships, [launch(any=True, silent_until="1620", budget=1)])
    assert [table.play().missile["sheet"]["active"] for _ in range(4)] == [False] * 3 + [True]


def test_t10_carried_away_at_first_it_stays_silent_while_it_can_come_back():
    ships = [gunship(velocity={"12": 4}), trader(at="1060")]
    table = Table(ships, [launch(1, "Mole", any=True, silent_until="1014", budget=12)])
    states = [table.play().missile["status"] for _ in range(3)]
    assert states == ["running silent", "running silent", "searching"]


def test_t11_one_roll_a_turn_by_range():
    table = Table([gunship(), trader(at="1015")], [launch(any=True, budget=0)], detection=[6, 5])
    assert [table.play().missile["status"] for _ in range(2)] == ["searching", "tracking Prey"]
    assert table.difficulties("detection") == ["formidable"] * 2


def dodged(*more, ships=(), mode=None, **faces):
    orders = [launch(missile="Mole", **(mode or {"target": "Prey"})), DODGE, STOP, *more]
    sensor = {"house_rules": {"sensors": {"passive": {"range": 4}}}}
    table = Table([gunship(), trader(at="1020", sensor=EYES), *ships], orders, **sensor, **faces)
    return table.play(2)


def test_t12_t13_track_is_lost_and_regained():
    table = dodged()
    assert table.missile["status"] == table.missiles("Blue")[0]["status"] == "lost track of Prey"
    assert table.told("steerable", "Blue") == [{"missile": "Contact 1", "target": "Prey"}]
    assert table.play().missile["status"] in ("tracking Prey", "hit Prey")
    assert table.difficulties("regain") == ["average"]


@pytest.mark.parametrize(
    ("to", "status", "nose"), [("1818", "tracking Prey", 5), ("1918", "lost track of Prey", 6)]
)
def test_t12_the_nose_follows_a_target_to_the_edge_of_the_cone(to, status, nose):
    ships = [gunship(), trader(at="1020")]
    table = Table(ships, [order(1, "Prey", move_to=to)])
    table.edit(add_missile={"ship": "Hunter", "missile": "Dart", "target": "Prey", "fuel": 0})
    table.edit(missile="Dart 1 (Red)", set={"at": "1006"}).play()
    assert (table.missile["status"], table.missile["sheet"]["nose"]) == (status, nose)


def test_t12_out_of_sensor_range_loses_the_track():
    orders = [launch(target="Prey"), order(1, "Prey", move_to="1060")]
    assert Table([gunship(), trader()], orders).play().told("lost_track")[0]["too_far"]


def test_t13_each_try_is_harder_until_past_impossible():
    table = dodged(detection=20).play(6)
    harder = ["average", "difficult", "formidable", "impossible", "past impossible"]
    assert (table.difficulties("regain"), table.fight.fates()) == (harder, ["lost"])


def test_t13_a_restored_track_resets_the_difficulty():
    table = dodged(order(5, "Prey", move_to="9090"), detection=[20, 1])
    table.play(Red=[{"ship": "Hunter", "steer": {"missile": "Mole 1", "burn": {"12": 3}}}])
    table.play(Red=[{"ship": "Hunter", "steer": {"missile": "Mole 1", "burn": {"12": 3}}}]).play(2)
    assert table.difficulties("regain") == ["average", "difficult", "average"]


@pytest.mark.parametrize(("roll", "burn", "nose"), [(1, {"2": 1}, 9), (20, {"10": 3}, 11)])
def test_t13_the_task_decides_whose_move_counts(roll, burn, nose):
    red = {"ship": "Hunter", "steer": {"missile": "mole 1", "burn": {"2": 1}, "nose": 9}}
    blue = {"ship": "Prey", "steer": {"missile": "Contact 1", "burn": {"10": 9}, "nose": 11}}
    table = dodged(regain=roll).play(Red=[red], Blue=[blue])
    assert (table.told("burn")[-1]["burn"], table.missile["sheet"]["nose"]) == (burn, nose)


@pytest.mark.parametrize(
    ("move", "fuel"), [({"nose": 4}, 10), ({"burn": {}}, 12), ({"burn": {"6": 0}}, 12)]
)
def test_t13_the_autopilot_burns_unless_a_burn_is_given_even_of_nothing(move, fuel):
    table = dodged().play(Red=[{"ship": "Hunter", "steer": {"missile": "Mole 1", **move}}])
    assert table.missile["sheet"]["fuel"] == fuel


def test_t13_t23_for_a_silent_defender_it_burns_flat_out_away():
    table = dodged(regain=20).play()
    assert (table.told("burn")[-1]["burn"], table.told("detection")) == ({"10": 3}, [])


def test_t13_with_the_target_outside_the_cone_there_is_no_detection_roll():
    steer = {"missile": "Mole 1", "burn": {"12": 1}, "nose": 10}
    table = dodged().play(Red=[{"ship": "Hunter", "steer": steer}])
    assert (table.told("detection"), table.missile["status"]) == ([], "lost track of Prey")


def test_t13_t23_lost_for_good_coasts_on_for_the_enemy_alone():
    table = dodged(regain=20).play()
    assert table.missiles("Red")[0]["fate"] == "lost"
    assert table.play().missiles("Red") == []
    assert [(m["name"], m["fate"]) for m in table.missiles("Blue")] == [("Contact 1", None)]
    assert len(table.told("regain")) == 1


@pytest.mark.parametrize(
    ("mode", "found"),
    [
        ({"seek": "Trader"}, "Twin"),
        ({"any": True}, "Twin"),
        (None, "Prey"),
        ({"seek": "Prey"}, "Prey"),
        ({"target": "Prey", "silent_until": "1010"}, "Prey"),
    ],
)
def test_t13_a_class_seeker_regains_the_closest(mode, found):
    table = dodged(ships=[trader("Twin", "9090")], mode=mode)
    table.edit(ship="Twin", set={"at": "1416"})
    table.edit(missile="Mole 1 (Red)", set={"at": "1016", "velocity": {}, "fuel": 0})
    assert table.play().missile["sheet"]["target"] == found


def test_t23_a_missile_that_is_outrun_is_given_up():
    ships = [gunship(), trader(at="1040", velocity={"6": 13}, thrust=0)]
    assert Table(ships, [launch(target="Prey")]).play().missile["fate"] == "lost"


def test_t23_a_missile_waits_while_a_ship_can_still_come_back():
    ships = [gunship(), trader(at="1040", velocity={"6": 13})]
    fire = launch(any=True, budget=0, face=6)
    back = [order(turn, "Prey", burn={"12": 12}) for turn in (2, 3)]
    assert Table(ships, [fire, *back]).play(9).fight.fates() == ["hit"]
    # After turn 8 it is 134 hexes off: 134 + 4 x (13 - 12) - 12 x (1 + 2 + 3 + 4) = 18, over 16.
    fled = Table(ships, [fire]).play(7)
    assert (fled.fight.fates(), fled.play().fight.fates()) == (["in flight"], ["lost"])


def test_a_missile_outlives_its_launcher():
    ships = [gunship(structure=1), trader(at="1020", lasers=[LASER])]
    table = Table(ships, [launch(target="Prey"), order(1, "Prey", fire="Hunter")], fire=1).play(3)
    assert (table.ship("Hunter")["disabled"], table.fight.fates()) == (True, ["hit"])


@pytest.mark.parametrize("drift", [{}, {"4": 7}, {"12": 900}])
def test_adding_one_velocity_to_everything_changes_nothing(drift):
    ships = [gunship(velocity=drift), trader(at="1817", velocity=drift)]
    table = Table(ships, [launch(target="Prey"), order(2, "Prey", burn={"2": 1})]).play(2)
    assert (table.missile["status"], table.missile["sheet"]["fuel"]) == ("hit Prey", 6)


def test_the_referee_can_remove_a_missile_adrift():
    table = dodged(regain=20).play(2)
    assert table.missile["adrift"]
    table.edit(remove_missile="Mole 1 (Red)")
    assert (table.missiles("Blue")[0]["fate"], table.told("removed", "Red")) == ("removed", [])


def test_t23_of_two_equal_intercepts_it_takes_the_one_that_keeps_its_track():
    ships = [gunship(at="0915", velocity={"10": 7}), trader(at="1010")]
    table = Table(ships, [launch(target="Prey")]).play(2)
    assert (table.told("lost_track"), table.missile["status"]) == ([], "tracking Prey")
