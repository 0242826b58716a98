from dataclasses import replace
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.analysis.forecasting.preview import Previewer
from birdsaway.api.odds import attack_odds
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.views import ahead
from birdsaway.games import game
from birdsaway.games.yags.model.design import Design
from birdsaway.render.figures.preview import aim_previews, order_preview
from birdsaway.ruleset.charts import percent
from birdsaway.scenario.load import load_scenario
from birdsaway.scenario.orders import check_orders
from tests.odds.scenarios import yags
from tests.sweep import cases

SCENARIOS = {
    name: replace(load_scenario(name), orders=[])
    for name in ("convoy", "duel", "range", "long-shot")
}


def begin(name, turns=0):
    """A fight, and a previewer for its first ship."""
    scenario = SCENARIOS[name]
    rules, side = game(scenario.rules), scenario.sides[0]
    fight = rules.prepare(scenario).start()
    for _ in range(turns):
        fight.play(SeededDice(1), None, None)
    view = fight.view(side)
    return fight, Previewer(rules, scenario.tables, view, view["ships"][0], side, scenario.turns)


def shown(name, order):
    return order_preview(begin(name)[1], order)


def play(fight, previewer, order):
    rules, seat = previewer.rules, previewer.seat
    fight.play(
        SeededDice(1),
        None,
        {seat: check_orders(rules, previewer.tables, previewer.view, seat, [order])},
    )


def meters(listed):
    return {each.label: (sum(size for _, size in each.parts), each.most) for each in listed}


def test_the_firing_ranges_salvo_has_its_known_odds():
    salvo = {"missile": "Dart", "count": 4, "target": "Picket", "dodge": True}
    answer = shown("range", {"ship": "Tender", "launch": [salvo]})
    (launch,) = answer["launches"]
    assert launch["arrives"] == 1
    assert launch["notes"][0].startswith("If every missile arrives: ")
    assert launch["notes"][0].endswith("51.5% to disable.")
    assert meters(answer["meters"]) == {"Thrust": (0, 1), "Light launches": (4, 10)}


@pytest.mark.parametrize(
    "salvo",
    [
        {"missile": "Sunrise"},
        {"missile": "Sunrise", "arrive": 7},
        {"missile": "Sprinter"},
        {"missile": "Sprinter", "boost": [6, 2], "boost_at_launch": True},
    ],
)
def test_the_path_foreseen_is_the_path_flown(salvo):
    fight, previewer = begin("duel", turns=2)
    order = {"ship": "Resolute", "burn": [0, 2], "launch": [{**salvo, "target": "Iron Margin"}]}
    (launch,) = order_preview(previewer, order)["launches"]
    play(fight, previewer, order)
    flown = [previewer.ship["xy"]]
    while missiles := fight.view("Blue")["missiles"]:
        flown.append(missiles[0]["xy"])
        fight.play(SeededDice(1), None, None)
    assert launch["shapes"][0]["points"][: len(flown)] == flown
    assert launch["arrives"] == salvo.get("arrive", len(flown) + 1)


def test_a_missile_that_cannot_get_there_says_so():
    fight, previewer = begin("duel")
    fight.edit({"ship": "Iron Margin", "set": {"velocity": [100, 0]}}, Log())
    (aim,) = aim_previews(
        replace(previewer, view=fight.view("Blue")), {"ship": "Resolute"}, "Sunrise"
    )
    assert (aim["target"], aim["arrives"], aim["words"]) == (
        "Iron Margin",
        None,
        ["Reaches no known ship within 40 turns"],
    )


def test_a_seeker_is_shown_the_ship_that_it_would_find():
    salvo = {"missile": "Lurker", "seek": ["Patrol cruiser", "Amber Moon"], "silent_until": "1211"}
    (launch,) = shown("convoy", {"ship": "Night Tariff", "launch": [salvo]})["launches"]
    assert launch["words"][0].startswith("Finds Amber Moon and attacks in turn 3")
    assert meters(launch["meters"]) == {"Memory slots": (4, 8)}


def test_a_twin_in_the_cone_lowers_the_odds_unless_the_profile_is_extended():
    def words(**more):
        salvo = {"missile": "Stalker", "target": "Amber Moon", **more}
        answer = shown("convoy", {"ship": "Night Tariff", "launch": [salvo]})
        return answer["launches"][0]["notes"][0], answer["launches"][0]["words"][2:]

    odds = "If every missile arrives: {} to damage it, {} to disable."
    assert words(extended=True) == (odds.format("52.2%", "17.4%"), [])
    assert words() == (
        odds.format("27.5%", "9.2%"),
        ["A twin will confuse it, unless it has the extended profile"],
    )


