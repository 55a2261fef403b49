"""Plays Addemup, and gives its hints. A stronger player takes more sets, and larger ones."""

from functools import cache, reduce
from itertools import groupby

from cardtable.bots.bot import Advice, Bot, Moves
from cardtable.coach.operations import MULTIPLY, SUBTRACT
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.view import View
from cardtable.engine.zones import STOCK
from cardtable.games.addemup.calculation import Branch, branches_of, calculation_of
from cardtable.games.addemup.rules import Addemup, AddemupFacts
from cardtable.games.addemup.sum_line import SumLine
from cardtable.words import msg, nmsg

# How often `easy` looks for a second set. It never takes a third.
EASY_SECOND_SET = 0.3
MEDIUM_LARGEST_SET = 4
MEDIUM_MOST_SETS = 2
# How many more cards a hint tries, to finish what a child has begun.
_HINT_LOOKS_AHEAD = 2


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

    def advise_on(self, view: View[AddemupFacts], begun: Move, advice: Advice) -> Advice:
        """Goes on from the cards in the line, or says to start again."""
        if advice.move.verb != "take":
            return advice
        game, target = self.game, view.facts.target
        line = SumLine.of(game.worth, calculation_of(begun))
        finished = self._finished(view, line, SumLine.of(game.worth, calculation_of(advice.move)))
        # Their cards may make the target already, and only break their own handicap.
        is_made = line.steps and not line.group_open and line.steps[-1].result == target
        fault = game.set_rules[view.turn].fault(line.as_laid()) if is_made else None
        if not finished:
            nudge = nmsg(
                "Try a new start. You can make the target with {n} card.",
                "Try a new start. You can make the target with {n} cards.",
                n=len(cards_of(advice.move)),
            )
            return advice._replace(nudge=fault or nudge)
        cards = tuple(card for card in finished.cards if card not in line.cards)
        written = finished.as_laid().in_numbers(game.worth)
        reason = msg("{sum} makes {target}.", sum=written, target=target)
        nudge = nmsg(
            "Good start! You need {n} more card.",
            "Good start! You need {n} more cards.",
            n=len(cards),
        )
        if not cards:
            nudge = msg("You have all the cards that you need.")
        move = Move(begun.seat, "take", (finished.as_laid(),))
        return Advice(move, reason, fault or nudge, cards)

    def _finished(
        self, view: View[AddemupFacts], line: SumLine, advised: SumLine
    ) -> SumLine | None:
        game, done, rule = self.game, line.placements(), self.game.set_rules[view.turn]
        if advised.placements()[: len(done)] == done:
            return advised
        grid = (card for cell in game.cells for card in view.known(cell))
        free = tuple(card for card in grid if card not in line.cards)
        for count in range(min(_HINT_LOOKS_AHEAD, rule.max_set - len(line.cards)) + 1):
            rest = line.placements_to_finish(free, count, view.facts.target, rule.operations)
            if rest is not None:
                whole = reduce(lambda so_far, placement: so_far.place(*placement), rest, line)
                if not rule.fault(whole.as_laid()):
                    return whole
        return None

    def easy(self, view: View[AddemupFacts], seat: int, legal: Moves, dice: Dice) -> Move:
        taken = view.facts.sets_this_turn
        if taken > 1 or (taken and dice.fraction() >= EASY_SECOND_SET):
            return Move(seat, "end")
        sets = [move for move in _sets(legal) if not self._is_beyond_a_child(move)]
        small = [move for move in sets if len(cards_of(move)) <= 3]
        if small:
            return dice.choice(self._with_newest_sign(small))
        # It works harder for its first set, so that the game moves on.
        if sets and not taken:
            return self._easiest(sets)
        return Move(seat, "end")

    def medium(self, view: View[AddemupFacts], seat: int, legal: Moves, dice: Dice) -> Move:
        taken, sets = view.facts.sets_this_turn, _sets(legal)
        if taken < MEDIUM_MOST_SETS:
            for size in range(MEDIUM_LARGEST_SET, 1, -1):
                if largest := [move for move in sets if _size(move) == size]:
                    return min(self._with_newest_sign(largest), key=self._awkwardness)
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

    def _dips(self, move: Move) -> bool:
        return any(step.result < 0 for step in calculation_of(move).steps(self.game.worth))

    def _is_beyond_a_child(self, move: Move) -> bool:
        """Whether it dips below zero where no card does, or has a product outside the tables."""
        steps = calculation_of(move).steps(self.game.worth)
        is_large = any(max(s.left, s.right) > 12 for s in steps if s.operation is MULTIPLY)
        return is_large or (not self.game.red_negative and self._dips(move))

    def _with_newest_sign(self, sets: Moves) -> Moves:
        """A child learns to use × and ÷ by seeing the computer use them."""
        newest = self.game.operations[-1]
        using = [move for move in sets if newest in calculation_of(move).operations]
        return using if using and self.game.multiplies else sets

    def _awkwardness(self, move: Move) -> int:
        """Counts subtractions, negative cards, and groups that are worked out apart."""
        calculation, worth = calculation_of(move), self.game.worth
        groups = sum(isinstance(each.right, Branch) for each in branches_of(calculation.tree))
        negatives = sum(worth(card) < 0 for card in calculation.cards)
        return calculation.operations.count(SUBTRACT) + negatives + 2 * groups

    def _easiest(self, sets: Moves) -> Move:
        sizes = [_size(move) for move in sets]
        shortest = min(sizes)
        short = (move for move, size in zip(sets, sizes, strict=True) if size == shortest)
        return min(short, key=self._difficulty)

    def _difficulty(self, move: Move) -> tuple[int, int]:
        steps = calculation_of(move).steps(self.game.worth)
        return self._awkwardness(move), max(max(abs(s.left), abs(s.result)) for s in steps)


def _size(move: Move) -> int:
    tokens = calculation_of(move).tokens
    return (len(tokens) + 1) // 2 - tokens.count("(")


def _sets(legal: Moves) -> list[Move]:
    return [move for move in legal if move.verb == "take"]
