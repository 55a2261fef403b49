"""Reads a wrong answer for the slip that could have led to it, and says what to tell the child."""

from collections.abc import Callable
from enum import StrEnum
from itertools import zip_longest

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.words import Msg, msg, nmsg


class Slip(StrEnum):
    """The values are printed by `explain` and `progress`."""

    ONE_OUT = "one-out"
    WRONG_OPERATION = "wrong-operation"
    NEXT_IN_TABLE = "next-in-table"
    ZERO_OR_ONE = "zero-or-one"
    SMALLER_FROM_LARGER = "smaller-from-larger"
    LOST_TEN = "lost-ten"
    DIGITS_SWAPPED = "digits-swapped"
    SIGN = "sign"

    @property
    def label(self) -> Msg:
        """What an adult is told. It is a whole sentence, true of one child or of several."""
        return _LABELS[self]


_LABELS = {
    Slip.ONE_OUT: msg("The answer is one out, as when the first number is counted too"),
    Slip.WRONG_OPERATION: msg("The answer comes from a different operation"),
    Slip.NEXT_IN_TABLE: msg("The answer is the next one up or down the times table"),
    Slip.ZERO_OR_ONE: msg("The rules for zero and one get mixed up"),
    Slip.SMALLER_FROM_LARGER: msg("The smaller digit is always taken from the larger"),
    Slip.LOST_TEN: msg("The answer is out by a ten"),
    Slip.DIGITS_SWAPPED: msg("The tens and the ones are swapped"),
    Slip.SIGN: msg("The answer has the right size but the wrong sign"),
}


def slips_of(fact: Fact, said: int) -> tuple[Slip, ...]:
    """Every slip that this answer fits. A right answer fits none."""
    return tuple(_sentences(fact, said))


def sentence_for(fact: Fact, said: int) -> Msg | None:
    """Something true and useful about the answer, unless it is unclear which slip was made."""
    sentences = _sentences(fact, said)
    if len(sentences) == 1:
        return next(iter(sentences.values()))
    return sentences.get(Slip.ZERO_OR_ONE) or sentences.get(Slip.SIGN)


def _sentences(fact: Fact, said: int) -> dict[Slip, Msg]:
    if not fact.is_calculation or said == fact.result:
        return {}
    return {slip: words for slip, read in _READERS.items() if (words := read(fact, said))}


def _one_out(fact: Fact, said: int) -> Msg | None:
    if fact.operation not in (ADD, SUBTRACT) or abs(said - fact.result) != 1:
        return None
    stopped_short = (said < fact.result) == (fact.operation == ADD)
    if stopped_short and min(fact.operands) > 0:
        return msg("Only one away! If you count, leave out the number that you start on.")
    return msg("Only one away!")


def _wrong_operation(fact: Fact, said: int) -> Msg | None:
    if len(fact.operands) != 2:
        return None
    left, right = fact.operands
    others = [Fact(each, (left, right)) for each in (ADD, SUBTRACT, MULTIPLY)]
    if Operation(fact.operation).is_commutative:
        others.append(Fact(SUBTRACT, (right, left)))
    done = next((each for each in others if each.result == said), None)
    if not done:
        return None
    if fact.operation == MULTIPLY and min(left, right) > 0:
        asked = nmsg("This is {n} group of {each}.", "This is {n} groups of {each}.")
        asked = asked.fill(n=left, each=right)
    else:
        asked = msg("This is {fact}.", fact=_in_words(fact))
    return msg("That is {other}. {asked}", other=_in_words(done), asked=asked)


def _in_words(fact: Fact) -> Msg:
    left, right = fact.operands
    word = Operation(fact.operation).word
    return Msg("{left} {word} {right}", args={"left": left, "word": word, "right": right})


def _next_in_table(fact: Fact, said: int) -> Msg | None:
    if len(fact.operands) != 2 or min(fact.operands) < 1 or said < 1:
        return None
    left, right = fact.operands
    if fact.operation == DIVIDE and abs(said - fact.result) == 1:
        text = msg("{fact} is {product}, not {whole}. You are one group away.")
        return text.fill(fact=MULTIPLY.written(said, right), product=said * right, whole=left)
    if fact.operation == MULTIPLY:
        near = ((left - 1, right), (left + 1, right), (left, right - 1), (left, right + 1))
        for other in (Fact(MULTIPLY, each) for each in near):
            if other.result == said:
                return msg(
                    "That is {fact}. You are one group away.",
                    fact=MULTIPLY.written(*other.operands),
                )
    return None


def _zero_or_one(fact: Fact, said: int) -> Msg | None:
    if len(fact.operands) != 2:
        return None
    left, right = fact.operands
    if fact.operation == MULTIPLY:
        if 0 in (left, right) and said == left + right:
            return msg("Adding zero keeps a number, but this is times zero.")
        if 1 in (left, right) and said in (1, left + right):
            return msg("Times one means one group, with nothing added.")
    elif fact.operation == DIVIDE:
        if right == 1 and said in (1, left - 1):
            return msg("Dividing by one makes groups of one.")
        if left in (0, right) and said in (0, right):
            text = msg("Think how many groups of {each} fit into {whole}.")
            return text.fill(each=right, whole=left)
    elif said == 0 and (right == 0 or (left == 0 and fact.operation == ADD)):
        return msg("Times zero makes zero, but this is not times.")
    return None


def _smaller_from_larger(fact: Fact, said: int) -> Msg | None:
    if fact.operation != SUBTRACT or len(fact.operands) != 2:
        return None
    whole, part = fact.operands
    if not 0 <= part <= whole or whole % 10 >= part % 10:
        return None
    columns = zip_longest(*(map(int, reversed(str(each))) for each in (whole, part)), fillvalue=0)
    if said != sum(abs(upper - lower) * 10**at for at, (upper, lower) in enumerate(columns)):
        return None
    text = msg("You cannot turn the ones round: it is {part} that is taken, not {ones}.")
    return text.fill(part=part % 10, ones=whole % 10)


def _lost_ten(fact: Fact, said: int) -> Msg | None:
    if min(*fact.operands, fact.result) < 0:
        return None
    first, *rest = (each % 10 for each in fact.operands)
    if fact.operation == ADD and first + sum(rest) >= 10 and said == fact.result - 10:
        return msg("The ones are right, but a ten has gone missing.")
    if fact.operation == SUBTRACT and first < sum(rest) and said == fact.result + 10:
        return msg("The ones are right, but that is a ten too many.")
    return None


def _digits_swapped(fact: Fact, said: int) -> Msg | None:
    if 10 < fact.result < 100 and str(said) == str(fact.result)[::-1]:
        return msg("Those are the right digits. Which of them is the tens?")
    return None


def _sign(fact: Fact, said: int) -> Msg | None:
    if said != -fact.result:
        return None
    if fact.operation == SUBTRACT and len(fact.operands) == 2:
        text = msg("That is {other}, a different calculation. This one starts at {start}.")
        return text.fill(other=SUBTRACT.written(*fact.operands[::-1]), start=fact.operands[0])
    return msg("That is the right distance from zero. Is it above zero, or below?")


_READERS: dict[Slip, Callable[[Fact, int], Msg | None]] = {
    Slip.ONE_OUT: _one_out,
    Slip.WRONG_OPERATION: _wrong_operation,
    Slip.NEXT_IN_TABLE: _next_in_table,
    Slip.ZERO_OR_ONE: _zero_or_one,
    Slip.SMALLER_FROM_LARGER: _smaller_from_larger,
    Slip.LOST_TEN: _lost_ten,
    Slip.DIGITS_SWAPPED: _digits_swapped,
    Slip.SIGN: _sign,
}
