"""Prints one child's My deck: a page of rules and answers, and then its cards to cut out."""

from collections.abc import Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import MM, Document
from cardtable.art.reading_order import in_reading_order
from cardtable.coach.deck_plan import DeckPlan, cards_for
from cardtable.coach.facts import Fact
from cardtable.coach.operations import OPERATIONS, Operation
from cardtable.engine.cards import Card
from cardtable.paper.cards import cards_to_cut, is_sideways
from cardtable.paper.document import Paper, document
from cardtable.words import Msg, msg

_TITLE = msg("My deck")
_DEAL = msg("Cut out the cards, shuffle them, and deal them face down into two piles.")
_CALCULATE = msg("Each turn up your top card. Your child works out both, and says how.")
_COUNT = msg("Each turn up your top card. Your child counts both, and says which has more.")
_WIN = msg("The higher answer takes both cards. If they are equal, each keeps their own.")
_END = msg("When the piles are gone, whoever has more cards wins. Play again tomorrow.")


def facts_of(plan: DeckPlan) -> list[Fact]:
    """Lists each side's calculation. A deck for counting and comparing has none."""
    facts = []
    for kind, sides in plan.rounds:
        for values in sides if kind in OPERATIONS else ():
            operation = Operation(kind)
            hidden_first = Fact(operation.inverse, values[::-1])
            facts.append(Fact(kind, values) if operation.is_commutative else hidden_first.inverse)
    return facts


def my_deck_sheets(paper: Paper, name: str, plan: DeckPlan, to_try: Msg) -> bytes:
    facts, suits = facts_of(plan), "sh" if plan.is_standard else "by"
    with document(paper, _TITLE, sideways=is_sideways(paper)) as pdf:
        _paint_rules(pdf, name, facts, to_try)
        painters = [partial(_paint_fact, pdf, name, fact, suits) for fact in facts] or [
            partial(_paint_number, pdf, Card(value, "bypr"[(at + side) % 4]))
            for at, each in enumerate(plan.rounds)
            for side, (value,) in enumerate(each.sides)
        ]
        for paint, box in zip(painters, cards_to_cut(pdf, paper, len(painters)), strict=True):
            paint(box)
    return pdf.data


def _paint_rules(pdf: Document, name: str, facts: Sequence[Fact], to_try: Msg) -> None:
    body = pdf.page(_TITLE, name)
    for count, rule in enumerate((_DEAL, _CALCULATE if facts else _COUNT, _WIN, _END), start=1):
        row, body = body.cut_top(40)
        mark, words = in_reading_order(row.cut_left(26))
        pdf.text(mark, str(count), 15, theme.BLUE, bold=True)
        pdf.text(words, rule, 14)
    tip, body = body.cut_top(14)[1].cut_top(82, 14)
    pdf.text(_titled(pdf, tip, msg("One thing to try with real cards")), to_try, 14)
    if facts:
        room = _titled(pdf, body.cut_top(180)[0], msg("The answers"))
        places = in_reading_order(room.grid(6, 4, 2))
        for fact, place in zip(sorted(set(facts)), places, strict=False):
            pdf.text(place, fact.in_full, 13)


def _titled(pdf: Document, box: Box, title: Msg) -> Box:
    pdf.frame(box)
    heading, box = box.inset(12, 8).cut_top(22, 2)
    pdf.text(heading, title, 14, bold=True)
    return box


def _paint_number(pdf: Document, card: Card, box: Box) -> None:
    pdf.card(box, card)


def _paint_fact(pdf: Document, name: str, fact: Fact, suits: str, box: Box) -> None:
    """As at the table, subtracting and dividing have a second card that is face down."""
    pdf.frame(box, 4 * MM)
    heading, rest = box.inset(8, 12).cut_top(70, 4)
    foot, picture = rest.cut_bottom(18, 8)
    pdf.text(heading, str(fact), 34, align="centre", bold=True)
    pdf.text(foot, name, 10, theme.MUTED, align="centre")
    operation, values = Operation(fact.operation), cards_for(fact)
    if not operation.is_commutative:
        words, picture = picture.cut_bottom(24, 2)
        puzzle = f"{values[0]} {operation.inverse.sign} ? = {fact.operands[0]}"
        pdf.text(words, puzzle, 16, theme.MUTED, align="centre")
    first, second = picture.packed(1, 2, 6)
    pdf.card(first, Card(values[0], suits[0]))
    if operation.is_commutative:
        pdf.card(second, Card(values[1], suits[1]))
    else:
        pdf.frame(second)
        pdf.text(second, "?", 34, theme.MUTED, align="centre", bold=True)
