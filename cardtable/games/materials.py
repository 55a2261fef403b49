"""Defines a game's stickers, notes for real cards, and deals for the whiteboard."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from cardtable.coach.facts import Fact
from cardtable.engine.cards import OILER_SUITS
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.match import Match
from cardtable.engine.options import Options
from cardtable.engine.zones import HAND
from cardtable.words import Msg, msg, nmsg

NEW_DEAL = msg("Shuffle all the cards for each deal. The next player round leads it.")


class FactDeal(NamedTuple):
    """Describes the start of a deal that leads to one fact."""

    options: Options
    # The values of the first cards in each of the deal's places, such as the two hands.
    values: Sequence[Sequence[int]]


class Materials:
    """A game subclasses this in its `materials.py`, which must not import Qt."""

    # Three names by id, the grandest last. Each has a picture in assets/stickers.
    stickers: ClassVar[Mapping[str, Msg]] = {}
    # The picture of each option in Invent a game. "{}" stands for the option's value.
    option_pictures: ClassVar[Mapping[str, str]] = {}
    # The options of the shortened game that `cardtable self-test` plays.
    self_test_options: ClassVar[Options] = {}

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        """Returns a deal that shows the fact on the whiteboard, if this game has one."""
        return None

    def lesson_summary(self) -> Msg | None:
        """Describes these options in a lesson, where the name of their step would mislead."""
        return None

    def cards_needed(self) -> Msg:
        deck = self.game.deck
        top = max(card.value for card in deck)
        if deck[0].suit in OILER_SUITS:
            return msg("Shuffle the Oiler cards from 0 to {top}.", top=top)
        if top == 12:
            return msg("Shuffle a pack without its kings. An ace is 1, a jack 11 and a queen 12.")
        if top == 11:
            return msg("Shuffle a pack without its queens and kings. An ace is 1, and a jack 11.")
        if top < 10:
            return msg("Shuffle a pack's cards from 1 to {top}. An ace is 1.", top=top)
        return msg("Shuffle a pack without its jacks, queens and kings. An ace is 1.")

    def real_card_notes(self) -> list[Msg]:
        """Says what the app does by itself, which people with real cards must do by hand."""
        return []


def materials_of(game: AnyGame) -> Materials:
    return part_of(type(game), "materials", Materials)(game)


def own_materials(kind: type[AnyGame]) -> type[Materials]:
    """Returns the part in the game's own folder, since stickers and deals are not inherited."""
    part = part_of(kind, "materials", Materials)
    is_own = part.__module__.rpartition(".")[0] == kind.__module__.rpartition(".")[0]
    return part if is_own else Materials


def deal_again_note(game: AnyGame) -> Msg:
    return nmsg(
        "When all hands are empty, deal {n} more card each, while the stock lasts.",
        "When all hands are empty, deal {n} more cards each, while the stock lasts.",
        n=len(Match(game).state.zones[HAND[0]]),
    )
