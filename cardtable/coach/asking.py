"""Which games ask questions, and the levels of help that each offers. The first is the default."""

from cardtable.coach import addemup, six_up
from cardtable.coach.questions import Asker, HelpLevel

HELP_LEVELS: dict[str, tuple[HelpLevel, ...]] = {
    "addemup": addemup.LEVELS,
    "six-up": six_up.LEVELS,
}

# Addemup asks before the move, as the sum is built, so its sitting does the asking.
ASKERS: dict[str, Asker] = {
    "six-up": six_up.ask,
}
