"""Draws what surrounds the cards: the scene, the players, and the speech bubble."""

from functools import partial

from attrs import frozen
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.drawing import circle, draw, polygon
from cardtable.art.reading_order import in_reading_order
from cardtable.art.scenes import RIM, scene_of
from cardtable.art.text import fit, text_width
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.looks import Glow, Look, Panel, Wash, avatar, backdrop, character, icon
from cardtable.stage.poses import Pulse
from cardtable.stage.sheet import Sheet
from cardtable.table.seat_layout import SeatLayout, Spot
from cardtable.table.table import AnyTable

_BUBBLE = Panel(theme.PAPER, 22, raised=True)
_TAIL = 20


@frozen
class Tail:
    """A bubble's tail, as corners in shares of its box."""

    corners: tuple[tuple[float, float], ...]

    def paint(self, painter: QPainter, box: Box) -> None:
        points = [(box.x + x * box.w, box.y + y * box.h) for x, y in self.corners]
        draw(painter, polygon(points), theme.PAPER)


@frozen
class Spotlight:
    """The light behind the player whose turn it is."""

    def paint(self, painter: QPainter, box: Box) -> None:
        painter.setClipRect(box.cut_top(box.h * 0.86)[0].rect)
        light = QRadialGradient(box.cx, box.cy, box.w / 2)
        for share, colour in ((0.5, "#fff8d6"), (0.86, theme.GOLD), (1, "#00ffd35c")):
            light.setColorAt(share, QColor(colour))
        painter.fillPath(circle(box.cx, box.cy, box.w / 2), light)
        painter.setClipping(False)


def put_scene(sheet: Sheet, table: AnyTable, places: SeatLayout) -> None:
    sheet.backdrop = backdrop(scene_of(type(table.game)), places.edge)
    if APPEARANCE.high_contrast:  # which paints no scenery
        sheet.put("rim", Box(0, places.edge, sheet.whole.w, RIM / 4), Wash(theme.PAPER))


def put_player(
    sheet: Sheet, table: AnyTable, seat: int, mood: Mood, pulse: Pulse | None = None
) -> None:
    place, up = table.places.seats[seat], table.is_up(seat) and not table.playback.over
    is_far = place.spot is Spot.FAR
    if up:
        side = place.character.w * (1.16 if is_far else 1.3)
        light = place.character.centred(side, side)
        if is_far:
            light = light._replace(y=table.places.edge - side * 0.86)
        sheet.put(f"spotlight:{seat}", light, Spotlight())
    panel = Panel(theme.PAPER, 14, glow=Glow.CHOSEN) if up else Panel(theme.INK, 14, True)
    look = (character if is_far else avatar)(*table.seating.face(seat), mood)
    put_face = partial(sheet.put, f"face:{seat}", place.character, look, pulse=pulse)
    sits_low = table.places.bubble_is_overhead or not is_far
    if sits_low:
        put_face()
    plate = _put_plate(sheet, table, seat, place.plate, panel)
    if not sits_low:
        put_face()  # with its paws on the plate
    _put_name_and_score(sheet, table, seat, plate, theme.INK if up else theme.PAPER)


def _score(table: AnyTable, seat: int) -> str:
    """A head start, and a first game's score, stand beside it all through the game."""
    made = table.view.scores[seat]
    total = table.game.with_added(table.view.scores)[seat]
    added = f"+ {total - made}" if total != made else ""
    if table.playback.over:
        if table.playback.status.guidance:
            return ""
        return f"{made} {added} = {total}" if added else str(table.final_words(seat))
    return f"{table.score_words(seat) if table.shows_scores else ''} {added}".strip()


def _mark(table: AnyTable, seat: int) -> Look | None:
    if not table.playback.over:
        return table.plate_mark(seat)
    return icon("crown", theme.GOLD) if seat in table.playback.status.winners else None


def _put_plate(sheet: Sheet, table: AnyTable, seat: int, box: Box, panel: Panel) -> Box:
    """No wider than its words need. Returns the room for them."""
    size, mark = APPEARANCE.text_size(18), _mark(table, seat)
    widths = text_width(table.names[seat], size), text_width(_score(table, seat), size, False)
    needed = max(widths) if _has_two_rows(box) else sum(widths) + 12 * bool(widths[1])
    box = box.at_most(max(96, needed + 24 + 24 * bool(mark)), box.h)
    sheet.put(f"plate:{seat}", box, panel)
    words = box.inset(7, 1)
    if mark:
        corner, words = in_reading_order(words.cut_right(22, 2))
        sheet.put(f"crown:{seat}" if table.playback.over else f"mark:{seat}", corner.fit(), mark)
    return words


def _has_two_rows(plate: Box) -> bool:
    return plate.h > 32


def _put_name_and_score(sheet: Sheet, table: AnyTable, seat: int, box: Box, ink: str) -> None:
    name, score = table.names[seat], _score(table, seat)
    if not score:
        sheet.label(f"name:{seat}", box, name, 18, ink)
        return
    if _has_two_rows(box):
        first, second = box.rows(2)
    else:
        # A long name gives way to the score.
        share = text_width(score, 18, False) / (text_width(name + score, 18) + 1)
        wide = max(box.w * share, text_width(score, 15, False))
        second, first = in_reading_order(box.cut_right(wide, 4))
    sheet.label(f"name:{seat}", first, name, 18, ink)
    sheet.label(f"score:{seat}", second, score, 18, ink, bold=False)


def put_bubble(sheet: Sheet, places: SeatLayout, words: str, seat: int | None) -> Box:
    """As wide as `words` need, beside `seat` and with its tail towards them. Returns its place."""
    room, overhead = places.bubble, places.bubble_is_overhead
    size = 22 if overhead else 26
    needed = max(150, text_width(words, APPEARANCE.text_size(size)) + 48)
    is_one_line = needed < room.w
    width = needed if is_one_line else _width_for_even_lines(words, room, size)
    is_far = seat in places.at(Spot.FAR)
    speaker = room if seat is None or not (is_far or overhead) else places.seats[seat].character
    x = max(room.x, min(speaker.cx - width / 2, room.right - width))
    box = Box(x, room.y, width, room.h).at_most(width, 68 if is_one_line else room.h)
    sheet.label("caption", box, words, size, theme.INK, backing=_BUBBLE)
    if not is_far:
        return box
    if overhead:
        tail = Box(speaker.right - 2, box.bottom - 2, _TAIL + 4, _TAIL)
        tail = tail._replace(x=min(tail.x, box.right - tail.w - 16))
        sheet.put("tail", tail, Tail(((0.2, 0), (1, 0), (0, 1))))
    elif speaker.cx < box.cx:
        tail = Box(box.x - _TAIL, box.cy - 11, _TAIL + 3, 24)
        sheet.put("tail", tail, Tail(((1, 0), (1, 0.9), (0, 1))))
    else:
        tail = Box(box.right - 3, box.cy - 11, _TAIL + 3, 24)
        sheet.put("tail", tail, Tail(((0, 0), (0, 0.9), (1, 1))))
    return box


def _width_for_even_lines(words: str, room: Box, size: int) -> float:
    """The least that keeps two lines at full size, so that no word is left alone on the second."""
    full = round(APPEARANCE.text_size(size))
    for share in (0.6, 0.7, 0.8, 0.9):
        fitted = fit(words, room.w * share - 48, room.h - 4, full, bold=True, least=full)
        if fitted.whole and fitted.layout.lineCount() == 2:
            return fitted.width + 48
    return room.w
