"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion, count_pile


class AddemupPractice(Practice):
    def targets(self) -> tuple[int, ...]:
        return () if self.options["flip_target"] else (6, 8, 10, 12, 15, 20)

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        for _ in range(9):
            flipped = self.options["flip_target"]
            yield from self._set(dice, self._card(dice) if flipped else self.options["target"])
        yield count_pile(dice)

    def _card(self, dice: Dice) -> int:
        card = dice.choice(self.game.deck)
        return -card.value if self.options["red_negative"] and card.suit in "hd" else card.value

    def _set(self, dice: Dice, target: int) -> Iterator[TypicalQuestion]:
        """Steps towards the target, until a card that reaches it is there to be taken."""
        total = self._card(dice)
        for _ in range(4):
            gap = abs(target - total)
            card = gap if 0 < gap <= 10 and dice.fraction() < 0.5 else self._card(dice)
            sign = 1 if (target > total) == (card > 0) else -1
            if not self.options["red_negative"] and card > total and sign < 0:
                sign = 1
            after = total + sign * card
            yield TypicalQuestion(
                "+" if sign > 0 else "-", (total, card), 2 if after == target else 0
            )
            if after == target:
                return
            total = after
