"""Draws a trail of dots to a flag, which shows how far a game with a limit has to go.

They are not stars, which a child would take for the ones that are kept.
"""

from math import ceil

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Panel, icon
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.words import msg

_MOST_STEPS = 20


def put_progress_trail(sheet: Sheet, box: Box, done: int, limit: int) -> None:
    steps = min(limit, _MOST_STEPS, int(box.w / box.h) - 2)
    reached = ceil(done * steps / limit)  # so that the very first turn shows
    box = box.at_most((steps + 2) * box.h, box.h)
    sheet.put("trail", box, Panel(theme.SHADE))
    *trail, flag = box.inset(10, 3).columns(steps + 1)
    name = msg("{count} of {limit}", count=done, limit=limit)
    sheet.put("finish", flag.fit(), icon("flag", theme.GOLD), name=name)
    for at, place in enumerate(trail):
        if at < reached:
            pulse = Pulse(Motion.BOUNCE) if at == reached - 1 else None
            sheet.put(f"step:{at}", place.centred(15, 15), Panel(theme.GOLD), pulse=pulse)
        else:
            sheet.put(f"step:{at}", place.centred(7, 7), Panel(theme.CHALK))
