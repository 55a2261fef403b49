"""Lays out an array whose rows unfold, slide, are cut apart or are dealt from a bowl."""

from collections.abc import Iterator

from cardtable.art import manipulatives, theme
from cardtable.art.box import Box
from cardtable.art.manipulatives import CounterKind, row_width
from cardtable.coach.ways.diagrams import ASKED, ArrayDiagram, RowGroup, RowPlace
from cardtable.coach.ways.multiplying import LARGEST_ARRAY
from cardtable.stage.looks import Art, Label
from cardtable.stage.sheet import Piece
from cardtable.table.diagrams.pieces import (
    BRACKET,
    CREASE,
    EMPTY_PLACE,
    HANDLE,
    TRAY,
    badge,
    kind_of,
    moving,
)
from cardtable.words import in_own_signs

# The room on the left for the bowl or the number of rows, and on the right for the totals.
_LEFT, _RIGHT = 66, 200
_BOWL = 130
_CUT = 20
_LARGEST_PITCH = 66
# A tall array is spread out sideways by up to this much.
_WIDEST = 1.3


def array(diagram: ArrayDiagram, box: Box) -> Iterator[Piece]:
    rows = sum(group.rows for group in diagram.groups)
    is_drawn_out = max(rows, diagram.each) <= LARGEST_ARRAY
    left = _LEFT if diagram.pile is None else _BOWL + 62
    room = box.inset(0, 10).cut_left(left)[1].cut_right(_RIGHT - 94 * (left > _LEFT))[1]
    if is_drawn_out:
        across, down = row_width(max(diagram.each, 1)), max(1, rows + bool(diagram.ones))
        pitch = min(_LARGEST_PITCH, room.w / across, (room.h - _CUT) / down)
        whole = room.centred(min(room.w, pitch * across * _WIDEST), pitch * down)
        heights = [pitch * group.rows for group in diagram.groups]
    else:
        whole, pitch = room.inset(0, _CUT / 2), 0
        weights = [max(group.rows, rows / 4) for group in diagram.groups]
        heights = [whole.h * weight / sum(weights) for weight in weights]
    gap = _CUT * diagram.cut
    y, areas = whole.y - gap / 2, []
    for height in heights:
        areas.append(Box(whole.x, y, whole.w, height))
        y += height + gap * (len(areas) == 1)
    bowl = Box.around(whole.x - _BOWL / 2 - 62, box.cy - 20, _BOWL, _BOWL / 1.2)
    yield from _surroundings(diagram, whole, areas, pitch)
    yield from _rows(diagram, areas, bowl) if is_drawn_out else _blocks(diagram, areas, bowl)
    if diagram.ones:
        width = whole.w * row_width(diagram.ones) / row_width(diagram.each)
        short = Box(whole.x, whole.bottom - pitch, width, pitch)
        look = Art(manipulatives.paint_row, (diagram.ones, CounterKind.SECOND))
        yield Piece("ones", short, look)
    if diagram.pile is not None:
        is_empty = diagram.pile == "0"
        yield Piece(
            "bowl" if is_empty else HANDLE, bowl, Art(manipulatives.paint_heap, (is_empty,))
        )
        yield from badge("pile", bowl.cx, bowl.bottom + 16, diagram.pile)


