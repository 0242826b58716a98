"""Neither the order in which things are written nor a design's name decides a battle."""

import random
from collections import Counter

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.core.hexes import column_row
from birdsaway.core.pieces import Piece, launch_key, name_key
from birdsaway.games.tne.model.missiles import Missile
from tests.loaded_dice import LoadedDice
from tests.tne.table import DESIGNS, EYES, LASER, SURE, TNE, Table, gunship, order, scenario, trader

SIDES = dict(zip("ABCDE", ["Red", "Blue", "Green", "Red", "Blue"], strict=True))
PROGRAMMED = {"missile": "Dart", "keep": 2, "asset": 16}


class FollowingDice(LoadedDice):
    """Each missile and gun meets the same dice wherever it is written.

    The same battle on these dice means the same chances on fair ones. A launch is told from the
    others by its budget, and a gun by its figures.
    """

    def face(self, why, who, against, nth, die):
        if why.name in ("laser", "damper", "fire"):
            gun = next(g for g in who.hull.guns if (g.nth, g.laser) == (nth, why.name != "damper"))
            nth = name_key(f"{gun.range} {gun.asset} {gun.rating}") % 100_000
        return self.rest.face(why, self._tag(who), self._tag(against), nth, die)

    def draw(self, lots, who, among):
        if lots.name == "launch":
            lines = enumerate(who.order.launches)
            line = next(m for n, m in lines if launch_key(who.key, self.turn, n) == among.key)
            among = Piece("", line.budget)
        return self.rest.draw(lots, self._tag(who), self._tag(among))

    def _tag(self, piece):
        return Piece("", piece.mission.budget) if isinstance(piece, Missile) else piece


def melee(seed, shuffled):
    """Three sides, with mixed guns, and too few launchers and missiles for their orders."""
    chance, budgets = random.Random(seed), iter(range(1, 200))
    dart, mole, ace = ("Zeal", "Adder", "Moth") if shuffled else ("Dart", "Mole", "Ace")

    def mixed(things):
        return shuffled.sample(things, len(things)) if shuffled else things

    def guns(count, **keys):
        figures = chance.sample([(reach, asset) for reach in (1, 2) for asset in (4, 8, 12)], count)
        return [{"range": reach, "asset": asset, **keys} for reach, asset in figures]

    ships, orders = [], []
    for name, side in SIDES.items():
        enemies = [other for other in SIDES if SIDES[other] != side]
        keys = {
            "at": list(column_row((chance.randint(0, 9), chance.randint(0, 9)))),
            "sensor": EYES,
            "lasers": mixed(guns(3, damage="1/9-36") + guns(1, damage="1/9-9")),
            "dampers": mixed(guns(2)),
            "launchers": 4,
            "blocked": chance.randint(0, 2),
            "magazine": dict(mixed([(dart, 3), (mole, 3), (ace, 1)])),
            "programmed": PROGRAMMED | {"missile": ace, "fault": chance.randint(0, 8)},
        }
        ships.append(gunship(name=name, side=side, **keys))
        for turn, first in ((1, ace), (2, dart), (3, mole)):
            lines = [
                {"missile": design, "target": chance.choice(enemies), "budget": next(budgets)}
                for design in (first, dart, dart, mole)
            ]
            one, other = chance.sample(enemies, 2)
            fire = [{"target": one, "count": 1}, {"target": other, "count": 1}]
            orders += [order(turn, name, launch=[line]) for line in lines]
            orders.append(order(turn, name, evade=chance.randint(0, 2), fire=mixed(fire)))
    designs = [(dart, DESIGNS["Dart"]), (mole, DESIGNS["Mole"]), (ace, DESIGNS["Dart"])]
    return scenario(mixed(ships), mixed(orders), designs=dict(mixed(designs)))


