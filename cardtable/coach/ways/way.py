"""Defines a way to work out a fact: a few small questions, each over a picture."""

from enum import StrEnum
from typing import NamedTuple

from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.coach.ways.diagrams import ASKED, Diagram
from cardtable.words import Msg, in_own_signs, msg, number, operand

# The answers to "Which is larger?".
FIRST, SECOND, SAME = "first", "second", "same"


class WayName(StrEnum):
    """The values are stored. A way that counts in ones has a value that starts with "count"."""

    ZERO = "zero"
    ONE = "one"
    DOUBLE = "double"
    PAIR_TO_TEN = "pair-to-ten"
    TENS_AND_ONES = "tens-and-ones"
    TENS = "tens"
    COUNT_ON = "count-on"
    LARGER_FIRST = "count-on-larger-first"
    COUNT_BACK = "count-back"
    COUNT_UP = "count-up"
    FIVES = "fives"
    MAKE_TEN = "make-ten"
    NEAR_DOUBLE = "near-double"
    TEN_THEN_ADJUST = "ten-then-adjust"
    ONES_FIRST = "ones-first"
    DOWN_THROUGH_FIVE = "down-through-five"
    DOWN_THROUGH_TEN = "down-through-ten"
    NEARLY_ALL = "nearly-all"
    UP_TO_IT = "up-to-it"
    TENS_THEN_ONES = "tens-then-ones"
    EASY_PAIR_FIRST = "easy-pair-first"
    LARGEST_FIRST = "largest-first"
    ONE_AT_A_TIME = "one-at-a-time"
    DOUBLE_AND_AGAIN = "double-and-again"
    HALF_OF_TEN = "half-of-ten"
    GROUP_MORE = "a-group-more"
    GROUP_FEWER = "a-group-fewer"
    SPLIT_IT = "split-it"
    HOW_MANY_GROUPS = "how-many-groups"
    DEAL_THEM_OUT = "deal-them-out"
    FROM_ZERO = "from-zero"
    CANCEL_OUT = "cancel-out"
    SIGN_LAST = "sign-last"
    SAME_BOTTOM = "same-bottom"
    SAME_TOP = "same-top"
    AGAINST_A_HALF = "against-a-half"
    FROM_A_WHOLE = "from-a-whole"
    EQUAL_PARTS = "equal-parts"

    @property
    def label(self) -> Msg:
        return _LABELS[self]

    @property
    def counts_in_ones(self) -> bool:
        return self.startswith("count")


_LABELS = {
    WayName.ZERO: msg("What zero does"),
    WayName.ONE: msg("What one does"),
    WayName.DOUBLE: msg("Two equal rows"),
    WayName.PAIR_TO_TEN: msg("A full ten-frame"),
    WayName.TENS_AND_ONES: msg("Tens and ones"),
    WayName.TENS: msg("Think in tens"),
    WayName.COUNT_ON: msg("Count on"),
    WayName.LARGER_FIRST: msg("The larger first"),
    WayName.COUNT_BACK: msg("Count back"),
    WayName.COUNT_UP: msg("Count up to it"),
    WayName.FIVES: msg("Use the fives"),
    WayName.MAKE_TEN: msg("Make ten"),
    WayName.NEAR_DOUBLE: msg("Nearly a double"),
    WayName.TEN_THEN_ADJUST: msg("Ten, then adjust"),
    WayName.ONES_FIRST: msg("The ones first"),
    WayName.DOWN_THROUGH_FIVE: msg("Down through five"),
    WayName.DOWN_THROUGH_TEN: msg("Down through ten"),
    WayName.NEARLY_ALL: msg("Take nearly all"),
    WayName.UP_TO_IT: msg("Up to it"),
    WayName.TENS_THEN_ONES: msg("Tens, then ones"),
    WayName.EASY_PAIR_FIRST: msg("An easy pair first"),
    WayName.LARGEST_FIRST: msg("The largest first"),
    WayName.ONE_AT_A_TIME: msg("One at a time"),
    WayName.DOUBLE_AND_AGAIN: msg("Keep doubling"),
    WayName.HALF_OF_TEN: msg("Half of ten"),
    WayName.GROUP_MORE: msg("A group more"),
    WayName.GROUP_FEWER: msg("A group fewer"),
    WayName.SPLIT_IT: msg("Split it"),
    WayName.HOW_MANY_GROUPS: msg("How many groups?"),
    WayName.DEAL_THEM_OUT: msg("Deal them out"),
    WayName.FROM_ZERO: msg("How far from zero?"),
    WayName.CANCEL_OUT: msg("Pairs cancel out"),
    WayName.SIGN_LAST: msg("The sign comes last"),
    WayName.SAME_BOTTOM: msg("The same bottom"),
    WayName.SAME_TOP: msg("The same top"),
    WayName.AGAINST_A_HALF: msg("Against a half"),
    WayName.FROM_A_WHOLE: msg("How far from a whole?"),
    WayName.EQUAL_PARTS: msg("Make the parts equal"),
}


