"""Lays out an empty number line, along which the child's own animal hops."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from cardtable.art import manipulatives, theme
from cardtable.art.box import Box
from cardtable.coach.ways.diagrams import ASKED, LineDiagram
from cardtable.stage.looks import Art, Label, Look, Panel
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Piece
from cardtable.table.diagrams.pieces import badge, moving
from cardtable.words import number

_HOPPER = 68
_CARD = 76
_MARGIN = 52


def number_line(diagram: LineDiagram, box: Box, hopper: Look) -> Iterator[Piece]:
    if diagram.cards:
        cards, box = box.cut_top(_CARD, 8)
        yield from _cards(diagram, cards)
    stops, made = diagram.stops, diagram.made
    marked = sorted({*stops, 0} if min(stops) < 0 else set(stops))
    xs = _positions(marked, box.inset(_MARGIN, 0))
    closest = min((b - a for a, b in pairwise(xs.values())), default=box.w)
    size, y = max(30, min(56, closest * 0.8)), box.bottom - 76
    labels = dict.fromkeys({0}.intersection(marked) if min(stops) < 0 else (), "0")
    labels |= {stop: text for stop, text in zip(stops, diagram.stop_labels, strict=True) if text}
    ticks = tuple((xs[stop] - box.x) / box.w for stop in {*labels, *stops[: made + 1]})
    yield Piece("axis", Box(box.x, y - 10, box.w, 20), Art(manipulatives.paint_axis, (ticks,)))
    hop_labels: list[Piece] = []
    # The next hop is not sketched while the child is still asked where this one has landed.
    drawn = made + (diagram.stop_labels[made] != ASKED)
    for at, (start, end) in enumerate(pairwise(stops[: drawn + 1])):
        left, right = sorted((xs[start], xs[end]))
        rise = min(y - box.y - 46, 84 + (right - left) * 0.22)
        if at and (end > start) != (start > stops[at - 1]) and len(stops) == 3:
            rise = 62  # it turns back, under the long hop
        arc = Box(left, y - 12 - rise, right - left, rise)
        if start != end:
            yield Piece(f"hop:{at}", arc, Art(manipulatives.paint_hop, (end > start, at < made)))
            hop_labels += badge(f"hop:{at}", arc.cx, arc.y - 8, diagram.hop_labels[at], size * 0.85)
    yield from hop_labels
    for stop, text in labels.items():
        yield from badge(f"stop:{stop}", xs[stop], y + 18 + size / 2, text, size)
    side = min(_HOPPER, max(48, closest))
    place = Box.around(xs[stops[made]], y - side / 2 - 6, side, side)
    yield moving("hopper", place, hopper)._replace(pulse=Pulse(Motion.HOP, made))


def _positions(marked: list[int], box: Box) -> dict[int, float]:
    """In proportion, except that a short hop is stretched to leave room for its numbers."""
    if len(marked) == 1:
        return {marked[0]: box.cx}
    span = marked[-1] - marked[0]
    gaps = [max(after - before, span / 3.5) for before, after in pairwise(marked)]
    box = box.at_most(140 + 170 * span, box.h)
    shares = accumulate(gaps, initial=0.0)
    return {at: box.x + box.w * share / sum(gaps) for at, share in zip(marked, shares, strict=True)}


def _cards(diagram: LineDiagram, row: Box) -> Iterator[Piece]:
    """Those that have been added are gold."""
    places = row.line(len(diagram.cards), _CARD * 0.8, 8)
    has_started = bool(diagram.stop_labels[0])
    hopped = diagram.stops[diagram.made]
    total = 0
    for place, at in zip(places, diagram.order, strict=True):
        total += diagram.cards[at]
        ground = theme.GOLD if has_started and total <= hopped else theme.PALE
        look = Label(number(diagram.cards[at]), 40, theme.INK, backing=Panel(ground, 10, True))
        yield moving(f"number:{at}", place, look)
