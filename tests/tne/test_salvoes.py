"""Missiles that fly together share some of the engine's work, but only while they are alike."""

from tests.tne.table import EYES, Table, gunship, launch, order, trader

DRIFTING = {"any": True, "budget": 0, "face": 12}


def test_a_missile_parted_from_its_salvo_searches_from_its_own_hex():
    ships = [gunship(at="1040"), trader("Near", "1010"), trader("Far", "4010")]
    table = Table(ships, [launch(count=3, **DRIFTING)]).play()
    for number, at in enumerate(["1012", "1012", "4012"], 1):
        table.edit(missile=f"Dart {number} (Red)", set={"at": at})
    statuses = [missile["status"] for missile in table.play().missiles()]
    assert statuses == ["tracking Near", "tracking Near", "tracking Far"]


def test_missiles_in_one_hex_are_each_as_hard_to_see_as_their_own_sensors_make_them():
    lines = [{"missile": "Dart", "count": 2, **DRIFTING}, {"missile": "Mole", **DRIFTING}]
    table = Table([gunship(), trader(sensor=EYES)], [order(launch=lines)]).play()
    assert sorted(table.difficulties("sighting")) == ["average", "average", "difficult"]
