"""Gunfire, detonations and missiles shot down."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from birdsaway.core.data import XY
from birdsaway.core.views import TurnView
from birdsaway.render import symbols
from birdsaway.render.canvas import Canvas
from birdsaway.render.frame import marked
from birdsaway.render.stacks import stacked
from birdsaway.render.svg import group, line, path, pin

# For one, and for several.
_WORDS = {"hit": ("hit", "hits"), "miss": ("miss", "misses"), "kill": ("shot down", "shot down")}


@dataclass
class _Spot:
    at: XY
    kinds: Counter[str] = field(default_factory=Counter)
    turns: set[int] = field(default_factory=set)


def marks(canvas: Canvas, views: Sequence[TurnView]) -> str:
    """All that happened on one spot has one sign of each kind, and one caption that counts it."""
    pixel = canvas.frame.pixel
    facts = [(view["turn"], event["facts"]) for view in views for event in marked(view)]
    beams = {line([pixel(f["from_xy"]), pixel(f["xy"])]): 0 for _, f in facts if "from_xy" in f}
    signs = [(pixel(f["xy"]), (turn, f["mark"])) for turn, f in facts if f["mark"] in _WORDS]
    spots = [
        _Spot(at, Counter(kind for _, kind in here), {turn for turn, _ in here})
        for at, here in stacked(signs, 16)
    ]
    spots.sort(key=lambda spot: -spot.kinds["hit"])
    drawn = [_signs(canvas, spot) for spot in spots]
    captions = [_caption(canvas, spot, dated=len(views) > 1) for spot in spots]
    strength = 0.8 if len(beams) < 12 else 0.4
    look = f'class="mark beam" stroke="{canvas.theme.beam}" opacity="{strength}"'
    return group('class="marks"', [path("".join(beams), look), *drawn, *captions])


def _signs(canvas: Canvas, spot: _Spot) -> str:
    parts = []
    for kind in _WORDS:
        if spot.kinds[kind]:
            parts.append(pin(spot.at, symbols.mark(kind, canvas.theme), f'class="mark {kind}"'))
            size = 10 if kind == "kill" else 28
            canvas.reserve(*spot.at, size, size)
    return "".join(parts)


def _caption(canvas: Canvas, spot: _Spot, dated: bool) -> str:
    counts = [(spot.kinds[kind], words) for kind, words in _WORDS.items() if spot.kinds[kind]]
    lines = [f"{count} {words[count > 1]}" for count, words in counts]
    blast = spot.kinds["hit"] or spot.kinds["miss"]
    if not blast and dated:
        lines = [f"×{spot.kinds['kill']}"] if spot.kinds["kill"] > 1 else []
    elif dated:
        first, last = min(spot.turns), max(spot.turns)
        lines.insert(0, f"Turn {first}" if first == last else f"Turns {first}–{last}")
    colour, gaps = (canvas.theme.blast, (22, 38, 56, 76)) if blast else (canvas.theme.beam, (9, 20))
    label = canvas.label(spot.at, lines, 11, colour, gaps)
    return label and pin(spot.at, label, 'class="mark"')
