import json
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.core import limits
from birdsaway.core.board import BOARDS
from birdsaway.render.drawing.symbols import liveries, shape, side_colour
from birdsaway.render.map import map_svg, report_svg
from birdsaway.render.story.summary import listed, piece_names
from tests.render.views import AWKWARD, classed, event, melee, missile, report, ship, view, words
from tests.sweep import cases

SIDES = ["Blue", "Red"]
BLUE, RED = ship("Resolute", "Blue", (0, 0), vxy=(4, 1)), ship("Margin", "Red", (30, 10))


def on_table(root, x, y):
    scale, left, top = (float(root.get(f"data-{key}")) for key in ("scale", "left", "top"))
    return left + x / scale, top + y / scale


def pixel_of(node):
    return tuple(map(float, node.get("transform").removeprefix("translate(")[:-1].split()))


def test_a_piece_says_where_it_is_and_where_its_move_began():
    views = [view(0, [BLUE, RED]), view(1, [ship("Resolute", "Blue", (4, 1)), RED])]
    root = ElementTree.fromstring(map_svg("inch", SIDES, views, bare=True))
    moved = classed(root, "ship")[0]
    x, y = pixel_of(moved)
    back = x + float(moved.get("data-dx")), y + float(moved.get("data-dy"))
    assert (moved.get("data-name"), moved.get("data-side")) == ("Resolute", "Blue")
    assert on_table(root, x, y) == pytest.approx((4, 1), abs=0.01)
    assert on_table(root, *back) == pytest.approx((0, 0), abs=0.01)


def test_every_number_lies_in_the_hex_that_it_names():
    fleet = [ship("A", "Blue", (0, 0), grid="hex"), ship("B", "Red", (9, 6), grid="hex")]
    root = ElementTree.fromstring(map_svg("hex", SIDES, [view(0, fleet)], bare=True))
    (numbers,) = classed(root, "numbers")
    assert {"0000", "0505", "-1,2"} <= words(numbers)
    for number in numbers:
        place = BOARDS["hex"].place(on_table(root, float(number.get("x")), float(number.get("y"))))
        assert number.text == (place if isinstance(place, str) else "{},{}".format(*place))


def test_a_window_is_shown_whole_with_its_rulers_and_scale():
    svg = map_svg("inch", SIDES, [view(0, [BLUE])], window=(0, 0, 40, 10), size=(800, 400))
    assert ElementTree.fromstring(svg).get("data-window") == "0.0 -5.0 40.0 15.0"
    assert {"5″", "35″"} <= words(classed(svg, "rulers")[0])
    assert words(classed(svg, "scale")[0]) == {"5 inches"}


def test_a_salvo_on_one_spot_is_one_counter_that_lists_it():
    salvo = [missile(f"Dart {n}", "Blue", (10, 5)) for n in (1, 2, 3)]
    others = [missile("Foe 1", "Red", (10, 5)), missile("Dart 4", "Blue", (10, 5), fate="hit")]
    ours, theirs = classed(
        map_svg("inch", SIDES, [view(1, [BLUE, RED], salvo + others)]), "missile"
    )
    assert json.loads(ours.get("data-names")) == ["Dart 1", "Dart 2", "Dart 3"]
    assert words(ours) == {"×3", "Dart 1–3"}
    assert words(theirs) == {"Foe 1"}


def test_marks_on_one_spot_are_counted_in_one_caption():
    events = [event("", mark=mark, xy=(30, 10)) for mark in ("hit", "hit", "miss", "kill")]
    events.append(event("", mark="beam", xy=(0, 0), from_xy=(30, 10)))
    svg = map_svg("inch", SIDES, [view(1, [BLUE, RED], [], events)])
    assert words(classed(svg, "marks")[0]) == {"2 hits", "1 miss", "1 shot down"}
    assert [len(classed(svg, kind)) for kind in ("hit", "miss", "kill", "beam")] == [1, 1, 1, 1]


def test_only_the_whole_battle_keeps_earlier_marks_and_zones():
    dart = missile("Dart 1", "Blue", (20, 5), zones=[{"kind": "reach", "radius": 6}])
    hit = event("", mark="hit", xy=(30, 10))
    fleet = [BLUE, RED]
    views = [view(0, fleet), view(1, fleet, [dart]), view(2, fleet, [], [hit]), view(3, fleet)]
    whole, now = report_svg(report(views)), map_svg("inch", SIDES, views)
    assert words(classed(whole, "marks")[0]) == {"Turn 2", "1 hit"}
    assert classed(classed(whole, "zones")[0], "reach")
    assert {"Blue", "Red", "Reach", "Hit"} <= words(classed(whole, "legend")[0])
    assert not classed(now, "hit") + classed(now, "reach")


def test_a_finished_battle_is_drawn_at_its_last_shot_unless_more_was_launched():
    fleet, over = [BLUE, RED], {"winner": None, "text": ""}
    views = [view(0, fleet), view(1, fleet, [], [event("", mark="hit", xy=(0, 0))]), view(2, fleet)]
    later = [*views, view(3, fleet, [missile("Dart 1", "Blue", (1, 1))])]
    reports = report(views, result=over), report(views), report(later, result=over)
    drawn = [ElementTree.fromstring(report_svg(battle)) for battle in reports]
    assert [root.get("data-turn") for root in drawn] == ["1", "2", "3"]
    assert "Turn 1 of 2 · Referee's view · Seed 7" in words(drawn[0])


