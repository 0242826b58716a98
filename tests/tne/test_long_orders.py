"""Checking many lines of orders does not go over the ships again for each."""

import pytest

import birdsaway
from birdsaway.games.tne.checks import launches


def test_the_ships_are_looked_over_no_more_often_for_more_lines(tmp_path, monkeypatch):
    battle = birdsaway.new_battle("twins", tmp_path / "twins.battle")
    (design, *_), looks = battle.scenario.ships[0]["magazine"], []
    class_key = launches.class_key
    monkeypatch.setattr(launches, "class_key", lambda ship: looks.append(1) or class_key(ship))

    def looks_for(lines):
        looks.clear()
        launch = [{"missile": design, "seek": ["Magpie"]}] * lines
        with pytest.raises(birdsaway.BadInput, match="Missiles ordered"):
            battle.give_orders("Customs", [{"ship": "Excise", "launch": launch}])
        return len(looks)

    assert looks_for(30) == looks_for(60) > 0
