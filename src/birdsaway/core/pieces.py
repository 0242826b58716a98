"""What the dice need to know of a ship or a missile."""

from typing import Final
from zlib import crc32

from mypy_extensions import i64

# What a side calls an enemy missile, before its number.
CONTACT: Final = "Contact"


def name_key(name: str) -> i64:
    return crc32(name.encode())


def launch_key(ship_key: i64, turn: i64, nth: i64) -> i64:
    """A missile's key: from its ship, its turn and its place in that turn's launch, no secret."""
    return (ship_key + (turn * 8192 + nth + 1) * 0x3C6EF35F) & 0xFFFFFFFF


class Piece:
    """A counter on the table. `key` picks its dice, whatever else is rolled around it."""

    def __init__(self, side: str, key: i64) -> None:
        self.side: Final = side
        self.key: Final = key

    def known_as(self, seat: str) -> str:
        """What that seat calls it."""
        raise NotImplementedError
