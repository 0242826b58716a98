"""Landmarks, bogeys and hidden ships on maps and in logs; and a melee made readable."""

import pytest

from birdsaway.core.board import BOARDS
from birdsaway.render.drawing.theme import THEMES
from birdsaway.render.figures.reference import house_rule_words
from birdsaway.render.map import map_svg, report_svg
from birdsaway.render.map.canvas import Canvas
from birdsaway.render.map.frame import fitted
from tests.render.views import (
    AWKWARD,
    classed,
    event,
    melee,
    missile,
    piece,
    report,
    report_html,
    report_markdown,
    ship,
    view,
    words,
)

SIDES = ["Blue", "Red"]
GRIDS = pytest.mark.parametrize("grid", BOARDS)


def landmark(name, xy, radius, grid="inch"):
    at = BOARDS[grid].place(xy)
    return {"name": name, "at": at, "radius": radius, "xy": BOARDS[grid].place_xy(at)}


def ambush(grid, turn=0):
    return view(
        turn,
        [ship("Trader", "Blue", (0, 0), grid=grid)],
        [missile("Contact 1", "", (9, 2), vxy=(-2, 0), grid=grid)],
    ) | {
        "bogeys": [piece("Bogey 1", "", (20, 3), (-2, 0), grid)],
        "landmarks": [landmark(AWKWARD, (12, 12), 3, grid)],
    }


def names(svg, kind):
    return [node.get("data-name") for node in classed(svg, kind) if node.get("data-name")]


@GRIDS
def test_a_map_frames_and_names_bogeys_and_landmarks_and_gives_them_no_side(grid):
    svg = map_svg(grid, ["Blue"], [ambush(grid)])
    assert (names(svg, "bogey"), names(svg, "landmark")) == (["Bogey 1"], [AWKWARD])
    assert {node.get("data-side") for node in classed(svg, "piece")} == {"Blue", ""}
    assert not words(classed(svg, "strays")[0])
    assert {"Blue", "Bogey", "Landmark"} <= words(classed(svg, "legend")[0])


def test_a_far_landmark_gets_a_pointer_and_does_not_shrink_the_fight():
    near = view(0, [ship("A", "Blue", (0, 0)), ship("B", "Red", (20, 0))])
    plain, far = (
        map_svg("inch", SIDES, [each])
        for each in (near, near | {"landmarks": [landmark("Jump", (900, 0), 5)]})
    )
    assert classed(far, "map")[0].get("data-window") == classed(plain, "map")[0].get("data-window")
    assert "Jump" in words(classed(far, "strays")[0])


@GRIDS
def test_posts_and_replays_tell_of_bogeys_and_landmarks(grid):
    told = report([ambush(grid), ambush(grid, 1)], grid)
    post = report_markdown(told)
    assert "| Bogey 1 |  | not known |" in post
    assert "Landmarks: " in post
    assert "<b>" not in post
    assert report_html(told).count('class="piece bogey"') == 3
    assert names(report_svg(told), "landmark") == [AWKWARD]


def test_the_referee_is_shown_who_has_yet_to_identify_a_ship():
    def drawn(**known):
        return map_svg("inch", SIDES, [view(0, [ship("Lurker", "Red", (0, 0)) | {"known": known}])])

    assert "unseen by Blue; a bogey to Green" in drawn(Blue="unseen", Green="bogey")
    assert classed(drawn(Blue="unseen"), "hidden-ship")
    assert not classed(drawn(Blue="identified"), "hidden-ship")


def brawl(pairs=10):
    """Each Blue ship fires at the Red one opposite, and has a contact coming the other way."""
    rows = [(n, 10.0 * n) for n in range(pairs)]
    ships = [ship(f"{s} {n}", s, (x, y)) for n, y in rows for s, x in (("Blue", 0), ("Red", 90))]
    own = [
        missile(f"Dart {n}", "Blue", (30, y), vxy=(9, 0))
        | {"sheet": {"ship": f"Blue {n}", "target": f"Red {n}"}}
        for n, y in rows
    ]
    contacts = [missile(f"Contact {n}", "Red", (60, y), vxy=(-9, 0)) for n, y in rows]
    hits = [event("Hit", mark="hit", xy=(0, y), target=f"Blue {n}") for n, y in rows]
    return view(1, ships, own + contacts, hits)


def loud(svg):
    counters = classed(svg, "missile")
    return {node.get("data-name") for node in counters if not classed(node, "quiet")}


