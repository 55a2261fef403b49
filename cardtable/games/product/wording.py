"""Holds the words of Product's rules and prompts for each operation."""

from typing import NamedTuple

from cardtable.coach.operations import ADD, MULTIPLY, SUBTRACT
from cardtable.words import Msg, msg


class Wording(NamedTuple):
    name: Msg
    practises: Msg
    choose: Msg
    instruction: Msg
    higher_wins: Msg
    lower_wins: Msg
    tie: Msg
    # The rules page's pairs: one, one that makes less, and one that makes the same as the first.
    examples: tuple[str, str, str]


WORDING = {
    MULTIPLY: Wording(
        msg("Multiply"),
        msg("Times tables"),
        msg("{who}, choose two cards to multiply."),
        msg("Turn them up, and multiply your two numbers."),
        msg("The higher product takes all four cards."),
        msg("The lower product takes all four cards."),
        msg("If the products are equal, each keeps their own two."),
        ("2b 3r", "3y 1p", "3y 2p"),
    ),
    ADD: Wording(
        msg("Add up"),
        msg("Adding two numbers"),
        msg("{who}, choose two cards to add."),
        msg("Turn them up, and add your two numbers."),
        msg("The higher sum takes all four cards."),
        msg("The lower sum takes all four cards."),
        msg("If the sums are equal, each keeps their own two."),
        ("1b 3r", "2y 1p", "2y 2p"),
    ),
    SUBTRACT: Wording(
        msg("Difference"),
        msg("Taking away"),
        msg("{who}, choose two cards, to find their difference."),
        msg("Turn them up, and take your smaller number from your larger one."),
        msg("The bigger difference takes all four cards."),
        msg("The smaller difference takes all four cards."),
        msg("If the differences are equal, each keeps their own two."),
        ("3b 1r", "3y 2p", "3y 1p"),
    ),
}
