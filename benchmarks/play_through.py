"""Plays a whole game through its host, with a simulated child in seat 0, and times it.

The child moves as `easy` would, and takes six seconds for each move and each first answer. The
table's own time, for showing what happens and for the computer's moves, is added. Second tries take
no time, so the time is that of a child who is always right.
"""

from collections.abc import Callable
from typing import NamedTuple

from cardtable.bots import choose_move
from cardtable.coach.coach import coach_for
from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.questions import Question, Response
from cardtable.engine.chance import Dice
from cardtable.play import commands
from cardtable.play.host import Host
from cardtable.play.news import News

CHILD_SECONDS = 6

# Gives the child's first answer, and the seconds that they took over it.
Answerer = Callable[[Question], tuple[Response, float]]


class Sitting(NamedTuple):
    questions: list[Question]
    seconds: float
    won: bool


def is_calculation(question: Question) -> bool:
    """Counts adding, subtracting, multiplying, dividing, tens and ones, and comparing fractions."""
    fact = Fact(question.operation, question.operands)
    return fact.is_calculation or fact.operation in (DIGITS, FRACTIONS)


def always_right(question: Question) -> tuple[Response, float]:
    return question.answer, 0


def play_through(host: Host, answer: Answerer = always_right) -> Sitting:
    referee, match, coach = host.referee, host.match, coach_for(host.match.game)
    dice = Dice(match.state.chance.seed, "child")
    asked: dict[str, Question] = {}
    seconds, serial, due = 0.0, 0, tuple[int, ...]()

    def show(news: News) -> None:
        nonlocal seconds, serial, due
        seconds += sum(each.happening.pace for each in news.scenes)
        serial, due = news.serial, news.status.due

    host.now = lambda: seconds
    table = host.join([0], show)
    while not referee.over:
        host.receive(table, commands.CaughtUp(serial))
        moment = commands.Moment(referee.takebacks, len(match.moves))
        if question := referee.question:
            given, took = question.answer, 0.0
            if question.id not in asked:
                asked[question.id] = question
                seconds += CHILD_SECONDS
                if question.recorded:
                    given, took = answer(question)
            host.receive(table, commands.Answer(0, question.id, given, took))
        elif referee.building:
            host.receive(table, commands.Play(referee.building, moment, 0))
        elif 0 in due and (host.computers.due_at is None or dice.below(2)):  # half of races
            move = choose_move("easy", match.view(0), 0, match.legal_moves(0), dice)
            seconds += CHILD_SECONDS
            learner = referee.narrator.learners(match.state.moves)[0]
            if claim := coach.claim(match.view(0), move, learner):
                # The move is itself an answer. A wrong one is logged as a refused move would be.
                question = referee.question_log.number(claim.question, match.state.moves)
                asked[question.id] = question
                given, took = answer(question)
                if given != question.answer:
                    referee.question_log.attempt(question, given, False, took)
            host.receive(table, commands.Play(move, moment, 0))
        else:
            seconds += (host.wakes_in or 0) + 1e-6
            host.wake()
    recorded = [each for each in asked.values() if each.recorded]
    return Sitting(recorded, seconds, 0 in referee.winners)