@pytest.mark.parametrize(
    ("focus", "traffic"),
    [("Blue 3", {"Dart 3", "Contact 3"}), ("Red 7", {"Dart 7"}), ("Contact 2", {"Contact 2"})],
)
def test_a_melee_picks_out_the_traffic_in_focus_and_keeps_every_counter(focus, traffic):
    svg = map_svg("inch", SIDES, [brawl()], bare=True, focus=focus)
    assert classed(svg, "crowded")
    assert loud(svg) == traffic
    assert (len(names(svg, "ship")), len(names(svg, "missile"))) == (20, 20)
    assert len(classed(svg, "hit")) == (focus == "Blue 3")


@pytest.mark.parametrize("focus", ["Red 0", "Blue 3", None])
def test_a_caption_counts_every_hit_on_its_ship_whichever_is_in_focus(focus):
    seen = brawl()
    shot = event("Hit", mark="hit", xy=(0, 30), target="Blue 3", ship="Red 0")
    seen["events"] += [shot, *(event("Hit", mark="hit", xy=(0, 30), target="Blue 3"),) * 35]
    svg = map_svg("inch", SIDES, [seen], bare=True, focus=focus)
    assert ">37 hits<" in svg


def test_a_focus_that_is_not_in_the_view_is_no_focus():
    drawn = {map_svg("inch", SIDES, [brawl()], bare=True, focus=f) for f in (None, "Lurker")}
    assert [len(loud(svg)) for svg in drawn] == [20]


def test_a_melee_dims_its_wrecks_unless_one_is_chosen():
    seen = brawl()
    seen["ships"][1] |= {"disabled": True}

    def dimmed(focus):
        ships = classed(map_svg("inch", SIDES, [seen], bare=True, focus=focus), "ship")
        return [node.get("data-name") for node in ships if classed(node, "wreck")]

    assert (dimmed("Blue 0"), dimmed(None), dimmed("Red 0")) == (["Red 0"], ["Red 0"], [])


def test_a_wrecks_course_does_not_shrink_the_fight():
    def framed(damage, vxy):
        ships = [ship("A", "Blue", (0, 0)), ship("B", "Red", (20, 0), damage, vxy=vxy)]
        return fitted("inch", [view(0, ships)], (400, 300))

    assert framed(40, (50, 0)) == framed(0, (0, 0)) != framed(0, (50, 0))


@GRIDS
def test_every_ship_of_a_melee_is_named_on_a_phone(grid):
    views = melee(grid, ships=20, missiles=40, turns=2)
    svg = map_svg(grid, views[-1]["sides"], views, size=(390, 300), bare=True, focus="Ship 1")
    assert classed(svg, "crowded")
    assert [words(node) for node in classed(svg, "ship")] == [{name} for name in names(svg, "ship")]
    assert len(names(svg, "ship")) == 20


@pytest.mark.parametrize(("vxy", "turned"), [((0, 0), []), ((0, 1), [180]), ((60, 0), [])])
def test_a_ship_too_slow_for_an_arrow_shows_its_course_on_its_counter(vxy, turned):
    ships = [ship("Slow", "Blue", (0, 0), vxy=vxy), ship("Far", "Red", (500, 0))]
    counter = classed(map_svg("inch", SIDES, [view(0, ships)]), "ship")[0]
    signs = [node.get("transform") for node in classed(counter, "vectors")]
    assert signs == [f"rotate({heading})" for heading in turned]


def test_a_small_battle_and_a_close_look_are_drawn_whole():
    for seen, window in ((brawl(2), None), (brawl(), (-5, -5, 20, 12))):
        focused, plain = (
            map_svg("inch", SIDES, [seen], bare=True, window=window, focus=focus)
            for focus in ("Blue 0", None)
        )
        assert focused == plain
        assert not classed(plain, "crowded")


def test_a_row_that_house_rules_add_is_put_in_words():
    row = {"short_range": 3, "active": True, "damage": {"12": 40}}
    change = {"rule": "T6", "entry": "sensors.lidar", "value": row, "standard": None}
    expected = "sensors.lidar is added, with short range 3, active yes, damage (12 40)"
    assert house_rule_words(change) == expected


def test_a_name_with_no_room_astern_goes_off_the_end_of_its_column_and_not_over_its_arrow():
    canvas = Canvas("inch", SIDES, fitted("inch", [ambush("inch")], (400, 300)), THEMES["dark"])
    below = canvas.label((30, 150), ["Marigold"], 12, "white", [14], (2, 0), [(0, -30)])
    between = canvas.label((30, 50), ["Marigold"], 12, "white", [14], (2, 0), [(0, -30), (0, 30)])
    assert 'text-anchor="middle"' in below
    assert 'text-anchor="start"' in between
