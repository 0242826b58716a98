import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.analysis.report import turn_view, worded
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.scenario.load import load_scenario
from tests.loaded_dice import LoadedDice
from tests.sweep import cases, seeds
from tests.tne.skirmish import Frame, skirmish
from tests.tne.table import EYES, TNE, Table, gunship, launch, order, scenario, trader

CONVOY = load_scenario("convoy")
SETUP = TNE.prepare(CONVOY)
SEEDS = st.integers(0, 2**63 - 1)
SEATS = ("referee", "Raiders", "Convoy", "spectator")


def step(fight, dice, seats):
    log = Log()
    fight.play(dice, log, None)
    events = worded(log)
    return json.dumps([turn_view(fight, events, seat) for seat in seats])


def history(setting, dice, seats, turns=6):
    fight = TNE.prepare(setting).start()
    return [step(fight, dice, seats) for _ in range(turns)]


def without_own_beliefs(view):
    """A side may know the believed asset of its own missiles, and of no others."""
    for missile in view["missiles"]:
        if missile["side"] == "Convoy" and "flight" in missile["sheet"]:
            assert missile["sheet"]["flight"].pop("believed") == missile["sheet"]["asset"]
    return view


def test_many_seeds_of_convoy_keep_their_fuel_and_their_secrets():
    seen = Counter()
    for seed in seeds(2000):
        fight, dice, before = SETUP.start(), SeededDice(seed), {}
        while fight.turn < CONVOY.turns and not fight.settled():
            log = Log()
            fight.play(dice, log, None)
            for missile in fight.battle.missiles:
                fuel = before.get(missile.key, missile.design.fuel)
                assert max(0, fuel - missile.design.thrust) <= missile.fuel <= fuel
                before[missile.key] = missile.fuel
            assert all(ship.fuel >= 0 for ship in fight.battle.ships)
            for event in log.events:
                if event.seats != ["referee"]:
                    assert event.kind not in ("checked", "misguided", "foretold")
                    assert (
                        event.rule not in ("T11", "T13", "T14", "T15") or "task" not in event.facts
                    )
            # Views are most of the cost, and one battle in five meets every kind of event.
            viewed = seed % 5 == 0
            seen.update(event.kind for event in log.events if viewed)
            view = without_own_beliefs(fight.view("Convoy")) if viewed else None
            convoy = str([view, [e.facts for e in log.events if "Convoy" in e.seats]])
            assert not any(
                word in convoy for word in ("Lurker", "true_asset", "(Raiders)", "believed")
            )
    assert all(seen[kind] for kind in ("attack", "shot", "lost_track", "regain", "misguided"))


@settings(max_examples=cases(30))
@given(SEEDS, st.integers(0, 8))
def test_resuming_every_turn_or_keeping_no_log_changes_nothing(seed, fault):
    faces = {"programming": 20, "check": 20, "misguided": fault} if fault else {}
    straight, resumed, quiet = SETUP.start(), SETUP.start(), SETUP.start()
    for _ in range(7):
        resumed = SETUP.resume(json.loads(json.dumps(resumed.dump())))
        told = step(straight, LoadedDice(faces, seed), SEATS)
        assert step(resumed, LoadedDice(faces, seed), SEATS) == told
        quiet.play(LoadedDice(faces, seed), None, None)
        assert quiet.dump() == straight.dump() == resumed.dump()


@settings(max_examples=cases(20))
@given(SEEDS, st.permutations(CONVOY.ships))
def test_the_order_of_ships_changes_nothing(seed, ships):
    def outcome(setting):
        fight, dice = TNE.prepare(setting).start(), SeededDice(seed)
        for _ in range(8):
            fight.play(dice, None, None)
        return sorted(fight.standing()), fight.fates()

    assert outcome(replace(CONVOY, ships=ships)) == outcome(CONVOY)


@settings(max_examples=cases(40))
@given(st.integers(0, 10**6))
def test_a_settled_battle_stays_as_it_is(seed):
    fight = TNE.prepare(scenario(*skirmish(seed, Frame()))).start()
    dice, settled = SeededDice(seed), []
    for _ in range(30):
        fight.play(dice, None, None)
        if settled or fight.settled():
            settled.append((fight.standing(), fight.fates()))
    assert all(later == settled[0] for later in settled)


