"""Downloading a battle's file, and uploading one."""

from pathlib import Path

import pytest

from birdsaway.play.battle import Battle
from tests.web.seats import Seat, messages

FIXTURES = Path(__file__).parents[1] / "play" / "fixtures"


def upload(client, data):
    return client.post("/api/battle-files", content=data)


@pytest.fixture
def played(client, game):
    """A battle's entry in the list, and its file after a turn."""
    entry = client.post("/api/battles", json={"built_in": game.scenario}).json()
    Seat(client, entry["link"]).act("turn")
    return entry, client.get(f"/api/battle-files/{entry['name']}").content


def test_a_downloaded_battle_opens_anywhere_and_comes_back_with_new_links(client, played, tmp_path):
    entry, data = played
    (tmp_path / "copy.battle").write_bytes(data)
    original = Seat(client, entry["link"]).get("export").text
    assert Battle(tmp_path / "copy.battle").export() == original
    link = upload(client, data).json()["link"]
    assert link.rpartition("/")[2] != entry["link"].rpartition("/")[2]
    assert Seat(client, link).get("export").text == original
    assert len(client.get("/api/battles").json()) == 2


def test_a_file_that_is_no_sound_battle_is_refused_and_not_kept(host, client, played):
    before = set(host.store.folder.iterdir())
    assert "not a battle file" in messages(upload(client, b"title = 'Duel'" * 20))[0]
    (advice,) = messages(upload(client, b""))
    assert advice == "This is not a battle file. If it is a scenario, start a new battle from it."
    assert "damaged or cut short" in messages(upload(client, played[1][:-5000]))[0]
    assert set(host.store.folder.iterdir()) == before


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.sqlite")), ids=lambda file: file.stem)
def test_a_battle_of_the_first_release_can_be_uploaded(client, file):
    assert Seat(client, upload(client, file.read_bytes()).json()["link"]).status["turn"] > 0


def test_an_uploaded_battle_keeps_its_name_if_that_is_safe_and_free(host, client, played):
    for name in ("Week 3.battle", "Week 3.battle", "../..", "NUL"):
        client.post("/api/battle-files", params={"file": name}, content=played[1])
    stems = [path.stem for path in host.store.files().values()]
    assert (len(stems), {"week-3", "battle", "nul-battle"} <= set(stems)) == (5, True)
