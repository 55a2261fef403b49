"""Lists what a recorded game asks of children who are always right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.coach.questions import STRIP_TOP, AnswerMethod, Question
from cardtable.engine.match import Match
from cardtable.play.players import HUMAN
from cardtable.play.referee import Referee
from cardtable.play.seating import Seating
from cardtable.play.setup import usual_players


class Listed(NamedTuple):
    # How many moves had been made.
    moves: int
    question: Question

    @property
    def answers(self) -> list[int]:
        """Every right number that can be given. None where the child points or moves."""
        return [
            each.answer
            for each in (self.question, *self.question.instead)
            if isinstance(each.answer, int)
            and (
                each.method is AnswerMethod.PAD
                or (each.method is AnswerMethod.STRIP and each.answer <= STRIP_TOP)
            )
        ]


def questions_in(played: Match, kinds: Sequence[str] = ()) -> Iterator[Listed]:
    """Lists them in order, at the default level of help. With no `kinds`, all seats are people."""
    game, chance = played.game, played.state.chance
    match = Match(game, chance.seed, chance.decks)
    seating = Seating(game, usual_players(game, kinds or [HUMAN] * game.players))
    referee = Referee(match, seating, None, None)

    def answer_all() -> Iterator[Listed]:
        while question := referee.question:
            if question.recorded:
                yield Listed(len(match.moves), question)
            referee.answer(question.id, question.answer, 0)
        referee.narrator.fresh.clear()

    yield from answer_all()
    for moves, move in enumerate(played.moves):
        if move.seat in seating.people:
            referee.build(move.seat, move)
            yield from answer_all()
            if solved := referee.judge(move, match.state, 0).solved:
                yield Listed(moves, solved.question)
        referee.play(move)
        yield from answer_all()
