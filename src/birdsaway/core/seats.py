"""Who is looking. A seat is a side's name, or one of these two, which no side may take."""

from typing import Final

REFEREE: Final = "referee"
# A shared screen: it shows only what every side already knows.
SPECTATOR: Final = "spectator"