def outcome(seed, shuffled=None):
    fight, dice = TNE.prepare(melee(seed, shuffled)).start(), FollowingDice(seed=seed)
    for _ in range(5):
        fight.play(dice, None, None)
    known = {
        m.mission.budget: (m.fate, m.fate_turn, m.ended_by, {s: m.known_as(s) for s in others})
        for m in fight.battle.launched
        for others in [set(m.seats) - {m.side}]
    }
    return sorted(fight.standing()), known


@pytest.mark.parametrize("seed", range(25))
def test_shuffling_everything_and_renaming_the_designs(seed):
    assert outcome(seed, random.Random(seed)) == outcome(seed)


def over_seeds(ships, orders, measure):
    """How often, of 600 battles, each thing is so after one turn."""
    setup, seen = TNE.prepare(scenario(ships, orders)), Counter()
    for seed in range(600):
        fight = setup.start()
        fight.play(SeededDice(seed), None, None)
        seen.update(measure(fight))
    return seen


def pair():
    ships = [gunship(programmed=PROGRAMMED), trader(sensor=EYES, lasers=[LASER])]
    return ships, [order(launch=[{"missile": "Dart", "count": 2, "target": "Prey"}])]


def test_a_programmed_missile_is_shot_down_as_often_as_its_partner():
    fates = over_seeds(*pair(), lambda fight: enumerate(fight.fates()))
    # One shot at 12 on a d20, which takes either alike.
    assert [fates[n, "shot down"] for n in (0, 1)] == pytest.approx([180, 180], abs=35)


@pytest.mark.parametrize(("seat", "first"), [("Blue", "Contact 1"), ("spectator", "Missile 1")])
def test_either_of_two_missiles_may_be_numbered_first(seat, first):
    names = over_seeds(*pair(), lambda f: enumerate(m.known_as(seat) for m in f.battle.launched))
    assert [names[n, first] for n in (0, 1)] == pytest.approx([300, 300], abs=40)


def test_a_short_launch_takes_the_programmed_missile_and_any_other_alike():
    lines = [{"missile": "Mole", "target": "Prey"}, {"missile": "Dart", "count": 2, "any": True}]
    ships = [gunship(blocked=1, programmed=PROGRAMMED), trader()]
    gone = over_seeds(
        ships,
        [order(launch=lines)],
        lambda fight: ((m.design.name, m.programmed) for m in fight.battle.launched),
    )
    assert gone["Dart", True] == 600
    assert [gone["Dart", False], gone["Mole", False]] == pytest.approx([300, 300], abs=40)


def test_the_gun_of_longer_range_is_kept_for_last():
    lasers = [LASER | {"range": 9}, LASER]
    ships, orders = pair()
    table = Table([ships[0], trader(sensor=EYES, lasers=lasers)], orders, laser=1).play()
    assert [shot["gun"] for shot in table.told("shot")] == ["laser 2", "laser 1"]


def test_a_count_of_lasers_takes_the_deadliest_that_no_entry_names():
    lasers = [LASER | {"damage": f"1/9-{points}"} for points in (9, 27, 36)]
    fire = [{"target": "Prey", "count": 1}, {"target": "Prey", "battery": 3}]
    table = Table([gunship(lasers=lasers), trader()], [order(fire=fire)]).play()
    assert [shot["gun"] for shot in table.told("fire")] == ["laser 3", "laser 2"]


def test_a_defenders_news_does_not_tell_which_contact_was_launched_first():
    class Drawing(LoadedDice):
        def draw(self, lots, who, among):
            return self.rest.draw(lots, who, among)

    def news(seed):
        ships = [gunship(), trader(at="1024", sensor=EYES)]
        table = Table(ships, [order(launch=[{"missile": "Dart", "count": 3, "target": "Prey"}])])
        table.dice = Drawing(SURE, seed)
        table.play()
        table.edit(ship="Prey", set={"at": "1099"}).play()
        table.edit(ship="Prey", set={"at": "1036"}).play(3)
        assert table.told("steerable", "Blue") and table.told("regained", "Blue")
        kinds = ("sighting", "steerable", "regained")
        return str([table.told(kind, "Blue") for kind in kinds])

    assert len({news(seed) for seed in range(6)}) == 1