def _surroundings(
    diagram: ArrayDiagram, whole: Box, areas: list[Box], pitch: float
) -> Iterator[Piece]:
    """The tray under the rows that count, the creases, and the numbers on either side."""
    placed = list(zip(diagram.groups, areas, strict=True))
    shown = [(group, area) for group, area in placed if group.place is RowPlace.IN_ARRAY]
    if shown or diagram.ones:
        ringed = whole if diagram.ones else shown[0][1].union(shown[-1][1])
        x = whole.right + (150 if any(group.label for group, _ in shown) else 56)
        if not diagram.cut:
            yield Piece("tray", ringed.inset(-7), TRAY)
        yield from badge("total", x, ringed.cy, diagram.total, 60)
    else:
        yield Piece("tray", whole._replace(h=pitch or 60).inset(-4), EMPTY_PLACE)
    for at, (group, area) in enumerate(shown):
        if group.label:
            yield Piece(f"bracket:{at}", Box(area.right + 12, area.y + 3, 9, area.h - 6), BRACKET)
            size = 46 if area.h > 40 else 38
            yield from badge(f"group:{at}", area.right + 62, area.cy, group.label, size)
    # In a division the number of rows is what is asked, and a count takes its place.
    is_division = diagram.pile is not None or (
        len(placed) == 1 and diagram.total not in ("", ASKED)
    )
    if pitch and not is_division and not diagram.counted[1]:
        # While the array is whole it has one number of rows, and once cut each part has its own.
        parts = [(group.rows, area) for group, area in shown]
        if parts and not diagram.cut:
            parts = [(sum(rows for rows, _ in parts), parts[0][1].union(parts[-1][1]))]
        for at, (rows, area) in enumerate(parts):
            look = Label(str(rows), 28, theme.MUTED)
            yield Piece(f"rows:{at}", Box.around(area.x - 34, area.cy, 44, 36), look)
    folded = next((area for group, area in placed if group.place is RowPlace.FOLDED), None)
    if folded:
        yield Piece(HANDLE, folded.inset(0, 10)._replace(h=folded.h - 10), EMPTY_PLACE)
    if diagram.cut and len(shown) > 1:
        yield Piece("cut", Box(whole.x - 14, areas[0].bottom, whole.w + 28, _CUT), CREASE)


def _elsewhere(group: RowGroup, home: Box, crease: float, bowl: Box) -> Box:
    """Where something that belongs at `home` is just now."""
    match group.place:
        case RowPlace.FOLDED:
            return home._replace(y=2 * crease - home.bottom)
        case RowPlace.ASIDE:
            return home.moved(min(110, home.w * 0.4 + 30), 16)
        case RowPlace.IN_PILE:
            return bowl.fit(home.w / home.h)
    return home


def _rows(diagram: ArrayDiagram, areas: list[Box], bowl: Box) -> Iterator[Piece]:
    index, (first, count) = 0, diagram.counted
    for group, area in zip(diagram.groups, areas, strict=True):
        kind = kind_of(second=group.second_colour)
        for at, home in enumerate(area.rows(group.rows)):
            is_aside = group.place is RowPlace.ASIDE
            buried = group.place in (RowPlace.FOLDED, RowPlace.IN_PILE)
            is_counted = first <= index < first + count
            look = Art(manipulatives.paint_row, (diagram.each, kind, is_counted))
            place = _elsewhere(group, home, area.y, bowl)
            yield moving(f"row:{index}", place, look, order=at, buried=buried, tilt=2 * is_aside)
            if index == first + count - 1 >= first:
                yield from badge("counted", home.x - 38, home.cy, str(count * diagram.each), 42)
            index += 1


def _blocks(diagram: ArrayDiagram, areas: list[Box], bowl: Box) -> Iterator[Piece]:
    """Rows that are too many or too long to count are drawn as one block for each group."""
    for at, (group, area) in enumerate(zip(diagram.groups, areas, strict=True)):
        # In a division, the number of rows is what is asked.
        is_known = group.label or diagram.total in ("", ASKED)
        is_dealt_part = len(areas) > 1 and group.place is RowPlace.IN_ARRAY
        is_told = is_known if diagram.pile is None else is_dealt_part
        rows = ASKED if group.rows_asked else group.rows
        text = str(in_own_signs(f"{rows} × {diagram.each}")) if is_told else ""
        look = Art(manipulatives.paint_block, (kind_of(second=group.second_colour).value, 0, text))
        place = _elsewhere(group, area.inset(0, 2), area.y, bowl)
        if group.place is RowPlace.FOLDED:
            place = areas[0]
        buried = group.place in (RowPlace.FOLDED, RowPlace.IN_PILE)
        yield moving(f"block:{at}", place, look, buried=buried)
