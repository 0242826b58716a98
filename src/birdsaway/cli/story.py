"""Printing a battle, for `run` and `show`."""

import sys
from pathlib import Path

from birdsaway.cli.shared import check_output, encoded, print_json, terminal, write_file
from birdsaway.core.history import Story
from birdsaway.core.views import Report


def tell(story: Story, svg: Path | None, as_json: bool, **more: object) -> None:
    """`more` joins the JSON. Only a map needs every turn held at once."""
    report = draw(story, svg) if svg else None
    if not as_json:
        from birdsaway.render.text import print_report, print_story

        print_report(terminal(), report) if report else print_story(terminal(), story)
    elif report:
        print_json({**report, **more})
    else:
        _stream_json(story, more)


def draw(story: Story, svg: Path) -> Report:
    from birdsaway.render.map import report_svg

    check_output(svg, ".svg")
    report = story.whole()
    write_file(svg, report_svg(report), ".svg")
    return report


def _stream_json(story: Story, more: dict[str, object]) -> None:
    sys.stdout.write('{"turns": [')
    for index, view in enumerate(story.turns()):
        sys.stdout.write((", " if index else "") + encoded(view))
    rest = {key: value for key, value in story.so_far().items() if key != "turns"}
    sys.stdout.write(f"], {encoded(rest | more).removeprefix('{')}\n")
