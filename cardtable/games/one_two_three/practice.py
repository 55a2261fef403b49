"""What this game typically asks."""

from collections.abc import Iterator
from itertools import permutations

from cardtable.engine.chance import Dice
from cardtable.games.one_two_three.rules import OneTwoThree
from cardtable.games.practice import Practice, TypicalQuestion


class OneTwoThreePractice(Practice):
    game: OneTwoThree

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        deck = self.game.deck
        pairs = [pair for pair in permutations(deck, 2) if self.game.go_together(*pair)]
        for _ in range(5):
            yield TypicalQuestion("slap", tuple(card.value for card in dice.choice(pairs)), 2)
