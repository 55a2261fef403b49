"""Plays one deal of War beside its mirror, where each card is its opposite and the lowest wins.

It is offered only where opposites reverse every comparison: not for a difference, a product or a
fraction, nor where one card may meet two.
"""

from typing import NamedTuple

from cardtable.engine.cards import Card, Cards
from cardtable.engine.game import AnyGame
from cardtable.engine.match import Match
from cardtable.engine.zones import STOCK
from cardtable.games import new_game
from cardtable.games.war.rules import COMPARED, TIED


class MirrorPosition(NamedTuple):
    """Describes how a table stands after a move."""

    # These two are by seat.
    shown: tuple[Cards, ...]
    piles: tuple[int, ...]
    # Who won the comparison that the move completed, or all who tied. Empty if there was none.
    best: tuple[int, ...] = ()


def mirrored(game: AnyGame, seed: int) -> tuple[list[MirrorPosition], list[MirrorPosition]]:
    """With the highest winning, then the lowest. Each is played out by its own rules."""
    high, low = (
        new_game(game.name, 2, {**game.options, "lowest_wins": each}) for each in (False, True)
    )
    usual = Match(high, seed)
    shuffled, top = usual.opening[0].state.zones[STOCK], game.options["top"]
    least = min(shuffled).value
    opposites = " ".join(str(Card(least + top - card.value, card.suit)) for card in shuffled)
    return _moments(usual), _moments(Match(low, seed, [opposites]))


def _moments(match: Match) -> list[MirrorPosition]:
    moments = [MirrorPosition(match.state.facts.shown, match.game.scores(match.state))]
    while legal := match.legal_moves():
        beats = match.play(legal[0])
        moment = MirrorPosition(match.state.facts.shown, match.game.scores(match.state))
        for event, _ in beats:
            if event.kind in (COMPARED, TIED):
                moment = moment._replace(shown=event.details["shown"], best=event.details["best"])
        moments.append(moment)
    return moments