class WayStep(NamedTuple):
    """One small question of a way."""

    text: Msg
    # The calculation behind the question.
    fact: Fact
    # The picture as the question is asked, and then after each touch.
    diagrams: tuple[Diagram, ...]
    # A difference that is asked as a missing number: 8 + ? = 10 with ADD, or 10 − ? = 8.
    gap: Operation | None = None

    @property
    def answer(self) -> int | str:
        return answer_to(self.fact)

    def equation(self, *, answered: bool) -> Msg:
        if not self.gap:
            return equation(self.fact, answered=answered)
        if self.gap is ADD:
            return with_missing_number(self.fact, answered=answered)
        whole, part = self.fact.operands
        gap = operand(self.fact.result) if answered else ASKED
        return in_own_signs(f"{number(whole)} {self.gap.symbol} {gap} = {number(part)}")


class Way(NamedTuple):
    """Steps that end at a fact's answer."""

    name: WayName
    steps: tuple[WayStep, ...]
    # The picture once the last step has been answered.
    end: Diagram
    # The whole way in a sentence, as the computer says it. Only those worth hearing have one.
    aloud: Msg | None = None


def answer_to(fact: Fact) -> int | str:
    """A calculation's result, or for two fractions which is the larger."""
    if fact.operation == FRACTIONS:
        top, bottom, other_top, other_bottom = fact.operands
        lead = top * other_bottom - other_top * bottom
        return FIRST if lead > 0 else SECOND if lead < 0 else SAME
    if fact.operation == DIGITS:
        return 10 * fact.operands[0] + fact.operands[1]
    return fact.result


def equation(fact: Fact, *, answered: bool) -> Msg:
    """Writes a fact with its answer, or with a question mark in the answer's place."""
    if fact.operation == FRACTIONS:
        return Msg(str(fact) if answered else "{}/{} ? {}/{}".format(*fact.operands))
    answer = answer_to(fact) if answered else ASKED
    if fact.operation == DIGITS:
        figures = in_own_signs("{} × 10 + {}".format(*fact.operands))
    else:
        figures = in_figures(fact)
    return Msg("{figures} = {answer}", args={"figures": figures, "answer": answer})


def with_missing_number(fact: Fact, *, answered: bool) -> Msg:
    """Writes 56 ÷ 7 as 7 × ? = 56, and 11 − 9 as 9 + ? = 11."""
    (whole, part), sign = fact.operands, Operation(fact.inverse.operation).symbol
    gap = operand(fact.result) if answered else ASKED
    return in_own_signs(f"{number(part)} {sign} {gap} = {number(whole)}")


def in_figures(fact: Fact) -> Msg:
    """A calculation as part of a sentence."""
    return Operation(fact.operation).written(*fact.operands)


def plus(*operands: int) -> Fact:
    return Fact(ADD, operands)


def minus(*operands: int) -> Fact:
    return Fact(SUBTRACT, operands)


def times(*operands: int) -> Fact:
    return Fact(MULTIPLY, operands)


def divided(*operands: int) -> Fact:
    return Fact(DIVIDE, operands)


def plain_step(fact: Fact, *diagrams: Diagram) -> WayStep:
    """A step that simply asks its calculation, which has two operands."""
    return WayStep(Operation(fact.operation).question(*fact.operands), fact, diagrams)
