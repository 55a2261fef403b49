"""Draws a player's counters in ten-frames."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.props import paint_counter
from cardtable.stage.looks import Art, Panel
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet

COUNTER = Art(paint_counter)
_FRAME_ASPECT = 2.35


def put_counters(
    sheet: Sheet, box: Box, seat: int, won: int, limit: int, origin: Box | None
) -> None:
    """With a `limit` there is a hollow for each counter needed. New ones fly from `origin`."""
    hollows = max(won, limit or (won // 10 + 1) * 10)
    count = -(-hollows // 10)
    shapes = (box.packed(rows, -(-count // rows), 5, _FRAME_ASPECT) for rows in (1, 2))
    frames = max(shapes, key=lambda boxes: boxes[0].w)[:count]
    for at, frame in enumerate(frames):
        sheet.put(f"ten-frame:{seat}:{at}", frame, Panel(theme.SHADE, 12))
    places = [cell.fit() for frame in frames for cell in frame.inset(frame.h * 0.07).grid(2, 5, 1)]
    for at, place in enumerate(places[:hollows]):
        sheet.put(f"hollow:{seat}:{at}", place.inset(place.w * 0.14), Panel("#38ffffff", 40))
    for at, place in enumerate(places[:won]):
        pulse = Pulse(Motion.BOUNCE) if origin and at == won - 1 else None
        sheet.put(f"counter:{seat}:{at}", place, COUNTER, travels=0, origin=origin, pulse=pulse)
