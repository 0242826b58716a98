"""Gunfire, detonations and missiles shot down."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from birdsaway.core.data import XY
from birdsaway.core.views import TurnView
from birdsaway.render.drawing import symbols
from birdsaway.render.drawing.svg import group, line, path, pin
from birdsaway.render.map.canvas import Canvas, stacked
from birdsaway.render.map.frame import marked
from birdsaway.render.story.summary import span_words

# For one, and for several.
_WORDS = {"hit": ("hit", "hits"), "miss": ("miss", "misses"), "kill": ("shot down", "shot down")}
_FEW = 12


class _Sign(NamedTuple):
    kind: str
    turn: int
    makes_spot: bool


@dataclass
class _Spot:
    at: XY
    kinds: Counter[str]
    turns: set[int]
    under_ship: bool

    @property
    def blast(self) -> bool:
        return "hit" in self.kinds or "miss" in self.kinds

    @property
    def when(self) -> str:
        return span_words(min(self.turns), max(self.turns))

    @property
    def counts(self) -> list[str]:
        tally = ((self.kinds[kind], words) for kind, words in _WORDS.items())
        return [f"{count} {words[count > 1]}" for count, words in tally if count]


def marks(canvas: Canvas, views: Sequence[TurnView], quiet: TurnView | None = None) -> str:
    """Draw one sign of each kind for all that happened on a spot, and a caption that counts it.

    What is `quiet` is counted too, where it fell on the same spot.
    """
    pixel = canvas.frame.pixel
    facts = [event["facts"] for view in views for event in marked(view)]
    beams = {line([pixel(f["from_xy"]), pixel(f["xy"])]): 0 for f in facts if "from_xy" in f}
    spots = _spots(canvas, views, [quiet] if quiet else [])
    dated = len(views) > 1
    # A long battle's many marks are drawn small, and their captions are left to the tooltips.
    if dated and sum(spot.blast for spot in spots) > _FEW:
        drawn = [_signs(canvas, spot, 0.5) for spot in spots]
    else:
        drawn = [_signs(canvas, spot, canvas.ship_size) for spot in spots]
        drawn += [_caption(canvas, spot, dated) for spot in spots]
    strength = 0.8 if len(beams) <= _FEW else 0.35
    look = f'class="mark beam" stroke="{canvas.theme.beam}" opacity="{strength}"'
    return group('class="marks"', [path("".join(beams), look), *drawn])


def quiet_marks(canvas: Canvas, view: TurnView) -> str:
    """Draw only the hits, faintly and with no captions."""
    hits = (spot.at for spot in _spots(canvas, [view]) if spot.kinds["hit"])
    burst = symbols.mark("hit", canvas.theme, 0.85 * canvas.ship_size)
    return group('class="marks"', [group('opacity=".45"', (pin(at, burst) for at in hits))])


def _spots(
    canvas: Canvas, views: Sequence[TurnView], others: Sequence[TurnView] = ()
) -> list[_Spot]:
    """Find the spots of `views`, those with the most hits first. `others` only add to them."""
    pixel = canvas.frame.pixel
    signs = [
        (pixel(event["facts"]["xy"]), _Sign(event["facts"]["mark"], view["turn"], at < len(views)))
        for at, view in enumerate([*views, *others])
        for event in marked(view)
        if event["facts"]["mark"] in _WORDS
    ]
    ships = {pixel(ship["xy"]) for ship in views[-1]["ships"]}
    spots = [
        _Spot(at, Counter(sign.kind for sign in here), {sign.turn for sign in here}, at in ships)
        for at, here in stacked(signs, 16)
        if here[0].makes_spot
    ]
    return sorted(spots, key=lambda spot: -spot.kinds["hit"])


def _signs(canvas: Canvas, spot: _Spot, size: float) -> str:
    box = 28 * size if spot.blast else 10
    canvas.reserve(*spot.at, box, box)
    tooltip = f"<title>{spot.when}: {', '.join(spot.counts)}</title>"
    signs = {kind: symbols.mark(kind, canvas.theme, size) for kind in _WORDS if spot.kinds[kind]}
    if spot.under_ship and "kill" in signs:
        signs["kill"] = group('transform="translate(-14 -12)"', [signs["kill"]])
    return "".join(pin(spot.at, tooltip + signs[kind], f'class="mark {kind}"') for kind in signs)


def _caption(canvas: Canvas, spot: _Spot, dated: bool) -> str:
    theme, kills = canvas.theme, spot.kinds["kill"]
    if spot.blast:
        lines = [spot.when, *spot.counts] if dated else spot.counts
        label = canvas.label(spot.at, lines, 11, theme.blast, (22, 38, 56, 76))
    else:
        lines = spot.counts if kills > 1 or not dated else []
        label = canvas.label(
            spot.at, lines, 11, theme.beam, (20, 34) if spot.under_ship else (9, 20)
        )
    return label and pin(spot.at, label, 'class="mark"')
