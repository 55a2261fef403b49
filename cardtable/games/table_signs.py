"""Draws the signs that keep a rule in view at the table."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Look, Panel, icon
from cardtable.stage.sheet import Sheet
from cardtable.table.table import AnyTable
from cardtable.words import Msg, msg


def put_sign(sheet: Sheet, box: Box, mark: str, words: Msg) -> None:
    sheet.put("rule-sign", box, Panel(theme.PAPER, box.h / 2))
    picture, rest = box.inset(10, 4).cut_left(min(30, box.h - 8), 4)
    sheet.put("rule-sign:mark", picture.fit(), icon(mark, theme.BLUE))
    sheet.label("rule-sign:words", rest, words, 21, theme.INK)


def put_lowest_wins(sheet: Sheet, box: Box) -> None:
    put_sign(sheet, box, "arrow-down", msg("Lowest wins"))


def team_mark(table: AnyTable, seat: int) -> Look | None:
    """Partners wear the same sign."""
    if not table.game.partnered:
        return None
    return team_icon(table.seating.places.index(seat) % 2, on_paper=table.is_up(seat))


def team_icon(team: int, on_paper: bool) -> Look:
    inks = (theme.ALERT, theme.BLUE) if on_paper else ("#ffb3a0", "#a8d4ff")
    return icon(("heart", "star")[team], inks[team])
