"""Lays out the diagrams of bars: a bar with a missing part, and two fractions."""

from collections.abc import Iterator

from cardtable.art import manipulatives, theme
from cardtable.art.box import Box
from cardtable.art.drawing import mix
from cardtable.coach.ways.diagrams import BarDiagram, FractionDiagram
from cardtable.stage.looks import Art, Label, Panel
from cardtable.stage.sheet import Piece
from cardtable.table.diagrams.pieces import (
    BRACKET,
    CREASE,
    EMPTY_PLACE,
    HANDLE,
    badge,
    kind_of,
    moving,
)

# A longer bar is not marked off in ones.
_MOST_UNITS = 20


def missing_part(diagram: BarDiagram, box: Box) -> Iterator[Piece]:
    whole, sizes = diagram.whole, (diagram.part, *diagram.pieces)
    is_ruled = whole <= _MOST_UNITS

    def block(colour: str, size: int) -> Art:
        return Art(manipulatives.paint_block, (colour, size * is_ruled, ""))

    top, middle, waiting, _ = box.inset(14, 8).rows(4, 14)
    yield Piece("whole", top, block(theme.GOOD, whole))
    yield from badge("whole", top.cx, top.cy, str(whole), 46)
    known, *homes = middle.shares(*(size if is_ruled else max(size, whole / 7) for size in sizes))
    gap = homes[0].union(homes[-1])
    yield Piece("gap", gap.inset(2), EMPTY_PLACE)
    yield Piece("part", known, block(theme.BLUE, diagram.part))
    yield from badge("part", known.cx, known.cy, str(diagram.part), 46)
    for at, (home, size, label) in enumerate(
        zip(homes, diagram.pieces, diagram.labels, strict=True)
    ):
        is_placed = at < diagram.placed
        place = (
            home if is_placed else home._replace(y=min(waiting.y + 44, box.bottom - home.h - 42))
        )
        colour = manipulatives.ORANGE if at else theme.SUIT_COLOURS["p"]
        look = block(colour, size)
        yield moving(
            f"piece:{at}", place, look, buried=not (is_placed or label), tilt=3 * (not is_placed)
        )
        # Below its piece, so that the ones can still be counted.
        yield from badge(f"piece:{at}", place.cx, place.bottom + 20, label, 44)
    landmark = Label(
        str(diagram.part + diagram.pieces[0]), 22, theme.PAPER, backing=Panel(theme.INK)
    )
    yield Piece("landmark", Box.around(homes[0].right, middle.y - 7, 54, 30), landmark)
    if diagram.gap_label:
        bracket = Box(gap.x, gap.bottom + 50, gap.w, 12)
        yield Piece("bracket", bracket, BRACKET)
        yield from badge("gap", gap.cx, bracket.bottom + 34, diagram.gap_label, 58)


def fraction_bars(diagram: FractionDiagram, box: Box) -> Iterator[Piece]:
    names, bars = box.inset(12, 0).cut_bottom(44)[1].inset(0, 14).cut_left(64, 18)
    for at, (name, bar) in enumerate(zip(names.rows(2, 30), bars.rows(2, 30), strict=True)):
        (top, bottom), shaded = diagram.fractions[at], diagram.shaded[at]
        yield Piece(f"name:{at}", name, Art(manipulatives.paint_stacked_fraction, (top, bottom)))
        yield Piece(f"bar:{at}", bar, Panel(theme.PALE, 3))
        colour = mix(kind_of(second=bool(at)).value, theme.PAPER, 0.3)
        filled = bar._replace(w=max(2, bar.w * shaded / bottom))
        yield moving(f"shade:{at}", filled, Panel(colour, 0), buried=not shaded)
        if at < diagram.gaps and top < bottom:
            yield Piece(f"gap:{at}", bar.cut_left(filled.w)[1], Art(manipulatives.paint_hatching))
        is_next = not shaded and all(diagram.shaded[:at])
        look = Art(manipulatives.paint_parts, (bottom, diagram.cuts[at]))
        yield Piece(HANDLE if is_next else f"parts:{at}", bar, look)
    if diagram.half_line:
        yield Piece("half", Box(bars.cx - 4, bars.y - 12, 8, bars.h + 22), CREASE)
        half = Box.around(bars.cx, bars.bottom + 36, 36, 48)
        yield Piece("half-name", half, Art(manipulatives.paint_stacked_fraction, (1, 2)))
