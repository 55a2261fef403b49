"""Draws the laptops, codes and notices that a room's screens share."""

from collections.abc import Sequence

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.art.box import Box
from cardtable.play.players import ANIMALS
from cardtable.room.join_code import CODE_LENGTH
from cardtable.stage.looks import Glow, Panel, Style, avatar, character, icon
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Words
from cardtable.ui.landscape_page import CARD
from cardtable.words import joined, msg

_KEYBOARD = "#9fb0c3"


def put_laptop(sheet: Sheet, id: str, box: Box, animals: Sequence[str], mark: str = "") -> None:
    """With these animals on its screen, or else the icon `mark`."""
    base, lid = box.fit(1.5).cut_bottom(box.fit(1.5).h * 0.1, 1)
    lid = lid.inset(lid.w * 0.08, 0)
    screen = lid.inset(lid.w * 0.045)
    sheet.put(f"{id}:lid", lid, Panel(theme.NAVY, lid.w * 0.08))
    sheet.put(f"{id}:screen", screen, Panel(Style.SKY.value[0], lid.w * 0.05))
    sheet.put(f"{id}:base", base, Panel(_KEYBOARD, 99))
    for at, place in enumerate(screen.columns(len(animals))):
        seat = behind_table(place.cx, screen.bottom, min(place.w * 1.08, place.h * 1.1))
        look = character(animals[at], 0, Mood.PLEASED)
        sheet.put(f"{id}:face:{at}", seat, look, pulse=Pulse(Motion.HOP))
    if not animals and mark:
        sheet.put(f"{id}:mark", screen.inset(screen.h * 0.2).fit(), icon(mark, theme.NAVY))


def put_code(sheet: Sheet, row: Box, code: Sequence[str]) -> None:
    """In one row on both laptops, so that they are compared at a glance."""
    sheet.unmirrored.append(row)  # as on the desk, the class card and a laptop in another language
    for at, box in enumerate(row.packed(1, CODE_LENGTH, 14, 1)):
        glow = Glow.CHOSEN if at == len(code) else Glow.NONE
        sheet.put(f"code:{at}", box, Panel(theme.PALE, 22, glow=glow))
        if at < len(code):
            name = msg("{option}: {value}", option=at + 1, value=ANIMALS[code[at]])
            face = box.inset(box.w * 0.06)
            sheet.put(f"code:{at}:face", face, avatar(code[at]), name=name)


def in_words(code: Sequence[str]) -> str:
    return joined(ANIMALS[each] for each in code)


def put_notice(sheet: Sheet, box: Box, words: Words, mark: str, mood: Mood = Mood.THINKING) -> None:
    """The owl says it, from behind `box`."""
    sheet.put("notice", box, CARD)
    sheet.put("notice:owl", behind_table(box.x + 120, box.y + 3, 130), character("owl", 0, mood))
    picture, text = box.inset(24, 16).cut_left(150, 20)
    put_laptop(sheet, "notice", picture, (), mark)
    sheet.label("notice:words", text, words, 25, theme.INK, align="left")
    sheet.caption = str(words)
