"""Puts a wrong answer into words for the teacher: "8 + 5: said 12, then 14"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from cardtable.coach.answers import Asked
from cardtable.coach.facts import DIGITS, FRACTIONS, Fact, tens_and_ones
from cardtable.coach.operations import Comparison
from cardtable.coach.questions import MORE_THAN_STRIP, STRIP_TOP
from cardtable.coach.skills import skill_of
from cardtable.engine.cards import parse_card
from cardtable.words import Msg, Problem, msg, nmsg, number

_MOST_TRIES = 3
# What is given to these is a seat or a card's place, which would read as a number that was said.
_POINTED = (*Comparison, FRACTIONS, "trick")
_WORDS = {
    MORE_THAN_STRIP: msg("more than {most}", most=STRIP_TOP),
    "same": msg("they are the same"),
    "different": msg("they are different"),
    "nothing": msg("nothing fits"),
    "draw": msg("nothing fits"),
}


def question_words(operation: str, operands: Sequence[int]) -> Msg | str:
    if (fact := Fact(operation, tuple(operands))).can_be_written:
        return str(fact)
    if operation == DIGITS and len(operands) == 2:
        return tens_and_ones(*operands)
    match operation, operands:
        case "count", (count,):
            return msg("Counting {count}", count=count)
        case "match", (value,):
            return msg("Matching {count}", count=value)
        case "slap", (under, top):
            return msg("{top} laid on {under}", top=top, under=under)
        case "score", (bid, took):
            return msg("The score for bidding {bid} and taking {took}", bid=bid, took=took)
        case "thirds", (count,):
            return nmsg("Wholes in {n} third", "Wholes in {n} thirds", n=count)
    return skill_of(operation, operands).label


def answer_words(operation: str, said: Sequence[str]) -> Msg:
    if not any(said):  # format 1 did not keep it
        return msg("answered wrongly")
    if operation in _POINTED and said[0] not in _WORDS:
        return msg("pointed at the wrong one")
    tries = [_one_answer(each) for each in said if operation not in _POINTED or each in _WORDS]
    then = msg("{first}, then {second}")
    answers = reduce(lambda a, b: then.fill(first=a, second=b), tries[:_MOST_TRIES])
    return msg("said {answers}", answers=answers)


def mistake_words(asked: Asked) -> Msg:
    said = [each.given for each in asked.attempts if not each.right]
    return told(asked.operation, asked.operands, said)


def told(operation: str, operands: Sequence[int], said: Sequence[str]) -> Msg:
    question = question_words(operation, operands)
    return msg("{option}: {value}", option=question, value=answer_words(operation, said))


def move_of(asked: Asked) -> int | None:
    """How many moves had been made. Format 1 did not keep it."""
    found = re.match(r"([0-9]{1,5})\.[0-9]\.", asked.id)
    return int(found[1]) if found else None


def _one_answer(given: str) -> Msg | str:
    if re.fullmatch("-?[0-9]{1,7}", given):
        return number(int(given))
    with suppress(Problem):
        return parse_card(given).spoken
    return _WORDS.get(given, given)
