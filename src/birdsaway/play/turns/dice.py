"""Real dice: faces that people rolled, replayed until the turn needs one that is missing."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TypedDict

from birdsaway.core.dice import Dice, Lots, Why
from birdsaway.core.faults import refuse
from birdsaway.core.pieces import Piece


class Request(TypedDict):
    """A handful of dice that `roller` is asked to throw."""

    roller: str
    rule: str
    purpose: str
    count: int
    sides: int


class Thrown(Request):
    faces: list[int]


class RollNeeded(Exception):
    """Stops the turn. `key` says which roll it is; it is made of secrets, so never show it."""

    def __init__(self, key: str, request: Request, ours: list[int]) -> None:
        super().__init__(request)
        self.key = key
        self.request = request
        self.ours = ours


class TableDice(Dice):
    """Takes a roll from `answers`, or else asks a seat in `asked`, or else rolls it with `ours`.

    `rolled` records the turn's dice. `waived` holds those that we threw for seats in `resting`,
    who have real dice but left the rest of the turn to us.
    """

    def __init__(
        self,
        ours: Dice,
        answers: Mapping[str, list[int]],
        asked: Collection[str],
        resting: Collection[str],
    ) -> None:
        self._ours = ours
        self._answers = answers
        self._asked = asked
        self._resting = resting
        self.rolled: list[Thrown] = []
        self.waived: dict[str, list[int]] = {}

    def begin(self, turn: int) -> None:
        self._ours.begin(turn)

    def face(self, why: Why, who: Piece, against: Piece, nth: int, die: int) -> int:
        return self._throw(why, who, against, nth, range(die, die + 1))[0]

    def handful(self, why: Why, count: int, who: Piece, against: Piece, nth: int = 0) -> list[int]:
        return self._throw(why, who, against, nth, range(count)) if count > 0 else []

    def draw(self, lots: Lots, who: Piece, among: Piece) -> int:
        return self._ours.draw(lots, who, among)

    def _throw(self, why: Why, who: Piece, against: Piece, nth: int, dice: range) -> list[int]:
        key = f"{why.key} {who.key} {against.key} {nth} {dice.start} {len(dice)}d{why.sides}"
        roller = why.roller(who)
        request: Request = {
            "roller": roller,
            "rule": why.rule,
            "purpose": why.purpose(who, against, nth),
            "count": len(dice),
            "sides": why.sides,
        }
        faces = self._answers.get(key)
        if faces is None:
            faces = [self._ours.face(why, who, against, nth, die) for die in dice]
            if roller in self._resting:
                self.waived[key] = faces
            elif roller in self._asked:
                raise RollNeeded(key, request, faces)
        self.rolled.append({**request, "faces": faces})
        return list(faces)


def dice_words(request: Request) -> str:
    return f"{request['count']}d{request['sides']}"


def read_faces(typed: str) -> list[int]:
    """Parse die faces as people type them: `14`, `3 5 6` or `3, 5, 6`."""
    words = typed.replace(",", " ").split()
    if not words or not all(re.fullmatch(r"\d{1,4}", word) for word in words):
        raise refuse("Give the number on each die, such as: 3 5 6", "faces")
    return [int(word) for word in words]


def check_faces(faces: Sequence[int], request: Request) -> list[int]:
    count, sides = request["count"], request["sides"]
    if len(faces) != count:
        wanted = "one face" if count == 1 else f"{count} faces, one for each die"
        raise refuse(f"This roll is {dice_words(request)}: give {wanted}.", "faces")
    if not all(type(face) is int and 1 <= face <= sides for face in faces):
        raise refuse(f"A d{sides} shows a whole number from 1 to {sides}.", "faces")
    return list(faces)
