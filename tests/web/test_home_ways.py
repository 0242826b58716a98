"""What the home page is told of a scenario, and how a battle that it starts is set."""

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in

HIDDEN = (
    built_in()["convoy"]
    .read_text("utf-8")
    .replace('side = "Raiders"', 'side = "Raiders"\nhidden = true', 1)
)


def only_battle(folder):
    (path,) = folder.glob("*.battle")
    return Battle(path)


def test_a_new_battle_asks_each_side_to_steer_and_nothing_else(client, host):
    client.post("/api/battles", json={"built_in": "convoy"}).raise_for_status()
    status = only_battle(host.store.folder).status()
    assert [side["ask"] for side in status["sides"]] == [["steer"]] * 2
    assert not status["stop_before_attacks"]


def test_an_outline_counts_no_hidden_ship_and_names_none_to_its_enemy(client):
    sides = client.post("/api/scenarios/outline", json={"toml": HIDDEN}).json()["sides"]
    convoy, raiders = sides
    assert (convoy["ships"], raiders["ships"]) == (3, 0)
    assert "Night Tariff" not in str(convoy["goals"])
    assert "Night Tariff" in str(raiders["goals"])
