"""Paints the album's cards: small in their table, and large with a picture of the fact."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import canvas, circle, draw, draw_number, mix, polygon, ring, rounded
from cardtable.art.text import draw_text

# One for each row, from 0 to 12. All are dark enough for white numbers.
ROW_COLOURS = (
    *("#5d6b7a", "#d0343a", "#c04c0b", "#9c6300", "#527a0b", "#1a7f3c", "#0b807a"),
    *("#0f7aa8", "#1765c1", "#4b4fc4", "#8439b3", "#b02f96", "#cb2c69"),
)
_DAYS = 3
_EDGE, _SUN = "#d9cdb2", "#fff0b8"


def _paint_days(painter: QPainter, row: Box, count: int, empty: str) -> None:
    """A sun for each day. Stars would be taken for the ones that a step gives."""
    for at, place in enumerate(row.line(_DAYS, row.h * 1.1)):
        reach = min(place.w, place.h) / 2
        if at < count:
            rays = polygon(ring(place.cx, place.cy, reach, reach * 0.68, corners=20))
            draw(painter, rays, theme.GOLD, theme.AMBER, reach / 10)
            draw(painter, circle(place.cx, place.cy, reach * 0.52), _SUN)
        else:
            draw(painter, circle(place.cx, place.cy, reach * 0.3), empty)


def paint_small_card(painter: QPainter, rect: QRectF, number: int, colour: str, days: int) -> None:
    """Colour rises a third for each day. Only a full card shows its number."""
    box = Box.of(rect)
    radius = box.w * 0.16
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if days >= _DAYS:
        draw(painter, rounded(box.moved(0, 2).rect, radius), mix(colour, "#000000", 0.4))
        draw(painter, rounded(rect, radius), colour)
        draw(painter, rounded(box.inset(3).rect, radius - 2), None, mix(colour, "#ffffff", 0.55), 1)
        foot, face = box.inset(6, 7).cut_bottom(box.w * 0.22)
        draw_number(painter, face.at_most(face.w, box.w * 0.4).rect, number, theme.PAPER)
        _paint_days(painter, foot, days, colour)
    else:
        outline = rounded(box.inset(0.5).rect, radius)
        draw(painter, outline, mix(colour, theme.PAPER, 0.9))
        if days:
            level = rounded(box.cut_bottom(box.h * days / _DAYS)[0].rect, 0)
            draw(painter, outline.intersected(level), mix(colour, theme.PAPER, 0.5))
            _paint_days(painter, box.inset(4, 4).cut_bottom(box.w * 0.26)[0], days, theme.PAPER)
        draw(painter, outline, None, mix(colour, theme.PAPER, 0.2 if days else 0.5), 1.2)
    painter.restore()


def paint_large_card(
    painter: QPainter,
    rect: QRectF,
    words: str,
    colour: str,
    days: int,
    parts: tuple[int, int],
    is_array: bool,
    takes_away: bool,
) -> None:
    """The picture is `parts[0]` rows of `parts[1]` if it `is_array`, or else two ten-frames."""
    is_full = days >= _DAYS
    with canvas(painter, rect, 200, 280):
        card = Box(0, 0, 200, 280)
        ground = colour if is_full else mix(colour, theme.PAPER, 0.8)
        draw(painter, rounded(card.moved(0, 4).rect, 18), mix(ground, "#000000", 0.35))
        draw(painter, rounded(card.rect, 18), ground)
        heading, rest = card.inset(10, 8).cut_top(52, 2)
        foot, window = rest.cut_bottom(32, 6)
        draw_text(painter, heading, words, 30, theme.PAPER if is_full else theme.INK)
        draw(painter, rounded(window.rect, 12), theme.PAPER)
        if is_array:
            _paint_array(painter, window.inset(10), *parts, colour, takes_away)
        else:
            _paint_frames(painter, window.inset(10), parts, colour, takes_away)
        _paint_days(painter, foot, days, mix(colour, theme.PAPER, 0.3))


def _paint_array(
    painter: QPainter, box: Box, rows: int, columns: int, colour: str, in_groups: bool
) -> None:
    pitch = min(34, box.w / columns, box.h / rows)
    for at, row in enumerate(box.centred(pitch * columns, pitch * rows).rows(rows)):
        band = mix(theme.GOLD if in_groups else colour, theme.PAPER, 0.55 if in_groups else 0.86)
        draw(painter, rounded(row.inset(-1, pitch * 0.04).rect, pitch / 2), band)
        # Rows past the fifth are paler, as a child would split the table.
        ink = colour if at % 10 < 5 else mix(colour, theme.PAPER, 0.35)
        for cell in row.columns(columns):
            draw(painter, circle(cell.cx, cell.cy, pitch * 0.34), ink)


def _paint_frames(
    painter: QPainter, box: Box, parts: tuple[int, int], colour: str, takes_away: bool
) -> None:
    first, total = parts[0], sum(parts)
    frames = 1 + (total > 10)
    room = box.centred(150, 70 * frames - 10)
    cells = [cell for frame in room.rows(frames, 10) for cell in frame.grid(2, 5)]
    for at, cell in enumerate(cells):
        draw(painter, rounded(cell.inset(1).rect, 5), theme.PALE, _EDGE, 1)
        counter = circle(cell.cx, cell.cy, 10.5)
        if at < first:
            draw(painter, counter, colour)
        elif at < total and takes_away:
            draw(painter, counter, theme.PAPER, colour, 1.5)
            slash = polygon([(cell.cx - 11, cell.cy + 11), (cell.cx + 11, cell.cy - 11)])
            draw(painter, slash, None, theme.INK, 2)
        elif at < total:
            draw(painter, counter, theme.GOLD, theme.AMBER, 1.5)


def paint_new_card(painter: QPainter, rect: QRectF, fact: str, result: int, colour: str) -> None:
    """A card that has just been filled, with its calculation over its result."""
    with canvas(painter, rect, 76, 100):
        card = Box(0, 0, 76, 100)
        draw(painter, rounded(card.inset(2).rect, 11), colour, theme.PAPER, 3)
        heading, rest = card.inset(9, 12).cut_top(14, 10)
        foot, face = rest.cut_bottom(15, 7)
        draw_number(painter, heading.rect, fact, theme.PAPER)
        draw_number(painter, face.rect, result, theme.PAPER)
        _paint_days(painter, foot.moved(0, 2), _DAYS, colour)
