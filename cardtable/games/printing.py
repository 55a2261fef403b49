"""Defines what a game prints beyond its rules: a sheet of its own, and its puzzles."""

from typing import ClassVar, NamedTuple

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import Document
from cardtable.art.reading_order import in_reading_order
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.zones import HAND
from cardtable.words import Msg, msg


class OwnSheet(NamedTuple):
    # The word after `cardtable print`.
    kind: str
    title: Msg
    about: Msg


class Printing:
    """A game subclasses this in its `printing.py`. A game with puzzles must paint them."""

    own_sheet: ClassVar[OwnSheet | None] = None

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def paint_own_sheet(self, pdf: Document, title: Msg | str) -> None:
        """Adds the pages of `own_sheet`, which a lesson's pack also has."""

    def paint_puzzle(self, pdf: Document, box: Box, match: Match) -> None:
        raise NotImplementedError

    def puzzle_answer(self, match: Match, solution: Move) -> Msg | str:
        raise NotImplementedError


def printing_of(kind: type[AnyGame]) -> type[Printing]:
    return part_of(kind, "printing", Printing)


def paint_own_hand(pdf: Document, box: Box, match: Match) -> Box:
    """Paints the solver's hand at the bottom of a puzzle, and returns the room above it."""
    hand, table = box.cut_bottom(box.h * 0.32, 10)
    label, hand = in_reading_order(hand.cut_left(52, 4))
    pdf.text(label, msg("Your cards"), 10, theme.MUTED)
    cards = match.state.zones[HAND[0]]
    for card, place in zip(cards, hand.spread(len(cards), 3), strict=True):
        pdf.card(place, card)
    return table
