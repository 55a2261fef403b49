"""Draws stars that burst out and settle. They glide once, so an idle screen is still."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.chance import Dice
from cardtable.stage.looks import icon
from cardtable.stage.sheet import Sheet

_COLOURS = (theme.GOLD, "#ff8f6b", "#8fd0ff", "#d9a6ff", "#9be8a8")


def put_confetti(
    sheet: Sheet, over: Box, source: Box, count: int = 26, id: str = "confetti"
) -> None:
    dice = Dice(0, "confetti")
    for at in range(count):
        side = 20 + dice.below(3) * 8
        x = over.x + (at + dice.fraction()) / count * (over.w - side)
        place = Box(x, over.y + dice.fraction() * (over.h - side), side, side)
        look = icon("heart" if at % 5 == 3 else "star", dice.choice(_COLOURS))
        origin = source.centred(8, 8)
        sheet.put(f"{id}:{at}", place, look, travels=dice.below(count), origin=origin)
