"""The sizes past which input is refused."""

from typing import Final

FILE_BYTES: Final = 2 * 1024 * 1024
SHIPS: Final = 200
SIDES: Final = 12
DESIGNS: Final = 200
MISSILES: Final = 5000
TURNS: Final = 200
SALVO: Final = 2000
NAME_LENGTH: Final = 80
SEED: Final = 2**63 - 1
FAULTS: Final = 200
