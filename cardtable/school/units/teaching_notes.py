"""Holds what a teacher says in each lesson. Lessons on one idea share its sentences."""

from typing import NamedTuple

from cardtable.coach.facts import Fact
from cardtable.coach.ways.way import equation, in_figures
from cardtable.words import Msg, msg, pmsg

# The strands of England's curriculum. The first two are Reception's early learning goals.
NUMBER = pmsg("a strand of the curriculum", "number")
PATTERNS = pmsg("a strand of the curriculum", "numerical patterns")
PLACE_VALUE = pmsg("a strand of the curriculum", "place value")
ADDITIVE = pmsg("a strand of the curriculum", "addition and subtraction")
MULTIPLICATIVE = pmsg("a strand of the curriculum", "multiplication and division")
FOUR_OPERATIONS = pmsg("a strand of the curriculum", "the four operations")
FRACTIONS = pmsg("a strand of the curriculum", "fractions")


class TeachingNotes(NamedTuple):
    aim: Msg
    words: Msg
    questions: tuple[Msg, Msg]

    def asking(self, first: Msg | None = None, second: Msg | None = None) -> "TeachingNotes":
        return self._replace(questions=(first or self.questions[0], second or self.questions[1]))


def helps(known: Fact, wanted: Fact) -> Msg:
    text = msg("You know that {known}. How does that help with {wanted}?")
    return text.fill(known=equation(known, answered=True), wanted=in_figures(wanted))


def slip(fact: Fact, said: int) -> Msg:
    text = msg("Somebody says that {fact} is {said}. What did they do? How would you help them?")
    return text.fill(fact=in_figures(fact), said=said)


def _sum(*operands: int) -> Fact:
    return Fact("+", operands)


def _difference(*operands: int) -> Fact:
    return Fact("-", operands)


def _product(*operands: int) -> Fact:
    return Fact("x", operands)


_COUNTING = msg("count, how many, altogether, the same number")
_ADDING = msg("add, plus, part, whole, altogether, double")
_SUBTRACTING = msg("subtract, minus, take away, difference, part, whole")
_TENS = msg("tens, ones, digit, worth")
_MULTIPLYING = msg("equal groups, times, double, factor, product")
_DIVIDING = msg("divide, share, groups of, factor, inverse")

SEEING_TO_5 = TeachingNotes(
    msg("See up to 5 things at a glance, and count to check."),
    _COUNTING,
    (
        msg("How did you see the 4? Did anybody see it another way?"),
        msg("If I turn the card round, are there still as many? How do you know?"),
    ),
)
COUNTING_TO_10 = TeachingNotes(
    msg("Count up to 10 things, and see 6 to 10 as five and some more."),
    _COUNTING,
    (
        msg("Can you find five on this card? How many more are there?"),
        msg("How can you be sure that you counted each one only once?"),
    ),
)
MATCHING = TeachingNotes(
    msg("Find cards that show as many, even when they look different."),
    _COUNTING,
    (
        msg("What is the same about these two cards? What is different?"),
        msg("Can you show as many on your fingers? Can you do it another way?"),
    ),
)
COMPARING = TeachingNotes(
    msg("Say which of two cards has more, and which has fewer."),
    msg("more, fewer, as many as, one more, one less"),
    (
        msg("Can you tell which has more without counting? How?"),
        msg("Which cards would beat this one? Which would lose to it?"),
    ),
)
ONE_MORE = TeachingNotes(
    msg("Know that one more is the next number, without counting from 1 again."),
    COMPARING.words,
    (
        msg("There are 4, and one more comes. Do we need to count them all again?"),
        msg("One more than my number is 6. What is my number?"),
    ),
)
PARTS = TeachingNotes(
    msg("Find the two parts that make a small number, in more than one way."),
    _ADDING,
    (
        msg("I have 5 counters, and you can see 3. How many am I hiding?"),
        msg("Which numbers can you make from two parts that are the same?"),
    ),
)
ADDING_WITHIN_10 = TeachingNotes(
    msg("Add two small numbers, starting from the larger."),
    _ADDING,
    (
        msg("Does it matter which card you start with? Which is quicker?"),
        slip(_sum(6, 3), 8),
    ),
)
NEAR_DOUBLES = TeachingNotes(
    msg("Know the small doubles, and use them to add two numbers that are neighbours."),
    _ADDING,
    (helps(_sum(3, 3), _sum(3, 4)), msg("Which two doubles could help with 4 + 5?")),
)
MAKING_10 = TeachingNotes(
    msg("Know the pairs that make 10."),
    msg("number bond, pair, part, whole, ten-frame"),
    (
        msg("Have we found every pair? How could we put them in order to be sure?"),
        msg("If one part grows by 1, what must happen to the other?"),
    ),
)
SUBTRACTING_WITHIN_10 = TeachingNotes(
    msg("Subtract within 10, by taking away or by finding the difference."),
    _SUBTRACTING,
    (
        msg("For 9 and 7, is it quicker to count back or to count up? Why?"),
        helps(_sum(5, 3), _difference(8, 3)),
    ),
)
MISSING_PARTS = TeachingNotes(
    msg("Find a missing part, when you know the whole and the other part."),
    _SUBTRACTING,
    (
        msg("Could the hidden card be more than the whole? Why not?"),
        msg("How can you check your answer before the card is turned over?"),
    ),
)
TEENS = TeachingNotes(
    msg("See the numbers from 11 to 19 as a ten and some ones, and use that to calculate."),
    _TENS,
    (msg("What is the 1 in 14 worth? Where is it in the picture?"), helps(_sum(2, 4), _sum(12, 4))),
)
FROM_TEENS = TEENS.asking(helps(_sum(10, 6), _difference(16, 10)), slip(_difference(15, 10), 14))
ADDING_ACROSS_TEN = TeachingNotes(
    msg("Add across ten by making ten first, in place of counting on."),
    msg("make ten, split, part, whole, left over"),
    (msg("Which number did you split, and why into those parts?"), slip(_sum(8, 5), 12)),
)
CHOOSING_A_WAY = ADDING_ACROSS_TEN._replace(
    aim=msg("Choose a quick way across ten: make ten, use a double, or add ten and adjust.")
).asking(helps(_sum(10, 6), _sum(9, 6)), msg("How many ways can we find? Which is quickest here?"))
SUBTRACTING_ACROSS_TEN = TeachingNotes(
    msg("Subtract across ten in two steps, with a stop at 10."),
    _SUBTRACTING,
    (ADDING_ACROSS_TEN.questions[0], slip(_difference(13, 7), 14)),
)
THREE_ADDENDS = TeachingNotes(
    msg("Add three numbers, looking first for a double or a pair that makes 10."),
    _ADDING,
    (
        msg("Which two did you add first? Would another order change the total?"),
        msg("Two cards of a line are down. How do you work out the card that you need?"),
    ),
)
TENS_AND_ONES = TeachingNotes(
    msg("Know what each digit of a two-digit number is worth, and compare by the tens first."),
    _TENS,
    (
        msg("52 and 25 have the same digits. Why is one larger?"),
        msg("When do you need to look at the ones to know who has won?"),
    ),
)
DOUBLES = TeachingNotes(
    msg("Know the doubles, and that a double is two times the number."),
    _MULTIPLYING,
    (helps(_sum(7, 7), _product(2, 7)), msg("Can a double ever be odd? How do you know?")),
)
FIVES_AND_TENS = TeachingNotes(
    msg("Multiply by 2, 5 and 10, and see that five groups are half of ten groups."),
    _MULTIPLYING,
    (
        helps(_product(10, 8), _product(5, 8)),
        msg("Which numbers are in all three tables? What do you notice about them?"),
    ),
)


