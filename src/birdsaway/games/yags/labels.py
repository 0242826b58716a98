"""How numbers and a ship's systems are written for people."""

from collections.abc import Sequence

from birdsaway.games.yags.model.hull import band
from birdsaway.games.yags.model.ships import Hull
from birdsaway.games.yags.model.tables import BANDS


def figure(number: float) -> str:
    """To two places at most, with a real minus sign."""
    return f"{round(number, 2) + 0.0:.12g}".replace("-", "−")


def signed(number: float) -> str:
    return figure(number) if number < 0 else f"+{figure(number)}"


def vector(pair: Sequence[float]) -> str:
    return f"[{figure(pair[0])}, {figure(pair[1])}]"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def system_name(build: Hull, system: int) -> str:
    weapons = len(build.weapons)
    if system < build.dampers:
        return f"damper {system + 1}"
    if system < weapons:
        return f"gun {system - build.dampers + 1}"
    return f"launcher {system - weapons + 1}" if system < build.drive else "drive"


def hull_state(boxes: int, marked: int) -> str:
    if marked >= boxes:
        return "disabled"
    return BANDS[band(boxes, marked)] if marked else "unharmed"
