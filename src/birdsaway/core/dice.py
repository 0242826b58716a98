"""Dice. Rules ask for a roll and say who rolls and why; a source of dice answers.

A face depends on the seed and on which roll it is, never on how many rolls came before it. So a
secret roll cannot shift a public one, and the same orders always meet the same dice.
"""

from hashlib import blake2b
from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from birdsaway.core.pieces import Piece, name_key
from birdsaway.core.seats import REFEREE

T = TypeVar("T")
# Up to so many things are sorted sooner by insertion than by `sorted`, once compiled.
_FEW: Final = 16


class Why:
    """A kind of roll. `words` is a template over `{who}`, `{against}` and `{nth}` (from 1).

    `name` must never change: it picks the dice of every seed. A `secret` roll is the referee's.
    """

    def __init__(self, rule: str, name: str, sides: int, words: str, secret: bool = False) -> None:
        self.rule: Final = rule
        self.name: Final = name
        self.sides: Final[i64] = sides
        self.words: Final = words
        self.secret: Final = secret
        self.key: Final[i64] = name_key(f"{rule} {name}")

    def roller(self, who: Piece) -> str:
        """Return the seat that rolls these dice."""
        return REFEREE if self.secret else who.side

    def purpose(self, who: Piece, against: Piece, nth: int) -> str:
        """Return what the roll is for, using only names that its roller knows."""
        seat = self.roller(who)
        return self.words.format(
            who=who.known_as(seat), against=against.known_as(seat), nth=nth + 1
        )


class Lots(Why):
    """A kind of draw that puts in a random order things which the rules cannot tell apart."""

    def __init__(self, rule: str, name: str) -> None:
        super().__init__(rule, name, 1 << 30, "", True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """A source of dice.

    `who` rolls, `against` is the other party (or `who` again), and `nth` tells apart rolls that
    are otherwise alike in one turn, such as a ship's guns. No roll is asked for twice in a turn.
    """

    def begin(self, turn: i64) -> None:
        """Prepare for a turn. The engine calls this once as each turn starts."""
        raise NotImplementedError

    def face(self, why: Why, who: Piece, against: Piece, nth: i64, die: i64) -> i64:
        """Return the face shown by one die of a roll."""
        raise NotImplementedError

    def roll(self, why: Why, who: Piece, against: Piece, nth: i64 = 0) -> i64:
        return self.face(why, who, against, nth, 0)

    def handful(self, why: Why, count: int, who: Piece, against: Piece, nth: i64 = 0) -> list[int]:
        """Return the faces of `count` dice thrown together."""
        return [self.face(why, who, against, nth, die) for die in range(count)]

    def draw(self, lots: Lots, who: Piece, among: Piece) -> i64:
        """Return the lot, from 0 to 2**30, that `who` draws for `among` in this turn.

        Lots are keys to sort by. Nobody is asked to roll one, and no log shows it. Drawing again
        gives the same lot. Dice that are fixed in advance always draw 0.
        """
        return 0


def by_lot(things: list[T], lots: list[int]) -> list[T]:
    """Return the things in the order of their lots. Those with equal lots keep their order."""
    if len(things) > _FEW:
        return [things[at] for at in sorted(range(len(things)), key=lots.__getitem__)]
    things, lots = things.copy(), lots.copy()
    for n in range(1, len(things)):
        thing, lot, at = things[n], lots[n], n
        while at and lots[at - 1] > lot:
            things[at], lots[at] = things[at - 1], lots[at - 1]
            at -= 1
        things[at], lots[at] = thing, lot
    return things


def _stir(x: i64) -> i64:
    # Both factors are under 2**31, so a compiled product never overflows.
    x &= 0xFFFFFFFF
    x = ((x ^ (x >> 16)) * 0x21F0AAAD) & 0xFFFFFFFF
    x = ((x ^ (x >> 15)) * 0x735A2D97) & 0xFFFFFFFF
    return x ^ (x >> 15)


class SeededDice(Dice):
    """Quick dice for a seed from 0 to 2**63 - 1, the same on every platform."""

    def __init__(self, seed: i64) -> None:
        self._low: Final[i64] = _stir(seed ^ 0x1B873593)
        self._high: Final[i64] = _stir((seed >> 32) + 0x5BD1E995 + _stir(seed))
        self._first: i64 = 0
        self._second: i64 = 0

    def begin(self, turn: i64) -> None:
        self._first = _stir(self._low + _stir(turn))
        self._second = _stir(self._high + turn * 0x632BE5AB)

    def face(self, why: Why, who: Piece, against: Piece, nth: i64, die: i64) -> i64:
        mixed = _stir((self._first ^ who.key) + why.key)
        mixed = _stir((mixed ^ against.key) + self._second)
        return (_stir(mixed + (nth * 64 + die) * 0x2545F491) * why.sides >> 32) + 1

    def draw(self, lots: Lots, who: Piece, among: Piece) -> i64:
        return self.face(lots, who, among, 0, 0)


class SecretDice(Dice):
    """Dice for a battle between people: no run of faces gives away the secret or the next face."""

    def __init__(self, secret: bytes) -> None:
        self._secret: Final = secret
        self._turn: i64 = 0

    def begin(self, turn: i64) -> None:
        self._turn = turn

    def face(self, why: Why, who: Piece, against: Piece, nth: i64, die: i64) -> i64:
        roll = f"{self._turn} {why.key} {who.key} {against.key} {nth} {die}"
        digest = blake2b(roll.encode(), key=self._secret, digest_size=6).digest()
        return int.from_bytes(digest, "big") % why.sides + 1

    def draw(self, lots: Lots, who: Piece, among: Piece) -> i64:
        return self.face(lots, who, among, 0, 0)
