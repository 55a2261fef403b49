"""Gives each fact of the album its looks, and its words for the voice and screen readers."""

from cardtable.art.album_cards import (
    ROW_COLOURS,
    paint_large_card,
    paint_new_card,
    paint_small_card,
)
from cardtable.coach.facts import Fact
from cardtable.coach.memory import DAYS_FOR_ALBUM
from cardtable.coach.operations import DIVIDE, MULTIPLY, Operation
from cardtable.coach.ways.way import equation
from cardtable.stage.looks import Art
from cardtable.words import Msg, msg, nmsg


def _colour(fact: Fact) -> str:
    return ROW_COLOURS[fact.operands[1]]


def small_card(fact: Fact, days: int) -> Art:
    """Its number is the one that the adding or times table has in that place."""
    whole = fact.result if Operation(fact.operation).is_commutative else fact.operands[0]
    # Cards that show no number share one cached picture.
    return Art(paint_small_card, (whole * (days == DAYS_FOR_ALBUM), _colour(fact), days))


def large_card(fact: Fact, days: int) -> Art:
    """A card that is not full yet leaves its answer to the child."""
    undoes = not Operation(fact.operation).is_commutative
    parts = (fact.inverse if undoes else fact).operands
    words = str(equation(fact, answered=days == DAYS_FOR_ALBUM))
    is_array = fact.operation in (MULTIPLY, DIVIDE)
    return Art(paint_large_card, (words, _colour(fact), days, parts, is_array, undoes))


def new_card(fact: Fact) -> Art:
    return Art(paint_new_card, ("".join(str(fact).split()), fact.result, _colour(fact)))


def fact_in_words(fact: Fact, days: int = DAYS_FOR_ALBUM) -> Msg:
    operation, (left, right) = Operation(fact.operation), fact.operands
    if days < DAYS_FOR_ALBUM:
        return operation.question(left, right)
    text = msg("{left} {operation} {right} is {result}.")
    return text.fill(left=left, operation=operation.word, right=right, result=fact.result)


def days_in_words(days: int) -> Msg:
    if days == DAYS_FOR_ALBUM:
        return msg("This card is yours to keep!")
    if not days:
        return msg("Get it right in a game on three days, and this card is yours.")
    return nmsg(
        "Get it right on {n} more day, and this card is yours.",
        "Get it right on {n} more days, and this card is yours.",
        n=DAYS_FOR_ALBUM - days,
    )
