"""The forecast must agree with the battle, over random positions in both games."""

from math import sqrt
from statistics import fmean, stdev
from zlib import crc32

import pytest

from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.analysis.simulation.batches import never
from birdsaway.core.dice import Dice, SeededDice
from tests.forecast.positions import position
from tests.sweep import seeds

GAMES = pytest.mark.parametrize("rules", ["tne", "yags"])
SEEDS = seeds(150)


class DiceByName(Dice):
    """A sample cannot know the keys that pick a missile's dice, but it knows Blue's names."""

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


def damage(fight):
    return {ship.name: ship.damage for ship in fight.standing()}


def hand_over_secrets(real, sampled):
    truth = {missile.known_as("Blue"): missile for missile in real.missiles}
    for missile in sampled.missiles:
        for secret in ("asset", "fault", "countdown", "profiles", "contacts"):
            setattr(missile, secret, getattr(truth[missile.known_as("Blue")], secret))
    sampled.contacts, sampled.numbers = real.contacts, real.numbers
    sampled.ship("Blue").readied = real.ship("Blue").readied


@GAMES
def test_given_the_secrets_and_the_dice_a_sample_is_the_battle(rules):
    harmed = 0
    for seed in SEEDS:
        at = position(rules, seed)
        fight = at.rules.sampler(at.known).believed(at.orders)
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
        at = position(rules, seed)
        trials = Forecaster(at.rules, at.known, 0, never).coasting(at.orders)
        foreseen = trials(9 * seed, 4).damage.total() / 4
        flown = [damage(at.flown(SeededDice(10**6 + 9 * seed + n))) for n in range(2)]
        gaps.append(foreseen - fmean(sum(d.values()) for d in flown))
    assert abs(fmean(gaps)) < 3 * stdev(gaps) / sqrt(len(gaps))