def test_a_runaway_missile_is_pointed_to_and_does_not_shrink_the_battle():
    stray = missile("Dart 1", "Blue", (9000, 0))
    near, far = (map_svg("inch", SIDES, [view(1, [BLUE, RED], m)]) for m in ([], [stray]))
    assert len({ElementTree.fromstring(svg).get("data-window") for svg in (near, far)}) == 1
    assert words(classed(far, "strays")[0]) == {"Dart 1"}


def test_every_side_has_a_shape_and_a_colour_of_its_own():
    sides = range(limits.SIDES)
    assert len({shape(side, 9) for side in sides}) == 12
    assert len({side_colour(side, theme) for side in sides for theme in ("dark", "light")}) == 24


def test_a_side_named_for_a_colour_has_it_whoever_else_is_known():
    assert liveries(["Blue", "Green", "Red"]) == {"Blue": 0, "Green": 2, "Red": 1}
    assert liveries(["Green"]) == {"Green": 2}
    assert list(liveries(["Convoy", "Blue Fleet", "Blue Wing"]).values()) == [1, 0, 2]
    root = ElementTree.fromstring(map_svg("inch", ["Red"], [view(0, [RED])], bare=True))
    assert side_colour(1) in ElementTree.tostring(classed(root, "ship")[0], "unicode")


def test_names_stay_text_and_nothing_needs_a_lax_policy():
    svg = map_svg("inch", [AWKWARD], [view(0, [ship(AWKWARD, AWKWARD, (0, 0))])], title="a\x00<b>")
    root = ElementTree.fromstring(svg)
    assert classed(root, "ship")[0].get("data-name") == AWKWARD
    assert {AWKWARD, "a\ufffd<b>"} <= words(root)
    assert not any(node.tag.endswith(("}b", "style", "script")) for node in root.iter())
    assert not any("style" in node.attrib for node in root.iter())


far = st.floats(-1e7, 1e7) | st.floats(-30, 30)
points = st.tuples(far, far)


@settings(max_examples=cases(40))
@given(st.sampled_from(["hex", "inch"]), st.lists(st.tuples(points, points), max_size=4))
def test_every_ship_is_in_frame_and_the_file_stays_small_at_any_distance(grid, courses):
    fleet = [ship(f"S{n}", "Red", xy, vxy=vxy, grid=grid) for n, (xy, vxy) in enumerate(courses)]
    svg = map_svg(grid, SIDES, [view(0, fleet)], size=(900, 600))
    places = [pixel_of(node) for node in classed(svg, "ship")]
    assert len(places) == len(fleet)
    assert all(0 < x < 900 and 0 < y < 600 for x, y in places)
    assert len(svg) < 80_000


def test_numbered_names_are_run_together():
    names = ["Dart 3", "Dart 1", "Dart 2", "Dart 7", "Dart 8", "Lance 2", "Dart 007"]
    assert listed(names) == "Dart 1–3, 7, 8; Lance 2; Dart 007"
    assert piece_names(missile(f"Dart {n} (Red)", "Red", (0, 0)) for n in (1, 2)) == "Dart 1, 2"


def boxes(page, selector):
    script = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
    return page.eval_on_selector_all(selector, script)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


@pytest.mark.parametrize("stack", [False, True])
def test_in_a_browser_every_ship_is_named_and_no_name_covers_another(browser, stack):
    views = melee("hex", 20, 200, 2)
    if stack:
        views = [view(0, [ship(f"Ship {n}", "Side 0", (3, 3), grid="hex") for n in range(8)])]
    with browser.new_page() as page:
        page.set_content(map_svg("hex", ["Side 0", "Side 1"], views))
        names = boxes(page, ".ship .label > g:last-child")
        counters = boxes(page, ".ship path[stroke-width='2']")
    assert len(names) == len(counters) == len(views[-1]["ships"])
    assert not any(overlap(a, b) for a, b in combinations(names + counters, 2))


def test_in_a_column_of_ships_each_name_is_level_with_its_own_and_clear_of_the_buttons(browser):
    ships = [ship(f"Ship {n}", "Red", (82, 8 + 4.5 * n)) for n in range(6)]
    window = (0, 0, 90, 60)
    drawn = map_svg("inch", ["Red"], [view(0, ships)], size=(900, 600), window=window, bare=True)
    with browser.new_page() as page:
        page.set_content(drawn)
        names = boxes(page, ".ship .label > g:last-child")
        counters = boxes(page, ".ship path[stroke-width='2']")
    for name, counter in zip(names, counters, strict=True):
        assert counter["top"] < name["top"] + name["height"] / 2 < counter["bottom"]
    leftward = [name["right"] < counters[0]["left"] for name in names]
    assert leftward == [True] * 4 + [False] * 2
