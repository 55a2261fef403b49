"""Turns the answers that Cardtable 0.1 stored, a row for each attempt, into questions."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.operations import Comparison
from cardtable.coach.skills import skill_of

OPERANDS = re.compile("-?[0-9]{1,3}( -?[0-9]{1,3}){1,20}")
# Format 1 kept that there was help, and not what it was.
_SOME_HELP = "help"
_DIGEST = re.compile("q[0-9a-f]{20}")


class Version1Answer(NamedTuple):
    id: str
    at: float
    operation: str
    operands: str
    correct: bool
    helped: bool


def is_digest(id: str) -> bool:
    return bool(_DIGEST.fullmatch(id))


def digest(id: str) -> str:
    """A question's id in a form that format 1 allows, and by which it is known again."""
    return id if is_digest(id) else "q" + hashlib.sha256(id.encode()).hexdigest()[:20]


def fold(answers: Iterable[Version1Answer]) -> Iterator[Asked]:
    """One pupil's answers in one sitting, as questions.

    An id is a fact and how often it had come up before, so it is the same in every revision.
    """
    by_fact: defaultdict[str, list[list[Version1Answer]]] = defaultdict(list)
    # Files hold whole seconds, in no order. Within one second, the mistake came first.
    once = {answer.id: answer for answer in answers}.values()
    for answer in sorted(once, key=lambda each: (int(each.at), each.correct, each.helped, each.id)):
        if is_digest(answer.id):  # Cardtable 0.2 wrote a whole question as one such answer
            yield _question(answer.id, [answer])
            continue
        questions = by_fact[f"{answer.operation} {answer.operands}"]
        if not questions or questions[-1][-1].correct:
            questions.append([])
        questions[-1].append(answer)
    for fact, questions in by_fact.items():
        for count, tries in enumerate(questions):
            yield _question(f"{fact} #{count}", tries)


def _question(id: str, tries: list[Version1Answer]) -> Asked:
    first = tries[0]
    operation, operands, choices = first.operation, tuple(map(int, first.operands.split())), 0
    if operation == "more":
        operation, choices = Comparison.of(*operands[:2]), 3  # either card, or "Same"
    attempts = tuple(Attempt("", bool(t.correct), 0, _SOME_HELP if t.helped else "") for t in tries)
    skill = skill_of(operation, operands).value
    return Asked(id, first.at, skill, operation, operands, choices, attempts)
