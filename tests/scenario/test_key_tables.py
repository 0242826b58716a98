"""The manual's lists of keys are those of the declarations."""

import runpy
from pathlib import Path

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "keys.py"))
PAGE = TOOL["PAGE"].read_text(encoding="utf-8")


def test_the_page_is_up_to_date():
    assert TOOL["refreshed"](PAGE) == PAGE, "Run `make docs`."


def test_a_stale_entry_is_written_again():
    entry = "- `armour` (0 to 1,000,000): Its armour value (T20).\n"
    assert entry in TOOL["refreshed"](PAGE.replace(entry, ""))


def test_every_key_is_explained():
    assert [entry for entry in PAGE.splitlines() if ": ." in entry or ":  (" in entry] == []


def test_an_entry_says_whether_it_is_needed_and_gives_a_default_that_is_not_nothing():
    assert "- **`turn`** (1 to 200): When it is carried out.\n" in PAGE
    assert "- `turns` (1 to 200): How long it lasts. Default: `12`.\n" in PAGE


def test_a_key_that_both_games_share_is_listed_once():
    assert PAGE.count("  - `flee` ") == 1
    assert PAGE.count("  - `count` (1 to 5,000)") == 2, "It stays with each game's own `launch`."


def test_keys_that_the_program_writes_are_listed_apart():
    typed, _, written = PAGE.partition("## Keys that the program writes")
    for key in ("`clockwise_next`", "`own_roll`", "`full_magazine`"):
        assert (key in typed, key in written) == (False, True)
