"""Every attribute of every object in a battle survives saving, including any that is new."""

import json
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.games import game as rule_set
from birdsaway.games.tne import saving as tne
from birdsaway.games.yags import saving as yags
from birdsaway.ruleset.captains import COMPUTER, RECKLESS, captains_orders
from birdsaway.ruleset.saving import Saver, attributes
from birdsaway.scenario.edits import check_edit
from tests.play.battles import scenario

SAVING = {"tne": tne, "yags": yags}
SAVERS = {s.kind: s for m in SAVING.values() for s in vars(m).values() if isinstance(s, Saver)}
SMALL = [s for s in birdsaway.scenarios().values() if len(s.ships) < 10]
STARTING = ("sheet", "at", "velocity", "heading", "speed", "clockwise_next")
# A TNE hull reads these from its starting sheet too, and remembers hulls made from it.
STARTING += ("working", "sensors_active", "casters", "_variants")
interpreted = pytest.mark.skipif(birdsaway.compiled(), reason="Compiled classes cannot be patched.")


def differences(one, other, path, met, ignored=()):
    """Walks both object graphs. What was one object must again be one object, if it is a piece."""
    if one is other:
        return
    if type(one) is not type(other):
        yield f"{path}: {one!r} became {other!r}"
    elif isinstance(one, dict) and one.keys() == other.keys():
        for key in one:
            yield from differences(one[key], other[key], f"{path}[{key!r}]", met)
    elif isinstance(one, list | tuple) and len(one) == len(other):
        for n, pair in enumerate(zip(one, other, strict=True)):
            yield from differences(*pair, f"{path}[{n}]", met)
    elif not type(one).__module__.startswith("birdsaway"):
        if one != other:
            yield f"{path}: {one!r} became {other!r}"
    elif id(one) in met and hasattr(one, "known_as"):
        if met[id(one)] is not other:
            yield f"{path} is now a copy"
    else:
        met[id(one)] = other
        was, now = attributes(one), attributes(other)
        saver = SAVERS.get(type(one))
        for name in was.keys() - {*ignored, *(saver.transient if saver else ())}:
            # A hull also holds its ship's starting values, which saving brings up to date.
            starting = {*was, *STARTING} if name == "hull" else ()
            yield from differences(was[name], now[name], f"{path}.{name}", met, starting)


def resumed(setup, fight):
    return setup.resume(json.loads(json.dumps(fight.dump())))


def texts(log):
    return [(list(event.seats), event.text()) for event in log.events]


@pytest.mark.parametrize("plan", SMALL, ids=lambda plan: plan.title)
@pytest.mark.parametrize("kind", [None, COMPUTER, RECKLESS])
def test_every_field_survives_saving_and_the_battle_goes_the_same_way(plan, kind):
    rules = rule_set(plan.rules)
    plan = replace(plan, captains=dict.fromkeys(plan.sides if kind else (), kind))
    setup = rules.prepare(plan)
    for seed in range(2 if kind else 6):
        fight = setup.start()
        for _ in range(min(plan.turns, 8)):
            copy, logs = resumed(setup, fight), (Log(), Log())
            assert list(differences(fight.battle, copy.battle, "battle", {})) == []
            orders = captains_orders(rules, plan, fight)
            for each, log in zip((fight, copy), logs, strict=True):
                each.play(SeededDice(seed), log, orders)
            assert (texts(logs[0]), fight.dump()) == (texts(logs[1]), copy.dump())


def under_way(game):
    plan = scenario(game)
    setup = rule_set(plan.rules).prepare(plan)
    fight = setup.start()
    while not fight.battle.missiles:
        fight.play(SeededDice(1), None, None)
    return setup, fight


def give_attribute(monkeypatch, kind, name, start):
    made = kind.__init__

    def init(self, *arguments):
        made(self, *arguments)
        setattr(self, name, start)

    monkeypatch.setattr(kind, "__init__", init)


def holders(fight):
    ships = fight.battle.ships
    ship = next(iter(ships.values() if isinstance(ships, dict) else ships))
    return {"BATTLE": fight.battle, "SHIP": ship, "MISSILE": fight.battle.missiles[0]}


@interpreted
@pytest.mark.parametrize("holder", ["BATTLE", "SHIP", "MISSILE"])
def test_a_new_attribute_is_saved_and_an_older_file_gives_its_start(game, holder, monkeypatch):
    setup, fight = under_way(game)
    older = fight.dump()
    give_attribute(monkeypatch, type(holders(fight)[holder]), "novelty", "start")
    fight = setup.resume(older)
    assert holders(fight)[holder].novelty == "start"
    for value in (3, None, [0.5, (1, 2)], {"$": {2: {"a", "b"}}}, holders(fight)["SHIP"]):
        holders(fight)[holder].novelty = value
        assert list(differences(fight.battle, resumed(setup, fight).battle, "battle", {})) == []


@interpreted
def test_a_new_attribute_outlasts_an_edit_to_its_ship(game, monkeypatch):
    give_attribute(monkeypatch, SAVING[scenario(game).rules].SHIP.kind, "novelty", 0)
    _, fight = under_way(game)
    ship, plan = holders(fight)["SHIP"], scenario(game)
    ship.novelty = 7
    edit = {"ship": ship.name, "set": {"damage": 1}}
    fight.edit(check_edit(rule_set(plan.rules), plan.tables, fight.view("referee"), edit), Log())
    assert (holders(fight)["SHIP"].damage, holders(fight)["SHIP"].novelty) == (1, 7)


@interpreted
def test_an_attribute_named_for_a_key_is_in_the_sheet(game, monkeypatch):
    saver = SAVING[scenario(game).rules].SHIP
    give_attribute(monkeypatch, saver.kind, "armour", 0)
    monkeypatch.setattr(saver, "_live_keys", [])
    _, fight = under_way(game)
    ship = holders(fight)["SHIP"]
    ship.armour = 77
    (view,) = (view for view in fight.view("referee")["ships"] if view["name"] == ship.name)
    assert view["sheet"]["armour"] == 77


@interpreted
def test_an_attribute_that_cannot_be_stored_is_refused_rather_than_lost(game):
    _, fight = under_way(game)
    fight.battle.novelty = Log()
    with pytest.raises(TypeError, match="needs a Codec"):
        fight.dump()


@pytest.mark.parametrize("holder", ["SHIP", "MISSILE"])
def test_every_saved_attribute_of_a_piece_says_who_may_know_it(game, holder):
    """Declare a new one in the game's `saving.py`, so that views and look-aheads can follow."""
    saver = getattr(SAVING[scenario(game).rules], holder)
    piece = holders(under_way(game)[1])[holder]
    undeclared = attributes(piece).keys() - saver.left_out - saver.declared
    assert undeclared == set()


def test_a_fight_resumed_like_another_shares_nothing_that_changes(game):
    setup, fight = under_way(game)
    state = fight.dump()
    before = json.dumps(state)
    like, alone = setup.resume(state), resumed(setup, fight)
    quick = setup.resume(state, like)
    for each in (quick, alone) * 4:
        each.play(SeededDice(1), None, None)
    assert quick.dump() == alone.dump()
    assert json.dumps(like.dump()) == json.dumps(state) == before
