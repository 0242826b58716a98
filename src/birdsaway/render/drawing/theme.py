"""The map's colours: dark for screens, light for paper."""

from dataclasses import dataclass, replace
from typing import Literal

ThemeName = Literal["dark", "light"]


@dataclass(frozen=True)
class Theme:
    """A map's colours. `sides` has one for each of the twelve sides that a battle may have."""

    ground: str
    panel: str
    grid: str
    hex_edge: str
    bold_grid: str
    faint: str
    muted: str
    ink: str
    blast: str
    beam: str
    sides: tuple[str, ...]

    @property
    def plain(self) -> "Theme":
        """This theme with one muted colour, for signs that belong to no particular side."""
        return replace(self, sides=(self.muted,))


# Where each theme has that colour among its `sides`.
COLOUR_NAMES = {
    "blue": 0,
    "red": 1,
    "green": 2,
    "purple": 3,
    "orange": 4,
    "gold": 4,
    "cyan": 5,
    "pink": 6,
    "yellow": 7,
    "brown": 9,
    "white": 10,
    "grey": 10,
    "gray": 10,
}

THEMES: dict[ThemeName, Theme] = {
    "dark": Theme(
        ground="#0b1118",
        panel="#111a24",
        grid="#17222f",
        hex_edge="#213244",
        bold_grid="#2a3c50",
        faint="#485d73",
        muted="#93a6b9",
        ink="#e6edf3",
        blast="#ffd866",
        beam="#b8f7d4",
        sides=(
            *("#56b8ff", "#ff7a66", "#63d68f", "#c79bff", "#ffb454", "#4fdcd4"),
            *("#ff8fc7", "#c3dc5a", "#93a2ff", "#d9b38c", "#dfe6ec", "#f06bf0"),
        ),
    ),
    "light": Theme(
        ground="#ffffff",
        panel="#ffffff",
        grid="#d5dbe1",
        hex_edge="#bcc5ce",
        bold_grid="#aab4be",
        faint="#87929e",
        muted="#515d69",
        ink="#141a20",
        blast="#b36b00",
        beam="#1f7a55",
        sides=(
            *("#0b62b5", "#c4321c", "#1b7d3f", "#7340bf", "#a85d00", "#087a78"),
            *("#bd2c7c", "#647500", "#3c47c4", "#7d5631", "#39424b", "#9c1fa8"),
        ),
    ),
}
