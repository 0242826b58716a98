"""One file that holds every battle and draft."""

import os
import random
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from fastapi.testclient import TestClient

import birdsaway
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from tests.web.seats import Seat, messages


@pytest.fixture
def other(tmp_path):
    """The host of another table, with nothing on it."""
    host = open_host(tmp_path / "other")
    headers = {"Authorization": f"Bearer {host.key}"}
    with TestClient(create_app(host), "http://127.0.0.1", headers=headers) as made:
        yield made


@pytest.fixture
def seat(client):
    """The referee of a battle, on a table that also has a draft, and one of each archived."""
    battles = [client.post("/api/battles", json={"built_in": n}).json() for n in ("duel", "range")]
    drafts = [client.post("/api/drafts", json={"built_in": n}).json() for n in ("convoy", "ambush")]
    client.delete(f"/api/battles/{battles[1]['name']}")
    client.delete(f"/api/drafts/{drafts[1]['name']}")
    return Seat(client, battles[0]["link"])


def restore(client, data):
    return client.post("/api/backup", content=data)


def zipped(files, *how):
    packed = BytesIO()
    with ZipFile(packed, "w", *how) as backup:
        for name, text in files.items():
            backup.writestr(name, text)
    return packed.getvalue()


def test_another_table_gets_everything_but_the_hosts_key(host, client, other, seat):
    seat.act("turn")
    backup = client.get("/api/backup").content
    assert "host.key" not in ZipFile(BytesIO(backup)).namelist()
    assert restore(other, backup).json() == {"added": 4, "present": 0}
    (battle,) = other.get("/api/battles").json()
    assert Seat(other, battle["link"]).get("export").text == seat.get("export").text
    (draft,) = other.get("/api/drafts").json()
    path = f"/api/drafts/{draft['name']}"
    assert other.get(path).json() == client.get(path).json()
    assert ZipFile(BytesIO(other.get("/api/backup").content)).namelist() == (
        ZipFile(BytesIO(backup)).namelist()
    )
    assert restore(other, backup).json() == {"added": 0, "present": 4}


def test_restoring_keeps_later_work_beside_the_earlier(client, seat):
    backup = client.get("/api/backup").content
    seat.act("turn")
    assert restore(client, backup).json() == {"added": 1, "present": 3}
    assert sorted(battle["turn"] for battle in client.get("/api/battles").json()) == [0, 1]
    assert seat.status["turn"] == 1


def test_the_status_counts_the_work_that_the_backup_lacks(host, client, seat):
    assert client.get("/api/backup/status").json() == {"saved": None, "lacking": 4}
    client.get("/api/backup")
    assert client.get("/api/backup/status").json()["lacking"] == 0
    # A disk's clock may tick too slowly to tell two changes apart.
    for file in host.store.folder.rglob("*"):
        os.utime(file, (1000, 1000))
    seat.act("turn")
    assert client.get("/api/backup/status").json() == {"saved": 1000, "lacking": 1}


def test_a_damaged_battle_and_one_kept_elsewhere_are_backed_up_too(host, client, other, tmp_path):
    (host.store.folder / "torn.battle").write_bytes(b"Not much of a battle.")
    for folder in ("one", "two"):
        (tmp_path / folder).mkdir()
        host.store.add_file(birdsaway.new_battle("duel", tmp_path / folder / "night.db").path)
    assert restore(other, client.get("/api/backup").content).json()["added"] == 3
    faulty = ["fault" in battle for battle in other.get("/api/battles").json()]
    assert sorted(faulty) == [False, False, True]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a backup"),
        (zipped({"drafts/a.toml": "title = 'A'"})[:-30], "not a backup"),
        (zipped({"a.battle": "A", "b.battle": "Bees"}).replace(b"Bees", b"Bent"), "not a backup"),
        (zipped({"../a.battle": "A", "/b.battle": "B", "host.key": "C"}), "no battles or drafts"),
        (zipped(dict.fromkeys(map(str, range(10_001)), "")), "Too large"),
    ],
    ids=["empty", "cut short", "one file damaged", "other files", "too many"],
)
def test_a_file_that_is_no_sound_backup_changes_nothing(client, tmp_path, data, cause):
    before = set(tmp_path.rglob("*"))
    assert cause in messages(restore(client, data))[0]
    assert set(tmp_path.rglob("*")) == before


def test_the_largest_backup_that_is_made_can_be_restored(host, client, other, monkeypatch):
    (host.store.folder / "large.battle").write_bytes(random.Random(1).randbytes(5000))
    size = len(client.get("/api/backup").content)
    monkeypatch.setattr("birdsaway.web.security.BATTLE_BYTES", size)
    backup = client.get("/api/backup").content
    assert restore(other, backup).json() == {"added": 1, "present": 0}
    monkeypatch.setattr("birdsaway.web.security.BATTLE_BYTES", size - 1)
    assert restore(other, backup).status_code == 413
    assert client.get("/api/backup").status_code == 422


@pytest.mark.parametrize(
    "files",
    [[random.Random(1).randbytes(5001)], [bytes(10_001)], [b"1", b"2", b"3"]],
    ids=["zipped", "unpacked", "too many"],
)
def test_no_backup_is_made_that_could_not_be_restored(host, client, other, monkeypatch, files):
    monkeypatch.setattr("birdsaway.web.security.BATTLE_BYTES", 5000)
    monkeypatch.setattr("birdsaway.web.backup._MOST_FILES", 2)
    named = {f"{number}.battle": held for number, held in enumerate(files)}
    for name, held in named.items():
        (host.store.folder / name).write_bytes(held)
    assert "Too large" in messages(restore(other, zipped(named, ZIP_DEFLATED)))[0]
    assert "No backup was made" in messages(client.get("/api/backup"))[0]
    assert client.get("/api/backup/status").json() == {"saved": None, "lacking": len(files)}
