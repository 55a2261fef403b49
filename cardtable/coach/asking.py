"""Which games ask questions, and the levels of help that each offers. The first is the default."""

from collections.abc import Callable

from cardtable.coach import addemup, product, scopa, six_up, war
from cardtable.coach.questions import Answer, Asker, HelpLevel
from cardtable.engine.moves import Move

HELP_LEVELS: dict[str, tuple[HelpLevel, ...]] = {
    "addemup": addemup.LEVELS,
    "six-up": six_up.LEVELS,
    "war": war.LEVELS,
    "product": product.LEVELS,
}

# Addemup asks before the move, as the sum is built, so its sitting does the asking.
ASKERS: dict[str, Asker] = {
    "six-up": six_up.ask,
    "war": war.ask,
    "product": product.ask,
}

# Games in which trying a move is itself an answer.
CLAIMS: dict[str, Callable[[Move], Answer | None]] = {"scopa": scopa.claim}
