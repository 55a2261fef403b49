"""Draws what a child points at in War: a player's cards, or "Same". None is brighter."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.questions import AnswerMethod, Response
from cardtable.games.common import PILE
from cardtable.games.war.coach import SAME, PilesInRows
from cardtable.play.playback import Playback
from cardtable.stage.looks import Button, CardLook, Glow, Panel, Style, avatar, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.words import Msg, msg, nmsg

SAME_HEIGHT = 54


def is_calculating(playback: Playback) -> bool:
    """Whether a number is being asked or cheered, so that there is nothing to point at yet."""
    asked = playback.quiz or playback.solved
    return asked is not None and asked.question.method is not AnswerMethod.POINT


def mark_of(playback: Playback, response: Response) -> tuple[Glow, Pulse | None]:
    """The right answer is marked once it has been given, or after two misses."""
    quiz, solved = playback.quiz, playback.solved
    if is_calculating(playback):
        return Glow.NONE, None
    if quiz:
        shown = quiz.misses > 1 and quiz.question.accepts(response)
        missed = quiz.posed.misses[-1:] == (str(response),)
        shake = Pulse(Motion.SHAKE, quiz.misses) if missed else None
        return Glow.CHOSEN if shown else Glow.READY, shake
    if solved and solved.given == response:
        return Glow.CHOSEN, Pulse(Motion.BOUNCE, solved.question.id)
    return Glow.NONE, None


def offer(sheet: Sheet, playback: Playback, response: Response, box: Box, name: Msg) -> None:
    """Makes `box` an answer, and gives it a star when it was the right one."""
    glow, pulse = mark_of(playback, response)
    if (quiz := playback.quiz) and not is_calculating(playback):
        keys = ["=", "s"] if response == SAME else []
        sheet.target(f"answer:{response}", box, name, partial(quiz.answer, response), keys=keys)
    elif glow is Glow.CHOSEN:
        sheet.raise_layer()
        sheet.put("right", Box.around(box.right - 8, box.y + 10, 56, 56), star(True), pulse=pulse)


def put_same(sheet: Sheet, playback: Playback, box: Box) -> None:
    glow, pulse = mark_of(playback, SAME)
    if glow is not Glow.NONE:
        text, style = msg("Same!"), Style.PAPER
        sheet.put("same-edge", box, Panel(theme.PAPER, 16, glow=glow), pulse=pulse)
        sheet.put(f"answer:{SAME}", box, Button(str(text), "same", style, 26), pulse=pulse)
        offer(sheet, playback, SAME, box, text)


def put_rows(sheet: Sheet, playback: Playback, rows: PilesInRows, area: Box) -> None:
    """Lays the piles out card under card, so that the longer is seen without counting."""
    view, seating = playback.view, playback.seating
    seats = [seat for seat in seating.places if seat in rows.seats]
    *_, second, longest = sorted(view.scores)
    same, area = area.at_most(area.w, 140 * len(seats) + 70).cut_bottom(SAME_HEIGHT, 16)
    quiz = playback.quiz
    for seat, row in zip(seats, area.inset(8, 0).rows(len(seats), 14), strict=True):
        glow, pulse = mark_of(playback, seat)
        sheet.put(f"row:{seat}", row, Panel(theme.SHADE, glow=glow), pulse=pulse)
        face, cards = row.inset(10).cut_left(min(84, row.h - 20), 12)
        sheet.put(f"row-face:{seat}", face.fit(), avatar(*seating.face(seat)))
        places = cards.columns(max(longest, 10), 3)
        for at, token in enumerate(view.tokens[PILE[seat]]):
            left_over = at >= second and (not quiz or quiz.shows_picture)
            look = CardLook(None, Glow.READY if left_over else Glow.NONE)
            sheet.put(f"card:{token}", places[at].fit_card(), look, travels=at)
        held = nmsg("{n} card", "{n} cards", n=view.scores[seat])
        name = msg("{place}: {card}", place=seating.names[seat], card=held)
        offer(sheet, playback, seat, row, name)
    put_same(sheet, playback, same.centred(220, same.h))
