"""Addemup: the strengths differ in how many sets they take, and how large."""

from functools import cache
from itertools import accumulate, groupby

from cardtable.bots.bot import Advice, Bot, Moves
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.view import View
from cardtable.engine.zones import STOCK
from cardtable.games.addemup.calculation import calculation_of
from cardtable.games.addemup.rules import Addemup, AddemupFacts
from cardtable.words import msg, nmsg

# How often `easy` looks for a second set. It never takes a third.
EASY_SECOND_SET = 0.3
MEDIUM_LARGEST_SET = 4
MEDIUM_MOST_SETS = 2


class AddemupBot(Bot[Addemup, AddemupFacts]):
    def advise(self, view: View[AddemupFacts], seat: int, legal: Moves) -> Advice:
        target, sets = view.facts.target, _sets(legal)
        if not self.game.may_take(view.facts):
            reason = msg("You have taken all your sets, so end your turn.")
            return Advice(Move(seat, "end"), reason, msg("How many sets may you take in a turn?"))
        if not sets:
            reason = msg("These cards cannot make {target}, so end your turn.", target=target)
            return Advice(Move(seat, "end"), reason, msg("Sometimes there is no set to find."))
        # In the last turn, a set that spoils a better one can cost the game.
        move = self._easiest(sets if view.count(STOCK) else self._richest(view, sets))
        written = calculation_of(move).in_numbers(self.game.worth)
        nudge = nmsg(
            "You can make the target with {n} card.",
            "You can make the target with {n} cards.",
            n=len(cards_of(move)),
        )
        reason = (
            msg("{sum} makes {target}.")
            if move == self._easiest(sets)
            else msg("{sum} makes {target}. Start with this set to take the most cards.")
        )
        return Advice(move, reason.fill(sum=written, target=target), nudge, cards_of(move))

    def easy(self, view: View[AddemupFacts], seat: int, legal: Moves, dice: Dice) -> Move:
        taken = view.facts.sets_this_turn
        if taken > 1 or (taken and dice.fraction() >= EASY_SECOND_SET):
            return Move(seat, "end")
        sets = [move for move in _sets(legal) if self.game.red_negative or not self._dips(move)]
        small = [move for move in sets if len(cards_of(move)) <= 3]
        if small:
            return dice.choice(small)
        # It works harder for its first set, so that the game moves on.
        if sets and not taken:
            return self._easiest(sets)
        return Move(seat, "end")

    def medium(self, view: View[AddemupFacts], seat: int, legal: Moves, dice: Dice) -> Move:
        taken, sets = view.facts.sets_this_turn, _sets(legal)
        if taken < MEDIUM_MOST_SETS:
            for size in range(MEDIUM_LARGEST_SET, 1, -1):
                if largest := [move for move in sets if _size(move) == size]:
                    return min(largest, key=self._minuses)
        return self._easiest(sets) if sets and not taken else Move(seat, "end")

    def candidates(self, view: View[AddemupFacts], seat: int, legal: Moves) -> Moves:
        """Nothing hidden bears on how many cards a turn can take."""
        return self._richest(view, _sets(legal))[:1] or [Move(seat, "end")]

    def _richest(self, view: View[AddemupFacts], takes: Moves) -> Moves:
        """The smallest sets that start a turn which takes the most cards."""
        bit = {
            card: 1 << at for at, cell in enumerate(self.game.cells) for card in view.known(cell)
        }
        sets = {sum(bit[card] for card in cards_of(move)): move for move in takes}
        everything = sum(bit.values())

        @cache
        def most(left: int, sets_allowed: int) -> int:
            size = left.bit_count()
            # More sets than there are pairs make no difference, so those answers are shared.
            if sets_allowed > size // 2:
                return most(left, size // 2)
            if not sets_allowed:
                return 0
            # The first card is in one of the sets, or else it is left.
            first, best, part = left & -left, 0, left
            while part and best < size:
                if part & first and part in sets:
                    best = max(best, part.bit_count() + most(left ^ part, sets_allowed - 1))
                part = (part - 1) & left
            return best if best >= size - 1 else max(best, most(left ^ first, sets_allowed))

        allowed = self.game.sets_per_turn - view.facts.sets_this_turn
        goal = most(everything, allowed)
        for size, parts in groupby(sorted(sets, key=int.bit_count), int.bit_count):
            if best := [p for p in parts if size + most(everything ^ p, allowed - 1) == goal]:
                return [sets[part] for part in best]
        return []

    def _steps(self, move: Move) -> list[int]:
        return [sign * self.game.worth(card) for sign, card in calculation_of(move).terms()]

    def _dips(self, move: Move) -> bool:
        return min(accumulate(self._steps(move))) < 0

    def _minuses(self, move: Move) -> int:
        """Cards that are subtracted, and cards that are negative."""
        return sum(
            (sign < 0) + (self.game.worth(card) < 0) for sign, card in calculation_of(move).terms()
        )

    def _easiest(self, sets: Moves) -> Move:
        shortest = min(len(calculation_of(move).tokens) for move in sets)
        short = (move for move in sets if len(calculation_of(move).tokens) == shortest)
        return min(short, key=self._difficulty)

    def _difficulty(self, move: Move) -> tuple[int, int]:
        return self._minuses(move), max(map(abs, accumulate(self._steps(move))))


def _size(move: Move) -> int:
    """The cards of a legal move, which has a sign between each two and no brackets."""
    return len(calculation_of(move).tokens) // 2 + 1


def _sets(legal: Moves) -> list[Move]:
    return [move for move in legal if move.verb == "take"]
