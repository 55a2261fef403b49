"""What the app does by itself at its own table, and people with real cards must be told."""

from cardtable.engine.cards import OILER_SUITS
from cardtable.engine.game import AnyGame
from cardtable.engine.match import Match
from cardtable.engine.zones import HAND
from cardtable.games.addemup.rules import Addemup
from cardtable.games.product import Product
from cardtable.games.six_up.rules import SixUp
from cardtable.games.whist.rules import FULL_HAND, Whist
from cardtable.words import Msg, all_of, msg, nmsg

_TRICK = msg("A trick is one card from each player, clockwise. Whoever takes it leads the next.")
_NEW_DEAL = msg("Shuffle all the cards for each deal. The next player round leads it.")
_ALWAYS = {
    "addemup": [
        msg("Say your sum aloud, and use each card once. Keep the cards of your set."),
        msg("When your turn ends, fill the gaps from the stock."),
        msg("For new cards, put the old ones under the stock and lay out as many again."),
        msg("The last turn is the one that begins with the stock empty."),
    ],
    "six-up": [
        msg("After each turn, draw a card from the stock."),
        msg("A line needs two cards or more. A row and a column can each win a counter."),
    ],
    "war": [msg("Only those who tied go to war. Its winner takes every card on the table.")],
    "one-two-three": [msg("Cards that you take go under your pile, and you turn up next.")],
    "dernier": [
        msg("Take turns to play onto the face-up card. Drawing a card ends your turn."),
    ],
    "scopa": [msg("Take turns. Keep the cards that you capture, and the one that you used.")],
    "briscola": [_TRICK, msg("The winner draws first. When the stock is gone, play on.")],
    "tressette": [_TRICK],
    "triumph": [_TRICK],
    "whist": [
        _TRICK,
        msg("The face-up card shows trumps, and is not played. The leader bids first."),
        _NEW_DEAL,
        msg("Write the bids and scores on the score sheet. The highest total wins."),
    ],
}


def cards_needed(game: AnyGame) -> Msg:
    if isinstance(game, Product) and game.tables:
        text = msg("Take every {values}, and these cards: {others}.")
        others = [card.value for card in game.tables.others]
        return text.fill(values=all_of(game.tables.values), others=others)
    top = max(card.value for card in game.deck)
    if game.deck[0].suit in OILER_SUITS:
        return msg("Shuffle the Oiler cards from 0 to {top}.", top=top)
    if top == 12:
        return msg("Shuffle a pack without its kings. An ace is 1, a jack 11 and a queen 12.")
    if top == 11:
        return msg("Shuffle a pack without its queens and kings. An ace is 1, and a jack 11.")
    if top < 10:
        return msg("Shuffle a pack's cards from 1 to {top}. An ace is 1.", top=top)
    return msg("Shuffle a pack without its jacks, queens and kings. An ace is 1.")


def by_hand(game: AnyGame) -> list[Msg]:
    """With the game's own rules, these are enough to play it."""
    notes = list(_ALWAYS.get(game.name, ()))
    if isinstance(game, Addemup):
        text = msg("Lay the cards in a grid of {rows} × {columns}. The rest are the stock.")
        notes.insert(0, text.fill(rows=game.rows, columns=game.columns))
    elif isinstance(game, SixUp):
        text = msg("You need counters, and the mat or a grid of {rows} × {columns} spaces.")
        notes.insert(0, text.fill(rows=game.rows, columns=game.columns))
    elif isinstance(game, Whist) and game.last_round == FULL_HAND:
        notes.insert(-1, msg("The last round is dealt once for each player to lead."))
    elif game.name in ("scopa", "product"):
        text = nmsg(
            "When all hands are empty, deal {n} more card each, while the stock lasts.",
            "When all hands are empty, deal {n} more cards each, while the stock lasts.",
            n=len(Match(game).state.zones[HAND[0]]),
        )
        notes.append(text)
        if "match_to" in game.invented:
            notes.append(_NEW_DEAL)
    elif game.options.get("trumps") == "random":
        notes.insert(0, msg("Cut the cards before you deal. The colour that shows is trumps."))
    return notes
