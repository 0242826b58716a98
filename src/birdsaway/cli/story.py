"""Printing a battle, for `run` and `show`."""

import sys

from birdsaway.analysis.report import Story
from birdsaway.cli.pictures import Pictures
from birdsaway.cli.shared import terminal


def print_battle(story: Story, as_json: bool, **more: object) -> None:
    """Print a battle as text or JSON. The keys of `more` are added to the JSON."""
    if as_json:
        from birdsaway.render.story.story_json import story_json

        sys.stdout.writelines(story_json(story, more))
    else:
        from birdsaway.render.story.text import print_story

        print_story(terminal(), story)


def write_map(story: Story, pictures: Pictures) -> None:
    from birdsaway.render.map import report_svg
    from birdsaway.render.map.overview import Overview

    whole = Overview(story.so_far()["start"])
    for view in story.turns():
        whole.add(view)
    pictures.write(report_svg(whole.of(story.so_far())))
