"""Prints a blank score sheet for Whist."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import Document
from cardtable.art.reading_order import in_reading_order
from cardtable.games.printing import OwnSheet, Printing
from cardtable.games.whist.rules import Whist
from cardtable.words import Msg, msg


class WhistPrinting(Printing):
    game: Whist
    own_sheet = OwnSheet(
        "score-sheet", msg("Whist score sheet"), msg("One page, for the options that you choose.")
    )

    def paint_own_sheet(self, pdf: Document, title: Msg | str) -> None:
        game = self.game

        def columns(row: Box) -> list[Box]:
            return in_reading_order(row.shares(0.4, *[1] * game.players, gap=4))

        headings = (msg("Bid"), msg("Took"), msg("Score"))
        body = pdf.page(title, " ".join(str(rule.text) for rule in game.rules()[-2:]))
        names, body = body.cut_top(36)
        heads, body = body.cut_top(20)
        total, body = body.cut_bottom(40, 4)
        pdf.text(columns(heads)[0], msg("Cards"), 10, align="centre")
        pdf.text(columns(total)[0], msg("Total"), 11, align="centre", bold=True)
        for name, head, end in zip(
            *(columns(row)[1:] for row in (names, heads, total)), strict=True
        ):
            pdf.frame(name)
            pdf.text(name.inset(4, 2).cut_top(12)[0], msg("Name"), 9, theme.MUTED)
            pdf.frame(end, colour=theme.INK)
            for text, box in zip(headings, in_reading_order(head.columns(3)), strict=True):
                pdf.text(box, text, 10, align="centre")
        for size, row in zip(game.hand_sizes, body.rows(len(game.hand_sizes)), strict=True):
            cards, *cells = columns(row)
            pdf.text(cards, str(size), 15, align="centre", bold=True)
            for box in (box for cell in cells for box in cell.columns(3)):
                pdf.frame(box, 0)