def test_the_path_is_marked_where_it_comes_under_fire():
    salvo = {"missile": "Stalker", "target": "Amber Moon", "extended": True}
    (launch,) = shown("convoy", {"ship": "Night Tariff", "launch": [salvo]})["launches"]
    assert launch["words"][1] == "Can be fired on by Warden, Amber Moon in turns 1–2"
    path = launch["shapes"][0]["points"]
    assert [shape["at"] for shape in launch["shapes"] if shape["style"] == "fire"] == path[1:]


def test_a_missile_that_arrives_after_the_last_turn_is_too_late():
    salvo = {"missile": "Ember", "target": "Fox", "dodge": True}
    (launch,) = shown("long-shot", {"ship": "Sentinel", "launch": [salvo]})["launches"]
    assert launch["words"][0] == "Too late: it attacks in turn 16, and turn 6 is the last"


def test_a_pumped_laser_has_the_odds_of_the_range_that_it_fires_from():
    scenario = yags("laser", target={"soak": 150}, away=3)
    rules = game("yags")
    view = rules.prepare(scenario).start().view("Blue")
    previewer = Previewer(rules, scenario.tables, view, view["ships"][0], "Blue", scenario.turns)
    order = {"ship": "Tender", "launch": [{"missile": "Dart", "target": "Hulk", "standoff": 13}]}
    (launch,) = order_preview(previewer, order)["launches"]
    near, far = (attack_odds(scenario, "Dart", "Hulk", range=inches) for inches in (3, 13))
    assert near["damage"] != far["damage"]
    assert f"{percent(1 - near['damage'][0])} to damage it" in launch["notes"][0]
    assert any('from 3"' in note for note in launch["notes"])


def test_programming_is_advised_on():
    program = {"missile": "Stalker", "difficulty": "difficult"}
    advice = shown("convoy", {"ship": "Night Tariff", "program": program})["advice"]
    assert advice["program"] == [
        "True asset 12.0 on average; 10 unprogrammed",
        "22.1% to make it worse, 20.2% to misguide it",
        "Best choice: Average",
    ]


def test_a_programmed_missile_is_not_forgotten():
    fight, previewer = begin("convoy")
    order = {"ship": "Night Tariff"}
    play(fight, previewer, {**order, "program": {"missile": "Stalker", "difficulty": "easy"}})
    view = fight.view("Raiders")
    advice = order_preview(replace(previewer, view=view, ship=view["ships"][0]), order)["advice"]
    warning = "Launch the programmed Stalker (believed asset 11) this turn, or it is lost."
    assert advice == {"launch": [warning]}


def test_a_faulty_order_still_shows_what_it_can():
    order = {
        "ship": "Night Tariff",
        "burn": {"12": 9},
        "launch": [{"missile": "Stalker", "count": "x"}],
    }
    answer = shown("convoy", order)
    assert [fault["path"] for fault in answer["faults"]] == [["launch", 0, "count"]]
    assert meters(answer["meters"]) == {"Thrust": (9, 3)}


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_a_ship_that_has_surrendered_is_offered_nowhere_to_move(name):
    def reach(previewer):
        shapes = order_preview(previewer, {"ship": previewer.ship["name"]})["shapes"]
        return [shape for shape in shapes if shape.get("style") == "reach"]

    fight, before = begin(name)
    assert reach(before)
    play(fight, before, {"ship": before.ship["name"], "surrender": True})
    view = fight.view(before.seat)
    assert not reach(Previewer(before.rules, before.tables, view, view["ships"][0], before.seat, 9))


def test_evasion_shrinks_the_reach():
    def hexes_offered(order):
        shapes = shown("convoy", {"ship": "Night Tariff", **order})["shapes"]
        return [len(shape["points"]) for shape in shapes if shape["kind"] == "dots"]

    assert [hexes_offered({"evade": evade}) for evade in (0, 2, 3)] == [[37], [7], []]


@pytest.mark.parametrize(("name", "slack"), [("convoy", 0.58), ("duel", 0.92)])
@settings(max_examples=cases(60))
@given(across=st.floats(-5, 5), down=st.floats(-5, 5))
def test_a_click_gives_a_legal_burn_that_ends_there(name, slack, across, down):
    fight, previewer = begin(name)
    ship = previewer.ship
    xy = (ship["xy"][0] + ship["vxy"][0] + across, ship["xy"][1] + ship["vxy"][1] + down)
    burn = previewer.burn_to({"ship": ship["name"]}, xy)
    if burn is None:
        assert dist((across, down), (0, 0)) > 2.5
    else:
        play(fight, previewer, {"ship": ship["name"], "burn": burn})
        assert dist(fight.view(previewer.seat)["ships"][0]["xy"], xy) <= slack


