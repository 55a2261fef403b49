"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.coach.facts import FRACTIONS
from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion, compare
from cardtable.games.war.rules import War
from cardtable.games.war.turn_rule import FRACTION


class WarPractice(Practice):
    game: War
    opponent_matters = False

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        rule = self.game.rule
        for _ in range(20):
            sides = [
                tuple(dice.choice(self.game.deck) for _ in range(rule.cards)) for _ in range(2)
            ]
            yield from (TypicalQuestion(*fact) for fact in map(rule.fact, sides) if fact)
            if rule.operation == FRACTION:
                yield TypicalQuestion(FRACTIONS, sum(map(rule.fraction, sides), ()), 3)
            elif not rule.calculates:
                yield compare(*map(rule.worth, sides))
