"""Draws what a player's cards make in War: an equation, or a fraction with its bar."""

from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.facts import DIGITS, tens_and_ones
from cardtable.engine.cards import Cards
from cardtable.games.card_pairs import OPERATION_NAMED, fact_of_pair
from cardtable.games.war.turn_rule import FRACTION, SUM, TurnRule
from cardtable.stage.looks import Label, Panel
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.words import in_own_signs

_LINE_HEIGHT = 54
_PAPER = Panel(theme.PAPER, 14, raised=True)


class SidePlaces(NamedTuple):
    """Says where one player's cards go, and where what they make is written."""

    cards: list[Box]
    result: Box


def side_places(rule: TurnRule, box: Box) -> SidePlaces:
    if rule.operation == FRACTION:
        cards, result = box.shares(1, 1, gap=8)
        return SidePlaces([each.fit_card() for each in cards.rows(2, 22)], result)
    result, cards = box.cut_bottom(_LINE_HEIGHT, 8)
    return SidePlaces(cards.packed(1, rule.cards, 10), result)


def equation(rule: TurnRule, cards: Cards, is_said: bool, *, spells_sums: bool = False) -> str:
    """Writes the line under a player's cards, with "?" for what has not been said yet."""
    numbers, result = rule.numbers(cards), rule.written(cards)
    if len(numbers) < 2:
        return result
    if rule.operation == DIGITS:
        return result if is_said else f"{tens_and_ones(*numbers)}"
    operation = OPERATION_NAMED[rule.operation]
    terms = list(map(str, fact_of_pair(operation, *numbers).operands))
    if not is_said and (hidden := rule.hidden(cards)) is not None:
        terms[hidden - len(cards)] = "?"
    elif not is_said and rule == TurnRule(SUM, 2) and not spells_sums:
        return "?"  # the youngest count the shapes
    elif not is_said:
        result = "?"
    return str(in_own_signs(f"{terms[0]} {operation.symbol} {terms[1]} = {result}"))


def put_equation(sheet: Sheet, seat: int, box: Box, text: str, is_said: bool) -> None:
    look = Label(text, 34, theme.INK, backing=_PAPER)
    pulse = Pulse(Motion.BOUNCE) if is_said else None
    sheet.put(f"result:{seat}", box, look, name=text, pulse=pulse)


def put_fraction(
    sheet: Sheet, seat: int, places: SidePlaces, fraction: tuple[int, int], has_bar: bool
) -> None:
    """Every player's bar is as long, and starts at the same height, so more looks like more."""
    top, bottom = fraction
    upper, lower = places.cards
    line = Box.around(upper.cx, (upper.bottom + lower.y) / 2, upper.w + 14, 6)
    sheet.put(f"fraction:{seat}:cards", line, Panel(theme.CHALK, 3))
    written, bar = places.result.shares(1.3, 1, gap=10)
    written = written.at_most(76, 124)
    sheet.put(f"result:{seat}", written, _PAPER)
    for at, half in enumerate(written.inset(2, 6).rows(2, 4)):
        sheet.put(f"fraction:{seat}:{at}", half, Label(str(fraction[at]), 42, theme.INK))
    sheet.put(f"fraction:{seat}:line", written.centred(written.w - 20, 4), Panel(theme.INK, 2))
    whole = bar.at_most(58, bar.h)
    if not has_bar:
        sheet.put(f"bar-place:{seat}", whole, Panel(theme.SHADE, 4))
    else:
        sheet.put(f"bar:{seat}", whole, Panel(theme.INK, 4))
        for at, part in enumerate(whole.inset(3).rows(bottom, 3)):
            colour = theme.BLUE if bottom - at <= top else theme.PAPER
            sheet.put(f"bar:{seat}:{at}", part, Panel(colour, 2))
