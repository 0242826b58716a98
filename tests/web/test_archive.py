"""Whatever is archived is listed, and can be restored."""

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.web.seats import Seat

TITLE = "Frigate against cruiser"


def archive(client):
    return [(each["list"], each["title"]) for each in client.get("/api/archive").json()]


def put_away(client, kind, name):
    """The address that brings it back."""
    return f"/api/archive/{kind}/{client.delete(f'/api/{kind}/{name}').json()['name']}"


def test_a_restored_battle_is_as_it_was_and_its_links_work_again(client):
    entry = client.post("/api/battles", json={"built_in": "duel"}).json()
    referee = Seat(client, entry["link"])
    referee.act("turn")
    back = put_away(client, "battles", entry["name"])
    assert (archive(client), referee.get().status_code) == ([("battles", TITLE)], 404)
    assert client.post(back).json() == {"name": entry["name"]}
    assert (archive(client), referee.status["turn"]) == ([], 1)
    assert client.post(back).status_code == 404


def test_restoring_replaces_no_file_that_has_taken_its_name(host, client):
    file = host.store.folder / "ours.battle"
    file.write_text("damaged")
    back = put_away(client, "battles", client.get("/api/battles").json()[0]["name"])
    assert archive(client)[0][1].startswith("ours-")
    Battle.create(file, load_scenario("duel"))
    client.post(back).raise_for_status()
    assert sorted("fault" in each for each in client.get("/api/battles").json()) == [False, True]


def test_a_battle_kept_elsewhere_is_archived_and_restored_where_it_lies(host, client, tmp_path):
    Battle.create(tmp_path / "mine.battle", load_scenario("duel"))
    name = host.store.add_file(tmp_path / "mine.battle")
    back = put_away(client, "battles", name)
    assert (archive(client), client.get("/api/battles").json()) == ([("battles", TITLE)], [])
    client.post(back).raise_for_status()
    assert host.store.files() == {name: tmp_path / "mine.battle"}


def test_a_restored_draft_stands_beside_its_namesake(client):
    first = client.post("/api/drafts", json={"built_in": "duel"}).json()
    back = put_away(client, "drafts", first["name"])
    assert archive(client) == [("drafts", TITLE)]
    client.post("/api/drafts", json={"toml": f"{first['toml']}# Newer.\n"})
    restored = client.post(back).json()["name"]
    assert client.get(f"/api/drafts/{restored}").json()["toml"] == first["toml"]
    assert (archive(client), len(client.get("/api/drafts").json())) == ([], 2)
