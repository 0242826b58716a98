"""Each side's chance to win, turn by turn, as a picture and as a table."""

from collections.abc import Iterator, Sequence

from birdsaway.analysis.estimates import TurnChances
from birdsaway.core.data import XY
from birdsaway.render.drawing import svg
from birdsaway.render.drawing.symbols import liveries, shape
from birdsaway.render.drawing.theme import THEMES, ThemeName
from birdsaway.render.story.summary import Listing

TITLE = "Each side's chance to win"
_WIDTH, _HEIGHT = 720, 290
_LEFT, _RIGHT, _TOP, _FOOT = 50, 570, 40, 230
_NEARLY_ALL = 0.99


def chance_plot(chances: Sequence[TurnChances], theme: ThemeName) -> str:
    """Return the plot as SVG, or nothing if there are no chances."""
    if not chances:
        return ""
    colours, last = THEMES[theme], max(chances[-1]["turn"], 1)
    looks = liveries(list(chances[-1]["wins"]))

    def x(turn: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * turn / last

    def y(chance: float) -> float:
        return _FOOT - (_FOOT - _TOP) * chance

    parts = [f"<title>{svg.safe(TITLE)}</title>"]
    parts.append(svg.text(_LEFT, 22, TITLE, f'font-weight="600" fill="{colours.ink}"'))
    for chance in (0, 0.25, 0.5, 0.75, 1):
        rule = svg.line([(_LEFT, y(chance)), (_RIGHT, y(chance))])
        parts.append(svg.path(rule, f'stroke="{colours.bold_grid}"'))
        parts.append(svg.text(_LEFT - 8, y(chance) + 4, f"{chance:.0%}", 'text-anchor="end"'))
    for point in chances:
        parts.append(
            svg.text(x(point["turn"]), _FOOT + 20, str(point["turn"]), 'text-anchor="middle"')
        )
    trials = min(point["trials"] for point in chances)
    note = f"After each turn, had the computer played on. At least {trials:,} battles a point."
    if any(sum(point["wins"].values()) < _NEARLY_ALL for point in chances):
        note += " The rest are draws."
    parts.append(svg.text(_LEFT, _FOOT + 46, note))
    for at, (side, look) in enumerate(looks.items()):
        marks = [(x(p["turn"]), y(p["wins"][side])) for p in chances if side in p["wins"]]
        key = _RIGHT + 24, _TOP + 20 * at
        parts += _series(marks, key, look, colours.sides[look % len(colours.sides)])
        name = svg.shortened(side, 13, _WIDTH - _RIGHT - 40)
        parts.append(svg.text(key[0] + 12, key[1] + 4.5, name, f'fill="{colours.ink}"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'font-family="{svg.FONT}" font-size="13" fill="{colours.muted}">{"".join(parts)}</svg>'
    )


def _series(marks: list[XY], key: XY, look: int, colour: str) -> Iterator[str]:
    """Yield a side's line, its marks, and one more mark at `key` for the legend."""
    yield svg.path(svg.line(marks), f'fill="none" stroke="{colour}" stroke-width="2"')
    for x, y in (*marks, key):
        yield svg.path(shape(look, 4), f'fill="{colour}" transform="translate({x:.1f} {y:.1f})"')


def chance_table(chances: Sequence[TurnChances]) -> Listing:
    sides = list(chances[-1]["wins"])
    rows = [
        (str(point["turn"]), *(f"{point['wins'].get(side, 0):.0%}" for side in sides))
        for point in chances
    ]
    return Listing(TITLE, ("After turn", *sides), rows)
