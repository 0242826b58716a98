"""The title above a map that stands alone, and the key below it."""

from collections.abc import Iterable, Iterator, Sequence

from birdsaway.core.views import Zone, flying
from birdsaway.render.drawing import symbols
from birdsaway.render.drawing.svg import group, path, shortened, text, text_width
from birdsaway.render.drawing.theme import Theme
from birdsaway.render.map.areas import zone_look, zone_outline
from birdsaway.render.map.frame import marked
from birdsaway.render.map.scene import Scene
from birdsaway.render.map.tracks import arrow
from birdsaway.render.story.summary import hidden_from

HEADING_HEIGHT = 52
_ROW = 26
_EDGE = 18
_ZONES: tuple[tuple[Zone, str], ...] = (
    ({"kind": "cone", "radius": 24, "heading": 90, "width": 44}, "Seeker cone"),
    ({"kind": "reach", "radius": 9}, "Reach"),
    ({"kind": "damper", "radius": 9}, "Damper range"),
)
_MARKS = {"hit": "Hit", "miss": "Miss", "kill": "Shot down"}

# A sign drawn around (0, 0), and what it means.
Entry = tuple[str, str]


def heading(title: str, note: str, width: int, theme: Theme) -> str:
    note = shortened(note, 13, width * 0.45)
    room = width - text_width(note, 13) - 3 * _EDGE
    size = max(min(20, 20 * room / max(text_width(title, 21), 1)), 13)
    bold = f'font-size="{size:.0f}" font-weight="600" fill="{theme.ink}"'
    parts = [
        f'<rect width="{width}" height="{HEADING_HEIGHT}" fill="{theme.panel}"/>',
        path(f"M0 {HEADING_HEIGHT}H{width}", f'stroke="{theme.bold_grid}"'),
        text(_EDGE, 33, shortened(title, size, room), bold),
        text(width - _EDGE, 32, note, f'font-size="13" text-anchor="end" fill="{theme.muted}"'),
    ]
    return group('class="heading"', parts)


def legend(entries: Iterable[Entry], width: int, theme: Theme) -> tuple[str, int]:
    """Draw the entries flowed into rows, and return the drawing with its height."""
    x, y, parts = float(_EDGE), 22, []
    for sign, meaning in entries:
        words = shortened(meaning, 12, width - 2 * _EDGE - 32)
        length = 32 + text_width(words, 12)
        if x > _EDGE and x + length > width - _EDGE:
            x, y = _EDGE, y + _ROW
        parts.append(group(f'transform="translate({x + 12:.0f} {y})"', [sign, text(18, 4, words)]))
        x += length + 6
    height = y + 22
    panel = f'<rect width="{width}" height="{height}" fill="{theme.panel}"/>'
    rule = path(f"M0 0H{width}", f'stroke="{theme.bold_grid}"')
    look = f'class="legend" font-size="12" fill="{theme.muted}"'
    return group(look, [panel, rule, *parts]), height


def entries(sides: Sequence[str], scene: Scene, theme: Theme) -> Iterator[Entry]:
    """Yield the legend's entries: the sides, and then only those signs that this map uses."""
    for side, index in symbols.liveries(sides).items():
        yield symbols.ship(index, theme), side
    yield from _pieces(scene, theme.plain)
    kinds = {zone["kind"] for piece in scene.zoned for zone in piece["zones"]}
    for zone, meaning in _ZONES:
        if zone["kind"] in kinds:
            outline = zone_outline(zone, (-12 if "width" in zone else 0, 0), zone["radius"])
            yield path(outline, zone_look(zone["kind"], theme.ink)), meaning
    facts = [event["facts"] for past in scene.eventful for event in marked(past)]
    if any(fact.get("from_xy", fact["xy"]) != fact["xy"] for fact in facts):
        yield path("M-11 4L11-4", f'stroke="{theme.beam}"'), "Gunfire"
    for kind, meaning in _MARKS.items():
        if any(fact["mark"] == kind for fact in facts):
            yield symbols.mark(kind, theme, 0.55), meaning


def _pieces(scene: Scene, theme: Theme) -> Iterator[Entry]:
    view, stroke = scene.views[-1], f'fill="none" stroke="{theme.muted}"'
    dart = group('transform="translate(-3 0)"', [symbols.missile(0, theme, 90)])
    if any(ship["disabled"] for ship in view["ships"]):
        yield group('transform="scale(.85)"', [symbols.ship(0, theme, disabled=True)]), "Disabled"
    if any(map(hidden_from, view["ships"])):
        yield (
            group('transform="scale(.75)"', [symbols.hidden(symbols.ship(0, theme), theme)]),
            "Hidden",
        )
    if view["bogeys"]:
        yield symbols.bogey(theme), "Bogey"
    if view["landmarks"]:
        yield symbols.landmark(theme), "Landmark"
    if flying(view):
        yield dart, "Missile"
    if scene.gone:
        yield group(symbols.FADED, [dart]), "Missile, earlier"
    yield path(arrow((-11, 0), (11, 0), 0, 6), f'{stroke} stroke-width="1.5"'), "Next move"
    if len(scene.views) > 1:
        yield path("M-11 0H11", f'{stroke} stroke-width="2.2" opacity=".6"'), "Track"
