"""Prints Addemup's puzzles, each with a line to write the calculation on."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import draw, segment
from cardtable.art.pdf import Document
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.games.addemup.calculation import calculation_of
from cardtable.games.addemup.rules import Addemup
from cardtable.games.printing import Printing
from cardtable.words import number


class AddemupPrinting(Printing):
    game: Addemup

    def paint_puzzle(self, pdf: Document, box: Box, match: Match) -> None:
        game, (line, box) = self.game, box.cut_bottom(4, 26)
        draw(pdf.painter, segment(line.x, line.y, line.right, line.y), line=theme.MUTED, width=0.6)
        places = box.packed(game.rows, game.columns, 5)
        for card, place in zip(game.grid(match.state), places, strict=True):
            pdf.card(place, card)

    def puzzle_answer(self, match: Match, solution: Move) -> str:
        written = calculation_of(solution).in_numbers(self.game.worth)
        return f"{written} = {number(match.state.facts.target)}"
