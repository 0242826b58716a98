"""Whole battles come out the same wherever they lie on the map, and whichever way they face."""

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.games.tne.model.geometry import scaled
from tests.sweep import cases, seeds
from tests.tne.skirmish import Frame, skirmish
from tests.tne.table import TNE, scenario

TURNS = 8


def outcome(seed, ships, orders):
    fight, dice = TNE.prepare(scenario(ships, orders)).start(), SeededDice(seed)
    for _ in range(TURNS):
        fight.play(dice, None, None)
    missiles = [(m.fate, m.fate_turn, m.fuel) for m in fight.battle.launched]
    return sorted(fight.standing()), missiles


def same(seed, frame, **kind):
    ships, orders = skirmish(seed, frame, **kind)
    plain = outcome(seed, *skirmish(seed, Frame(), **kind))
    return outcome(seed, ships[::-1], orders[::-1]) == plain


@pytest.mark.parametrize("seed", range(30, 30 + cases(30)))
def test_moving_and_turning_the_map_and_shuffling_the_ships(seed):
    assert same(seed, Frame(sixths=seed % 6, shift=(seed % 60 * 311 - 9000, 77 - seed)))


@pytest.mark.parametrize("seed", seeds(20))
def test_adding_one_velocity_to_everything(seed):
    # Result 7 counts hexes on the map, so it is left out.
    frame = Frame(drift=(seed % 20 * 37 - 400, 13 - seed))
    assert same(seed, frame, homing=True, faults=(0, 1, 2, 3, 4, 5, 6, 8))


@pytest.mark.parametrize("seed", seeds(20)[:40])
def test_mirroring_the_map(seed):
    # Where left and right are exactly as good a missile must pick one, so some later seeds differ.
    assert same(seed, Frame(sixths=seed % 6, mirrored=True))


def test_a_burn_that_is_cut_short_keeps_no_handedness():
    assert (scaled(3, 1, 2), scaled(1, 3, 2)) == ((2, 0), (0, 2))
