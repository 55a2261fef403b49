"""Holds the worked examples that act out a kind of question for a child who cannot read."""

from typing import NamedTuple

from cardtable.coach.operations import ADD, SUBTRACT, Comparison
from cardtable.coach.pictures import CountOn, NumberLine, Pairing, Picture
from cardtable.coach.questions import AnswerMethod, Question
from cardtable.engine.cards import Cards, parse_card
from cardtable.engine.game import AnyGame
from cardtable.words import Msg, msg


class Example(NamedTuple):
    """Describes a small question, which is worked out before the child presses its answer."""

    words: Msg
    # What is asked about, and each thing that can be pressed, as `art.rebus` draws them.
    given: str
    choices: tuple[str, ...]
    answer: int
    picture: Picture | None = None
    # Whether the choices lie one under another, so that their lengths can be compared.
    in_rows: bool = False


def _cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def pairing_of(upper: str, lower: str) -> Pairing:
    return Pairing(_cards(upper), _cards(lower))


# Between the cards, the sign would say that two is five.
_UNEQUAL = ("2b", "5r", "icon:same")
# Both comparisons end with it, so that the example says nothing of the real answer.
_SAME = Example(
    msg("When none is left over, they are the same."),
    "",
    ("3y", "3p", "icon:same"),
    2,
    pairing_of("3y", "3p"),
)
TRICK_EXAMPLE = Example(
    msg("Everybody plays one card. That is a trick. The highest of the first colour takes it."),
    "",
    ("3b", "6b", "8y"),
    1,
)

EXAMPLES: dict[str, tuple[Example, ...]] = {
    "more": (Example(msg("Which is more?"), "", _UNEQUAL, 1, pairing_of("2b", "5r")), _SAME),
    "fewer": (Example(msg("Which is fewer?"), "", _UNEQUAL, 0, pairing_of("2b", "5r")), _SAME),
    "piles": (
        Example(msg("Who has more cards?"), "", ("back " * 3, "back " * 5), 1, in_rows=True),
    ),
    "count": (
        Example(msg("How many are there?"), "3r =", ("1", "2", "3"), 2, CountOn(_cards("3r"))),
    ),
    "cards won": (
        Example(
            msg("How many are there?"), "back back back =", ("2", "3", "4"), 1, NumberLine(0, (3,))
        ),
    ),
    ADD: (
        Example(
            msg("How many altogether?"), "3y + 2b =", ("5", "6", "7"), 0, CountOn(_cards("3y 2b"))
        ),
    ),
    SUBTRACT: (
        Example(
            msg("How many are left over?"), "5y − 2b =", ("2", "3", "4"), 1, pairing_of("5y", "2b")
        ),
    ),
    "hidden": (
        Example(
            msg("What is the hidden card?"),
            "3y + back = 5 →",
            ("1", "2", "3"),
            1,
            NumberLine(3, (2,), 5),
        ),
    ),
    "trick": (TRICK_EXAMPLE,),
    "as many": (
        Example(
            msg("Find the cards with as many."), "3r =", ("2b", "3y"), 1, pairing_of("3r", "3y")
        ),
    ),
}


def kind_of(question: Question, game: AnyGame) -> str:
    """Returns the question's key in `EXAMPLES`, or "" if nothing is acted out for it."""
    is_pointed = question.method is AnswerMethod.POINT
    if not question.recorded:
        return ""
    if question.topic in EXAMPLES:
        return question.topic
    if question.operation in tuple(Comparison):
        return "fewer" if game.options.get("lowest_wins") else "more"
    if question.operation == "trick":
        return "" if game.options.get("lowest_wins") else "trick"
    if is_pointed or question.operation not in EXAMPLES:
        return ""
    return "hidden" if None in question.cards else str(question.operation)
