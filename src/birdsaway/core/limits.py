"""The sizes past which input is refused."""

from typing import Final

FILE_BYTES: Final = 2 * 1024 * 1024
SHIPS: Final = 200
SIDES: Final = 12
LANDMARKS: Final = 50
DESIGNS: Final = 200
MISSILES: Final = 5000
TURNS: Final = 200
SALVO: Final = 2000
NAME_LENGTH: Final = 80
SEED: Final = 2**63 - 1
FAULTS: Final = 200
# Of any one key or word. A briefing has its own limit.
TEXT_LENGTH: Final = 200
# Of one table in a form.
KEYS: Final = 100
# Numbers, words, lists and tables, all told: in a side's orders for a turn, and in a request.
ORDER_VALUES: Final = 50_000
REQUEST_VALUES: Final = 500_000
