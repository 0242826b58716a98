from collections import Counter

import pytest

from birdsaway.core.dice import SecretDice, SeededDice, Why
from birdsaway.core.pieces import Piece, launch_key, name_key

D20 = Why("T1", "task", 20, "a task")
D6 = Why("T14", "hits", 6, "hits")
SHIP = Piece("Blue", name_key("Resolute"))
MISSILES = [Piece("Blue", launch_key(SHIP.key, 1, nth)) for nth in range(2)]


def begun(dice, turn=1):
    dice.begin(turn)
    return dice


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_seed_always_gives_these_faces():
    assert begun(SeededDice(7)).handful(D20, 8, SHIP, SHIP) == [18, 13, 17, 14, 13, 11, 5, 11]
    assert begun(SeededDice(2**63 - 1), 200).handful(D20, 8, SHIP, MISSILES[0]) == [
        19,
        10,
        8,
        16,
        1,
        5,
        6,
        4,
    ]
    assert begun(SecretDice(b"secret")).handful(D20, 8, SHIP, SHIP) == [5, 7, 6, 20, 5, 18, 16, 9]


@pytest.mark.parametrize("make", [SeededDice, lambda seed: SecretDice(bytes([seed]))])
def test_one_roll_does_not_shift_another(make):
    alone, busy = begun(make(3)), begun(make(3))
    busy.handful(D6, 5, MISSILES[0], SHIP)
    assert alone.handful(D20, 6, SHIP, SHIP) == busy.handful(D20, 6, SHIP, SHIP)


@pytest.mark.parametrize(
    "second",
    [
        lambda seed: begun(SeededDice(seed + 1)).roll(D6, MISSILES[0], SHIP),
        lambda seed: begun(SeededDice(seed), 2).roll(D6, MISSILES[0], SHIP),
        lambda seed: begun(SeededDice(seed)).roll(D6, MISSILES[1], SHIP),
        lambda seed: begun(SeededDice(seed)).roll(D6, SHIP, MISSILES[0]),
        lambda seed: begun(SeededDice(seed)).roll(D6, MISSILES[0], SHIP, 1),
        lambda seed: begun(SeededDice(seed)).handful(D6, 2, MISSILES[0], SHIP)[1],
    ],
    ids=["seed", "turn", "missile", "roller", "gun", "die"],
)
def test_neighbouring_rolls_are_fair_and_independent(second):
    pairs = Counter(
        (begun(SeededDice(seed)).roll(D6, MISSILES[0], SHIP), second(seed)) for seed in range(7200)
    )
    # Fair dice pass 67 once in a thousand times, with 35 degrees of freedom.
    assert chi_square(pairs, 36) < 67


def test_secret_dice_are_fair():
    dice = begun(SecretDice(b"secret"))
    assert chi_square(Counter(dice.roll(D20, SHIP, SHIP, nth) for nth in range(4000)), 20) < 44
