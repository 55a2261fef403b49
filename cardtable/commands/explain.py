"""Runs `cardtable explain`, which prints the ways to work facts out and the slips in an answer."""

import json
import re
from argparse import Namespace

from cardtable.coach.facts import FRACTIONS, Fact
from cardtable.coach.operations import Operation
from cardtable.coach.slips import sentence_for, slips_of
from cardtable.coach.ways.catalogue import LARGEST_BOTTOM, ways_for
from cardtable.coach.ways.way import FIRST, SAME, answer_to, equation
from cardtable.commands import UsageError
from cardtable.words import msg, quote

_MOST_NUMBERS = 20
_OTHER_SIGNS = str.maketrans("×*·X÷:−", "xxxx//-", " ()")
_NUMBER = "-?[0-9]{1,4}"
_CALCULATION = re.compile(
    rf"({_NUMBER})(?P<sign>[-+x/])({_NUMBER})((?P=sign){_NUMBER}){{0,{_MOST_NUMBERS - 2}}}"
)
_FRACTIONS = re.compile(r"(?:vs|[?<=>])".join(["([0-9]{1,4})/([0-9]{1,4})"] * 2))


def run(given: Namespace) -> int:
    for fact in [_read(text) for text in given.facts]:
        if given.json:
            print(json.dumps(_as_json(fact, given.said), ensure_ascii=False))
        else:
            _print_for_people(fact, given.said)
    return 0


def _read(text: str) -> Fact:
    plain = text.translate(_OTHER_SIGNS)
    if found := _FRACTIONS.fullmatch(plain):
        fact = Fact(FRACTIONS, tuple(map(int, found.groups())))
        problem = msg('"{text}" needs fractions of at most one whole, in {most} parts or fewer.')
    elif found := _CALCULATION.fullmatch(plain):
        sign = found["sign"]
        numbers = re.split(f"(?<=[0-9]){re.escape(sign)}", plain)
        fact = Fact(Operation(sign), tuple(map(int, numbers)))
        problem = msg('"{text}" has no answer that is a whole number.')
        if fact.is_calculation:
            problem = msg('"{text}" must be multiplied or divided two numbers at a time.')
    else:
        problem = msg(
            '"{text}" is not a fact. Write one like 8+7, 15-8, 7x8, 56/7 or 2/3vs3/4, '
            "with numbers below 10000."
        )
        raise UsageError(problem.fill(text=quote(text)))
    if not ways_for(fact):
        raise UsageError(problem.fill(text=quote(text), most=LARGEST_BOTTOM))
    return fact


def _compact(fact: Fact) -> str:
    if fact.operation == FRACTIONS:
        return "{}/{}vs{}/{}".format(*fact.operands)
    return fact.operation.join(map(str, fact.operands))


def _answer(fact: Fact) -> int | str:
    """Of two fractions, it is the larger, or "same"."""
    answer = answer_to(fact)
    if isinstance(answer, int) or answer == SAME:
        return answer
    return _compact(fact).split("vs")[answer != FIRST]


def _as_json(fact: Fact, said: int | None) -> dict[str, object]:
    ways = [
        {
            "name": way.name,
            "steps": [
                {"text": str(step.text), "fact": _compact(step.fact), "answer": _answer(step.fact)}
                for step in way.steps
            ],
        }
        for way in ways_for(fact)
    ]
    slips = () if said is None else slips_of(fact, said)
    return {"fact": _compact(fact), "answer": _answer(fact), "slips": slips, "ways": ways}


def _print_for_people(fact: Fact, said: int | None) -> None:
    print(equation(fact, answered=True))
    if said is not None and said != answer_to(fact):
        for slip in slips_of(fact, said):
            print(f"  {slip}: {slip.label}")
        if not slips_of(fact, said):
            print(f"  {msg('{said} fits none of the usual slips.', said=said)}")
        if sentence := sentence_for(fact, said):
            print(f"  {msg('The child is told: {sentence}', sentence=sentence)}")
    for way in ways_for(fact):
        print(f"\n  {way.name.label}")
        for step in way.steps:
            print(f"    {step.text}  [{step.equation(answered=True)}]")
    print()
