"""Many numbered names in a few words."""

import re
from collections.abc import Iterable
from itertools import groupby

from birdsaway.core.views import PieceView

_NUMBERED = re.compile(r"(.* )([1-9][0-9]{0,8})")


def piece_names(pieces: Iterable[PieceView]) -> str:
    """List pieces' names briefly and without their side, for use where that is shown already."""
    return listed(piece["name"].removesuffix(f" ({piece['side']})") for piece in pieces)


def listed(names: Iterable[str]) -> str:
    """Join names with their numbers run together, as in `Stalker 1–3, 7; Lurker 2`."""
    stems: dict[str, list[int]] = {}
    plain = []
    for name in names:
        if match := _NUMBERED.fullmatch(name):
            stems.setdefault(match[1], []).append(int(match[2]))
        else:
            plain.append(name)
    return "; ".join([*(stem + _runs(numbers) for stem, numbers in stems.items()), *plain])


def _runs(numbers: list[int]) -> str:
    parts = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)
