"""Views written out directly, so that drawing can be tested without an engine."""

import random
from xml.etree import ElementTree

from birdsaway.analysis.report import Story
from birdsaway.core.board import BOARDS
from birdsaway.render.documents import story_html
from birdsaway.render.story.markdown import story_markdown
from birdsaway.render.story.text import print_story

AWKWARD = '<b>"O\'Neil"</b> & [red]*Жук*|=1+1'


def piece(name, side, xy, vxy=(0, 0), grid="inch", zones=(), details=()):
    board = BOARDS[grid]
    at, velocity = board.place(xy), board.offset(vxy)
    return {
        "name": name,
        "side": side,
        "at": at,
        "velocity": velocity,
        "xy": board.place_xy(at),
        "vxy": board.offset_xy(velocity),
        "zones": list(zones),
        "details": list(details),
        "sheet": {},
    }


def ship(name, side, xy, damage=0, **more):
    return piece(name, side, xy, **more) | {"damage": damage, "hull": 40, "disabled": damage >= 40}


def missile(name, side, xy, fate=None, status="contact", **more):
    made = piece(name, side, xy, **more)
    start = tuple(a - b for a, b in zip(made["xy"], made["vxy"], strict=True))
    return made | {"from_xy": start, "status": status, "fate": fate}


def event(text, rule="Y10", **facts):
    return {"rule": rule, "kind": "test", "text": text, "facts": facts}


def view(turn, ships, missiles=(), events=()):
    parts = {"ships": list(ships), "missiles": list(missiles), "events": list(events)}
    sides = list(dict.fromkeys(each["side"] for each in parts["ships"]))
    setting = {"sides": sides, "allies": [], "neutral": [], "landmarks": [], "bogeys": []}
    return {"turn": turn, "designs": {}, **setting, **parts}


def report(views, grid="inch", **changes):
    return {
        "title": "Skirmish",
        "briefing": "",
        "rules": "yags",
        "grid": grid,
        "seat": "referee",
        "sides": views[0]["sides"],
        "seed": 7,
        "start": views[0],
        "turns": views[1:],
        "missiles": list({m["name"]: m for v in views for m in v["missiles"]}.values()),
        "result": None,
    } | changes


def melee(grid, ships, missiles, turns, sides=2, span=40):
    """Pieces scattered and coasting."""
    dice = random.Random(1)

    def scatter(count, speed):
        ranges = ((0, span), (0, span * 0.6), (-speed, speed), (-speed, speed))
        return [[dice.uniform(*limits) for limits in ranges] for _ in range(count)]

    def placed(make, stem, courses, turn, **more):
        return [
            make(
                f"{stem} {n + 1}",
                f"Side {n % sides}",
                (x + across * turn, y + down * turn),
                vxy=(across, down),
                grid=grid,
                **more,
            )
            for n, (x, y, across, down) in enumerate(courses)
        ]

    fleet, salvo = scatter(ships, 1.5), scatter(missiles, 3)
    cone = [{"kind": "cone", "radius": 8, "heading": 90, "width": 60}]
    return [
        view(t, placed(ship, "Ship", fleet, t), placed(missile, "Dart", salvo, t, zones=cone))
        for t in range(turns + 1)
    ]


def classed(svg, name):
    """The elements of an SVG that have a class."""
    root = ElementTree.fromstring(svg) if isinstance(svg, str) else svg
    return [node for node in root.iter() if name in node.get("class", "").split()]


def words(node):
    return {text.text for text in node.findall(".//{*}text")}


def story_of(report):
    return Story(report, report["turns"], lambda: report["result"])


def report_html(told):
    return "".join(story_html(story_of(told)))


def report_markdown(told):
    return "".join(story_markdown(story_of(told)))


def print_report(console, told):
    print_story(console, story_of(told))
