"""Questions for tests, in a few words."""

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.skills import skill_of

_TRIES = {
    "right": Attempt("15", True, 2.5, ""),
    "helped": Attempt("15", True, 7.25, "picture"),
    "wrong": Attempt("14", False, 4.0, ""),
}


def asked(id, fact, tries="", at=10**9):
    operation, *written = fact.split()
    operands = tuple(map(int, written))
    attempts = tuple(_TRIES[each] for each in tries.split())
    return Asked(id, at, skill_of(operation, operands), operation, operands, 0, attempts)
