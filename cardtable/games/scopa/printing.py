"""Prints Scopa's puzzles."""

from cardtable.art.box import Box
from cardtable.art.pdf import Document
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.games.printing import Printing, paint_own_hand
from cardtable.games.scopa.rules import TABLE
from cardtable.words import Msg, all_of, msg


class ScopaPrinting(Printing):
    def paint_puzzle(self, pdf: Document, box: Box, match: Match) -> None:
        table, cards = paint_own_hand(pdf, box, match), match.state.zones[TABLE]
        for card, place in zip(cards, table.spread(len(cards), 3), strict=True):
            pdf.card(place, card)

    def puzzle_answer(self, match: Match, solution: Move) -> Msg:
        played, *taken = solution.args
        return msg("The {card} captures: {taken}", card=played, taken=all_of(taken))
