"""The forecast must agree with the battle, over random positions in both games."""

from math import sqrt
from statistics import fmean, stdev
from zlib import crc32

import pytest

from birdsaway.core.dice import Dice, SeededDice
from tests.forecast.positions import position

GAMES = pytest.mark.parametrize("rules", ["tne", "yags"])
SEEDS = range(150)


class DiceByName(Dice):
    """A rehearsal cannot know the keys that pick a missile's dice, but it knows Blue's names."""

    def begin(self, turn):
        self.turn = turn

    def face(self, why, who, against, nth, die):
        names = [_name(piece) for piece in (who, against)]
        return crc32(repr((self.turn, why.name, names, nth, die)).encode()) // 7 % why.sides + 1

    def draw(self, lots, who, among):
        return self.face(lots, who, among, 0, 0)


def _name(piece):
    try:
        return piece.known_as("Blue")
    except NotImplementedError:
        return piece.key


def staged(at):
    return at.rules.preview.rehearsal(at.known).stage(at.orders)


def damage(fight):
    return {ship.name: ship.damage for ship in fight.standing()}


def hand_over_secrets(real, rehearsed):
    truth = {missile.known_as("Blue"): missile for missile in real.missiles}
    for missile in rehearsed.missiles:
        for secret in ("asset", "fault", "countdown", "profiles", "contacts"):
            setattr(missile, secret, getattr(truth[missile.known_as("Blue")], secret))
    rehearsed.contacts, rehearsed.numbers = real.contacts, real.numbers
    rehearsed.ship("Blue").readied = real.ship("Blue").readied


@GAMES
def test_given_the_secrets_and_the_dice_a_rehearsal_is_the_battle(rules):
    harmed = 0
    for seed in SEEDS:
        at = position(rules, seed)
        fight = staged(at).start(None)
        if rules == "tne":
            hand_over_secrets(at.fight().battle, fight.battle)
        while fight.turn < at.scenario.turns:
            fight.play(DiceByName(), None, None)
        assert damage(fight) == damage(at.flown(DiceByName())), seed
        harmed += damage(fight) != damage(at.fight())
    assert harmed > len(SEEDS) / 4


@GAMES
def test_forecast_and_battle_differ_by_no_more_than_chance(rules):
    """Here the secrets are drawn. Each battle holds one true draw, so positions are the sample."""
    gaps = []
    for seed in SEEDS:
        at, stage = position(rules, seed), staged(position(rules, seed))
        before = damage(at.fight())
        foreseen = [before | damage(stage.fight(9 * seed + n, at.scenario.turns)) for n in range(4)]
        flown = [damage(at.flown(SeededDice(10**6 + 9 * seed + n))) for n in range(2)]
        gaps.append(
            fmean(sum(d.values()) for d in foreseen) - fmean(sum(d.values()) for d in flown)
        )
    assert abs(fmean(gaps)) < 3 * stdev(gaps) / sqrt(len(gaps))


@GAMES
def test_leaving_out_the_ships_that_play_no_part_changes_nothing(rules):
    left_out = 0
    for seed in SEEDS[:100]:
        at = position(rules, seed)
        rehearsal = at.rules.preview.rehearsal(at.known)
        stage = rehearsal.stage(at.orders)
        few, whole, dice = stage.fight(seed, at.scenario.turns), stage.start(seed), SeededDice(seed)
        while whole.turn < few.turn:
            whole.play(dice, None, None)
        assert rehearsal.endings(few) == rehearsal.endings(whole), seed
        assert damage(at.fight()) | damage(few) == damage(whole), seed
        left_out += len(few.standing()) < len(whole.standing())
    assert left_out > 20
