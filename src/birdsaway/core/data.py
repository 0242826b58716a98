"""Names for plain data."""

from typing import Any

Json = dict[str, Any]
KeyPath = tuple[str | int, ...]
# A point on the drawn map, in hexes or inches; y grows downwards.
XY = tuple[float, float]
