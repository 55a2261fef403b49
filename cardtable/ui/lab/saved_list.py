"""Shows a list of saved items, each on a row with a picture and a few buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.art.box import Box
from cardtable.art.scenes import Scene
from cardtable.stage.looks import Style, character, tile
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Words, tool
from cardtable.ui.lab.common import GUIDE
from cardtable.ui.landscape_page import CARD

ON_A_PAGE = 4


class SavedItem(NamedTuple):
    scene: type[Scene]
    name: Words
    about: Words
    # By id, from the right. The last is the main one, and the only one that shows its words.
    buttons: dict[str, Reply]


def put_saved_items(
    sheet: Sheet, id: str, body: Box, things: Sequence[SavedItem], if_empty: Words
) -> None:
    if not things:
        paper = body.centred(640, 170).moved(0, 40)
        sheet.put("empty:paper", paper, CARD)
        look = character(GUIDE, 0, Mood.THINKING)
        sheet.put("guide", behind_table(paper.cx, paper.y + 3, 170), look)
        sheet.label("empty", paper.inset(24), if_empty, 28, theme.INK)
        sheet.caption = str(if_empty)
    for at, (each, row) in enumerate(zip(things, body.rows(ON_A_PAGE, 12), strict=False)):
        _put_row(sheet, f"{id}:{at}", row, each)


def _put_row(sheet: Sheet, id: str, box: Box, kept: SavedItem) -> None:
    sheet.put(id, box, CARD)
    picture, box = box.inset(8).cut_left(160, 14)
    sheet.put(f"{id}:picture", picture, tile(kept.scene, 18))
    bar = box.cut_right(8)[1].at_most(box.w, 56)
    for at, (key, (text, mark, action)) in enumerate(kept.buttons.items(), 1):
        style, width = (Style.MAIN, 140) if at == len(kept.buttons) else (Style.PALE, 0)
        bar = tool(sheet, f"{id}:{key}", bar, text, mark, action, width=width, style=style)
    name, about = box._replace(w=bar.w).cut_top(42)
    sheet.label(f"{id}:name", name, kept.name, 26, theme.INK, align="left")
    sheet.label(f"{id}:about", about, kept.about, 19, theme.INK, align="left", bold=False)
