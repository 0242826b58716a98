"""The one map renderer: for the browser, for files and for print."""

from collections.abc import Sequence

from birdsaway.core.board import Grid
from birdsaway.core.views import Report, TurnView, flying
from birdsaway.render.drawing.svg import FONT, group, safe
from birdsaway.render.drawing.theme import THEMES, ThemeName
from birdsaway.render.map import areas, counters, grids, legend, tracks
from birdsaway.render.map.canvas import Canvas
from birdsaway.render.map.frame import Window, fitted, framed
from birdsaway.render.map.marks import marks, quiet_marks
from birdsaway.render.map.scene import Scene, is_melee, melee, one_turn, until_quiet, whole_battle
from birdsaway.render.story.summary import seen_by, span_words, turn_words

# How many turns of track a map of one turn shows.
TRAIL = 8
SIZE = (1200, 760)
# A page lays a column of buttons over the top right of a bare map.
_BUTTONS_WIDE, _BUTTONS_DEEP = 48, 240
# On a map of fewer pixels than this, such as a phone's, a melee's ships are drawn smaller.
_ROOMY, _SMALL_SHIPS = 250_000, 0.75


def map_svg(
    grid: Grid,
    sides: Sequence[str],
    views: Sequence[TurnView],
    *,
    title: str = "",
    note: str = "",
    theme: ThemeName = "dark",
    size: tuple[int, int] = SIZE,
    window: Window | None = None,
    bare: bool = False,
    focus: str | None = None,
) -> str:
    """Draw the last of one seat's views, with trails from those before it.

    The map is `size` pixels, and shows at least `window`, or else fits the action. Unless it is
    `bare`, a legend and a title add to its height. Beside the title is `note`, or the turn. A bare
    map of a melee has the class "crowded", and picks out the traffic of its `focus`.
    """
    view = views[-1]
    covered = _BUTTONS_WIDE if bare else 0
    frame = fitted(grid, [view], size, covered) if window is None else framed(window, size)
    crowded, recent = bare and is_melee(frame, view), views[-TRAIL - 1 :]
    ship_size = _SMALL_SHIPS if crowded and size[0] * size[1] < _ROOMY else 1
    canvas = Canvas(grid, sides, frame, THEMES[theme], bare=bare, ship_size=ship_size)
    scene = melee(recent, focus) if crowded else one_turn(recent)
    return _document(canvas, scene, title, note or turn_words(view["turn"]))


def report_svg(report: Report, theme: ThemeName = "dark", size: tuple[int, int] = SIZE) -> str:
    """Draw a whole battle on one map: each track and detonation, and missiles' last zones.

    A battle that is over is drawn as it stood at the last shot, before the ships drifted apart.
    """
    played = [report["start"], *report["turns"]]
    views = until_quiet(played) if report["result"] else played
    scene = whole_battle(views)
    frame = fitted(report["grid"], views, size)
    canvas = Canvas(report["grid"], report["sides"], frame, THEMES[theme])
    span = span_words(1, views[-1]["turn"])
    if len(views) < len(played):
        span += f" of {played[-1]['turn']}"
    return _document(canvas, scene, report["title"], f"{span} · {seen_by(report)}")


def _layers(canvas: Canvas, scene: Scene, note: str) -> str:
    """Draw the map's layers. Whatever is laid out first has first claim on the room."""
    view = scene.views[-1]
    if canvas.bare:
        middle = canvas.frame.width - _BUTTONS_WIDE / 2, _BUTTONS_DEEP / 2
        canvas.reserve(*middle, _BUTTONS_WIDE, _BUTTONS_DEEP)
    chrome = [grids.scale_bar(canvas)]
    ships = counters.ship_counters(canvas, scene.views, scene.wrecks)
    chrome.append(grids.rulers(canvas, numbered=not scene.is_melee))
    missiles = counters.add_missiles(canvas, view, ships)
    places = areas.landmark_counters(canvas, view["landmarks"])
    signs = marks(canvas, scene.eventful, scene.quiet)
    chrome.append(grids.off_map_pointers(canvas, view))
    counters.name_missiles(canvas, missiles)
    pieces = (*places, *missiles, *ships)
    world = [
        grids.grid(canvas, note),
        "" if scene.is_melee else grids.numbers(canvas),
        areas.discs(canvas, view["landmarks"]),
        areas.zones(canvas, scene.zoned),
        group('opacity=".28"', [_lines(canvas, scene.faint)]) if scene.faint else "",
        _lines(canvas, scene.views if scene.lines is None else scene.lines),
        quiet_marks(canvas, scene.quiet) if scene.quiet else "",
        counters.echoes(canvas, scene.gone),
        tracks.turn_numbers(canvas, scene.views) if len(scene.eventful) > 1 else "",
        signs,
        counters.quiet_counters(canvas, flying(scene.quiet)) if scene.quiet else "",
        counters.tethers(canvas, pieces),
        group('class="pieces"', (counters.drawn(canvas, c) for c in pieces)),
    ]
    return group('class="world"', world) + group('class="chrome" pointer-events="none"', chrome)


def _lines(canvas: Canvas, views: Sequence[TurnView]) -> str:
    return tracks.trails(canvas, views) + tracks.vectors(canvas, views[-1]) if views else ""


def _document(canvas: Canvas, scene: Scene, title: str, note: str) -> str:
    frame, theme, view = canvas.frame, canvas.theme, scene.views[-1]
    width, height = frame.width, frame.height
    body = f'<rect class="ground" width="{width}" height="{height}" fill="{theme.ground}"/>'
    body += _layers(canvas, scene, note)
    if not canvas.bare:
        entries = legend.entries(list(canvas.sides), scene, theme)
        key, key_height = legend.legend(entries, width, theme)
        top = legend.HEADING_HEIGHT
        # The heading and the legend cover whatever runs over the map's edge.
        body = (
            group(f'transform="translate(0 {top})"', [body])
            + legend.heading(title, note, width, theme)
            + group(f'transform="translate(0 {top + height})"', [key])
        )
        height += top + key_height
    classes = "map crowded" if scene.is_melee else "map"
    name = safe(f"{title or 'Map'}: {note}")
    # With the last four attributes, a page turns a pointer's place into a place on the table.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{classes}" '
        f'width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" stroke-linejoin="round" '
        f'role="group" aria-label="{name}" data-grid="{canvas.grid}" data-turn="{view["turn"]}" '
        f'data-scale="{frame.scale}" data-left="{frame.left}" data-top="{frame.top}" '
        f'data-window="{" ".join(map(repr, frame.window))}">{body}</svg>'
    )
