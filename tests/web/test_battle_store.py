"""Files in the data folder that are damaged, oddly named or copied."""

import os
import shutil
import sys

import pytest

from birdsaway.play.battle import Battle
from tests.play.battles import scenario, start
from tests.play.make_fixtures import FOLDER
from tests.web.seats import sit


def test_a_damaged_battle_is_marked_and_the_rest_are_listed(host, client, game):
    folder = host.store.folder
    new = start(game, folder / "sound.battle").path.read_bytes()
    old = (FOLDER / "format-1-tne.sqlite").read_bytes()
    damaged = {
        "new.battle": new.replace(b"TABLE records", b"TABL\xc5 records"),
        "old.battle": old.replace(b"TABLE seats", b"TABL\xc5 seats"),
        "seat.battle": old.replace(b"spectator", b"spect\xe1tor"),
    }
    for name, content in damaged.items():
        (folder / name).write_bytes(content)
    listed = client.get("/api/battles").json()
    assert {each["title"] for each in listed if "damaged" in each.get("fault", "")} == set(damaged)
    assert [each["title"] for each in listed if "link" in each] == [scenario(game).title]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_text_is_listed(host, client, game):
    (host.store.folder / os.fsdecode(b"caf\xe9.battle")).write_bytes(b"no battle")
    start(game, host.store.folder / os.fsdecode(b"th\xe9.battle"))
    titles = {each["title"] for each in client.get("/api/battles").json()}
    assert titles == {scenario(game).title, "caf\ufffd.battle"}


def test_a_link_opens_no_copy_of_its_battle(host, visitor, game, tmp_path):
    battle = sit(host, visitor, scenario(game))["referee"].battle(host)
    (tmp_path / "backup").mkdir()
    for path in (battle.path.with_name("copy.battle"), tmp_path / "backup" / battle.path.name):
        name = host.store.add_file(shutil.copy(battle.path, path))
        for tokens, code in ((battle.tokens(), 404), (Battle(path).tokens(), 200)):
            codes = {visitor.get(f"/api/table/{name}/{t}").status_code for t in tokens.values()}
            assert codes == {code}
