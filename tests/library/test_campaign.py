"""The free trader's three battles."""

import pytest

import birdsaway

PARTS = ["trader-1", "trader-2", "trader-3"]
TRADERS = ["Free traders"]


def trader(ships):
    return next(ship for ship in ships if ship["name"] == "Long Odds")


@pytest.mark.parametrize("name", PARTS)
def test_the_trader_has_a_fair_chance_in_each_part(name):
    found = birdsaway.simulate(name, trials=200, seed=1, jobs=1, captains=TRADERS)
    assert 0.4 <= 1 - found["ships"]["Long Odds"]["disabled"] <= 0.8
    assert 0.4 <= found["wins"]["Free traders"]["count"] / 200 <= 0.8


@pytest.mark.parametrize("ending", ["fought out", "disabled", "surrendered"])
def test_each_part_leads_to_the_next_however_it_ends(ending, tmp_path):
    scenario = birdsaway.load(PARTS[0])
    for part in PARTS:
        written = birdsaway.load(part)
        assert (scenario.title, scenario.victory) == (written.title, written.victory)
        assert scenario.side_of == written.side_of
        assert written.captains.items() <= scenario.captains.items()
        battle = birdsaway.new_battle(scenario, tmp_path / part, seed=1, captains=TRADERS)
        assert not trader(battle.position()["ships"])["disabled"]
        if ending == "disabled":
            battle.edit({"ship": "Long Odds", "set": {"damage": "+1000"}})
        elif ending == "surrendered":
            battle.give_orders("Free traders", [{"ship": "Long Odds", "surrender": True}])
        battle.play_out()
        scenario = birdsaway.next_scenario(battle)
        now = trader(battle.position()["ships"])["sheet"]
        assert all(trader(scenario.ships)[key] == now[key] for key in ("fuel", "magazine"))
    assert not scenario.sequel
