"""Write SVG that any viewer takes, with presentation attributes only, and turn it into PNG."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from textwrap import wrap
from unicodedata import east_asian_width

from birdsaway.core.data import XY

FONT = "Inter, 'Segoe UI', Helvetica, 'Liberation Sans', Arial, sans-serif"
_NAME_LINE = 24
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NARROW, _WIDE = frozenset(" .,:;!'|ijlIft-()[]"), frozenset("mwMW@%—…")
# Sharp on a phone's screen.
_ZOOM = 2


def safe(words: str) -> str:
    """Escape anyone's words for use as the content of an element or an attribute."""
    return escape(_NOT_XML.sub("\ufffd", words))


@lru_cache(maxsize=4096)
def text_width(words: str, size: float) -> float:
    """Estimate the width of text generously, since the viewer picks the font."""
    return size * sum(map(_letter_width, words))


@lru_cache(maxsize=4096)
def name_lines(name: str) -> tuple[str, ...]:
    return tuple(wrap(name, _NAME_LINE))


def _letter_width(letter: str) -> float:
    if letter in _NARROW:
        return 0.34
    if letter in _WIDE or east_asian_width(letter) in "WF":
        return 1.0
    return 0.76 if letter.isupper() else 0.58 if letter.isascii() else 0.68


def shortened(words: str, size: float, width: float) -> str:
    """Return as much of the text as fits in `width` pixels, with an ellipsis if it is cut."""
    if text_width(words, size) <= width:
        return words
    used = size
    for index, letter in enumerate(words):
        used += size * _letter_width(letter)
        if used > width:
            return words[:index].rstrip() + "…"
    return words


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}"{attributes and " "}{attributes}>{safe(words)}</text>'


def group(attributes: str, parts: Iterable[str]) -> str:
    return f"<g {attributes}>{''.join(parts)}</g>"


def path(outline: str, attributes: str) -> str:
    return f'<path d="{outline}" {attributes}/>' if outline else ""


def pin(at: XY, content: str, attributes: str = "") -> str:
    """Place something that is sized in pixels at a point. A zooming page scales `.pin` back."""
    place = f'transform="translate({at[0]:.1f} {at[1]:.1f})"'
    return f'<g {attributes}{attributes and " "}{place}><g class="pin">{content}</g></g>'


def line(points: Iterable[XY]) -> str:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def circle(x: float, y: float, radius: float) -> str:
    """Return a circle as path data, so that many can share one path."""
    half = f"A{radius:.1f} {radius:.1f} 0 0 1 "
    left = f"{x - radius:.1f} {y:.1f}"
    return f"M{left}{half}{x + radius:.1f} {y:.1f}{half}{left}Z"


def png(svg: str) -> bytes:
    """Return an SVG drawing as a PNG, for a chat. Its text needs no font on this computer."""
    # Not at the top: the static site draws with the browser, and has neither.
    from font_source_sans_pro import font_directory
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        svg, zoom=_ZOOM, font_dirs=[font_directory], sans_serif_family="Source Sans Pro"
    )
