"""Shows the album: a table of cards for each operation, and the stickers, each behind a tab."""

from functools import partial

from cardtable.art import theme
from cardtable.art.album_cards import ROW_COLOURS
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.school.child.album import COLUMNS, ROWS, Album, card_at, cards_of
from cardtable.school.child.history import history_of
from cardtable.school.child.players import own_animal
from cardtable.stage.looks import Glow, Panel, Style, avatar
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.ui.album_looks import days_in_words, fact_in_words, large_card, small_card
from cardtable.ui.controls import Pager
from cardtable.ui.family.sticker_book import COVER, StickerBook
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg, nmsg

_HEADING_WIDTH, _HEADING_HEIGHT = 46, 28


class AlbumPage(LandscapePage):
    """It opens at the fullest table, or at the stickers if asked or if no card has been begun."""

    def __init__(self, window: Window, at_stickers: bool = False) -> None:
        super().__init__(window)
        self._stickers = StickerBook(window)
        self.data_changed()
        days = {each: sum(map(self._album.days, cards_of(each))) for each in Operation}
        fullest = max(days, key=days.__getitem__)
        self._taps = 0
        self._turn_to(fullest if days[fullest] and not at_stickers else None)

    def data_changed(self) -> None:
        children = self.laptop.playing or (None,)
        self._album = Album(history_of(self.laptop, each).whole_memory for each in children)
        self._stickers.read_rewards()

    @property
    def title(self) -> Msg:
        return self._operation.label if self._operation else msg("Stickers")

    @property
    def speaks(self) -> bool:
        """A card that is pressed is said at any age, unless the voice has been turned off."""
        return self.window.voice_is_on(youngest=False, asked_for=self._chosen is not None)

    def _turn_to(self, operation: Operation | None) -> None:
        self._operation, self._pager = operation, Pager()
        self._chosen: Fact | None = None

    def _choose(self, fact: Fact) -> None:
        self._chosen, self._taps = fact, self._taps + 1
        self.window.play_sound("sticker" if self._album.is_filled(fact) else "tap")

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if self._operation:
            rows = ROWS[self._operation]
            self._rows = self._pager.slice(rows, -(-len(rows) // 2))
            bar = self._pager.buttons(sheet, bar, Style.PAPER)
        else:
            bar = self._stickers.put_pager(sheet, bar)
        tabs, bar = bar.cut_right(350, 10)
        for operation, box in zip((*Operation, None), tabs.inset(8, 0).columns(5, 6), strict=True):
            is_open = operation is self._operation
            sheet.button(
                f"tab:{operation.name.lower() if operation else 'stickers'}",
                box,
                operation.sign if operation else "",
                partial(self._turn_to, operation),
                icon="" if operation else "heart",
                style=Style.MAIN if is_open else Style.PAPER,
                size=40,
                chosen=is_open,
                name=operation.label if operation else msg("Stickers"),
            )
        return bar if self._operation else self._stickers.put_stars(sheet, bar)

    def fill(self, sheet: Sheet, body: Box) -> None:
        if not self._operation:
            self._stickers.put_book(sheet, body)
            return
        sheet.put("cover", body, COVER)
        side, table = body.inset(10).cut_right(body.w * 0.235, 6)
        sheet.put("leaf:0", table, Panel(theme.PAPER, 16))
        sheet.put("leaf:1", side, Panel(theme.PAPER, 16))
        self._put_table(sheet, table.inset(8, 6), self._operation)
        self._put_side(sheet, side.inset(12), self._operation)

    def _put_table(self, sheet: Sheet, box: Box, operation: Operation) -> None:
        sheet.unmirrored.append(box)
        columns = COLUMNS[operation]
        wide = (box.w - _HEADING_WIDTH) / len(columns)
        tall = min(wide * 1.32, (box.h - _HEADING_HEIGHT) / len(self._rows))
        box = box.at_most(box.w, _HEADING_HEIGHT + tall * len(self._rows))
        top, box = box.cut_top(_HEADING_HEIGHT)
        places = top.cut_left(_HEADING_WIDTH)[1].columns(len(columns))
        for column, place in zip(columns, places, strict=True):
            _put_heading(sheet, f"column:{column}", place, str(column), theme.MUTED)
        for row, line in zip(self._rows, box.rows(len(self._rows)), strict=True):
            heading, line = line.cut_left(_HEADING_WIDTH)
            _put_heading(sheet, f"row:{row}", heading, f"{operation.sign}{row}", ROW_COLOURS[row])
            for column, place in zip(columns, line.columns(len(columns)), strict=True):
                fact, id = card_at(operation, row, column), f"card:{row}:{column}"
                days, card = self._album.days(fact), place.inset(2.5, 3.5)
                pulse = Pulse(Motion.HOP, self._taps) if fact == self._chosen else None
                if pulse:
                    sheet.put("chosen", card, Panel(theme.GOLD, 8, glow=Glow.CHOSEN))
                sheet.put(id, card, small_card(fact, days), pulse=pulse)
                name = f"{fact_in_words(fact, days)} {days_in_words(days)}"
                sheet.target(id, place, name, partial(self._choose, fact))

    def _put_side(self, sheet: Sheet, box: Box, operation: Operation) -> None:
        filled = self._album.filled(operation)
        count = nmsg("{n} card filled", "{n} cards filled", n=filled)
        foot, box = box.cut_bottom(44, 6)
        sheet.label("filled", foot, count, 20, theme.INK, backing=Panel(theme.GOLD, 99))
        note, picture = box.cut_bottom(104, 10)
        if fact := self._chosen:
            days, pulse = self._album.days(fact), Pulse(Motion.BOUNCE, self._taps)
            sheet.put("large", picture.fit(200 / 280), large_card(fact, days), pulse=pulse)
            words = days_in_words(days)
            sheet.caption, sheet.occasion = f"{fact_in_words(fact, days)} {words}", self._taps
            if self._album.is_filled(fact):
                sheet.spoken = str(fact_in_words(fact))
        else:
            face = avatar(own_animal(self.laptop), 0, Mood.PLEASED)
            sheet.put("owner", picture.inset(10).fit(), face)
            words = msg("Tap a card. It fills when you have had it right on three days.")
            sheet.caption = f"{self.title}. {count}. {words}"
        sheet.label("note", note, words, 19, theme.INK, bold=False)


def _put_heading(sheet: Sheet, id: str, box: Box, text: str, colour: str) -> None:
    sheet.label(id, box, text, 19, colour)
    del sheet.described[id]  # each card's name has both of its numbers
