"""The scenarios that the pages' tests lay by name, beside the built-in ones."""

import tomllib
from dataclasses import replace

from birdsaway.scenario.load import built_in, check_scenario, load_scenario
from birdsaway.scenario.write import to_toml
from tests.forecast.test_likely import tne_raid, yags_raid
from tests.play.battles import CONVOY
from tests.play.test_coming_and_going import late, plan, sheet
from tests.tne import table as tne
from tests.tne.test_guidance import GUIDED, raider
from tests.yags import battles as yags


def marked(name, turns):
    """The scenario with each side's own copy of every design, named so that a leak would show."""
    data = tomllib.loads(built_in()[name].read_text("utf-8"))
    designs, data["missiles"] = data["missiles"], {}
    for ship in data["ships"]:
        stock = ship.get("magazine", {})
        ship["magazine"] = {f"Hush{ship['side']} {design}": n for design, n in stock.items()}
        data["missiles"] |= {f"Hush{ship['side']} {each}": designs[each] for each in stock}
    data |= {"turns": turns, "orders": []}
    assert check_scenario(data)
    return to_toml(data)


def outrun(count=1, **prey):
    """Red launches at a trader, which leaves the missiles' cone at once."""
    script = [tne.launch(target="Prey", count=count), tne.order(1, "Prey", move_to="1060")]
    return tne.scenario([tne.gunship(), tne.trader(**prey)], script)


def sitting_duck():
    """Red's missile attacks in the first turn."""
    return tne.scenario([tne.gunship(), tne.trader(thrust=0)], [tne.launch(target="Prey")])


def four_at_a_gun():
    mark = {"at": [5, 0], "guns": [yags.TURRET]}
    return check_scenario(yags.data([yags.launch(count=4)], mark=mark))


def two_at_a_laser():
    ships = [tne.gunship(), tne.trader(thrust=0, lasers=[tne.LASER], sensor=tne.EYES)]
    return tne.scenario(ships, [tne.launch(target="Prey", count=2)])


def barb_at_marigold():
    barb = {"turn": 1, "ship": "Lamprey", "launch": [{"missile": "Barb", "target": "Marigold"}]}
    return replace(load_scenario("ambush"), orders=[barb])


def hidden_prey():
    return tne.scenario([raider(), tne.trader(at="1020", hidden=True)], designs=GUIDED)


def coming_and_going():
    guard = sheet(CONVOY, "Guard", "Blue", [26, 24])
    return plan(CONVOY, guard, late(CONVOY) | {"arrives": 2, "at": [32, 28]})


def one_launcher():
    """It takes Red several turns to launch enough."""
    return tne_raid(0, prey={"thrust": 0, "lasers": [], "structure": 400}, launchers=1)


SCENARIOS = {
    "outrun": outrun,
    "outrun and watched": lambda: outrun(3, sensor={"range": 60, "asset": 20}),
    "sitting duck": sitting_duck,
    "four at a gun": four_at_a_gun,
    "two at a laser": two_at_a_laser,
    "barb at Marigold": barb_at_marigold,
    "hidden prey": hidden_prey,
    "coming and going": coming_and_going,
    "one launcher": one_launcher,
    "raid": yags_raid,
}
