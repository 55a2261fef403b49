"""Continues a game that was left, and asks which one if there are several."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.dates import day_name
from cardtable.school.child.prepared_games import (
    invented_name,
    seating_of,
    take_up,
    with_todays_names,
)
from cardtable.school.saved_games import SavedGame
from cardtable.stage.looks import Button, Style, avatar, icon
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.screen import Popup
from cardtable.ui.screens.sign_in import with_seated_pupils
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window
from cardtable.words import Problem, all_of, in_card_digits, language, msg

_A_PAGE = 4


def continue_game(window: Window, saved: SavedGame) -> None:
    with_seated_pupils(window, saved.pupils, partial(_take_up, window, saved))


def _take_up(window: Window, saved: SavedGame) -> None:
    try:
        host = take_up(with_todays_names(window.laptop, saved.record))
    except Problem as problem:
        window.laptop.games.forget(saved.key)
        window.go_home()
        window.tell(problem)
        return
    host.key = saved.key
    window.go_home(TableScreen(window, host, invented_name(window.laptop, host)))


def continue_one_of(window: Window, games: Sequence[SavedGame]) -> None:
    if len(games) == 1:
        continue_game(window, games[0])
    else:
        window.push(WhichGame(window, games))


class WhichGame(Popup):
    """Each is known by the faces at its table, and by when it was left."""

    def __init__(self, window: Window, games: Sequence[SavedGame]) -> None:
        self._rows = min(len(games), _A_PAGE)
        height = 100 + 84 * self._rows + 58 * (len(games) > _A_PAGE)
        super().__init__(window, msg("Which game will you go on with?"), (760, height))
        self._games, self._pager = games, Pager()

    def fill(self, sheet: Sheet, body: Box) -> None:
        page = self._pager.slice(self._games, _A_PAGE)
        if len(self._games) > _A_PAGE:
            foot, body = body.cut_bottom(50, 8)
            self._pager.buttons(sheet, foot, Style.PALE)
        for saved, box in zip(page, body.rows(self._rows, 8), strict=False):
            self._put_game(sheet, f"saved:{self._games.index(saved)}", box, saved)

    def _put_game(self, sheet: Sheet, id: str, box: Box, saved: SavedGame) -> None:
        sheet.put(id, box, Button(style=Style.PALE))
        mark, row = box.inset(10).cut_right(40, 8)
        sheet.put(f"{id}:mark", mark.fit(), icon("play", theme.INK))
        left_at = QDateTime.fromSecsSinceEpoch(int(saved.saved_at.timestamp()))
        hour = QLocale(language()).toString(left_at.time(), QLocale.FormatType.ShortFormat)
        when = day_name(saved.saved_at.astimezone().date(), "d MMM"), in_card_digits(hour)
        who = []
        if seating := seating_of(with_todays_names(self.laptop, saved.record)):
            who = list(seating.names)
            for seat in range(len(who)):
                face, row = row.cut_left(row.h, 4)
                sheet.put(f"{id}:face:{seat}", face, avatar(*seating.face(seat)))
        text = msg("{option}: {value}", option=all_of(who), value=when)
        sheet.label(f"{id}:words", row.inset(8, 0), text, 20, theme.INK, align="left")
        sheet.target(id, box, text, partial(continue_game, self.window, saved))