@settings(max_examples=cases(25))
@given(SEEDS, st.integers(1, 9), st.booleans(), st.integers(0, 4))
def test_t24_enemy_secrets_change_no_byte(seed, stock, extended, evade):
    def battle(hunter, *orders):
        ships = [hunter, trader(at="1024", sensor=EYES)]
        return history(scenario(ships, orders), LoadedDice({}, seed), ("Blue", "spectator"))

    secretive = gunship(fuel=9, magazine={"Dart": 4, "Mole": stock})
    other = battle(
        secretive,
        launch(target="Prey", extended=extended),
        order(evade=evade, program={"missile": "Mole", "difficulty": "impossible"}),
    )
    assert other == battle(gunship(), launch(target="Prey"))


def test_t24_an_unseen_missile_leaves_no_gap_in_the_numbers():
    def battle(*first):
        orders = [*first, launch(2, target="Prey")]
        ships = [gunship(), trader(at="1024", sensor={"range": 1, "asset": 12})]
        return history(scenario(ships, orders), SeededDice(3), ("Blue", "spectator"))

    assert battle(launch(any=True, toward="1000")) == battle()
    assert "Contact 1" in "".join(battle())


@pytest.mark.parametrize("fault", [2, 3, 4, 6, 7, 8])
def test_t24_a_fault_is_hidden_until_it_shows(fault):
    def battle(**truth):
        ready = {"missile": "Dart", "keep": 1, "asset": 15, **truth}
        setting = scenario(
            [gunship(programmed=ready), trader(at="1090")], [launch(any=True, budget=2)]
        )
        return history(setting, LoadedDice({"runaway": 3, "turnabout": 3, "fuse": 6}), ["Red"], 2)

    assert battle(fault=fault, true_asset=4) == battle()


def test_t24_the_referees_programming_roll_is_secret():
    def battle(check):
        return history(CONVOY, LoadedDice({"check": check}), SEATS[1:], 1)

    assert battle(1) == battle(20)


def test_edits_last_and_tell_each_seat_only_its_own():
    table = Table([gunship(), trader(at="1040")], [launch(target="Prey")]).play()
    table.edit(ship="Hunter", set={"fuel": 3, "magazine": {"Mole": 1}, "damage": 7})
    table.edit(missile="Dart 1 (Red)", set={"true_asset": 2, "fuel": 12})
    assert [f["set"] for f in table.told("edited", "Blue")] == [{"damage": 7}]
    assert table.told("edited", "Red")[1] == {"name": "Dart 1", "set": {"fuel": 12}}
    sheet = table.play().ship("Hunter")["sheet"]
    assert (sheet["fuel"], sheet["magazine"]) == (3, {"Dart": 5, "Mole": 1})


def test_ships_and_missiles_come_and_go():
    table = Table([gunship(), trader(at="1024")], [launch(target="Prey"), launch(2, target="Prey")])
    table.play().edit(add_ship=trader("Late", "1020")).edit(remove_ship="Prey")
    table.edit(add_missile={"ship": "Hunter", "missile": "Mole", "target": "Late", "at": "1019"})
    table.edit(remove_missile="Dart 1 (Red)").play()
    assert (table.fight.fates(), table.ship("Late")["damage"]) == (["removed", "hit"], 126)
    assert "Mole" not in table.text("Blue")
    assert "cannot fire at Prey" in table.text("Red")


@pytest.mark.parametrize(
    "change",
    [
        "tasks.die=30", "tasks.catastrophe=1", "difficulties.difficult=0.1", "packages.12.attack=3",
        "airframes.standard.thrust=2", "warheads.medium.damage=1/2-9", "sensors.active.range=5",
        "memory.attack_point=9", "bands.difficult=1", "seeker.cone=5", "seeker.regain=impossible",
        "attack.difficulty=impossible", "attack.evade_per_level=1", "attack.twin_levels=3",
        "attack.hits_dice=3", "programming.difficult.flat=5", "misguided.die=2",
        "sighting.missile_levels=4", "sighting.active_levels=0", "defence.missile_levels=3",
        "defence.damper=impossible", "autopilot.reserve=3/4", "autopilot.budget=0",
    ],
)  # fmt: skip
def test_each_kind_of_table_entry_reaches_play(change):
    path, value = change.split("=")
    house = value
    for key in reversed(path.split(".")):
        house = {key: house}
    changed = replace(CONVOY, tables=scenario([gunship(magazine={})], (), house, {}).tables)

    def outcome(setting, seed):
        fight, dice = TNE.prepare(setting).start(), SeededDice(seed)
        for _ in range(8):
            fight.play(dice, None, None)
        return fight.standing(), fight.fates()

    assert any(outcome(changed, seed) != outcome(CONVOY, seed) for seed in range(300))
