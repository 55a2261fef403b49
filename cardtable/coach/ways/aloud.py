"""Has a computer player say a way now and then, as an adult who plays with a child would."""

from collections.abc import Iterator

from cardtable.coach.facts import Fact
from cardtable.coach.questions import Telling
from cardtable.coach.ways.catalogue import ways_for
from cardtable.coach.ways.way import in_figures
from cardtable.engine.chance import Dice
from cardtable.words import msg

_PACE = 4.0
# The share of turns for a game in which the computer has a calculation at nearly every turn.
SELDOM = 1 / 8


def thinking_aloud(
    seat: int, fact: Fact, moves: int, subject: object = None, share: float = 1 / 3
) -> Iterator[Telling]:
    """Yields a telling on a `share` of turns. The same fact and `moves` always give the same."""
    ways = ways_for(fact)
    if ways and ways[0].aloud and Dice(moves, f"aloud {fact.operands}").fraction() < share:
        words = msg("{fact}? {way}", fact=in_figures(fact), way=ways[0].aloud)
        yield Telling(seat, words, subject, _PACE)
