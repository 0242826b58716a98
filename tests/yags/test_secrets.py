"""Y22: two battles that differ only in a secret give a side the same bytes."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.scenario.load import check_scenario, load_scenario
from tests.loaded_dice import LoadedDice
from tests.sweep import cases
from tests.yags.battles import (
    HEAVY_TURRET,
    RULES,
    TURRET,
    Battle,
    data,
    faults,
    fight,
    launch,
    written,
)

WATCHERS = ("Red", "spectator")
GUARDED = {"at": [150, 0], "thrust": 2, "evasion": 9, "guns": [TURRET], "dampers": 1}
# It stands beside the missiles' path, and shoots at them as they pass.
PICKET = {"name": "Picket", "side": "Red", "at": [22, 4], "guns": [TURRET]}

secrets = st.fixed_dictionaries(
    {
        "names": st.permutations(["Asp", "Boa", "Krait"]),
        "warheads": st.lists(
            st.sampled_from(["nuclear", "kinetic", "laser", "ecm"]), min_size=3, max_size=3
        ),
        "tl": st.integers(10, 12),
        "drive": st.sampled_from(["standard", "long-range"]),
        "target": st.sampled_from(["Mark", "Picket"]),
        "dodge": st.booleans(),
        "split": st.integers(1, 3),
        "spare": st.integers(0, 9),
        "later": st.booleans(),
    }
)


class Overheard(LoadedDice):
    """Keeps the words with which each side would be asked for real dice."""

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.words = []

    def draw(self, lots, who, among):
        return self.rest.draw(lots, who, among)

    def face(self, why, who, against, nth, die):
        self.words.append((why.roller(who), why.rule, why.sides, why.purpose(who, against, nth)))
        return super().face(why, who, against, nth, die)


def watched(secret, seed, gun):
    """Three missiles fly the same hand-steered course, and attack nothing yet."""
    names, first = secret["names"], secret["split"]
    designs = {
        name: written(secret["tl"], warhead=warhead, drive=secret["drive"])
        for name, warhead in zip(names, secret["warheads"], strict=True)
    }
    # Y22: a missile that dodges point defence is seen to do so.
    dodge = secret["dodge"] and gun is HEAVY_TURRET
    picket = {**PICKET, "guns": [gun]}
    line = {"target": secret["target"], "dodge": dodge, "burn": [4, 0], "arrive": 9}
    lines = [(names[0], first), (names[1], 3 - first)]
    orders = [launch(missile=name, count=count, **line) for name, count in lines if count]
    if secret["later"]:
        orders.append(launch(8, missile=names[0]))
    stock = {names[0]: 5, names[1]: 3, names[2]: secret["spare"]}
    archer = {"magazine": stock, "magazine_tons": 9 + secret["spare"]}
    battle = Battle(data(orders, designs=designs, archer=archer, mark=GUARDED, more=[picket]))
    battle.dice = Overheard(seed)
    battle.play()
    for _ in range(3):
        flying = [m["name"] for m in battle.missiles("Blue") if not m["fate"]]
        steer = [{"missile": name, "burn": [1, 0]} for name in flying]
        battle.play(Blue=[{"ship": "Archer", "steer": steer}])
    battle.edit(ship="Archer", set={"magazine": {names[2]: secret["spare"] // 2}})
    asked = [words for words in battle.dice.words if words[0] == "Red"]
    assert asked
    return [json.dumps(battle.seen[seat][:-1]) for seat in WATCHERS], asked, battle


@settings(max_examples=cases(40))
@given(secrets, secrets, st.integers(0, 999), st.sampled_from([TURRET, HEAVY_TURRET]))
def test_secrets_change_no_byte_that_the_enemy_or_a_spectator_gets(one, other, seed, gun):
    *first, battle = watched(one, seed, gun)
    *second, twin = watched(other, seed, gun)
    assert first == second
    for seat in WATCHERS:
        assert battle.bytes_for(seat) == twin.bytes_for(seat)
        assert battle.seen[seat][-1]["events"] == []


@given(st.integers(0, 999))
@settings(max_examples=cases(10))
def test_a_designs_name_stays_secret_through_its_attack(seed):
    def seen(name):
        designs = {name: written(warhead="nuclear")}
        orders = [launch(missile=name, count=4, dodge=True)]
        battle = Battle(data(orders, designs=designs, mark=GUARDED), {}, seed).finish()
        assert battle.events("declare", "Red")
        return [battle.bytes_for(seat) for seat in WATCHERS]

    assert seen("Asp") == seen("Krait")


def test_a_spent_missile_looks_and_is_shot_at_like_a_live_one():
    def seen(fuel):
        battle = fight([], {"gun": [2, 2, 20]}, mark={"guns": [TURRET]})
        missile = {"ship": "Archer", "missile": "Bird", "target": "Mark", "arrive": 5}
        battle.edit(add_missile={**missile, "fuel": fuel, "velocity": [4, 0]}).play(4)
        return battle.fight.fates(), [battle.bytes_for(seat) for seat in WATCHERS]

    (spent, one), (live, other) = seen(0), seen(45)
    assert (spent, live) == (["spent"], ["shot down"])
    assert one == other


def test_a_boosted_light_missile_passes_for_a_heavy_one():
    def seen(**bird):
        battle = fight([launch(burn=[3, 0])], {"gun": 20}, mark={"guns": [TURRET]}, **bird)
        return battle.play().bytes_for("Red")

    assert seen(booster=True) == seen(kind="heavy")


def test_a_contact_shows_its_size_and_whether_guns_can_engage_it():
    contact = fight(drive="fast", mark={"at": [50, 0]}).play().missile("Red")
    assert (contact["name"], contact["zones"]) == ("Contact 1", [])
    assert contact["details"] == [("Size", "8"), ("Guns", "point defence only")]


def test_an_attack_gives_away_warhead_target_fuel_and_dodge():
    sheet = fight([launch(dodge=True)], drive="fast").play().missile("Red")["sheet"]
    revealed = [sheet[key] for key in ("warhead", "target", "fuel", "dodge")]
    assert revealed == ["kinetic", "Mark", 10, True]
    assert "design" not in sheet


def test_zones_show_own_reach_and_every_working_damper():
    battle = fight(warhead="laser", mark={"at": [90, 0], "dampers": 1}).play()
    assert battle.missile("Blue")["zones"] == [{"kind": "reach", "radius": 19}]
    assert battle.ship(seat="Blue")["zones"] == [{"kind": "damper", "radius": 3}]


def test_a_refusal_names_no_secret():
    battle = fight(mark={"at": [90, 0]}).play()
    (fault,) = faults(lambda: battle.check("Red", [{"ship": "Mark", "engage": ["Bird 1"]}]))
    assert fault.message == 'Unknown missile "Bird 1". Choose from: Contact 1.'


def test_an_order_that_the_referee_writes_names_no_enemy_design():
    scenario = check_scenario(data([{"turn": 2, "ship": "Mark", "engage": ["Bird 1"]}]))
    assert scenario.orders[0]["engage"] == ["Contact 1"]


@pytest.mark.parametrize("seed", range(4))
def test_the_referee_may_engage_a_missile_by_its_own_name(seed):
    designs = {"Bird": written(), "Bomb": written(warhead="nuclear")}
    battle = fight([launch(), launch(missile="Bomb", count=5)], designs=designs)
    battle.dice = SeededDice(seed)
    seen_as = dict(battle.play().missile()["details"]).get("Seen as", "Contact 1")
    (order,) = battle.check("referee", [{"ship": "Mark", "engage": ["Bird 1"]}])
    assert order["engage"] == [seen_as]


def test_a_scenario_cannot_have_a_side_steer_an_enemy_design():
    order = {"turn": 2, "ship": "Mark", "steer": [{"missile": "Bird 1", "burn": [1, 0]}]}
    (fault,) = faults(lambda: check_scenario(data([order])))
    assert fault.message == "A side can steer only its own missiles."


CONTACT_KEYS = {
    "side",
    "number",
    "ship",
    "launched",
    "at",
    "velocity",
    "size",
    "engageable",
    "ended",
}
# Views are most of the cost, and differ little from battle to battle.
VIEWED_ONE_IN = 10


@pytest.mark.parametrize("first", [0, cases(1000)])
def test_duel_never_crashes_overspends_or_leaks(first):
    scenario = load_scenario("duel")
    setup = RULES.prepare(scenario)
    hidden = {"Red": ("Needle", "Lancet", "Sprinter"), "spectator": tuple(scenario.missiles)}
    for seed in range(first, first + cases(1000)):
        battle, dice, before = setup.start(), SeededDice(seed), {}
        while not battle.settled() and battle.turn < scenario.turns:
            log = Log()
            battle.play(dice, log, None)
            for missile in battle.battle.missiles:
                spent = before.get(missile.number, missile.design.delta_v) - missile.fuel
                assert 0 <= spent <= missile.design.thrust + 1e-6
                assert missile.fuel >= 0
                before[missile.number] = missile.fuel
            for seat in ("Blue", "Red", "spectator"):
                told = repr([e.facts for e in log.events if seat in e.seats])
                assert not any(name in told for name in hidden.get(seat, ()))
                if seed % VIEWED_ONE_IN:
                    continue
                view = battle.view(seat)
                enemy = [m for m in view["missiles"] if m["side"] != seat]
                assert all(m["name"].startswith("Contact ") for m in enemy)
                flying = [m for m in enemy if m["fate"] is None]
                assert all(m["sheet"].keys() == CONTACT_KEYS for m in flying)
                assert all("magazine" not in s["sheet"] for s in view["ships"] if s["side"] != seat)
                assert not any(name in repr(view["designs"]) for name in hidden.get(seat, ()))
        assert battle.settled()
