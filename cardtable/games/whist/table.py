"""Draws Whist's table, with its bidding and its score sheet."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.coach import NOT_ASKED
from cardtable.engine.moves import Move
from cardtable.games.tricks.facts import Trick
from cardtable.games.tricks.table import TrickTable
from cardtable.games.whist.coach import OwnRow
from cardtable.games.whist.rules import DEAL_SCORED, TURNED, Whist, WhistFacts
from cardtable.games.whist.table_score_sheet import put_own_row, put_sheet
from cardtable.stage.looks import PAPER, Style, avatar, icon
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.table.table import Feat
from cardtable.words import Msg, Who, msg, nmsg

_ROWS_SHOWN = 7
# The height of the names, the line carried forward and the totals; and of a legible row.
_SHEET_MARGINS, _LEAST_ROW = 106, 50


class WhistTable(TrickTable[Whist, WhistFacts]):
    def lay_out(self, area: Box) -> None:
        if isinstance(row := self.playback.subject, OwnRow):
            put_own_row(self, area, row)
            self.put_won_away()
        elif self.happening(DEAL_SCORED):
            rows, paper = self.view.facts.sheet, area.at_most(900, 270)
            self.sheet.put("scored", paper, PAPER)
            put_sheet(self.sheet, paper.inset(18, 28), self.seating, rows, len(rows) - 1)
            self.put_won_away()
        else:
            super().lay_out(area)

    @property
    def is_counting_up(self) -> bool:
        return isinstance(self.playback.subject, OwnRow) or bool(self.happening(DEAL_SCORED))

    def lay_out_middle(self) -> None:
        super().lay_out_middle()
        if self.playback.movers and self.view.phase == "bid":
            self._put_bids(self.middle)

    def put_left_corner(self, box: Box) -> None:
        super().put_left_corner(box)
        deal = msg(
            "Deal {count} of {limit}",
            count=self.view.facts.deal + 1,
            limit=len(self.game.hand_sizes),
        )
        words, box = box.cut_bottom(26, 6)
        self.sheet.label("deal", words, deal, 18, theme.CHALK, align="left")
        turned, button = box.cut_left(96, 8)
        for token, card in self.view.slots(TURNED):
            name = self.card_name(card, msg("Trumps"))
            self.put_card(token, turned.fit_card(), self.look(card), name=name)
        if self.view.facts.sheet:
            button, show = button.at_most(button.w, 76), partial(self._show_sheet, 0)
            text = msg("Scores")
            self.sheet.button(
                "sheet", button, text, show, icon="sheet", stacked=True, size=16, keys=["s"]
            )

    def _put_bids(self, box: Box) -> None:
        facts = self.view.facts
        most, barred = self.game.hand_sizes[facts.deal], self.game.barred_bid(facts)
        # Finding the barred bid is the child's work. It is locked once they have tried it.
        if barred is not None and self.seating.level(self.front) != NOT_ASKED:
            tried = self.playback.remark == self.game.why_barred(facts)
            barred = barred if tried else None
        why, above = box.cut_bottom(54, 8)
        box = above if self.game.hook else box
        if barred is not None:
            self._put_why_barred(why, barred)
        rows = 1 if most < 6 else 2
        places = box.at_most(box.w, rows * 96).packed(rows, -(-(most + 1) // rows), 10, 1)
        for bid in range(most + 1):
            self.sheet.button(
                f"bid:{bid}",
                places[bid],
                str(bid),
                partial(self.playback.play, Move(self.front, "bid", (bid,))),
                style=Style.DARK if bid == barred else Style.PAPER,
                size=38,
                keys=[str(bid)],
            )
            if bid == barred:
                corner = Box(places[bid].right - 28, places[bid].y + 4, 24, 24)
                self.sheet.put("barred", corner, icon("lock", theme.GOLD))

    def _put_why_barred(self, box: Box, barred: int) -> None:
        """Everybody's bids, adding up to the number of tricks."""
        sheet, facts = self.sheet, self.view.facts
        order = self.game.clockwise_from(facts.leader)
        box = box.at_most(116 * len(order) + 76, box.h)
        sheet.put("why-barred", box, PAPER, pulse=Pulse(Motion.SHAKE))
        total, box = box.inset(12, 5).cut_right(52)
        for seat, place in zip(order, box.columns(len(order)), strict=True):
            face, words = place.cut_left(place.h)
            last = seat == order[-1]
            text = f"{barred} =" if last else f"{facts.bids[seat]} +"
            sheet.put(f"why-barred:{seat}", face, avatar(*self.seating.face(seat)))
            ink = theme.ALERT if last else theme.INK
            sheet.label(f"why-barred:{seat}:bid", words, text, 28, ink)
        sheet.label(
            "why-barred:tricks", total, str(self.game.hand_sizes[facts.deal]), 32, theme.BLUE
        )

    def _show_sheet(self, pages_back: int) -> None:
        rows = len(self.view.facts.sheet)

        def draw(sheet: Sheet, box: Box) -> None:
            if rows > _ROWS_SHOWN:
                turn = partial(self._turn_sheet, 1 - pages_back)
                place, mark = Box(box.right - 130, box.y - 58, 60, 48), ("back", "next")[pages_back]
                name = msg("Next page") if pages_back else msg("Previous page")
                sheet.button("page", place, name, turn, icon=mark, style=Style.PALE, wordless=True)
            first = 0 if pages_back else max(0, rows - _ROWS_SHOWN)
            put_sheet(sheet, box, self.seating, self.view.facts.sheet[: first + _ROWS_SHOWN], first)

        size = (960, 170 + 60 * min(rows, _ROWS_SHOWN))
        self.window.show_panel(msg("Scores"), size, draw)

    def _turn_sheet(self, pages_back: int) -> None:
        self.window.close_panel()
        self._show_sheet(pages_back)

    def show_working(self, box: Box) -> bool:
        if rows := self.view.facts.sheet:
            room = max(1, int(box.h - _SHEET_MARGINS) // _LEAST_ROW)
            put_sheet(self.sheet, box, self.seating, rows, max(0, len(rows) - room))
        return bool(rows)

    def feat_of_trick(self, trick: Trick) -> Feat:
        """The trick that makes a bid is the best, and one too many is nothing to cheer."""
        facts = self.view.facts
        needed = (facts.bids[trick.winner] or 0) - facts.tricks[trick.winner]
        return Feat.NONE if needed < 1 else Feat.BIG if needed == 1 else Feat.SMALL

    def praise(self, seat: int) -> Msg | None:
        exact = sum(not row.entries[seat].missed_by for row in self.view.facts.sheet)
        words = nmsg("You made {n} bid exactly.", "You made {n} bids exactly.", n=exact)
        return words if exact else None

    def score_words(self, seat: int) -> Msg:
        facts = self.view.facts
        if facts.bids[seat] is None:
            return self.points_words(seat)
        return msg("bid {bid}, took {took}", bid=facts.bids[seat], took=facts.tricks[seat])

    def final_words(self, seat: int) -> Msg:
        return self.points_words(seat)

    def prompt(self, seat: int) -> Msg:
        if self.view.phase != "bid":
            return super().prompt(seat)
        if self.game.hook and self.view.facts.bids.count(None) == 1:
            return msg("{who}, how many tricks will you take? Mind the hook!", who=Who(seat))
        return msg("{who}, how many tricks will you take?", who=Who(seat))
