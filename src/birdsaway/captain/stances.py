"""What a ship has set out to do in a turn."""

from typing import Final

HOLDING: Final = 0
ATTACKING: Final = 1
GUARDING: Final = 2
SEARCHING: Final = 3
RUNNING: Final = 4
LYING_QUIET: Final = 5
# These three all make off: by its own judgement, as briefed, and for the damage that it has taken.
WITHDRAWING: Final = 6
FLEEING: Final = 7
BREAKING_OFF: Final = 8
# It has that much damage and cannot get away.
SURRENDERING: Final = 9
