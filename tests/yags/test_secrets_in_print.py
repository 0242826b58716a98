"""Y22, through the command line: what is printed and drawn tells no more than the views do."""

import pytest

from birdsaway.scenario.write import to_toml
from tests.command import birdsaway
from tests.yags.battles import HEAVY_TURRET, data, launch, written

# Its course is Mark's, so that a missile flies the same way at either.
SHADOW = {"name": "Shadow", "side": "Red", "at": [150, 0]}
# Its gun is not point defence, so no missile is seen to dodge it.
PICKET = {"name": "Picket", "side": "Red", "at": [45, 4], "guns": [HEAVY_TURRET]}


def printed(folder, seat, name="Asp", warhead="kinetic", spare=0, later=(), **line):
    """Three turns, by which none of the four missiles has attacked."""
    designs = {name: written(warhead=warhead), "Spare": written(kind="heavy")}
    scenario = data(
        [launch(missile=name, count=4, **line), *later],
        designs=designs,
        archer={"magazine": {name: 6, "Spare": spare}},
        mark={"at": [150, 0]},
        more=[SHADOW, PICKET],
    )
    file, picture = folder / "battle.toml", folder / "map.svg"
    file.write_text(to_toml({**scenario, "turns": 3}), encoding="utf-8")
    command = ("run", str(file), "--seed", "5", "--side", seat)
    runs = birdsaway(*command, "--svg", str(picture)), birdsaway(*command, "--json")
    assert [run.code for run in runs] == [0, 0]
    return [run.out + run.err for run in runs], picture.read_bytes()


@pytest.mark.parametrize(
    "secret",
    [
        {"name": "Zebra crossing"},
        {"warhead": "nuclear"},
        {"target": "Shadow"},
        {"dodge": True},
        {"spare": 3},
        {"arrive": 5},
        {"later": [{"turn": 2, "ship": "Archer", "steer": [{"missile": "Asp 9", "burn": [1, 0]}]}]},
    ],
    ids=lambda secret: next(iter(secret)),
)
def test_a_secret_changes_what_its_owner_is_shown_and_nothing_else(secret, tmp_path):
    for seat in ("Red", "spectator"):
        assert printed(tmp_path, seat, **secret) == printed(tmp_path, seat)
    assert printed(tmp_path, "Blue", **secret) != printed(tmp_path, "Blue")
