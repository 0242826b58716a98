from pathlib import Path

import pytest

from birdsaway.scenario.files import LIBRARY
from birdsaway.scenario.load import built_in
from tests.web.seats import Seat, messages

DUEL = built_in()["duel"].read_text("utf-8")


def start(client, **wanted):
    return Seat(client, client.post("/api/battles", json=wanted).json()["link"])


def test_every_built_in_scenario_is_offered_with_a_picture(client):
    offered = {each["name"]: each for each in client.get("/api/scenarios").json()}
    assert offered.keys() == built_in().keys()
    assert [side["name"] for side in offered["duel"]["sides"]] == ["Blue", "Red"]
    assert "Iron Margin" in client.get("/api/scenarios/duel/map.svg").text


def test_a_battle_is_saved_listed_and_archived(host, client):
    referee = start(client, built_in="duel")
    referee.act("turn")
    (saved,) = client.get("/api/battles").json()
    assert (saved["title"], saved["turn"]) == ("Frigate against cruiser", 1)
    assert saved["link"] == referee.link
    client.delete(f"/api/battles/{saved['name']}")
    assert client.get("/api/battles").json() == []
    assert referee.get().status_code == 404
    assert len(list(host.store.folder.glob("archive/*.battle"))) == 1


def test_a_damaged_file_is_listed_with_its_fault(host, client):
    (host.store.folder / "junk.battle").write_text("not a battle")
    (listed,) = client.get("/api/battles").json()
    assert listed["fault"].startswith("This is not a battle file")
    assert listed["saved"] == (host.store.folder / "junk.battle").stat().st_mtime


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_uploads_bytes_are_read_as_a_files_are(client, encoding):
    answer = client.post("/api/text", content='title = "Frégate"'.encode(encoding))
    assert answer.json() == {"text": 'title = "Frégate"'}


def test_the_scenarios_orders_can_be_left_out(client):
    assert start(client, built_in="duel").status["orders"]["Blue"]["orders"] != []
    assert start(client, built_in="duel", scripted=False).status["orders"]["Blue"]["orders"] == []


def test_captains_and_dice_are_chosen_at_the_start(client):
    sides = start(client, toml=DUEL, captains={"red": "reckless"}, real_dice=["Blue"]).status[
        "sides"
    ]
    assert [(side["captain"], side["real_dice"]) for side in sides] == [
        (None, True),
        ("reckless", False),
    ]


def test_an_uploads_faults_have_their_lines(client):
    typo = DUEL.replace("soak = 70", "sook = 70")
    faults = client.post("/api/scenarios/outline", json={"toml": typo}).json()["faults"]
    line = DUEL.splitlines().index("soak = 70") + 1
    assert (line, 'Unknown key "sook". Did you mean "soak"?') in [
        (fault["line"], fault["message"]) for fault in faults
    ]


def test_a_request_cannot_make_the_server_read_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.toml").write_text("[attack]\ntarget = 10\n")
    (tmp_path / "mine.toml").write_text(DUEL)
    upload = client.post("/api/battles", json={"toml": f'house_rules = "ours.toml"\n{DUEL}'})
    assert messages(upload)[0].startswith("No file can be read from here")
    by_name = client.post("/api/battles", json={"built_in": str(tmp_path / "mine.toml")})
    assert messages(by_name)[0].startswith("Unknown built-in scenario")


def test_house_rules_are_shown_to_the_table(client):
    referee = start(client, toml=f"{DUEL}\n[house_rules.attack]\ntarget = 10\n")
    changed = [{"rule": "Y10", "words": "attack.target = 10 (standard: 15)"}]
    assert referee.get("about").json()["house_rules"] == changed


def test_measuring_snaps_to_the_board(visitor):
    def measure(grid, **point):
        return visitor.get(f"/api/boards/{grid}/point", params=point)

    on_hexes = measure("hex", x=4.3, y=9.4, from_x=4.3, from_y=6.6).json()
    assert (on_hexes["place"], on_hexes["offset"], on_hexes["words"]) == (
        "0510",
        {"6": 3},
        "3 hexes",
    )
    assert measure("inch", x=3, y=4).json()["words"] == '5"'
    assert measure("inch", x="nan", y=0).status_code == 422


def test_a_battle_that_another_click_has_just_archived_is_not_found(host, client, monkeypatch):
    name = client.post("/api/battles", json={"built_in": "duel"}).json()["name"]
    monkeypatch.setattr(Path, "mkdir", lambda *_, **__: host.store.files()[name].unlink())
    assert client.delete(f"/api/battles/{name}").status_code == 404


def test_a_battle_that_cannot_be_archived_stays_on_the_list(host, client):
    name = client.post("/api/battles", json={"built_in": "duel"}).json()["name"]
    (host.store.folder / "archive").touch()
    (message,) = messages(client.delete(f"/api/battles/{name}"))
    assert message.startswith("Cannot move this battle to the archive folder")
    assert [battle["name"] for battle in client.get("/api/battles").json()] == [name]


def test_every_scenario_of_the_library_is_on_one_shelf_with_the_first_lesson_first(client):
    offered = client.get("/api/scenarios").json()
    assert sorted(each["name"] for each in offered) == sorted(
        f.stem for f in LIBRARY.glob("*.toml")
    )
    assert (offered[0]["name"], offered[0]["shelf"]) == ("first-shot", "Lessons in YAGS")
