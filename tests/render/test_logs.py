import io

import pytest
from markdown_it import MarkdownIt
from rich.cells import cell_len
from rich.console import Console

from birdsaway.render.story.text import print_position
from tests.render.views import (
    AWKWARD,
    event,
    melee,
    missile,
    print_report,
    report,
    report_html,
    report_markdown,
    ship,
    view,
)


def skirmish(name="Margin", **changes):
    ours = ship("Resolute", "Blue", (0, 0), vxy=(4, 1), details=[("Fuel", "9"), ("Size", "24")])
    darts = [missile(f"Dart {n}", "Blue", (9, 0), fate="hit", status="hit") for n in (1, 2, 3)]
    darts.append(missile("Dart 4", "Blue", (5, 0), status="homing"))
    views = [
        view(0, [ours | {"details": [("Fuel", "12"), ("Size", "24")]}, ship(name, "Red", (9, 0))]),
        view(1, [ours, ship(name, "Red", (9, 0))]),
        view(2, [ours, ship(name, "Red", (9, 0))]),
        view(3, [ours, ship(name, "Red", (9, 0), 40)], darts, [event(f"{name} is hit.", "Y18")]),
    ]
    return report(views, result={"winner": "Blue", "text": "Blue: disable it."}) | changes


def printed(show, battle, width=80):
    out = io.StringIO()
    show(Console(file=out, width=width), battle)
    return out.getvalue()


def test_the_log_runs_by_turn_and_ends_with_ships_fates_result_and_seed():
    lines = [line.rstrip("─ ") for line in printed(print_report, skirmish()).splitlines()]
    assert list(filter(None, lines)) == [
        "Skirmish",
        "Referee's view · Seed 7",
        "Turns 1–2",
        "       Nothing to report.",
        "Turn 3",
        "  Y18  Margin is hit.",
        "Ships",
        "  Ship      Side  Damage              At      Velocity  Notes",
        "  Resolute  Blue  0 of 40             [0, 0]  [4, 1]    Fuel: 9",
        "  Margin    Red   40 of 40, disabled  [9, 0]  [0, 0]",
        "Missiles in flight",
        "  Missile  Side  Status  At      Velocity  Notes",
        "  Dart 4   Blue  homing  [5, 0]  [0, 0]",
        "Missiles' fates",
        "  Missile   Side  Fate",
        "  Dart 1–3  Blue  hit",
        "Won by Blue: disable it.",
        "Seed 7",
    ]


def test_a_report_without_a_seed_prints_none():
    assert "Seed" not in printed(print_report, skirmish(seed=None, seat="Blue"))


def test_the_position_lists_only_missiles_still_flying():
    position = printed(print_position, skirmish())
    assert "Dart 4" in position
    assert "Dart 1" not in position


@pytest.mark.parametrize("width", [60, 80, 200])
@pytest.mark.parametrize("letter", ["Ж", "艦"])
def test_a_long_name_is_wrapped_and_never_cut(width, letter):
    log = printed(print_report, skirmish(letter * 80), width)
    assert log.count(letter) == 160
    assert max(map(cell_len, log.splitlines())) <= width


def test_names_cannot_style_the_terminal():
    log = printed(print_report, skirmish(AWKWARD + "\x1b[2J"))
    assert AWKWARD in log
    assert "\x1b" not in log


@pytest.mark.parametrize(
    "name", [AWKWARD, "1. First", "- Dash", "# Hash", "![a](b) `c` ~~d~~ &amp; \\", "<!--"]
)
def test_markdown_shows_a_name_as_it_was_typed(name):
    post = report_markdown(skirmish(name, title=name, briefing=name))
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(post)
    shown = ["".join(part.content for part in token.children) for token in tokens if token.children]
    assert shown.count(name) == 3
    assert f"{name} is hit. (Y18)" in shown
    assert shown[-1] == "Won by Blue: disable it."


def test_a_replay_grows_in_step_with_its_turns():
    short, long = (len(report_html(report(melee("inch", 4, 10, turns)))) for turns in (15, 60))
    assert long < 4.4 * short


def test_a_replay_steps_through_the_turns_and_fetches_nothing(browser):
    trouble = []
    with browser.new_page() as page:
        for happening in ("request", "pageerror", "console"):
            page.on(happening, lambda what: trouble.append(what))
        page.set_content(report_html(skirmish(AWKWARD, title="</title><b>")))
        assert page.inner_text("h1") == "</title><b>"
        page.click("#on")
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowRight")
        assert page.inner_text("section:visible li span") == f"{AWKWARD} is hit."
        assert page.get_attribute("section:visible .map", "data-turn") == "3"
        ids = page.eval_on_selector_all("[id]", "nodes => nodes.map(node => node.id)")
        assert len(ids) == len(set(ids))
        page.click("#play")
        assert page.inner_text("section:visible .result") == "Won by Blue: disable it."
    assert trouble == []


def test_a_column_that_drops_to_its_own_line_keeps_its_heading():
    wide, narrow = (printed(print_position, skirmish(), width) for width in (200, 30))
    heading = next(line for line in wide.splitlines() if line.startswith("  Ship"))
    assert f"\n    {heading.split('  ')[-1]}\n" in narrow