def table(aim: Msg, known: Fact, wanted: Fact, second_question: Msg) -> TeachingNotes:
    return TeachingNotes(aim, _MULTIPLYING, (helps(known, wanted), second_question))


GROUP_MORE = msg(
    "Work out the {table} times table from the {known} times table and one more group."
)
GROUP_FEWER = msg("Work out the 9 times table from the 10 times table, with one group fewer.")
DOUBLING = msg("Work out the {table} times table by doubling the {known} times table.")
SPLITTING = msg("Work out a hard product by splitting it into two that you know.")
ODD_OR_EVEN = msg("Which answers in this table are odd, and which are even? Why?")
DIGIT_PATTERN = msg("Write the table in order. What happens to the tens and the ones, and why?")
MIXED_TABLES = TeachingNotes(
    msg("Recall products in any order, and have a way to reach those that you forget."),
    _MULTIPLYING,
    (
        msg("Which fact do you find hardest? Which fact that you know is nearest to it?"),
        msg("Is it better to put your two largest cards together, or to split them up? Why?"),
    ),
)


def dividing(known: Fact, second_question: Msg) -> TeachingNotes:
    aim = msg("Divide by asking how many groups, and use a times table to answer.")
    return TeachingNotes(aim, _DIVIDING, (helps(known, known.inverse), second_question))


FACT_FAMILY = msg("Which four facts can you write with these three numbers?")
LARGER_DIVISOR = msg("If you divide the same number by a larger one, what happens? Why?")
INVERSES = TeachingNotes(
    msg("Move between an operation and its inverse, and use one to check the other."),
    _DIVIDING,
    (FACT_FAMILY, MISSING_PARTS.questions[1]),
)
FACTORS = TeachingNotes(
    msg("Find the factor pairs of a number."),
    msg("factor, factor pair, multiple, common factor, prime"),
    (MAKING_10.questions[0], msg("If you double one factor, what must happen to the other?")),
)
COMMON_FACTORS = FACTORS.asking(
    msg("Which cards are factors of both 24 and 36? Which is the largest common factor?"),
    msg("Which targets could you never make by multiplying two cards? Why?"),
)
COMPARING_FRACTIONS = TeachingNotes(
    msg("Compare two fractions by reasoning about their size."),
    msg("numerator, denominator, equivalent, half, whole"),
    (
        msg("Why is 1/5 less than 1/3, when 5 is more than 3?"),
        msg("How can you tell at a glance whether a fraction is more than a half?"),
    ),
)
CLOSE_FRACTIONS = COMPARING_FRACTIONS.asking(
    msg("5/6 and 7/8 are each one part short of a whole. Why are they not equal?"),
    msg("When do you need a common denominator, and when can you do without?"),
)
NEGATIVES = TeachingNotes(
    msg("Add and subtract across zero, with a stop at zero."),
    msg("negative, positive, zero, above, below, difference"),
    (msg("Which is colder, −2 degrees or −7? By how much?"), slip(_difference(3, 9), 6)),
)
CANCELLING = NEGATIVES.asking(
    msg("When does adding a card make the total smaller?"),
    msg("Which pairs of cards make zero? How can that help you to take more cards?"),
)
TARGETS = TeachingNotes(
    msg("Reach a target with several operations, and say in which order they are done."),
    msg("operation, brackets, order, factor, inverse"),
    (
        msg("How would you write your calculation in one line? Does it need brackets?"),
        msg("How does knowing the target's factors help you to plan?"),
    ),
)

# The headings of a lesson's plan, on the desk and on paper.
AIM, WHITEBOARD, WORDS, DISCUSS = (
    pmsg("of a lesson", "Aim"),
    msg("On the whiteboard"),
    msg("Words to use"),
    msg("To discuss"),
)
