"""Leads a child through their first rounds of Product."""

from cardtable.coach.tutorial import Tutorial, stack, tutorial_saying
from cardtable.engine.game import AnyGame
from cardtable.games.product.rules import Product
from cardtable.words import msg


class ProductTutorial(Tutorial):
    players = 2
    decks = (stack("2b 3r 5y 4p 0b 1y", "4y 1p 3b 6r 7p 2y"),)
    script = (
        (msg("Choose two cards to multiply. Try 2 and 3."), "0 play 2b 3r, 1 play 1p 4y"),
        (msg("The higher product wins. Try 5 and 4."), "0 play 5y 4p, 1 play 3b 6r"),
        (msg("What happens with a zero?"), "0 play 0b 1y, 1 play 7p 2y"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        assert isinstance(game, Product)
        if not game.invented:
            return cls
        wording = game.wording
        wins = wording.lower_wins if game.lowest_wins else wording.higher_wins
        return tutorial_saying(game, [msg("Both players lay two cards face down."), wins])
