"""Draws a timed lesson's time as a ribbon along the table's edge, with no digits and no alarm."""

from math import ceil

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Panel, icon
from cardtable.stage.sheet import Sheet
from cardtable.words import nmsg

# It moves this seldom, so that it does not draw the eye.
_STEP_SECONDS = 10


def put_time_left(sheet: Sheet, cloth: Box, played: int, allowed: int) -> None:
    left = min(allowed, ceil(max(0, allowed - played) / _STEP_SECONDS) * _STEP_SECONDS)
    track = Box(cloth.x + 4, cloth.bottom + 2, cloth.w - 4, 6)
    words = nmsg("About {n} minute is left.", "About {n} minutes are left.", n=ceil(left / 60))
    sheet.put("time", track, Panel(theme.SHADE, 3), name=words)
    if left:
        sheet.put("time:left", track._replace(w=track.w * left / allowed), Panel(theme.GOLD, 3))
    sheet.put("time:clock", Box(cloth.x - 16, cloth.bottom - 9, 17, 17), icon("clock", theme.GOLD))