VALUES = st.recursive(
    st.sampled_from(
        [
            None,
            True,
            0,
            1,
            3,
            -1,
            2500,
            1e9,
            "",
            "0510",
            "Stalker",
            "Warden",
            "Sunrise",
            "Iron Margin",
        ]
    ),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["missile", "4"]), inner)
    ),
    max_leaves=3,
)


@pytest.mark.parametrize(
    ("name", "salvo"),
    [
        ("convoy", {"missile": "Stalker", "target": "Warden"}),
        ("duel", {"missile": "Sprinter", "target": "Iron Margin"}),
    ],
)
@settings(max_examples=cases(150))
@given(data=st.data())
def test_any_half_written_order_gets_an_answer(name, salvo, data):
    _, previewer = begin(name)
    fields = previewer.rules.forms.order_fields(
        previewer.tables, previewer.view, previewer.ship, True
    )

    def noise(some):
        keys = st.sampled_from([field.key for field in some])
        return data.draw(st.dictionaries(keys, VALUES, max_size=2))

    order = {
        "ship": previewer.ship["name"],
        "launch": [salvo | noise(fields[0].fields)],
        **noise(fields),
    }
    answer = order_preview(previewer, order)
    assert answer["shapes"]
    assert answer["faults"] or len(answer["launches"]) == len(order["launch"] or [])


@pytest.mark.parametrize(
    ("name", "missile", "target"),
    [("convoy", "Stalker", "Warden"), ("duel", "Sprinter", "Iron Margin")],
)
@pytest.mark.parametrize("count", [99, 2500])
def test_a_mistyped_burn_does_not_make_an_illegal_launch_look_legal(name, missile, target, count):
    ship = SCENARIOS[name].ships[0]["name"]
    launch = [{"missile": missile, "target": target, "count": count}]
    (flight,) = shown(name, {"ship": ship, "launch": launch, "burn": "fast"})["launches"]
    assert (flight["words"], flight["notes"]) == ([], [])


def test_a_salvo_too_large_for_exact_odds_still_has_its_path():
    scenario = SCENARIOS["range"]
    bays = [{"mount": "large bay", "count": 200}]
    tender = {**scenario.ships[0], "launchers": bays, "magazine": {"Dart": 2500}}
    rules = game(scenario.rules)
    fight = rules.prepare(replace(scenario, ships=[tender, *scenario.ships[1:]])).start()
    view = fight.view("Blue")
    previewer = Previewer(rules, scenario.tables, view, view["ships"][0], "Blue", 1)
    launch = [{"missile": "Dart", "target": "Picket", "count": 2500}]
    answer = order_preview(previewer, {"ship": "Tender", "launch": launch})
    assert answer["faults"] == []
    assert (answer["launches"][0]["arrives"], answer["launches"][0]["notes"]) == (1, [])


@given(st.sampled_from(["convoy", "duel"]), st.floats(20, 1e9), st.floats(-1e3, 1e3), st.booleans())
def test_a_burn_toward_a_far_point_is_legal_and_uses_all_the_thrust(name, far, aside, left):
    _, previewer = begin(name)
    order, xy = {"ship": previewer.ship["name"]}, (-far if left else far, aside)
    assert previewer.burn_to(order, xy) is None
    answer = order_preview(previewer, {**order, "burn": previewer.burn_to(order, xy, toward=True)})
    assert answer["faults"] == []
    assert answer["meters"][0].parts[0][1] == pytest.approx(3, abs=0.021)


@pytest.mark.parametrize("key", ["boost", "burn"])
def test_a_missiles_burn_is_pointed_exactly_if_near_and_in_full_if_far(key):
    _, previewer = begin("duel")
    design = {**previewer.view["designs"]["Sunrise"], "booster": True}
    view = {**previewer.view, "designs": {**previewer.view["designs"], "Sunrise": design}}
    previewer = replace(previewer, view=view)
    made = Design(previewer.tables, "Sunrise", design)
    salvo, (x, y) = {"missile": "Sunrise", "target": "Iron Margin"}, ahead(previewer.ship)
    assert previewer.missile_burn_to("launch", salvo, key, (x + 1, y - 0.5)) == [1, -0.5]
    assert previewer.missile_burn_to("launch", salvo, key, (x, y)) == [0, 0]
    most = made.booster_thrust if key == "boost" else made.thrust
    far = previewer.missile_burn_to("launch", salvo, key, (x - 3e8, y + 4e8))
    assert far == pytest.approx([-0.6 * most, 0.8 * most], abs=0.02)
