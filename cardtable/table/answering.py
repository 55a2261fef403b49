"""Draws the number strip and the keypad, each only while its question is being asked."""

from collections.abc import Iterator
from functools import partial

from cardtable.art.box import Box
from cardtable.coach.questions import MORE_THAN_STRIP, STRIP_TOP, AnswerMethod, Response
from cardtable.play.current_question import CurrentQuestion
from cardtable.play.news import Solved
from cardtable.play.playback import Playback
from cardtable.stage.looks import PAPER, Button, Style, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.table.keypad import put_digits, put_entry
from cardtable.words import msg, number

# A box that is this many times as wide as it is tall has its keys in two rows.
_WIDE = 3


def put_answering(sheet: Sheet, box: Box, playback: Playback) -> None:
    quiz, solved = playback.quiz, playback.happening.solved
    if quiz and quiz.has_chosen and quiz.question.method is AnswerMethod.STRIP:
        _put_strip(sheet, box, quiz)
    elif quiz and quiz.has_chosen and quiz.question.method is AnswerMethod.PAD:
        _put_pad(sheet, box, quiz)
    elif solved and solved.question.method in (AnswerMethod.STRIP, AnswerMethod.PAD):
        _put_solved(sheet, box, solved)


def _strip_places(box: Box) -> Iterator[tuple[Response, Box]]:
    """In fives, as on a ten-frame."""
    inner = box.inset(5)
    if box.w > _WIDE * box.h:
        zero, *halves, more = inner.shares(1, 5, 5, 1.7, gap=8)
        cells = [half.grid(2, 5, 3) for half in halves]
        numbers = [cell for row in (0, 5) for block in cells for cell in block[row : row + 5]]
    else:
        last, block = inner.cut_bottom((inner.h - 12) / 5, 3)
        numbers = block.grid(4, 5, 3)
        zero, more = last.cut_left(numbers[0].w, 3)
    yield from enumerate((zero, *numbers))
    yield MORE_THAN_STRIP, more


def _written(given: Response) -> str:
    return number(given) if isinstance(given, int) else str(msg("More than {most}", most=STRIP_TOP))


def _put_strip(sheet: Sheet, box: Box, quiz: CurrentQuestion) -> None:
    sheet.put("strip", box, PAPER)
    typed, misses = quiz.entry, quiz.posed.misses
    lit = MORE_THAN_STRIP if typed is not None and typed > STRIP_TOP else typed
    for response, place in _strip_places(box):
        id, is_number = f"answer:{response}", isinstance(response, int)
        given = typed if response == lit and typed is not None else response
        second_five = isinstance(response, int) and response > 0 and (response - 1) // 5 % 2
        sheet.button(
            id,
            place,
            _written(given),
            partial(quiz.answer, given),
            style=Style.MAIN if response == lit else Style.SAND if second_five else Style.SKY,
            size=26 if is_number else 17,
            chosen=response == lit,
            pulse=Pulse(Motion.SHAKE, len(misses)) if misses[-1:] == (str(response),) else None,
        )
    for digit in range(10):
        sheet.shortcuts[str(digit)] = partial(quiz.type_digit, digit)
    sheet.shortcuts["Backspace"] = sheet.shortcuts["Del"] = quiz.rub_out
    sheet.suggested = "" if lit is None else f"answer:{lit}"


def _pad_places(box: Box) -> tuple[Box, Box, Box, Box]:
    """The entry, the digits, the key for minus or rubbing out, and OK."""
    inner = box.inset(6)
    if box.w > _WIDE * box.h:
        entry, digits, last = inner.at_most(640, inner.h).shares(1.3, 3.4, 1.3, gap=10)
        small, ok = last.rows(2, 5)
        return entry.at_most(entry.w, 70), digits, small, ok
    top, upper, lower, last = inner.rows(4, 5)
    small, ok = last.shares(2, 3.05, gap=5)
    return top.at_most(150, top.h - 4), upper.union(lower), small, ok


def _put_pad(sheet: Sheet, box: Box, quiz: CurrentQuestion) -> None:
    entry, digits, small, ok = _pad_places(box)
    sheet.put("pad", box, PAPER)
    shake = Pulse(Motion.SHAKE, quiz.misses) if quiz.misses else None
    put_entry(sheet, "pad-entry", entry, quiz.written, shake)
    put_digits(sheet, digits, quiz.type_digit, Style.SKY)
    if quiz.written:
        sheet.button(
            "rub-out",
            small,
            msg("Rub out"),
            quiz.rub_out,
            icon="rub-out",
            style=Style.PALE,
            wordless=True,
            keys=["Backspace", "Del"],
        )
    elif quiz.question.may_be_negative:
        name, style = msg("minus"), Style.PALE
        sheet.button(
            "negative", small, "−", quiz.switch_sign, style=style, size=28, keys=["-"], name=name
        )
    if quiz.entry is not None:
        give = partial(quiz.answer, quiz.entry)
        sheet.button("ok", ok, msg("OK"), give, icon="check", style=Style.MAIN, size=22, keys=["="])
    sheet.suggested = "ok"


def _put_solved(sheet: Sheet, box: Box, solved: Solved) -> None:
    """The answer stays where the child gave it, and is cheered there."""
    given, bounce = solved.given, Pulse(Motion.BOUNCE, solved.question.id)
    if solved.question.method is AnswerMethod.STRIP:
        places = dict(_strip_places(box))
        place = places.get(given, places[MORE_THAN_STRIP]).at_least(64, 56)
    else:
        place = _pad_places(box)[0]
    size = 32 if isinstance(given, int) else 17
    sheet.put("solved", place, Button(_written(given), style=Style.MAIN, size=size), pulse=bounce)
    sheet.put("solved-star", Box.around(place.right, place.y, 34, 34), star(True), pulse=bounce)
