"""The manual's tables of keys are those of the declarations."""

import runpy
from pathlib import Path

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "keys.py"))
PAGE = TOOL["PAGE"].read_text(encoding="utf-8")


def test_the_page_is_up_to_date():
    assert TOOL["refreshed"](PAGE) == PAGE, "Run `make docs`."


def test_a_stale_row_is_written_again():
    row = "| `armour` | Its armour value (T20) | 0 to 1,000,000 | `0` |\n"
    assert row in TOOL["refreshed"](PAGE.replace(row, ""))


def test_every_key_is_explained():
    assert [row for row in PAGE.splitlines() if "` |  |" in row[: row.find("|", 1) + 4]] == []


def test_a_key_that_both_games_share_is_listed_once():
    assert PAGE.count("| `brief.flee` |") == 1
    assert PAGE.count("| `launch.count` |") == 2, "It stays with each game's own `launch`."
